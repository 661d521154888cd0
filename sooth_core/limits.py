"""How much input one check takes.

The environment sets them, so that one setting holds in Python, in the adapters, in the command and in its workers.
"""

import math
import os
from dataclasses import dataclass

from sooth_core.errors import InputError


@dataclass(frozen=True, slots=True)
class Limit:
    variable: str
    default: int
    unit: str
    most: float = math.inf

    @property
    def value(self) -> int:
        setting = os.environ.get(self.variable, "").strip()
        try:
            value = int(setting) if setting else self.default
        except ValueError:
            value = 0
        if not 1 <= value <= self.most:
            bounds = "1 or more" if self.most == math.inf else f"from 1 to {self.most}"
            raise InputError(f"{self.variable} is {setting!r}. Give a whole number, {bounds}.")
        return value

    def passed_by(self, what: str) -> InputError:
        return InputError(
            f"{what} more than {self.value:,} {self.unit}, which is the limit. "
            f"Check less at once, or raise {self.variable}."
        )


SOURCE_BYTES = Limit("SOOTH_MAX_SOURCE_BYTES", 50_000_000, "bytes")  # Of all the sources of one check.
SEGMENTS = Limit("SOOTH_MAX_SEGMENTS", 1_000_000, "sentences and records")  # Each costs memory, however short it is.
ANSWER_BYTES = Limit("SOOTH_MAX_ANSWER_BYTES", 2_000_000, "bytes")  # Of the answer, and of the question.
CLAIMS = Limit("SOOTH_MAX_CLAIMS", 2_000, "claims")
NESTING = Limit("SOOTH_MAX_NESTING", 100, "levels deep", most=250)  # Python's own stack takes little more.
ALL = (SOURCE_BYTES, SEGMENTS, ANSWER_BYTES, CLAIMS, NESTING)


class Budget:
    """Counts towards a limit as input is read, so that endless input is refused before it fills memory."""

    def __init__(self, limit: Limit, what: str) -> None:
        self._limit, self._what = limit, what
        self.left = limit.value

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise self._limit.passed_by(self._what)

    def spend_text(self, text: str) -> None:
        """Counts its bytes in UTF-8."""
        self.spend(len(text) if text.isascii() or len(text) > self.left else len(text.encode("utf-8", "replace")))
