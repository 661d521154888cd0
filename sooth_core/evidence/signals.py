"""Measures each candidate segment against a claim. The ranker turns these signals into a relevance."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np
from rapidfuzz import fuzz, utils

from sooth_core.checks.exact import Checked
from sooth_core.evidence.columns import Column, column
from sooth_core.evidence.events import Events, is_call_heading
from sooth_core.evidence.index import Index
from sooth_core.evidence.rivalry import Rivalry
from sooth_core.evidence.terms import FUNCTION_WORDS, content_terms, terms
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.verbalising import key_words

_CONTEXT_SHARE = 0.35  # Of a word in a claim's context, against one of its own.
_QUESTION_SHARE = 0.15
_COVERED = 0.3  # What a word still counts for once a better segment has it.
_PICKS = 8
_EARLIER_CLAIMS = 3
_RECENT_PARTS = 3  # Of each of the latest results, which a reply may put in words of its own.
_FALLBACK = 24  # A paraphrase or a translation may share no word with its evidence, so small sources are all tried.


@dataclass(frozen=True, slots=True)
class Candidates:
    """Segments that may bear on one claim, with a column for each signal."""

    segments: Sequence[Segment]
    signals: dict[str, Column]
    call: Segment | None  # The one that best fits a claim of action.


class Signals:
    """Give it an answer's claims in order: a claim is often about what the ones before it were about."""

    def __init__(self, index: Index, events: Events, question: str | None) -> None:
        self._index, self._events = index, events
        self._asked = content_terms(question or "")
        self._earlier: list[set[str]] = []
        self._last: Segment | None = None  # The closest segment to the claim before.
        self._rivalry = Rivalry(index, events)

    def measure(self, claim: Claim, checked: Checked, call: Segment | None) -> Candidates:
        """`call` is the one that best fits a claim of action."""
        own = {self._index.spelling(word) for word in content_terms(claim.plain)}
        context = content_terms(claim.context) - own
        shares = dict.fromkeys(self._asked, _QUESTION_SHARE) | dict.fromkeys(context, _CONTEXT_SHARE)
        shares |= dict.fromkeys(own, 1.0)
        marked = self._marked(checked)
        rivals = (
            self._index.repeated.get(at, at) for at in self._rivalry.candidates(claim, checked, marked["matched"])
        )
        segments = self._candidates(shares, [*chain(*marked.values(), rivals)], call)
        if not segments:
            return Candidates([], {}, call)
        signals = self._of_words(segments, own, context) | _of_wording(segments, claim, own)
        signals |= self._of_segments(segments) | self._rivalry.measure(claim, checked, marked["matched"], segments)
        for name, indexes in marked.items():
            signals[name] = np.log1p([indexes.count(segment.index) for segment in segments])
        signals["fits_action"] = column(segment is call for segment in segments)
        closeness = signals["held"] + signals["pairs"] / 2 + signals["context"] / 4 + signals["matched"] / 4
        closeness *= 1 - signals["user"] / 3
        closest = segments[int(closeness.argmax())]
        signals |= self._of_novelty(segments, own, closeness)
        for name, other in (("closest", closest), ("last", self._last)):
            together = [other is not None and s.source_index == other.source_index for s in segments]
            signals[f"with_{name}"] = column(together)
            apart = column(abs(segment.index - other.index) if other else 0 for segment in segments)
            signals[f"near_{name}"] = signals[f"with_{name}"] / (1 + apart)
        of_claim = {
            "length": np.log1p(len(own)),
            "absent": sum(not self._index.has(word) for word in own) / (len(own) + 1),
            "best": signals["held"].max(),
            "has_figures": any(word[0].isdigit() for word in own),
            "is_sentence": claim.shape == "sentence",
            "is_action": call is not None,
            "in_conversation": self._events.is_conversation,
        }
        signals |= {name: np.full(len(segments), float(value)) for name, value in of_claim.items()}
        self._earlier = [*self._earlier[1 - _EARLIER_CLAIMS :], own]
        self._last = closest if closest.speaker not in ("system", "user") else self._last
        self._rivalry.note([closest.index, *marked["matched"], *checked.about[:1]])
        return Candidates(segments, signals, call)

    def _marked(self, checked: Checked) -> dict[str, list[int]]:
        """The segments that the exact checks point to."""
        marked = {
            "matched": [index for match in checked.matches if not match.derived for index in match.segments],
            "derived": [index for match in checked.matches if match.derived for index in match.segments],
            "cited": checked.cited,
        }
        return {name: [self._index.repeated.get(at, at) for at in own] for name, own in marked.items()}

    def _candidates(self, shares: dict[str, float], marked: list[int], call: Segment | None) -> list[Segment]:
        segments = self._index.segments
        found = {*self._index.candidates(shares), *marked, *(segment.index for segment in self._events.recent)}
        for heading in filter(is_call_heading, self._events.recent):
            found.update(range(heading.index + 1, heading.index + 1 + _RECENT_PARTS))
        if self._last:
            found.update(range(self._last.index - 1, self._last.index + 3))
        if call:
            found.update((call.index, call.index + 1))
        if len(segments) <= _FALLBACK or not found:
            found.update(range(_FALLBACK))
        return [segments[at] for at in sorted(found) if 0 <= at < len(segments) and at not in self._index.repeated]

    def _holding(self, segments: Sequence[Segment], words: Sequence[str]) -> Column:
        """A row for each segment, and a column for each word."""
        held = [[word in self._index.terms[segment.index] for word in words] for segment in segments]
        return np.array(held, np.float64).reshape(len(segments), len(words))

    def _of_words(self, segments: Sequence[Segment], own: set[str], context: set[str]) -> dict[str, Column]:
        """How much of the claim, and of what surrounds it, each segment holds."""
        signals: dict[str, Column] = {}
        earlier = set[str]().union(*self._earlier) - own
        for name, words in (("held", own), ("context", context), ("asked", self._asked), ("earlier", earlier)):
            share = _share(self._holding(segments, sorted(words)), column(map(self._index.rarity, sorted(words))))
            signals |= {name: share, f"{name}_of_best": share / (share.max() + 1e-6)}
        listed = sorted(own)
        holding, rarity = self._holding(segments, listed), column(map(self._index.rarity, listed))
        by_source: defaultdict[int, Column] = defaultdict(lambda: np.zeros(len(listed)))
        for segment, row in zip(segments, holding, strict=True):
            by_source[segment.source_index] = np.maximum(by_source[segment.source_index], row)
        return signals | {
            "shared": np.log1p(holding.sum(1)),
            "held_evenly": _share(holding, np.ones(len(listed))),
            "held_as_speech": _share(holding, column(map(self._index.rarity_in_speech, listed))),
            "figures": _share(holding, column(word[0].isdigit() for word in listed)),
            "rarest": (holding * rarity).max(1, initial=0) / self._index.rarity(""),
            "source_holds": _share(np.array([by_source[segment.source_index] for segment in segments]), rarity),
        }

    def _of_novelty(self, segments: Sequence[Segment], own: set[str], closeness: Column) -> dict[str, Column]:
        """Picks the closest segment, and then in turn those that hold most of what is left."""
        listed = sorted(own)
        holding, left = self._holding(segments, listed), column(map(self._index.rarity, listed))
        left /= left.sum() or 1
        place, novelty, second = np.zeros(len(segments)), np.zeros(len(segments)), np.zeros(len(segments))
        for pick in range(min(_PICKS, len(segments))):
            new = np.einsum("st,t->s", holding, left)
            best = int(np.where(place > 0, -1, new + closeness / (1 + 4 * pick)).argmax())
            place[best], novelty[best] = 1 / (1 + pick), new[best]
            second = new if pick == 1 else second
            if segments[best].speaker != "user":
                left = left * np.where(holding[best] > 0, _COVERED, 1)
        speakers = np.array([segment.speaker for segment in segments])
        rivals = column(closeness[speakers == speaker].max() for speaker in speakers)
        return {"place": place, "novelty": novelty, "beside_closest": second, "of_speaker": closeness / (rivals + 1e-6)}

    def _of_segments(self, segments: Sequence[Segment]) -> dict[str, Column]:
        """Who said each, and when."""
        signals = {name: column(s.speaker == name for s in segments) for name in ("user", "system", "tool")}
        for standing in ("call", "echo", "question", "condition", "superseded"):
            signals[standing] = column(segment.standing == standing for segment in segments)
        now = self._events.turn
        return signals | {
            "heading": column(map(is_call_heading, segments)),
            "record": column(bool(segment.fields) for segment in segments),
            "root": column(segment.path == "$" for segment in segments),
            "failed": column(bool(segment.call and segment.call.failed) for segment in segments),
            "recent_call": column(1 / (1 + self._events.calls_after(s)) if s.call else 0 for s in segments),
            "recent_turn": column(1 / (1 + now - s.turn) if now and s.turn else 0 for s in segments),
        }


