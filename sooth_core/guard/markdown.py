"""Finds the Markdown that an edit must keep whole: blocks, and pairs of inline markers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sooth_core.reading.lines import line_spans
from sooth_core.reading.prose import block_parser

Span = tuple[int, int]

_BLOCKS = ("fence", "table_open", "tr_open", "heading_open", "paragraph_open", "list_item_open")
_MARKER = re.compile(
    r"\\.|(?P<code>`+)[^`]{1,500}(?P=code)|(?P<run>\*+|_+|~~)|(?P<opener>!?\[|`+|<(?P<tag>[a-z]+)(?: [^<>]*)?>)"
    r"|(?P<link>\](?:\([^()\s]*\))?)|</(?P<end_tag>[a-z]+)>"
)
_EMPTY_TAGS = ("br", "hr", "img")


@dataclass(frozen=True, slots=True)
class Block:
    """A fence, table, row, heading, paragraph or list item, from the start of its first line to the end of its last."""

    kind: str
    lines: tuple[Span, ...]
    fence: str = ""  # The backticks or tildes that open a fence.

    @property
    def start(self) -> int:
        """The offset of its first line."""
        return self.lines[0][0]

    @property
    def end(self) -> int:
        """The offset after its last character."""
        return self.lines[-1][1]

    def overlaps(self, span: Span) -> bool:
        """Whether any of the span lies in the block."""
        return span[0] < self.end and self.start < span[1]


def find_blocks(text: str) -> list[Block]:
    """The blocks in order, each before those that it holds."""
    lines, blocks = list(line_spans(text, 0, len(text))), []
    for token in block_parser().parse(text):
        if token.map and token.type in _BLOCKS:
            own = tuple(line for line in lines[slice(*token.map)] if text[slice(*line)].strip())
            if own:
                blocks.append(Block(token.type.removesuffix("_open"), own, token.markup))
    return blocks


def pair_markers(text: str, start: int, end: int) -> tuple[list[tuple[Span, Span]], list[Span]]:
    """The inline markers of one paragraph: those that pair up, as opener and closer, and the openers left over."""
    pairs: list[tuple[Span, Span]] = []
    opened: list[tuple[str, Span]] = []
    for name, span, opens, closes in _markers(text, start, end):
        partner = next((at for at in reversed(range(len(opened))) if opened[at][0] == name), None) if closes else None
        if partner is not None:
            pairs.append((opened[partner][1], span))
            del opened[partner]
        elif opens:
            opened.append((name, span))
    return pairs, [span for _, span in opened]


def _markers(text: str, start: int, end: int) -> Iterator[tuple[str, Span, bool, bool]]:
    """Each marker's name and place, and whether it can open and close."""
    for found in _MARKER.finditer(text, start, end):
        if found["run"]:
            before, after = text[max(found.start() - 1, 0) : found.start()], text[found.end() : found.end() + 1]
            opens = bool(after.strip()) and not (before.isascii() and before.isalnum())
            closes = bool(before.strip()) and not (after.isascii() and after.isalnum())
            yield from _run(found, opens, closes)
        elif found["opener"] and found["tag"] not in _EMPTY_TAGS:
            yield found["tag"] or found["opener"][-1], found.span(), True, False
        elif found["link"] or found["end_tag"]:
            yield found["end_tag"] or "[", found.span(), False, True


def _run(found: re.Match[str], opens: bool, closes: bool) -> Iterator[tuple[str, Span, bool, bool]]:
    """`***` is a strong marker and an emphasis marker, which close in the opposite order."""
    start, end = found.span()
    spans = [(at, min(at + 2, end)) for at in range(start, end, 2)]
    if closes and not opens:
        spans = [(max(at - 2, start), at) for at in range(end, start, -2)][::-1]
    for left, right in spans:
        yield found.string[left:right], (left, right), opens, closes
