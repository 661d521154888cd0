"""Rates, F1, calibration error and their intervals."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Measure = Callable[[Array, Array], float]
RESAMPLES = 1000
BINS = 10


def caught(bad: Array, flagged: Array) -> float:
    return _share((bad & flagged).sum(), bad.sum())


def false_alarms(bad: Array, flagged: Array) -> float:
    return caught(~bad, flagged)


def f1(bad: Array, flagged: Array) -> float:
    return _share(2 * (bad & flagged).sum(), bad.sum() + flagged.sum())


def balanced_accuracy(bad: Array, flagged: Array) -> float:
    return (caught(bad, flagged) + 1 - false_alarms(bad, flagged)) / 2


def auroc(bad: Array, risk: Array) -> float:
    gaps = np.subtract.outer(risk[bad], risk[~bad])
    return _share((gaps > 0).sum() + (gaps == 0).sum() / 2, gaps.size)


def reliability(bad: Array, risk: Array) -> list[tuple[float, float, int]]:
    """Mean risk, share of bad answers and count, for each equal-width bin that has any."""
    bins = _bins(risk)
    return [(risk[bins == at].mean(), bad[bins == at].mean(), int((bins == at).sum())) for at in np.unique(bins)]


def calibration_error(bad: Array, risk: Array, share: float | None = None) -> float:
    """The mean gap, bin by bin, between the risk and what was seen. Bad rows are weighted to `share`, if given."""
    weights = np.ones(len(bad))
    if share is not None:
        weights = np.where(bad, share, 1 - share) / np.where(bad, bad.sum(), (~bad).sum())
    return float(np.abs(np.bincount(_bins(risk), weights * (risk - bad))).sum() / weights.sum())


def _bins(risk: Array) -> Array:
    return (risk * BINS).astype(int).clip(max=BINS - 1)


def interval(measure: Measure, bad: Array, flagged: Array, groups: Sequence[str]) -> tuple[float, float]:
    """A 95% bootstrap interval. Rows that share a source are drawn together, since they are not independent."""
    names = np.array(groups)
    members = [np.flatnonzero(names == name) for name in np.unique(names)]
    rng = np.random.default_rng(0)
    draws = (
        np.concatenate([members[at] for at in rng.integers(len(members), size=len(members))]) for _ in range(RESAMPLES)
    )
    values = [value for rows in draws if not np.isnan(value := measure(bad[rows], flagged[rows]))]
    low, high = np.percentile(values or [np.nan], [2.5, 97.5])
    return float(low), float(high)


def _share(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
