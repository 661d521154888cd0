"""Joins the checks of a stream's pieces into one report, with offsets in the whole text."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sooth_core.report import Outcome, Report, Verdict
from sooth_core.verdicts import deciding

_BY_GRAVITY = (Outcome.NO_CLAIMS, Outcome.PASS, Outcome.REVIEW, Outcome.FAIL, Outcome.UNCHECKED)


def shifted(report: Report, text: str, shift: int) -> Report:
    """A report on a window of the text, as one on the text itself."""
    return replace(report, verdicts=tuple(_shifted(verdict, text, shift) for verdict in report.verdicts))


def with_verdicts(report: Report, verdicts: Iterable[Verdict]) -> Report:
    """The report with only some of its verdicts, and their outcome."""
    kept = tuple(verdicts)
    if len(kept) == len(report.verdicts):
        return report
    outcome = deciding.outcome(kept, has_sources=report.outcome != Outcome.UNCHECKED)
    return replace(report, verdicts=kept, outcome=outcome)


def up_to(reports: Sequence[Report], end: int) -> list[Report]:
    """What the reports say of the claims that end by an offset."""
    cut = (with_verdicts(report, (each for each in report.verdicts if each.end <= end)) for report in reports)
    return [report for report in cut if report.verdicts or report.error]


def merge(reports: Sequence[Report], text: str) -> Report:
    """One report for the whole text. Its risk is that of the riskiest piece."""
    if not reports:
        return Report(outcome=Outcome.NO_CLAIMS, risk=0.0, verdicts=(), answer=text)
    # A claim that a second attempt made longer was checked twice, and the later verdict stands.
    verdicts = {verdict.start: verdict for report in reports for verdict in report.verdicts}.values()
    return replace(
        reports[-1],
        answer=text,
        outcome=max((report.outcome for report in reports), key=_BY_GRAVITY.index),
        risk=max(report.risk for report in reports),
        verdicts=tuple(replace(verdict, id=f"c{number}") for number, verdict in enumerate(verdicts, 1)),
        error=next((report.error for report in reports if report.error), None),
    )


def _shifted(verdict: Verdict, text: str, shift: int) -> Verdict:
    findings = tuple(replace(each, start=each.start + shift, end=each.end + shift) for each in verdict.findings)
    start, end = verdict.start + shift, verdict.end + shift
    return replace(verdict, start=start, end=end, line=text.count("\n", 0, start) + 1, findings=findings)
