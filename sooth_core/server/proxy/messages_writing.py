"""Writes the message that the client gets, whole or as events.

Where a reply was rejected or edited, its thinking is left out. It may repeat the rejected words, and a retry's is
signed for messages that the client never saw. What the provider's own tools did is kept from every attempt.
"""

from collections.abc import Iterable, Sequence

from sooth_core.server.proxy.messages_reading import MessageReading, MessageReply, block_events, is_providers
from sooth_core.server.proxy.replies import Settled, labels_only, only, without
from sooth_core.server.wire import Json

_ENVELOPE = ("id", "type", "role", "model")
_STOP = ("stop_reason", "stop_sequence", "stop_details", "container")


def write_message(first: Json, settled: Settled[MessageReply], usage: Json | None, *, structured: bool) -> Json:
    """The whole response."""
    if settled.intact:
        return first
    return {**_fields(settled, structured), "content": _content(settled), "usage": usage}


class EventWriter:
    """Passes the first reply's own events on, as far as its text has passed. After an edit it writes its own."""

    def __init__(self, first: MessageReading, *, structured: bool) -> None:
        self._first, self._structured = first, structured
        self._has_started = self._is_rewriting = self._in_text = False
        self._shown = 0  # Characters.
        self._sent: list[Json] = []  # The blocks that have started.

    def show(self, index: int, text: str, replies: Sequence[MessageReply]) -> list[Json]:
        """The events that bring the text up to `text`."""
        if len(text) == self._shown:
            return []
        self._is_rewriting |= len(replies) > 1 or replies[0].held or not replies[0].text.startswith(text)
        events = self._start()
        if self._is_rewriting:
            events += self._blocks(_around_text(replies)[0])
            events += self._text(text[self._shown :])
        else:
            events += self._own_events(replies[0], len(text))
        self._shown = len(text)
        return events

    def end(self, choices: dict[int, Settled[MessageReply]], usage: Json | None) -> list[Json]:
        """All that is left to send."""
        settled, events = choices[0], self._start()
        if settled.intact and not self._is_rewriting:
            events += [event for event, _ in settled.reply.events]
            ending = {**self._first.delta, "delta": only(settled.reply.fields, *_STOP) | self._first.delta["delta"]}
        else:
            if self._shown:
                self._is_rewriting = True
                events += self.show(0, settled.text, settled.replies)
            rest = (block for block in _content(settled) if not (self._shown and block["type"] == "text"))
            events += self._blocks(rest)
            events += self._close_text()
            ending = {"type": "message_delta", "delta": only(_fields(settled, self._structured), *_STOP)}
        return [*events, {**ending, "usage": usage}, {"type": "message_stop"}]

    def _start(self) -> list[Json]:
        had_started, self._has_started = self._has_started, True
        return [] if had_started else [self._first.start]

    def _own_events(self, reply: MessageReply, until: int) -> list[Json]:
        """Takes the reply's events off its queue, up to an offset in its text. The last may be cut in two."""
        events, reached = [], self._shown
        while reached < until:
            event, reached = reply.events.popleft()
            if event["type"] == "content_block_start":
                self._sent.append(reply.blocks[event["index"]])
                self._in_text = True  # It will be so when the loop ends.
            elif reached > until:
                text, cut = event["delta"]["text"], until - reached
                reply.events.appendleft((_text_delta(event["index"], text[cut:]), reached))
                event = _text_delta(event["index"], text[:cut])
            events.append(event)
        return events

    def _text(self, text: str) -> list[Json]:
        if self._in_text:
            return [_text_delta(len(self._sent) - 1, text)]
        if not text.strip():  # The provider refuses a blank block in a history.
            return []
        self._sent.append({"type": "text", "text": text})
        self._in_text = True
        return list(block_events(len(self._sent) - 1, self._sent[-1]))[:-1]

    def _blocks(self, blocks: Iterable[Json]) -> list[Json]:
        events = []
        for block in blocks:
            if not _is_among(block, self._sent):
                events += [*self._close_text(), *block_events(len(self._sent), block)]
                self._sent.append(block)
        return events

    def _close_text(self) -> list[Json]:
        was_in_text, self._in_text = self._in_text, False
        return [{"type": "content_block_stop", "index": len(self._sent) - 1}] if was_in_text else []


def _text_delta(index: int, text: str) -> Json:
    return {"type": "content_block_delta", "index": index, "delta": {"type": "text_delta", "text": text}}


def _fields(settled: Settled[MessageReply], structured: bool) -> Json:
    """A refusal is how the provider itself says that a reply does not fit the schema."""
    fields = settled.reply.fields
    kept = labels_only(without(fields, "stop_details"), settled.replies) | only(fields, *_ENVELOPE, "container")
    if settled.blocked:
        return kept | {"stop_reason": "refusal" if structured else "end_turn", "stop_sequence": None}
    return kept | only(fields, "stop_reason", "stop_sequence")


def _content(settled: Settled[MessageReply]) -> list[Json]:
    before, after = _around_text(settled.replies)
    if settled.own_words:
        kept = [*before, *after]
        last = [block for block in settled.reply.blocks if block["type"] == "text" or _is_among(block, kept)]
        return [*(block for block in kept if not _is_among(block, last)), *last, *settled.calls]
    text = [{"type": "text", "text": settled.text}] if settled.text.strip() else []
    return [*before, *after, *text] if settled.blocked else [*before, *text, *after, *settled.calls]


def _around_text(replies: Sequence[MessageReply]) -> tuple[list[Json], list[Json]]:
    """The blocks that are kept whatever becomes of the text: those before the last text block, and those after."""
    blocks = [
        block
        for reply in replies
        for block in reply.blocks
        # A retry's summary of the conversation would have the draft in it.
        if block["type"] == "text" or is_providers(block) or (block["type"] == "compaction" and reply is replies[0])
    ]
    last = max((index for index, block in enumerate(blocks) if block["type"] == "text"), default=len(blocks))
    return [block for block in blocks[:last] if block["type"] != "text"], blocks[last + 1 :]


def _is_among(block: Json, blocks: Sequence[Json]) -> bool:
    return any(block is each for each in blocks)
