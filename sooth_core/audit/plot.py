"""The geometry and the table of the trade-off plot."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sooth_core.audit.printing import RATE_NAMES
from sooth_core.audit.rates import Rate
from sooth_core.audit.summary import THRESHOLDS

_LEFT, _TOP, _WIDTH, _HEIGHT = 52, 40, 560, 280


@dataclass(frozen=True, slots=True)
class Plot:
    """Each curve has one rate for each of `THRESHOLDS`."""

    curves: Mapping[str, Sequence[Rate]]

    @property
    def header(self) -> list[str]:
        """The names of the table's columns."""
        return ["Threshold", *(RATE_NAMES[name] for name in self.curves)]

    @property
    def rows(self) -> list[list[str]]:
        """The rates at every fifth threshold."""
        steps = range(4, len(THRESHOLDS), 5)
        return [[f"{THRESHOLDS[step]:.2f}", *(str(rates[step]) for rates in self.curves.values())] for step in steps]

    def line(self, name: str) -> str:
        """Returns the points of a curve."""
        return self.points(zip(THRESHOLDS, (rate.share for rate in self.curves[name]), strict=True))

    def band(self, name: str) -> str:
        """Returns the outline of a curve's intervals."""
        along = list(zip(THRESHOLDS, (rate.interval for rate in self.curves[name]), strict=True))
        lower, upper = [(at, low) for at, (low, _) in along], [(at, high) for at, (_, high) in along]
        return self.points([*lower, *reversed(upper)])

    def points(self, points: Iterable[tuple[float, float]]) -> str:
        """Returns pairs of a threshold and a share as SVG coordinates."""
        return " ".join(f"{self.x(threshold)},{self.y(share)}" for threshold, share in points)

    def x(self, threshold: float) -> float:
        """Returns a threshold's distance from the left edge."""
        return round(_LEFT + threshold * _WIDTH, 1)

    def y(self, share: float) -> float:
        """Returns a share's distance from the top edge."""
        return round(_TOP + (1 - share) * _HEIGHT, 1)
