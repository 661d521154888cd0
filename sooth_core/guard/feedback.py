"""What the model is told when its answer is sent back. It is never surer than the verdicts."""

from sooth_core.conversation import FEEDBACK_OPENING
from sooth_core.report import Evidence, FindingCode, Kind, Outcome, Report, Severity, Verdict

OPENING = FEEDBACK_OPENING

_NO_SOURCES = (
    "It states facts, and there are no sources to check them against. "
    "Look the facts up if you have a tool for it. Otherwise say that you do not have the information."
)
_CORRECT = "Correct each contradicted claim from its evidence, or leave it out."
_CONFIRM = (
    "A claim that could not be confirmed may still be right. If the sources say it, put it in their own words. "
    "If they do not, leave it out. Do not swap in another value just to pass."
)
_REST = (
    "The check can miss errors, so read the rest against the sources too, and add nothing that they do not say. "
    "If they do not answer the question, say so. Do not repeat an action that already succeeded."
)
_CLOSING = "Give the whole answer again, in the format first asked for, and do not mention this check."
_MAX_QUOTE = 1000  # Characters. One record of a tool's result can be many times the length of the answer.


def write_feedback(report: Report, shown: str = "") -> str:
    """The feedback on a flagged answer. `shown` is the start of it that a stream has released."""
    if report.outcome == Outcome.UNCHECKED:
        body = [_NO_SOURCES]
    elif flagged := report.flagged:
        body = [f"{number}. {_describe(verdict)}" for number, verdict in enumerate(flagged, 1)]
        body += [*dict.fromkeys(_CORRECT if is_contradicted(verdict) else _CONFIRM for verdict in flagged), _REST]
    else:
        body = ["Keep closer to what the sources say."]
    if report.skipped:
        body.append("\n".join(["The check could not use these, so they support nothing:", *report.skipped]))
    start = [f"The reader has already seen its start, so begin with exactly these words:\n{shown}"] if shown else []
    return "\n\n".join([OPENING, *body, _CLOSING, *start])


def is_feedback(text: object) -> bool:
    """Whether a message is a guard's feedback."""
    return isinstance(text, str) and text.startswith(OPENING)


def is_contradicted(verdict: Verdict) -> bool:
    """Whether a claim may be called contradicted: it failed, and there is a passage to show for it."""
    return verdict.kind == Kind.FAIL and bool(_evidence(verdict))


def _describe(verdict: Verdict) -> str:
    field = f" (field {verdict.path})" if verdict.path else ""
    findings = [finding for finding in verdict.findings if finding.severity != Severity.INFO]
    if is_contradicted(verdict):
        lines = [f'Contradicted{field}: "{verdict.text}"', *(each.message for each in findings if each.conflict)]
        lines += dict.fromkeys(f"Evidence in {_quote(found)}" for found in _evidence(verdict))
    else:  # The closest passage is left out: it may be stale or about something else, and a model would copy it.
        lines = [f'Could not be confirmed{field}: "{verdict.text}"']
    for finding in findings:
        if finding.code == FindingCode.CITATION and not finding.conflict:
            lines.append(finding.message)
        elif finding.text != verdict.text and not (finding.conflict and is_contradicted(verdict)):
            lines.append(f'No support was found for "{finding.text}".')
    return "\n   ".join(lines)


def _evidence(verdict: Verdict) -> list[Evidence]:
    found = [verdict.evidence, *(finding.evidence for finding in verdict.findings if finding.conflict)]
    return [evidence for evidence in found if evidence]


def _quote(evidence: Evidence) -> str:
    cut = "..." if len(evidence.text) > _MAX_QUOTE else ""
    return f'{evidence.source}: "{evidence.text[:_MAX_QUOTE]}{cut}"'
