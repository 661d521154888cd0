"""Carries the exact checks and the search for evidence from one piece of a streamed answer to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from sooth_core.checks.exact import Checked, ExactChecks
from sooth_core.evidence.corpus import Corpus, Query, index_sources
from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim
from sooth_core.source import Source


class _Pass:
    """One way through an answer's claims. A claim builds on those before it, so each is checked once, in order."""

    def __init__(self, sources: Sequence[Source], question: str | None) -> None:
        self.given = (list(sources), question)
        self.corpus = index_sources(sources, question)
        self.claims: list[Claim] = []
        self._checks: list[Checked] = []
        self._exact = ExactChecks(self.corpus.values, question)
        self._queries: Iterator[Query] = self.corpus.queries(self.claims, self._checks, question)

    def add(self, claims: Sequence[Claim]) -> list[Query]:
        self.claims += claims
        self._checks += self._exact.check_all(claims)
        return list(islice(self._queries, len(claims)))


class Progress:
    """What the checks have made of a streamed answer so far. It serves one check at a time."""

    def __init__(self) -> None:
        self._claims: list[Claim] = []
        self._pass: _Pass | None = None

    def add(
        self, claims: Sequence[Claim], sources: Sequence[Source], question: str | None
    ) -> tuple[Corpus, list[Query]]:
        """The queries that these claims would have in the whole answer. They replace earlier ones in their place."""
        while claims and self._claims and self._claims[-1].end > claims[0].start:
            self._claims.pop()
        current, self._pass = self._pass, None  # A pass that raises is of no further use.
        if current is None or current.given != (list(sources), question) or len(current.claims) != len(self._claims):
            current = _Pass(sources, question)
            current.add(self._claims)
        queries = current.add(claims)
        self._claims += claims
        self._pass = current
        return current.corpus, queries


@dataclass(frozen=True, slots=True)
class Piece:
    """The newest claims of a streamed answer."""

    progress: Progress
    window: str  # The claims, with all of the text around them that decides how they are read.
    shift: int  # A claim's offset in the answer, less its offset in the window.
    start: int  # The offset of the first claim in the answer.

    def queries(self, answer: str, sources: Sequence[Source], question: str | None) -> tuple[Corpus, list[Query]]:
        """Reads the claims, and checks them as part of the answer, which ends with them."""
        read = read_answer(self.window, question)[1]
        claims = (claim for claim in read if self.start < claim.end + self.shift <= len(answer))
        return self.progress.add([_moved(claim, answer, self.shift) for claim in claims], sources, question)


def _moved(claim: Claim, answer: str, shift: int) -> Claim:
    return replace(
        claim,
        start=claim.start + shift,
        end=claim.end + shift,
        line=answer.count("\n", 0, claim.start + shift) + 1,
        citations=tuple(replace(each, start=each.start + shift, end=each.end + shift) for each in claim.citations),
        fields=tuple(replace(each, start=each.start + shift, end=each.end + shift) for each in claim.fields),
    )
