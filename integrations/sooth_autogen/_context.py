"""Reads what an AgentChat agent has seen, and takes rejected words out of its model context."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from autogen_agentchat.base import ChatAgent
from autogen_agentchat.messages import (
    BaseAgentEvent,
    BaseChatMessage,
    CodeExecutionEvent,
    HandoffMessage,
    MemoryQueryEvent,
    ToolCallExecutionEvent,
    ToolCallRequestEvent,
    ToolCallSummaryMessage,
)
from autogen_core import FunctionCall
from autogen_core.models import (
    AssistantMessage,
    FunctionExecutionResult,
    FunctionExecutionResultMessage,
    SystemMessage,
    UserMessage,
)

from sooth_core import Source
from sooth_core.adapters import Conversation, as_text, content_text

Event = BaseAgentEvent | BaseChatMessage

FEEDBACK_SOURCE = "sooth"


class Reader:
    """Adds AgentChat's messages and events, and those of a model context, to one conversation."""

    def __init__(self, users: Collection[str]) -> None:
        self.conversation = Conversation()
        self._users = users
        self._calls: dict[str, FunctionCall] = {}

    async def begin(self, agent: ChatAgent, seen: Sequence[Event]) -> None:
        """Reads the past. The context alone has what it was made with, and `seen` alone has teammates' results."""
        context = getattr(agent, "model_context", None)
        remembered = await context.get_messages() if context else []
        known = {key for message in seen for key in _keys(message)}
        earlier = (message for message in remembered if not known.intersection(_keys(message)))
        for message in (*getattr(agent, "_system_messages", ()), *earlier, *seen):
            self.add(message)

    def add(self, message: Any) -> None:
        """Reads one message or event."""
        if isinstance(message, SystemMessage):
            self.conversation.add_system(message.content)
        elif isinstance(message, AssistantMessage | ToolCallRequestEvent) and isinstance(message.content, list):
            self._calls |= {call.id: call for call in message.content}
        elif isinstance(message, FunctionExecutionResultMessage | ToolCallExecutionEvent):
            self._add_results(message.content)
        elif isinstance(message, ToolCallSummaryMessage):
            self._calls |= {call.id: call for call in message.tool_calls}
            self._add_results(message.results)
        elif isinstance(message, CodeExecutionEvent):
            self.conversation.add_tool_result(
                "run_code", None, message.result.output, failed=message.result.exit_code != 0
            )
        elif isinstance(message, MemoryQueryEvent):
            self.conversation.add_documents([Source(as_text(memory.content), "memory") for memory in message.content])
        elif isinstance(message, UserMessage | BaseChatMessage):
            for carried in message.context if isinstance(message, HandoffMessage) else ():
                self.add(carried)
            if message.source in self._users:
                self.conversation.add_user(_blocks(message))

    def _add_results(self, results: Iterable[FunctionExecutionResult]) -> None:
        for result in results:
            arguments = self._calls[result.call_id].arguments if result.call_id in self._calls else None
            self.conversation.add_tool_result(result.name, arguments, result.content, failed=bool(result.is_error))


async def clean_context(agent: ChatAgent, stand_in: str | None, reworded: Mapping[str, str]) -> None:
    """Removes feedback and drafts, puts `stand_in` in the last draft's place, and rewords what was beside calls."""
    context = getattr(agent, "model_context", None)
    if context is None:
        return
    state = await context.save_state()  # `get_messages` gives only the window that the model sees.
    kept: list[dict[str, Any]] = []
    for message in state["messages"]:
        if message["type"] == "AssistantMessage" and message.get("thought") in reworded:
            kept.append({**message, "thought": reworded[message["thought"]] or None})
        elif _is_answer(message) and message["content"] in reworded:
            kept.append({**message, "content": reworded[message["content"]]})
        elif message.get("source") != FEEDBACK_SOURCE or message["type"] != "UserMessage":
            kept.append(message)
        elif kept and _is_answer(kept[-1]):
            kept.pop()
    if stand_in is not None and kept and _is_answer(kept[-1]):
        kept[-1] = {**kept[-1], "content": stand_in, "thought": None}
    await context.load_state({**state, "messages": kept})


def _keys(message: Any) -> list[tuple[str, str]]:
    """What a message has in common with its copy in a model context."""
    if isinstance(message, FunctionExecutionResultMessage | ToolCallExecutionEvent):
        return [(result.call_id, result.content) for result in message.content]
    if isinstance(message, UserMessage | BaseChatMessage):
        carried = message.context if isinstance(message, HandoffMessage) else ()
        return [(message.source, content_text(_blocks(message))), *(key for each in carried for key in _keys(each))]
    return []


def _blocks(message: UserMessage | BaseChatMessage) -> list[Any]:
    content = (message if isinstance(message, UserMessage) else message.to_model_message()).content
    return (
        [content]
        if isinstance(content, str)
        else [each if isinstance(each, str) else {"type": "image"} for each in content]
    )


def _is_answer(message: dict[str, Any]) -> bool:
    return message["type"] == "AssistantMessage" and isinstance(message["content"], str)
