"""The sources of one check, read and indexed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from sooth_core._utils.forks import cached_property
from sooth_core._utils.lru import LRUCache
from sooth_core.checks.dates.days import as_date
from sooth_core.checks.exact import Checked
from sooth_core.checks.index import SourceIndex
from sooth_core.conversation.clock import TODAY
from sooth_core.evidence.events import Events, reports_action
from sooth_core.evidence.index import Index
from sooth_core.evidence.ranking import Hit, shipped_ranker
from sooth_core.evidence.signals import Candidates, Signals
from sooth_core.evidence.terms import content_terms
from sooth_core.lang.guessing import guess_language
from sooth_core.limits import ALL
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.sources import segments_of
from sooth_core.source import Source

# Weights are in characters, which take about 50 bytes each once they are indexed.
_SEGMENT_WEIGHT = 100
_ENTRY_WEIGHT = 5000


@dataclass(frozen=True, slots=True)
class Query:
    """A claim, its evidence with the best first, and what the exact checks made of it."""

    claim: Claim
    hits: Sequence[Hit]
    checked: Checked
    absent: frozenset[str] = frozenset()  # The claim's terms that no source has.
    is_action: bool = False  # It says that something was done. The call that best fits it is then the first hit.


class Corpus:
    """Segments, ready for any number of answers. Nothing changes it once it is made."""

    def __init__(self, segments: Sequence[Segment], language: str) -> None:
        self.segments = tuple(segments)
        self.values = SourceIndex(self.segments, language)
        self.events = Events(self.segments)
        self._words = Index(self.segments)

    @cached_property
    def stated_today(self) -> date | None:
        """The day that a conversation states. The machine's will not do, since an old one may be checked again."""
        if not self.events.is_conversation or any(segment.source == TODAY for segment in self.segments):
            return None
        return as_date(self.values.today.readings[0]) if self.values.today else None

    def candidates(
        self, claims: Sequence[Claim], checks: Sequence[Checked], question: str | None
    ) -> Iterator[Candidates]:
        """The segments that may bear on each claim, measured against it."""
        signals = Signals(self._words, self.events, question)
        for claim, checked in zip(claims, checks, strict=True):
            yield signals.measure(claim, checked, self.events.call_behind(claim) if self._is_action(claim) else None)

    def queries(self, claims: Sequence[Claim], checks: Sequence[Checked], question: str | None) -> Iterator[Query]:
        """Each claim with its evidence."""
        for claim, checked, found in zip(claims, checks, self.candidates(claims, checks, question), strict=True):
            hits = shipped_ranker().hits(claim, found)
            if checked.settled:
                hits = _first(self.segments[checked.matches[0].segments[0]], hits)
            elif found.call:
                hits = _first(found.call, hits)
            absent = frozenset(word for word in content_terms(claim.plain) if not self._words.has(word))
            yield Query(claim, hits, checked, absent, self._is_action(claim))

    def _is_action(self, claim: Claim) -> bool:
        return self.events.is_conversation and reports_action(claim)


def _first(segment: Segment, hits: Sequence[Hit]) -> list[Hit]:
    score = next((hit.score for hit in hits if hit.segment is segment), 0.0)
    return [Hit(segment, score), *(hit for hit in hits if hit.segment is not segment)]


_recent: LRUCache[Corpus] = LRUCache(1_000_000)


def index_sources(sources: Sequence[Source], question: str | None) -> Corpus:
    """The corpus of these sources. One that was made a moment ago, as in a retry, is not made again."""
    language = guess_language(question or "")
    size = sum(len(source.text) + len(source.name) + _SEGMENT_WEIGHT for source in sources)
    key = tuple((s.text, s.name, s.role, tuple(s.pages), tuple(s.locators), s.speaker, s.turn) for s in sources)
    return _recent.get(
        (key, language, tuple(limit.value for limit in ALL)),
        lambda: Corpus(segments_of(sources), language),
        lambda made: size + _SEGMENT_WEIGHT * len(made.segments) + _ENTRY_WEIGHT,
    )
