"""Follows a calculation that the answer writes out: each step is checked, and its result may feed the next."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from sooth_core.checks.amounts import tolerance
from sooth_core.checks.arithmetic.formulas import Formula, Operation, Side, evaluate, find_sides, operands_of, steps_of
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import FILLER, Amount, Quantity, Value

MAX_EARLIER = 40  # Values of earlier claims on which a later one may build.
ROUNDING_ERROR = 0.003  # Rounded steps may move the result of a product or a quotient by this share.
SMALL_SLIP = 0.015
# Numbers that a formula needs and no source has to give: a whole, a percentage, and the parts of a year, day or unit.
_CONSTANTS = frozenset([1, 2, 4, 7, 12, 24, 52, 60, 100, 360, 365, 1000, 1024, 3600, 10_000, 1_000_000])


class Result(Quantity):
    """The value of a formula or of a part of it. Its text is that of the whole formula."""

    __slots__ = ("is_exact", "is_last", "is_supported", "is_tail", "segments")
    is_exact: bool  # No step can have been rounded.
    is_last: bool  # It is the value of the whole formula.
    is_tail: bool  # It is that of the formula without its first term, which may be a label.
    is_supported: bool  # Every operand is.
    segments: tuple[int, ...]


def _as_written(quantity: Quantity) -> float:
    return _in_full(quantity) / quantity.scale


def _in_full(quantity: Quantity) -> float:
    return quantity.amount.number / (100 if quantity.amount.dimension == "percent" else 1)


def _in_base_unit(quantity: Quantity) -> float:
    return _in_full(quantity) if quantity.amount.dimension == "percent" else quantity.amount.base


def _with_accounting_sign(quantity: Quantity) -> float:
    is_bracketed = any(amount.number == -quantity.amount.number for amount in quantity.readings)
    return -abs(_as_written(quantity)) if is_bracketed else _as_written(quantity)


_READINGS: tuple[Callable[[Quantity], float], ...] = (_in_full, _as_written, _in_base_unit, _with_accounting_sign)


class Calculation:
    """The formulas of one claim."""

    def __init__(self, statement: Statement, settled: Sequence[Value]) -> None:
        self.sides = find_sides(statement.text, statement.values.quantities)
        self._statement = statement
        self._earlier = [value for value in settled[-MAX_EARLIER:] if isinstance(value, Result)]
        self._own: dict[int, list[Result]] = {}  # By the start of the side.
        self._is_continued = bool(self._earlier) and re.match(rf"[\s{FILLER}]*[=≈]", statement.text) is not None
        self.formulas = [side for side in self.sides if self._is_formula(side)]
        self.operands = {quantity for side in self.formulas for quantity in operands_of(side.formula)}
        for side in self.formulas:
            self._own[side.start] = _results(side, statement.text)

    def _is_formula(self, side: Side) -> bool:
        """A dash or a slash alone may be a range or a date, so it needs an equals sign."""
        if not isinstance(side.formula, Operation):
            return False
        rest = self._statement.text[side.end :].lstrip(f" )}}{FILLER}")
        is_equated = side.link == "=" or rest.startswith(("=", "≈")) or "=" in self._statement.text[: side.start]
        steps = steps_of(side.formula)
        written = self._statement.text[side.start : side.end]
        is_plain = (
            len(steps) == 1 and steps[0].sign in "−÷" and not re.search("[÷\ue000]| [/−] |minus|divided", written)
        )
        return is_equated or not is_plain or any(b.link == "=" for a, b in pairwise(self.sides) if a is side)

    def is_constant(self, quantity: Quantity) -> bool:
        """Says whether it is an operand that needs no source, such as the 100 of a percentage or a count of terms."""
        number, _, unit = quantity.amount
        if quantity not in self.operands or (unit and unit.dimension == "money"):
            return False
        side = next(side for side in self.formulas if side.start <= quantity.start < side.end)
        counts = [len(operands_of(s.left)) for s in steps_of(side.formula) if s.sign == "÷" and s.right is quantity]
        return number in _CONSTANTS or number in counts or quantity.form == "words" or "/" in quantity.text

    def source_of(self, quantity: Quantity) -> Result | None:
        """Returns the result that `quantity` states, of this claim's other formulas or of an earlier claim's."""
        own = [
            r for side in self.formulas if not side.start <= quantity.start < side.end for r in self._own[side.start]
        ]
        return next((result for result in [*own[::-1], *self._earlier[::-1]] if _error(quantity, result) == 0), None)

    def equated(self) -> dict[Quantity, Result]:
        """Returns each lone number that an equals sign ties to a whole formula, with that formula's value."""
        found: dict[Quantity, Result] = {}
        last = self._earlier[-1] if self._is_continued else None
        for at, side in enumerate(self.sides):
            following = self.sides[at + 1] if at + 1 < len(self.sides) else None
            last = last if side.link == "=" else None
            if side in self.formulas:
                last = self._own[side.start][-1] if side.is_whole else None
            elif isinstance(side.formula, Quantity) and side.is_whole:
                if not last and following in self.formulas and following and following.link == "=":
                    is_final = at + 2 == len(self.sides) or self.sides[at + 2].link != "="
                    last = self._own[following.start][-1] if following.is_whole and is_final else None
                if last and not side.formula.is_year:
                    found[side.formula] = last
                last = None
        return found

    def settle(self, side: Side, segments: Sequence[int], *, is_supported: bool) -> list[Result]:
        """Records what a formula's operands rest on, and returns its results."""
        for result in self._own[side.start]:
            result.segments, result.is_supported = tuple(segments), is_supported
        return self._own[side.start]


