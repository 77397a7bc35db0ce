"""Shows a Python program's variables. It runs in a namespace of its own, and no code of theirs."""

from __future__ import annotations

import json
import sys
from collections import deque
from itertools import islice
from typing import Any

KINDS: dict[type, str] = {list: "[", tuple: "(", deque: "<", set: "{", frozenset: "{", dict: "{"}
MOST_ITEMS = 24
DEEPEST = 3
WANTED: set[int] = set()


def shown(value: Any, depth: int) -> Any:
    """None for what is no data."""
    if isinstance(value, str):
        return f"'{value[:200]}'"
    if isinstance(value, int) and value.bit_length() > 400:
        return "..."
    if value is None or isinstance(value, (int, float)):
        return repr(value)
    base: Any = next((kind for kind in KINDS if isinstance(value, kind)), None)
    is_own = type(value).__module__ in ("__main__", "learner") and hasattr(value, "__dict__")
    if not base and not is_own:
        return None
    whole: Any = value if base else vars(value)
    most = MOST_ITEMS >> (2 * max(depth - 1, 0)) if depth <= DEEPEST else 0
    items: list[Any]
    if isinstance(whole, dict):
        pairs = islice(dict.items(whole), most)
        items = [
            [":", 2, shown(key, depth + 1) if base else key, shown(item, depth + 1)]
            for key, item in pairs
        ]
    else:
        items = [shown(item, depth + 1) for item in islice(base.__iter__(whole), most)]
    return [KINDS.get(base, "("), (base or dict).__len__(whole), *items]


def show() -> None:
    frame = sys._getframe(1)
    names = frame.f_globals
    if not WANTED:
        WANTED.update(names["banrye_pick"])
    if names["banrye_step"] not in WANTED:
        return
    variables = {**names, **frame.f_locals}.items()
    own = [(name, value) for name, value in variables if not name.startswith(("_", "banrye_"))]
    values = [[name, shown(value, 0)] for name, value in own]
    names["banrye_log"].write(f"\n@banrye [{names['banrye_step']},{json.dumps(values)}]\n")
