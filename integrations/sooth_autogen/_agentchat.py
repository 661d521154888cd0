"""A wrapper for AgentChat, which has no reply hooks. The team sees only what the wrapper returns."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import ChatAgent, Response
from autogen_agentchat.messages import (
    BaseChatMessage,
    HandoffMessage,
    StructuredMessage,
    TextMessage,
    ThoughtEvent,
    ToolCallSummaryMessage,
)
from autogen_core import CancellationToken

from sooth_autogen._context import FEEDBACK_SOURCE, Event, clean_context, read_conversation
from sooth_autogen._termination import split_termination
from sooth_core.errors import InputError
from sooth_core.guard.conversation import SourceFinder, SourceOptions, as_text
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.guard import Guard, as_guard
from sooth_core.guard.policy import MESSAGE


class GuardedAgent(BaseChatAgent):
    """Stands in for `agent`, under the same name, and checks each of its answers.

    Args:
        handoff: The agent or user that takes over on `on_flag="reroute"`.
        users: The names under which people write. Anyone else's words are a model's, and support nothing.
    """

    def __init__(
        self,
        agent: ChatAgent,
        guard: Guard | None = None,
        *,
        handoff: str | None = None,
        users: Sequence[str] = ("user", "user_proxy"),
        **options: Unpack[SourceOptions],
    ) -> None:
        if not isinstance(agent, ChatAgent):
            raise InputError(
                f"agent is {type(agent).__name__}, not an AgentChat agent. For classic AutoGen use attach."
            )
        super().__init__(agent.name, agent.description)
        self._agent = agent
        self._guard = as_guard(guard)
        self._finder = SourceFinder(**options)
        self._handoff = handoff
        self._users = (users,) if isinstance(users, str) else tuple(users)
        self._seen: list[Event] = []  # The agent's own context forgets which messages were tool results.

    @property
    def produced_message_types(self) -> Sequence[type[BaseChatMessage]]:
        own: list[type[BaseChatMessage]] = [TextMessage, HandoffMessage] if self._handoff else [TextMessage]
        return list(dict.fromkeys([*self._agent.produced_message_types, *own]))

    async def on_messages(self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken) -> Response:
        self._seen += messages
        events: list[Event] = []
        attempt, stand_in = 1, None
        try:
            while True:
                response = await self._agent.on_messages(messages, cancellation_token)
                reply, inner = response.chat_message, list(response.inner_messages or [])
                self._seen += inner
                if isinstance(reply, ToolCallSummaryMessage | HandoffMessage):  # Neither is a model's answer.
                    return Response(chat_message=reply, inner_messages=[*events, *inner])
                stand_in = MESSAGE  # Takes the draft's place in the context if the guard raises.
                decision = await self._guard.adecide(await self._draft(reply, attempt))
                events += inner if decision.unchanged else filter(_holds_no_draft, inner)
                stand_in = None
                if decision.action != "retry":
                    reply = self._final_message(reply, decision)
                    stand_in = None if decision.unchanged else reply.to_model_text()
                    return Response(chat_message=reply, inner_messages=events)
                messages, attempt = [TextMessage(content=decision.answer, source=FEEDBACK_SOURCE)], attempt + 1
        finally:
            if attempt > 1 or stand_in is not None:
                await clean_context(self._agent, stand_in)

    async def _draft(self, reply: BaseChatMessage, attempt: int) -> Draft:
        conversation, seen = await read_conversation(self._agent, self._seen, self._users), list(self._seen)
        return Draft(
            answer=reply.content if isinstance(reply, StructuredMessage) else split_termination(reply.to_text())[0],
            sources=lambda: self._finder.sources(conversation, seen),
            question=conversation.question,
            attempt=attempt,
            metadata={"agent": self.name},
            other_types=(str,) if self._handoff and self._guard.on_flag == "reroute" else (),
        )

    def _final_message(self, reply: BaseChatMessage, decision: Decision) -> BaseChatMessage:
        metadata = {**reply.metadata, "sooth_action": decision.action}
        if decision.unchanged:
            return reply.model_copy(update={"metadata": metadata})
        common: dict[str, Any] = {"source": self.name, "metadata": metadata, "models_usage": reply.models_usage}
        if decision.action == "reroute" and self._handoff:
            return HandoffMessage(content=as_text(decision.answer), target=self._handoff, **common)
        if isinstance(reply, StructuredMessage) and not isinstance(decision.answer, str):
            return reply.model_copy(update={"content": decision.answer, "metadata": metadata})
        return TextMessage(content=as_text(decision.answer) + split_termination(reply.to_text())[1], **common)

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        self._seen.clear()
        await self._agent.on_reset(cancellation_token)

    async def on_pause(self, cancellation_token: CancellationToken) -> None:
        await self._agent.on_pause(cancellation_token)

    async def on_resume(self, cancellation_token: CancellationToken) -> None:
        await self._agent.on_resume(cancellation_token)

    async def save_state(self) -> Mapping[str, Any]:
        return await self._agent.save_state()

    async def load_state(self, state: Mapping[str, Any]) -> None:
        self._seen.clear()
        await self._agent.load_state(state)

    async def close(self) -> None:
        await self._agent.close()


def _holds_no_draft(event: Event) -> bool:
    return not isinstance(event, ThoughtEvent | TextMessage)
