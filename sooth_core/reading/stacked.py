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
    rf"(?<!\S)(?:[$€£¥]\s{{0,9}})?(?:\(\s?{_DIGITS}%?\s{{0,3}}\)%?|[-−–]?{_DIGITS}(?:\s?%)?|[—–-])(?!\S)"
)
_PERIOD = re.compile(
    r"(?<!\S)(?:(?:Q[1-4]|H[12]|FY|Fiscal) ?|[A-Z][a-z]{2,8}\.? \d\d?,\s{1,3})?(?:19|20)\d\d(?!\S)|\bFY ?\d\d\b"
)
_TWO_FIGURES = re.compile(r"\d[)%]?\s+[$€£¥(−-]?\s*\d|\d\s+(?:Q[1-4]|H[12]|FY|Fiscal|[A-Z][a-z]{2,8}\.? \d\d?,)")
_MAX_LABEL = 140  # Characters.
_MAX_LINES_BETWEEN_ROWS = 2  # The name of a section, and the first line of a long label.


@dataclass(slots=True)
class _Entry:
    """A line's words, and the figures that follow them on that line or on the next ones."""

    label: Span
    figures: list[Span] = field(default_factory=list)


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
        yield Part(self.start, self.columns[-1][1], "header", ", ".join(keys), trail)
        section: tuple[str, ...] = ()
        for entry in self.entries:
            name = _words(text, entry.label)
            if not entry.figures:
                yield Part(*entry.label, "heading", name, trail)
                section = (label(name),)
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
        rows = _rows(entries, first, len(columns)) if len(columns) > 1 else []
        if sum(bool(row.figures) for row in rows) > 1:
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
    while after < len(entries) and entries[after].figures:
        entry = entries[after]
        found = [period.span() for period in _PERIOD.finditer(text, entry.label[0], entry.figures[-1][1])]
        if len(found) < len(entry.figures) or (columns and found[0][0] > entry.label[0]):
            break
        columns += found
        after += 1
    if after == at + 1:  # In "Years ended December 31, 2025 2024", the day belongs to every column.
        columns = entries[at].figures if len(entries[at].figures) == len(columns) else columns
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


def _rows(entries: Sequence[_Entry], first: int, width: int) -> Sequence[_Entry]:
    after = first
    for index in range(first, len(entries)):
        entry = entries[index]
        if len(entry.figures) not in (0, width) or entry.label[1] - entry.label[0] > _MAX_LABEL:
            break
        if entry.figures:
            after = index + 1
        elif index - after >= _MAX_LINES_BETWEEN_ROWS:
            break
    return entries[first:after]
