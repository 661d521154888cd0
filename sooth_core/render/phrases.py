"""What the reports say about an outcome, a verdict and its evidence. Nothing here is escaped yet."""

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
    """Returns the sentence that follows the outcome's title."""
    if report.outcome is Outcome.UNCHECKED:
        return report.error or "There are no sources."
    counts = report.counts
    ignored = f" {counts['ignored']} ignored." if "ignored" in counts else ""
    if report.outcome is Outcome.NO_CLAIMS:
        return f"Nothing is left to check.{ignored}" if ignored else "Nothing in the answer asserts a fact."
    checked = counts["pass"] + counts["fail"] + counts["review"]
    parts = {"contradicted": counts["fail"], "to review": counts["review"], "supported": counts["pass"]}
    tally = ", ".join(f"{count} {words}" for words, count in parts.items() if count)
    claims = "1 claim" if checked == 1 else f"{checked} claims"
    return f"{claims} checked: {tally}.{ignored}" if tally else f"{claims} checked.{ignored}"


def settings(report: Report) -> str:
    """Returns the risk, and how the check was made."""
    parts = [] if report.outcome is Outcome.UNCHECKED else [f"risk {report.risk:.2f}"]
    parts.append(f"threshold {report.threshold:.2f}")
    named = {"judge": report.judge, "attempt": report.attempt, "action": report.action}
    named["calls"] = ", ".join(report.calls) or None
    return " · ".join([*parts, *(f"{name} {value}" for name, value in named.items() if value is not None)])


def skipped(report: Report) -> list[str]:
    """Returns a note for each source that could not be read."""
    return [f"Skipped: {message}" for message in report.skipped]


def label(verdict: Verdict) -> str:
    """Returns the verdict's kind, and says so if it is ignored."""
    return f"{verdict.kind} (ignored)" if verdict.ignored else str(verdict.kind)


def tone(verdict: Verdict) -> Kind:
    """Returns the kind whose colour a verdict takes. An ignored one raises no alarm."""
    return Kind.UNCHECKABLE if verdict.ignored else verdict.kind


def why(verdict: Verdict) -> str:
    """Returns a verdict's reason as a sentence."""
    return _REASONS.get(verdict.reason, f"{verdict.reason.replace('_', ' ').capitalize()}.")


def position(verdict: Verdict) -> str:
    """Returns where a claim stands in the answer."""
    return verdict.path or f"line {verdict.line}"


def field_of(verdict: Verdict) -> str:
    """Returns what goes before a value of a structured answer, which means nothing alone."""
    return f"{verdict.path}: " if verdict.path else ""


def place(evidence: Evidence) -> str:
    """Returns where evidence stands: its source and line, and any page, turn or path."""
    path = None if evidence.path == "$" else evidence.path
    # The line of a workbook's extracted text is not its row, and would mislead beside it.
    source = evidence.source if evidence.locator else f"{evidence.source}:{evidence.line}"
    parts = [source, part_of(evidence), _said_by(evidence), path]
    return ", ".join(filter(None, parts))


def _said_by(evidence: Evidence) -> str:
    if not evidence.turn:
        return ""
    is_named = evidence.speaker in (None, "document") or str(evidence.speaker) in evidence.source
    return f"turn {evidence.turn}" if is_named else f"{evidence.speaker}, turn {evidence.turn}"


def part_of(evidence: Evidence) -> str:
    """Returns the evidence's page, slide, or sheet and row, if it has one."""
    return ", ".join(filter(None, [evidence.locator, f"page {evidence.page}" if evidence.page else None]))


def evidence_title(verdict: Verdict) -> str:
    """Returns what to call a verdict's evidence. That of a claim under review may prove nothing."""
    return "Closest passage" if verdict.kind is Kind.REVIEW else "Evidence"


def passages(verdict: Verdict) -> list[Evidence]:
    """Returns the verdict's evidence, then any other that its findings rest on."""
    unique: dict[tuple[str, int, str], Evidence] = {}
    for evidence in (verdict.evidence, *(finding.evidence for finding in verdict.findings)):
        if evidence:
            unique.setdefault((evidence.source, evidence.start, evidence.text), evidence)
    return list(unique.values())


def probabilities(verdict: Verdict) -> dict[str, float]:
    """Returns the probabilities that bear on a verdict, by their names in prose."""
    if verdict.kind is Kind.UNCHECKABLE:
        return {} if verdict.p_checkable is None else {"asserts a fact": verdict.p_checkable}
    return {name.replace("_", " "): value for name, value in verdict.probabilities.items()}


def odds(verdict: Verdict) -> str:
    """Returns those probabilities on one line."""
    return " · ".join(f"{name} {value:.2f}" for name, value in probabilities(verdict).items())


def overruled(verdict: Verdict) -> str:
    """Explains a flagged claim whose probabilities look fine."""
    exact = any(finding.severity is Severity.CRITICAL for finding in verdict.findings)
    return "An exact check overruled the judge." if exact and verdict.choice == "supports" else ""


def footnote(verdict: Verdict) -> str:
    """Returns the small print of a verdict: where it stands, its reason and its probabilities."""
    return " · ".join(filter(None, (f"line {verdict.line}", verdict.reason, odds(verdict), overruled(verdict))))


def message(finding: Finding) -> str:
    """Returns a finding's message, after its words unless it names them."""
    if finding.code == FindingCode.LANGUAGE or finding.text in finding.message:
        return finding.message
    return f'"{finding.text}": {finding.message}'


def faults(verdict: Verdict) -> list[str]:
    """Returns what is wrong with a claim, one sentence for each finding."""
    return [
        f"{finding.message} {finding.fix}" if finding.code == FindingCode.LANGUAGE else message(finding)
        for finding in verdict.findings
        if finding.severity is not Severity.INFO
    ]
