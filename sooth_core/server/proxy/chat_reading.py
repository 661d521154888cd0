"""Reads OpenAI's chat completions. A whole one is read as a stream of one chunk."""

from dataclasses import dataclass, field
from typing import Any

from sooth_core.server.proxy.replies import Reply, ToolCall, only, without
from sooth_core.server.wire import Json

SPOKEN = ("content", "refusal", "audio", "annotations")  # A message's checked words, and what goes with them.
_KNOWN = (*SPOKEN, "role", "tool_calls", "function_call")
_MAX_CHOICES = 1024


@dataclass(eq=False)
class ChatReply(Reply):
    """One choice."""

    parts: list[tuple[Json, Json]] = field(default_factory=list)  # Each chunk's own fields, and this choice in it.
    finish_reason: str | None = None
    reasoning: str | None = None  # DeepSeek's `reasoning_content`, which it wants back beside a call.
    has_more: bool = False  # It has fields that were not checked, such as reasoning.
    function_call: Json = field(default_factory=dict)
    _tool_calls: list[Json] = field(default_factory=list)
    _aside: dict[str, str] = field(default_factory=lambda: {"transcript": "", "refusal": ""})

    def add(self, outer: Json, choice: Json, message: Json) -> None:
        """Takes the choice's next part."""
        self.parts.append((outer, choice))
        self.finish_reason = choice.get("finish_reason") or self.finish_reason
        content = message.get("content")
        self.text += text_of(content)
        self._aside["transcript"] += (message.get("audio") or {}).get("transcript") or ""
        self._aside["refusal"] += message.get("refusal") or ""
        self.has_more |= any(without(message, *_KNOWN).values()) or bool(other_parts(content))
        if isinstance(message.get("reasoning_content"), str):
            self.reasoning = (self.reasoning or "") + message["reasoning_content"]
        if message.get("annotations"):
            self.evidence.append({"role": "assistant", **only(message, "annotations")})
        _extend(self.function_call, message.get("function_call") or {})
        for part in message.get("tool_calls") or ():
            _extend(self._call_for(part), part)

    def close(self) -> None:
        """Adds what is of use only when it is whole."""
        self.text = "\n\n".join(filter(None, [self.text, *self._aside.values()]))
        for call in self._tool_calls:
            called = call.get("function") or call["custom"]
            arguments = called.get("arguments", called.get("input"))
            self.calls.append(ToolCall(called["name"], arguments, without(call, "index")))
        if called := self.function_call:
            self.calls.append(ToolCall(called["name"], called.get("arguments"), called))

    def _call_for(self, part: Json) -> Json:
        """Some servers give every call the same index, or none."""
        for call in reversed(self._tool_calls):
            if call.get("index") == part.get("index") and (not part.get("id") or part["id"] == call.get("id")):
                return call
        self._tool_calls.append({})
        return self._tool_calls[-1]


class ChatReading:
    """One chat completion."""

    def __init__(self) -> None:
        self.replies: dict[int, ChatReply] = {}
        self.usage: Json | None = None
        self.complete = False
        self.without_choices: list[Json] = []  # Chunks such as the one with the usage.

    def add_whole(self, response: Json) -> None:
        """Reads a response that is not a stream."""
        self.usage = response.get("usage")
        for index, choice in enumerate(response["choices"]):
            reply = self.replies[index] = ChatReply()
            calls = [{**call, "index": at} for at, call in enumerate(choice["message"].get("tool_calls") or ())]
            reply.add({}, choice, {**choice["message"], "tool_calls": calls})
        self.complete = True

    def add_event(self, event: Json | None) -> None:
        """Reads a stream's next chunk."""
        if event is None:
            self.complete = True
            return
        self.usage = event.get("usage") or self.usage
        outer = without(event, "choices", "usage")
        if not event.get("choices"):
            self.without_choices.append(outer)
        for choice in event.get("choices") or ():
            index = choice.get("index", 0)
            if index not in range(_MAX_CHOICES) or ("delta" not in choice and choice.keys() & {"message", "text"}):
                raise ValueError("not a chunk of a chat completion")
            self.replies.setdefault(index, ChatReply()).add(outer, choice, choice.get("delta") or {})
        self.complete = all(reply.finish_reason for reply in self.replies.values())

    def close(self) -> None:
        """Finishes the replies, once the response has ended."""
        for reply in self.replies.values():
            reply.close()


def text_of(content: Any) -> str:
    """The text of a message's content, which a few providers give as a list of parts."""
    if content is None or isinstance(content, str):
        return content or ""
    return "".join(part["text"] for part in content if part["type"] == "text")


def other_parts(content: Any) -> list[Json]:
    """The parts of a message's content that are not text."""
    return [part for part in content if part["type"] != "text"] if isinstance(content, list) else []


def _extend(call: Json, part: Json) -> None:
    """Only the arguments come in pieces. Other fields may be repeated, or left empty, in each chunk."""
    for name, value in part.items():
        if name in ("function", "custom") and value:
            _extend(call.setdefault(name, {}), value)
        elif name in ("arguments", "input") and isinstance(value, str):
            call[name] = call.get(name, "") + value
        elif value not in (None, ""):
            call[name] = value
