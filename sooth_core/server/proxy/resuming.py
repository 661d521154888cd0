"""Carries a retry across requests, when it calls a tool that only the client can run.

The call's id gains the number of the attempt, and comes back with the result. So the server keeps no state, and any
replica can go on with the turn. The upstream only ever sees its own ids.
"""

import re
from collections.abc import Iterator, Sequence

from sooth_core.adapters import Conversation, read_messages
from sooth_core.server.wire import Json

_MARK = re.compile(r"_sooth([1-9][0-9]{0,5})\Z")


def marked(call: Json, attempt: int) -> Json:
    """The call, with an id that tells its attempt."""
    return {**call, "id": f"{call['id']}_sooth{attempt}"} if call.get("id") else call


def take_marks(messages: Sequence[Json]) -> int:
    """Restores the ids in place, and returns the attempt that the last turn has reached."""
    attempt = 1
    for message in messages:
        for part in (message, *_parts(message, "tool_calls"), *_parts(message, "content")):
            for key in ("id", "tool_call_id", "tool_use_id"):
                if isinstance(part.get(key), str) and (mark := _MARK.search(part[key])):
                    part[key], attempt = part[key][: mark.start()], max(attempt, int(mark[1]))
        if _has_users_words(message):
            attempt = 1
    return attempt


def unanswered_calls(messages: Sequence[Json]) -> Conversation:
    """The calls since the model last answered, as one turn.

    Clients put reminders and a tool's images in a user's message, which must not make a retry forget what has run.
    """
    start = max((index + 1 for index, message in enumerate(messages) if _is_answer(message)), default=0)
    ledger = Conversation()
    for call in read_messages(messages[start:]).calls:
        ledger.add_source(call.as_source())
    return ledger


def _is_answer(message: Json) -> bool:
    calls = message.get("tool_calls") or message.get("function_call")
    uses = any(part.get("type") == "tool_use" for part in _parts(message, "content"))
    return message.get("role") == "assistant" and not (calls or uses)


def _has_users_words(message: Json) -> bool:
    kinds = [part.get("type") for part in _parts(message, "content")]
    return message.get("role") == "user" and not (kinds and all(kind == "tool_result" for kind in kinds))


def _parts(message: Json, key: str) -> Iterator[Json]:
    if isinstance(message.get(key), list):
        yield from (part for part in message[key] if isinstance(part, dict))
