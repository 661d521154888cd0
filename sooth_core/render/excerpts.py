"""The parts of the sources that the HTML page shows, with the evidence marked in them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sooth_core.reading.inputs import as_sources
from sooth_core.reading.lines import LineNumbers, line_spans
from sooth_core.render.marks import Span, value_spans
from sooth_core.render.phrases import passages
from sooth_core.report import Evidence, Report
from sooth_core.source import Source

# What is shown on each side of the evidence: so many lines, as far as they fit in so many characters.
CONTEXT_LINES = 2
CONTEXT_CHARS = 300

_GAP = "⋯ left out ⋯"


class Piece(NamedTuple):
    """Part of a line, with the keys of the passages that it is in, and of those that it gives a value for."""

    text: str
    evidence_for: str
    value_for: str


class Line(NamedTuple):
    """A line of a source, or as much of it as is shown."""

    number: int
    pieces: list[Piece]


class Excerpt(NamedTuple):
    """What is shown of one source. A row that is a string is a remark, such as a page's number."""

    id: str
    name: str
    keys: list[str]
    rows: list[Line | str]


class _Use(NamedTuple):
    """One claim's use of one passage."""

    key: str
    start: int
    end: int
    values: Sequence[Span]


def passage_key(claim_number: int, index: int) -> str:
    """Returns the key that joins a passage in a claim's details to its place in the source."""
    return f"e{claim_number}-{index}"


def find_excerpts(report: Report, sources: object, *, whole: bool) -> list[Excerpt]:
    """Returns an excerpt of each source that holds evidence. Evidence that has moved, as after an edit, has none."""
    listed = as_sources(sources)
    uses: dict[int, list[_Use]] = {}
    for number, verdict in enumerate(report.verdicts, 1):
        for index, evidence in enumerate(passages(verdict)):
            if (home := _home(evidence, listed)) is not None:
                values = [(evidence.start + a, evidence.start + b) for a, b in value_spans(verdict, evidence)]
                uses.setdefault(home, []).append(_Use(passage_key(number, index), evidence.start, evidence.end, values))
    excerpts = []
    for home, used in sorted(uses.items()):
        source = listed[home]
        rows = _rows(source, [(0, len(source.text))] if whole else _windows(source.text, used), used)
        excerpts.append(Excerpt(f"source-{home + 1}", source.name, [use.key for use in used], list(rows)))
    return excerpts


def _home(evidence: Evidence, sources: Sequence[Source]) -> int | None:
    """Names need not be unique, so the text decides among them."""
    for index, source in enumerate(sources):
        if source.name == evidence.source and source.text[evidence.start : evidence.end] == evidence.text:
            return index
    return None


def _windows(text: str, uses: Sequence[_Use]) -> list[Span]:
    windows: list[Span] = []
    for start, end in sorted(_around(text, use) for use in uses):
        if windows and not text[windows[-1][1] : start].strip():
            earlier_start, earlier_end = windows.pop()
            start, end = earlier_start, max(end, earlier_end)
        windows.append((start, end))
    return windows


def _around(text: str, use: _Use) -> Span:
    before = list(line_spans(text, max(use.start - CONTEXT_CHARS, 0), use.start))[-CONTEXT_LINES - 1 :]
    after = list(line_spans(text, use.end, min(use.end + CONTEXT_CHARS, len(text))))[: CONTEXT_LINES + 1]
    return before[0][0], after[-1][1]


def _rows(source: Source, windows: Sequence[Span], uses: Sequence[_Use]) -> Iterator[Line | str]:
    text = source.text
    lines, last_page, last_locator, shown = LineNumbers(text), 0, None, 0
    for start, end in windows:
        if text[shown:start].strip():
            yield _GAP
        for left, right in line_spans(text, start, start + len(text[start:end].rstrip("\r\n"))):
            if (page := bisect_right(source.pages, left)) != last_page:
                yield f"Page {page}"
                last_page = page
            if (locator := source.locator_at(left)) and locator != last_locator:
                yield locator[0].upper() + locator[1:]
                last_locator = locator
            on_line = [use for use in uses if use.start < right and left < use.end]
            yield Line(lines.at(left), list(_pieces(text, left, right, on_line)))
        shown = end
    if text[shown:].strip():
        yield _GAP


def _pieces(text: str, start: int, end: int, uses: Sequence[_Use]) -> Iterator[Piece]:
    edges = {edge for use in uses for span in ((use.start, use.end), *use.values) for edge in span}
    for left, right in pairwise(sorted({start, end, *(edge for edge in edges if start < edge < end)})):
        evidence_for = " ".join(use.key for use in uses if use.start <= left < use.end)
        value_for = " ".join(use.key for use in uses if any(a <= left < b for a, b in use.values))
        yield Piece(text[left:right], evidence_for, value_for)
