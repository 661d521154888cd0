"""With `previous_response_id` a request holds only what is new. This remembers the rest, for an hour."""

from dataclasses import dataclass, field

from cachetools import TTLCache

from sooth_core.adapters import fork_lock
from sooth_openai_agents._items import Item


@dataclass(frozen=True)
class Thread:
    """What a stored response stands for.

    Attributes:
        items: The conversation up to it, as the person saw it.
        anchor: The last response before it whose stored conversation holds no rejected word.
        pending: The items since the anchor. There are none if this response's own conversation is clean.
    """

    items: list[Item] = field(default_factory=list)
    anchor: str | None = None
    pending: list[Item] = field(default_factory=list)


_threads: TTLCache[str, Thread] = TTLCache(maxsize=1000, ttl=3600)
_lock = fork_lock()


def recall(response_id: str | None) -> Thread:
    """What is known of a response, which may be nothing."""
    with _lock:
        return _threads.get(response_id or "") or Thread(anchor=response_id)


def remember(response_id: str, past: Thread, new: list[Item], *, is_clean: bool) -> None:
    """Notes a response that followed `past`."""
    anchor, pending = (response_id, []) if is_clean else (past.anchor, [*past.pending, *new])
    with _lock:
        _threads[response_id] = Thread([*past.items, *new], anchor, pending)
