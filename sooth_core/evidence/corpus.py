"""The sources of one check, read and indexed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sooth_core._utils.lru import LRUCache
from sooth_core.checks.dates.days import as_date
from sooth_core.checks.exact import Checked
from sooth_core.checks.index import SourceIndex
from sooth_core.conversation.clock import TODAY
from sooth_core.evidence.events import Events, reports_action
from sooth_core.evidence.index import Hit, Index
from sooth_core.lang.guessing import guess_language
from sooth_core.limits import ALL
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.sources import read_sources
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

    def queries(self, claims: Sequence[Claim], checks: Sequence[Checked], question: str | None) -> Iterator[Query]:
        """Each claim with its evidence, which includes the segments that hold its values."""
        topic = None
        for claim, checked in zip(claims, checks, strict=True):
            holding = {index for match in checked.matches for index in match.segments}
            hits = self._words.search(claim, question, holding, topic)
            if hits and hits[0].segment.call:
                topic = hits[0].segment.source_index
            if is_action := self.events.is_conversation and reports_action(claim):
                hits = self.events.with_call(claim, hits)
            yield Query(claim, hits, checked, self._words.absent(claim), is_action)


_recent: LRUCache[Corpus] = LRUCache(1_000_000)


def index_sources(sources: Sequence[Source], question: str | None) -> Corpus:
    """The corpus of these sources. One that was made a moment ago, as in a retry, is not made again."""
    language = guess_language(question or "")
    size = sum(len(source.text) + len(source.name) + _SEGMENT_WEIGHT for source in sources)
    key = tuple((s.text, s.name, s.role, tuple(s.pages), tuple(s.locators), s.speaker, s.turn) for s in sources)
    return _recent.get(
        (key, language, tuple(limit.value for limit in ALL)),
        lambda: Corpus(read_sources(sources), language),
        lambda made: size + _SEGMENT_WEIGHT * len(made.segments) + _ENTRY_WEIGHT,
    )
