"""The state of one turn, which counts its attempts and knows when a retry is safe."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sooth_core.adapters.finding import SourceFinder
from sooth_core.adapters.gate import Gate
from sooth_core.adapters.ledger import Replay, find_replay
from sooth_core.conversation import Conversation, as_text
from sooth_core.guard import enforcing
from sooth_core.guard.actions import SEARCHES, calls_this_turn, has_acted
from sooth_core.guard.calling import BLOCKING, ON_LOOP, Runner, run_blocking
from sooth_core.guard.checking import outage
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.feedback import write_feedback
from sooth_core.guard.guard import Guard
from sooth_core.guard.streaming import SentenceGate
from sooth_core.report import Report


class Turn:
    """A person's message and all attempts at answering it. `Adapter.turn` makes one.

    Each method takes the conversation so far, with the calls of all attempts. `context` is what a `sources=` function
    receives.

    Attributes:
        attempt: The number of the attempt that is being written, from 1.
        feedback: What is wrong with the last attempt, while a retry is under way. Send it again after a tool call.
        reports: One for each attempt that this object has checked.
        read_only: The tools that may run again in a retry. An adapter may add to it.
        unreachable: For an adapter that intercepts, the tools that it cannot, such as those that the provider runs.
            Once one has worked, nothing is retried unless it is read-only. An adapter may add to it.
    """

    def __init__(
        self,
        guard: Guard,
        finder: SourceFinder,
        *,
        metadata: Mapping[str, Any],
        intercepts: bool,
        read_only: frozenset[str],
        attempt: int,
        blocking: bool,
    ) -> None:
        self.attempt = attempt
        self.feedback: str | None = None
        self.reports: list[Report] = []
        self.read_only = set(read_only)
        self.unreachable: set[str] = set()
        self.metadata = metadata
        self._guard, self._finder, self._intercepts = guard, finder, intercepts
        self._runner = BLOCKING if blocking else ON_LOOP
        self._ended = False

    @property
    def retrying(self) -> bool:
        """Whether the guard has sent an answer back and no later one has settled the turn."""
        return self.attempt > 1 and not self._ended

    def check(
        self,
        answer: Any,
        conversation: Conversation,
        context: Any = None,
        *,
        can_retry: bool = True,
        other_types: tuple[type, ...] = (),
    ) -> Decision:
        """Decides on a final answer, which is text or data.

        On the action "retry", send `decision.answer` to the model and check its next answer with this turn. On any
        other, `decision.answer` is what the person gets. `can_retry` is False where the framework has no retry left.
        `other_types` may replace a structured answer, besides its own type.
        """
        return run_blocking(self._check(BLOCKING, answer, self._drafts(conversation, context, can_retry), other_types))

    async def acheck(
        self,
        answer: Any,
        conversation: Conversation,
        context: Any = None,
        *,
        can_retry: bool = True,
        other_types: tuple[type, ...] = (),
    ) -> Decision:
        """Does what `check` does, and keeps the event loop free."""
        return await self._check(self._runner, answer, self._drafts(conversation, context, can_retry), other_types)

    def check_beside_call(self, text: str, conversation: Conversation, context: Any = None) -> str:
        """Gives the words beside a tool call without their flagged claims, which may be "". The call still runs."""
        return run_blocking(self._check_beside_call(BLOCKING, text, self._drafts(conversation, context, False)))

    async def acheck_beside_call(self, text: str, conversation: Conversation, context: Any = None) -> str:
        """Does what `check_beside_call` does, and keeps the event loop free."""
        return await self._check_beside_call(self._runner, text, self._drafts(conversation, context, False))

    def gate(
        self,
        conversation: Conversation,
        context: Any = None,
        *,
        can_retry: bool = True,
        to_text: Callable[[Any], str] = as_text,
    ) -> Gate:
        """Opens a gate for one streamed message. Events added to the conversation meanwhile are seen.

        `to_text` gives the words of what the guard's `message` or `fallback` returns, if that is a framework's object.
        """
        return Gate(self._guard, self._drafts(conversation, context, can_retry), self._note, self._runner, to_text)

    def replay(self, name: str, arguments: Any, conversation: Conversation) -> Replay | None:
        """Ask before a tool runs. None lets it run. Otherwise give the model the replay's text as the result."""
        if not self.retrying or name in self.read_only or name in SEARCHES:
            return None
        return find_replay(conversation, name, arguments)

    def stop(self, reason: str, conversation: Conversation) -> Decision:
        """Blocks or reroutes a turn that has no answer to check, as when a model keeps repeating a call."""
        return run_blocking(self._stop(BLOCKING, reason, conversation))

    async def astop(self, reason: str, conversation: Conversation) -> Decision:
        """Does what `stop` does, and keeps the event loop free."""
        return await self._stop(self._runner, reason, conversation)

    async def _stop(self, runner: Runner, reason: str, conversation: Conversation) -> Decision:
        guard, draft = self._guard, self._drafts(conversation, None, False)()
        action = guard.on_flag if guard.on_flag in ("reroute", "raise") else "block"
        stopped = Decision(action, None, outage(guard, draft, reason).report, conversation.sources())
        decision = await enforcing.conclude(runner, guard, draft, enforcing.label(guard, draft, stopped))
        self._note(decision)
        return decision

    async def _check(
        self, runner: Runner, answer: Any, drafts: Callable[[], Draft], other_types: tuple[type, ...]
    ) -> Decision:
        decision = await enforcing.decide(
            runner, self._guard, replace(drafts(), answer=answer, other_types=other_types)
        )
        self._note(decision)
        return decision

    async def _check_beside_call(self, runner: Runner, text: str, drafts: Callable[[], Draft]) -> str:
        return "".join(await SentenceGate(self._guard, drafts()).finish_beside_call(runner, text))

    def _drafts(self, conversation: Conversation, context: Any, can_retry: bool) -> Callable[[], Draft]:
        """A function that gives a draft without its answer, for the turn and the conversation as they are then."""
        sources = self._finder.reader(conversation, context)

        def draft() -> Draft:
            calls = calls_this_turn(conversation.events)
            repeatable = [call for call in calls if not self._intercepts or call.name in self.unreachable]
            return Draft(
                answer="",
                sources=sources,
                question=conversation.question,
                attempt=self.attempt,
                can_retry=can_retry and not has_acted(repeatable, self.read_only),
                metadata=self.metadata,
                calls=tuple(call.name for call in calls),
            )

        return draft

    def _note(self, decision: Decision) -> None:
        self.reports.append(decision.report)
        self._ended = decision.action != "retry"
        self.feedback = None if self._ended else write_feedback(decision.report)
        if not self._ended:
            self.attempt += 1
