"""Labelled answers, and their windows with targets. Windows come from the code that runs in production."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sooth_core.checks.statement import Match
from sooth_core.evidence.terms import content_terms
from sooth_core.judges.local.encoding import Encoded, Encoder
from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.store.catalogue import ENGLISH
from sooth_core.judges.local.windows import may_be_idle, pack
from sooth_core.judges.protocol import Case, Query
from sooth_core.reading.pieces import Claim
from sooth_core.report import Severity
from sooth_core.verifier import read_case
from training.scenario_files import Change

# The classes that each label allows, in the order supports, contradicts, not found.
ALLOWED = {
    "supports": (True, False, False),
    "contradicts": (False, True, False),
    "not_found": (False, False, True),
    "unsupported": (False, True, True),
    "unknown": (True, True, True),
}
_DETAIL_SHARE = 0.6  # Wrong words that make up less of a claim than this are a detail.


@dataclass(frozen=True)
class Example:
    question: str
    sources: Sequence[Any]  # Texts, or the messages of a conversation.
    answer: str
    faults: Sequence[Change] = ()
    no_fact: Sequence[tuple[int, int]] | None = None  # None where the data does not say.
    tight: bool = True  # Whether the faults mark the wrong words, and not just their sentences.
    alone: Sequence[int] | None = None  # If given, only the claims at these offsets are used, each in its own window.
    unaided: bool = False  # The model is not told where the exact checks tie a value to something else.
    bare: bool = False  # Its windows have no evidence, and its faults are the claims that assert a fact.
    mirror: "Example | None" = None  # The same answer, right where this one is wrong, and often wrong elsewhere.

    @property
    def bad(self) -> bool:
        return any(not ALLOWED[fault.label][0] for fault in self.faults)


@dataclass(frozen=True)
class Target:
    encoded: Encoded
    claims: NDArray[np.bool_]  # The classes allowed for each claim.
    tokens: NDArray[np.bool_]
    extras: Floats  # For each claim: whether it asserts a fact, and whether its details match. NaN where unknown.


def case_of(example: Example) -> Case:
    """The example as a judge gets it."""
    return read_case(example.answer, example.sources, example.question or None)[1]


def targets(example: Example, encoder: Encoder, room: int = ENGLISH.window) -> Iterator[Target]:
    """The example's windows. A claim that the exact checks settle gets none, as in production."""
    case = case_of(example)
    queries = [query for query in case.queries if not query.checked.settled]
    if example.unaided:
        queries = list(map(_unaided, case.queries))
    if example.bare:
        queries = list(filter(may_be_idle, queries))
    if example.alone is not None:
        queries = [query for query in queries if any(query.claim.start <= at < query.claim.end for at in example.alone)]
    for window in pack(case, queries, encoder.count_tokens, room, alone=example.alone is not None):
        encoded = encoder.encode(window.bare() if example.bare else window)
        tokens = np.ones((len(encoded.places), 3), np.bool_)
        for query, own in zip(window.queries, encoded.claims, strict=True):
            faults = faults_in(query.claim, example)
            if (example.tight or not faults) and claim_label(faults) != "unknown":
                tokens[own] = [_token_classes(place, faults) for place in encoded.places[own]]
        allowed, *extras = zip(*(claim_targets(query.claim, example) for query in window.queries), strict=True)
        yield Target(encoded, np.array(allowed), tokens, np.array(extras, np.float32).T)


def _unaided(query: Query) -> Query:
    """As if the exact checks had found each value somewhere and looked no further, as on the errors that they miss."""
    checked = query.checked
    hidden = [
        finding
        for finding in checked.findings
        if finding.severity is not Severity.INFO
        and (finding.evidence or finding.details.get("misbound"))
        and not content_terms(finding.text) & query.absent
    ]
    matches = (*checked.matches, *(Match(finding.start, finding.end, ()) for finding in hidden))
    findings = tuple(finding for finding in checked.findings if finding not in hidden)
    return replace(query, checked=replace(checked, findings=findings, matches=matches, settled=False))


def claim_targets(claim: Claim, example: Example) -> tuple[tuple[bool, bool, bool], float, float]:
    """The classes allowed, whether it asserts a fact, and whether its details match."""
    faults = faults_in(claim, example)
    return ALLOWED[claim_label(faults)], _checkable(claim, example, faults), _details(claim, example, faults)


def faults_in(claim: Claim, example: Example) -> list[Change]:
    """A fault that only takes words away has no length, and belongs to the claim that it touches."""
    return [
        fault
        for fault in example.faults
        if fault.label != "supports"
        and (
            re.search(r"\w", example.answer[max(fault.start, claim.start) : min(fault.end, claim.end)])
            or (
                claim.start <= fault.start < claim.end and not re.search(r"\w", example.answer[fault.start : fault.end])
            )
        )
    ]


def claim_label(faults: Sequence[Change]) -> str:
    labels = {fault.label for fault in faults}
    return next(
        (label for label in ("contradicts", "unsupported", "not_found", "unknown") if label in labels), "supports"
    )


def _token_classes(place: tuple[int, int] | None, faults: Sequence[Change]) -> tuple[bool, ...]:
    if place is None:
        return ALLOWED["unknown" if faults else "supports"]
    return ALLOWED[claim_label([fault for fault in faults if fault.start < place[1] and place[0] < fault.end])]


def _checkable(claim: Claim, example: Example, faults: Sequence[Change]) -> float:
    if faults and claim_label(faults) != "unknown":
        return 1
    if example.no_fact is None:
        return np.nan
    words = (claim.start + word.start() for word in re.finditer(r"\w+", claim.text))
    return claim.shape != "header" and any(not any(start <= at < end for start, end in example.no_fact) for at in words)


def _details(claim: Claim, example: Example, faults: Sequence[Change]) -> float:
    if not faults:
        return 1
    if claim_label(faults) == "unknown":
        return np.nan
    small = example.tight and sum(fault.end - fault.start for fault in faults) < _DETAIL_SHARE * len(claim.text)
    return 0 if small or claim_label(faults) == "contradicts" else np.nan
