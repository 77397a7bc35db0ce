"""The crane game, by another method than banrye's: all the picks first, and then the pairs."""

from dataclasses import dataclass
from itertools import groupby
from random import Random

from .game import Game, Quirks, at_extremes

SIZES = (5, 30)
KINDS = 100
MOVES = 1000
EMPTY_PICKS = ["zero doll", "stale doll", "undefined doll", "undefined, not kept"]


@dataclass(frozen=True)
class Crane:
    board: list[list[int]]
    moves: list[int]

    def __post_init__(self) -> None:
        columns = zip(*self.board, strict=True)
        if not (
            SIZES[0] <= len(self.board) <= SIZES[1]
            and all(0 <= doll <= KINDS for row in self.board for doll in row)
            and all(list(column) == sorted(column, key=bool) for column in columns)
            and 1 <= len(self.moves) <= MOVES
            and all(1 <= move <= len(self.board) for move in self.moves)
        ):
            raise ValueError(f"beyond the official limits: {self}")

    def given(self) -> list[object]:
        return [self.board, self.moves]

    def answer(self, quirks: Quirks) -> int:
        picks = self._picks(quirks)
        if any(quirk.startswith("rescan") for quirk in quirks):
            vanished, left = rescan(picks, quirks)
        elif any(quirk.startswith("digits") for quirk in quirks):
            vanished, left = pair_as_text(picks, quirks)
        else:
            vanished, left = pair(picks, quirks)
        return (left if "counts basket" in quirks else vanished) // (1 + ("pairs" in quirks))

    def _picks(self, quirks: Quirks) -> list[int]:
        lines = self.board
        if "transposed" not in quirks:
            lines = [list(column) for column in zip(*lines, strict=True)]
        rows = 5 if quirks & {"five rows", "five by five"} else len(lines)
        end = rows - ("no bottom" in quirks)
        lanes = [[doll for doll in line["no top" in quirks : end] if doll] for line in lines]
        if "from bottom" in quirks:
            lanes = [lane[::-1] for lane in lanes]
        if quirks & {"five columns", "five by five"}:
            lanes[5:] = [[] for _ in lanes[5:]]
        picks: list[int] = []
        for move in self.moves:
            lane = lanes[move - 1]
            taken = len(lane) if "whole column" in quirks else 1
            stale = picks[-1:] if "stale doll" in quirks else []
            picks += lane[:taken] or stale or [0] * (not quirks.isdisjoint(EMPTY_PICKS))
            if "dolls stay" not in quirks:
                del lane[:taken]
        return picks


def pair(picks: list[int], quirks: Quirks) -> tuple[int, int]:
    """How many dolls vanish, and how many are left."""
    basket: list[int] = []
    vanished = 0
    for doll in picks:
        if not (doll or basket) and quirks & {"undefined doll", "undefined, not kept"}:
            vanished += 2
            continue
        if not doll and "undefined, not kept" in quirks:
            continue
        if doll not in (basket if "anywhere" in quirks else basket[-1:]):
            basket.append(doll)
            continue
        vanished += 2
        if "no chain" in quirks:
            basket = [doll]
        if "removes all" in quirks:
            basket = [other for other in basket if other != doll]
        elif "removes lowest" in quirks:
            basket.remove(doll)
        elif "removes lowest two" in quirks:
            basket.append(doll)
            basket.remove(doll)
            basket.remove(doll)
        elif "lower stays" not in quirks:
            del basket[-1 - basket[::-1].index(doll)]
    return vanished, len(basket)


def pair_as_text(picks: list[int], quirks: Quirks) -> tuple[int, int]:
    basket, vanished = "", 0
    for doll in map(str, picks):
        before, basket = basket, basket + doll
        if "digits, last two" in quirks:
            width = int(basket[-1] == basket[-2:-1])
        elif "digits, last one" in quirks:
            width = int(before[-1:] == doll)
        else:
            width = len(doll) * before.endswith(doll)
        if width:
            basket, vanished = basket[: -2 * width], vanished + 2
    return vanished, len(basket)


