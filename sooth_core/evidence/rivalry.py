"""Signals by which a segment may hold the right value, where a claim has a wrong one.

A wrong value leads a search by words to the record that it was taken from. The right one stands under the key that the
claim names, in the record that the answer is about, or in a row beside the one that was found.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from sooth_core.checks.exact import Checked
from sooth_core.checks.records.terms import Words, key_words, words_of
from sooth_core.evidence.columns import Column, column
from sooth_core.evidence.events import Events
from sooth_core.evidence.index import Index
from sooth_core.lang.patterns import OVER_ROWS
from sooth_core.lang.units import MONEY_KEYS
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Claim, Segment

_FADE = 0.8  # Of a source's votes, with each claim.
_FARTHEST_ROW = 12  # Segments.
_MAX_MATCHED = 4
_MAX_NAMED = 6
_TOPIC_PARTS = 40  # Of the source that the answer is most about, in which a key is looked for.
_MONEY = words_of(MONEY_KEYS)
_PRICE = re.compile(r"[$€£¥]\s?\d")
_MOMENT = re.compile(r"\d:\d\d|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d")
_FIGURE = re.compile(r"\d+(?:\.\d+)?")


class Rivalry:
    """Give it an answer's claims in order."""

    def __init__(self, index: Index, events: Events) -> None:
        self._index, self._events = index, events
        self._votes: dict[int, float] = {}  # For each source, how much the claims so far were about it.
        self._firsts: dict[int, int] = {}  # The first segment of each that they pointed to.

    def candidates(self, claim: Claim, checked: Checked, matched: Sequence[int]) -> Iterator[int]:
        """Segments that may share no word with the claim."""
        segments, words = self._index.segments, key_words(claim.plain)
        for index in list(dict.fromkeys(matched))[:_MAX_MATCHED]:
            yield from (at for at, distance in like_rows(segments, index) if distance <= 2)
        near = list(checked.about)
        if self._votes:
            first = self._firsts[max(self._votes, key=self._votes.__getitem__)]
            near += range(max(0, first - _TOPIC_PARTS // 4), min(len(segments), first + _TOPIC_PARTS))
        fits = {at: _fit(claim, words, segments[at]) for at in near}
        yield from sorted(filter(fits.__getitem__, fits), key=lambda at: -fits[at])[:_MAX_NAMED]

    def measure(
        self, claim: Claim, checked: Checked, matched: Sequence[int], segments: Sequence[Segment]
    ) -> dict[str, Column]:
        """A column for each signal."""
        words, above = key_words(claim.plain), key_words(claim.context.rpartition(TRAIL)[2][-80:])
        label = key_words(claim.plain.partition(":")[0]) if ":" in claim.plain[:40] else above
        names = [_names(segment) for segment in segments]
        found = [self._index.segments[index] for index in matched[: 3 * _MAX_MATCHED]]
        rows = {at: distance for own in found[::-1] for at, distance in like_rows(self._index.segments, own.index)}
        keys = {field.key for segment in found for field in segment.fields}
        holders = Counter(segment.source_index for segment in found)
        votes, figures = sum(self._votes.values()), set(_FIGURE.findall(claim.plain))
        return {
            "about": column(segment.index in checked.about for segment in segments),
            "is_about": column(bool(checked.about) for _ in segments),
            "topic": column(self._votes.get(segment.source_index, 0) / (votes + 1) for segment in segments),
            "with_matched": column(holders[segment.source_index] / (len(found) + 1) for segment in segments),
            "like_row": column(1 / rows[s.index] if s.index in rows else 0 for s in segments),
            "like_keys": column(sum(f.key in keys for f in s.fields) / (len(s.fields) or 1) for s in segments),
            "named": np.log1p([len(words & own) for own in names]),
            "labelled": column(len(label & own) / (len(label) or 1) for own in names),
            "named_above": np.log1p([len(above & own) for own in names]),
            "same_kind": column(_is_same_kind(claim, segment) for segment in segments),
            "near_figure": column(_has_near_figure(figures, segment) for segment in segments),
            "acted_on": column(bool(self._events.objects & self._index.terms[s.index]) for s in segments),
            "over_rows": np.full(len(segments), float(bool(OVER_ROWS.search(claim.plain)))),
        }

    def note(self, indexes: Sequence[int]) -> None:
        """Takes the segments that a claim pointed to, for the claims after it."""
        self._votes = {source: vote * _FADE for source, vote in self._votes.items() if vote > 0.05}
        found = [own for at in indexes if (own := self._index.segments[at]).speaker in ("tool", "document")]
        for segment in found:
            self._votes[segment.source_index] = self._votes.get(segment.source_index, 0) + 1 / len(found)
            self._firsts.setdefault(segment.source_index, segment.index)


def like_rows(segments: Sequence[Segment], index: int) -> Iterator[tuple[int, int]]:
    """The segments around a record's that start with the same key, each with how many such rows away it is."""
    own = segments[index]
    for step in (-1, 1) if own.fields and own.path != "$" else ():
        distance = 0
        for at in range(index + step, index + step * (_FARTHEST_ROW + 1), step):
            if not 0 <= at < len(segments) or segments[at].source_index != own.source_index:
                break
            if segments[at].fields and segments[at].fields[0].key == own.fields[0].key:
                distance += 1
                yield at, distance


def _fit(claim: Claim, words: Words, segment: Segment) -> float:
    return len(words & _names(segment)) + _is_same_kind(claim, segment) / 2 if segment.fields else 0


def _names(segment: Segment) -> Words:
    """The words of its keys, and of the list or the object that it stands in."""
    return _key_words(tuple(field.key for field in segment.fields), segment.context.rpartition(TRAIL)[2][:40])


@lru_cache(maxsize=2000)
def _key_words(keys: tuple[str, ...], above: str) -> Words:
    return key_words(above).union(*map(key_words, keys)) if keys else frozenset()


def _is_same_kind(claim: Claim, segment: Segment) -> bool:
    """Whether both give a price, or both a moment."""
    ours, theirs = _kinds(claim.plain), _kinds(segment.plain)
    return (ours[0] and (theirs[0] or bool(_names(segment) & _MONEY))) or (ours[1] and theirs[1])


@lru_cache(maxsize=2000)
def _kinds(text: str) -> tuple[bool, bool]:
    return bool(_PRICE.search(text)), bool(_MOMENT.search(text))


def _has_near_figure(figures: set[str], segment: Segment) -> bool:
    """Whether one of the claim's longer figures differs from one of the segment's in a single digit."""
    return any(
        len(ours) == len(theirs) and sum(map(str.__ne__, ours, theirs)) == 1
        for ours in figures
        if len(ours) > 2
        for theirs in _FIGURE.findall(segment.plain.replace(".0,", ",").removesuffix(".0"))
    )
