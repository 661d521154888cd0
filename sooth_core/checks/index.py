"""The values and words of the sources, gathered once so that each claim costs little."""

import math
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import accumulate, groupby, islice

from sooth_core.checks.extract.source import ScannedSource, scan_source
from sooth_core.checks.values import Date, Quantity, Value, Values
from sooth_core.checks.words import mentions
from sooth_core.lang.calendar import NOW
from sooth_core.reading.pieces import Segment

RELATED = 40  # Segments in which a claim's rounded and derived values are looked for.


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
        self.by_number: dict[str, list[Quantity]] = defaultdict(list)
        self.scales: set[float] = set()
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self.scanned: dict[int, ScannedSource] = {}
        for source_index, group in groupby(segments, key=lambda segment: segment.source_index):
            self._add(source_index, scan_source(list(group), usual_language))

    def _add(self, source_index: int, scanned: ScannedSource) -> None:
        self.scanned[source_index] = scanned
        self.languages[source_index] = scanned.language
        self.values |= scanned.values
        self.words |= scanned.words
        self.context_words |= scanned.context_words
        self.scales |= scanned.scales
        self.by_source[source_index] = scanned.everything
        self.everything.extend(scanned.everything)
        for word, indexes in scanned.by_word.items():
            self._by_word[word] += indexes
        for key, quantities in scanned.by_number.items():
            self.by_number[key] += quantities

    def is_current_fact(self, value: Value) -> bool:
        """Says whether a document, the system prompt or a tool's result gives the value, and nothing replaced it."""
        segment = self.segments.get(value.segment)
        return segment is not None and segment.speaker != "user" and segment.standing in ("fact", "condition")

    @cached_property
    def today(self) -> Date | None:
        """The date that the system prompt gives as the present or, lacking that, the one that the caller added."""
        dates = [date for date in self.everything.dates if any(day.year and day.day for day in date.readings)]
        prompted = [date for date in dates if self.segments[date.segment].speaker == "system"]
        cued = [date for date in prompted if mentions(f"{date.key} {date.full_text[: date.start]}"[-50:], NOW)]
        added = [d for d in dates if self.segments[d.segment].role == "background" and d not in prompted]
        return next(iter([*cued, *added, *prompted]), None)

    def has_word(self, word: str) -> bool:
        """Says whether any segment has the stem."""
        return word in self._by_word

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


def table_of(segment: Segment) -> tuple[int, str, tuple[str, ...]]:
    """Returns what the rows of one table, or the records of one list, have in common."""
    path = re.sub(r"\[\d+\]", "", segment.path or "")
    return segment.source_index, path, (segment.fields[0].key,) if segment.fields else ()
