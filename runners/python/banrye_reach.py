"""How far a program can reach outside its own module, which decides how it is kept warm.

When in doubt this chooses the slower runner, and the fastest also watches for itself that a case
leaves nothing behind.
"""

from __future__ import annotations

import _ast
import sys

# Modules with no way to the process, and no state but what the runner puts back after each case.
CONTAINED = """__future__ abc array bisect cmath collections copy dataclasses datetime decimal enum
    fractions functools heapq itertools json math numbers operator pprint queue random re statistics
    string time typing"""
# Modules of which only these parts are so.
CONTAINED_PARTS = {
    "io": "BytesIO IOBase StringIO TextIOWrapper",
    "os": "fstat linesep path read write",
    "sys": "exit getrecursionlimit maxsize platform setrecursionlimit stderr stdin stdout",
    "threading": "Thread stack_size",
    "unittest": "TestCase main",
}
WAYS_OUT = """__builtins__ __del__ __globals__ __import__ __subclasses__ _sys breakpoint exec help
    process_time"""
# With these, a top level gives another result each time that it runs.
UNREPEATABLE = {"datetime", "random", "time"}
# A program that uses these needs its whole process tree ended after each case.
STARTERS = "ProcessPoolExecutor fork forkpty multiprocessing popen subprocess system"
# Importing these does something.
EAGER = {"antigravity", "this"}


def walk(*roots: _ast.AST) -> list[_ast.AST]:
    """Stands in for `ast.walk`, whose module takes longer to import than a build to run."""
    nodes = list(roots)
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field, None)
            parts = value if isinstance(value, list) else [value]
            nodes += [part for part in parts if isinstance(part, _ast.AST)]
    return nodes


def imports(nodes: list[_ast.AST]) -> set[str]:
    modules = set()
    for node in nodes:
        if isinstance(node, _ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, _ast.ImportFrom):
            modules.add("." * node.level + (node.module or ""))
    return modules


def used_of(module: str, nodes: list[_ast.AST]) -> set[str]:
    """The module's attributes in use; `*` if the module itself is passed around."""
    owners = {node.value: node.attr for node in nodes if isinstance(node, _ast.Attribute)}
    used = set()
    for node in nodes:
        if isinstance(node, _ast.Name) and node.id == module:
            used.add(owners.get(node, "*"))
        elif isinstance(node, _ast.ImportFrom) and (node.module or "").split(".")[0] == module:
            used |= {alias.name for alias in node.names}
        elif isinstance(node, _ast.alias) and node.name.split(".")[0] == module and node.asname:
            used.add("*")
    return used


def warm_modes(nodes: list[_ast.AST], is_called: bool) -> list[str]:
    """The runners that can serve the program, the fastest first."""
    packages = {module.partition(".")[0] for module in imports(nodes)}
    names = (getattr(node, field, None) for node in nodes for field in ("id", "attr", "name"))
    words = packages.union(name for name in names if isinstance(name, str))
    is_contained = words.isdisjoint(WAYS_OUT.split()) and all(
        package in CONTAINED_PARTS
        and used_of(package, nodes).issubset(CONTAINED_PARTS[package].split())
        for package in packages.difference(CONTAINED.split())
    )
    spawns = any(word.startswith(("spawn", "posix_spawn")) for word in words)
    can_fork = sys.platform != "win32" and words.isdisjoint(STARTERS.split()) and not spawns
    loads_once = can_fork and is_called and packages.isdisjoint(UNREPEATABLE)
    modes = {"reuse": is_contained, "loaded": loads_once, "fork": can_fork}
    return [mode for mode, fits in modes.items() if fits]
