"""What passes between the guard and the model in a retry. The model reads it, and no history ever holds it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple
from uuid import uuid4

from cachetools import TTLCache
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage

from sooth_core.adapters import FEEDBACK_OPENING, fork_lock
from sooth_core.adapters.langchain import UNANSWERED, turn_start, unanswered_calls

_MARK = "sooth_retry"  # In the metadata of a call that was made in a retry: the attempt, and a key of `_kept`.
_REMINDER = f"{FEEDBACK_OPENING} Answer now, say only what the sources say, and do not mention this check."


class _Hidden(NamedTuple):
    """What the model had in place of a stored message, which holds only while that message's calls are unchanged."""

    calls: list[ToolCall]
    messages: list[BaseMessage]


_kept: TTLCache[str, _Hidden] = TTLCache(maxsize=1000, ttl=3600)
_lock = fork_lock()


class Exchange:
    """The prompt of one step of an agent, which grows with each retry.

    Where the model meets feedback with a call, the retry goes on in the next step. That step restores what was hidden
    from this process's memory, since a provider binds the model's thinking to it. Failing that, a reminder stands in.
    """

    def __init__(self, history: Sequence[BaseMessage], prompt: Sequence[BaseMessage]) -> None:
        marked = _marked(history)
        self.attempt: int = marked[0].response_metadata[_MARK]["attempt"] if marked else 1
        self.prompt = _restored(prompt)
        self._start = len(self.prompt)
        self._given = set(map(id, prompt))

    @property
    def hidden_results(self) -> list[BaseMessage]:
        """The results that only the model sees. They come from the guard, or echo a draft, and so support nothing."""
        return [each for each in self.prompt if isinstance(each, ToolMessage) and id(each) not in self._given]

    def add(self, messages: Sequence[BaseMessage], feedback: str | None = None) -> None:
        """Adds the model's messages, a result for each call that lacks one, and the feedback on them."""
        results = [ToolMessage(UNANSWERED, tool_call_id=call, status="error") for call in unanswered_calls(messages)]
        self.prompt = [*self.prompt, *messages, *results, *([HumanMessage(feedback)] if feedback else [])]

    def mark(self, stored: AIMessage, in_full: Sequence[BaseMessage], attempt: int) -> AIMessage:
        """The call to store, through which the next step finds this one's messages, and `in_full` in its place."""
        key = uuid4().hex
        with _lock:
            _kept[key] = _Hidden(stored.tool_calls, [*self.prompt[self._start :], *in_full])
        metadata = {**stored.response_metadata, _MARK: {"attempt": attempt, "key": key}}
        return stored.model_copy(update={"response_metadata": metadata})


def _marked(messages: Sequence[BaseMessage]) -> list[AIMessage]:
    """The calls of a retry that is still under way, the latest first."""
    replies = (each for each in reversed(messages[turn_start(messages) :]) if isinstance(each, AIMessage))
    return list(takewhile(lambda reply: _MARK in reply.response_metadata, replies))


def _restored(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    in_full = {}
    for stored in _marked(messages):
        with _lock:
            hidden = _kept.get(stored.response_metadata[_MARK]["key"])
        if hidden is None or hidden.calls != stored.tool_calls:
            return [*messages, HumanMessage(_REMINDER)]
        in_full[id(stored)] = hidden.messages
    return [each for message in messages for each in in_full.get(id(message), [message])]
