"""Ranks segments for a claim by the rare words and the values that they share with it."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process, utils

from sooth_core.evidence.terms import content_terms, key_terms
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.verbalising import key_words

_CANDIDATES = 40
_KEPT = 12
_CONTEXT_WEIGHT = 0.35  # Of a word in a claim's context, against one of its own.
_QUESTION_WEIGHT = 0.15
_COVERED_WEIGHT = 0.3  # What a word still counts for once a better segment has it.
_NEAR_SPELLING = 80


@dataclass(frozen=True, slots=True)
class Hit:
    segment: Segment
    score: float  # From 0 to 1: how much of the claim the segment holds.


class Index:
    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self._terms = [segment_terms(segment) for segment in segments]
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for index, held in enumerate(self._terms):
            for word in held:
                self._holders[word].append(index)
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(filter(str.isalpha, self._holders)):
            self._spellings[word[:2]].append(word)

    def search(self, claim: Claim, question: str | None = None, values: Collection[int] = ()) -> list[Hit]:
        """The best segment first, then those that best cover what is left. `values` hold the claim's figures."""
        own = {self._spelling(word) for word in content_terms(claim.plain)}
        shares = dict.fromkeys(content_terms(question or ""), _QUESTION_WEIGHT)
        shares |= dict.fromkeys(content_terms(claim.context), _CONTEXT_WEIGHT) | dict.fromkeys(own, 1.0)
        weights = {word: share * self._rarity(word) for word, share in sorted(shares.items())}
        whole = sum(weights.values()) or 1.0
        bonus = {
            index: self._rarity(None) * (index in values) / 2 + whole * self._alignment(claim, index) / 8
            for index in self._candidates(weights, values)
        }
        hits: list[Hit] = []
        left = dict(weights)
        while bonus and len(hits) < _KEPT:
            best = max(bonus, key=lambda index: self._held(index, left) + bonus[index])
            hits.append(Hit(self.segments[best], min(1.0, (self._held(best, weights) + bonus.pop(best)) / whole)))
            left = {
                word: weight * _COVERED_WEIGHT if word in self._terms[best] else weight for word, weight in left.items()
            }
        return hits

    def _candidates(self, weights: Mapping[str, float], values: Collection[int]) -> list[int]:
        totals: Counter[int] = Counter()
        for word, weight in weights.items():
            for index in self._holders.get(word, ()):
                totals[index] += round(weight * 100)
        found = sorted({*values, *(index for index, _ in totals.most_common(_CANDIDATES))})
        # A paraphrase or a translation may share no word with its evidence.
        return found or list(range(min(len(self.segments), _CANDIDATES)))

    def _held(self, index: int, weights: Mapping[str, float]) -> float:
        return sum(weight for word, weight in weights.items() if word in self._terms[index])

    def _alignment(self, claim: Claim, index: int) -> float:
        return fuzz.token_sort_ratio(claim.plain, self.segments[index].plain, processor=utils.default_process) / 100

    def _rarity(self, word: str | None) -> float:
        holders = len(self._holders.get(word or "", ())) or 1
        return math.log(1 + (len(self.segments) + 1) / holders)

    def _spelling(self, word: str) -> str:
        if word in self._holders or len(word) < 4 or not word.isalpha():
            return word
        near = process.extractOne(
            word, self._spellings.get(word[:2], ()), scorer=fuzz.ratio, score_cutoff=_NEAR_SPELLING
        )
        return near[0] if near else word


def segment_terms(segment: Segment) -> set[str]:
    keys = (key_terms(key_words(field.key)) for field in segment.fields)
    return content_terms(f"{segment.context} {segment.plain}").union(*keys)
