"""How far a program can reach outside its own module, which decides how it is kept warm.

When in doubt this chooses the slower runner, and the fastest also watches for itself that a case
leaves nothing behind.
"""

from __future__ import annotations

import _ast

# Modules with no state that a call changes, and no way to the process.
CONTAINED = """__future__ array bisect collections copy dataclasses enum functools heapq itertools
    math operator pprint queue re string sys time typing"""
# What the runner puts back after each case, or what cannot change.
CONTAINED_IN_SYS = "exit getrecursionlimit maxsize setrecursionlimit stderr stdin stdout"
WAYS_OUT = """__builtins__ __del__ __globals__ __import__ __subclasses__ _sys breakpoint eval exec
    help process_time"""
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


def used_of_sys(nodes: list[_ast.AST]) -> set[str]:
    """The attributes of `sys` in use; `*` if the module itself is passed around."""
    owners = {node.value: node.attr for node in nodes if isinstance(node, _ast.Attribute)}
    used = set()
    for node in nodes:
        if isinstance(node, _ast.Name) and node.id == "sys":
            used.add(owners.get(node, "*"))
        elif isinstance(node, _ast.ImportFrom) and node.module == "sys":
            used |= {alias.name for alias in node.names}
        elif isinstance(node, _ast.alias) and node.name == "sys" and node.asname:
            used.add("*")
    return used


def warm_modes(nodes: list[_ast.AST]) -> list[str]:
    """The runners that can serve the program, the fastest first."""
    packages = {module.partition(".")[0] for module in imports(nodes)}
    names = (getattr(node, field, None) for node in nodes for field in ("id", "attr", "name"))
    words = packages.union(name for name in names if isinstance(name, str))
    is_contained = (
        packages.issubset(CONTAINED.split())
        and used_of_sys(nodes).issubset(CONTAINED_IN_SYS.split())
        and words.isdisjoint(WAYS_OUT.split())
    )
    spawns = any(word.startswith(("spawn", "posix_spawn")) for word in words)
    can_fork = words.isdisjoint(STARTERS.split()) and not spawns
    return [mode for mode, fits in (("reuse", is_contained), ("fork", can_fork)) if fits]
