"""Scores and findings become verdicts, and verdicts an outcome."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sooth_core.judges.protocol import Case, Query, Ruling, Score
from sooth_core.judges.risk import doubt
from sooth_core.report import Evidence, Finding, FindingCode, Form, Kind, Outcome, Severity, Verdict

# The least risk of an answer with such a finding. On the dev sets about nine in ten of them were bad. A value is
# more often wrongly absent where answers compute a lot, so that floor is lower.
_CONFLICT_RISK = 0.9
_ABSENCE_RISK = 0.8
_OVERRULES = 0.7  # The support at which the judge outranks a binding that only the neighbouring words suggest.
_LOW_OVERLAP = FindingCode.LOW_OVERLAP  # The judge tells a paraphrase from an invention, so this finding adds nothing.
_ABSENCE_REASONS: dict[str, str] = {
    FindingCode.NUMBER: "smuggled_number",
    FindingCode.QUOTE: "misquoted",
    FindingCode.CITATION: "wrong_citation",
}
_FORMS: dict[str, Form] = {"header": "row", "row": "row", "field": "field", "code": "code"}


def decide(score: Score, findings: Sequence[Finding], threshold: float, *, has_evidence: bool) -> tuple[Kind, str]:
    """A claim's kind, and the reason for it."""
    faults = [finding for finding in findings if finding.severity is Severity.CRITICAL]
    if any(fault.conflict for fault in faults):
        return Kind.FAIL, "contradicted"
    if score.unreadable:
        return Kind.REVIEW, "unsupported_language"
    contradicted = score.contradicts >= threshold and score.contradicts > score.supports
    if contradicted and has_evidence:
        return Kind.FAIL, "contradicted"
    if faults:
        return Kind.REVIEW, _ABSENCE_REASONS.get(min(fault.code for fault in faults), "unsupported_value")
    # A fact tucked into a pleasantry makes the judge doubt the sentence, so doubt outranks "asserts nothing".
    if score.checkable < 0.5 and score.supports >= min(threshold, 0.5):
        return Kind.UNCHECKABLE, "uncheckable"
    if score.supports >= threshold:
        return (Kind.PASS, "supported") if has_evidence else (Kind.REVIEW, "evidence_missing")
    if contradicted and score.evidence_missing:
        return Kind.REVIEW, "evidence_missing"
    if score.leans_not_found and not score.drifted:
        return Kind.REVIEW, "not_found"
    return Kind.REVIEW, "detail_drift" if score.details is not None and score.details < 0.5 else "low_confidence"


def verdict(number: int, query: Query, score: Score, answer: str, threshold: float, *, has_sources: bool) -> Verdict:
    claim = query.claim
    findings = tuple(_weighed(finding, score) for finding in query.checked.findings if finding.code != _LOW_OVERLAP)
    evidence = next((finding.evidence for finding in findings if finding.conflict and finding.evidence), None)
    evidence = evidence or _evidence(query, score)
    kind, reason = decide(score, findings, threshold, has_evidence=evidence is not None and not score.evidence_missing)
    # An exact check's warning is a hint for the judge, and stands only where the judge objects too.
    if kind in (Kind.PASS, Kind.UNCHECKABLE):
        findings = tuple(finding for finding in findings if finding.severity is not Severity.WARNING)
    if kind is Kind.UNCHECKABLE:
        evidence = None
    elif not has_sources:
        kind, reason, evidence, findings = Kind.REVIEW, "no_sources", None, ()
    elif kind is not Kind.PASS:
        findings = (*findings, *_judge_findings(query, score, answer))
    names = () if score.unreadable else ("supports", "contradicts", "not_found")
    return Verdict(
        id=f"c{number}",
        kind=kind,
        reason=reason,
        text=claim.text,
        start=claim.start,
        end=claim.end,
        line=claim.line,
        path=claim.path,
        form="action" if query.is_action else _FORMS.get(claim.shape, "prose"),
        probabilities={name: round(getattr(score, name), 4) for name in names},
        p_checkable=None if score.unreadable else round(score.checkable, 4),
        details_p=None if score.details is None else round(score.details, 4),
        evidence=evidence,
        findings=findings,
    )


def verdicts(case: Case, scores: Sequence[Score], answer: str, threshold: float) -> tuple[Verdict, ...]:
    has_sources = case.has_sources
    return tuple(
        verdict(number, query, score, answer, threshold, has_sources=has_sources)
        for number, (query, score) in enumerate(zip(case.queries, scores, strict=True), 1)
    )


def outcome(verdicts: Sequence[Verdict], *, has_sources: bool) -> Outcome:
    """What the verdicts say of the whole answer. Ignored ones do not count."""
    kinds = {verdict.kind for verdict in verdicts if not verdict.ignored}
    if kinds <= {Kind.UNCHECKABLE}:
        return Outcome.NO_CLAIMS
    if not has_sources:
        return Outcome.UNCHECKED
    return Outcome.FAIL if Kind.FAIL in kinds else Outcome.REVIEW if Kind.REVIEW in kinds else Outcome.PASS


def risk(ruling: Ruling, verdicts: Sequence[Verdict]) -> float:
    """The judge's risk, raised by exact findings. Ignored claims add nothing."""
    judged = ruling.risk
    if any(verdict.ignored for verdict in verdicts):
        counted = [score for score, verdict in zip(ruling.scores, verdicts, strict=True) if not verdict.ignored]
        judged, verdicts = min(judged, doubt(counted)), [verdict for verdict in verdicts if not verdict.ignored]
    if any(verdict.reason == "no_sources" for verdict in verdicts):
        return 1.0
    faults = (found for verdict in verdicts for found in verdict.findings if found.severity is Severity.CRITICAL)
    return round(max([judged, *(_CONFLICT_RISK if fault.conflict else _ABSENCE_RISK for fault in faults)]), 4)


def _weighed(finding: Finding, score: Score) -> Finding:
    """The sources do have a misbound value, and a paraphrase can put another's words beside it."""
    is_overruled = finding.details.get("misbound") and not finding.conflict and score.supports >= _OVERRULES
    return replace(finding, severity=Severity.WARNING) if is_overruled else finding


def _evidence(query: Query, score: Score) -> Evidence | None:
    """What the judge relied on, or else the closest passage."""
    if score.evidence_missing and not score.leans_not_found:
        return None
    if score.evidence is None:
        return query.hits[0].segment.as_evidence(round(query.hits[0].score, 4)) if query.hits else None
    closeness = next((hit.score for hit in query.hits if hit.segment.index == score.evidence.index), 0.0)
    return score.evidence.as_evidence(round(closeness, 4))


def _judge_findings(query: Query, score: Score, answer: str) -> Iterator[Finding]:
    """The words that the judge objects to, where no exact check has named them."""

    def warning(code: str, message: str, fix: str, start: int, end: int) -> Finding:
        words = answer[start:end]
        return Finding(code=code, severity=Severity.WARNING, message=message, fix=fix, text=words, start=start, end=end)

    if score.unreadable:
        yield warning(FindingCode.LANGUAGE, *score.unreadable, query.claim.start, query.claim.end)
        return
    named = [finding for finding in query.checked.findings if finding.severity is Severity.CRITICAL]
    verb = "conflict with" if score.contradicts > score.not_found else "do not back"
    for start, end in () if named and score.supports >= 0.5 else score.unsupported:
        if not any(finding.start < end and start < finding.end for finding in named):
            message = f'The sources {verb} "{answer[start:end]}".'
            yield warning(
                FindingCode.UNSUPPORTED_WORDS,
                message,
                "Correct these words from the sources, or leave them out.",
                start,
                end,
            )
