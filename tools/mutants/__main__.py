"""Prints the figures, and exits with 1 if a mutant survived, was misnamed or needs reading."""

import argparse
import sys
from pathlib import Path

from . import report
from .crane import CRANE
from .measure import Bench, Finding
from .mutate import mutants_of
from .snake import SNAKE

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROGRAMS = [
    (SNAKE, ["grid.py", "open_zero.py", "exit_inside.py", "dev_stdin.js"]),
    (CRANE, ["scan.py", "columns.py", "rescan.py", "global_state.py", "function.js"]),
]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.mutants", description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/banrye")
    parser.add_argument("--only", nargs="+", default=[""], help="how the mutants' names start")
    parser.add_argument("--list", action="store_true", help="show what banrye said of each")
    args = parser.parse_args()
    if not args.binary.is_file():
        parser.error(f"{args.binary} is missing: run `cargo build --release`")

    findings: list[Finding] = []
    for game, names in PROGRAMS:
        bench = Bench(game, args.binary.resolve(), ROOT / "target/mutants")
        for name in names:
            mutants = mutants_of(ROOT / "tests/samples" / game.name / "right" / name)
            chosen = (it for it in mutants if it.name.startswith(tuple(args.only)))
            findings += map(bench.measure, chosen)
            print(f"{len(findings)} mutants measured, up to {name}", file=sys.stderr)

    lines = (HERE / "equivalent.tsv").read_text(encoding="utf-8").splitlines()
    equivalent = dict(line.split("\t") for line in lines if not line.startswith("#"))
    if args.list:
        for it in findings:
            print(it.mutant.name, it.verdict, ",".join(it.ids), it.line, it.trigger, sep="\t")
    print(*report.table(findings), sep="\n")
    faults = [f"{it.mutant.name} {why}" for it in findings for why in report.faults(it, equivalent)]
    print(*faults, sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
