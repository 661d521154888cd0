"""Turns the model's logits into probabilities that mean what they say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx.network import sigmoid, token_doubt


@dataclass(frozen=True)
class Calibration:
    """Coefficients of logistic fits, each with its constant last.

    A reply in a conversation has a constant of its own. No fit takes the answer's length, so a claim counts the same
    alone, among many and in a stream.
    """

    claim: Sequence[float] = (1.0, 0.0, 0.0)
    conflict: Sequence[float] = (1.0, 0.0)
    checkable: Sequence[float] = (1.0, 0.0)
    details: Sequence[float] = (1.0, 0.0, 0.0)
    answer: Sequence[float] = (1.0, 0.0)
    threshold: float = 0.5

    def probabilities(self, logits: Floats, *, in_conversation: bool) -> dict[str, float]:
        """The fields of a `Score`, for one claim."""
        inputs = claim_inputs(logits, in_conversation=in_conversation)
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


def claim_inputs(logits: Floats, *, in_conversation: bool) -> dict[str, list[float]]:
    """The inputs of each of a claim's fits."""
    return {
        "claim": [float(token_doubt(logits)), in_conversation],
        "conflict": [float(logits[1] - logits[2])],
        "checkable": [float(logits[3])],
        "details": [float(logits[4]), in_conversation],
    }


def answer_inputs(supports: Sequence[float]) -> list[float]:
    """The log-odds against the most doubtful claim. The outcome turns on that claim too, so the two agree."""
    least = min(max(min(supports), 1e-6), 1 - 1e-6)
    return [math.log((1 - least) / least)]


def _fitted(coefficients: Sequence[float], inputs: Sequence[float]) -> float:
    return float(sigmoid(np.einsum("i,i", coefficients, [*inputs, 1.0])))
