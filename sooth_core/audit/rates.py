"""A count among a total, with its interval."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

_Z = 1.959964  # For 95%.


@dataclass(frozen=True, slots=True)
class Rate:
    """So many of so many answers."""

    count: int = 0
    total: int = 0

    @property
    def share(self) -> float:
        """From 0 to 1."""
        return self.count / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        spread = _Z * math.sqrt(self.count * (1 - self.share) + _Z**2 / 4)
        middle, width = self.count + _Z**2 / 2, self.total + _Z**2
        return max(0.0, (middle - spread) / width), min(1.0, (middle + spread) / width)

    def to_dict(self) -> dict[str, Any]:
        """Returns the rate as a summary in JSON gives it."""
        return {"count": self.count, "total": self.total, "share": self.share, "interval": list(self.interval)}

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.count + other.count, self.total + other.total)

    def __sub__(self, other: "Rate") -> "Rate":
        return Rate(self.count - other.count, self.total - other.total)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%}), {self.count} of {self.total}"


def total_of(rates: Iterable[Rate]) -> Rate:
    """Returns the rate of all their answers together."""
    return sum(rates, Rate())
