"""Carries out a guard's options for one draft: the check, the reports, and what stands in for a stopped answer."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import Any

from sooth_core._utils.telemetry import traced_check
from sooth_core.errors import CheckError, FlaggedAnswer
from sooth_core.evidence.progress import Piece
from sooth_core.guard.calling import Runner
from sooth_core.guard.checking import called_this_turn, check_draft, outage
from sooth_core.guard.collecting import collectors
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS, Policy
from sooth_core.guard.recording import record
from sooth_core.reading.inputs import Collected, last_question
from sooth_core.report import Report
from sooth_core.source import Source

logger = logging.getLogger("sooth")

_READ_SECONDS = 1


async def decide(runner: Runner, policy: Policy, draft: Draft) -> Decision:
    """Checks a whole draft, reports on it, and gives what the person or the model gets."""
    with traced_check() as trace:
        decision = label(policy, draft, await check(runner, policy, draft))
        trace(decision.report)
    return await conclude(runner, policy, draft, decision)


async def check(runner: Runner, policy: Policy, draft: Draft, piece: Piece | None = None) -> Decision:
    """Runs `check_draft` within the time limit. Nobody is told of the result."""
    reading = _Reading(draft)
    work = partial(check_draft, policy, replace(draft, sources=reading.read), piece)
    decision = await runner.work(policy.workers, work, policy.timeout)
    if decision is None:
        logger.error("An answer could not be checked within %s s", policy.timeout)
        decision = outage(policy, draft, f"The check timed out after {policy.timeout} s.")
    if decision.sources is None and (sources := await runner.call(reading.recover, _READ_SECONDS)) is not None:
        question, calls = draft.question or last_question(sources), called_this_turn(draft, sources)
        return replace(decision, sources=sources, report=replace(decision.report, question=question, calls=calls))
    return decision


class _Reading:
    """Keeps a draft's sources, since a check that fails must still be recorded, and say which calls ran."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._was_asked = False
        self._found: Collected | None = None

    def read(self) -> Collected:
        self._was_asked = True
        self._found = self._draft.collect()
        return self._found

    def recover(self, seconds: float) -> list[Source] | None:
        """A check that timed out in the queue has read nothing, and its sources may never come."""
        if not self._was_asked:
            late = threading.Thread(target=copy_context().run, args=(self._try_to_read,), daemon=True)
            late.start()
            late.join(seconds)
        return self._found.sources if self._found else None

    def _try_to_read(self) -> None:
        with suppress(Exception):
            self.read()


def label(policy: Policy, draft: Draft, decision: Decision) -> Decision:
    """Puts the attempt, the action and all metadata in the decision's report."""
    metadata = dict(draft.metadata)
    for collector in collectors(policy):
        metadata |= collector.metadata
    report = replace(decision.report, attempt=draft.attempt, action=decision.action, metadata=metadata)
    return replace(decision, report=report)


async def conclude(runner: Runner, policy: Policy, draft: Draft, decision: Decision) -> Decision:
    """Hands a labelled report to all who listen, and finds the replacement for a stopped answer."""
    await _publish(runner, policy, draft, decision)
    if decision.action not in ("block", "reroute", "raise"):
        return decision
    for make in _replacements(policy, draft, decision):
        if draft.may_become(answer := await runner.call(make, decision.report)):
            return replace(decision, answer=answer)
    if decision.action == "raise" and decision.is_outage:
        raise CheckError(f"The answer could not be checked. {decision.report.error}")
    raise FlaggedAnswer(decision.report)


async def _publish(runner: Runner, policy: Policy, draft: Draft, decision: Decision) -> None:
    report = decision.report
    for collector in collectors(policy):
        collector.reports.append(report)
    level = logging.DEBUG if decision.action == "pass" else logging.INFO
    logger.log(level, "Attempt %d: outcome %s, action %s", draft.attempt, report.outcome, decision.action)
    if policy.record:
        await runner.call(partial(record, policy.record, draft.answer, decision.sources), report)
    if policy.on_report:
        try:
            await runner.call(policy.on_report, report, may_block=False)
        except Exception:
            logger.exception("on_report raised, and the guard carries on")


def _replacements(policy: Policy, draft: Draft, decision: Decision) -> list[Callable[[Report], Any]]:
    """What may stand in for the answer, best first. Data is never replaced by a value of another type."""
    message = partial(_message, policy)
    if decision.action == "raise":
        return []
    if policy.fallback and decision.action == "reroute":
        return [policy.fallback, message]
    if policy.fallback and not isinstance(draft.answer, str):
        return [message, policy.fallback]
    return [message]


def _message(policy: Policy, report: Report) -> Any:
    if callable(policy.message):
        return policy.message(report)
    return MESSAGE_AFTER_CALLS if policy.message == MESSAGE and report.calls else policy.message
