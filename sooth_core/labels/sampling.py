"""The order in which answers are reviewed, which makes the labels a random sample wherever the reviewer stops.

Each answer draws a number from 0 to 1, and its turn is that number divided by its stratum's rate. When the first turn
with no label is `reach`, each answer has had the chance `min(1, rate * reach)` of a label. Given `reach`, the labelled
answers are independent draws at those chances. This is priority sampling (Duffield, Lund and Thorup, 2007).
An answer is known by its line in the audit's input, since ids may repeat.
"""

import hashlib
from dataclasses import dataclass

from sooth_core.errors import InputError

FLAGGED, PASSED = "flagged", "passed"
PASSED_RATE = 0.25


@dataclass(frozen=True, slots=True)
class Design:
    """A passed answer comes up `passed_rate` times as often as a flagged one."""

    seed: str
    passed_rate: float = PASSED_RATE

    def __post_init__(self) -> None:
        if not (isinstance(self.passed_rate, int | float) and 0.001 <= self.passed_rate <= 1):
            raise InputError(f"The rate of passed answers is {self.passed_rate!r}. Give a share from 0.001 to 1.")

    @property
    def end(self) -> float:
        """The reach once every answer has had its turn."""
        return 2 / self.passed_rate

    def turn(self, line: int, stratum: str) -> float:
        """Returns the reach at which an answer comes up."""
        return self._draw(line) / self._rate(stratum)

    def probability(self, stratum: str, reach: float) -> float:
        """Returns an answer's chance of having come up by this reach."""
        return min(1.0, self._rate(stratum) * reach)

    def weight(self, stratum: str, reach: float) -> float:
        """Returns an answer's weight, relative to that of a passed one, which has the least chance."""
        return self.probability(PASSED, reach) / self.probability(stratum, reach)

    def is_even(self, line: int, reach: float) -> bool:
        """Whether the answer would have had its turn in either stratum."""
        return self.turn(line, PASSED) < reach

    def _rate(self, stratum: str) -> float:
        return 1.0 if stratum == FLAGGED else self.passed_rate

    def _draw(self, line: int) -> float:
        digest = hashlib.sha256(f"{self.seed}\n{line}".encode()).digest()
        return int.from_bytes(digest[:6]) / 2**48
