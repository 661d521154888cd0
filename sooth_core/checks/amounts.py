"""When two quantities mean the same: units, rounding and hedges."""

import math
import re
from collections.abc import Iterator

from sooth_core.checks.extract.units import SPELLINGS
from sooth_core.checks.values import Amount, Quantity, Unit, Value
from sooth_core.lang.units import UNSTATED_UNITS

UNSTATED = [SPELLINGS[name][0] for name in sorted(UNSTATED_UNITS)]
LOWER_BOUNDS = ("over", "at least")
UPPER_BOUNDS = ("under", "up to")
SMALL_COUNT = 12  # Up to here a writer may simply have counted things that the source lists.
PLAIN_ROUNDING = 0.05  # The most that a rounded value may be off with no word such as "about".
SILENT_ROUNDING = 0.02  # The same, where only trailing zeros hint at rounding.
HEDGED_ROUNDING = 0.2
BOUND_REACH = 0.25  # "Over 70" is a fair way to say 74, but says nothing of 740.
_THINGS = re.compile(r" (?:people|[a-z]{2,}[^\Wsu\d]s)\b")
_BAND = re.compile(r"(?:^From \S+ to|\b[Bb]etween \S+ and) $")
_UNCOUNTABLE = ("percent", "money")


def counts_things(quantity: Quantity) -> bool:
    """Whether a plural noun follows, as in "40 employees", so that it is no percentage or price."""
    return quantity.noun not in ("", "point") and bool(_THINGS.match(quantity.full_text, quantity.end))


def is_threshold_for(source: Value | None, claimed: Value) -> bool:
    """Whether the source sets a limit, as "below 80%" does, where the claim gives a plain figure to hold against it."""
    if not isinstance(source, Quantity) or not isinstance(claimed, Quantity):
        return False
    is_band = _BAND.search(source.full_text, max(0, source.start - 30), source.start)
    return bool(is_band or source.hedge in (*LOWER_BOUNDS, "under")) and claimed.hedge in ("", "about")


def convert(amount: Amount, unit: Unit) -> float | None:
    if not amount.unit or amount.dimension != unit.dimension:
        return None
    if unit.currencies and amount.unit.currencies and unit.currencies.isdisjoint(amount.unit.currencies):
        return None
    return amount.number if amount.unit == unit else (amount.base - unit.offset) / unit.size


def expressed_like(source: Quantity, claimed: Quantity, wanted: Amount) -> Iterator[float]:
    """Each number that `source` comes to in the unit of `wanted`, which is a reading of `claimed`."""
    for amount in source.readings:
        if amount.unit and wanted.unit:
            if (number := convert(amount, wanted.unit)) is not None:
                yield number
            elif {amount.unit.name, wanted.unit.name} == {
                "cent",
                "percent",
            } and "on the dollar" in source.full_text + claimed.full_text:
                yield amount.number
        elif amount.unit:
            if not (amount.dimension in _UNCOUNTABLE and counts_things(claimed) and not source.key):
                yield amount.base if amount.dimension == "money" else amount.number
                if amount.dimension == "time" and not claimed.noun:
                    yield amount.base
                if amount.dimension == "percent" and abs(wanted.number) < 1:
                    yield amount.number / 100
        elif not wanted.unit:
            yield amount.number
        elif not (wanted.dimension in _UNCOUNTABLE and counts_things(source)):
            yield amount.number
            if wanted.dimension == "percent" and abs(amount.number) <= 2 and amount.step < 1:
                yield amount.number * 100
            if wanted.unit.name == "cent" and amount.step < 1:
                yield amount.number * 100
            if not source.noun and amount.step == 1 and abs(amount.number) >= 12 and not source.is_year:
                is_likely = source.key or (wanted.dimension == "time" and amount.number % 12 == 0)
                for unit in UNSTATED if is_likely else ():
                    if unit.dimension == wanted.dimension and unit.size < wanted.unit.size:
                        yield amount.number * unit.size / wanted.unit.size


def same(a: float, b: float) -> bool:
    """Says whether two numbers differ by no more than a float's error. The last digit of a long number counts."""
    return math.isclose(a, b, rel_tol=1e-11, abs_tol=1e-12) and abs(a - b) <= max(1e-3, 2 * math.ulp(a))


