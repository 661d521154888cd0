"""Fits the calibration on answers that training never saw: the dev share of each kind of training data."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from sooth_core.judges.local.calibration import Calibration, answer_inputs, claim_inputs
from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.onnx.runtime import usable_cores
from sooth_core.judges.local.store.catalogue import MODELS
from sooth_core.judges.local.store.tuned import Tuned
from sooth_core.reading.pieces import Claim
from training import public_examples, scenario_examples
from training.dev_rows import dev_answers, with_twins
from training.examples import Example, case_of, claim_targets
from training.replies import long_answers, real_replies, written_replies

# How many of each kind are read. A scenario or a reply also gives a bad twin.
_SIZES = {
    "english": {"scenarios": 70, "real": 110, "written": 70, "long": 10, "ragtruth-train": 50},
    "multilingual": {"scenarios": 100, "real": 0, "written": 30, "long": 0, "ragtruth-train": 0},
}
# The share of bad claims that the fits assume, in answers from documents and in conversations. The points are weighted
# to match. They are chosen on the dev sets, so that one threshold suits both models and both kinds of answer.
_BAD_CLAIMS = {"english": (0.145, 0.07), "multilingual": (0.145, 0.085)}
_BAD_TRAFFIC = 0.1  # The share of bad answers that `risk` assumes.

Point = tuple[list[float], float, float]  # Inputs, the truth (NaN where unknown) and a weight.


class Read(NamedTuple):
    """An example, and the logits of each claim that the model read."""

    example: Example
    in_conversation: bool
    claims: list[tuple[Claim, Floats]]


def held_out(model: str, data: Path) -> Iterator[Example]:
    """A seeded sample of the dev share."""
    rng, sizes = random.Random(0), _SIZES[model]
    for scenario, variant in dev_answers(model, rng, sizes["scenarios"]):
        yield scenario_examples.example_of(scenario, variant)
    replies = {"real": real_replies(data, "train"), "written": written_replies(), "long": long_answers(data)}
    for name, own in replies.items():
        drawn = with_twins([reply for reply in own if reply.is_dev], sizes[name], rng)
        yield from (example for _, _, example in drawn)
    rows = public_examples.public_rows(data, "ragtruth-train", dev=True)
    yield from map(public_examples.example_of, rng.sample(rows, min(len(rows), sizes["ragtruth-train"])))


def read_all(model: str, tuned: Tuned, examples: Sequence[Example]) -> list[Read]:
    """Reads the examples as production does."""
    loaded = Model.load(MODELS[model], tuned, None, threads=1)

    def read(example: Example) -> Read:
        case = case_of(example)
        queries = [query for query in case.queries if not query.checked.settled]
        found = [(query.claim, own.logits) for query, own in zip(queries, loaded.read(case, queries), strict=True)]
        return Read(example, case.is_conversation, found)

    with ThreadPoolExecutor(usable_cores()) as pool:
        return [found for found in pool.map(read, examples) if found.claims]


def fit(model: str, reads: Sequence[Read], threshold: float) -> Calibration:
    """Logistic fits for each claim's probabilities, and on top of those for the answer's risk."""
    points: dict[str, list[Point]] = {"claim": [], "conflict": [], "checkable": [], "details": []}
    for in_conversation, bad_share in zip((False, True), _BAD_CLAIMS[model], strict=True):
        alike = [read for read in reads if read.in_conversation == in_conversation]
        found = [(logits, claim_targets(claim, read.example)) for read in alike for claim, logits in read.claims]
        weights = _weights([not allowed[0] for _, (allowed, _, _) in found], bad_share)
        for (logits, ((supports, contradicts, not_found), checkable, details)), weight in zip(
            found, weights, strict=True
        ):
            truths = {
                "claim": np.nan if supports and not_found else not supports,
                "conflict": contradicts if contradicts != not_found else np.nan,
                "checkable": checkable,
                "details": details,
            }
            for name, inputs in claim_inputs(logits, in_conversation=in_conversation).items():
                points[name].append((inputs, truths[name], weight))
    claims = {name: _logistic(own) for name, own in points.items()}
    partial = Calibration(**claims, threshold=threshold)
    answers: list[Point] = []
    for read, weight in zip(reads, _weights([read.example.bad for read in reads], _BAD_TRAFFIC), strict=True):
        supports_by_claim = [
            partial.probabilities(logits, in_conversation=read.in_conversation)["supports"] for _, logits in read.claims
        ]
        answers.append((answer_inputs(supports_by_claim), read.example.bad, weight))
    return Calibration(**claims, answer=_logistic(answers), threshold=threshold)


def _weights(are_bad: Sequence[bool], bad_share: float) -> list[float]:
    bad = float(np.mean(are_bad))
    return [bad_share / bad if is_bad else (1 - bad_share) / (1 - bad) for is_bad in are_bad]


def _logistic(points: Sequence[Point]) -> list[float]:
    inputs, truths, weights = zip(*(point for point in points if not np.isnan(point[1])), strict=True)
    fitted = LogisticRegression(C=10).fit(inputs, np.array(truths, bool), weights)
    return [round(float(value), 4) for value in (*fitted.coef_[0], *fitted.intercept_)]
