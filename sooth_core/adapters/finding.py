"""Joins the sources that an adapter found to those that its user gave."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from sooth_core.conversation import Conversation
from sooth_core.errors import InputError
from sooth_core.reading.inputs import Collected, collect_sources


class SourceFinder:
    """Applies the options `sources`, `find_sources` and `ignore_tools`."""

    def __init__(self, sources: Any, *, find: bool, ignore_tools: frozenset[str]) -> None:
        if sources is None and not find:
            raise InputError("With find_sources=False nothing can support an answer. Give sources= as well.")
        self._given = sources if callable(sources) else collect_sources(sources)
        self._find = find
        self._ignored = ignore_tools

    def reader(self, conversation: Conversation, context: Any) -> Callable[[], Collected]:
        """A function that gives the sources. It reads them again only when the conversation has grown."""

        @cache
        def given() -> Collected:
            return collect_sources(self._given(context)) if callable(self._given) else self._given

        @lru_cache(1)
        def read(size: tuple[int, int, str | None]) -> Collected:
            found = conversation if self._find else Conversation()
            fitting = collect_sources(found.sources(given().sources, ignore_tools=self._ignored), lenient=True)
            return Collected(fitting.sources, (*given().skipped, *found.skipped, *fitting.skipped), found.error)

        return lambda: read((len(conversation.events), len(conversation.skipped), conversation.error))