def rescan(picks: list[int], quirks: Quirks) -> tuple[int, int]:
    left, place = list(picks), 0
    while place + 1 < len(left):
        if left[place] != left[place + 1]:
            place += 1
            continue
        run = len(list(next(groupby(left[place:]))[1])) if "rescan, runs" in quirks else 2
        del left[place : place + run]
        place = place + 1 if "rescan, skips" in quirks else int("rescan, from second" in quirks)
    return len(picks) - len(left), len(left)


def read(text: str) -> Crane:
    size, *numbers = map(int, text.split())
    board = [numbers[row * size : (row + 1) * size] for row in range(size)]
    return Crane(board, numbers[size * size + 1 :])


def stacked(columns: list[list[int]]) -> list[list[int]]:
    """The board whose columns hold these dolls, each listed from the top."""
    padded = [[0] * (len(columns) - len(column)) + column for column in columns]
    return [list(row) for row in zip(*padded, strict=True)]


def uniform(random: Random) -> Crane:
    size = random.randint(*SIZES)
    kinds, lines = range(1, KINDS + 1), range(1, size + 1)
    columns = [random.choices(kinds, k=random.randint(0, size)) for _ in lines]
    return Crane(stacked(columns), random.choices(lines, k=random.randint(1, MOVES)))


def aimed(random: Random) -> Crane:
    """The moves come first, and each doll is chosen to match the basket's top, or not to."""
    small = random.random() < 0.95
    size = random.randint(5, 7) if small else at_extremes(random, *SIZES)
    lines = random.sample(range(1, size + 1), at_extremes(random, 1, size))
    count = random.randint(1, random.choice([6, 40])) if small else at_extremes(random, 1, MOVES)
    moves = random.choices(lines, k=count)
    kinds = [at_extremes(random, 1, KINDS) for _ in range(random.choice([1, 2, 3, 6, KINDS]))]
    heights = [at_extremes(random, 0, size) for _ in range(size)]
    if random.random() < 0.2:
        heights = [size] * size
    matching = random.choices([0, 0.3, 0.6, 1], k=2)

    columns: list[list[int]] = [[] for _ in heights]
    basket: list[int] = []
    for step, move in enumerate(moves):
        if len(columns[move - 1]) < heights[move - 1]:
            matches = basket and random.random() < matching[2 * step >= count]
            doll = basket[-1] if matches else random.choice(kinds)
            columns[move - 1].append(doll)
            basket[-1:] = [] if basket[-1:] == [doll] else [*basket[-1:], doll]
    for column, height in zip(columns, heights, strict=True):
        column += random.choices(kinds, k=height - len(column))
    return Crane(stacked(columns), moves)


CRANE = Game(
    name="crane",
    samples=[read("5  0 0 0 0 0  0 0 1 0 3  0 2 5 0 1  4 2 4 4 2  3 5 1 3 1  8  1 5 3 5 1 2 1 4")],
    read=read,
    uniform=uniform,
    aimed=aimed,
    mistakes={
        "empty-pick-goes-in": EMPTY_PICKS,
        "doll-stays": ["dolls stay"],
        "takes-whole-column": ["whole column"],
        "counts-pairs": ["pairs"],
        "row-column-swapped": ["transposed"],
        "picks-from-bottom": ["from bottom"],
        "top-row-skipped": ["no top"],
        "bottom-row-skipped": ["no bottom"],
        "one-of-pair-stays": ["lower stays"],
        "matches-anywhere": ["anywhere"],
        "no-chain": ["no chain"],
        "size-hard-coded": ["five rows", "five columns", "five by five"],
        "counts-basket": ["counts basket"],
        "basket-as-string": ["digits, ending", "digits, last one", "digits, last two"],
        "faulty-rescan": ["rescan, skips", "rescan, from second", "rescan, runs"],
        "removes-by-value": ["removes lowest", "removes lowest two", "removes all"],
    },
)
