"""The calculations that agents do unprompted, with no word to announce them.

Like those of `reach`, they support nothing. They only keep a number from being called wrong for certain.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, combinations, product

from sooth_core.checks.amounts import SMALL_COUNT, UNSTATED, convert, counts_things, same, tolerance
from sooth_core.checks.arithmetic.calculation import MAX_EARLIER
from sooth_core.checks.arithmetic.operands import is_operand
from sooth_core.checks.arithmetic.rates import is_per_unit, is_rate
from sooth_core.checks.arithmetic.reach import in_claimed_unit
from sooth_core.checks.extract.scan import scan
from sooth_core.checks.statement import Statement
from sooth_core.checks.support import admissible
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import mentions
from sooth_core.lang.units import PERIODS

MAX_FIGURES = 120  # Of the related passages, and again of the latest results.
MAX_OPERANDS = 8  # On each side of a step.
MAX_LINES = 8  # Later claims, in which the working may stand.
_BEYOND = re.compile(r" (?:above|below|over|under)\b")
_CLOCK = re.compile(r"(\d\d?):(\d\d):(\d\d)")

Column = list[Quantity]


def may_follow(claimed: Quantity, statement: Statement, settled: Sequence[Value]) -> bool:
    """Says whether a conversion, a total, a rate, a percentage or the lines below lead to the number."""
    sources = statement.sources
    own = [value for value in reversed(settled[-MAX_EARLIER:]) if isinstance(value, Quantity) and value is not claimed]
    near = dict.fromkeys([*statement.nearby.quantities[:MAX_FIGURES], *sources.everything.quantities[-MAX_FIGURES:]])
    given = [quantity for quantity in admissible(list(near), statement) if is_operand(quantity)]
    users = [quantity for quantity in given if sources.segments[quantity.segment].speaker == "user"]
    said = [quantity for quantity in (*own, *statement.question.stated.quantities, *users) if is_operand(quantity)]
    data = [q for q in given if (q.key or sources.segments[q.segment].call) and q not in users]
    columns = _columns(data, statement)
    reached = chain(
        _in_cents(claimed, data),
        _over_limits(claimed, given, data),
        _within_records(claimed, data),
        _of_columns(claimed, columns),
        _at_rates(claimed, given, said, data, columns),
        _percentages(claimed, said, data, statement),
        _from_lines_below(claimed, statement),
        _seconds_apart(claimed, statement),
    )
    is_rounded = claimed.hedge or claimed.amount.step < 1 or claimed.amount.dimension == "percent"
    size, slack = abs(claimed.amount.number), max(tolerance(claimed, claimed.amount)) if is_rounded else 0
    return is_conversion(claimed, said) or any(abs(number - size) <= slack + size * 1e-9 for number in reached)


def is_conversion(claimed: Quantity, measures: Sequence[Quantity]) -> bool:
    """Says whether a bare number is one of the measures in another unit, as a parameter takes 2 kg as 2000."""
    if claimed.amount.unit or counts_things(claimed):
        return False
    numbers = (convert(measure.amount, unit) for measure in measures for unit in UNSTATED)
    return any(number and same(number, claimed.amount.number) for number in numbers)


def _like(quantities: Sequence[Quantity], claimed: Quantity) -> list[float]:
    return [number for quantity in quantities for number in in_claimed_unit(quantity, claimed)]


def _pairs(numbers: Sequence[float]) -> Iterator[float]:
    return (abs(a + sign * b) for a, b in combinations(numbers[:MAX_OPERANDS], 2) for sign in (1, -1))


def _columns(data: Sequence[Quantity], statement: Statement) -> list[Column]:
    columns: dict[tuple[int, str], Column] = defaultdict(list)
    for quantity in data:
        if quantity.key:
            columns[statement.sources.segments[quantity.segment].source_index, quantity.key].append(quantity)
    return [column for column in columns.values() if len(column) > 1]


def _in_cents(claimed: Quantity, data: Sequence[Quantity]) -> Iterator[float]:
    """A row with no column names may hold £50 as 5000."""
    if claimed.amount.dimension == "money":
        bare = (q.amount for q in data if not (q.amount.unit or q.noun or q.key[-1:].isalpha()))
        yield from (amount.number / 100 for amount in bare if amount.step == 1)


def _over_limits(claimed: Quantity, given: Sequence[Quantity], data: Sequence[Quantity]) -> Iterator[float]:
    """How far a result's figure is above or below a limit, which prose may give with no unit."""
    if _BEYOND.match(claimed.full_text, claimed.end):
        limits = [q for q in given if q.hedge and q.amount.dimension in ("", claimed.amount.dimension)]
        for limit, figure in product(limits[:MAX_OPERANDS], _like(data, claimed)[:MAX_OPERANDS]):
            yield abs(figure - next(iter(in_claimed_unit(limit, claimed)), limit.amount.number))


