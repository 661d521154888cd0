"""Finds tables as PDFs give them: one cell on each line, or a label and its figures with single spaces between."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from sooth_core.reading.lines import line_spans
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.sentences import Span, trimmed
from sooth_core.reading.verbalising import record_words

_DIGITS = r"[$€£¥]?\d(?:[.,]?\d){0,24}+"
_FIGURE = re.compile(
    rf"(?<!\S)(?:[$€£¥]\s{{0,9}})?(?:\(\s?{_DIGITS}%?\s{{0,6}}\)(?:\s{{0,6}}%)?|[-−–]?{_DIGITS}(?:\s{{0,6}}%)?|[—–-])(?!\S)"
)
_PERIOD = re.compile(
    r"(?<!\S)(?:(?:Q[1-4]|H[12]|FY|Fiscal) ?|[A-Z][a-z]{2,8}\.? \d\d?,\s{1,6})?(?:19|20)\d\d(?!\S)|\bFY ?\d\d\b"
)
_TWO_FIGURES = re.compile(r"\d[)%]?\s+[$€£¥(−-]?\s*\d")
_PERIOD_WORDS = re.compile(
    r"(?:\s*+(?:at|as|of|for|the|fiscal|years?|quarters?|months|weeks|three|six|nine|twelve|ended|ending)\b)*+\s*",
    re.IGNORECASE,
)
_MAX_LABEL = 300  # Characters.
_MAX_HEADER_LINES = 24
_MAX_LINES_BETWEEN_ROWS = 4  # The names of sections, the first line of a long label, and rows with empty cells.


@dataclass(slots=True)
class _Entry:
    """A line's words, and the figures that follow them on that line or on the next ones."""

    label: Span
    figures: list[Span] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.figures[-1][1] if self.figures else self.label[1]


@dataclass(frozen=True, slots=True)
class StackedTable:
    """A table with no delimiters. An entry without figures names the section that follows."""

    columns: Sequence[Span]
    entries: Sequence[_Entry]

    @property
    def start(self) -> int:
        """Where its first column's name starts."""
        return self.columns[0][0]

    @property
    def end(self) -> int:
        """Where its last figure ends."""
        return self.entries[-1].figures[-1][1]

    def parts(self, text: str, trail: tuple[str, ...]) -> Iterator[Part]:
        """Yields the header, the sections' names and the rows."""
        keys = [_words(text, span) for span in self.columns]
        yield Part(self.start, self.columns[-1][1], "header", _words(text, (self.start, self.columns[-1][1])), trail)
        section: tuple[str, ...] = ()
        for entry in self.entries:
            name = _words(text, entry.label)
            if not entry.figures:
                yield Part(*entry.label, "heading", name, trail)
                section = (label(name),)
                continue
            if len(entry.figures) != len(keys):  # Which of its cells are empty cannot be told.
                span = entry.label[0], entry.end
                yield Part(*span, "sentence", _words(text, span), (*trail, *section))
                continue
            figures = [re.sub(r"\s", "", text[start:end]) for start, end in entry.figures]
            cells = [Field(key, value, *span) for key, value, span in zip(keys, figures, entry.figures, strict=True)]
            fields = (Field("", name, *entry.label), *cells)
            yield Part(entry.label[0], cells[-1].end, "row", record_words(fields), (*trail, *section), None, fields)
            if name.lower().startswith(("total", "net ")):
                section = ()


def find_stacked_tables(text: str, start: int, end: int) -> Iterator[StackedTable]:
    """Yields each table whose columns are periods, or whose every cell has a line of its own."""
    if not _TWO_FIGURES.search(text, start, end):
        return
    entries = _entries(text, start, end)
    at = done = 0
    while at < len(entries):
        columns, first = _periods(text, entries, at)
        if len(columns) < 2:
            columns, first = _column_names(text, entries, at, done), at
        rows = _rows(text, entries, first, len(columns)) if len(columns) > 1 else []
        if sum(len(row.figures) == len(columns) for row in rows) > 1 and "\t" not in text[columns[0][0] : rows[-1].end]:
            yield StackedTable(columns, rows)
            at = done = first + len(rows)
        else:
            at = max(at + 1, first)


