"""The highest threshold that keeps false alarms under a rate, with a bound that holds for any number of labels.

On average: weighted split conformal prediction (Tibshirani, Barber, Candès and Ramdas, 2019). With a stated certainty:
an exact binomial test, on the labels that form an even sample. docs/calibrating.md states both promises.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from sooth_core.errors import InputError
from sooth_core.verdicts.cutoffs import ALWAYS, NEVER, ROUNDING

_STEP = 2 * ROUNDING
_SLACK = 1 + 1e-12  # So that 1 of 20 is within 0.05, however the floats fall.


@dataclass(frozen=True, slots=True)
class Point:
    """An answer that is flagged at thresholds above `cutoff`. `bad` is None where the reviewer skipped it."""

    cutoff: float
    bad: bool | None
    weight: float = 1.0  # The least chance that any answer had of being sampled, divided by its own.
    even: bool = True  # It would be in the sample even if all answers had the least chance.


class TooFewLabels(InputError):
    """No threshold can be shown to keep the rate, whatever the answers are like."""


class RateOutOfReach(InputError):
    """Too many good answers are flagged at every threshold."""


def check_targets(rate: float, certainty: float | None) -> None:
    """Refuses a rate or a certainty that is not a probability."""
    for name, value, usual in (("false-alarm rate", rate, 0.05), ("certainty", certainty, 0.95)):
        if value is not None and not 1e-6 <= value < 1:
            raise InputError(f"The {name} is {value:g}. Give a share from 0.000001 to below 1, such as {usual}.")


def labels_needed(rate: float, certainty: float | None = None) -> int:
    """The fewest good answers, sampled evenly, that can show the rate. None of them may then be flagged."""
    return max(
        1, math.ceil((1 / rate - 1 if certainty is None else math.log1p(-certainty) / math.log1p(-rate)) / _SLACK)
    )


def fit_threshold(points: Sequence[Point], rate: float, certainty: float | None = None) -> float:
    """Returns the highest threshold that keeps the rate.

    No weight may exceed 1, which is the weight that a new answer is given.

    A skipped answer counts as good where the threshold flags it, and as bad where it does not: the worst case.
    """
    check_targets(rate, certainty)
    if certainty is not None:
        points = [Point(point.cutoff, point.bad) for point in points if point.even]
    maybe_good = sorted((point for point in points if not point.bad), key=lambda point: point.cutoff)
    cutoffs = [point.cutoff for point in maybe_good]
    alarms = [0.0, *accumulate(point.weight for point in maybe_good)]
    skipped = [0.0, *accumulate(point.weight * (point.bad is None) for point in maybe_good)]
    good = math.fsum(point.weight for point in maybe_good if point.bad is False)
    within = _test(rate, certainty)

    def exceeds(flagged: int) -> bool:
        return not within(alarms[flagged], good + skipped[flagged])

    if exceeds(0):
        raise TooFewLabels(_too_few(good, sum(point.bad is False for point in points), rate, certainty))
    # The first answer that may not be flagged sets the threshold. Answers that tie with it pass too.
    first = bisect_left(range(1, len(cutoffs) + 1), True, key=exceeds)
    # One step lower, because the answer's own probability may lie below what its report stores.
    threshold = round((cutoffs[first] if first < len(cutoffs) else NEVER) - _STEP, 4)
    if threshold <= ALWAYS:
        stuck = sum(round(cutoff - _STEP, 4) <= ALWAYS for cutoff in cutoffs)
        raise RateOutOfReach(_out_of_reach(alarms[stuck], good + skipped[stuck], rate, certainty))
    return threshold


def _test(rate: float, certainty: float | None) -> Callable[[float, float], bool]:
    """Whether so many alarms among so many good answers show that the rate is kept."""
    if certainty is None:
        return lambda alarms, good: alarms + 1 <= rate * (good + 1) * _SLACK
    return lambda alarms, good: math.fsum(_binomial(round(alarms), round(good), rate)) <= (1 - certainty) * _SLACK


def _binomial(most: int, trials: int, rate: float) -> Iterator[float]:
    """The chances of 0 to `most` successes."""
    for count in range(most + 1):
        ways = math.lgamma(trials + 1) - math.lgamma(count + 1) - math.lgamma(trials - count + 1)
        yield math.exp(ways + count * math.log(rate) + (trials - count) * math.log1p(-rate))


def _too_few(good: float, count: int, rate: float, certainty: float | None) -> str:
    needed = labels_needed(rate, certainty)
    worth = "" if math.isclose(good, count) else f", worth {good:.1f} because flagged answers were sampled more often"
    return (
        f"Too few labels: {_goal(rate, certainty)} needs at least {needed} good answers"
        f"{'' if certainty is None else ' sampled evenly'}, and there are {count}{worth}. "
        f"Label at least {max(1, math.ceil(needed - good))} more, or allow a higher rate."
    )


def _out_of_reach(alarms: float, good: float, rate: float, certainty: float | None) -> str:
    least = next((step for step in range(1, 1000) if _test(step / 1000, certainty)(alarms, good)), None)
    share = alarms / good
    cause = (
        f"No threshold keeps {_goal(rate, certainty)}"
        if share >= rate
        else f"Too few labels to show {_goal(rate, certainty)}"
    )
    advice = "" if least is None else f" The lowest rate that these labels can show is {least / 1000:g}."
    if share < rate:
        sizes = (math.ceil(good * 1.05**step) for step in range(1, 400))
        within = _test(rate, certainty)
        needed = next((size for size in sizes if size <= 100_000 and within(share * size, size)), None)
        advice += f" At that share, about {needed} good answers would do, against {good:.0f} now." if needed else ""
    return f"{cause}: {share:.1%} of the good answers are flagged at every threshold.{advice}"


def _goal(rate: float, certainty: float | None) -> str:
    return f"a false-alarm rate of {rate * 100:g}%" + (
        "" if certainty is None else f" with {certainty * 100:g}% certainty"
    )
