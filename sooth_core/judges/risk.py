"""An answer's risk, for a judge that has no calibrated one."""

from collections.abc import Sequence

from sooth_core.judges.protocol import Score

UNKNOWN_RISK = 0.5  # Of a claim that a judge could not read, or could not point to evidence for.


def doubt(scores: Sequence[Score]) -> float:
    """Returns the risk of the most doubtful claim."""
    return max(map(_of_claim, scores), default=0.0)


def _of_claim(score: Score) -> float:
    is_unknown = score.unreadable or (score.evidence_missing and score.checkable >= 0.5)
    return max(1 - score.supports, UNKNOWN_RISK if is_unknown else 0.0)
