"""Compiles the learner's file and the runner, so that no later start compiles anything.

Usage: build.py [FUNCTION]. Writes `learner.bin`, `runner.pyc`, and in `left-out` the numbers of
the lines that call FUNCTION from the top level.
"""

from __future__ import annotations

import _ast
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LEARNER = "learner.py"
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
IMPORTS = (_ast.Import, _ast.ImportFrom)
# The flags of `from __future__` imports, which every statement of the file shares.
FUTURE_FLAGS = 0x1FE0000


def walk(node: object) -> Iterator[_ast.AST]:
    """Stands in for `ast.walk`, whose module takes longer to import than this script to run."""
    if isinstance(node, _ast.AST):
        yield node
        node = [getattr(node, field, None) for field in node._fields]
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def borrowed_names(statement: _ast.stmt) -> set[str]:
    """The names that a statement reads and does not set."""
    read: set[str] = set()
    own: set[str] = set()
    for node in walk(statement):
        if isinstance(node, _ast.Name):
            (read if isinstance(node.ctx, _ast.Load) else own).add(node.id)
        elif isinstance(node, _ast.arg):
            own.add(node.arg)
    return read - own


def defined_name(statement: _ast.stmt) -> str | None:
    if isinstance(statement, DEFINITIONS):
        return statement.name
    if isinstance(statement, _ast.Assign) and isinstance(statement.value, _ast.Lambda):
        return getattr(statement.targets[0], "id", None)
    return None


def trial_calls(body: list[_ast.stmt], function: str) -> list[_ast.stmt]:
    """The top-level statements that reach the function, directly or through other definitions."""
    statements = [(found, defined_name(found), borrowed_names(found)) for found in body]
    reaching = {function}
    while True:
        more = {name for _, name, reads in statements if name and reads & reaching} - reaching
        if not more:
            return [found for found, name, reads in statements if not name and reads & reaching]
        reaching |= more


def is_main_guard(statement: _ast.stmt) -> bool:
    return isinstance(statement, _ast.If) and "__name__" in borrowed_names(statement)


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def write(path: str, contents: bytes) -> None:
    with open(path, "wb") as file:
        file.write(contents)


def build(function: str | None) -> None:
    source = read(LEARNER)
    whole = compile(source, LEARNER, "exec", dont_inherit=True)
    # Each piece comes with whether the function can do without it, should it raise.
    pieces = [(whole, False)]
    left_out = []
    if function:
        tree = compile(source, LEARNER, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        body: list[_ast.stmt] = tree.body  # type: ignore[attr-defined]
        calls = trial_calls(body, function)
        left_out = [str(call.lineno) for call in calls if not is_main_guard(call)]
        flags = whole.co_flags & FUTURE_FLAGS
        pieces = [
            (
                compile(_ast.Module([statement], []), LEARNER, "exec", flags, dont_inherit=True),
                not isinstance(statement, DEFINITIONS + IMPORTS),
            )
            for statement in body
            if statement not in calls
        ]
    write("learner.bin", marshal.dumps(pieces))
    write("left-out", " ".join(left_out).encode())
    runner = compile(read("runner.py"), "runner.py", "exec", dont_inherit=True)
    magic: bytes = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER
    write("runner.pyc", magic + bytes(12) + marshal.dumps(runner))


if __name__ == "__main__":
    if sys.hexversion < 0x03080000:
        sys.exit("Python 3.8 or later is needed; this is " + sys.version)
    try:
        build(sys.argv[1] if sys.argv[1:] else None)
    except SyntaxError as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
