"""A percent change has one right base: the smaller value for a rise, and the larger for a fall."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from sooth_core.checks.amounts import fits, tolerance
from sooth_core.checks.arithmetic.formulas import Formula, Operation, steps_of
from sooth_core.checks.arithmetic.statements import named_rows
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, stems
from sooth_core.lang.script import words_in
from sooth_core.lang.words import FALLING, RISING

MAX_LEVELS = 6
_PLUS = re.compile(r"(?:^|[:(|*=] ?)\+[^ ]?$")  # A sign, and no addition.
_APPOSITION = stems("about around roughly approximately nearly change difference")


class Change(NamedTuple):
    """A change from `base` to `end`."""

    base: Quantity
    end: Quantity

    @property
    def sign(self) -> int:
        """1 for a rise, and -1 for a fall."""
        return 1 if self.end.amount.base > self.base.amount.base else -1

    @property
    def percent(self) -> float:
        """Its size, as a percentage of the base."""
        return abs(100 * (self.end.amount.base / self.base.amount.base - 1))


def direction(claimed: Quantity) -> int:
    """Returns 1 if the claim calls the figure a rise, -1 if a fall, and 0 if it does not say."""
    if claimed.amount.number < 0:
        return -1
    if _PLUS.search(claimed.full_text[: claimed.start + 1][-8:]):
        return 1
    before, after = clause_around(claimed.full_text, claimed.start, claimed.end)
    earlier = re.sub(r"\b(?:more|less|fewer) than|\bup to|\bmakes? up", "", claimed.full_text[: claimed.start])
    reach = len(words_in(before)) + (0 if stems(before) - _APPOSITION else 4)  # "It rose by 5, or 3%."
    for words in (words_in(after)[:2], words_in(earlier)[::-1][:reach]):
        for word in words:
            if word in RISING or word in FALLING:
                return 1 if word in RISING else -1
    return 0


def on_wrong_base(claimed: Quantity, statement: Statement) -> Change | None:
    """Returns the true change, where the claim has its difference over the other value, or in the other direction."""
    sign = direction(claimed) if claimed.amount.dimension == "percent" and claimed.form == "digits" else 0
    if not sign:
        return None
    slack = tolerance(claimed, claimed.amount)
    wanted = claimed.amount._replace(number=abs(claimed.amount.number))
    for right in _changes(statement, sign):
        is_right = fits(right.percent, claimed, wanted, slack)
        if is_right and right.sign == sign:
            return None
        if is_right or fits(Change(right.end, right.base).percent, claimed, wanted, slack):
            return right
    return None


def _changes(statement: Statement, sign: int) -> Iterator[Change]:
    """Between the years of a named row, in their order. Between other like figures, in the claim's direction."""
    if rows := named_rows(statement):
        is_comparison = re.search(r"\bthan\b", statement.text)  # It may look back: "2023 was 5% higher than 2024".
        for row in [] if is_comparison else rows[:1]:
            cells = [
                row[year]
                for year in sorted(row, reverse=True)
                if _is_level(row[year]) and "(" not in row[year].full_text
            ]
            yield from (Change(base, end) for end, base in pairwise(cells))
        return
    for index in list(statement.related)[:2]:
        levels = list(filter(_is_level, statement.sources.values[index].quantities))
        for a, b in combinations(levels, 2) if len(levels) <= MAX_LEVELS else ():
            is_alike = a.amount.dimension == b.amount.dimension and _is_cell(a) == _is_cell(b)
            if is_alike and a.amount.base != b.amount.base:
                yield Change(*sorted((a, b), key=lambda quantity: sign * quantity.amount.base))


def _is_cell(quantity: Quantity) -> bool:
    """A passage's page number or score is no earlier value of a figure in its text."""
    return len(quantity.text) * 3 >= len(quantity.full_text)


def _is_level(quantity: Quantity) -> bool:
    return quantity.amount.base > 0 and not quantity.is_year and quantity.amount.dimension != "percent"


def divisor_of_change(formula: Formula) -> tuple[Quantity, Quantity] | None:
    """Returns the divisor of a formula such as (a − b) ÷ b, and the other of the two values."""
    for step in steps_of(formula):
        difference, divisor = step.left, step.right
        if step.sign == "÷" and isinstance(difference, Operation) and isinstance(divisor, Quantity):
            ends = [end for end in (difference.left, difference.right) if isinstance(end, Quantity)]
            others = [end for end in ends if end.amount.number != divisor.amount.number]
            if difference.sign == "−" and len(ends) == 2 and len(others) == 1:
                return divisor, others[0]
    return None
