"""Runs programs against this tool's own rules and games, without banrye."""

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path
from random import Random

from .game import Game, Puzzle, Quirks

DRIVERS = Path(__file__).parent / "drivers"
COMMANDS = {
    ".py": [sys.executable, "-IS", "-Wignore", str(DRIVERS / "python.py")],
    ".js": ["node", "--max-old-space-size=512", str(DRIVERS / "javascript.cjs")],
}
TIME_LIMIT = 0.3
UNIFORM_GAMES = 2_000
AIMED_GAMES = 20_000
GAMES_PER_NAME = 3_000


class Referee:
    def __init__(self, game: Game, folder: Path) -> None:
        self.game = game
        self.folder = folder

    def fails_samples(self, program: Path) -> bool:
        return self._first_failure(program, self._cases("samples", self.game.samples)) is not None

    def fails_uniform_games(self, program: Path) -> bool:
        random = Random("uniform")
        puzzles = (self.game.uniform(random) for _ in range(UNIFORM_GAMES))
        return self._first_failure(program, self._cases("uniform", puzzles)) is not None

    def fails_on(self, program: Path, text: str) -> bool:
        cases = program.with_suffix(".jsonl")
        write_cases(cases, [self.game.read(text)], Quirks())
        return self._first_failure(program, cases) is not None

    def witness(self, program: Path) -> str | None:
        """The first aimed game that the program fails, with its answer."""
        return self._first_failure(program, self._cases("aimed", self._aimed(AIMED_GAMES)))

    def refutation(self, program: Path, ids: list[str]) -> str | None:
        """A game that the program does not play as these mistakes would, in any of their forms."""
        failures = []
        for forms in product(*(self.game.mistakes[mistake] for mistake in ids)):
            cases = self._cases("+".join(forms), self._aimed(GAMES_PER_NAME), Quirks(forms))
            failure = self._first_failure(program, cases)
            if failure is None:
                return None
            failures.append(f"{forms}: {failure}")
        return "\n".join(failures)

    def _aimed(self, count: int) -> Iterator[Puzzle]:
        random = Random("aimed")
        return (self.game.aimed(random) for _ in range(count))

    def _cases(self, name: str, puzzles: Iterable[Puzzle], quirks: Quirks | None = None) -> Path:
        path = self.folder / f"{self.game.name} {name}.jsonl"
        if not path.exists():
            write_cases(path, puzzles, quirks or Quirks())
        return path

    def _first_failure(self, program: Path, cases: Path) -> str | None:
        command = [*COMMANDS[program.suffix], str(program), str(cases), str(TIME_LIMIT)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if "heap out of memory" in result.stderr or "invalid size" in result.stderr:
            return "out of memory"
        if result.returncode:
            raise RuntimeError(f"{command} failed: {result.stderr}")
        if not result.stdout:
            return None
        with cases.open(encoding="utf-8") as lines:
            return next(islice(lines, int(result.stdout), None)).strip()


def write_cases(path: Path, puzzles: Iterable[Puzzle], quirks: Quirks) -> None:
    unfinished = path.with_suffix(".part")
    with unfinished.open("w", encoding="utf-8") as lines:
        for puzzle in puzzles:
            print(json.dumps([puzzle.given(), puzzle.answer(quirks)]), file=lines)
    unfinished.replace(path)
