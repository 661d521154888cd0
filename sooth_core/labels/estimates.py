"""Rates for a whole audit, from labels on a sample of each stratum."""

import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import quantiles

from sooth_core.labels.sampling import FLAGGED, PASSED
from sooth_core.labels.store import Label

_DRAWS = 4000


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share, and its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} (95% interval {self.low:.1%} to {self.high:.1%})"


def estimate_rates(sizes: Mapping[str, int], sample: Iterable[Label], *, intervals: bool = True) -> dict[str, Estimate]:
    """`bad`, `caught`, `false_alarms` and `flags_right`, each where the labels say anything of it.

    Each stratum's labels stand for all its `sizes[stratum]` answers. That makes every estimated count unbiased, and so
    `bad` and `flags_right`. The other two are ratios of such counts. The intervals are Jeffreys' for each share.
    """
    labelled = [label for label in sample if label.bad is not None]
    flagged, passed = ([bool(label.bad) for label in labelled if label.stratum == name] for name in (FLAGGED, PASSED))
    if not labelled or (sizes[FLAGGED] and not flagged) or (sizes[PASSED] and not passed):
        return {}
    shares = [
        (sizes[FLAGGED], sizes[FLAGGED] + sizes[PASSED]),
        (sum(flagged), len(flagged)),
        (sum(passed), len(passed)),
    ]
    values = _rates(*(part / whole if whole else 0.0 for part, whole in shares))
    rng = random.Random(0)
    draws = [
        _rates(*(rng.betavariate(part + 0.5, whole - part + 0.5) for part, whole in shares))
        for _ in range(_DRAWS if intervals else 0)
    ]
    estimates = {}
    for name, value in values.items():
        cuts = quantiles([draw[name] for draw in draws if name in draw], n=40) if draws else [0.0, 1.0]
        estimates[name] = Estimate(value, min(cuts[0], value), max(cuts[-1], value))
    return estimates


def _rates(flagged: float, bad_if_flagged: float, bad_if_passed: float) -> dict[str, float]:
    caught, missed = flagged * bad_if_flagged, (1 - flagged) * bad_if_passed
    alarms, cleared = flagged * (1 - bad_if_flagged), (1 - flagged) * (1 - bad_if_passed)
    ratios = {
        "bad": (caught + missed, 1.0),
        "caught": (caught, caught + missed),
        "false_alarms": (alarms, alarms + cleared),
        "flags_right": (caught, flagged),
    }
    return {name: part / whole for name, (part, whole) in ratios.items() if whole}
