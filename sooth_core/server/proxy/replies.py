"""What the model wrote and what the client gets, apart from any provider's format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sooth_core.server.wire import Json

_LABEL = re.compile(r"[\w.:/@+-]{1,80}", re.ASCII)


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A call that the client would run."""

    name: str
    arguments: Any
    data: Json  # As the provider wrote it.


@dataclass(eq=False)
class Reply:
    """One message of the model. In a stream it grows, event by event."""

    text: str = ""  # All of it that a person would read or hear as the answer.
    calls: list[ToolCall] = field(default_factory=list)
    evidence: list[Json] = field(default_factory=list)  # Messages that tell what the provider's own tools found.
    held: bool = False  # It has a part that must precede the rest of the text, and may go out only if all passes.
    paused: bool = False  # The provider stopped among its own tools, and the client will ask it to go on.


R = TypeVar("R", bound=Reply)


@dataclass(frozen=True, slots=True)
class Settled(Generic[R]):
    """What the client gets for one choice."""

    replies: Sequence[R]  # Each that the model wrote for it, in order.
    text: str
    calls: Sequence[Json]
    outcome: str
    action: str
    attempt: int

    @property
    def reply(self) -> R:
        """The last reply."""
        return self.replies[-1]

    @property
    def blocked(self) -> bool:
        """Whether the text ends with the guard's message."""
        return self.action in ("block", "reroute")

    @property
    def own_words(self) -> bool:
        """Whether the text is the last reply's, so that its citations, audio and probabilities still fit."""
        return not self.blocked and self.text == self.reply.text

    @property
    def intact(self) -> bool:
        """Whether nothing was rejected, so that every field may pass as it came."""
        return len(self.replies) == 1 and self.own_words and len(self.calls) == len(self.reply.calls)


def labels_only(fields: Json, replies: Sequence[Reply]) -> Json:
    """The fields that cannot hold a rejected reply: numbers, flags, and short names that are not among its words.

    A list goes whole, since it may spell the reply in tokens or in their ids.
    """
    kept: Json = {}
    for name, value in fields.items():
        if isinstance(value, dict):
            kept[name] = labels_only(value, replies)
        elif isinstance(value, str):
            if _LABEL.fullmatch(value) and not any(value in reply.text for reply in replies):
                kept[name] = value
        elif not isinstance(value, list):
            kept[name] = value
    return kept


def only(fields: Json, *names: str) -> Json:
    """The named fields, where they are present."""
    return {name: fields[name] for name in names if name in fields}


def without(fields: Json, *names: str) -> Json:
    """All but the named fields."""
    return {name: value for name, value in fields.items() if name not in names}


def add_usage(total: Any, more: Any) -> Any:
    """Adds two reports of usage, at any depth."""
    if isinstance(total, dict) and isinstance(more, dict):
        return {name: add_usage(total.get(name), more.get(name)) for name in total | more}
    if all(type(each) in (int, float) for each in (total, more)) or (type(total) is type(more) is list):
        return total + more
    return total if more is None else more
