"""Edits a run's messages, in place, so that they hold no rejected word and every provider still accepts them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelResponse,
    NativeToolCallPart,
    NativeToolReturnPart,
    TextPart,
    ThinkingPart,
    ToolCallPart,
)
from pydantic_core import to_jsonable_python

from sooth_core.adapters import as_text, is_feedback


def text_of(parts: Collection[Any]) -> str:
    """The words among the parts. A provider's tool between two of them starts a paragraph."""
    pieces = [""]
    for part in parts:
        if isinstance(part, TextPart):
            pieces[-1] += part.content
        elif isinstance(part, NativeToolCallPart):
            pieces.append("")
    return "\n\n".join(filter(None, pieces))


def parts_beside_calls(response: ModelResponse) -> list[Any]:
    """The start of a response whose text is no part of the output: all of it if it calls a tool of the agent's."""
    parts = list(response.parts)
    if response.tool_calls:
        return parts
    last_call = max((at for at, part in enumerate(parts) if isinstance(part, NativeToolCallPart)), default=0)
    return parts[:last_call] if text_of(parts[last_call:]) else []


def unbind(response: ModelResponse, *, keep_thinking: bool = False) -> None:
    """Makes a response acceptable whatever precedes it, and however its text is changed.

    Anthropic binds a thinking block to the messages before it, so keep one only if those stay as they were. OpenAI
    binds each item's id to its reasoning, and a response's id to all that it has stored.
    """
    has_ids = any(isinstance(part, TextPart | ThinkingPart) and part.id for part in response.parts)
    parts = [part for part in response.parts if not isinstance(part, ThinkingPart) or (keep_thinking and not has_ids)]
    for at, part in enumerate(parts):
        if isinstance(part, TextPart | ToolCallPart):
            part.id = None
        elif has_ids and isinstance(part, NativeToolCallPart | NativeToolReturnPart):
            parts[at] = replace(part, provider_name="unbound")  # It stays a source, and its id is not sent.
    _set_parts(response, parts)
    response.provider_response_id = None


def set_text(response: ModelResponse, text: str, among: Collection[Any] | None = None) -> None:
    """Puts `text` in the place of the response's words, or of those `among` some of its parts."""
    old = [part for part in (response.parts if among is None else among) if isinstance(part, TextPart)]
    parts = []
    for part in response.parts:
        if not any(part is each for each in old):
            parts.append(part)
        elif part is old[-1] and text.strip():
            parts.append(TextPart(text))  # A new part, since citations and log probabilities repeat the words.
    _set_parts(response, parts)
    response.provider_details = None


def replace_answer(response: ModelResponse, answer: Any, output_tools: Collection[str]) -> None:
    """Puts the answer that the person gets in the place of a draft."""
    unbind(response)
    calls = [call for call in response.tool_calls if call.tool_name in output_tools]
    for call in calls:  # The call stays, since the history has or will have its receipt.
        data = to_jsonable_python(answer)
        call.args = data if isinstance(data, dict) else {"response": data}
    set_text(response, "" if calls else as_text(answer))


def drop_draft(response: ModelResponse, call_ids: Collection[str]) -> None:
    """Removes a rejected answer: the words, and the calls that gave it. Other calls stay, as they were made."""
    unbind(response)
    set_text(response, "")
    _drop_calls(response, call_ids)


def drop_retries(messages: list[ModelMessage], start: int, replayed: Collection[str]) -> None:
    """Removes, from `start` on, each draft with its feedback, and each call that was answered and not run."""
    changed = False
    for at in range(start, len(messages)):
        response, request = messages[at], messages[at + 1] if at + 1 < len(messages) else None
        if not isinstance(response, ModelResponse):
            continue
        ours = _own_parts(request, replayed)
        if changed := changed or bool(ours):
            unbind(response)
        if not ours or not isinstance(request, ModelRequest):
            continue
        request.parts = [part for part in request.parts if not any(part is each for each in ours)]
        call_ids = {getattr(part, "tool_call_id", "") for part in ours}
        if any(is_feedback(part.content) for part in ours):
            drop_draft(response, call_ids)
        else:
            _drop_calls(response, call_ids)
        if not request.parts and not response.native_tool_calls:
            response.parts = []
    if changed:
        messages[start:] = [message for message in messages[start:] if message.parts]


def _own_parts(message: ModelMessage | None, replayed: Collection[str]) -> list[Any]:
    parts: Collection[Any] = message.parts if isinstance(message, ModelRequest) else ()
    replies = (part for part in parts if part.part_kind in ("retry-prompt", "retry-feedback", "tool-return"))
    return [part for part in replies if is_feedback(part.content) or getattr(part, "tool_call_id", "") in replayed]


def _drop_calls(response: ModelResponse, call_ids: Collection[str]) -> None:
    _set_parts(response, [part for part in response.parts if getattr(part, "tool_call_id", None) not in call_ids])


def _set_parts(response: ModelResponse, parts: list[Any]) -> None:
    if isinstance(response.parts, list):
        response.parts[:] = parts  # A streamed result has its own copy of the response, with the same list.
    else:
        response.parts = parts
