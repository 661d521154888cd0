"""Writes the chat completion that the client gets, whole or as chunks.

Where a reply was rejected or edited, only fields that are known to be safe are copied. Reasoning, and whatever else a
provider adds to a message, may repeat the rejected words.
"""

from collections.abc import Sequence

from sooth_core.server.proxy.chat_reading import SPOKEN, ChatReading, ChatReply, other_parts, text_of
from sooth_core.server.proxy.replies import Settled, labels_only, only, without
from sooth_core.server.wire import Json

Choices = dict[int, Settled[ChatReply]]

_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint", "service_tier")


def write_completion(first: Json, choices: Choices, usage: Json | None, *, structured: bool) -> Json:
    """The whole response."""
    written = []
    for index, settled in choices.items():
        choice = settled.reply.parts[0][1]
        if not settled.intact:
            words = _spoken(choice["message"]) if settled.own_words else _words(settled, settled.text, structured)
            message = {"role": "assistant", "content": None, **words, **_calls(settled)}
            choice = {**_ending(index, settled), "message": message, "logprobs": _logprobs(choice, settled)}
        written.append(choice)
    return {**_outer(first, choices), "choices": written, **({"usage": usage} if usage else {})}


class ChunkWriter:
    """Text goes out as it passes. All else waits for the end, when it is known whether anything was rejected."""

    def __init__(self, first: ChatReading, *, structured: bool) -> None:
        self._first, self._structured = first, structured
        self._shown: dict[int, int] = {}  # The length of each opened choice's text.

    def show(self, index: int, text: str, replies: Sequence[ChatReply]) -> list[Json]:
        """The chunks that bring a choice's text up to `text`."""
        chunks = self._open(index)
        new, self._shown[index] = text[self._shown[index] :], len(text)
        return [*chunks, self._chunk(index, {"content": new})] if new else chunks

    def end(self, choices: Choices, usage: Json | None) -> list[Json]:
        """All that is left to send."""
        chunks = []
        for index, settled in choices.items():
            chunks += self._open(index)
            was_shown = bool(self._shown[index])
            if (was_shown or not settled.own_words) and (rest := settled.text[self._shown[index] :]):
                chunks.append(self._chunk(index, _words(settled, rest, self._structured)))
            if settled.own_words:
                chunks += self._held(index, choices, without_text=was_shown)
            if not settled.intact:
                chunks += self._rewritten_end(index, choices)
        chunks += [{**_outer(outer, choices), "choices": []} for outer in self._first.without_choices]
        return [*chunks[:-1], {**chunks[-1], "usage": usage}] if usage else chunks

    def _open(self, index: int) -> list[Json]:
        """Clients expect choices to appear in order."""
        new = [each for each in range(index + 1) if each not in self._shown]
        self._shown |= dict.fromkeys(new, 0)
        return [self._chunk(each, {"role": "assistant"}) for each in new]

    def _held(self, index: int, choices: Choices, *, without_text: bool) -> list[Json]:
        """The last reply's own chunks, less what has been sent and what may not be."""
        settled, chunks, last = choices[index], [], self._envelope()
        is_all_intact = all(each.intact for each in choices.values())
        for outer, choice in settled.reply.parts:
            delta = without(choice.get("delta") or {}, "role")
            if without_text:
                parts = other_parts(delta.get("content"))
                delta = without(delta, "content", "refusal") | ({"content": parts} if parts else {})
            if not settled.intact:
                delta, choice = _spoken(delta), {"logprobs": _logprobs(choice, settled), "finish_reason": None}
            outer = without(outer, "obfuscation") if is_all_intact else self._envelope()
            if any(delta.values()) or any(without(choice, "index", "delta").values()) or outer != last:
                chunks.append({**outer, "choices": [{**choice, "index": index, "delta": delta}]})
                last = outer
        return chunks

    def _rewritten_end(self, index: int, choices: Choices) -> list[Json]:
        settled = choices[index]
        delta = _calls(settled)
        if "tool_calls" in delta:
            delta["tool_calls"] = [{**call, "index": at} for at, call in enumerate(delta["tool_calls"])]
        outer = _outer(settled.reply.parts[-1][0], choices) | self._envelope()
        last = {**outer, "choices": [{**_ending(index, settled), "delta": {}}]}
        return [self._chunk(index, delta), last] if delta else [last]

    def _chunk(self, index: int, delta: Json) -> Json:
        return {**self._envelope(), "choices": [{"index": index, "delta": delta, "finish_reason": None}]}

    def _envelope(self) -> Json:
        return only(next(iter(self._first.replies.values())).parts[0][0], *_ENVELOPE)


def _outer(fields: Json, choices: Choices) -> Json:
    if all(settled.intact for settled in choices.values()):
        return fields
    replies = [reply for settled in choices.values() for reply in settled.replies]
    return labels_only(fields, replies) | only(fields, *_ENVELOPE)


def _ending(index: int, settled: Settled[ChatReply]) -> Json:
    labels = labels_only(without(settled.reply.parts[-1][1], "message", "delta", "logprobs"), settled.replies)
    return {**labels, "index": index, "finish_reason": "stop" if settled.blocked else settled.reply.finish_reason}


def _words(settled: Settled[ChatReply], text: str, structured: bool) -> Json:
    """Clients do not try to parse a refusal."""
    return {"content": text or None, **({"refusal": text} if structured and settled.blocked else {})}


def _spoken(message: Json) -> Json:
    kept = only(message, *SPOKEN)
    return {**kept, "content": text_of(kept["content"])} if isinstance(kept.get("content"), list) else kept


def _logprobs(choice: Json, settled: Settled[ChatReply]) -> Json | None:
    """Some servers give the probabilities of the reasoning's tokens too."""
    return choice.get("logprobs") if settled.own_words and not (settled.reply.has_more or settled.reply.calls) else None


def _calls(settled: Settled[ChatReply]) -> Json:
    if not settled.calls:
        return {}
    calls = {"function_call": settled.calls[-1]} if settled.reply.function_call else {"tool_calls": settled.calls}
    return calls if settled.reply.reasoning is None else {**calls, "reasoning_content": ""}
