"""Snake, by another method than banrye's: a cell is body if the head entered it lately."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

from .game import Game, Quirks, at_extremes

Cell = tuple[int, int]
Turn = tuple[int, str]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
QUARTERS = {"D": 1, "L": 3, "": 0}
CAPS = {"capped": 0, "capped sooner": -1, "capped later": 1}
LIMIT = 100
LAST_SECOND = 10_000


@dataclass(frozen=True)
class Snake:
    size: int
    apples: list[Cell]
    turns: list[Turn]

    def __post_init__(self) -> None:
        seconds = [second for second, _ in self.turns]
        if not (
            2 <= self.size <= LIMIT
            and len({*self.apples} - {(1, 1)}) == len(self.apples) <= LIMIT
            and all(1 <= part <= self.size for apple in self.apples for part in apple)
            and 1 <= len(seconds) <= LIMIT
            and seconds == sorted({second for second in seconds if 1 <= second <= LAST_SECOND})
        ):
            raise ValueError(f"beyond the official limits: {self}")

    def given(self) -> str:
        apples = [f"{row} {column}" for row, column in self.apples]
        turns = [f"{second} {side}" for second, side in self.turns]
        return "".join(
            f"{line}\n" for line in [self.size, len(apples), *apples, len(turns), *turns]
        )

    def answer(self, quirks: Quirks) -> int:
        shift = "apples shifted" in quirks
        apples = {(row + shift, column + shift) for row, column in self.apples}
        if "apples transposed" in quirks:
            apples = {(column, row) for row, column in apples}
        turns = self._turns(quirks)
        last_turn = max(turns, default=0)
        low = 1 - ("row zero" in quirks)
        high = self.size + ("wall far" in quirks) - ("wall near" in quirks)
        entered = {} if "start unmarked" in quirks else {(1, 1): 0}
        row, column, heading, second, ate = 1, 1, 0, 0, False
        length = 1 + ("starts long" in quirks)
        if quirks & {"ahead", "ahead, apple erased"}:
            entered = {cell: time - 1 for cell, time in entered.items()} | {(1, 2): 0}
            column, length = 2, length + 1
        if "ahead, apple erased" in quirks:
            apples.discard((1, 2))
        caps = {self.size**2 + more for quirk, more in CAPS.items() if quirk in quirks}
        while True:
            if second in turns:
                heading = (turns[second] + (0 if "absolute turns" in quirks else heading)) % 4
            if second >= last_turn and quirks & {"stops", "stops a second later"}:
                second += "stops a second later" in quirks
                break
            if second in caps:
                break
            second += 1
            row, column = row + STEPS[heading][0], column + STEPS[heading][1]
            if not (low <= row <= high and low <= column <= high):
                break
            age = second - entered.get((row, column), -(10**9))
            tail_open = bool(quirks & {"tail open", "tail open, head erased"}) or (
                ate and "tail open after eating" in quirks
            )
            if age <= length - tail_open and "no body" not in quirks:
                break
            entered[row, column] = second
            if age == length and "tail open, head erased" in quirks:
                del entered[row, column]
            ate = (row, column) in apples
            length += ate or "tail stuck" in quirks
            if "apples stay" not in quirks:
                apples.discard((row, column))
        return max(0, second - ("one short" in quirks))

    def _turns(self, quirks: Quirks) -> dict[int, int]:
        seconds = [second for second, _ in self.turns]
        if "gaps" in quirks:
            seconds = list(accumulate(seconds))
        delay = ("late" in quirks) - any(quirk.startswith("early") for quirk in quirks)
        sign = -1 if "mirrored" in quirks else 1
        turns = {
            second + delay: sign * QUARTERS[side]
            for second, (_, side) in zip(seconds, self.turns, strict=True)
        }
        if "early, first lost" in quirks:
            turns.pop(0, None)
        return {} if 0 in turns and "early, all lost" in quirks else turns


def read(text: str) -> Snake:
    words = iter(text.split())
    size = int(next(words))
    apples = [(int(next(words)), int(next(words))) for _ in range(int(next(words)))]
    turns = [(int(next(words)), next(words)) for _ in range(int(next(words)))]
    return Snake(size, apples, turns)


def any_cells(random: Random, size: int, count: int) -> list[Cell]:
    places = random.sample(range(1, size * size), min(count, size * size - 1))
    return [(place // size + 1, place % size + 1) for place in places]


def uniform(random: Random) -> Snake:
    size = random.randint(2, LIMIT)
    seconds = sorted(random.sample(range(1, LAST_SECOND + 1), random.randint(1, LIMIT)))
    turns = [(second, random.choice("LD")) for second in seconds]
    return Snake(size, any_cells(random, size, random.randint(0, LIMIT)), turns)


def aimed(random: Random) -> Snake:
    """A snake steered to survive, fed along its way, until it is left to its fate."""
    small = random.random() < 0.98
    size = random.randint(2, 9) if small else at_extremes(random, 10, LIMIT)
    most_turns = random.randint(1, 16) if random.random() < 0.8 * small else LIMIT
    most_apples = at_extremes(random, 0, min(LIMIT, size * random.choice([1, size])))
    appetite = random.choice([0.05, 0.3, 1])
    whim = random.choice([0, 0.2 / size, 2 / size, 0.5])
    sides = random.choice(["LD", "LD", "LLLLLLLD", "DDDDDDDL"])
    recklessness = random.choice([0, 0, 0.1])

    apples: list[Cell] = []
    turns: list[Turn] = []
    head, heading, second = (1, 1), 0, 0
    entered = {head: 0}

    def ahead(side: str) -> Cell:
        down, right = STEPS[(heading + QUARTERS[side]) % 4]
        return head[0] + down, head[1] + right

    def is_safe(cell: Cell) -> bool:
        is_free = cell not in entered or second - entered[cell] > len(apples)
        return min(cell) >= 1 and max(cell) <= size and (is_free or random.random() < recklessness)

    side = ""
    while len(turns) < most_turns:
        head, heading, second = ahead(side), (heading + QUARTERS[side]) % 4, second + 1
        if head not in entered and len(apples) < most_apples and random.random() < appetite:
            apples.append(head)
        entered[head] = second
        choices = [random.choice(sides), "", "L", "D"][random.random() >= whim :]
        safe = next((choice for choice in choices if is_safe(ahead(choice))), None)
        side = random.choice("LD") if safe is None else safe
        if side:
            turns.append((second, side))
        if safe is None:
            break

    if random.random() < 0.3:
        spare = [cell for cell in any_cells(random, size, LIMIT) if cell not in entered]
        apples += spare[: at_extremes(random, 0, LIMIT - len(apples))]
    if random.random() < 0.2:
        later = {at_extremes(random, second + 1, LAST_SECOND) for _ in range(LIMIT - len(turns))}
        turns += [
            (time, random.choice("LD")) for time in sorted(later)[-random.randint(1, LIMIT) :]
        ]
    random.shuffle(apples)
    return Snake(size, apples, turns)


SNAKE = Game(
    name="snake",
    samples=[
        read("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D"),
        read("10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L"),
        read("10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L"),
    ],
    read=read,
    uniform=uniform,
    aimed=aimed,
    mistakes={
        "start-cell-not-body": ["start unmarked"],
        "tail-open-after-eating": ["tail open after eating"],
        "tail-moves-first": ["tail open", "tail open, head erased"],
        "passes-through-body": ["no body"],
        "apple-off-by-one": ["apples shifted"],
        "row-column-swapped": ["apples transposed"],
        "apple-stays": ["apples stay"],
        "tail-never-moves": ["tail stuck"],
        "turn-early": ["early", "early, first lost", "early, all lost"],
        "turn-late": ["late"],
        "left-right-swapped": ["mirrored"],
        "turn-times-as-gaps": ["gaps"],
        "stops-at-last-turn": ["stops", "stops a second later"],
        "wall-too-near": ["wall near"],
        "wall-too-far": ["wall far", "row zero"],
        "last-second-not-counted": ["one short"],
        "starts-too-long": ["starts long"],
        "turn-from-first-heading": ["absolute turns"],
        "head-starts-ahead": ["ahead", "ahead, apple erased"],
        "time-capped": list(CAPS),
    },
)
