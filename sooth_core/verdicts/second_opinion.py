"""Another judge is asked about the claims that the first one left at REVIEW."""

from dataclasses import replace

from sooth_core.judges.protocol import Case, Judge, Ruling
from sooth_core.judges.risk import doubt
from sooth_core.judges.validation import ask, checked_threshold
from sooth_core.report import Kind, Report, Severity, Verdict
from sooth_core.verdicts import deciding
from sooth_core.verdicts.ignoring import Ignoring

_EVEN = 0.5


def reconsider(judge: Judge, case: Case, first: Ruling, answer: str, threshold: float, ignoring: Ignoring) -> Ruling:
    """Returns the first ruling, with the second judge's score for each claim that it settles.

    To settle a claim it must reach both `threshold` and its own. Any other claim keeps its first verdict.
    """
    before = map(ignoring.mark, deciding.verdicts(case, first.scores, answer, threshold))
    asked = [index for index, verdict in enumerate(before) if _is_open(verdict)]
    if not asked:
        return first
    bar = max(threshold, checked_threshold(judge.threshold))
    doubtful = replace(case, queries=[case.queries[index] for index in asked])
    opinions = ask(judge, doubtful, "The second opinion").scores
    settled = {
        index: score
        for index, score, verdict in zip(
            asked, opinions, deciding.verdicts(doubtful, opinions, answer, bar), strict=True
        )
        # No threshold bears on UNCHECKABLE in the rules, but overruling another judge takes as much certainty.
        if verdict.kind in (Kind.PASS, Kind.FAIL) or (verdict.kind is Kind.UNCHECKABLE and score.supports >= bar)
    }
    if not settled:
        return first
    scores = [settled.get(index, score) for index, score in enumerate(first.scores)]
    # The first judge's risk rests on scores that are now overruled, so it only bounds the new one.
    if any(ignoring.mark(verdict).flagged for verdict in deciding.verdicts(case, scores, answer, threshold)):
        return Ruling(scores, max(first.risk, doubt(scores), _EVEN))
    return Ruling(scores, min(first.risk, doubt(scores), _EVEN))


def stays_flagged(report: Report) -> bool:
    """Says whether the answer stays flagged whatever a second opinion says."""
    return any(verdict.flagged and not _is_open(verdict) for verdict in report.verdicts)


def _is_open(verdict: Verdict) -> bool:
    """No opinion lifts a critical exact finding, or makes up for having no sources."""
    return (
        verdict.kind is Kind.REVIEW
        and not verdict.ignored
        and verdict.reason != "no_sources"
        and not any(finding.severity is Severity.CRITICAL for finding in verdict.findings)
    )
