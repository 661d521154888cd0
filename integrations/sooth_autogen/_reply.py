"""One reply of a classic agent. It retries on a copy of the messages, so no draft enters the history."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from autogen import GroupChatManager
from autogen.events.client_events import StreamEvent
from autogen.io import IOStream
from pydantic import BaseModel, ValidationError

from sooth_autogen._clients import Watched, break_chain
from sooth_autogen._stream import Stream
from sooth_autogen._termination import split_termination
from sooth_core import SoothError
from sooth_core.adapters import Adapter, Conversation, Turn, as_text, content_text, read_messages, run_blocking

Message = dict[str, Any]

_CODE_RESULT = "exitcode: "
_STRUCTURED = "__structured_output"  # The tool through which some clients give a structured answer.
_MAX_REPEATS = 3  # How often a model may meet feedback with nothing but calls that have already worked.


@dataclass
class Memory:
    """What an agent's guard keeps between replies.

    Attributes:
        waiting: Each retry that the model met with a call, by the sender and that call, until its result is back.
        forgotten: The ids of calls that a broken chain of stored responses no longer holds.
    """

    waiting: dict[tuple[int, str], Turn] = field(default_factory=dict)
    forgotten: set[str] = field(default_factory=set)


class Reply:
    """The model's next message, with its retries."""

    def __init__(self, adapter: Adapter, memory: Memory, agent: Any, sender: Any, history: list[Message]) -> None:
        self._memory, self._agent, self._sender, self._history = memory, agent, sender, history
        self._hides = adapter.guard.on_flag != "allow"
        self._conversation = _read(agent, sender, history)
        resumed = memory.waiting.pop(self._key(history[-2]), None) if len(history) > 1 else None
        self._turn = resumed or adapter.turn(metadata={"agent": agent.name}, intercepts=True, blocking=True)
        self._stream = Stream(self._turn)
        self._reader: Any = IOStream.get_default()
        self._streamed = self._words = ""
        self._prompt = list(history)
        if self._turn.feedback:
            self._prompt.insert(-2, {"role": "user", "content": self._turn.feedback})  # Before the call that met it.

    def write(self, client: Any, settings: dict[str, Any]) -> Any:
        """Gives the message to send, which is None if the model gave none."""
        repeats = 0
        try:
            while (reply := self._ask(client, settings)) is not None:
                if not _calls(reply) or _structured_call(reply):
                    if (answer := self._check_answer(reply, client)) is not None:
                        return answer
                elif (call := self._check_call(reply)) is not None:
                    return call
                elif (repeats := repeats + 1) == _MAX_REPEATS:
                    self._forget(client)
                    stopped = self._turn.stop("The model kept repeating a call that had worked.", self._conversation)
                    self._show(_text(stopped.answer))
                    return _text(stopped.answer)
        except SoothError:
            self._forget(client)
            raise
        return None

    def send(self, event: Any) -> None:
        """Takes an event as the client's output stream, and holds its text back."""
        if getattr(event, "type", None) == "stream":
            self._streamed += (chunk := event.content.content)
            self._show(run_blocking(self._stream.feed(chunk, self._conversation, self._history)))
        else:
            self._reader.send(event)

    def print(self, *objects: Any, **options: Any) -> None:
        """Passes on what a client prints besides."""
        self._reader.print(*objects, **options)

    def _ask(self, client: Any, settings: dict[str, Any]) -> Any:
        watched, self._streamed = Watched(client), ""
        prompt = [_as_known(message, self._memory.forgotten) for message in self._prompt]
        listener: Any = self if self._hides else self._reader
        with IOStream.set_default(listener):
            reply = type(self._agent).generate_oai_reply(self._agent, prompt, self._sender, watched, **settings)[1]
        known = len(self._conversation.calls)
        read_messages(watched.responses, self._conversation)
        self._turn.unreachable |= {call.name for call in self._conversation.calls[known:]}
        if reply is None:
            return None
        self._words = watched.without_thinking(_text(reply), self._streamed)
        return _with_text(reply, self._words) if self._hides and self._words != _text(reply) else reply

    def _check_answer(self, reply: Any, client: Any) -> Any:
        """The message to send, or None if the model is to be asked again."""
        call = _structured_call(reply)
        written = as_text(call["arguments"]) if call else self._words
        text, ending = split_termination(written)
        rest, decision = run_blocking(self._stream.finish(self._typed(text), self._conversation, self._history))
        self._show(rest)
        if self._turn.attempt > 1 or not decision.unchanged:
            self._forget(client)
        if decision.action == "retry":
            self._prompt += [{"role": "assistant", "content": written}, {"role": "user", "content": decision.answer}]
            return None
        self._show(ending if isinstance(decision.answer, str) else _text(decision.answer))
        if not decision.unchanged or (isinstance(decision.answer, str) and decision.answer.strip() != text.strip()):
            return _text(decision.answer) + ending
        return _with_text(reply, "") if call else reply

    def _check_call(self, reply: Message) -> Message | None:
        """The message to send, or None if all its calls were answered here."""
        calls = _calls(reply)
        asked = (call["function"] for call in calls)
        replays = [self._turn.replay(each["name"], each.get("arguments"), self._conversation) for each in asked]
        if all(replays):
            self._stream.skip()
            self._prompt += [
                reply,
                *(_result(call, replay.text) for call, replay in zip(calls, replays, strict=True) if replay),
            ]
            return None
        rest, words = run_blocking(self._stream.finish_beside_call(self._words, self._conversation, self._history))
        self._show(f"{rest}\n\n" if words else "")
        if words.strip() != self._words.strip():
            reply = _with_text(reply, words)
        if any(replays):
            reply = {**reply, "tool_calls": [call for call, replay in zip(calls, replays, strict=True) if not replay]}
        if self._turn.retrying:
            self._memory.waiting[self._key(reply)] = self._turn
        return reply

    def _forget(self, client: Any) -> None:
        if break_chain(client):
            self._memory.forgotten |= {call["id"] for each in self._prompt for call in _calls(each) if "id" in call}

    def _show(self, text: str) -> None:
        if text and self._stream.is_live:
            self._reader.send(StreamEvent(content=text))

    def _typed(self, text: str) -> Any:
        """Under a `response_format` the text is a model's JSON, and only such JSON may replace it."""
        schema = getattr(self._agent.llm_config, "response_format", None)
        if isinstance(schema, type) and issubclass(schema, BaseModel):
            with suppress(ValidationError):
                return schema.model_validate_json(text)
        return text

    def _key(self, message: Message) -> tuple[int, str]:
        return id(self._sender), as_text(_calls(message))


