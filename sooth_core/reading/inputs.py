"""Accepts what callers pass as sources, and makes a list of texts of it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePath

from sooth_core.conversation import Conversation, content_text
from sooth_core.limits import SOURCE_BYTES, Budget
from sooth_core.loaders import load_sources
from sooth_core.loaders.objects import data_text, is_data, is_one_item, object_source
from sooth_core.source import Source

__all__ = ["as_sources", "data_text", "is_data", "last_question"]

_MIN_SOURCE_BYTES = 50  # A shorter source counts as this, so that endless empty ones meet the limit too.


def as_sources(sources: object) -> list[Source]:
    """One source, any iterable of them or a conversation, as a list. A Path is loaded, and a folder gives its files."""
    if sources is None:
        return []
    if isinstance(sources, list) and sources and all(map(_is_message, sources)):
        sources = _read_chat(sources)
    if isinstance(sources, Conversation):
        sources = sources.sources()
    items = sources if isinstance(sources, Iterable) and not is_one_item(sources) else [sources]
    listed, budget = [], Budget(SOURCE_BYTES, "The sources take")
    for index, item in enumerate(items):
        for source in load_sources(item) if isinstance(item, PurePath) else [object_source(item, index)]:
            budget.spend_text(source.text.ljust(_MIN_SOURCE_BYTES))
            listed.append(source)
    return listed


def last_question(sources: Sequence[Source]) -> str | None:
    """The user's last message, if the sources are a conversation's."""
    return next((source.text for source in reversed(sources) if source.speaker == "user"), None)


def _is_message(item: object) -> bool:
    roles = ("system", "developer", "user", "assistant", "tool")
    return isinstance(item, Mapping) and item.get("role") in roles and ("content" in item or "tool_calls" in item)


def _read_chat(messages: list[dict]) -> Conversation:  # type: ignore[type-arg]
    conversation, calls = Conversation(), {}
    for message in messages:
        role, text = message["role"], content_text(message.get("content"))
        calls |= {call.get("id"): call.get("function", {}) for call in message.get("tool_calls") or ()}
        if role in ("system", "developer"):
            conversation.add_system(text)
        elif role == "user":
            conversation.add_user(text)
        elif role == "tool":
            call = calls.get(message.get("tool_call_id"), {})
            conversation.add_tool_result(call.get("name") or message.get("name"), call.get("arguments"), text)
    return conversation
