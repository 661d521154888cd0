"""Accepts what callers pass as sources, and makes a list of texts of it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sooth_core.conversation import Conversation, is_messages
from sooth_core.conversation.conversation import UNREAD, last_question
from sooth_core.conversation.detection import is_message, looks_like_message, unwrapped
from sooth_core.conversation.formats.reader import Reader
from sooth_core.conversation.messages import read_message
from sooth_core.errors import InputError
from sooth_core.limits import SOURCE_BYTES, Budget, Limit
from sooth_core.loaders.objects import MIN_SOURCE_BYTES, data_text, is_data, item_sources, items_of
from sooth_core.loaders.problems import warn
from sooth_core.source import Source

__all__ = ["Collected", "as_sources", "collect_sources", "data_text", "is_data", "last_question"]


class Collected(NamedTuple):
    """Sources, with a message for each one that was left out."""

    sources: list[Source]
    skipped: tuple[str, ...] = ()
    error: str | None = None  # Why an answer may lack support through no fault of its own. See `Conversation`.


def as_sources(sources: object) -> list[Source]:
    """The sources of `collect_sources`. What it leaves out is named in a SourceWarning."""
    collected = collect_sources(sources)
    for message in collected.skipped:
        warn(message)
    return collected.sources


def collect_sources(sources: object, *, lenient: bool = False) -> Collected:
    """Lists one source, any iterable of them, a conversation, or a mix of messages and documents.

    An attachment that cannot be read is left out. With `lenient`, so are a bad document among good ones and the
    largest sources past the size limit, which otherwise raise InputError.
    """
    collector = _Collector(lenient=lenient)
    collector.add_all(sources)
    listed, conversation = collector.sources(), collector.conversation
    if lenient:
        sizes = [max(len(source.text.encode("utf-8", "replace")), MIN_SOURCE_BYTES) for source in listed]
        listed, too_large, _ = within_limit(listed, sizes, SOURCE_BYTES)
        return Collected(listed, (*conversation.skipped, *too_large), conversation.error)
    return Collected(listed, tuple(conversation.skipped), conversation.error)


def within_limit(sources: Sequence[Source], sizes: Sequence[float], limit: Limit) -> Collected:
    """Leaves out the largest sources until the rest fit. Of a call, only the result is left out."""
    kept: list[Source | None] = list(sources)
    skipped, excess = [], sum(sizes) - limit.value
    for index in sorted(range(len(sources)), key=lambda index: -sizes[index]) if excess > 0 else ():
        source = sources[index]
        kept[index] = stub = without_result(source)
        excess -= sizes[index] - (len(stub.text.encode("utf-8", "replace")) if stub and limit is SOURCE_BYTES else 0)
        skipped.append(str(limit.passed_by(f"{describe(source)} was not read: with it, the sources take")))
        if excess <= 0:
            break
    return Collected([source for source in kept if source], tuple(skipped))


def without_result(source: Source) -> Source | None:
    """What remains of a source that cannot be read: for a call, that it was made."""
    return replace(source.call, result=UNREAD).as_source(source.turn) if source.call else None


def describe(source: Source) -> str:
    """The source's name, to open a sentence with."""
    return f"The result of {source.name}" if source.call else source.name


class _Collector:
    """Takes items one at a time, so that endless input is refused before it fills memory."""

    def __init__(self, *, lenient: bool) -> None:
        self.conversation = Conversation()
        self._reader = Reader(self.conversation)
        self._lenient = lenient
        self._is_chat = False
        self._budget = Budget(SOURCE_BYTES, "The sources take")
        self._errors: list[InputError] = []

    def add_all(self, sources: object) -> None:
        items: Iterable[Any] = items_of(sources)
        is_chat = is_messages(items) if isinstance(items, Sequence) else None  # An iterator shows it as it goes.
        may_not_end = not isinstance(items, Collection)
        for index, item in enumerate(items):
            before = len(self.conversation.events)
            if is_chat is None and is_message(item):
                is_chat = True
            self._add(item, index, among_messages=bool(is_chat))
            if may_not_end or not self._lenient:
                texts = [source.text for source in self.conversation.events[before:]]
                for text in texts or [""]:
                    self._budget.spend_text(text.ljust(MIN_SOURCE_BYTES))

    def sources(self) -> list[Source]:
        if self._errors and not self.conversation.events:
            raise self._errors[0]
        return self.conversation.sources() if self._is_chat else self.conversation.events

    def _add(self, item: Any, index: int, *, among_messages: bool) -> None:
        if isinstance(item, Conversation):
            self._add_conversation(item)
        elif isinstance(item, str | Source):
            self._add_document(item, index)
        elif (among_messages and looks_like_message(item)) or unwrapped(item) is not None:
            self._is_chat = True
            read_message(self._reader, item, f"messages[{index}]")
        elif isinstance(item, list | tuple) and is_messages(item):
            for inner_index, inner in enumerate(item):
                self._add(inner, inner_index, among_messages=True)
        else:
            self._add_document(item, index)

    def _add_conversation(self, conversation: Conversation) -> None:
        self._is_chat = True
        for event in conversation.events:
            self.conversation.add_source(event)
        self.conversation.skipped += conversation.skipped
        self.conversation.error = conversation.error

    def _add_document(self, item: object, index: int) -> None:
        try:
            sources = item_sources(item, index)
        except InputError as error:
            if not self._lenient:
                raise
            self._errors.append(error)
            self.conversation.skip(str(error))
            return
        if self._is_chat:
            for source in sources:
                self.conversation.add_source(source)
        else:
            self.conversation.events += sources
