"""Reads which measure of a financial statement a question asks for, or a claim gives, and for which years."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sooth_core.checks.arithmetic.measures import (
    Figure,
    Formula,
    Measure,
    Year,
    constant,
    mean,
    measures_in,
    share_of_revenue,
)
from sooth_core.checks.arithmetic.statements import YEAR
from sooth_core.checks.numbers.periods import year_given
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.lang.accounts import ADJUSTED, CHANGE, MEAN

MAX_QUESTION = 600  # Characters.
MAX_LINK = 120  # The same, between a measure's name and its figure.
MAX_YEARS = 5
_ASKING = re.compile(r"[^.?]*\?")
_OF_REVENUE = re.compile(r"(?:% ?|percent(?:age)? )(?:margin|of (?:total |net )?(?:revenues?|sales))", re.IGNORECASE)
_COMPOUND = re.compile(r"\bcagr\b|\bcompound annual", re.IGNORECASE)
# What may stand between a measure's name and its figure.
_LINK = re.compile(
    r"(?:\W|\b(?:ratio|was|is|of|at|to|from|stood|came|comes|rose|fell|declined|dropped|improved|increased|decreased"
    r"|about|approximately|and|in|for|fiscal|year|(?:FY ?)?\d{4}|(?-i:[A-Z][\w&]*))\b|[\d.]++[%x]?)*+",
    re.IGNORECASE,
)
_POINTS = re.compile(r" ?(?:percentage |basis )?(?:points?|pts|bps)\b")


def _of_year(formula: Formula, year: Year) -> Figure:
    return formula(year)


class Asked(NamedTuple):
    """A measure, for one year or for several that end with it."""

    name: str  # With its years.
    measure: Measure
    year: int
    is_plain: bool  # Nothing else in the words may change what is meant.
    work_out: Callable[[Formula, Year], Figure] = _of_year


def asked_for(claimed: Quantity, statement: Statement) -> Asked | None:
    """Returns what the figure stands for. If it is the whole claim, the question says."""
    if statement.text.replace(claimed.text, "").strip(" .*\u2060"):
        return _of_claim(claimed, statement)
    return _of_question(statement.question.text[:MAX_QUESTION], is_percent=claimed.amount.dimension == "percent")


def _of_question(question: str, *, is_percent: bool) -> Asked | None:
    """Reads the sentence that asks, and not the definitions after it."""
    asking = found[0] if (found := _ASKING.search(question)) else question
    years = sorted({int(year) for year in YEAR.findall(asking)})
    named = [measure for _, measure in measures_in(_OF_REVENUE.sub(lambda own: own[0].partition(" of")[0], asking))]
    if not named or not 0 < len(years) <= 2 or (span := years[-1] - years[0]) >= MAX_YEARS:
        return None
    measure, last, period = named[0], years[-1], " to ".join(map(str, years))
    is_plain = all(own is measure or (own.is_row and not measure.is_amount) for own in named)
    is_plain &= not ADJUSTED.search(asking)
    if measure.is_amount and _OF_REVENUE.search(asking):
        measure = share_of_revenue(measure)
    if not span:
        return Asked(f"{measure.name} for {last}", measure, last, is_plain and not _is_over_years(asking))
    if MEAN.search(asking):
        return Asked(f"the mean {measure.name} for {period}", measure, last, is_plain, partial(_mean, span))
    name = f"the change in {measure.name} from {period}"
    if measure.is_amount and _COMPOUND.search(asking):
        return Asked(f"{name}, a year,", measure._replace(is_amount=False), last, is_plain, partial(_compound, span))
    if not CHANGE.search(asking):
        return None
    if measure.is_amount and (is_percent or "percent" in asking or "%" in asking):
        return Asked(name, measure._replace(is_amount=False), last, is_plain, partial(_growth, span))
    return Asked(name, measure, last, is_plain and measure.is_amount, partial(_difference, span))


def _of_claim(claimed: Quantity, statement: Statement) -> Asked | None:
    """The measure that is named just before the figure. A row's own figure is left to the other checks."""
    text = statement.text
    before = measures_in(lead := text[max(0, claimed.start - MAX_LINK) : claimed.start])
    if not before or not _LINK.fullmatch(lead, before[-1][0].end()) or _POINTS.match(text, claimed.end):
        return None
    asked, year, measure = set(YEAR.findall(statement.question.text)), year_given(claimed, statement), before[-1][1]
    if (
        not year
        and not YEAR.search(f"{statement.claim.context} {text}")
        and len(asked) == 1
        and not CHANGE.search(text)
    ):
        year = int(asked.pop())
    is_plain = not (ADJUSTED.search(f"{statement.claim.context} {text}") or MEAN.search(text))
    is_change = CHANGE.search(lead[: before[-1][0].start()][-20:])  # "The growth in EBITDA was..."
    return (
        Asked(f"{measure.name} for {year}", measure, year, is_plain and not (measure.is_row or is_change))
        if year
        else None
    )


def _is_over_years(text: str) -> bool:
    return any(pattern.search(text) for pattern in (CHANGE, MEAN, _COMPOUND))


def _columns(span: int, formula: Formula, last: Year) -> list[Figure]:
    return [formula(last._replace(number=last.number - back)) for back in range(span, -1, -1)]


def _ends(span: int, formula: Formula, last: Year) -> tuple[Figure, Figure]:
    return formula(last._replace(number=last.number - span)), formula(last)


def _mean(span: int, formula: Formula, last: Year) -> Figure:
    return mean(_columns(span, formula, last))


def _difference(span: int, formula: Formula, last: Year) -> Figure:
    old, new = _ends(span, formula, last)
    return new - old


def _growth(span: int, formula: Formula, last: Year) -> Figure:
    old, new = _ends(span, formula, last)
    return (new - old) / old


def _compound(span: int, formula: Formula, last: Year) -> Figure:
    old, new = _ends(span, formula, last)
    ratio = (new / old).term
    root = ratio._replace(number=abs(ratio.number) ** (1 / span), pattern=f"({{}} ÷ {{}})^(1/{span})")
    return Figure(root) - constant(1)
