"""What classic AutoGen's model clients hide or remember: thinking, raw responses, and a chain of stored responses."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

_THINKING = "[Thinking]\n"
_CHAIN_NAMES = ("previous_response_id", "_previous_response_id")

_watcher: ContextVar["Watched | None"] = ContextVar("sooth_watched_client", default=None)


class Watched:
    """Stands in for an agent's client during one reply.

    Attributes:
        responses: The raw responses in which a provider may report tools of its own.
    """

    def __init__(self, client: Any) -> None:
        self.responses: list[Any] = []
        self._client = client
        self._thinking = ""
        for inner in _inner_clients(client):
            if hasattr(inner, "_process_response_content") and "_process_response_content" not in vars(inner):
                inner._process_response_content = _noting(inner._process_response_content)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def create(self, **request: Any) -> Any:
        """Calls the model."""
        token = _watcher.set(self)
        try:
            response = self._client.create(**request)
        finally:
            _watcher.reset(token)
        if getattr(response, "object", None) == "response":
            self.responses.append(response)
        return response

    def note_anthropic_response(self, response: Any) -> None:
        """Keeps what Anthropic's client is about to flatten into one text."""
        self.responses.append(response)
        self._thinking = "".join(block.thinking for block in response.content if block.type == "thinking")

    def without_thinking(self, text: str, streamed: str) -> str:
        """Anthropic's client puts the model's thinking before its words, with only a blank line between them."""
        if not text.startswith(_THINKING):
            return text
        if self._thinking and text.startswith(_THINKING + self._thinking):
            return text.removeprefix(_THINKING + self._thinking).lstrip()
        return streamed if streamed and text.endswith(streamed) else text.partition("\n\n")[2]


def break_chain(client: Any) -> bool:
    """Makes a client of the Responses API start afresh, and says whether it was one.

    It goes on from the last response that it got, which may be a draft. It also sends all the messages each time.
    """
    links = [(inner, name) for inner in _inner_clients(client) for name in _CHAIN_NAMES if hasattr(inner, name)]
    for inner, name in links:
        setattr(inner, name, None)
    return bool(links)


def _inner_clients(client: Any) -> list[Any]:
    return list(getattr(client, "_clients", ()))


def _noting(process: Callable[..., Any]) -> Callable[..., Any]:
    def noted(response: Any, *arguments: Any, **named: Any) -> Any:
        if watched := _watcher.get():
            watched.note_anthropic_response(response)
        return process(response, *arguments, **named)

    return noted