def _read(agent: Any, sender: Any, history: list[Message]) -> Conversation:
    conversation = Conversation()
    conversation.add_system(agent.system_message)
    # The words of other agents arrive as a user's, so those that have a model are left out by name.
    others = sender.groupchat.agents if isinstance(sender, GroupChatManager) else [sender]
    models = {other.name for other in others if getattr(other, "client", None) is not None}
    for message in (part for whole in history for part in whole.get("tool_responses") or [whole]):
        role, text = message.get("role", "user"), content_text(message.get("content"))
        if role == "user" and text.startswith(_CODE_RESULT):  # A code executor reports as a user does.
            conversation.add_tool_result("run_code", None, text, failed=not text.startswith(f"{_CODE_RESULT}0"))
        elif _calls(message) or (role == "user" and message.get("name") in models):
            read_messages([{**message, "role": "assistant"}], conversation)
        else:
            read_messages([{**message, "role": role, "content": message.get("content") or ""}], conversation)
    return conversation


def _calls(reply: Any) -> list[Message]:
    if not isinstance(reply, dict):
        return []
    return reply.get("tool_calls") or ([{"function": reply["function_call"]}] if reply.get("function_call") else [])


def _structured_call(reply: Any) -> Message | None:
    return next((call["function"] for call in _calls(reply) if call["function"]["name"] == _STRUCTURED), None)


def _result(call: Message, text: str) -> Message:
    if "id" in call:
        return {"role": "tool", "tool_call_id": call["id"], "content": text}
    return {"role": "function", "name": call["function"]["name"], "content": text}


def _as_known(message: Message, forgotten: set[str]) -> Message:
    """A provider refuses the result of a call that it has no record of, so both go as plain text."""
    if any(call.get("id") in forgotten for call in _calls(message)):
        called = ", ".join(f"{call['function']['name']}({call['function']['arguments']})" for call in _calls(message))
        return {"role": "user", "content": f"You called {called}."}
    if any(result.get("tool_call_id") in forgotten for result in message.get("tool_responses") or [message]):
        return {"role": "user", "content": f"The result was:\n{content_text(message.get('content'))}"}
    return message


def _text(reply: Any) -> str:
    return (
        content_text(reply.get("content"))
        if isinstance(reply, dict) and ("content" in reply or _calls(reply))
        else as_text(reply)
    )


def _with_text(reply: Any, text: str) -> Any:
    if not isinstance(reply, dict):
        return text
    if isinstance(reply.get("content"), list):
        others = [block for block in reply["content"] if "text" not in block]
        return {**reply, "content": [*others, *([{"type": "text", "text": text}] if text else [])] or None}
    return {**reply, "content": text or None}
