"""Reads an AgentChat agent's model context, and takes rejected drafts out of it."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from autogen_agentchat.base import ChatAgent
from autogen_agentchat.messages import (
    BaseAgentEvent,
    BaseChatMessage,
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

from sooth_core.guard.conversation import Conversation, as_text, content_text
from sooth_core.source import Source

Event = BaseAgentEvent | BaseChatMessage

FEEDBACK_SOURCE = "sooth"


async def read_conversation(agent: ChatAgent, seen: Sequence[Event], users: Collection[str]) -> Conversation:
    """The context has what was loaded from a saved state. `seen` has the rest, and is all that a custom agent has."""
    context = getattr(agent, "model_context", None)
    remembered = await context.get_messages() if context else []
    conversation = Conversation()
    calls: dict[str, FunctionCall] = {}

    def add_results(results: Iterable[FunctionExecutionResult]) -> None:
        for result in results:
            arguments = calls[result.call_id].arguments if result.call_id in calls else None
            conversation.add_tool_result(result.name, arguments, result.content, failed=bool(result.is_error))

    for message in [*getattr(agent, "_system_messages", ()), *remembered, *seen]:
        if isinstance(message, SystemMessage):
            conversation.add_system(message.content)
        elif isinstance(message, AssistantMessage | ToolCallRequestEvent) and isinstance(message.content, list):
            calls |= {call.id: call for call in message.content}
        elif isinstance(message, FunctionExecutionResultMessage | ToolCallExecutionEvent):
            add_results(message.content)
        elif isinstance(message, ToolCallSummaryMessage):
            calls |= {call.id: call for call in message.tool_calls}
            add_results(message.results)
        elif isinstance(message, MemoryQueryEvent):
            conversation.add_documents([Source(as_text(memory.content), "memory") for memory in message.content])
        elif isinstance(message, UserMessage | BaseChatMessage) and message.source in users:
            said = message if isinstance(message, UserMessage) else message.to_model_message()
            conversation.add_user(content_text(said.content))
    return conversation


async def clean_context(agent: ChatAgent, stand_in: str | None) -> None:
    """Remove our feedback and the drafts that it rejected, and put `stand_in` in the place of the last draft."""
    context = getattr(agent, "model_context", None)
    if context is None:
        return
    state = await context.save_state()  # `get_messages` gives only the window that the model sees.
    kept: list[dict[str, Any]] = []
    for message in state["messages"]:
        if message.get("source") != FEEDBACK_SOURCE or message["type"] != "UserMessage":
            kept.append(message)
        elif kept and _is_answer(kept[-1]):
            kept.pop()
    if stand_in is not None and kept and _is_answer(kept[-1]):
        kept[-1] = {**kept[-1], "content": stand_in, "thought": None}
    await context.load_state({**state, "messages": kept})


def _is_answer(message: dict[str, Any]) -> bool:
    return message["type"] == "AssistantMessage" and isinstance(message["content"], str)
