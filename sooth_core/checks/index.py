"""The values and words of the sources, gathered once so that each claim costs little."""

import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from heapq import nsmallest
from itertools import accumulate, chain, groupby, islice
from typing import TypeVar

from sooth_core._utils.forks import cached_property
from sooth_core._utils.lru import LRUCache
from sooth_core.checks.extract.source import ScannedSource, scan_source
from sooth_core.checks.values import Date, Quantity, Value, Values
from sooth_core.checks.words import mentions, split_key
from sooth_core.conversation.clock import ends_in_today, tells_the_day
from sooth_core.lang.calendar import NOW
from sooth_core.reading.pieces import Segment

RELATED = 40  # Segments in which a claim's rounded and derived values are looked for.
_BLOCK = 32  # Sources. The postings of a conversation's earlier sources are joined again after so many new ones.

T = TypeVar("T")
_Postings = tuple[dict[str, list[int]], dict[str, list[Quantity]]]  # By word, and by number.
_earlier: LRUCache[_Postings] = LRUCache(2_500_000)  # It weighs the scans, which its keys keep alive.


class SourceIndex:
    """Finds the sources' values by number, and their segments by word."""

    def __init__(self, segments: Sequence[Segment], usual_language: str) -> None:
        self.segments = {segment.index: segment for segment in segments}
        self.values: dict[int, Values] = {}
        self.words: dict[int, frozenset[str]] = {}
        self.context_words: dict[int, frozenset[str]] = {}
        self.languages: dict[int, str] = {}
        self.by_source: dict[int, Values] = {}
        self.everything = Values()
        self.scales: set[float] = set()
        self.scanned: dict[int, ScannedSource] = {}
        for source_index, group in groupby(segments, key=lambda segment: segment.source_index):
            self._add(source_index, scan_source(list(group), usual_language))
        self._by_word, self.by_number = _postings(tuple(self.scanned.values()))

    def _add(self, source_index: int, scanned: ScannedSource) -> None:
        self.scanned[source_index] = scanned
        self.languages[source_index] = scanned.language
        self.values |= scanned.values
        self.words |= scanned.words
        self.context_words |= scanned.context_words
        self.scales |= scanned.scales
        self.by_source[source_index] = scanned.everything
        self.everything.extend(scanned.everything)

    def is_current_fact(self, value: Value) -> bool:
        """Says whether a document, the system prompt or a tool's result gives the value, and nothing replaced it."""
        segment = self.segments.get(value.segment)
        if segment is None or segment.speaker == "user":
            return False
        return segment.standing_of(value.key) in ("fact", "condition")

    @cached_property
    def today(self) -> Date | None:
        """The date that the system prompt or a clock gives as the present, or else the one that the caller added."""
        dates = [date for date in self.everything.dates if any(day.year and day.day for day in date.readings)]
        prompted = [date for date in dates if self.segments[date.segment].speaker == "system"]
        stated = [date for date in prompted if ends_in_today(f"{date.key} {date.full_text[: date.end]}"[-120:])]
        cued = [date for date in prompted if _is_cued(date)]
        added = [d for d in dates if self.segments[d.segment].role == "background" and d not in prompted]
        return next(chain(stated, self._told(dates), cued, added, prompted), None)

    def _told(self, dates: Sequence[Date]) -> Iterator[Date]:
        """The dates in results that say what day it is. The latest result comes first, and in it one marked as now."""
        told = [date for date in dates if self.segments[date.segment].standing == "fact"]
        told = [date for date in told if tells_the_day(self.segments[date.segment].call)]
        yield from sorted(told, key=lambda date: (-self.segments[date.segment].source_index, not _is_cued(date)))

    def has_word(self, word: str) -> bool:
        """Says whether any segment has the stem."""
        return word in self._by_word

    def is_models_own(self, word: str) -> bool:
        """Says whether the stem stands only in what the model itself wrote: a call's arguments, or their echo."""
        indexes = [index for index in self._by_word.get(word, ())[:RELATED] if word in self.words[index]]
        return bool(indexes) and all(self.segments[index].standing in ("call", "echo") for index in indexes)

    @cached_property
    def last_call(self) -> Segment | None:
        """The last segment of the latest call, unless the user has spoken since."""
        last = next((s for s in reversed(self.segments.values()) if s.call or s.speaker == "user"), None)
        return last if last and last.call else None

    def related(self, words: Iterable[str], context: Iterable[str] = ()) -> dict[int, float]:
        """The segments that share most with a claim, best first. Few sources are all related, if only at 0."""
        scores: dict[int, float] = defaultdict(float)
        for word, share in (dict.fromkeys(sorted(context), 0.3) | dict.fromkeys(sorted(words), 1.0)).items():
            occurrences = self._by_word.get(word, ())
            weight = share * math.log(1 + len(self.segments) / max(1, len(occurrences)))
            for index in occurrences:
                scores[index] += weight
        best = nsmallest(RELATED, scores, key=lambda index: (-scores[index], index))
        beside = [index + step for index in best[:8] for step in (1, -1) if index + step in self.segments]
        rest = list(islice(self.segments, RELATED))
        return {index: scores.get(index, 0.0) for index in list(dict.fromkeys([*best, *beside, *rest]))[:RELATED]}

    def values_in(self, indexes: Iterable[int]) -> Values:
        """Returns the values of these segments, in that order."""
        found = Values()
        for index in indexes:
            found.extend(self.values[index])
        return found

    def find(self, flat: str) -> Iterator[int]:
        """The segments in which flattened words start. They may run on into the next segment."""
        text, starts, indexes = self._flat
        at = text.find(f" {flat} ")
        while at >= 0:
            yield indexes[bisect_right(starts, at) - 1]
            at = text.find(f" {flat} ", at + 1)

    @cached_property
    def _flat(self) -> tuple[str, list[int], list[int]]:
        pieces = [piece for scanned in self.scanned.values() for piece in scanned.flat]
        flats = [flat for _, flat in pieces]
        return "".join([*flats, " "]), [0, *accumulate(map(len, flats))], [index for index, _ in pieces]

    @cached_property
    def parts(self) -> Mapping[float, int]:
        """Numbers that stand inside dates, times and codes, each with a segment that holds it."""
        return {number: index for scanned in reversed(self.scanned.values()) for number, index in scanned.parts.items()}

    @cached_property
    def years(self) -> Mapping[float, int]:
        """Each year that is named, with a segment that holds it."""
        return {year: index for scanned in self.scanned.values() for year, index in scanned.years.items()}

    @cached_property
    def is_numbered_by_place(self) -> bool:
        """Whether the sources' numbers come from their order, and not from labels that they carry."""
        return any(segment.is_cited_by_place for segment in self.segments.values())

    @cached_property
    def cited_words(self) -> dict[str, set[str]]:
        """The words of each source that has a citation number."""
        words: dict[str, set[str]] = {}
        for index, segment in self.segments.items():
            if segment.citation:
                words.setdefault(segment.citation, set()).update(self.words[index], self.context_words[index])
        return words

    @cached_property
    def tables(self) -> dict[tuple[int, str, tuple[str, ...]], list[Segment]]:
        """Rows or records of one list."""
        tables = defaultdict(list)
        for segment in self.segments.values():
            if segment.fields:
                tables[table_of(segment)].append(segment)
        return tables


