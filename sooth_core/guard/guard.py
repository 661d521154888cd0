"""What to do with an answer, given its report and how often it has been tried."""

import asyncio
import logging
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from sooth_core.errors import CheckError, FlaggedAnswer, InputError
from sooth_core.guard.calling import Workers, acall, call
from sooth_core.guard.checking import outage, rule
from sooth_core.guard.collecting import collecting, collectors
from sooth_core.guard.conversation import source_reader
from sooth_core.guard.decisions import Decision, Draft, GuardResult
from sooth_core.guard.policy import Policy
from sooth_core.guard.recording import Recording
from sooth_core.guard.streaming import SentenceGate, chunk_text
from sooth_core.report import Report

__all__ = ["Guard", "GuardResult"]

logger = logging.getLogger("sooth")

Metadata = Mapping[str, Any] | None


@dataclass(frozen=True, kw_only=True, eq=False)
class Guard(Policy):
    """Decides what a person gets in place of a flagged answer. It keeps no state of a run, so share one freely.

    Args:
        verifier: The default is the one behind `verify`.
        fail_on: The mildest outcome that is flagged: "review", "fail" or "never", or a function of the report.
        retries: How often a flagged answer goes back to the model, with the bad claims and their evidence.
        on_flag: What follows the last retry: "block", "reroute", "redact", "annotate", "allow" or "raise".
        message: What a blocked answer becomes: a text, or a function of the report.
        fallback: A function of the report that gives the answer on "reroute".
        on_no_sources: "flag" or "allow" an answer that has claims and no sources.
        on_error: "block", "allow" or "raise" when the check fails or times out.
        timeout: Seconds that one check may take.
        on_report: Called with each attempt's report. An error in it is logged and changes nothing.
        record: A file to which each check's question, sources and answer are appended, for `sooth audit`.
    """

    _workers: Workers = field(default_factory=Workers, init=False, repr=False)

    def run(
        self,
        generate: Callable[[str | None], Any],
        sources: Any,
        *,
        question: str | None = None,
        metadata: Metadata = None,
    ) -> GuardResult:
        """Call `generate(None)`, then `generate(feedback)` for each retry."""
        draft = Draft(answer=None, sources=source_reader(sources), question=question, metadata=metadata or {})
        reports: list[Report] = []
        feedback = None
        while True:
            decision = self.decide(replace(draft, answer=call(generate, feedback), attempt=len(reports) + 1))
            reports.append(decision.report)
            if decision.action != "retry":
                return GuardResult(decision.answer, decision.action, tuple(reports))
            feedback = decision.answer

    async def arun(
        self,
        generate: Callable[[str | None], Any],
        sources: Any,
        *,
        question: str | None = None,
        metadata: Metadata = None,
    ) -> GuardResult:
        draft = Draft(answer=None, sources=source_reader(sources), question=question, metadata=metadata or {})
        reports: list[Report] = []
        feedback = None
        while True:
            answer = await acall(generate, feedback)
            decision = await self.adecide(replace(draft, answer=answer, attempt=len(reports) + 1))
            reports.append(decision.report)
            if decision.action != "retry":
                return GuardResult(decision.answer, decision.action, tuple(reports))
            feedback = decision.answer

    def stream(
        self, chunks: Iterable[str | None], sources: Any, *, question: str | None = None, metadata: Metadata = None
    ) -> Iterator[str]:
        """Release each sentence once it has passed. Released text cannot be taken back, so nothing is retried."""
        template = _stream_draft(sources, question, metadata)
        if self.on_flag == "allow":
            seen = []
            for chunk in chunks:
                seen.append(chunk_text(chunk))
                yield seen[-1]
            self.decide(replace(template, answer="".join(seen)))
            return
        gate = SentenceGate(template)
        for chunk in chunks:
            yield from filter(None, (gate.release(self.decide(draft)) for draft in gate.pieces(chunk)))
            if gate.stopped:
                return
        yield from filter(None, (gate.release(self.decide(draft)) for draft in gate.last_pieces()))
        if rest := gate.notice(call(self._message, gate.emptied)) if gate.emptied else gate.rest():
            yield rest

    async def astream(
        self, chunks: AsyncIterable[str | None], sources: Any, *, question: str | None = None, metadata: Metadata = None
    ) -> AsyncIterator[str]:
        if not isinstance(chunks, AsyncIterable):
            raise InputError(f"chunks is {type(chunks).__name__}, not an async iterable. Use guard.stream for it.")
        template = _stream_draft(sources, question, metadata)
        if self.on_flag == "allow":
            seen = []
            async for chunk in chunks:
                seen.append(chunk_text(chunk))
                yield seen[-1]
            await self.adecide(replace(template, answer="".join(seen)))
            return
        gate = SentenceGate(template)
        async for chunk in chunks:
            for draft in gate.pieces(chunk):
                if text := gate.release(await self.adecide(draft)):
                    yield text
            if gate.stopped:
                return
        for draft in gate.last_pieces():
            if text := gate.release(await self.adecide(draft)):
                yield text
        if rest := gate.notice(await acall(self._message, gate.emptied)) if gate.emptied else gate.rest():
            yield rest

    def collect(self, *, metadata: Metadata = None) -> AbstractContextManager[list[Report]]:
        """Give a list that gains the reports of whatever runs inside the block, each with this metadata added."""
        return collecting(self, metadata or {})

    def decide(self, draft: Draft) -> Decision:
        """One step of the loop. This is what the adapters call."""
        recording = Recording(self.record, draft) if self.record else None
        check = partial(rule, self, recording.draft if recording else draft)
        decision = self._label(self._workers.run(check, self.timeout), draft)
        if recording:
            recording.write(decision.report)
        if self.on_report:
            with _logging_errors():
                call(self.on_report, decision.report)
        if decision.action not in ("block", "reroute", "raise"):
            return decision
        for make in self._replacements(decision, draft):
            if draft.may_become(answer := call(make, decision.report)):
                return replace(decision, answer=answer)
        raise _error_for(decision)

    async def adecide(self, draft: Draft) -> Decision:
        recording = Recording(self.record, draft) if self.record else None
        check = partial(rule, self, recording.draft if recording else draft)
        decision = self._label(await self._workers.arun(check, self.timeout), draft)
        if recording:
            await asyncio.to_thread(recording.write, decision.report)
        if self.on_report:
            with _logging_errors():
                await acall(self.on_report, decision.report, may_block=False)
        if decision.action not in ("block", "reroute", "raise"):
            return decision
        for make in self._replacements(decision, draft):
            if draft.may_become(answer := await acall(make, decision.report)):
                return replace(decision, answer=answer)
        raise _error_for(decision)

    def _label(self, decision: Decision | None, draft: Draft) -> Decision:
        if decision is None:
            logger.error("An answer could not be checked within %s s", self.timeout)
            decision = outage(self, draft, f"The check timed out after {self.timeout} s.")
        listeners = collectors(self)
        metadata = {**draft.metadata, **{key: value for each in listeners for key, value in each.metadata.items()}}
        report = replace(decision.report, attempt=draft.attempt, action=decision.action, metadata=metadata)
        for listener in listeners:
            listener.reports.append(report)
        level = logging.DEBUG if decision.action == "pass" else logging.INFO
        logger.log(level, "Attempt %d: outcome %s, action %s", draft.attempt, report.outcome, decision.action)
        return replace(decision, report=report)

    def _replacements(self, decision: Decision, draft: Draft) -> list[Callable[[Report], Any]]:
        """What may stand in for the answer, best first. Data is never replaced by a value of another type."""
        if decision.action == "raise":
            return []
        if self.fallback and decision.action == "reroute":
            return [self.fallback, self._message]
        if self.fallback and not isinstance(draft.answer, str):
            return [self._message, self.fallback]
        return [self._message]

    def _message(self, report: Report) -> Any:
        return self.message(report) if callable(self.message) else self.message


def as_guard(guard: Guard | None) -> Guard:
    """An adapter's optional argument."""
    if guard is not None and not isinstance(guard, Guard):
        raise InputError(f"guard is {type(guard).__name__}, not a Guard. Pass Guard(...), or leave it out.")
    return guard or Guard()


def _stream_draft(sources: Any, question: str | None, metadata: Metadata) -> Draft:
    read = source_reader(sources)
    read = read if callable(sources) else cache(read)
    return Draft(answer="", sources=read, question=question, can_retry=False, metadata=metadata or {})


def _error_for(decision: Decision) -> Exception:
    if decision.action == "raise" and decision.report.error:
        return CheckError(f"The answer could not be checked. {decision.report.error}")
    return FlaggedAnswer(decision.report)


@contextmanager
def _logging_errors() -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("on_report raised, and the guard carries on")
