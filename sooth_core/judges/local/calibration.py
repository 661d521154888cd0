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

    For an answer from documents, a claim's fit takes the answer's length, because any one claim of a long answer is
    less likely to be the wrong one. That is what lets long good answers pass. A reply in a conversation has a constant
    of its own instead, so that a claim there counts the same whatever stands beside it.
    """

    claim: Sequence[float] = (1.0, 0.0, 0.0, 0.0)
    conflict: Sequence[float] = (1.0, 0.0)
    checkable: Sequence[float] = (1.0, 0.0)
    details: Sequence[float] = (1.0, 0.0, 0.0, 0.0)
    answer: Sequence[float] = (1.0, 0.0)
    threshold: float = 0.5

    def probabilities(self, logits: Floats, claims: int, *, in_conversation: bool) -> dict[str, float]:
        """The fields of a `Score`, for one claim of an answer that has so many."""
        inputs = claim_inputs(logits, claims, in_conversation=in_conversation)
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
        """That the answer is bad, in traffic where one in ten is."""
        return _fitted(self.answer, answer_inputs(supports))


def claim_inputs(logits: Floats, claims: int, *, in_conversation: bool) -> dict[str, list[float]]:
    """The inputs of each of a claim's fits."""
    setting = [0.0, 1.0] if in_conversation else [math.log(min(claims, LONG_ANSWER)), 0.0]
    return {
        "claim": [float(token_doubt(logits)), *setting],
        "conflict": [float(logits[1] - logits[2])],
        "checkable": [float(logits[3])],
        "details": [float(logits[4]), *setting],
    }


def answer_inputs(supports: Sequence[float]) -> list[float]:
    """The log-odds against the most doubtful claim. The outcome turns on that claim too, so the two agree."""
    least = min(max(min(supports), 1e-6), 1 - 1e-6)
    return [math.log((1 - least) / least)]


def _fitted(coefficients: Sequence[float], inputs: Sequence[float]) -> float:
    return float(sigmoid(np.dot(coefficients, [*inputs, 1.0])))