def _postings(sources: tuple[ScannedSource, ...]) -> _Postings:
    """The lists may be shared between checks, so nothing may change them."""
    early = sources[: len(sources) // _BLOCK * _BLOCK]
    if not early:
        return _joined(sources)
    words, numbers = _earlier.get(early, partial(_joined, early), lambda _: sum(source.weight for source in early))
    new_words, new_numbers = _joined(sources[len(early) :])
    return _extended(words, new_words), _extended(numbers, new_numbers)


def _joined(sources: Sequence[ScannedSource]) -> _Postings:
    words: dict[str, list[int]] = defaultdict(list)
    numbers: dict[str, list[Quantity]] = defaultdict(list)
    for source in sources:
        for word, indexes in source.by_word.items():
            words[word] += indexes
        for key, quantities in source.by_number.items():
            numbers[key] += quantities
    return words, numbers


def _extended(early: Mapping[str, list[T]], late: Mapping[str, list[T]]) -> dict[str, list[T]]:
    return {**early, **{key: early.get(key, []) + added for key, added in late.items()}}


def table_of(segment: Segment) -> tuple[int, str, tuple[str, ...]]:
    """Returns what the rows of one table, or the records of one list, have in common."""
    path = re.sub(r"\[\d+\]", "", segment.path or "")
    return segment.source_index, path, (segment.fields[0].key,) if segment.fields else ()


def _is_cued(date: Date) -> bool:
    return mentions(f"{' '.join(split_key(date.key))} {date.full_text[: date.start]}"[-50:], NOW)
