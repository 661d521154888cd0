"""Reads LangChain's messages and config. The LangGraph adapter shares this."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from langchain_core.callbacks import CallbackManager
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import patch_config

from sooth_core.guard.conversation import Conversation, as_text, content_text
from sooth_core.guard.decisions import Decision
from sooth_core.guard.feedback import is_feedback

DOCUMENT_KEYS = ("documents", "docs", "context", "sources", "source_documents")
QUESTION_KEYS = ("question", "input", "query")
ANSWER_KEYS = ("answer", "generation", "result", "output", "output_text", "response")

_ECHO = "Returning structured response:"  # How an agent's own structured answer comes back as a tool message.


def read_messages(conversation: Conversation, messages: Iterable[BaseMessage], echoes: Collection[str] = ()) -> None:
    """`echoes` names the tools through which the model gives a structured answer."""
    calls: dict[str | None, Mapping[str, Any]] = {}
    for message in messages:
        if "lc_source" in message.additional_kwargs:  # A model's summary of the history.
            continue
        if isinstance(message, SystemMessage):
            conversation.add_system(message.text)
        elif isinstance(message, HumanMessage):
            conversation.add_user(message.text)
        elif isinstance(message, AIMessage):
            calls |= {call["id"]: call for call in message.tool_calls}
            _read_provider_tools(conversation, message)
        elif isinstance(message, ToolMessage):
            call = calls.get(message.tool_call_id, {})
            name = call.get("name") or message.name
            if name not in echoes and not message.text.startswith(_ECHO):
                read_tool_message(conversation, message, name, call.get("args"))


def read_tool_message(conversation: Conversation, message: ToolMessage, name: str | None, arguments: Any) -> None:
    text = content_text(message.content) or as_text(message.content)
    conversation.add_tool_result(name, arguments, text, failed=message.status == "error")
    attached = message.artifact if isinstance(message.artifact, list) else []
    conversation.add_documents(
        [item for item in attached if isinstance(item, Document) and item.page_content not in text]
    )


def _read_provider_tools(conversation: Conversation, message: AIMessage) -> None:
    """Tools that the provider ran itself, such as its web search."""
    blocks: Sequence[Mapping[str, Any]] = message.content_blocks
    calls = {block.get("id"): block for block in blocks if block["type"] == "server_tool_call"}
    for block in blocks:
        if block["type"] == "server_tool_result" and block.get("output"):
            call = calls.get(block.get("tool_call_id"), {})
            failed = block.get("status") == "error"
            conversation.add_tool_result(call.get("name"), call.get("args"), block["output"], failed=failed)


def replacement_message(answer: Any, name: str | None = None) -> AIMessage:
    """A new message, since a draft's other fields can hold its words too."""
    return AIMessage(answer.text if isinstance(answer, BaseMessage) else as_text(answer), name=name)


def turn_of(messages: Sequence[BaseMessage]) -> str | None:
    """What tells this turn from the last, so that a run that died in mid-retry leaves no count behind."""
    asked = [message for message in messages if isinstance(message, HumanMessage) and not is_feedback(message.text)]
    return f"{len(asked)}:{asked[-1].id}" if asked else None


def earlier_reports(record: Mapping[str, Any] | None, turn: str | None) -> list[dict[str, Any]]:
    """The reports of this turn's earlier attempts."""
    return record["reports"] if record and record["feedback"] and record["turn"] == turn else []


def state_record(decision: Decision, earlier: list[dict[str, Any]], turn: str | None) -> dict[str, Any]:
    """What goes under "sooth" in a graph's state. It is plain JSON, so any checkpointer can hold it."""
    retry = decision.action == "retry"
    answer = decision.answer.text if isinstance(decision.answer, BaseMessage) else decision.answer
    record = {
        "action": decision.action,
        "answer": None if retry else answer,
        "feedback": answer if retry else None,
        "reports": [*earlier, decision.report.to_dict()],
        "turn": turn,
    }
    plain: dict[str, Any] = json.loads(as_text(record))
    return plain


def run_metadata(config: RunnableConfig) -> dict[str, Any]:
    """The caller's metadata and the thread's id, without the graph's bookkeeping."""
    own = ("langgraph_", "checkpoint_", "ls_", "lc_")
    metadata = {key: value for key, value in config.get("metadata", {}).items() if not key.startswith(own)}
    thread = config.get("configurable", {}).get("thread_id")
    return metadata if thread is None else {**metadata, "thread_id": thread}


def hidden_from_stream(config: RunnableConfig) -> RunnableConfig:
    """Keep drafts out of LangGraph's message stream. A tag on the model itself is lost when tools are bound."""
    callbacks = CallbackManager.configure(config.get("callbacks"), inheritable_tags=["nostream"])
    return patch_config(config, callbacks=callbacks)