def _results(side: Side, text: str) -> list[Result]:
    results = []
    for step in [*side.tails, *steps_of(side.formula)]:
        numbers = dict.fromkeys(evaluate(step, read) for read in _READINGS)
        readings = tuple(Amount(number, 1e-9) for number in numbers if math.isfinite(number)) or (Amount(0, 1),)
        result = Result(text, side.start, side.end, readings, form="calculated")
        result.is_exact, result.is_last, result.is_tail = _is_exact(step), step is side.formula, step in side.tails
        result.is_supported, result.segments = False, ()
        results.append(result)
    return results


def _is_exact(formula: Formula) -> bool:
    if isinstance(formula, Quantity):
        return formula.scale == 1 and formula.amount.dimension != "percent" and not formula.hedge
    is_whole_factor = formula.sign == "×" and any(q.amount.step == 1 for q in operands_of(formula))
    return (formula.sign in "+−" or is_whole_factor) and _is_exact(formula.left) and _is_exact(formula.right)


def _error(claimed: Quantity, result: Result) -> float:
    """By what share the number is further from the result than rounding allows. A sign is often left to the words."""
    errors = []
    for wanted in claimed.readings[:2]:
        size = abs(wanted.number)
        slack = max(*tolerance(claimed, wanted), 0.0 if result.is_exact else min(wanted.step, size / 20))
        if not result.is_exact:
            slack = max(slack, wanted.step / 2, size * ROUNDING_ERROR)
        factors = {1.0, claimed.scale, 1 / wanted.unit.size if wanted.unit else 1.0}
        if claimed.scale > 1:
            factors |= {1e3, 1e6, 1e9}
        if wanted.dimension in ("percent", "points") or claimed.noun.startswith(("point", "perce")):
            factors |= {100.0, 100 / wanted.unit.size if wanted.unit else 100.0}
        elif not wanted.unit and "%" in result.text:
            factors.add(100.0)
        gaps = (abs(abs(amount.number) * factor - size) for amount in result.readings for factor in factors)
        errors.append(max(0.0, min(gaps) - slack - size * 1e-9) / max(size, 1e-12))
    return min(errors)


def is_clear_slip(claimed: Quantity, result: Result) -> bool:
    """Says whether a number differs from its formula's value by more than rounded steps can explain."""
    return _error(claimed, result) > (0 if result.is_exact else SMALL_SLIP)


def shown_like(result: Result, claimed: Quantity) -> str:
    """Returns the result in the scale and to the places in which the claim writes its own figure."""
    written = abs(claimed.amount.number / claimed.scale) or 1.0
    factors = (1, 100) if claimed.amount.dimension in ("percent", "points") else (1, 1 / claimed.scale)
    numbers = [amount.number * factor for amount in result.readings for factor in factors]
    number = min(numbers, key=lambda number: abs(math.log((abs(number) or 1e-12) / written)))
    return written_like(number * claimed.scale, claimed)


def written_like(number: float, claimed: Quantity) -> str:
    """Returns the claim's figure with another number in it."""
    number /= claimed.scale
    places = max(0, round(-math.log10(claimed.amount.step / claimed.scale or 1)))
    digits = f"{number if claimed.amount.number >= 0 else abs(number):,.{places}f}"
    return re.sub(r"\d(?:[\d,.]*\d)?", digits, claimed.text, count=1)


def formula_text(result: Result) -> str:
    """Returns the formula as plain text."""
    text = re.sub(r"\}\s*\{", ") ÷ (", result.text).replace("\ue000", "").translate(str.maketrans("{}", "()"))
    return re.sub(r"\(([^\s()]+)\)", r"\1", " ".join(text.split()).replace("( ", "(").replace(" )", ")"))
