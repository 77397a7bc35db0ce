"""Makes every program that is one small edit away from a given one."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(r"""#.*|//.*|"[^"]*"|'[^']*'|\w+|=>|[=!]==|[-+*<>=!]=|\+\+|&&|\|\||\S""")
SWAPS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "%": ["*"],
    "++": ["--"],
    "+=": ["-=", "="],
    "<": ["<=", ">", "!="],
    "<=": ["<", ">=", "=="],
    ">": [">=", "<", "!="],
    ">=": [">", "<=", "=="],
    "==": ["!=", "<=", ">="],
    "!=": ["==", "<", ">"],
    "===": ["!==", "<=", ">="],
    "and": ["or"],
    "or": ["and"],
    "&&": ["||"],
    "||": ["&&"],
    "not": [""],
    "in": ["not in"],
    "True": ["False"],
    "true": ["false"],
    "break": ["continue"],
    "continue": ["break"],
    "max": ["min"],
    "popleft": ["pop"],
    "shift": ["pop"],
    "unshift": ["push"],
    "push": ["unshift"],
    "'D'": ["'L'"],
    "'L'": ["'D'"],
    '"D"': ['"L"'],
    '"L"': ['"D"'],
}


@dataclass(frozen=True)
class Mutant:
    original: Path
    edit: str
    """The place and the change: `12:5 < to <=`."""
    source: str

    @property
    def name(self) -> str:
        return f"{self.original.name}:{self.edit}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    """Leaves out the program's own test call, which the site never runs."""
    lines = path.read_text(encoding="utf-8").split("if __name__")[0].splitlines()
    for number, line in enumerate(lines, 1):
        for edit, changed in edits(line, path.suffix):
            source = "\n".join([*lines[: number - 1], changed, *lines[number:], ""])
            if path.suffix != ".py" or compiles(source):
                yield Mutant(path, f"{number}:{edit}", source)


def edits(line: str, suffix: str) -> Iterator[tuple[str, str]]:
    """Each change to one line, described, with the line that results."""
    tokens = [token for token in TOKEN.finditer(line) if not token[0].startswith(("#", "//"))]
    for token in tokens:
        old = token[0]
        news = [str(int(old) + 1), str(int(old) - 1)] if old.isdigit() else SWAPS.get(old, [])
        for new in news:
            changed = line[: token.start()] + new + line[token.end() :]
            yield f"{token.start() + 1} {old} to {new or 'nothing'}", changed
    if tokens and tokens[-1][0] not in ":{}":
        start = tokens[0].start()
        yield f"{start + 1} dropped", line[:start] + ("pass" if suffix == ".py" else ";")


def compiles(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "mutant", "exec")
    except SyntaxError:
        return False
    return True
