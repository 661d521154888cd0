"""What the reports say about an outcome, a verdict and its evidence. Nothing here is escaped yet."""

from collections.abc import Iterator

from sooth_core.report import Evidence, Finding, FindingCode, Kind, Outcome, Report, Severity, Verdict

SIGNS = {Kind.PASS: "✓", Kind.FAIL: "✗", Kind.REVIEW: "?", Kind.UNCHECKABLE: "○"}
TITLES = {
    Outcome.PASS: "Passed",
    Outcome.FAIL: "Failed",
    Outcome.REVIEW: "Needs review",
    Outcome.NO_CLAIMS: "No claims",
    Outcome.UNCHECKED: "Not checked",
}
# The kind whose colour an outcome takes.
TONES = {
    Outcome.PASS: Kind.PASS,
    Outcome.FAIL: Kind.FAIL,
    Outcome.REVIEW: Kind.REVIEW,
    Outcome.NO_CLAIMS: Kind.UNCHECKABLE,
    Outcome.UNCHECKED: Kind.REVIEW,
}
_REASONS = {
    "supported": "The sources support it.",
    "contradicted": "The sources say otherwise.",
    "uncheckable": "It asserts no fact.",
    "not_found": "The sources do not say this.",
    "smuggled_number": "It has a number that is in no source.",
    "misquoted": "It has a quotation that is in no source.",
    "wrong_citation": "Its citation does not hold.",
    "unsupported_value": "It has a value that is in no source.",
    "unsupported_language": "The judge cannot read its language.",
    "evidence_missing": "There is no evidence to show for it.",
    "detail_drift": "Its details probably differ from the sources.",
    "low_confidence": "The judge is unsure.",
    "no_sources": "There are no sources to check it against.",
}


def headline(report: Report) -> str:
    """The sentence that follows the outcome's title."""
    if report.outcome is Outcome.UNCHECKED:
        return report.error or "There are no sources."
    if report.outcome is Outcome.NO_CLAIMS:
        return "Nothing in the answer asserts a fact."
    counts = report.counts
    checked = len(report.verdicts) - counts["uncheckable"]
    parts = {"contradicted": counts["fail"], "to review": counts["review"], "supported": counts["pass"]}
    tally = ", ".join(f"{count} {words}" for words, count in parts.items() if count)
    return f"{checked} claim{'' if checked == 1 else 's'} checked" + (f": {tally}." if tally else ".")


def settings(report: Report) -> str:
    parts = [] if report.outcome is Outcome.UNCHECKED else [f"risk {report.risk:.2f}"]
    parts.append(f"threshold {report.threshold:.2f}")
    named = {"judge": report.judge, "attempt": report.attempt, "action": report.action}
    return " · ".join([*parts, *(f"{name} {value}" for name, value in named.items() if value is not None)])


def why(verdict: Verdict) -> str:
    return _REASONS.get(verdict.reason, f"{verdict.reason.replace('_', ' ').capitalize()}.")


def position(verdict: Verdict) -> str:
    return verdict.path or f"line {verdict.line}"


def field_of(verdict: Verdict) -> str:
    """What goes before a value of a structured answer, which means nothing alone."""
    return f"{verdict.path}: " if verdict.path else ""


def place(evidence: Evidence) -> str:
    parts = [f"{evidence.source}:{evidence.line}", page_of(evidence), None if evidence.path == "$" else evidence.path]
    return ", ".join(filter(None, parts))


def page_of(evidence: Evidence) -> str:
    return "" if evidence.page is None else f"page {evidence.page}"


def evidence_title(verdict: Verdict) -> str:
    """A claim under review has a nearest passage, which may prove nothing."""
    return "Closest passage" if verdict.kind is Kind.REVIEW else "Evidence"


def passages(verdict: Verdict) -> list[Evidence]:
    """The verdict's evidence, then any other that its findings rest on."""
    unique: dict[tuple[str, int, str], Evidence] = {}
    for evidence in (verdict.evidence, *(finding.evidence for finding in verdict.findings)):
        if evidence:
            unique.setdefault((evidence.source, evidence.start, evidence.text), evidence)
    return list(unique.values())


def probabilities(verdict: Verdict) -> dict[str, float]:
    if verdict.kind is Kind.UNCHECKABLE:
        return {} if verdict.p_checkable is None else {"asserts a fact": verdict.p_checkable}
    return {name.replace("_", " "): value for name, value in verdict.probabilities.items()}


def odds(verdict: Verdict) -> str:
    return " · ".join(f"{name} {value:.2f}" for name, value in probabilities(verdict).items())


def overruled(verdict: Verdict) -> str:
    """Explains a flagged claim whose probabilities look fine."""
    exact = any(finding.severity is Severity.CRITICAL for finding in verdict.findings)
    return "An exact check overruled the judge." if exact and verdict.choice == "supports" else ""


def message(finding: Finding) -> str:
    if finding.code == FindingCode.LANGUAGE or finding.text in finding.message:
        return finding.message
    return f'"{finding.text}": {finding.message}'


def faults(verdict: Verdict) -> Iterator[str]:
    for finding in verdict.findings:
        if finding.code == FindingCode.LANGUAGE:
            yield f"{finding.message} {finding.fix}"
        elif finding.severity is not Severity.INFO:
            yield message(finding)
