"""Reads a list of messages, in any provider's format, into a conversation."""

from collections.abc import Iterable, Sequence
from typing import Any

from sooth_core.conversation.conversation import Conversation
from sooth_core.conversation.detection import BODY_KEYS, message_fields, role_of, unwrapped
from sooth_core.conversation.formats import anthropic, gemini, langchain, openai
from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.values import Fields, content_text, fields_of, first, type_of
from sooth_core.errors import InputError
from sooth_core.loaders.objects import items_of


def read_messages(messages: Any, into: Conversation | None = None) -> Conversation:
    """Reads messages, a request's body or a provider's response, and adds them to `into` if it is given.

    A malformed message raises an InputError that names it.
    """
    reader = Reader(Conversation() if into is None else into)
    for index, message in enumerate(items_of(messages)):
        read_message(reader, message, f"messages[{index}]")
    return reader.conversation


def read_blocks(blocks: Iterable[Any], into: Conversation) -> None:
    """Reads the blocks of one reply for the tools that the provider ran. The model's words are left out."""
    read_message(Reader(into), {"role": "assistant", "content": list(blocks)}, "The reply")


def last_answer(messages: Sequence[Any]) -> str | None:
    """The text of the last message, if it is the model's reply. That may be inside a request's body or a response."""
    if messages and (inner := unwrapped(messages[-1])) is not None:
        return last_answer(inner)
    last = message_fields(messages[-1]) if messages else {}
    if role_of(last) != "assistant":
        return None
    return content_text(first(last, "parts", "content")) or None


def read_message(reader: Reader, item: Any, what: str) -> None:
    """Reads one message, or each of those that a request or a response holds. `what` names it in errors."""
    if (inner := unwrapped(item)) is not None:
        given = first(fields_of(item), "messages", "input", "contents") or inner
        for index, message in enumerate(inner, len(given) - len(inner)):  # A request's system prompt comes first.
            read_message(reader, message, f"messages[{index}]" if index >= 0 else "The system prompt")
        return
    is_pair = isinstance(item, tuple) and len(item) == 2
    try:
        _read(reader, {"role": item[0], "content": item[1]} if is_pair else message_fields(item))
    except InputError as error:
        raise InputError(f"{what} {error}") from error


def _read(reader: Reader, message: Fields) -> None:
    if type_of(message) in openai.ITEM_TYPES:
        openai.read_item(reader, message)
        return
    role, content = _checked_role(message), first(message, "parts", "content")
    if langchain.is_models_own(message):
        return
    if role == "tool" and message.get("parts") is None:
        failed = message.get("status") == "error" or first(message, "is_error", "isError") is True
        reader.result(message.get("tool_call_id"), content, name=message.get("name"), failed=failed)
        langchain.read_artifact(reader, message)
        return
    blocks = _checked_blocks(content)
    if role == "system":
        reader.conversation.add_system(blocks)
    elif role == "assistant":
        _read_reply(reader, message, blocks)
    else:
        said = [block for block in blocks if not _read_result(reader, fields_of(block))]
        reader.conversation.add_user(said)


def _checked_role(message: Fields) -> str:
    role = role_of(message)
    if role is None and "additional_kwargs" in message:  # A ChatMessage of another agent, under a role of its own.
        return "assistant"
    if role is None:
        found = f"the role {message['role']!r}" if "role" in message else 'no "role"'
        raise InputError(f'has {found}. A message is from "system", "developer", "user", "assistant" or "tool".')
    if role != "assistant" and not message.keys() & BODY_KEYS:
        raise InputError('has no "content".')
    if role in ("system", "user") and first(message, "parts", "content") is None:
        raise InputError('has None as its "content". Give text or a list of blocks.')
    return role


def _checked_blocks(content: Any) -> list[Any]:
    if content is None or isinstance(content, str):
        return [content] if content else []
    if not isinstance(content, list | tuple):
        raise InputError(f'has {type(content).__name__} as its "content". Give text or a list of blocks.')
    for index, block in enumerate(content):
        fields = fields_of(block)
        if not fields and not isinstance(block, str):
            raise InputError(f"has {type(block).__name__} as content[{index}]. Give text or a block with a type.")
        if type_of(fields) in ("text", "input_text") and not isinstance(fields.get("text"), str):
            raise InputError(f'has a text block with no "text" as content[{index}].')
    return list(content)


def _read_result(reader: Reader, block: Fields) -> bool:
    return anthropic.read_result_block(reader, block) or gemini.read_result_part(reader, block)


def _read_reply(reader: Reader, message: Fields, blocks: list[Any]) -> None:
    """A framework's message may hold any provider's blocks, so each reader is shown each block."""
    provider = fields_of(message.get("response_metadata")).get("model_provider")
    for block in map(fields_of, blocks):
        block = fields_of(block.get("value")) if type_of(block) == "non_standard" else block
        openai.read_item(reader, block)
        anthropic.read_block(reader, block)
        gemini.read_part(reader, block)
        langchain.read_block(reader, block, provider)
    openai.read_chat_calls(reader, message)
    gemini.read_grounding(reader, message)
    langchain.read_extras(reader, message)
