"""Fits the calibration on answers that training never saw: the dev share of the scenarios and of the public sets."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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
from training.dev_rows import dev_answers
from training.examples import Example, case_of, claim_targets

_PUBLIC = {"ragtruth-train": 80, "quintd": 40}
_BAD_SHARE = 0.4  # Of the answers that `risk` is fitted for. The scenarios come in pairs, which overstates it.

Read = list[tuple[Claim, Floats]]


def held_out(model: str, data: Path) -> Iterator[Example]:
    rng = random.Random(0)
    for scenario, variant in dev_answers(model, rng):
        yield scenario_examples.example_of(scenario, variant)
    for name, most in _PUBLIC.items() if model == "english" else ():
        rows = public_examples.public_rows(data, name, dev=True)
        yield from map(public_examples.example_of, rng.sample(rows, min(len(rows), most)))


def read_all(model: str, tuned: Tuned, examples: Sequence[Example]) -> list[Read]:
    loaded = Model.load(MODELS[model], tuned, None, threads=1)

    def read(example: Example) -> Read:
        case = case_of(example)
        claims = [query.claim for query in case.queries]
        return [(claim, found.logits) for claim, found in zip(claims, loaded.read(case, case.queries), strict=True)]

    with ThreadPoolExecutor(usable_cores()) as pool:
        return list(pool.map(read, examples))


def fit(examples: Sequence[Example], reads: Sequence[Read], threshold: float) -> Calibration:
    points: dict[str, list[tuple[list[float], float]]] = {"claim": [], "conflict": [], "checkable": [], "details": []}
    for example, read in zip(examples, reads, strict=True):
        for claim, logits in read:
            (supports, contradicts, not_found), checkable, details = claim_targets(claim, example)
            conflict = contradicts if contradicts != not_found else np.nan
            truths = {"claim": not supports, "conflict": conflict, "checkable": checkable, "details": details}
            for name, inputs in claim_inputs(logits, len(read)).items():
                points[name].append((inputs, truths[name]))
    claims = {name: _logistic(own) for name, own in points.items()}
    partial = Calibration(**claims, threshold=threshold)
    supports_by_answer = (
        [partial.probabilities(logits, len(read))["supports"] for _, logits in read] for read in reads
    )
    answers = [(answer_inputs(own), example.bad) for own, example in zip(supports_by_answer, examples, strict=True)]
    bad = float(np.mean([example.bad for example in examples]))
    weights = {True: _BAD_SHARE / bad, False: (1 - _BAD_SHARE) / (1 - bad)}
    return Calibration(**claims, answer=_logistic(answers, weights), threshold=threshold)


def _logistic(points: Sequence[tuple[list[float], float]], weights: dict[bool, float] | None = None) -> list[float]:
    inputs, truths = zip(*(point for point in points if not np.isnan(point[1])), strict=True)
    fitted = LogisticRegression(C=10, class_weight=weights).fit(inputs, np.array(truths, bool))
    return [round(float(value), 4) for value in (*fitted.coef_[0], *fitted.intercept_)]
