"""What a reviewer reads. Nothing is cut short, and each line of users' text is indented, so it cannot pass for ours."""

from collections.abc import Iterator, Mapping

from sooth_core._utils.escaping import one_line
from sooth_core.audit.rows import Row
from sooth_core.labels.estimates import estimate_rates
from sooth_core.labels.sampling import FLAGGED, PASSED
from sooth_core.labels.store import Labels
from sooth_core.reading.inputs import as_sources
from sooth_core.render.phrases import passages
from sooth_core.render.text import verdict_lines
from sooth_core.report import Kind, Report, Verdict

_RATES = {
    "bad": "Answers that are bad",
    "caught": "Bad answers caught",
    "false_alarms": "Good answers flagged",
    "flags_right": "Flagged answers that are bad",
}


def answer_lines(report: Report) -> Iterator[str]:
    """Yields the question, the answer, and each claim with its evidence."""
    if report.question:
        yield from _block("Question", report.question)
    yield from _block("Answer", report.answer)
    yield f"Claims (outcome: {report.outcome})"
    for verdict in report.verdicts:
        yield from _claim(verdict)


def source_lines(row: Row) -> Iterator[str]:
    """Yields a row's whole sources, with line numbers."""
    sources = as_sources(row.sources)
    for source in sources:
        yield f"Source {one_line(source.name)}"
        lines = source.text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n")
        yield from (f"  {number:>4} | {one_line(line)}" for number, line in enumerate(lines, 1))
    if not sources:
        yield "This row has no sources."


def rate_lines(sizes: Mapping[str, int], labels: Labels) -> Iterator[str]:
    """Yields the counts of labels, and the rates that they give."""
    sample = labels.sample()
    for stratum in (FLAGGED, PASSED):
        own = [label.bad for label in sample if label.stratum == stratum]
        yield (
            f"{stratum.capitalize()} answers: {own.count(False)} good, {own.count(True)} bad "
            f"and {own.count(None)} skipped, of {sizes[stratum]}."
        )
    if waiting := len(labels.by_line) - len(sample):
        yield f"{waiting} more labels will count once the review has caught up with the rows added to the audit."
    rates = estimate_rates(sizes, sample)
    if not rates:
        yield "No rates yet: they need a label on both a flagged and a passed answer."
        return
    yield f"Estimated for all {sizes[FLAGGED] + sizes[PASSED]} answers:"
    yield from (f"  {title:<30}{rates.get(name, 'unknown')}" for name, title in _RATES.items())


def _block(title: str, text: str) -> Iterator[str]:
    yield title
    yield from (f"  | {one_line(line)}" for line in text.strip().splitlines())


def _claim(verdict: Verdict) -> Iterator[str]:
    claim, *details = verdict_lines(verdict)
    yield f"* {claim}" if verdict.flagged else f"  {claim}"
    yield from (f"      > {line}" for line in details)
    if verdict.kind is not Kind.UNCHECKABLE and not passages(verdict):
        yield "      > no evidence found"
