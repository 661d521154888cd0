"""Amounts that go by something: so much a mile, a year, or for every ten litres."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from sooth_core.checks.amounts import convert, same
from sooth_core.checks.arithmetic.expressions import Term, term_for
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Quantity
from sooth_core.checks.words import CLAUSE_REACH, clause_around, mentions, split_key
from sooth_core.lang.units import PERIODS, YEAR
from sooth_core.lang.words import RATES

MAX_AMOUNTS = 4
_PER_AFTER = re.compile(r" ?/| (?:an?|per|each|le|al|am|im) |每")
_PER_HEADING = re.compile(r"\bper [\w ,]{1,20}:[^:;]*$")
_FOR_EVERY = re.compile(r"(?: of)?(?: [\w-]+){0,2} (?:per|(?:for|to|in) (?:every|each)) |/")


def is_per_unit(quantity: Quantity) -> bool:
    """Whether it says so outright: "20p a mile", or "Fuel per mile: vans 20p"."""
    full_text, start = quantity.full_text, quantity.start
    return bool(
        _PER_AFTER.match(full_text, quantity.end) or _PER_HEADING.search(full_text, max(0, start - CLAUSE_REACH), start)
    )


def is_rate(quantity: Quantity) -> bool:
    cut = max(0, quantity.start - CLAUSE_REACH)
    nearby = quantity.full_text[cut : quantity.end + CLAUSE_REACH]
    return is_per_unit(quantity) or _reads_as_rate(nearby, quantity.start - cut, quantity.end - cut, quantity.key)


@lru_cache(maxsize=256)  # Each number of a claim asks about the same operands.
def _reads_as_rate(text: str, start: int, end: int, key: str) -> bool:
    before, after = clause_around(text, start, end)
    if before.rstrip().endswith((" at", " at the", "At the", "@", " x", "×", " à")):
        return True
    return not RATES.isdisjoint(split_key(f"{before} {after} {key}")) or "每" in before


def parts_of_year(quantities: Sequence[Quantity], statement: Statement) -> Iterator[Term]:
    """What a yearly amount is divided by, where the claim or the question speaks of a shorter period."""
    if any(q.amount.dimension == "time" and same(q.amount.base, YEAR) for q in quantities):
        dates = [*statement.values.dates, *statement.question.stated.dates]
        names_month = any(day.month and not day.day for date in dates for day in date.readings)
        for count, name in PERIODS["year"]:
            is_named = mentions(f"{statement.text} {statement.question.text}", [f" {name[:-1]}", f"/{name[:-1]}"])
            if is_named or (name == "months" and names_month):
                yield Term(count, f"{count} {name}", (), 0, 1)


def proportions(wanted: Amount, quantities: Sequence[Quantity]) -> Iterator[Term]:
    """ "5 ml for every 10 litres", applied to another number of litres."""
    for dose, per in pairwise(quantities):
        is_linked = dose.full_text is per.full_text and _FOR_EVERY.fullmatch(dose.full_text, dose.end, per.start)
        number = convert(dose.amount, wanted.unit) if is_linked and wanted.unit else None
        if number is None or not per.amount.base:
            continue
        kind = per.amount.dimension, per.amount.unit is None and per.noun
        like = [q for q in quantities if (q.amount.dimension, q.amount.unit is None and q.noun) == kind]
        for amount in [q for q in like if q not in (dose, per)][:MAX_AMOUNTS]:
            parts = tuple(term_for(quantity, 0) for quantity in (dose, amount, per))
            yield Term(number * amount.amount.base / per.amount.base, "{} × {} ÷ {}", parts, 0, 1)
