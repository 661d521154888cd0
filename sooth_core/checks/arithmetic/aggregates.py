"""Results that come from a whole list or from two moments: totals, averages, counts and gaps."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations, permutations
from typing import TypeVar

from sooth_core.checks.arithmetic.expressions import DISTANT, NEAR, Term, term_for
from sooth_core.checks.dates.days import days_between
from sooth_core.checks.extract.hours import weekday_of
from sooth_core.checks.index import table_of
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Date, Quantity, Value, Values
from sooth_core.checks.words import mentions, stems
from sooth_core.lang.units import DAY, YEAR
from sooth_core.lang.words import AVERAGES
from sooth_core.reading.pieces import Segment

T = TypeVar("T")
BEST_SEGMENTS = 8
MAX_MOMENTS = 6
LONGEST_SHOWN = 8
LONG_TABLE = 30  # Rows. Beyond it, only the groups of rows that the claim names are added up.


def first_distinct(items: Iterable[T], key: Callable[[T], Hashable], most: int) -> list[T]:
    kept: dict[Hashable, T] = {}
    for item in items:
        kept.setdefault(key(item), item)
        if len(kept) == most:
            break
    return list(kept.values())


def _best(statement: Statement) -> list[Segment]:
    return [statement.sources.segments[index] for index in list(statement.related)[:BEST_SEGMENTS]]


def _tables(statement: Statement) -> list[list[Segment]]:
    tables = dict.fromkeys(table_of(segment) for segment in _best(statement) if segment.fields)
    return [statement.sources.tables[table] for table in tables]


def columns(wanted: Amount, statement: Statement, in_unit: Callable[[Quantity], list[float]]) -> Iterator[Term]:
    """Totals and averages of a table's column, of the rows with one status, of a row, or of a sentence's figures."""
    wants_mean = mentions(f"{statement.text} {statement.question.text}", AVERAGES)
    lists: dict[tuple[object, ...], list[Quantity]] = defaultdict(list)
    for table, rows in enumerate(_tables(statement)):
        for row in rows:
            named = [(cell.key, cell.value) for cell in row.fields if cell.value[:1].isalpha()]
            if len(rows) > LONG_TABLE:
                named = [(key, value) for key, value in named if not statement.words.isdisjoint(stems(value))]
            for quantity in statement.sources.values[row.index].quantities:
                for part in (None, *named):
                    lists[table, quantity.key, part].append(quantity)
    for segment in _best(statement)[:4]:
        held = statement.sources.values[segment.index].quantities
        lists[segment.index, None] = [q for q in held if q.key or q.amount.dimension == wanted.dimension]
        # In "140 litres on Friday, 210 on Saturday", only the first figure has the unit.
        elided = [
            q for q in held if q in lists[segment.index, None] or (q.form == "digits" and not (q.amount.unit or q.noun))
        ]
        if lists[segment.index, None] and len(elided) > max(2, len(lists[segment.index, None])):
            lists[segment.index, "elided", None] = elided
    for name, quantities in lists.items():
        plain = [q for q in quantities if len(quantities) > 1 and q.form in ("digits", "words")]
        terms = [term_for(q, number) for q in plain if q.key or not q.is_year for number in in_unit(q)]
        if len(terms) > 1:
            yield from _totals(terms, 1 if name[-1] is None else DISTANT, wants_mean)
        if wanted.dimension == "percent" and len(plain) > 2 and (whole := sum(q.amount.base for q in plain)):
            for quantity in plain[:LONGEST_SHOWN] if name[-1] is None else ():
                share = term_for(quantity, 0)
                yield Term(
                    abs(100 * quantity.amount.base / whole), f"{{}} ÷ the total of {whole:,.15g}", (share,), 0, DISTANT
                )


def _totals(terms: list[Term], rank: int, wants_mean: bool) -> Iterator[Term]:
    total, shown = sum(term.number for term in terms), tuple(terms[:LONGEST_SHOWN])
    pattern = " + ".join(["{}"] * len(shown)) + (f" + … ({len(terms)} values)" if len(terms) > len(shown) else "")
    yield Term(total, pattern, shown, 0, rank)
    if wants_mean:
        yield Term(total / len(terms), f"({pattern}) ÷ {len(terms)}", shown, 0, rank)


def counts(statement: Statement) -> Iterator[Term]:
    for rows in _tables(statement):
        held_by = tuple(row.index for row in rows[:3])
        if len(rows) > 1:
            yield Term(len(rows), "a count of the records", (), 0, 1, held_by=held_by)
        tally = Counter((cell.key, cell.value) for row in rows for cell in row.fields if not cell.value.isdigit())
        for (key, value), count in tally.items():
            if 1 < count < len(rows):
                yield Term(count, f"a count of the records whose {key} is {value}", (), 0, 2, held_by=held_by)
    for segment in _best(statement):
        if days := {
            time.key for time in statement.sources.values[segment.index].times if weekday_of(time.key) is not None
        }:
            yield Term(len(days), "a count of the days that have hours", (), 0, 0, held_by=(segment.index,))
        for cell in segment.fields:
            if segment.text.startswith("[", cell.start - segment.start) and ", " in cell.value:
                yield Term(cell.value.count(", ") + 1, f"a count of {cell.key}", (), 0, 1, held_by=(segment.index,))


def _date_ranges(statement: Statement) -> Iterator[tuple[Date, Date]]:
    """The first and the last date of each series that the claim draws on."""
    sources = statement.sources
    for source_index in dict.fromkeys(segment.source_index for segment in _best(statement) if segment.fields):
        dates = [date for date in sources.by_source[source_index].dates if date.readings]
        if len(dates) > MAX_MOMENTS:
            yield min(dates, key=lambda date: date.readings), max(dates, key=lambda date: date.readings)


def gaps(pool: Values, wanted: Amount, statement: Statement) -> Iterator[Term]:
    if wanted.dimension not in ("time", ""):
        return
    size = wanted.unit.size if wanted.unit else DAY

    def gap(seconds: float, a: Value, b: Value, note: str = "") -> Term:
        rank = int(a.full_text is not statement.text or b.full_text is not statement.text) + NEAR * (not wanted.unit)
        text = f"the gap from {a.text} to {b.text}{note}"
        return Term(seconds / size, text, (), 0, rank, held_by=(a.segment, b.segment))

    today = [statement.sources.today] if statement.sources.today else []
    dates = first_distinct((d for d in [*today, *pool.dates] if d.readings), lambda d: d.readings, MAX_MOMENTS)
    for a, b in [*combinations(dates, 2), *_date_ranges(statement)] if size >= 3600 else ():
        if days := days_between(a.readings[0], b.readings[0]):
            first, last = (a, b) if days > 0 else (b, a)
            yield gap(abs(days) * DAY, first, last)
            if size == DAY:
                yield gap((abs(days) + 1) * DAY, first, last, ", both days counted")
            elif 7 * DAY < size < abs(days) * DAY:
                yield gap((abs(days) + 1) * DAY // size * size, first, last)
    weekdays = first_distinct((d for d in pool.dates if d.weekday is not None), lambda d: d.weekday, 4)
    for a, b in permutations(weekdays, 2) if wanted.unit and size == DAY else ():
        yield gap(((b.weekday or 0) - (a.weekday or 0)) % 7 * DAY, a, b)._replace(rank=DISTANT)
        if a.full_text is b.full_text and a.full_text[a.end : b.start].strip() in ("to", "through", "-", "–"):
            yield gap((((b.weekday or 0) - (a.weekday or 0)) % 7 + 1) * DAY, a, b, ", both days counted")
    times = first_distinct(pool.times, lambda time: time.readings[0], MAX_MOMENTS + 2)
    for early, late in combinations(times, 2) if wanted.unit and size < DAY else ():
        minutes = (late.readings[0] - early.readings[0]) % 1440
        yield gap(minutes * 60, early, late)
        yield gap((1440 - minutes) * 60, late, early)
    years: list[tuple[float, Value]] = [(q.amount.number, q) for q in pool.quantities if q.is_year]
    years += [(date.readings[0].year, date) for date in dates if date.readings[0].year]
    if size >= YEAR or not wanted.unit:
        for (x, one), (y, other) in combinations(
            sorted(first_distinct(years, lambda pair: pair[0], MAX_MOMENTS), key=lambda pair: pair[0]), 2
        ):
            yield gap((y - x) * (YEAR if wanted.unit else DAY), one, other)
