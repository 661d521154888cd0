"""Results from a table with a column for each year: changes along a row, and ratios between rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations

from sooth_core.checks.arithmetic.expressions import Term, term_for
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, has_phrase, stems
from sooth_core.lang.words import AVERAGES, MEASURES
from sooth_core.reading.pieces import Segment

MAX_ROWS = 5
MAX_YEARS = 3
MAX_RUN = 10  # Of years, for a mean.
YEAR = re.compile(r"(?<![\d.,$])(?:19|20)\d\d(?![\d%]|[.,]\d)")
GENERAL = stems("total net")  # "Revenue" names "Total net revenues" better than it names "Cost of revenues".

Row = Mapping[int, Quantity]  # By year.


def year_of(cell: Quantity) -> int | None:
    """Returns the year of a source's column."""
    years = YEAR.findall(cell.key)
    return int(years[0]) if len(years) == 1 and cell.segment >= 0 else None


def row_name(row: Segment) -> str:
    """Returns the first cell that stands in no year's column."""
    return next((field.value for field in row.fields if not YEAR.search(field.key)), "")


def named_rows(statement: Statement) -> list[Row]:
    """Returns the rows that the claim or the question names, or that a measure such as "current ratio" is made of."""
    sources = statement.sources
    if not any(year_of(quantity) for quantity in statement.nearby.quantities):
        return []
    said = f"{statement.claim.plain} {statement.claim.context} {statement.question.text}"
    implied = stems(" ".join(parts for parts, names in MEASURES.items() if has_phrase(said, names)))
    words = statement.words | statement.context_words | implied
    rows = []
    for index in sources.related(words):
        cells = {year: cell for cell in sources.values[index].quantities if (year := year_of(cell))}
        label = stems(sources.segments[index].fields[0].value) if cells and sources.segments[index].fields else None
        if label and (shared := label & words):
            own = len(shared & (statement.words | implied))
            rows.append(((len(shared) + own) * len(shared) / len(label - (GENERAL - shared)), cells))
    return [cells for _, cells in sorted(rows, key=lambda pair: -pair[0])[:MAX_ROWS]]


def table_results(claimed: Quantity, statement: Statement, direction: int) -> Iterator[Term]:
    """Yields what analysts work out from the named rows, in the claim's unit. `direction` is 1 for a rise."""
    if not (rows := named_rows(statement)):
        return
    years = _years(claimed, statement, rows)
    is_mean = any(word in f"{statement.text} {statement.question.text}".lower() for word in AVERAGES)
    dimension = claimed.amount.dimension
    if dimension in ("", "money"):
        for term, cell in _amounts(rows, years, is_mean=is_mean):
            is_as_printed = claimed.scale == 1 and abs(claimed.amount.number) * 100 < term.number
            yield term._replace(number=term.number / cell.scale) if is_as_printed else term
    factor = {"": 1, "times": 1, "percent": 100, "time": 365}.get(dimension)
    for term in _ratios(rows, years, direction, is_mean=is_mean) if factor else ():
        pattern = f"{term.pattern} × 365" if dimension == "time" else term.pattern
        yield term._replace(number=abs(term.number * (factor or 1)), pattern=pattern)


def _years(claimed: Quantity, statement: Statement, rows: Sequence[Row]) -> list[int]:
    """The columns, with those that the nearest words name first."""
    columns = sorted({year for row in rows for year in row}, reverse=True)
    clause = " ".join(clause_around(claimed.full_text, claimed.start, claimed.end))
    texts = (claimed.key, clause, statement.text, statement.question.text)
    named = [int(year) for text in texts for year in sorted(YEAR.findall(text), reverse=True)]
    return [year for year in dict.fromkeys([*named, *columns]) if year in columns][:MAX_YEARS]


def _term(number: float, pattern: str, cells: Sequence[Quantity], rank: int) -> Term:
    return Term(number, pattern, tuple(term_for(cell, 0) for cell in cells), 0, rank)


def _size(cell: Quantity) -> float:
    return abs(cell.amount.base)


def _mean(cells: Sequence[Quantity], rank: int) -> Term:
    pattern = f"({' + '.join(['{}'] * len(cells))}) ÷ {len(cells)}"
    return _term(sum(map(_size, cells)) / len(cells), pattern, cells, rank)


def _amounts(rows: Sequence[Row], years: Sequence[int], *, is_mean: bool) -> Iterator[tuple[Term, Quantity]]:
    """Each with a cell that has its scale."""
    for place, row in enumerate(rows):
        cells = [row[year] for year in years if year in row]
        for a, b in combinations(cells, 2):
            yield _term(abs(_size(a) - _size(b)), "{} − {}", sorted((a, b), key=_size, reverse=True), place), a
            if is_mean:
                yield _mean((a, b), place), a
        ordered = [row[year] for year in sorted(row)[-MAX_RUN:]] if is_mean else []
        for first, end in combinations(range(len(ordered) + 1), 2):
            if end - first > 2:
                yield _mean(ordered[first:end], place), ordered[first]
    for (first, upper), (second, lower) in combinations(enumerate(rows), 2):
        for later, year in enumerate(year for year in years if year in upper and year in lower):
            a, b = sorted((upper[year], lower[year]), key=_size, reverse=True)
            yield _term(_size(a) - _size(b), "{} − {}", (a, b), first + second + 3 * later), a
            yield _term(_size(a) + _size(b), "{} + {}", (a, b), first + second + 3 * later), a


def _ratios(rows: Sequence[Row], years: Sequence[int], direction: int, *, is_mean: bool) -> Iterator[Term]:
    for place, row in enumerate(rows):
        for early, late in combinations(sorted(year for year in years if year in row), 2):
            a, b = row[late], row[early]
            if _size(b) and direction * (_size(a) - _size(b)) >= 0:
                yield _term(_size(a) / _size(b) - 1, "({0} − {1}) ÷ {1}", (a, b), place + years.index(late))
    for (first, upper), (second, lower) in permutations(enumerate(rows), 2):
        shared = [year for year in years if year in upper and year in lower and _size(lower[year])]
        for later, year in enumerate(shared):
            a, b, rank = upper[year], lower[year], first + second + 3 * later
            yield _term(_size(a) / _size(b), "{} ÷ {}", (a, b), rank)
            if _size(a) < _size(b):
                yield _term(1 - _size(a) / _size(b), "({1} − {0}) ÷ {1}", (a, b), rank + 2)
            if before := lower.get(year - 1):
                number = 2 * _size(a) / (_size(b) + _size(before))
                yield _term(number, "{} ÷ (({} + {}) ÷ 2)", (a, b, before), rank + (1 if is_mean else 4))
        if is_mean and len(shared) > 1:
            mean = sum(_size(upper[year]) / _size(lower[year]) for year in shared) / len(shared)
            pattern = f"({' + '.join(['{} ÷ {}'] * len(shared))}) ÷ {len(shared)}"
            yield _term(mean, pattern, [row[year] for year in shared for row in (upper, lower)], first + second)
