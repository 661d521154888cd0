"""Turns the model's logits into probabilities that mean what they say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx.network import sigmoid, token_doubt

LONG_ANSWER = 12  # Claims. Length stops counting here, so padding an answer cannot hide a wrong claim.


@dataclass(frozen=True)
class Calibration:
    """Coefficients of logistic fits, each with its constant last.

    A claim's fit takes the answer's length, because any one claim of a long answer is less likely to be the wrong one.
    That is what lets long good answers pass.
    """

    claim: Sequence[float] = (1.0, 0.0, 0.0)
    conflict: Sequence[float] = (1.0, 0.0)
    checkable: Sequence[float] = (1.0, 0.0)
    details: Sequence[float] = (1.0, 0.0, 0.0)
    answer: Sequence[float] = (1.0, 0.0)
    threshold: float = 0.5

    def probabilities(self, logits: Floats, claims: int) -> dict[str, float]:
        inputs = claim_inputs(logits, claims)
        unsupported, conflict, checkable, details = (
            _fitted(getattr(self, name), inputs[name]) for name in ("claim", "conflict", "checkable", "details")
        )
        return {
            "supports": 1 - unsupported,
            "contradicts": unsupported * conflict,
            "not_found": unsupported * (1 - conflict),
            "checkable": checkable,
            "details": details,
        }

    def risk(self, supports: Sequence[float]) -> float:
        return _fitted(self.answer, answer_inputs(supports))


def claim_inputs(logits: Floats, claims: int) -> dict[str, list[float]]:
    length = math.log(min(claims, LONG_ANSWER))
    return {
        "claim": [float(token_doubt(logits)), length],
        "conflict": [float(logits[1] - logits[2])],
        "checkable": [float(logits[3])],
        "details": [float(logits[4]), length],
    }


def answer_inputs(supports: Sequence[float]) -> list[float]:
    """The log-odds that one of the most doubtful claims is unsupported, were claims independent."""
    all_hold = min(max(math.prod(sorted(supports)[:LONG_ANSWER]), 1e-6), 1 - 1e-6)
    return [math.log((1 - all_hold) / all_hold)]


def _fitted(coefficients: Sequence[float], inputs: Sequence[float]) -> float:
    return float(sigmoid(np.dot(coefficients, [*inputs, 1.0])))