def round_step(amount: Amount) -> float:
    """The coarsest place that the number can have been rounded to: 1,000 for 49,000, and 5 for 75."""
    units, step = round(abs(amount.number) / amount.step), amount.step
    while units and units % 10 == 0:
        units, step = units // 10, step * 10
    return step * 5 if units % 5 == 0 and units > 5 else step


def tolerance(claimed: Quantity, wanted: Amount) -> tuple[float, float]:
    """How far below and above the claimed number the true one may lie."""
    size, step = abs(wanted.number), round_step(wanted)
    if claimed.form == "fraction":
        near = min(5.0 if claimed.hedge else 3.0, size * HEDGED_ROUNDING)
        reach = min(12.0, size / 2)
    elif claimed.is_year or claimed.form == "ordinal":
        return 0.0, 0.0
    elif claimed.hedge:
        near = min(max(step / 2, min(step, size * 0.03)), size * HEDGED_ROUNDING)
        reach = max(near, min(step, size * BOUND_REACH), size * 0.1)
    else:
        near = reach = min(wanted.step / 2, size * (HEDGED_ROUNDING if wanted.step < 1 else PLAIN_ROUNDING))
        if size >= 1000 and wanted.step == 1 and not claimed.text.isdecimal():  # "49,000", but not an order's 448100.
            near = reach = min(step / 2, size * SILENT_ROUNDING)
    near, reach = near * 1.000001, reach * 1.000001
    if claimed.hedge in LOWER_BOUNDS:
        return 0.0, max(reach, size / 2 if size <= step * 3 else 0)
    if claimed.hedge == "under":
        return max(reach, size * BOUND_REACH), 0.0
    if claimed.hedge == "nearly":
        return max(near, min(reach, size * 0.1)), 0.0
    return (reach, near) if claimed.hedge == "up to" else (near, near)


def fits(number: float, claimed: Quantity, wanted: Amount, slack: tuple[float, float]) -> bool:
    """Whether the claim is a fair way to state `number`. "Fell 3%" states -3%, but "-3%" does not state 3%."""
    if wanted.number > 0 > number and wanted.dimension != "temperature":
        number = -number
    return same(number, wanted.number) or -slack[0] <= number - wanted.number <= slack[1]


def states_exactly(claimed: Quantity, source: Quantity) -> bool:
    return any(
        fits(number, claimed, wanted, (0.0, 0.0))
        for wanted in claimed.readings
        for number in expressed_like(source, claimed, wanted)
    )


def _is_same_limit(claimed: Quantity, source: Quantity) -> bool:
    """In whole numbers, "under 16" is "15 or younger"."""
    gap = {("up to", "under"): 1, ("at least", "over"): -1}.get((claimed.hedge, source.hedge))
    amounts = claimed.amount, source.amount
    is_whole = all(a.step == 1 and (not a.unit or a.unit.name == "year") for a in amounts)
    return is_whole and source.amount.number - claimed.amount.number == gap


def states_roughly(claimed: Quantity, source: Quantity) -> bool:
    if source.is_year or source.form == "ordinal":
        return False
    if _is_same_limit(claimed, source):
        return True
    for wanted in claimed.readings:
        slack = tolerance(claimed, wanted)
        if source.form == "fraction":
            loose = min(1.0, abs(wanted.number) * PLAIN_ROUNDING)
            slack = (max(slack[0], loose), max(slack[1], loose))
        elif wanted.unit and source.amount.unit and wanted.unit.size != source.amount.unit.size:
            # A month is no whole number of days or weeks, and people convert other units loosely too.
            loose = abs(wanted.number) * (0.09 if wanted.dimension == "time" and wanted.unit.size > 6e5 else 0.015)
            if wanted.dimension != "money" and (claimed.hedge in ("", "about") or wanted.unit.size > 6e5):
                slack = (max(slack[0], loose), max(slack[1], loose))
        if any(fits(number, claimed, wanted, slack) for number in expressed_like(source, claimed, wanted)):
            return True
    return False
