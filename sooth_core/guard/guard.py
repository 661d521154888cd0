"""What to do with an answer, given its report and how often it has been tried."""

from collections.abc import AsyncIterable, AsyncIterator, Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from sooth_core.conversation import Conversation, is_messages
from sooth_core.errors import InputError
from sooth_core.guard import enforcing
from sooth_core.guard.actions import tool_names
from sooth_core.guard.calling import BLOCKING, ON_LOOP, Runner, run_blocking
from sooth_core.guard.collecting import collecting
from sooth_core.guard.decisions import Draft, GuardResult
from sooth_core.guard.policy import Policy
from sooth_core.guard.streaming import SentenceGate
from sooth_core.reading.inputs import Collected, collect_sources
from sooth_core.report import Report

__all__ = ["Guard", "GuardResult"]

Metadata = Mapping[str, Any] | None
Generate = Callable[[str | None], Any]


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

    def run(
        self,
        generate: Generate,
        sources: Any,
        *,
        question: str | None = None,
        metadata: Metadata = None,
        read_only_tools: Collection[str] = (),
    ) -> GuardResult:
        """Calls `generate(None)`, then `generate(feedback)` for each retry.

        `sources` are documents or chat messages, or a function that gives them after each attempt. Where `generate`
        itself runs tools and adds them to the messages, it is retried only if all are among `read_only_tools`.
        """
        return run_blocking(self._run(BLOCKING, generate, sources, question, metadata, read_only_tools))

    async def arun(
        self,
        generate: Generate,
        sources: Any,
        *,
        question: str | None = None,
        metadata: Metadata = None,
        read_only_tools: Collection[str] = (),
    ) -> GuardResult:
        """Does what `run` does, and keeps the event loop free."""
        return await self._run(ON_LOOP, generate, sources, question, metadata, read_only_tools)

    def stream(
        self, chunks: Iterable[str | None], sources: Any, *, question: str | None = None, metadata: Metadata = None
    ) -> Iterator[str]:
        """Releases each sentence once it has passed. A finished stream cannot be asked again, so nothing is retried."""
        gate = self._gate(sources, question, metadata)
        for chunk in chunks:
            yield from run_blocking(gate.feed(BLOCKING, chunk))
            if gate.held:
                break
        yield from run_blocking(gate.stop(BLOCKING))

    async def astream(
        self, chunks: AsyncIterable[str | None], sources: Any, *, question: str | None = None, metadata: Metadata = None
    ) -> AsyncIterator[str]:
        """Does what `stream` does, and keeps the event loop free."""
        if not isinstance(chunks, AsyncIterable):
            raise InputError(f"chunks is {type(chunks).__name__}, not an async iterable. Use guard.stream for it.")
        gate = self._gate(sources, question, metadata)
        async for chunk in chunks:
            for text in await gate.feed(ON_LOOP, chunk):
                yield text
            if gate.held:
                break
        for text in await gate.stop(ON_LOOP):
            yield text

    def collect(self, *, metadata: Metadata = None) -> AbstractContextManager[list[Report]]:
        """Gives a list that gains the reports of whatever runs inside the block, each with this metadata added."""
        return collecting(self, metadata or {})

    async def _run(
        self,
        runner: Runner,
        generate: Generate,
        sources: Any,
        question: str | None,
        metadata: Metadata,
        read_only_tools: Collection[str],
    ) -> GuardResult:
        draft, read_only = _draft(sources, question, metadata), tool_names("read_only_tools", read_only_tools)
        reports: list[Report] = []
        feedback, size = None, _size(sources)
        while True:
            draft = replace(draft, answer=await runner.call(generate, feedback), attempt=len(reports) + 1)
            if callable(sources) or _size(sources) != size:  # Then `generate` may be what ran the tools.
                draft = replace(draft, read_only=read_only)
            decision = await enforcing.decide(runner, self, draft)
            reports.append(decision.report)
            if decision.action != "retry":
                return GuardResult(decision.answer, decision.action, tuple(reports))
            feedback = decision.answer

    def _gate(self, sources: Any, question: str | None, metadata: Metadata) -> SentenceGate:
        draft = _draft(sources, question, metadata)
        read = draft.sources if callable(sources) else cache(draft.sources)
        return SentenceGate(self, replace(draft, sources=read, can_retry=False))


def _draft(sources: Any, question: str | None, metadata: Metadata) -> Draft:
    """A draft whose sources can be read again for each attempt, whatever form they came in."""
    once = _collect(sources) if isinstance(sources, Iterator) else None

    def read() -> Collected:
        return once or _collect(sources() if callable(sources) else sources)

    return Draft(answer="", sources=read, question=question, metadata=metadata or {})


def _size(sources: Any) -> int:
    events = sources.events if isinstance(sources, Conversation) else sources
    return len(events) if isinstance(events, list) else 0


def _collect(sources: Any) -> Collected:
    """A bad document is the caller's error. A bad result in a conversation is not, so it is left out and named."""
    is_conversation = isinstance(sources, Conversation) or (isinstance(sources, list | tuple) and is_messages(sources))
    return collect_sources(sources, lenient=is_conversation)