def _of_wording(segments: Sequence[Segment], claim: Claim, own: set[str]) -> dict[str, Column]:
    """How like the claim each segment's own words are, without its context."""
    pairs = _wording(claim.plain)[1]
    theirs = [_wording(segment.plain) for segment in segments]
    shared_pairs = column(len(pairs & their_pairs) for _, their_pairs in theirs)
    shared, sizes = column(len(own & words) for words, _ in theirs), column(len(words) for words, _ in theirs)
    keys = (_wording(" ".join(key_words(field.key) for field in segment.fields))[0] for segment in segments)
    tools = (_wording(key_words(segment.call.name) if segment.call else "")[0] for segment in segments)
    likeness = (fuzz.token_sort_ratio(claim.plain, s.plain, processor=utils.default_process) for s in segments)
    return {
        "pairs": shared_pairs / (len(pairs) + 1),
        "shared_pairs": np.log1p(shared_pairs),
        "held_plainly": shared / (len(own) + 1),
        "used": shared / (sizes + 1),
        "size": np.log1p(sizes),
        "keys": np.log1p([len(own & words) for words in keys]),
        "tool_name": np.log1p([len(own & words) for words in tools]),
        "likeness": column(likeness) / 100,
    }


@lru_cache(maxsize=2000)
def _wording(text: str) -> tuple[frozenset[str], frozenset[tuple[str, str]]]:
    """The content terms, and each pair of them that stand side by side."""
    words = [word for word in terms(text) if word not in FUNCTION_WORDS]
    return frozenset(words), frozenset(pairwise(words))


def _share(holding: Column, weights: Column) -> Column:
    share: Column = np.einsum("st,t->s", holding, weights) / (weights.sum() or 1)
    return share
