"""Ranks a claim's candidates by how likely a checker is to need each. `training.ranker` fits the weights."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np

from sooth_core._utils.forks import cached_property
from sooth_core.evidence.columns import Column
from sooth_core.evidence.signals import Candidates
from sooth_core.evidence.terms import terms
from sooth_core.reading.pieces import Claim, Segment

WEIGHTS = Path(__file__).with_name("ranker.json")
_KEPT = 12


@dataclass(frozen=True, slots=True)
class Hit:
    """A segment that may settle a claim."""

    segment: Segment
    score: float  # From 0 to 1: how much of the claim the segment holds.
    relevance: float = 1.0  # The probability that it is needed to check the claim.


@dataclass(frozen=True)
class Ranker:
    """A network with one hidden layer."""

    cues: Mapping[str, float]  # What each cue adds to the log-odds that a claim asserts a fact, and so needs evidence.
    hidden: Mapping[str, list[float]]  # A row for each signal, and for "fact" and "bias".
    output: list[float]  # With its constant last.

    def hits(self, claim: Claim, candidates: Candidates) -> list[Hit]:
        """The best candidates, with the most relevant first."""
        if not candidates.segments:
            return []
        relevance = self.relevance(with_prior(candidates, claim, self.cues))
        order = np.argsort(-relevance, kind="stable")[:_KEPT]
        return [
            Hit(candidates.segments[at], float(candidates.signals["held"][at]), float(relevance[at])) for at in order
        ]

    def relevance(self, signals: Mapping[str, Column]) -> Column:
        """The probability for each candidate."""
        hidden = np.maximum(np.einsum("sc,sh->hc", np.stack([signals[name] for name in self.hidden]), self._matrix), 0)
        odds = np.einsum("h,hc->c", self.output[:-1], hidden) + self.output[-1]
        probability: Column = 0.5 + 0.5 * np.tanh(0.5 * odds)
        return probability

    @cached_property
    def _matrix(self) -> Column:
        return np.array(list(self.hidden.values()))


def cues_in(claim: Claim) -> set[str]:
    """The words and the form by which a courtesy, a question or a lead-in differs from a statement of fact."""
    words = ["0" if word[0].isdigit() else word for word in terms(claim.plain)]
    return {"", f"<{claim.shape}>", f"{claim.plain[-1:]}$", *words, *map(" ".join, pairwise(["^", *words]))}


def with_prior(candidates: Candidates, claim: Claim, cues: Mapping[str, float]) -> dict[str, Column]:
    """All the network's inputs."""
    ones = np.ones(len(candidates.segments))
    odds = sum(cues.get(cue, 0.0) for cue in sorted(cues_in(claim)))
    return candidates.signals | {"fact": ones * np.tanh(odds / 3), "bias": ones}


@cache
def shipped_ranker() -> Ranker:
    """The ranker that comes with the package."""
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=Ranker)
