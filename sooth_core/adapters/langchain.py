"""What the LangChain and LangGraph adapters share. It works on LangChain's objects, and imports none of them."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from sooth_core.adapters.withholding import without_rejected_words
from sooth_core.conversation import Conversation, as_text
from sooth_core.conversation.values import fields_of, first
from sooth_core.guard.decisions import Decision
from sooth_core.guard.feedback import is_feedback

Message = TypeVar("Message", bound=Any)

DOCUMENT_KEYS = ("documents", "docs", "context", "sources", "source_documents")
QUESTION_KEYS = ("question", "input", "query")
ANSWER_KEYS = ("answer", "generation", "result", "output", "output_text", "response")
DRAFT_KEY = "sooth_draft"  # A graph that declares this key gets the whole report of a rerouted answer under it.
UNANSWERED = "Error: this call did not run."

_THINKING = ("thinking", "redacted_thinking", "reasoning", "reasoning_content")
_MEDIA = ("image", "audio", "file", "custom_tool_call")
_ABOUT_THE_MODEL = ("model_name", "model_provider", "output_version", "finish_reason", "stop_reason")


def text_of(answer: Any) -> str:
    """The words of a message, and any other value as text."""
    return str(answer.text) if hasattr(answer, "content_blocks") else as_text(answer)


def turn_start(messages: Sequence[Any]) -> int:
    """The index after the user's last message, or after a summary that has taken its place."""
    asked = (at + 1 for at, each in enumerate(messages) if each.type == "human" and not is_feedback(each.text))
    return max(asked, default=0)


def is_summarised(messages: Sequence[Any]) -> bool:
    """Whether the start of this turn is gone, so that nobody can tell which tools have run in it."""
    start = turn_start(messages)
    return start > 0 and "lc_source" in messages[start - 1].additional_kwargs


def unanswered_calls(messages: Sequence[Any]) -> list[str]:
    """The ids of the calls that have no result, malformed ones included. A provider wants one for each."""
    answered = {each.tool_call_id for each in messages if each.type == "tool"}
    calls = (
        call for each in messages for key in ("tool_calls", "invalid_tool_calls") for call in getattr(each, key, ())
    )
    return [call["id"] for call in calls if call["id"] and call["id"] not in answered]


def tools_run_elsewhere(conversation: Conversation, messages: Iterable[Any]) -> set[str]:
    """The tools that ran without a call in these messages: at the provider, or inside a chain."""
    asked = {call["name"] for each in messages for call in getattr(each, "tool_calls", ())}
    return {call.name for call in conversation.calls} - asked


def is_read_only(metadata: Mapping[str, Any] | None, schema: Any = None) -> bool:
    """Whether a tool has MCP's `readOnlyHint` in its metadata, or was made by `create_retriever_tool`."""
    own = metadata or {}
    hints = fields_of(fields_of(own.get("mcp")).get("tool")).get("annotations") or own
    is_marked = first(hints, "readOnlyHint", "read_only_hint") is True
    return is_marked or getattr(schema, "__name__", "") == "RetrieverInput"


def unbound(message: Message, text: str | None = None, *, keep_thinking: bool = False) -> Message:
    """A model's message that a provider accepts whatever precedes it, with `text` in place of its words.

    Anthropic binds a thinking block to the messages before it, so keep one only if those stay as they were. OpenAI
    binds each item's id to its reasoning, and a response's id to all that it has stored. Calls are in `tool_calls`.
    """
    metadata = {key: value for key, value in message.response_metadata.items() if key != "id"}
    from_openai = "openai" in str(metadata.get("model_provider"))
    given = [message.content] if isinstance(message.content, str) else message.content
    blocks = []
    for block in ({"type": "text", "text": each} if isinstance(each, str) else each for each in given):
        kind = str(block.get("type"))
        is_providers_tool = kind.startswith(("server_tool_", "mcp_tool_")) or kind.endswith("_tool_result")
        if kind in _MEDIA or (kind == "text" and text is None and block.get("text")):
            blocks.append({key: value for key, value in block.items() if key != "id"})
        elif not from_openai and (is_providers_tool or (keep_thinking and kind in _THINKING)):
            blocks.append(block)
    if text is not None:  # Metadata can repeat the words, as log probabilities and grounding do.
        metadata = {key: metadata[key] for key in _ABOUT_THE_MODEL if key in metadata}
        blocks += [{"type": "text", "text": text}] if text.strip() else []
    content = "".join(block["text"] for block in blocks) if isinstance(message.content, str) else blocks
    signatures = {key: value for key, value in message.additional_kwargs.items() if "signature" in key}
    update = {"content": content, "response_metadata": metadata, "additional_kwargs": signatures}
    copied: Message = message.model_copy(update=update)
    return copied


def without_results(messages: Iterable[Message], tools: Collection[str]) -> list[Message]:
    """The messages without the results of these tools, through which a model gives its own structured answer."""
    return [each for each in messages if each.type != "tool" or each.name not in tools]


def state_record(decision: Decision, earlier: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """What goes under "sooth" in a graph's state. It is plain JSON, so any checkpointer can hold it."""
    retry = decision.action == "retry"
    answer = text_of(decision.answer) if hasattr(decision.answer, "content_blocks") else decision.answer
    reports = [*earlier, without_rejected_words(decision.report).to_dict()]
    record = {"action": decision.action, "answer": None if retry else answer, "feedback": None, "reports": reports}
    plain: dict[str, Any] = json.loads(as_text(record))
    return plain


def rerouted_draft(decision: Decision) -> dict[str, Any] | None:
    """What goes under `DRAFT_KEY`."""
    return json.loads(as_text(decision.report.to_dict())) if decision.action == "reroute" else None


def run_metadata(config: Mapping[str, Any]) -> dict[str, Any]:
    """The caller's metadata and the thread's id, without the graph's bookkeeping."""
    own = ("langgraph_", "checkpoint_", "ls_", "lc_")
    metadata = {key: value for key, value in config.get("metadata", {}).items() if not key.startswith(own)}
    thread = config.get("configurable", {}).get("thread_id")
    return metadata if thread is None else {**metadata, "thread_id": thread}
