"""Finds the figures that a source gives for one thing in several years, in a table's row or in a sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from sooth_core.checks.arithmetic.statements import YEAR, year_of
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import has_phrase, stems
from sooth_core.lang.words import FALLING, RISING


class Series(NamedTuple):
    """The years around one of a source's figures."""

    name: frozenset[str]
    year: int  # That figure's own.
    figures: dict[int, Quantity]


def series_of(figure: Quantity, sources: SourceIndex) -> Series | None:
    """Returns None for a figure that has no year."""
    if figure.segment < 0:
        return None
    segment, beside = sources.segments[figure.segment], sources.values[figure.segment].quantities
    if year := year_of(figure):
        cells = ((year_of(cell), cell) for cell in beside if YEAR.sub("", cell.key) == YEAR.sub("", figure.key))
        name = segment.fields[0].value if segment.fields else ""
        return Series(stems(name), year, {own: cell for own, cell in cells if own})
    years = {} if figure.key else years_in_turn(figure.full_text, beside)
    if figure not in years:
        return None
    name = figure.full_text[: min(own.start for own in years)]
    return Series(stems(name), years[figure], {year: own for own, year in years.items()})


def years_in_turn(sentence: str, quantities: Iterable[Quantity]) -> dict[Quantity, int]:
    """In "5, 6 and 7 in 2031, 2030 and 2029, respectively", each figure has the year at its own place."""
    if "respectively" not in sentence or has_phrase(sentence, RISING | FALLING):
        return {}
    figures = [own for own in quantities if own.is_figure]
    years = [int(year) for year in YEAR.findall(sentence)]
    return dict(zip(figures, years, strict=True)) if 1 < len(figures) == len(years) == len(set(years)) else {}