def _within_records(claimed: Quantity, data: Sequence[Quantity]) -> Iterator[float]:
    """Two like figures of one record, or of one line of a result, added or taken from each other."""
    records: dict[tuple[int, str], Column] = defaultdict(list)
    for quantity in data:
        records[quantity.segment, quantity.amount.dimension].append(quantity)
    for record in records.values():
        yield from _pairs(_like(record, claimed))


def _of_columns(claimed: Quantity, columns: Sequence[Column]) -> Iterator[float]:
    """A column's total, or the sum or difference of two totals."""
    totals = [sum(numbers) for column in columns if (numbers := _like(column, claimed))]
    return chain(totals, _pairs(totals))


def _at_rates(
    claimed: Quantity,
    given: Sequence[Quantity],
    said: Sequence[Quantity],
    data: Sequence[Quantity],
    columns: Sequence[Column],
) -> Iterator[float]:
    """A price times a count that was spoken of, or a price per unit times a record's measure or their total."""
    if claimed.amount.dimension != "money":
        return
    counts = [q.amount.number for q in said if _is_measure(q) or (not q.amount.unit and q.amount.number <= SMALL_COUNT)]
    for rate, count in product(_like([q for q in data if is_rate(q)], claimed)[:MAX_OPERANDS], counts[:MAX_OPERANDS]):
        yield rate * count
    for price in [q for q in given if q.amount.dimension == "money" and is_per_unit(q)][:MAX_OPERANDS]:
        per = price.full_text[price.end : price.end + 16].lower()
        measures = [q for q in data if _is_measure(q) and q.text.lstrip("0123456789., ").lower() in per]
        sizes = [quantity.amount.number for quantity in measures if not quantity.text[-1].isdigit()]
        sizes += [sum(sizes), *(sum(q.amount.number for q in column) for column in columns if column[0] in measures)]
        yield from (rate * size for rate in in_claimed_unit(price, claimed) for size in sizes)


def _is_measure(quantity: Quantity) -> bool:
    return quantity.amount.dimension not in ("", "money", "percent") and quantity.form != "implied"


def _percentages(
    claimed: Quantity, said: Sequence[Quantity], data: Sequence[Quantity], statement: Statement
) -> Iterator[float]:
    """A percentage that the claim gives of a record's amount, also by the month. Or one cell's share of another."""
    if claimed.amount.dimension == "percent":
        levels = [q.amount.base for q in said if q.full_text is claimed.full_text and q.amount.dimension == "money"]
        cells = [q.amount.base for q in data if q.amount.dimension in ("", "money")][:MAX_OPERANDS]
        yield from (100 * cell / level for level in levels for cell in cells)
        return
    shares = [q.amount.number / 100 for q in statement.values.quantities if q.amount.dimension == "percent"]
    parts = [count for count, name in PERIODS["year"] if mentions(statement.text, [f" {name[:-1]}", f"/{name[:-1]}"])]
    for share, amount, part in product(shares[:MAX_OPERANDS], _like(data, claimed)[:MAX_OPERANDS], [1, *parts]):
        yield share * amount / part


def _from_lines_below(claimed: Quantity, statement: Statement) -> Iterator[float]:
    """An answer may open with its result, and then list the terms. Each is checked in its own claim."""
    lines = (scan(claim.plain, statement.language).quantities for claim in statement.following[:MAX_LINES])
    ends = [line[-1] for line in lines if line and not line[-1].is_year]
    terms = [number for end in ends for number in in_claimed_unit(end, claimed)]
    yield from list(accumulate(terms))[1:]
    yield from (abs(a - b) for a, b in combinations(terms[:2], 2))


def _seconds_apart(claimed: Quantity, statement: Statement) -> Iterator[float]:
    """Times are read to the minute, but a log gives seconds."""
    if not claimed.amount.unit or claimed.amount.unit.name != "second":
        return
    clocks = filter(None, (_CLOCK.search(time.text) for time in statement.nearby.times))
    moments = [int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3]) for clock in clocks]
    yield from (abs(a - b) for a, b in combinations(moments[:MAX_OPERANDS], 2))
