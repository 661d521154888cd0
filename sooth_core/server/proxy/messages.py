"""Anthropic's POST /v1/messages."""

from collections.abc import Sequence

from sooth_core.adapters import Conversation, Replay, content_text, read_messages
from sooth_core.errors import InputError
from sooth_core.server.proxy.api import Api
from sooth_core.server.proxy.messages_reading import MessageReading, MessageReply, is_providers
from sooth_core.server.proxy.messages_writing import EventWriter, write_message
from sooth_core.server.proxy.replies import Settled
from sooth_core.server.wire import Json, encode


class Messages(Api[MessageReply]):
    """A request for a message."""

    path = "/v1/messages"

    def conversation(self) -> Conversation:
        conversation = Conversation()
        conversation.add_system(self.body.get("system"))
        return read_messages(self.messages, conversation)

    def check_can_be_guarded(self) -> None:
        if self.body.get("thread"):
            raise InputError(
                'With "thread" the provider keeps the conversation, so the guard can neither read it nor take a '
                'rejected answer out of it. Send all the messages, and no "thread".'
            )
        if self.body.get("resumption") not in (None, {"type": "disabled"}):
            raise InputError('With "resumption" part of an answer comes outside its content, unchecked. Leave it out.')

    @property
    def structured(self) -> bool:
        config = self.body.get("output_config")
        return bool(self.body.get("output_format") or (isinstance(config, dict) and config.get("format")))

    @property
    def prefill(self) -> str:
        """A paused turn is also sent back as the last message, but has more than text."""
        last = self.messages[-1]
        if last.get("role") != "assistant" or any(block.get("type") != "text" for block in _blocks(last)):
            return ""
        return content_text(last.get("content"))

    def provider_tools(self, messages: Sequence[Json]) -> set[str]:
        blocks = (block for message in messages for block in _blocks(message) if is_providers(block))
        return {str(block.get("name") or block["type"].removesuffix("_tool_result")) for block in blocks}

    def with_feedback(self, reply: MessageReply, feedback: str) -> list[Json]:
        return [self._as_message(reply), {"role": "user", "content": feedback}]

    def with_results(self, reply: MessageReply, replays: Sequence[Replay]) -> list[Json]:
        results = [
            {"type": "tool_result", "tool_use_id": call.data["id"], "content": replay.text, "is_error": replay.refused}
            for call, replay in zip(reply.calls, replays, strict=True)
        ]
        return [self._as_message(reply), {"role": "user", "content": results}]

    def reading(self) -> MessageReading:
        return MessageReading()

    def whole(self, first: Json, choices: dict[int, Settled[MessageReply]], usage: Json | None) -> Json:
        return write_message(first, choices[0], usage, structured=self.structured)

    def writer(self, first: MessageReading) -> EventWriter:
        return EventWriter(first, structured=self.structured)

    def frame(self, event: Json) -> bytes:
        return f"event: {event['type']}\ndata: ".encode() + encode(event) + b"\n\n"

    def is_ending(self, event: Json) -> bool:
        return event["type"] in ("message_delta", "message_stop")

    def _as_message(self, reply: MessageReply) -> Json:
        """The provider refuses a blank text block, and a message that ends in thinking."""
        blocks = [{"type": "text", "text": self.prefill}, *reply.blocks]
        blocks = [block for block in blocks if block["type"] != "text" or block["text"].strip()]
        while blocks and blocks[-1]["type"].endswith("thinking"):
            blocks.pop()
        return {"role": "assistant", "content": blocks}


def _blocks(message: Json) -> list[Json]:
    content = message.get("content")
    return [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
