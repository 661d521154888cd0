"""OpenAI's POST /chat/completions."""

from collections.abc import Sequence

from sooth_core.adapters import Replay, content_text
from sooth_core.server.proxy.api import Api
from sooth_core.server.proxy.chat_reading import ChatReading, ChatReply
from sooth_core.server.proxy.chat_writing import Choices, ChunkWriter, write_completion
from sooth_core.server.proxy.replies import without
from sooth_core.server.wire import Json, encode


class Chat(Api[ChatReply]):
    """A request for a chat completion."""

    path = "/chat/completions"
    end_of_stream = b"data: [DONE]\n\n"

    @property
    def structured(self) -> bool:
        wanted = self.body.get("response_format")
        return isinstance(wanted, dict) and wanted.get("type", "text") != "text"

    @property
    def prefill(self) -> str:
        """OpenAI has none. These are the spellings of DeepSeek and Mistral, of Moonshot, and of vLLM."""
        last = self.messages[-1]
        continues = last.get("prefix") or last.get("partial") or self.body.get("continue_final_message")
        return content_text(last.get("content")) if continues and last.get("role") == "assistant" else ""

    @property
    def splits(self) -> bool:
        """Sound cannot be cut at a sentence."""
        return super().splits and not self.body.get("audio")

    def retry_body(self, added: Sequence[Json]) -> Json:
        return without(super().retry_body(added), "n")

    def provider_tools(self, messages: Sequence[Json]) -> set[str]:
        return set()

    def with_feedback(self, reply: ChatReply, feedback: str) -> list[Json]:
        draft = self.prefill + reply.text.removeprefix(self.prefill)
        return [{"role": "assistant", "content": draft}, {"role": "user", "content": feedback}]

    def with_results(self, reply: ChatReply, replays: Sequence[Replay]) -> list[Json]:
        message: Json = {"role": "assistant", "content": reply.text or None}
        if reply.reasoning is not None:
            message["reasoning_content"] = reply.reasoning
        if reply.function_call:
            result = {"role": "function", "name": reply.calls[-1].name, "content": replays[-1].text}
            return [{**message, "function_call": reply.function_call}, result]
        results = [
            {"role": "tool", "tool_call_id": call.data.get("id"), "content": replay.text}
            for call, replay in zip(reply.calls, replays, strict=True)
        ]
        return [{**message, "tool_calls": [call.data for call in reply.calls]}, *results]

    def reading(self) -> ChatReading:
        return ChatReading()

    def whole(self, first: Json, choices: Choices, usage: Json | None) -> Json:
        return write_completion(first, choices, usage, structured=self.structured)

    def writer(self, first: ChatReading) -> ChunkWriter:
        return ChunkWriter(first, structured=self.structured)

    def frame(self, event: Json) -> bytes:
        return b"data: " + encode(event) + b"\n\n"

    def is_ending(self, event: Json) -> bool:
        choices = event.get("choices")
        return any(choice.get("finish_reason") for choice in choices) if choices else bool(event.get("usage"))
