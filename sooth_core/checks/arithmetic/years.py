"""Years that a source gives only by way of another: "six years later", "the following year"."""

import re
from collections.abc import Iterator
from itertools import product

from sooth_core.checks.amounts import same
from sooth_core.checks.arithmetic.expressions import NEAR, Term
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.lang.units import YEAR

_NEXT_YEAR = re.compile(
    r"\b(?:(following year|next year|a year (?:later|after|on))|previous year|year (?:earlier|before))\b", re.IGNORECASE
)


def shifted_year(claimed: Quantity, statement: Statement) -> Term | None:
    """The derivation that leads to the claimed year, or into the claimed decade."""
    first = claimed.amount.number
    for term in (*_neighbouring(statement), *_spanned(statement)):
        if same(term.number, first) or (claimed.form == "decade" and first <= term.number < first + 10):
            return term
    return None


def _years(statement: Statement) -> list[tuple[float, Value]]:
    quantities = [*statement.question.stated.quantities, *statement.nearby.quantities]
    years: list[tuple[float, Value]] = [(value.amount.number, value) for value in quantities if value.is_year]
    return years + [(date.readings[0].year, date) for date in statement.nearby.dates if date.readings]


def _spanned(statement: Statement) -> Iterator[Term]:
    values = [*statement.question.stated.quantities, *statement.nearby.quantities]
    spans = [v for v in values if v.amount.unit and v.amount.unit.name in ("year", "month") and v.form != "implied"]
    for (year, start), span, sign in product(_years(statement)[:NEAR], spans[:NEAR], (1, -1)):
        derivation = f"{start.text} {'+' if sign > 0 else '−'} {span.text}"
        yield Term(year + sign * span.amount.base / YEAR, derivation, (), 0, 1, held_by=(start.segment, span.segment))


def _neighbouring(statement: Statement) -> Iterator[Term]:
    years = sorted((pair for pair in _years(statement) if pair[0]), key=lambda pair: (pair[1].segment, pair[1].start))
    for index in list(statement.related)[:NEAR]:
        for match in _NEXT_YEAR.finditer(statement.sources.segments[index].plain):
            earlier = [(y, v) for y, v in years if (index - 2, 0) <= (v.segment, v.start) < (index, match.start())]
            # In "1874, a year before the railway came", it is the railway that came later.
            is_inverted = re.match(r" (?!that\b)[a-zA-Z]", match.string[match.end() :]) and match[0].endswith(
                ("before", "after")
            )
            for year, start in earlier[-1:]:
                is_later = bool(match[1]) != bool(is_inverted)
                derivation = f"{start.text} {'+' if is_later else '−'} 1 year"
                yield Term(year + (1 if is_later else -1), derivation, (), 0, 1, held_by=(start.segment, index))
