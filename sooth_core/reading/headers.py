"""Reads a header that takes several rows, as the tables of reports and spreadsheets have."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

# A cell with a figure in it. A year may name a column.
VALUE = re.compile(r'"?(?!(?:19|20)\d\d"?$)\W{0,3}\d[\d.,:/ -]*+\S{0,4}')
MAX_ROWS = 7  # Of a header, with the first row below it.
_FIGURE = re.compile(r"[\W\d]*\d[\W\d]*")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_UNIT = re.compile(r"(?!n/?a$|null$|nan$|none$)[^\d\s?–—-]{1,8}|\W{1,2}000s?", re.IGNORECASE)

Row = Sequence[str]


class Header(NamedTuple):
    """What a table's first rows say of the others."""

    keys: Row
    captions: Sequence[str]  # What holds for every column, such as "Year ended June 30" or "(in millions)".
    height: int  # In rows.


def read_header(rows: Sequence[Row]) -> Header:
    """Takes the cells of a table's first rows."""
    titled, spanned = _below_titles(rows), _with_subheads(rows)
    is_over_years = titled and _names_years(rows[titled.height - 1])
    header = (titled if is_over_years else spanned or titled) or Header(rows[0], [], 1)
    if len(rows) < header.height + 2:
        return header
    own, below = rows[header.height : header.height + 2]
    if len(notes := set(filter(None, own))) == 1 and re.fullmatch(r"\(\D.*\)", note := notes.pop()):
        return Header(header.keys, [*header.captions, note], header.height + 1)
    if _are_units(own, below):
        keys = [f"{key} ({unit})" if unit else key for key, unit in zip_longest(header.keys, own, fillvalue="")]
        return Header(keys, header.captions, header.height + 1)
    return header


def _names_years(row: Row) -> bool:
    return sum(bool(_YEAR.search(name)) for name in row[1:]) > 1


def _are_units(row: Row, below: Row) -> bool:
    """Whether a row only gives the units of the figures below it, such as ",EUR,kg"."""
    pairs = [(unit, figure) for unit, figure in zip(row, below, strict=False) if unit]
    return bool(pairs) and not row[0] and all(_UNIT.fullmatch(unit) and VALUE.fullmatch(own) for unit, own in pairs)


def _with_subheads(rows: Sequence[Row]) -> Header | None:
    """Two rows, whose upper names each start a span of several columns."""
    if len(rows) < 3:
        return None
    keys, own, below = rows[:3]
    spanned = [at for at in range(1, len(keys)) if keys[at] in ("", keys[at - 1]) and any(keys[:at])]
    if not spanned or not len(keys) == len(own) == len(below) or any(map(VALUE.fullmatch, own)):
        return None
    if not all(own[at] and own[at - 1] and VALUE.fullmatch(below[at]) for at in spanned):
        return None
    upper: Iterator[str] = accumulate(keys, lambda last, key: key or last)
    return Header([f"{above} {name}".strip() for above, name in zip(upper, own, strict=True)], [], 2)


def _below_titles(rows: Sequence[Row]) -> Header | None:
    """The first row that names every column, if those above it have gaps.

    A title may stand anywhere in its span. So it joins the names only where they repeat, which shows the spans.
    """
    at = next((at for at, row in enumerate(rows[:-1]) if all(row[1:])), 0)
    titles, names = rows[:at], list(rows[at])
    has_figures = any(_FIGURE.fullmatch(cell) and not _YEAR.fullmatch(cell) for row in rows[: at + 1] for cell in row)
    if not titles or has_figures or (names[0] and not _names_years(names)):
        return None
    starts = [at for at in range(1, len(names)) if names[at] == names[1]]
    spans = [range(start, end) for start, end in zip(starts, [*starts[1:], len(names)], strict=True)]
    captions = []
    for row in titles[::-1]:
        said = [" ".join(dict.fromkeys(filter(None, row[span.start : span.stop]))) for span in spans]
        if len(set(said)) == 1:
            captions += [said[0], row[0]]
            continue
        captions.append(row[0])
        for title, span in zip(said, spans, strict=True):
            names[span.start : span.stop] = [f"{title} {names[column]}".strip() for column in span]
    return Header(names, list(filter(None, captions[::-1])), at + 1)
