"""The table of figures, and the list of what is amiss."""

from collections.abc import Callable, Iterator, Mapping

from .measure import Finding
from .referee import UNIFORM_GAMES

SHARES: dict[str, Callable[[Finding], object]] = {
    "Caught by the official samples": lambda it: it.caught_by_samples,
    f"Caught by {UNIFORM_GAMES:,} uniform random games": lambda it: it.caught_by_uniform,
    "Caught by `banrye check`": lambda it: it.caught,
    "Named": lambda it: it.ids,
    "Not named, but given a line or a trigger": lambda it: not it.ids and (it.line or it.trigger),
    "Caught, with no name and no hint": lambda it: (
        it.caught and not (it.ids or it.line or it.trigger)
    ),
}
COUNTS: dict[str, Callable[[Finding], object]] = {
    "Caught only with `--fresh`": lambda it: it.caught_only_fresh,
    "Wrong names": lambda it: it.refutation,
    "Equivalent, but rejected": lambda it: it.caught and not it.witness,
}


def table(findings: list[Finding]) -> Iterator[str]:
    games = dict.fromkeys(finding.game for finding in findings)
    columns = [[it for it in findings if it.game == game] for game in games] + [findings]
    faulty = [[it for it in column if it.witness] for column in columns]

    def row(label: str, cells: list[object]) -> str:
        return "| " + " | ".join(map(str, [label, *cells])) + " |"

    def share(column: list[Finding], test: Callable[[Finding], object]) -> str:
        count = sum(bool(test(it)) for it in column)
        return f"{count} ({count / max(len(column), 1):.1%})"

    yield row("", [*map(str.title, games), "All"])
    yield "|---|" + "--:|" * len(columns)
    yield row("Mutants", [len(column) for column in columns])
    yield row("Not equivalent", [len(column) for column in faulty])
    for label, test in SHARES.items():
        yield row(label, [share(column, test) for column in faulty])
    for label, test in COUNTS.items():
        yield row(label, [sum(bool(test(it)) for it in column) for column in columns])


def faults(finding: Finding, equivalent: Mapping[str, str]) -> Iterator[str]:
    """`equivalent` gives the reason why each listed mutant is still right."""
    is_listed = finding.mutant.name in equivalent
    if finding.witness and not finding.caught:
        yield f"survived as {finding.verdict}, but fails on {finding.witness}"
    if finding.caught and not finding.witness:
        yield f"was rejected with {finding.verdict}, but the referee finds no fault"
    if finding.refutation:
        yield f"was named {finding.ids}, but differs from {finding.refutation}"
    if finding.witness and is_listed:
        yield "is listed as equivalent, but is not"
    if not finding.witness and not is_listed:
        yield "passes everything: read it, and list it in equivalent.tsv if it is right"
