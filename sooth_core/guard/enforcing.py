"""Carries out a guard's options for one draft: the check, the reports, and what stands in for a stopped answer."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sooth_core._utils.telemetry import traced_check
from sooth_core.errors import CheckError, FlaggedAnswer
from sooth_core.guard.calling import Runner
from sooth_core.guard.checking import check_draft, outage
from sooth_core.guard.collecting import collectors
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS, Policy
from sooth_core.guard.recording import Recording
from sooth_core.report import Report
from sooth_core.source import Source

logger = logging.getLogger("sooth")


async def decide(runner: Runner, policy: Policy, draft: Draft) -> Decision:
    """Checks a whole draft, reports on it, and gives what the person or the model gets."""
    with traced_check() as trace:
        decision = label(policy, draft, await check(runner, policy, draft))
        trace(decision.report)
    return await conclude(runner, policy, draft, decision)


async def check(runner: Runner, policy: Policy, draft: Draft, since: int | None = None) -> Decision:
    """Runs `check_draft` within the time limit. Nobody is told of the result."""
    decision = await runner.work(policy.workers, partial(check_draft, policy, draft, since), policy.timeout)
    if decision is not None:
        return decision
    logger.error("An answer could not be checked within %s s", policy.timeout)
    return outage(policy, draft, f"The check timed out after {policy.timeout} s.")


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
        await runner.call(partial(_record, policy.record, draft, decision.sources), report)
    if policy.on_report:
        try:
            await runner.call(policy.on_report, report, may_block=False)
        except Exception:
            logger.exception("on_report raised, and the guard carries on")


def _record(path: str | os.PathLike[str], draft: Draft, used: Sequence[Source] | None, report: Report) -> None:
    """A check that timed out may never have read its sources, so they are read now."""
    recording = Recording(path, replace(draft, sources=lambda: draft.collect().sources if used is None else used))
    with suppress(Exception):
        recording.draft.sources()
    recording.write(report)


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
