"""One reply of an AgentChat agent: its events, its attempts, and what of them the team sees."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import uuid4

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.base import ChatAgent, Response
from autogen_agentchat.messages import (
    BaseChatMessage,
    CodeGenerationEvent,
    ModelClientStreamingChunkEvent,
    ThoughtEvent,
    ToolCallRequestEvent,
)
from autogen_core import CancellationToken
from autogen_core.tools import TextResultContent, ToolResult

from sooth_autogen._context import Event, Reader
from sooth_autogen._stream import Stream
from sooth_core.adapters import Adapter

_CODE = re.compile(r"```.*?```", re.DOTALL)


class Attempts:
    """Runs the agent, and passes on only the events that hold no unchecked word of its own.

    Attributes:
        held: The last attempt's events that a model wrote. They are passed on only if its answer is.
        reworded: The words beside calls that were changed, and what they became.
        replayed: The ids of the calls that were answered and not run.
        message_id: The id of the message that the chunks so far belong to.
    """

    def __init__(self, adapter: Adapter, agent: ChatAgent, reader: Reader, seen: list[Event]) -> None:
        self.turn = adapter.turn(metadata={"agent": agent.name}, intercepts=isinstance(agent, AssistantAgent))
        self.stream = Stream(self.turn)
        self.held: list[Event] = []
        self.reworded: dict[str, str] = {}
        self.replayed: set[str] = set()
        self.message_id = str(uuid4())
        self._agent, self._reader, self._seen = agent, reader, seen
        self._hides = adapter.guard.on_flag != "allow"
        # Anthropic's client sends its thinking as chunks, with nothing to tell them from the answer's.
        self._thinks_aloud = bool(getattr(getattr(agent, "_model_client", None), "_create_args", {}).get("thinking"))

    async def run(
        self, messages: Sequence[BaseChatMessage], token: CancellationToken
    ) -> AsyncIterator[Event | Response]:
        """One attempt. The last item is the agent's own response."""
        self.held, streamed = [], set()
        with self._intercepting():
            async for item in self._agent.on_messages_stream(messages, token):
                events = (item.inner_messages or ()) if isinstance(item, Response) else [item]
                for event in events:
                    if not isinstance(item, Response) or event.id not in streamed:
                        streamed.add(event.id)
                        async for shown in self._take(event):
                            yield shown
                if isinstance(item, Response):
                    yield item

    def chunks(self, text: str) -> list[Event]:
        """The text as a chunk, if the agent streams."""
        if not (text and self.stream.is_live):
            return []
        return [ModelClientStreamingChunkEvent(content=text, source=self._agent.name, full_message_id=self.message_id)]

    async def _take(self, event: Event) -> AsyncIterator[Event]:
        conversation, is_own = self._reader.conversation, event.source == self._agent.name
        if isinstance(event, ModelClientStreamingChunkEvent):
            if not self._hides:
                yield event
            elif is_own:
                freed = await self.stream.feed("" if self._thinks_aloud else event.content, conversation, self._seen)
                for chunk in self.chunks(freed):
                    yield chunk
            return
        if self._hides and isinstance(event, ThoughtEvent | BaseChatMessage):
            self.held.append(event)
            return
        if is_own and isinstance(event, ToolCallRequestEvent):
            thought = self.held[-1] if self.held and self.held[-1].source == event.source else None
            async for shown in self._check_thought(self.held.pop() if isinstance(thought, ThoughtEvent) else None):
                yield shown
        elif isinstance(event, CodeGenerationEvent):
            event = await self._check_code_comment(event)
        self._reader.add(event)
        self._seen.append(event)
        yield event

    async def _check_thought(self, thought: Event | None) -> AsyncIterator[Event]:
        """AgentChat calls the words beside a call a thought."""
        written = thought.to_text() if thought else ""
        rest, words = await self.stream.finish_beside_call(written, self._reader.conversation, self._seen)
        if words.strip() != written.strip():
            self.reworded[written] = words
        if thought and words:
            for chunk in self.chunks(rest):
                yield chunk
            yield thought.model_copy(update={"content": words, "id": self.message_id})
            self.message_id = str(uuid4())

    async def _check_code_comment(self, event: CodeGenerationEvent) -> CodeGenerationEvent:
        """The code is the call, and the rest stands beside it."""
        self.stream.skip()
        written = _CODE.sub("", event.content).strip()
        words = await self.turn.acheck_beside_call(written, self._reader.conversation, self._seen)
        if words.strip() == written:
            return event
        self.reworded[event.content] = "\n\n".join([words, *_CODE.findall(event.content)]).strip()
        return event.model_copy(update={"content": self.reworded[event.content]})

    @contextmanager
    def _intercepting(self) -> Iterator[None]:
        """An agent serves one conversation at a time, so its workbenches can be swapped for a while."""
        agent: Any = self._agent
        if not (self.turn.retrying and isinstance(agent, AssistantAgent)):
            yield
            return
        own = agent._workbench
        ledgers: Any = [_Ledger(workbench, self, self._reader) for workbench in own]
        agent._workbench = ledgers
        try:
            yield
        finally:
            agent._workbench = own


class _Ledger:
    """A workbench that answers a call of a tool that has already worked."""

    def __init__(self, workbench: Any, attempts: Attempts, reader: Reader) -> None:
        self.list_tools = workbench.list_tools
        self._workbench, self._attempts, self._reader = workbench, attempts, reader

    async def call_tool(self, name: str, arguments: Mapping[str, Any], call_id: str, **options: Any) -> Any:
        if replay := self._attempts.turn.replay(name, arguments, self._reader.conversation):
            self._attempts.replayed.add(call_id)
            return ToolResult(name=name, result=[TextResultContent(content=replay.text)], is_error=replay.refused)
        return await self._workbench.call_tool(name=name, arguments=arguments, call_id=call_id, **options)
