"""A wrapper for AgentChat, which has no reply hooks. The team sees only what the wrapper returns."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any, Unpack

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import ChatAgent, Response
from autogen_agentchat.messages import (
    BaseChatMessage,
    HandoffMessage,
    MessageFactory,
    ModelClientStreamingChunkEvent,
    StructuredMessage,
    TextMessage,
    ToolCallSummaryMessage,
)
from autogen_core import CancellationToken
from autogen_core.models import AssistantMessage

from sooth_autogen._attempts import Attempts
from sooth_autogen._context import FEEDBACK_SOURCE, Event, Reader, clean_context
from sooth_autogen._termination import split_termination
from sooth_core import Guard, InputError
from sooth_core.adapters import Adapter, AdapterOptions, Decision, as_text

_STOPPED = "(This answer was stopped.)"  # Takes a draft's place in the context when the guard raises.
_STATE_KEY = "sooth_seen"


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
        **options: Unpack[AdapterOptions],
    ) -> None:
        if not isinstance(agent, ChatAgent):
            raise InputError(
                f"agent is {type(agent).__name__}, not an AgentChat agent. For classic AutoGen use attach."
            )
        super().__init__(agent.name, agent.description)
        self._agent = agent
        self._adapter = Adapter(guard, **options)
        self._handoff = handoff
        self._users = (users,) if isinstance(users, str) else tuple(users)
        self._seen: list[Event] = []  # The agent's own context forgets which messages were tool results.

    @property
    def produced_message_types(self) -> Sequence[type[BaseChatMessage]]:
        own: list[type[BaseChatMessage]] = [TextMessage, HandoffMessage] if self._handoff else [TextMessage]
        return list(dict.fromkeys([*self._agent.produced_message_types, *own]))

    async def on_messages(self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken) -> Response:
        items = [item async for item in self.on_messages_stream(messages, cancellation_token)]
        return next(item for item in items if isinstance(item, Response))

    async def on_messages_stream(
        self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken
    ) -> AsyncGenerator[Event | Response, None]:
        self._seen += messages
        reader = Reader(self._users)
        await reader.begin(self._agent, self._seen)
        attempts = Attempts(self._adapter, self._agent, reader, self._seen)
        events: list[Event] = []
        reply, stand_in = None, None
        try:
            while reply is None:
                stand_in = None
                async for item in attempts.run(messages, cancellation_token):
                    if isinstance(item, Response):
                        draft = item.chat_message
                        continue
                    events += [] if isinstance(item, ModelClientStreamingChunkEvent) else [item]
                    yield item
                stand_in = _STOPPED
                rest, decision = await self._decide(draft, attempts, reader)
                for chunk in attempts.chunks(rest):
                    yield chunk
                if decision is None:
                    reply, stand_in = _reworded(draft, attempts.reworded), None
                elif decision.action == "retry":
                    messages = [TextMessage(content=decision.answer, source=FEEDBACK_SOURCE)]
                else:
                    reply = self._final_message(draft, decision, attempts)
                    stand_in = None if reply.to_text() == draft.to_text() else reply.to_model_text()
        finally:
            if attempts.turn.attempt > 1 or attempts.reworded or stand_in is not None:
                await clean_context(self._agent, stand_in, attempts.reworded)
        for event in attempts.held if stand_in is None else ():
            events.append(event)
            yield event
        yield Response(chat_message=reply, inner_messages=events)

    async def _decide(self, draft: BaseChatMessage, attempts: Attempts, reader: Reader) -> tuple[str, Decision | None]:
        """The last text to stream, and the decision. Raw tool output and a handoff are no model's answer."""
        if isinstance(draft, ToolCallSummaryMessage) and attempts.replayed & {call.id for call in draft.tool_calls}:
            stopped = await attempts.turn.astop("The model repeated a call that had worked.", reader.conversation)
            return as_text(stopped.answer), stopped
        if isinstance(draft, ToolCallSummaryMessage | HandoffMessage):
            return "", None
        text, ending = split_termination(draft.to_text())
        answer = draft.content if isinstance(draft, StructuredMessage) else text
        other_types = (str,) if self._handoff and self._adapter.guard.on_flag == "reroute" else ()
        rest, decision = await attempts.stream.finish(answer, reader.conversation, self._seen, other_types)
        if decision.action == "retry":
            return rest, decision
        return rest + ending if isinstance(decision.answer, str) else as_text(decision.answer), decision

    def _final_message(self, draft: BaseChatMessage, decision: Decision, attempts: Attempts) -> BaseChatMessage:
        text, ending = split_termination(draft.to_text())
        common: dict[str, Any] = {
            "id": attempts.message_id if attempts.stream.is_live else draft.id,
            "metadata": {**draft.metadata, "sooth_action": decision.action},
        }
        is_data = isinstance(draft, StructuredMessage) and not isinstance(decision.answer, str)
        if decision.unchanged and (is_data or decision.answer.strip() == text.strip()):
            return draft.model_copy(update=common)
        common |= {"source": self.name, "models_usage": draft.models_usage}
        if decision.action == "reroute" and self._handoff:
            return HandoffMessage(content=as_text(decision.answer), target=self._handoff, **common)
        if is_data:
            return draft.model_copy(update={**common, "content": decision.answer})
        return TextMessage(content=as_text(decision.answer) + ending, **common)

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        self._seen.clear()
        await self._agent.on_reset(cancellation_token)

    async def on_pause(self, cancellation_token: CancellationToken) -> None:
        await self._agent.on_pause(cancellation_token)

    async def on_resume(self, cancellation_token: CancellationToken) -> None:
        await self._agent.on_resume(cancellation_token)

    async def save_state(self) -> Mapping[str, Any]:
        known = MessageFactory()
        seen = [message.dump() for message in self._seen if known.is_registered(type(message))]
        return {**await self._agent.save_state(), _STATE_KEY: seen}

    async def load_state(self, state: Mapping[str, Any]) -> None:
        self._seen = list(map(MessageFactory().create, state.get(_STATE_KEY, ())))
        await self._agent.load_state({key: value for key, value in state.items() if key != _STATE_KEY})

    async def close(self) -> None:
        await self._agent.close()


def _reworded(message: BaseChatMessage, reworded: Mapping[str, str]) -> BaseChatMessage:
    """A handoff carries the words beside its call to the next agent."""
    if not isinstance(message, HandoffMessage):
        return message
    context = []
    for each in message.context:
        if isinstance(each, AssistantMessage) and each.thought and each.thought in reworded:
            each = each.model_copy(update={"thought": reworded[each.thought] or None})
        elif isinstance(each, AssistantMessage) and isinstance(each.content, str) and each.content in reworded:
            each = each.model_copy(update={"content": reworded[each.content]})
        context += [each] if each.content else []
    return message.model_copy(update={"context": context})
