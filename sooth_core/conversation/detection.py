"""Tells messages from documents and records."""

from collections.abc import Iterable, Sequence
from typing import Any

from sooth_core.conversation.formats import langchain, openai
from sooth_core.conversation.values import Fields, fields_of, first, type_of

ROLES = {
    "system": "system", "developer": "system", "user": "user", "human": "user",
    "assistant": "assistant", "ai": "assistant", "model": "assistant", "tool": "tool", "function": "tool",
}  # fmt: skip
BODY_KEYS = {"content", "parts", "tool_calls", "function_call", "refusal", "audio"}
_MESSAGE_KEYS = {*BODY_KEYS, "role", "type", "id", "name", "tool_call_id", "status", "annotations"}
_ITEM_KEYS = {
    "call_id", "arguments", "output", "action", "queries", "summary", "encrypted_content", "server_label",
    "container_id", "approval_request_id", "result",
}  # fmt: skip
_REQUEST_KEYS = {"messages", "input", "contents", "system", "instructions", "system_instruction", "tools"}


def is_messages(value: object) -> bool:
    """Whether this is a conversation: a message, a list that has one, a request's body, or a provider's response."""
    if isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray):
        return _holds_messages(value)
    return is_message(value) or unwrapped(value) is not None


def is_message(item: object) -> bool:
    """Whether the item is one message, or one item of the Responses API, beyond doubt."""
    fields = message_fields(item)
    if type_of(fields) in openai.ITEM_TYPES:
        return bool(fields.keys() & _ITEM_KEYS) or fields.keys() <= {"type", "id", "status"}
    return role_of(fields) is not None and bool(fields.keys() & BODY_KEYS)


def looks_like_message(item: object) -> bool:
    """Whether an item among messages is meant as one, even if it is malformed."""
    fields = message_fields(item)
    if "role" in fields:
        is_record = role_of(fields) is None and not fields.keys() & BODY_KEYS
        return is_message(item) or "additional_kwargs" in fields or (not is_record and fields.keys() <= _MESSAGE_KEYS)
    lost_role = bool(fields.keys() & {"tool_calls", "tool_call_id"}) or fields.keys() == {"content"}
    return lost_role or _is_pair(item) or type_of(fields) in openai.ITEM_TYPES


def message_fields(item: object) -> Fields:
    """The item's fields, with LangChain's spellings turned into a role and a content."""
    fields = fields_of(item)
    return langchain.as_chat_message(fields) or fields


def role_of(message: Fields) -> str | None:
    """One of "system", "user", "assistant" and "tool", or None if the message has no known role."""
    role = getattr(message.get("role"), "value", message.get("role"))
    return ROLES.get(role.lower()) if isinstance(role, str) else None


def unwrapped(value: object) -> list[Any] | None:
    """The messages in a request's body or a provider's response. None for anything else."""
    fields = fields_of(value)
    if fields.get("object") == "response" and isinstance(fields.get("output"), list):
        return list(fields["output"])
    if fields.get("object") == "chat.completion" and isinstance(fields.get("choices"), list):
        return [fields_of(choice).get("message") for choice in fields["choices"][:1]]
    if isinstance(fields.get("candidates"), list):
        replies = [{**reply, **fields_of(reply.get("content"))} for reply in map(fields_of, fields["candidates"][:1])]
        return replies if replies and replies[0].get("role") == "model" else None
    messages = first(fields, "messages", "input", "contents")
    if isinstance(messages, list) and ("model" in fields or fields.keys() <= _REQUEST_KEYS) and is_messages(messages):
        system = first(fields, "system", "instructions", "system_instruction")
        return [{"role": "system", "content": system}, *messages] if system else messages
    return None


def _holds_messages(items: Sequence[Any]) -> bool:
    objects = [item for item in items if not isinstance(item, str | int | float | list | tuple)]
    if not _has_exchange(objects) and any(map(_is_record_with_role, objects)):
        return False
    if any(is_message(item) or unwrapped(item) is not None for item in objects):
        return True
    # Pairs such as ("user", "10") may be rows, so it takes a role that only a chat has.
    return all(map(_is_pair, items)) and any(item[0] in ("human", "ai", "assistant") for item in items)


def _is_record_with_role(item: object) -> bool:
    fields = message_fields(item)
    return "role" in fields and role_of(fields) is None and not looks_like_message(item)


def _has_exchange(items: Iterable[object]) -> bool:
    """Whether some message has only a message's fields, unlike the rows of a table that has a "role" column."""
    messages = (message_fields(item) for item in items if is_message(item))
    return any(fields.keys() <= _MESSAGE_KEYS or "additional_kwargs" in fields for fields in messages)


def _is_pair(item: Any) -> bool:
    return isinstance(item, tuple) and len(item) == 2 and isinstance(item[0], str) and item[0] in ROLES
