"""The steps before the judge. Training runs the same ones."""

from collections.abc import Sequence

from sooth_core._utils.lru import Recent
from sooth_core.checks.exact import ExactChecks
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.text import guess_language
from sooth_core.evidence.index import Index
from sooth_core.judges.protocol import Case, Query
from sooth_core.limits import ALL
from sooth_core.reading.pieces import Claim, Segment
from sooth_core.reading.sources import as_sources, read_sources

# Weights are in characters, which take about 50 bytes each once they are indexed.
_SEGMENT_WEIGHT = 100
_ENTRY_WEIGHT = 5000


class _Indexed:
    """Sources, ready for any number of answers. Nothing changes it once it is made."""

    def __init__(self, segments: Sequence[Segment], language: str) -> None:
        self.segments = tuple(segments)
        self._words = Index(self.segments)
        self._values = SourceIndex(self.segments, language)

    def case(self, claims: Sequence[Claim], question: str | None) -> Case:
        checks = ExactChecks(self._values, question)
        queries = []
        for claim in claims:
            checked = checks.check(claim)
            holders = {holder for match in checked.matches for holder in match.segments}
            queries.append(Query(claim, self._words.search(claim, question, holders), checked))
        return Case(queries, self.segments, question)


_recent: Recent[_Indexed] = Recent(1_000_000)


def read_case(claims: Sequence[Claim], sources: object, question: str | None) -> Case:
    """Sources that were read a moment ago, as in a retry, are not read again."""
    listed, language = as_sources(sources), guess_language(question or "")
    size = sum(len(source.text) + len(source.name) + _SEGMENT_WEIGHT for source in listed)
    texts = tuple(
        (source.text, source.name, source.role, tuple(source.pages), source.speaker, source.turn) for source in listed
    )
    indexed = _recent.get(
        (texts, language, tuple(limit.value for limit in ALL)),
        lambda: _Indexed(read_sources(listed), language),
        lambda made: size + _SEGMENT_WEIGHT * len(made.segments) + _ENTRY_WEIGHT,
    )
    return indexed.case(claims, question)


def build_case(claims: Sequence[Claim], segments: Sequence[Segment], question: str | None) -> Case:
    return _Indexed(segments, guess_language(question or "")).case(claims, question)
