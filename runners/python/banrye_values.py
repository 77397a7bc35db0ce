"""A function's arguments and its result, as runners/README.md describes them."""

from __future__ import annotations

from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# The site takes 4.0 for 4, and 4 for 4.0.
KINDS: dict[str, set[type]] = {"bool": {bool}, "string": {str}}
NUMBERS: set[type] = {int, float}
SEQUENCES = {"list", "tuple", "deque", "range"}


def read(tokens: Iterator[bytes], scalar: str, count: int) -> list[Any]:
    if scalar == "string":
        sizes = islice(tokens, count)
        return [
            "" if size == b"0" else bytes.fromhex(next(tokens).decode()).decode() for size in sizes
        ]
    if scalar == "bool":
        return [token == b"1" for token in islice(tokens, count)]
    return list(map(float if scalar == "double" else int, islice(tokens, count)))


def read_argument(tokens: Iterator[bytes], kind: str) -> Any:
    scalar, depth = kind[:-1], kind[-1]
    if depth == "0":
        return read(tokens, scalar, 1)[0]
    if depth == "1":
        return read(tokens, scalar, int(next(tokens)))
    return [read(tokens, scalar, int(next(tokens))) for _ in range(int(next(tokens)))]


def read_arguments(request: bytes, kinds: str) -> list[Any]:
    tokens = iter(request.split())
    return [read_argument(tokens, kind) for kind in kinds.split(",") if kind]


def plain_scalar(value: Any, kinds: set[type]) -> Any:
    """Also takes what stands for a scalar, such as numpy's numbers and a `Decimal`."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if type(value) in kinds or (str in kinds and isinstance(value, str)):
        return value
    if kinds == NUMBERS and hasattr(value, "__float__") and not isinstance(value, bool):
        return int(value) if value == int(value) else float(value)
    raise TypeError


def plain(value: Any, kinds: set[type], depth: int) -> Any:
    """The value in lists and built-in scalars. Raises TypeError if it has another type."""
    if depth == 0:
        return plain_scalar(value, kinds)
    if type(value) is not list:
        if not hasattr(value, "tolist") and SEQUENCES.isdisjoint(
            kind.__name__ for kind in type(value).__mro__
        ):
            raise TypeError
        value = list(value)
    if depth == 1 and kinds.issuperset(map(type, value)):
        return value
    return [plain(item, kinds, depth - 1) for item in value]


def write(value: object, kind: str) -> str:
    if type(value) is int and kind in ("int0", "long0"):
        return str(value)
    import json  # Takes longer than many cases.

    kinds, depth = KINDS.get(kind[:-1], NUMBERS), int(kind[-1])
    try:
        checked = plain(value, kinds, depth)
        return json.dumps(checked, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, OverflowError):
        shown = repr(value)
    try:
        plain(json.loads(shown), kinds, depth)
    except (TypeError, ValueError):
        return shown
    # An object that only prints like the answer must not pass for it.
    return f"{type(value).__name__}({shown})"
