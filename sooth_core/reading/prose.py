"""Reads prose inside its Markdown structure: headings, lists, tables and code blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sooth_core.reading.lines import line_spans
from sooth_core.reading.markup import without_citations, without_markup
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Shape
from sooth_core.reading.sentences import Span, bounded_spans, sentence_spans, trimmed
from sooth_core.reading.tables import table_parts

_MARKERS = re.compile(r"(?:[ \t]*+(?:>|[-*+•◦▪](?=\s)|•|#{1,6}(?=\s)|\d{1,2}[.)](?=[ \t]+\S)|\[[ xX]\](?=\s)))*+")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]+\1:?")
_OWN_LINE = re.compile(
    r"\s*(?:[•◦▪$]|\d{1,2}[.)] |\[?\d+[-:/]\d\d|\*\*|[\w .'-]{1,30}(?::\s|=)|\S+  +\S|[^|]+ \| [^|]+\|"
    r"|[^\s,]+,[^\s,]{4,},\S)"
)
_COLUMNS = re.compile(r"[^\s.!?:;,](?: {3,}+\S|  \W?\d)")
_OPEN_END = re.compile(r"(?:[,(-]|\b(?:an?|the|of|to|in|on|at|by|for|with|from|and|or|is|are|was|were|than))$")
_SECTION = re.compile(r"\[\[?([^\W\d][\w. -]{0,60})\]\]?")  # Of a file of settings.
_FENCE = re.compile(r"(?:```++|~~~++)(.*)")
_INFO = re.compile(
    r"[A-Za-z][\w+#./:-]*+(?: \S*[./_]\w+| ?[{\w-]+[={\d].*)?|\{.*|", re.ASCII
)  # A language, with options.
_PLAIN_TEXT = ("", "text", "txt", "plain", "plaintext", "markdown", "md")
_SENTENCE_END = re.compile(r"[\w%)][.!?。]\s*$", re.MULTILINE)
_CODE_SIGN = re.compile(r"[={}<>\\]|\w[(_]|;$|^\s*[$#] | --?[a-z]", re.MULTILINE)
_WRAP_WIDTH = 36  # A shorter line before a capital is taken to have ended on purpose.


@cache
def block_parser() -> MarkdownIt:
    """The parser of Markdown blocks, for reading and for editing alike."""
    # Indented text is rarely code here, and link definitions and HTML would swallow lines that must be checked.
    return MarkdownIt("commonmark").enable("table").disable(["inline", "code", "reference", "html_block"])


def prose_parts(text: str, start: int, end: int, trail: tuple[str, ...] = ()) -> Iterator[Part]:
    lines = list(line_spans(text, start, end))
    headings: dict[int, str] = {}
    lead_ins: dict[int, str] = {}  # By depth of list nesting.
    for kind, first, last, depth, token in _blocks(block_parser().parse(text[start:end]), len(lines)):
        block = [line for line in lines[first:last] if text[slice(*line)].strip()]
        if not block:
            continue
        if kind == "paragraph_open" and len(block) == 1 and _BOLD_LINE.fullmatch(text[slice(*block[0])].strip()):
            kind = "heading_open"
        if kind == "heading_open" and len(block) > 2:  # A rule below several lines only ends them.
            kind, block = "paragraph_open", block[:-1]
        if kind == "heading_open":
            level = int(token.tag[1]) if token and token.tag[0] == "h" else 7
            headings, lead_ins = {at: name for at, name in headings.items() if at < level}, {}
            parts = list(_sentences(text, block, "heading", (*trail, *headings.values())))
            headings[level] = label(" ".join(part.plain for part in parts))
            yield from parts
            continue
        lead_ins = {at: name for at, name in lead_ins.items() if at < depth or kind != "paragraph_open"}
        above = (*trail, *headings.values(), *lead_ins.values())
        if kind == "table_open":
            yield from table_parts(text, block, "|", above)
        elif kind == "fence":
            yield from _code(text, block, above)
        else:
            part, section = None, None
            for part in _sentences(text, block, "item" if depth else "sentence", above):
                section = _SECTION.fullmatch(part.plain) or section
                yield replace(part, trail=(*above, section[1])) if section and "=" in part.plain else part
            if part and not part.plain.endswith((".", "!", "?", "。")):
                lead_ins[depth] = label(part.plain)


def _blocks(tokens: Sequence[Token], line_count: int) -> Iterator[tuple[str, int, int, int, Token | None]]:
    """Kind, first line, end line and list depth. Lines that the parser passes over come as paragraphs."""
    depth = done = 0
    for token in tokens:
        depth += (token.type == "list_item_open") - (token.type == "list_item_close")
        if token.map and token.type in ("paragraph_open", "heading_open", "table_open", "fence"):
            yield "paragraph_open", done, token.map[0], depth, None
            yield token.type, token.map[0], token.map[1], depth, token
            done = token.map[1]
    yield "paragraph_open", done, line_count, 0, None


def _sentences(text: str, lines: Sequence[Span], shape: Shape, trail: tuple[str, ...]) -> Iterator[Part]:
    for start, end in _unwrapped(text, lines):
        markers = _MARKERS.match(text, start, end)
        for left, right in sentence_spans(text, markers.end() if markers else start, end):
            if not re.fullmatch(r"[\s*_=>#-]*", piece := text[left:right]):
                piece = re.sub(r"(?<=[a-z])-\r?\n(?=[a-z])|(?<=\n)[ \t]*>", "", piece)
                yield Part(left, right, shape, without_markup(without_citations(piece)), trail)


def _unwrapped(text: str, lines: Sequence[Span]) -> Iterator[Span]:
    """Joins hard-wrapped lines, and leaves apart those that stand alone, as in a log or a form."""
    width = max(end - start for start, end in lines)
    start, end = lines[0]
    previous = text[start:end].strip()
    for line in lines[1:]:
        current = text[slice(*line)].lstrip("> \t").rstrip()
        full = _WRAP_WIDTH <= len(previous) <= 120 and len(previous) + len(current.partition(" ")[0]) >= width - 8
        cjk = len(previous) >= width - 2 and previous[-1:].isalpha() and previous[-1:] >= "\u2e80"
        continues = current[:1].islower() or full or cjk
        if _OWN_LINE.match(current) or previous.endswith(":") or _are_listed(previous, current):
            continues = False
        if not (continues or _OPEN_END.search(previous[-8:])):
            yield start, end
            start = line[0]
        previous, end = current, line[1]
    yield start, end


def _are_listed(previous: str, current: str) -> bool:
    """Whether a program printed the two lines: one has columns, or both open with the same sign, as "✓" or "-rw-"."""
    sign = previous.partition(" ")[0]
    is_repeated = not sign[:1].isalnum() and current.startswith(f"{sign} ")
    return is_repeated or any(map(_COLUMNS.search, (previous, current)))


def _code(text: str, lines: Sequence[Span], trail: tuple[str, ...]) -> Iterator[Part]:
    """Sentences on a fence's first line, or in a fence that names no programming language, are read as prose."""
    closed = len(lines) > 1 and text[slice(*lines[-1])].strip(" \t>").startswith(("```", "~~~"))
    opening = _FENCE.search(text, *lines[0])
    info = opening[1].strip() if opening else ""
    if opening and not _INFO.fullmatch(info):
        yield from _sentences(text, [opening.span(1)], "sentence", trail)
        info = ""
    body = lines[1 : len(lines) - closed]
    if body and info.lower() in _PLAIN_TEXT and _is_prose(text[body[0][0] : body[-1][1]]):
        yield from _sentences(text, body, "sentence", trail)
    elif body:
        for start, end in bounded_spans(text, *trimmed(text, body[0][0], body[-1][1])):
            yield Part(start, end, "code", " ".join(text[start:end].split()), trail)


def _is_prose(body: str) -> bool:
    words = body.split()
    is_worded = sum(word.strip(".,:;!?").isalpha() for word in words) > len(words) / 2
    return is_worded and bool(_SENTENCE_END.search(body)) and not _CODE_SIGN.search(body)
