"""Finds the segments that share words with a claim."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from sooth_core.evidence.terms import content_terms, key_terms
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Segment
from sooth_core.reading.verbalising import key_words

_CANDIDATES = 32
_SAID = 12  # More from the prompt and the user, whose words a tool's many records would make look common.
_NEAR_SPELLING = 80


class Index:
    """The terms of some segments. A result that a later one repeats is left out."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self.terms = [segment_terms(segment) for segment in segments]
        self.repeated = _repeated(segments)
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        self._said: defaultdict[str, list[int]] = defaultdict(list)
        for index, held in enumerate(self.terms):
            if index not in self.repeated:
                postings = self._said if segments[index].speaker in ("system", "user") else self._postings
                for word in held:
                    postings[word].append(index)
        self._said_count = sum(segment.speaker in ("system", "user") for segment in segments)
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(str.isalpha, self._postings.keys() | self._said.keys())):
            self._spellings[word[:2]].append(word)

    def has(self, word: str) -> bool:
        """Whether any segment has the term."""
        return word in self._postings or word in self._said

    def candidates(self, shares: Mapping[str, float]) -> list[int]:
        """The segments with most of these terms, each counted by its share and its rarity. Of equals, the latest."""
        found = []
        for postings, most, rarity in (
            (self._postings, _CANDIDATES, self.rarity),
            (self._said, _SAID, self.rarity_in_speech),
        ):
            totals: Counter[int] = Counter()
            for word, share in shares.items():
                weight = round(100 * share * rarity(word))
                for index in postings.get(word, ()):
                    totals[index] += weight
            found += sorted(totals, key=lambda index: (totals[index], index))[-most:]
        return found

    def rarity(self, word: str) -> float:
        """The term's inverse document frequency."""
        count = len(self._postings.get(word, ())) + len(self._said.get(word, ()))
        return math.log(1 + (len(self.segments) + 1) / (count or 1))

    def rarity_in_speech(self, word: str) -> float:
        """The same, in the prompt and the user's messages alone."""
        return math.log(1 + (self._said_count + 1) / (len(self._said.get(word, ())) or 1))

    def spelling(self, word: str) -> str:
        """The term as the segments spell it, if they have one nearly like it."""
        if self.has(word) or len(word) < 4 or not word.isalpha():
            return word
        near = process.extractOne(
            word, self._spellings.get(word[:2], ()), scorer=fuzz.ratio, score_cutoff=_NEAR_SPELLING
        )
        return near[0] if near else word


def _repeated(segments: Sequence[Segment]) -> dict[int, int]:
    """For each part of a result that a later one says again, the index of the latest."""
    latest: dict[tuple[str, str, bool], int] = {}
    repeated = {}
    for segment in reversed(segments):
        if segment.call and segment.standing != "call":
            said = segment.plain, segment.context.partition(TRAIL)[2] or segment.context, segment.call.failed
            if latest.setdefault(said, segment.index) != segment.index:
                repeated[segment.index] = latest[said]
    return repeated


def segment_terms(segment: Segment) -> frozenset[str]:
    """The terms of a segment, its context and its keys."""
    return _terms_of(f"{segment.context} {segment.plain}", tuple(field.key for field in segment.fields))


@lru_cache(maxsize=20_000)
def _terms_of(text: str, keys: tuple[str, ...]) -> frozenset[str]:
    return frozenset(content_terms(text).union(*(key_terms(key_words(key)) for key in keys)))
