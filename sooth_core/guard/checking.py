"""Checks one draft and chooses its action. This is the slow part, so it may run on a worker thread."""

import inspect
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from sooth_core.conversation import as_text
from sooth_core.errors import InputError, SecondOpinionError
from sooth_core.evidence.progress import Piece
from sooth_core.guard.actions import calls_this_turn, has_acted
from sooth_core.guard.decisions import Action, Decision, Draft
from sooth_core.guard.editing import UNVERIFIED, mark_claims, remove_claims
from sooth_core.guard.feedback import write_feedback
from sooth_core.guard.merging import shifted, with_verdicts
from sooth_core.guard.policy import Policy
from sooth_core.reading.inputs import last_question
from sooth_core.reading.skipping import without_unreadable
from sooth_core.report import Kind, Outcome, Report, Verdict
from sooth_core.source import Source

logger = logging.getLogger("sooth")


def check_draft(policy: Policy, draft: Draft, piece: Piece | None = None) -> Decision:
    """The decision, but for a replacement: to block or reroute, its `answer` is None.

    With `piece`, the draft is a stream so far: only that piece's claims count, and nothing is edited.
    """
    try:
        report, sources = _check_readable(policy, draft, piece)
        if draft.read_only is not None and has_acted(calls_this_turn(sources), draft.read_only):
            draft = replace(draft, can_retry=False)
        decision = Decision(choose_action(policy, draft, report), None, report, sources)
        return decision if piece is not None else _with_answer(policy, draft, decision)
    except Exception as error:
        if isinstance(error, InputError) and policy.on_flag != "allow":
            raise
        logger.exception("An answer could not be checked")
        return outage(policy, draft, f"{type(error).__name__}: {error}")


def outage(policy: Policy, draft: Draft, why: str) -> Decision:
    """The decision when the check could not run."""
    report = Report(
        outcome=Outcome.UNCHECKED,
        risk=1.0,
        verdicts=(),
        answer=as_text(draft.answer),
        question=draft.question,
        error=why,
        calls=draft.calls,
    )
    action = "allow" if policy.on_flag == "allow" else policy.on_error
    return Decision(action, draft.answer if action == "allow" else None, report)


def choose_action(policy: Policy, draft: Draft, report: Report) -> Action:
    """What the options say to do about a report."""
    if not _is_flagged(policy, report):
        return "pass" if report.ok else "allow"
    may_retry = policy.on_flag != "allow" and draft.can_retry and draft.attempt <= policy.retries
    # With an error, the model saw sources that the check cannot, and would be flagged again.
    return "retry" if may_retry and not report.error else policy.on_flag


def offending(policy: Policy, report: Report) -> list[Verdict]:
    """The flagged claims that `fail_on` does not accept."""
    accepts_doubt = policy.fail_on == "fail" and report.outcome != Outcome.UNCHECKED
    return [verdict for verdict in report.flagged if verdict.kind == Kind.FAIL or not accepts_doubt]


def called_this_turn(draft: Draft, sources: Sequence[Source]) -> tuple[str, ...]:
    """The names for a report's `calls`."""
    return draft.calls or tuple(call.name for call in calls_this_turn(sources))


def _is_flagged(policy: Policy, report: Report) -> bool:
    if policy.fail_on == "never":
        return False
    if report.outcome == Outcome.UNCHECKED:
        return policy.on_no_sources == "flag"
    if callable(policy.fail_on):
        return bool(policy.fail_on(report))
    return report.outcome in (Outcome.FAIL, policy.fail_on)


def _with_answer(policy: Policy, draft: Draft, decision: Decision) -> Decision:
    if decision.unchanged:
        return replace(decision, answer=draft.answer)
    if decision.action == "retry":
        return replace(decision, answer=write_feedback(decision.report))
    if decision.action not in ("redact", "annotate"):
        return decision
    edited = _edited(policy, draft, decision.report, decision.sources or ())
    return replace(decision, action="block") if edited is None else replace(decision, answer=edited)


def _edited(policy: Policy, draft: Draft, report: Report, sources: Sequence[Source]) -> str | None:
    if not isinstance(draft.answer, str) or any(verdict.path is not None for verdict in report.verdicts):
        return None  # An edit would break the form of data.
    if policy.on_flag == "annotate":
        return mark_claims(draft.answer, report.flagged) if report.flagged else f"{draft.answer}\n\n{UNVERIFIED}"
    bad = offending(policy, report)
    rest = remove_claims(draft.answer, [(verdict.start, verdict.end) for verdict in bad]).strip()
    if not bad or not rest:
        return None
    # What is left can mean something new, as when "it" now points to another sentence.
    again = _check(policy, rest, sources, draft.question)
    return rest if again.counts["pass"] and not _is_flagged(policy, again) else None


def _check_readable(policy: Policy, draft: Draft, piece: Piece | None) -> tuple[Report, list[Source]]:
    """What an agent gathered is not its caller's to mend, so a result that a check cannot take is left out."""
    sources, skipped, unseen = draft.collect()
    question = draft.question or last_question(sources)
    try:
        report = _check(policy, draft.answer, sources, question, piece)
    except InputError:
        if all(source.turn is None for source in sources):
            raise
        sources, unreadable, _ = without_unreadable(sources)
        if not unreadable:
            raise
        skipped += unreadable
        report = _check(policy, draft.answer, sources, question, piece)
    calls, skipped = called_this_turn(draft, sources), tuple(dict.fromkeys([*report.skipped, *skipped]))
    return replace(report, calls=calls, skipped=skipped, error=report.error if report.ok else unseen), sources


def _check(
    policy: Policy, answer: object, sources: Sequence[Source], question: str | None, piece: Piece | None = None
) -> Report:
    try:
        return _verify(policy, answer, list(sources), question, piece)
    except SecondOpinionError as error:
        if policy.on_error != "allow" or not _is_flagged(policy, error.report):
            raise
        # To allow what could not be checked is not to allow what is known to be wrong.
        logger.exception("The first judge's verdicts stand")
        return error.report


def _verify(policy: Policy, answer: object, sources: list[Source], question: str | None, piece: Piece | None) -> Report:
    verify = _verifier(policy)
    if piece is None:
        return verify(answer, sources, question=question)
    if "piece" in inspect.signature(verify).parameters:
        return verify(answer, sources, question=question, piece=piece)
    text = str(answer)
    report = shifted(verify(piece.window[: len(text) - piece.shift], sources, question=question), text, piece.shift)
    return with_verdicts(report, (verdict for verdict in report.verdicts if verdict.end > piece.start))


def _verifier(policy: Policy) -> Callable[..., Report]:
    if policy.verifier is not None:
        return policy.verifier.verify
    from sooth_core.verifier import default_verifier

    return default_verifier().verify
