"""What the model is told when its answer is sent back."""

from sooth_core.report import Evidence, Kind, Outcome, Report, Severity, Verdict

# Frameworks store feedback as a user's message. These words are how it is known again, so that it is never a source.
OPENING = "Your answer did not pass a check against its sources."

_NO_SOURCES = (
    "It states facts, and there are no sources to check them against. "
    "Look the facts up if you have a tool for it. Otherwise say that you do not have the information."
)
_FIX = (
    "Correct or leave out each of these claims, keep the rest, and add nothing that the sources do not say. "
    "If they do not answer the question, say so. Do not repeat an action that already succeeded."
)
_CLOSING = "Give the whole answer again, in the format first asked for, and do not mention this check."
_LONGEST_QUOTE = 1000  # One record of a tool's result can be many times the length of the answer.


def write_feedback(report: Report) -> str:
    if report.outcome == Outcome.UNCHECKED:
        body = [_NO_SOURCES]
    elif report.flagged:
        body = [*(f"{number}. {_describe(verdict)}" for number, verdict in enumerate(report.flagged, 1)), _FIX]
    else:
        body = ["Keep closer to what the sources say."]
    return "\n\n".join([OPENING, *body, _CLOSING])


def is_feedback(text: object) -> bool:
    return isinstance(text, str) and text.startswith(OPENING)


def _describe(verdict: Verdict) -> str:
    contradicted = verdict.kind == Kind.FAIL
    field = f" (field {verdict.path})" if verdict.path else ""
    lines = [f'{"Contradicted" if contradicted else "Not supported"}{field}: "{verdict.text}"']
    lines += [finding.message for finding in verdict.findings if finding.severity != Severity.INFO]
    evidence = [verdict.evidence, *(finding.evidence for finding in verdict.findings)]
    quotes = dict.fromkeys(_quote(found) for found in evidence if found)
    lines += [f"{'Evidence' if contradicted else 'Closest passage'} in {quote}" for quote in quotes]
    return "\n   ".join(lines)


def _quote(evidence: Evidence) -> str:
    cut = "..." if len(evidence.text) > _LONGEST_QUOTE else ""
    return f'{evidence.source}: "{evidence.text[:_LONGEST_QUOTE]}{cut}"'
