"""Reads Anthropic's messages. A whole one is read as the events that would have streamed it."""

import json
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from sooth_core.server.proxy.replies import Reply, ToolCall, without
from sooth_core.server.wire import Json, encode

_THOUGHTS = ("thinking", "redacted_thinking")


def is_providers(block: Json) -> bool:
    """Whether a block is a call that the provider ran, or its result."""
    return str(block.get("type")).endswith(("_tool_use", "_tool_result"))


def block_events(index: int, block: Json) -> Iterator[Json]:
    """The events that stream a whole block."""
    deltas = []
    if block["type"] == "text":
        deltas = [{"type": "citations_delta", "citation": citation} for citation in block.get("citations") or ()]
        deltas.append({"type": "text_delta", "text": block["text"]})
        block = {**block, "text": "", **({"citations": []} if block.get("citations") else {})}
    elif block["type"].endswith("tool_use"):
        deltas = [{"type": "input_json_delta", "partial_json": encode(block["input"]).decode()}]
        block = {**block, "input": {}}
    yield {"type": "content_block_start", "index": index, "content_block": block}
    yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop", "index": index}


@dataclass(eq=False)
class MessageReply(Reply):
    """One message. Its text is that of all its text blocks, which citations cut in mid-sentence."""

    fields: Json = field(default_factory=dict)  # All of the message but its content and its usage.
    blocks: list[Json] = field(default_factory=list)
    events: deque[tuple[Json, int]] = field(default_factory=deque)  # Each with the length of the text after it.
    _input: str = ""
    _is_open: bool = False

    def add(self, event: Json) -> None:
        """Takes an event of the message's content. Blocks come one after the other."""
        kind = event["type"]
        if not kind.startswith("content_block_"):
            self.held = True
        elif kind == "content_block_start":
            self._require(not self._is_open and event["index"] == len(self.blocks))
            self._start(event)
            return
        else:
            self._require(self._is_open and event["index"] == len(self.blocks) - 1)
            if kind == "content_block_stop":
                self._stop()
            else:
                self._extend(event["delta"])
        self.events.append((event, len(self.text)))

    def close(self) -> None:
        """Finishes the reply."""
        self._require(not self._is_open)
        self.paused = self.fields.get("stop_reason") in ("pause_turn", "compaction")

    def _start(self, event: Json) -> None:
        block = event["content_block"]
        is_text = block["type"] == "text"
        if is_text and self.text and self.blocks[-1]["type"] != "text":
            self.text += "\n\n"
        is_known = is_text or is_providers(block) or block["type"] in (*_THOUGHTS, "compaction")
        self.held |= not is_known or bool(block.get("thinking"))
        empty = {**block, "text": ""} if is_text else block
        self.blocks.append(dict(empty))
        self.events.append(({**event, "content_block": empty}, len(self.text)))
        self._input, self._is_open = "", True
        if is_text and block["text"]:
            delta = {"type": "text_delta", "text": block["text"]}
            self.add({"type": "content_block_delta", "index": event["index"], "delta": delta})

    def _extend(self, delta: Json) -> None:
        block = self.blocks[-1]
        match delta["type"]:
            case "text_delta":
                block["text"] += delta["text"]
                self.text += delta["text"]
            case "citations_delta":
                block["citations"] = [*(block.get("citations") or ()), delta["citation"]]
            case "input_json_delta":
                self._input += delta["partial_json"]
            case "thinking_delta":
                block["thinking"] += delta["thinking"]
                self.held |= bool(delta["thinking"])
            case kind:
                block |= without(delta, "type")
                self.held |= kind not in ("signature_delta", "compaction_delta")

    def _stop(self) -> None:
        block, self._is_open = self.blocks[-1], False
        with suppress(json.JSONDecodeError):  # There is no input, or max_tokens cut it short.
            block["input"] = json.loads(self._input)
        if block["type"] == "tool_use":
            self.calls.append(ToolCall(block["name"], block["input"], block))
        elif is_providers(block) or block.get("citations"):
            self.evidence.append({"role": "assistant", "content": [block]})

    def _require(self, holds: bool) -> None:
        if not holds:
            raise ValueError("the blocks are out of order")


class MessageReading:
    """One response, which has one reply."""

    def __init__(self) -> None:
        self.replies: dict[int, MessageReply] = {}
        self.usage: Json | None = None
        self.complete = False
        self.start: Json = {}
        self.delta: Json = {"type": "message_delta", "delta": {}}

    def add_whole(self, response: Json) -> None:
        """Reads a response that is not a stream."""
        self.add_event({"type": "message_start", "message": response})
        self.complete = True

    def add_event(self, event: Json | None) -> None:
        """Reads a stream's next event."""
        if event is None or event["type"] == "ping":
            return
        if event["type"] == "message_start":
            if self.replies:
                raise ValueError("a second message")
            message = event["message"]
            self.start, self.usage = {**event, "message": {**message, "content": []}}, message.get("usage")
            reply = self.replies[0] = MessageReply(fields=without(message, "content", "usage"))
            for index, block in enumerate(message["content"]):
                for each in block_events(index, block):
                    reply.add(each)
        elif event["type"] == "message_delta":
            self.delta = event
            self.replies[0].fields |= event["delta"]
            counted = {name: value for name, value in (event.get("usage") or {}).items() if value is not None}
            self.usage = {**(self.usage or {}), **counted}
        elif event["type"] == "message_stop":
            self.complete = True
        else:
            self.replies[0].add(event)

    def close(self) -> None:
        """Finishes the reply, once the response has ended."""
        self.replies[0].close()
