"""Check one draft and choose its action. This is the slow part, so it may run on a worker thread."""

import logging

from sooth_core.errors import InputError, SecondOpinionError
from sooth_core.guard.conversation import as_text
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.editing import UNVERIFIED, mark_claims, remove_claims
from sooth_core.guard.feedback import write_feedback
from sooth_core.guard.policy import Policy, Verifies
from sooth_core.report import Kind, Outcome, Report
from sooth_core.source import Source

logger = logging.getLogger("sooth")


def rule(policy: Policy, draft: Draft) -> Decision:
    """The decision, but for a replacement: to block or reroute, its `answer` is None."""
    try:
        return _decide(policy, draft)
    except Exception as error:
        if isinstance(error, InputError) and policy.on_flag != "allow":
            raise
        logger.exception("An answer could not be checked")
        return outage(policy, draft, f"{type(error).__name__}: {error}")


def outage(policy: Policy, draft: Draft, why: str) -> Decision:
    answer = as_text(draft.answer)
    report = Report(outcome=Outcome.UNCHECKED, risk=1.0, verdicts=(), answer=answer, question=draft.question, error=why)
    action = "allow" if policy.on_flag == "allow" else policy.on_error
    return Decision(action, draft.answer if action == "allow" else None, report)


def _decide(policy: Policy, draft: Draft) -> Decision:
    sources = list(draft.sources())
    report = _check(policy, draft.answer, sources, draft.question)
    if not _is_flagged(policy, report):
        return Decision("pass" if report.ok else "allow", draft.answer, report)
    if policy.on_flag == "allow":
        return Decision("allow", draft.answer, report)
    if draft.can_retry and draft.attempt <= policy.retries:
        return Decision("retry", write_feedback(report), report)
    if policy.on_flag not in ("redact", "annotate") or draft.in_stream:
        return Decision(policy.on_flag, None, report)
    edited = _edited(policy, draft, report, sources)
    return Decision("block" if edited is None else policy.on_flag, edited, report)


def _is_flagged(policy: Policy, report: Report) -> bool:
    if policy.fail_on == "never":
        return False
    if report.outcome == Outcome.UNCHECKED:
        return policy.on_no_sources == "flag"
    if callable(policy.fail_on):
        return bool(policy.fail_on(report))
    return report.outcome in (Outcome.FAIL, policy.fail_on)


def _edited(policy: Policy, draft: Draft, report: Report, sources: list[Source]) -> str | None:
    if not isinstance(draft.answer, str) or any(verdict.path is not None for verdict in report.verdicts):
        return None  # An edit would break the form of data.
    if policy.on_flag == "annotate":
        return mark_claims(draft.answer, report.flagged) if report.flagged else f"{draft.answer}\n\n{UNVERIFIED}"
    bad = [verdict for verdict in report.flagged if verdict.kind == Kind.FAIL or policy.fail_on != "fail"]
    rest = remove_claims(draft.answer, bad).strip()
    if not bad or not rest:
        return None
    # What is left can mean something new, as when "it" now points to another sentence.
    again = _check(policy, rest, sources, draft.question)
    return rest if again.counts["pass"] and not _is_flagged(policy, again) else None


def _check(policy: Policy, answer: object, sources: list[Source], question: str | None) -> Report:
    try:
        return _verifier(policy).verify(answer, sources, question=question)
    except SecondOpinionError as error:
        if policy.on_error != "allow" or not _is_flagged(policy, error.report):
            raise
        # To allow what could not be checked is not to allow what is known to be wrong.
        logger.exception("The first judge's verdicts stand")
        return error.report


def _verifier(policy: Policy) -> Verifies:
    if policy.verifier is not None:
        return policy.verifier
    from sooth_core.verifier import default_verifier

    return default_verifier()
