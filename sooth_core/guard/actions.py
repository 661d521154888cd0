"""Which calls of a turn may have changed something, so that a retry must not make them again."""

from collections.abc import Collection, Iterable, Sequence

from sooth_core.errors import InputError
from sooth_core.source import Call, Source

# The providers' own tools that only look things up.
SEARCHES = frozenset({"web_search", "web_fetch", "file_search", "tool_search_tool_regex", "tool_search_tool_bm25"})


def calls_this_turn(events: Sequence[Source]) -> list[Call]:
    """The calls that ran since the user last spoke."""
    turn = max((event.turn or 0 for event in events), default=0)
    return [event.call for event in events if event.call and (event.turn or 0) == turn]


def has_acted(calls: Iterable[Call], read_only: Collection[str]) -> bool:
    """Whether one of the calls worked, and is not known to be harmless."""
    return any(not call.failed and call.name not in read_only and call.name not in SEARCHES for call in calls)


def tool_names(option: str, names: Collection[str]) -> frozenset[str]:
    """The value of an option that lists tools."""
    listed = [names] if isinstance(names, str) else names
    if not isinstance(listed, Collection) or not all(isinstance(name, str) for name in listed):
        raise InputError(f"{option} is {names!r}. It must be a list of the tools' names.")
    return frozenset(listed)
