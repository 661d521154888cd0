"""Reads a question that asks for the mean or the change of one row of a table, over its years."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from sooth_core.checks.arithmetic.expressions import Term, term_for
from sooth_core.checks.arithmetic.measures import Figure, ends_early, mean
from sooth_core.checks.arithmetic.statements import GENERAL, YEAR, row_name, year_of
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import stems
from sooth_core.lang.accounts import CHANGE, FRAMING, MEAN, NARROWING

MAX_QUESTION = 400  # Characters.
MAX_YEARS = 5
_ASIDE = re.compile(r"\([^()]*\)|(?<=[a-z]{3})\d\b")  # Or the number of a footnote.
_DAY_OR_LENGTH = re.compile(r"\b[A-Z][a-z]{2,8} \d\d?,|\b\d[- ]years?\b")
_IN_YEAR = re.compile(r"\b(?:in|for|during) (?:fiscal |FY ?)?(?:year )?\d{4}")
_LISTED = re.compile(r"\d{4},? and\b")
_FRAMING = stems(FRAMING)


class Row(NamedTuple):
    """A row with a figure for each year."""

    segment: int
    name: str
    words: frozenset[str]
    cells: dict[int, Quantity]
    setting: frozenset[str]  # The words of its columns and of what stands over the table.


@dataclass(frozen=True, slots=True)
class Sought:
    """What the question asks for."""

    row: Row
    spans: Sequence[Sequence[int]]  # Each set of years that it may mean, the likeliest first.
    is_mean: bool
    words: frozenset[str]  # Those that speak of nothing else.

    def is_all_of(self, text: str) -> bool:
        """Whether these words name no other thing, and no other year."""
        years = {int(year) for year in YEAR.findall(text)}
        is_within = years <= {year for span in self.spans for year in span}
        return is_within and not NARROWING.search(text) and _words(text) <= self.words

    def steps(self) -> "Sought":
        """The same, for the changes between any of the years on the way."""
        years = [year for year in sorted(self.row.cells) if self.spans[0][0] <= year <= self.spans[0][-1]]
        return replace(self, spans=[] if self.is_mean else list(combinations(years, 2)))

    def results(self, *, is_relative: bool) -> Iterator[Term]:
        """Yields each way to work it out. Figures in brackets count with their sign, and without."""
        for span in self.spans:
            cells = [self.row.cells[year] for year in span]
            for numbers in (map(_signed, cells), (abs(cell.amount.base) for cell in cells)):
                figures = [Figure(term_for(cell, number)) for cell, number in zip(cells, numbers, strict=True)]
                if self.is_mean:
                    yield mean(figures).term
                elif not is_relative:
                    yield (figures[-1] - figures[0]).term
                elif figures[0].term.number:
                    yield ((figures[-1] - figures[0]) / figures[0]).term


def _signed(cell: Quantity) -> float:
    """A figure in brackets is negative."""
    return -abs(cell.amount.base) if any(own.number < 0 for own in cell.readings) else cell.amount.base


def sought(question: str, sources: SourceIndex) -> Sought | None:
    """Returns None unless the question names one row, and nothing that could narrow or widen what is meant."""
    if len(question) > MAX_QUESTION or not (MEAN.search(question) or CHANGE.search(question)):
        return None
    if not (row := _named(_words(question), sources)):
        return None
    rest = " ".join(word for word in question.split() if not stems(word) & row.words)
    is_mean, spans = bool(MEAN.search(rest)), _spans(rest, row, sources)
    if not spans or is_mean == bool(CHANGE.search(rest)):
        return None
    found = Sought(row, spans, is_mean, _FRAMING | GENERAL | _words(row.name) | row.setting)
    return found if found.is_all_of(rest) else None


def _words(text: str) -> frozenset[str]:
    return frozenset(word for word in stems(text) if not word[0].isdigit() and len(word) > 1)


def _named(words: frozenset[str], sources: SourceIndex) -> Row | None:
    """The row with the longest name among those that the words have whole, if there is just one."""
    rows = [row for row in _rows(words, sources) if row.words - GENERAL and row.words - GENERAL <= words]
    rows.sort(key=lambda row: _fit(row, words), reverse=True)
    rivals = [row for row in rows[1:] if _fit(row, words) == _fit(rows[0], words)]
    if not rows or any(_numbers(row) != _numbers(rows[0]) for row in rivals):
        return None
    return rows[0]


def _fit(row: Row, words: frozenset[str]) -> tuple[int, int]:
    return len(row.words & words), -len(row.words - words)


def _numbers(row: Row) -> dict[int, float]:
    return {year: cell.amount.base for year, cell in row.cells.items()}


def _rows(words: frozenset[str], sources: SourceIndex) -> Iterator[Row]:
    """A row has no cells if it gives two figures for a year, as for two regions."""
    for index in sources.related(words):
        segment, by_year = sources.segments[index], defaultdict(list)
        for cell in sources.values[index].quantities:
            if (year := year_of(cell)) and not _words(cell.full_text.replace(cell.text, "")):  # Not "#DIV/0!".
                by_year[year].append(cell)
        name = row_name(segment)
        if len(by_year) > 1 and segment.standing == "fact" and not YEAR.search(name):
            is_clear = all(len(own) == 1 for own in by_year.values())
            cells = {year: own[0] for year, own in by_year.items()} if is_clear else {}
            setting = _words(" ".join([segment.context, *(cell.key for cell in cells.values())]))
            yield Row(index, name, _words(_ASIDE.sub("", name)), cells, setting)


def _spans(question: str, row: Row, sources: SourceIndex) -> list[list[int]]:
    """No year means all, and two may mean those between them too. A change in one year is from the year before."""
    years = sorted({int(year) for year in YEAR.findall(question)}) or sorted(row.cells)
    has_other_numbers = any(map(str.isdigit, _DAY_OR_LENGTH.sub("", YEAR.sub("", question))))  # As "2022-24" has.
    if not years or years[-1] - years[0] >= MAX_YEARS or has_other_numbers or not row.cells.keys() >= set(years):
        return []
    is_listed, run = _LISTED.search(question), list(range(years[0], years[-1] + 1))
    spans = [years, run] if is_listed else [run, years]
    if not MEAN.search(question):
        if len(years) == 1 and _IN_YEAR.search(question):
            spans = [[years[0] - 1, *years]]
        elif len(years) != 2 or (is_listed and "between" not in question):
            return []  # It may ask for several changes.
    if any(ends_early(cell, sources) for cell in row.cells.values()):
        spans += [[year + 1 for year in span] for span in spans]
    return [span for span in spans if len(span) > 1 and row.cells.keys() >= set(span)]
