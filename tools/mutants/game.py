"""What the measurement needs of a game. None of it comes from banrye."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

Quirks = frozenset[str]
"""Departures from the true rules."""


class Puzzle(Protocol):
    def answer(self, quirks: Quirks) -> int: ...

    def given(self) -> str | list[object]:
        """The text on stdin, or the arguments of `solution`."""


@dataclass(frozen=True)
class Game:
    name: str
    samples: Sequence[Puzzle]
    read: Callable[[str], Puzzle]
    """From canonical text. Raises `ValueError` beyond the official limits."""
    uniform: Callable[[Random], Puzzle]
    aimed: Callable[[Random], Puzzle]
    mistakes: Mapping[str, Sequence[str]]
    """Each mistake's id, and the quirks of which any one counts as that mistake."""


def at_extremes(random: Random, low: int, high: int) -> int:
    """A number in the range, and half of the time at or next to one of its ends."""
    if random.random() < 0.5:
        return random.randint(low, high)
    return random.choice([low, min(low + 1, high), max(high - 1, low), high, high])