def _words(text: str, span: Span) -> str:
    return " ".join(text[slice(*span)].split())


def _entries(text: str, start: int, end: int) -> list[_Entry]:
    """Splits the text at each line that starts with words."""
    figures = [found.span() for found in _FIGURE.finditer(text, start, end)][::-1]
    entries: list[_Entry] = []
    for line in line_spans(text, start, end):
        left, right = trimmed(text, *line)
        if left >= right or (entries and entries[-1].figures and entries[-1].figures[-1][1] >= right):
            continue
        own = []
        while figures and figures[-1][0] < right:
            own.append(figures.pop())
        last: list[Span] = []
        while own and not text[own[-1][1] : right].strip():
            last.append(own.pop())
            right = last[-1][0]
        words = trimmed(text, left, max(left, right))
        if words[0] < words[1] or not entries:
            entries.append(_Entry(words))
        entries[-1].figures += reversed(last)
    return entries


def _periods(text: str, entries: Sequence[_Entry], at: int) -> tuple[list[Span], int]:
    """Returns the periods that head a table here, and the index of the entry after them."""
    columns: list[Span] = []
    after = at
    for index in range(at, min(at + _MAX_HEADER_LINES, len(entries))):
        entry = entries[index]
        found = [period.span() for period in _PERIOD.finditer(text, entry.label[0], entry.end)]
        opening = text[entry.label[0] : found[0][0] if found else entry.end]
        if len(found) < len(entry.figures) or not (_PERIOD_WORDS.fullmatch(opening) if columns else entry.figures):
            break
        if found:
            columns, after = columns + found, index + 1
    # In "Years ended December 31, 2025 2024", the day belongs to every column.
    days = {_words(text, span)[:-4] for span in columns} - {""}
    if len(days) == 1 and days.pop().endswith(", "):
        columns = [(end - 4, end) for _, end in columns]
    return (columns, after) if len(columns) > 1 else ([], at)


def _column_names(text: str, entries: Sequence[_Entry], at: int, done: int) -> list[Span]:
    """Returns the short lines above a row of stacked figures, one for each figure."""
    row = entries[at]
    width = len(row.figures)
    if width < 2 or at - width < done or not re.search(r"[\r\n]", text[row.label[1] : row.figures[0][0]]):
        return []
    above = entries[at - width : at]
    names = list(takewhile(lambda entry: not entry.figures and _is_name(_words(text, entry.label)), above))
    return [entry.label for entry in names] if len(names) == width else []


def _is_name(words: str) -> bool:
    return 0 < len(words.split()) <= 4 and not words.endswith((":", ".", ","))


def _rows(text: str, entries: Sequence[_Entry], first: int, width: int) -> list[_Entry]:
    """Returns the entries up to the last that has a figure for each column."""
    rows: list[_Entry] = []
    kept = 0
    for index in range(first, len(entries)):
        entry = _without_label_figures(text, entries[index], width)
        is_header = len(entry.figures) > 1 and all(_PERIOD.fullmatch(text[slice(*span)]) for span in entry.figures)
        if is_header or entry.label[1] - entry.label[0] > _MAX_LABEL or len(rows) - kept > _MAX_LINES_BETWEEN_ROWS:
            break
        rows.append(entry)
        if len(entry.figures) == width:
            kept = len(rows)
    return rows[:kept]


def _without_label_figures(text: str, entry: _Entry, width: int) -> _Entry:
    """Gives the label its own last figure, as in "Receivables, less allowance of $132"."""
    own = entry.figures[:-width]
    if own and not re.search(r"[\r\n]", text[entry.label[1] : own[-1][1]]):
        return _Entry((entry.label[0], own[-1][1]), entry.figures[-width:])
    return entry
