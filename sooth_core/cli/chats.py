"""Sources that hold chat messages, in JSON or JSON Lines."""

import re
from collections.abc import Sequence
from typing import Any

from sooth_core.conversation import Conversation, is_messages, last_answer, read_messages
from sooth_core.conversation.values import parsed
from sooth_core.errors import InputError
from sooth_core.source import Source

_REPLY = re.compile(r'"role"\s*:\s*"assistant"')


def as_conversation(source: Source) -> Source | Conversation:
    """The conversation that a source holds, or else the source as it is."""
    messages = _messages_in(source)
    try:
        return read_messages(messages) if messages else source
    except InputError as error:
        raise InputError(f"{source.name}: {error}") from error


def last_reply(sources: Sequence[Source]) -> tuple[str, str]:
    """The reply that ends the one conversation among the sources, and the name of its file."""
    chats = [(messages, source.name) for source in sources if (messages := _messages_in(source))]
    if len(chats) != 1:
        raise InputError("Give --text FILE. It may be left out only where one source is a conversation.")
    [(messages, name)] = chats
    answer = last_answer(messages)
    if not (answer and answer.strip()):
        raise InputError(f"{name} does not end with the model's reply. Give the answer with --text FILE.")
    return answer, name


def _messages_in(source: Source) -> list[Any]:
    is_json_file = source.name.lower().endswith((".json", ".jsonl"))
    if not (is_json_file or source.text.lstrip().startswith(("[", "{"))):
        return []
    data = parsed(source.text)
    if isinstance(data, str):
        data = [parsed(line) for line in source.text.split("\n") if line.strip()]
        if is_json_file and any(isinstance(line, str) for line in data) and _REPLY.search(source.text):
            # Read as a document, it would let the model's words support themselves.
            raise InputError(f"{source.name} holds chat messages, but is neither valid JSON nor JSON Lines.")
    if not is_messages(data):
        return []
    return data if isinstance(data, list) else [data]
