"""The sources of the HTML page, with the evidence marked in them."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from sooth_core.reading.inputs import as_sources
from sooth_core.reading.lines import LineNumbers, line_spans
from sooth_core.render.marks import Span, value_spans
from sooth_core.render.phrases import passages
from sooth_core.render.safety import as_html
from sooth_core.report import Evidence, Report
from sooth_core.source import Source

WHOLE = 20_000  # Characters. Of a longer source, only the text around its evidence is shown.
AROUND = 600

_GAP = '<div class="gap">⋯ left out ⋯</div>'


@dataclass(frozen=True, slots=True)
class _Use:
    """One claim's use of one passage. `key` joins it to that claim's details."""

    key: str
    start: int
    end: int
    values: Sequence[Span]


@dataclass(slots=True)
class Excerpts:
    """Sources as HTML, and for each passage's key the id of the source that holds it."""

    figures: list[str] = field(default_factory=list)
    homes: dict[str, str] = field(default_factory=dict)


def passage_key(claim_number: int, index: int) -> str:
    return f"e{claim_number}-{index}"


def excerpts(report: Report, sources: object) -> Excerpts:
    """Leaves out sources that hold no evidence, and evidence that is not where it says, as after an edit."""
    listed = as_sources(sources)
    uses: dict[int, list[_Use]] = {}
    for number, verdict in enumerate(report.verdicts, 1):
        for index, evidence in enumerate(passages(verdict)):
            if (home := _home(evidence, listed)) is not None:
                values = [(evidence.start + a, evidence.start + b) for a, b in value_spans(verdict, evidence)]
                uses.setdefault(home, []).append(_Use(passage_key(number, index), evidence.start, evidence.end, values))
    found = Excerpts()
    for home, used in sorted(uses.items()):
        name, source_id = as_html(listed[home].name), f"source-{home + 1}"
        found.homes |= {use.key: source_id for use in used}
        found.figures.append(
            f'<figure><figcaption>{name}</figcaption><div class="source" id="{source_id}" tabindex="0" role="group" '
            f'aria-label="{name}">{"".join(_rows(listed[home], used))}</div></figure>'
        )
    return found


def _home(evidence: Evidence, sources: Sequence[Source]) -> int | None:
    """Names need not be unique, so the text decides among them."""
    for index, source in enumerate(sources):
        if source.name == evidence.source and source.text[evidence.start : evidence.end] == evidence.text:
            return index
    return None


def _windows(text: str, uses: Sequence[_Use]) -> list[Span]:
    if len(text) <= WHOLE:
        return [(0, len(text))]
    windows: list[Span] = []
    for use in sorted(uses, key=lambda use: use.start):
        start, end = max(use.start - AROUND, 0), min(use.end + AROUND, len(text))
        if start:  # Whole lines, where a line ends near enough.
            start = text.find("\n", start, use.start) + 1 or start
        if end < len(text) and (line_end := text.rfind("\n", use.end, end)) >= 0:
            end = line_end
        if windows and start <= windows[-1][1] + 1:
            start, end = windows[-1][0], max(end, windows.pop()[1])
        windows.append((start, end))
    return windows


def _rows(source: Source, uses: Sequence[_Use]) -> Iterator[str]:
    text = source.text
    lines, last_page, shown = LineNumbers(text), 0, 0
    for start, end in _windows(text, uses):
        if start:
            yield _GAP
        for left, right in line_spans(text, start, start + len(text[start:end].rstrip("\r\n"))):
            if (page := bisect_right(source.pages, left)) != last_page:
                yield f'<div class="gap">Page {page}</div>'
                last_page = page
            marked = "".join(_marked(text, left, right, [use for use in uses if use.start < right and left < use.end]))
            yield f'<div data-line="{lines.at(left)}"><span dir="auto">{marked}</span></div>'
        shown = end
    if shown < len(text):
        yield _GAP


def _marked(text: str, start: int, end: int, uses: Sequence[_Use]) -> Iterator[str]:
    edges = {edge for use in uses for span in ((use.start, use.end), *use.values) for edge in span}
    for left, right in pairwise(sorted({start, end, *(edge for edge in edges if start < edge < end)})):
        piece = as_html(text[left:right])
        if keys := " ".join(use.key for use in uses if use.start <= left < use.end):
            values = " ".join(use.key for use in uses if any(a <= left < b for a, b in use.values))
            piece = f'<mark data-for="{keys}" data-value="{values}">{piece}</mark>'
        yield piece
