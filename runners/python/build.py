"""Compiles the learner's file and the runner, so that no later start compiles anything.

Usage: build.py CALL [unguarded] [leetcode], where CALL is empty for a stdin program. Writes
`learner.bin`, the compiled runner, and in `facts` a line of words for each thing that banrye needs
to know.
"""

from __future__ import annotations

import _ast
import marshal
import sys

from banrye_reach import EAGER, imports, walk, warm_modes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LEARNER = "learner.py"
# Python would compile a source file again rather than import the .pyc beside it.
RUNNER = ("runner", "banrye_case", "banrye_values")
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
IMPORTS = (_ast.Import, _ast.ImportFrom)
# The flags of `from __future__` imports, which every statement of the file shares.
FUTURE_FLAGS = 0x1FE0000
# The runner defines this name. It stops a call that is made while the file is being loaded.
GUARD = "__loading__ and __loading__()"
# LeetCode imports these, and all that is in them. A later one hides names of an earlier one.
LEETCODE_MODULES = """string re datetime collections heapq bisect copy math random statistics
    itertools functools operator json builtins"""


def parse(source: str) -> Any:
    return compile(source, LEARNER, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def guard(function: _ast.FunctionDef | _ast.Lambda) -> None:
    check = parse("\n" * (function.lineno - 1) + GUARD).body[0]
    if isinstance(function, _ast.Lambda):
        either = parse("\n" * (function.lineno - 1) + "0 or 0").body[0].value
        either.values = [check.value, function.body]
        function.body = either
    else:
        function.body.insert(0, check)


def definition(node: _ast.AST, name: str) -> _ast.FunctionDef | _ast.Lambda | None:
    if isinstance(node, _ast.Assign) and isinstance(node.value, _ast.Lambda):
        return node.value if getattr(node.targets[0], "id", None) == name else None
    return node if isinstance(node, _ast.FunctionDef) and node.name == name else None


def is_quiet(statement: _ast.stmt) -> bool:
    """Whether a top-level statement is sure to neither raise nor call the function."""
    if isinstance(statement, (_ast.Assign, _ast.Expr)):
        return not any(isinstance(node, _ast.Name) for node in walk(statement.value))
    return isinstance(statement, DEFINITIONS + IMPORTS)


def prepare_call(body: list[_ast.stmt], call: str) -> list[str]:
    """Guards the function, and gives the facts about it."""
    name, parameters, _ = call.split(":")
    for node in walk(*body):
        function = definition(node, name)
        if function and "unguarded" not in sys.argv:
            guard(function)
    found = [function for function in (definition(node, name) for node in body) if function]
    facts = [f"redefined {found[-1].lineno}"] if len(found) > 1 else []
    fits = found and len(found[-1].args.args) == len(parameters.split(","))
    return facts if fits and all(map(is_quiet, body)) else [*facts, "unsure"]


def as_on_leetcode(body: list[_ast.stmt], name: str) -> list[_ast.stmt]:
    """With the site's imports before it, and after it a function that calls the method."""
    modules = LEETCODE_MODULES.split()
    before = [f"from {module} import *" for module in modules]
    before += [f"import {', '.join(modules[:-1])}, sys", "from typing import *"]
    before += ["from sys import maxsize", "sys.setrecursionlimit(550_000)"]
    has_function = any(definition(node, name) for node in body)
    after = "" if has_function else f"{name} = lambda *arguments: Solution().{name}(*arguments)"
    return [*parse(";".join(before)).body, *body, *parse(after).body]


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def write(path: str, contents: bytes) -> None:
    with open(path, "wb") as file:
        file.write(contents)


def build(call: str) -> None:
    source = read(LEARNER)
    whole = compile(source, LEARNER, "exec", dont_inherit=True)
    # A tree takes more levels of recursion to compile than its text does.
    sys.setrecursionlimit(10_000)
    body: list[_ast.stmt] = parse(source).body
    # Each piece comes with its line, if the function can do without it should it raise.
    pieces = [(whole, 0)]
    facts = []
    if "leetcode" in sys.argv:
        body = as_on_leetcode(body, call.split(":")[0])
    if call:
        facts = prepare_call(body, call)
        flags = whole.co_flags & FUTURE_FLAGS
        pieces = [
            (
                compile(_ast.Module([statement], []), LEARNER, "exec", flags, dont_inherit=True),
                0 if isinstance(statement, DEFINITIONS + IMPORTS) else statement.lineno,
            )
            for statement in body
        ]
    nodes = walk(*body)
    modes = warm_modes(nodes, bool(call))
    facts.append(" ".join(["modes", *modes]))
    facts.append(" ".join(["modules", *sorted(imports(nodes) - EAGER)]))
    if sys.implementation.name == "pypy":
        facts.append("pypy")
    write("facts", "\n".join(facts).encode())
    write("learner.bin", marshal.dumps((pieces, modes)))
    magic: bytes = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    for module in RUNNER:
        code = compile(read(f"{module}.src"), f"{module}.src", "exec", dont_inherit=True)
        write(f"{module}.pyc", magic + bytes(12) + marshal.dumps(code))


if __name__ == "__main__":
    if sys.hexversion < 0x03080000:
        sys.exit("Python 3.8 or later is needed; this is " + sys.version)
    try:
        build(sys.argv[1])
    except SyntaxError as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
