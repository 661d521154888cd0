"""Ranks segments for a claim by the rare words and the values that they share with it."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz, process, utils

from sooth_core.evidence.terms import content_terms, key_terms
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.verbalising import key_words

_CANDIDATES = 40
_KEPT = 12
_CONTEXT_WEIGHT = 0.35  # Of a word in a claim's context, against one of its own.
_QUESTION_WEIGHT = 0.15
_COVERED_WEIGHT = 0.3  # What a word still counts for once a better segment has it.
_NEAR_SPELLING = 80
_TRUST = {"fact": 1.0, "condition": 1.0, "superseded": 0.85, "call": 0.75, "question": 0.8, "echo": 0.6}
_USER_TRUST = 0.75
_LATEST_CALL = 1.15
_SAME_TOPIC = 1.12
_SEEN_ONE = 0.7


@dataclass(frozen=True, slots=True)
class Hit:
    segment: Segment
    score: float  # From 0 to 1: how much of the claim the segment holds.


class Index:
    """Finds a claim's evidence among segments."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self._terms = [segment_terms(segment) for segment in segments]
        self._trust = _trust(segments)
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        for index, held in enumerate(self._terms):
            for word in held if self._trust[index] else ():
                self._postings[word].append(index)
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(str.isalpha, self._postings)):
            self._spellings[word[:2]].append(word)

    def absent(self, claim: Claim) -> frozenset[str]:
        """The claim's terms that no segment has."""
        return frozenset(word for word in content_terms(claim.plain) if word not in self._postings)

    def search(
        self, claim: Claim, question: str | None = None, values: Collection[int] = (), topic: int | None = None
    ) -> list[Hit]:
        """The best segment first, then those that best cover what is left.

        `values` are the segments that hold the claim's figures. `topic` is the source that the answer last drew on.
        """
        own = {self._spelling(word) for word in content_terms(claim.plain)}
        shares = dict.fromkeys(content_terms(question or ""), _QUESTION_WEIGHT)
        shares |= dict.fromkeys(content_terms(claim.context), _CONTEXT_WEIGHT) | dict.fromkeys(own, 1.0)
        weights = {word: share * self._rarity(word) for word, share in sorted(shares.items())}
        whole = sum(weights.values()) or 1.0
        bonus = {
            index: self._rarity(None) * (index in values) / 2 + whole * self._alignment(claim, index) / 8
            for index in self._candidates(weights, values)
        }
        trust = {i: self._trust[i] * (_SAME_TOPIC if self.segments[i].source_index == topic else 1) for i in bonus}
        hits: list[Hit] = []
        left = dict(weights)
        while bonus and len(hits) < _KEPT:
            best = max(bonus, key=lambda index: trust[index] * (self._held(index, left) + bonus[index]))
            hits.append(Hit(self.segments[best], min(1.0, (self._held(best, weights) + bonus.pop(best)) / whole)))
            if states_facts(self.segments[best]):
                left |= {word: left[word] * _COVERED_WEIGHT for word in left.keys() & self._terms[best]}
            else:  # Its words still need a record behind them, and one such segment is about enough.
                trust |= {i: trust[i] * _SEEN_ONE for i in bonus if not states_facts(self.segments[i])}
        return hits

    def _candidates(self, weights: Mapping[str, float], values: Collection[int]) -> list[int]:
        totals: Counter[int] = Counter()
        for word, weight in weights.items():
            for index in self._postings.get(word, ()):
                totals[index] += round(weight * 100 * self._trust[index])
        best = (index for index, _ in totals.most_common(_CANDIDATES))
        found = sorted({*(index for index in values if self._trust[index]), *best})
        # A paraphrase or a translation may share no word with its evidence.
        return found or [index for index in range(min(len(self.segments), _CANDIDATES)) if self._trust[index]]

    def _held(self, index: int, weights: Mapping[str, float]) -> float:
        return sum(weight for word, weight in weights.items() if word in self._terms[index])

    def _alignment(self, claim: Claim, index: int) -> float:
        return fuzz.token_sort_ratio(claim.plain, self.segments[index].plain, processor=utils.default_process) / 100

    def _rarity(self, word: str | None) -> float:
        count = len(self._postings.get(word or "", ())) or 1
        return math.log(1 + (len(self.segments) + 1) / count)

    def _spelling(self, word: str) -> str:
        if word in self._postings or len(word) < 4 or not word.isalpha():
            return word
        near = process.extractOne(
            word, self._spellings.get(word[:2], ()), scorer=fuzz.ratio, score_cutoff=_NEAR_SPELLING
        )
        return near[0] if near else word


def states_facts(segment: Segment) -> bool:
    """False for what the user or the model wrote."""
    return segment.speaker != "user" and segment.standing not in ("call", "echo")


def _trust(segments: Sequence[Segment]) -> list[float]:
    """How much each segment's words count. A result that a later one repeats counts for nothing."""
    latest = next((segment.source_index for segment in reversed(segments) if segment.call), None)
    trust, seen = [], set()
    for segment in reversed(segments):
        weight = _TRUST[segment.standing] * (_USER_TRUST if segment.speaker == "user" else 1)
        if segment.call and segment.standing != "call":
            said = segment.plain, segment.context.partition(TRAIL)[2] or segment.context, segment.call.failed
            if said in seen:
                weight = 0
            elif segment.source_index == latest:
                weight *= _LATEST_CALL
            seen.add(said)
        trust.append(weight)
    return trust[::-1]


def segment_terms(segment: Segment) -> frozenset[str]:
    """The terms of a segment, its context and its keys."""
    return _terms_of(f"{segment.context} {segment.plain}", tuple(field.key for field in segment.fields))


@lru_cache(maxsize=10_000)
def _terms_of(text: str, keys: tuple[str, ...]) -> frozenset[str]:
    return frozenset(content_terms(text).union(*(key_terms(key_words(key)) for key in keys)))
