"""What the proxy needs to know of a provider's API."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Protocol

from sooth_core.adapters import Conversation, Replay, read_messages
from sooth_core.errors import InputError
from sooth_core.server.proxy.replies import R, Settled
from sooth_core.server.wire import Json


class Reading(Protocol[R]):
    """One response of the upstream, read whole or event by event."""

    replies: dict[int, R]  # By the index of the choice.
    usage: Json | None
    complete: bool

    def add_whole(self, response: Json) -> None:
        """Reads a response that is not a stream."""

    def add_event(self, event: Json | None) -> None:
        """Reads a stream's next event."""

    def close(self) -> None:
        """Finishes the replies, once the response has ended."""


class Writer(Protocol[R]):
    """Makes the events of the client's stream, from the first response's reading."""

    def show(self, index: int, text: str, replies: Sequence[R]) -> list[Json]:
        """The events that bring a choice's text up to `text`."""

    def end(self, choices: dict[int, Settled[R]], usage: Json | None) -> list[Json]:
        """All that is left to send."""


class Api(ABC, Generic[R]):
    """One request in a provider's format. A body that cannot be guarded raises InputError."""

    path: ClassVar[str]  # Below the upstream's base URL.
    end_of_stream: ClassVar[bytes] = b""

    def __init__(self, body: Json) -> None:
        messages = body.get("messages")
        if not isinstance(messages, list) or not messages or not all(isinstance(each, dict) for each in messages):
            raise InputError('"messages" must be a list of one or more objects.')
        if not isinstance(body.get("stream"), bool | None):
            raise InputError('"stream" must be true or false.')
        self.body = body
        self.messages: list[Json] = messages
        self.streams = bool(body.get("stream"))

    def conversation(self) -> Conversation:
        """What may support the reply."""
        return read_messages(self.messages)

    def check_can_be_guarded(self) -> None:
        """Refuses an option with which the guard could not keep its promises."""

    @property
    @abstractmethod
    def structured(self) -> bool:
        """Whether the client expects JSON."""

    @property
    @abstractmethod
    def prefill(self) -> str:
        """The start of the answer, if the client wrote it as its last message."""

    @property
    def splits(self) -> bool:
        """Whether the reply can be released sentence by sentence."""
        return self.streams and not (self.structured or self.prefill)

    def retry_body(self, added: Sequence[Json]) -> Json:
        """The request for one more reply, after the messages that the client never sees."""
        last = len(self.messages) - 1 if self.prefill else len(self.messages)
        return {**self.body, "messages": [*self.messages[:last], *added, *self.messages[last:]]}

    @abstractmethod
    def provider_tools(self, messages: Sequence[Json]) -> set[str]:
        """The tools in these messages that the provider ran, whose calls never come past the proxy."""

    @abstractmethod
    def with_feedback(self, reply: R, feedback: str) -> list[Json]:
        """A reply and the guard's feedback, as messages."""

    @abstractmethod
    def with_results(self, reply: R, replays: Sequence[Replay]) -> list[Json]:
        """A reply and a result for each of its calls, as messages."""

    @abstractmethod
    def reading(self) -> Reading[R]:
        """Starts to read a response."""

    @abstractmethod
    def whole(self, first: Json, choices: dict[int, Settled[R]], usage: Json | None) -> Json:
        """The client's response, given the upstream's first."""

    @abstractmethod
    def writer(self, first: Any) -> Writer[R]:
        """Starts the client's stream, given the first response's reading."""

    @abstractmethod
    def frame(self, event: Json) -> bytes:
        """An event as it goes over the wire."""

    @abstractmethod
    def is_ending(self, event: Json) -> bool:
        """Whether a client may stop reading at this event."""
