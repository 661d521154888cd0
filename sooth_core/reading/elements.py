"""Reads a source that is XML data into the tree that JSON gives, and finds the rows of HTML tables.

The standard parsers keep no offsets, and refuse a document that was cut short.
"""

import re
from collections.abc import Iterator

from sooth_core.limits import NESTING
from sooth_core.reading.literals import CUT_TAIL, OMISSION, Node
from sooth_core.reading.markup import unescape_entities
from sooth_core.reading.sentences import Span, trimmed

_NAME = r"[^\W\d][\w.:-]*+"
_TOKEN = re.compile(
    rf"<(?P<close>/?)(?P<name>{_NAME})(?P<attributes>[^<>]*+)>|<!\[CDATA\[(?P<raw>[^<]*?)\]\]>|<[?!][^<>]*+>"
    r"|(?P<text>[^<]++)"
)
_ATTRIBUTE = re.compile(rf"""\s({_NAME})=(?:"([^"]*+)"|'([^']*+)')""")
_PAGE_TAG = re.compile(r"html|body|div|span|p|table|[ou]l|h[1-6]", re.IGNORECASE)
_TABLE = re.compile(r"<table\b[^<>]*+>((?:[^<]++|<(?!/?table\b))*+)</table>", re.IGNORECASE)
_ROW = re.compile(r"<tr\b[^<>]*+>(?:[^<]++|<(?!/?tr\b))*+</tr>", re.IGNORECASE)
_CELL = re.compile(r"<t[dh]\b([^<>]*+)>((?:[^<]++|<(?!/?t[dhr]\b))*+)", re.IGNORECASE)
_COLUMN_SPAN = re.compile(r"""colspan=["']?(\d\d?)""", re.IGNORECASE)
_ROW_SPAN = re.compile(r"""rowspan=["']?(?!1\b)""", re.IGNORECASE)
TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)


def parse_xml(text: str, start: int, end: int) -> Node | None:
    """The stretch as one element, if it is data. Tags around prose, as prompts have them, are not."""
    top = Node(start, end)
    path = [top]
    while start < end:
        if not (token := _TOKEN.match(text, start, end)):
            if end - start > CUT_TAIL:
                return None
            break  # It was cut short inside a tag.
        node, start = path[-1], token.end()
        if token["close"]:
            if path.pop().key != _local(token["name"]):
                return None
        elif token["name"]:
            if node.value is not None or _PAGE_TAG.fullmatch(token["name"]):
                return None
            if len(path) > NESTING.value:
                raise NESTING.passed_by("The data is nested")
            child = Node(start, start, None, _local(token["name"]), token.start(), children=list(_attributes(token)))
            node.children.append(child)
            path += [] if token["attributes"].endswith("/") else [child]
        elif value := (token["raw"] or unescape_entities(token["text"] or "")).strip():
            is_mixed = (
                node is top or node.value is not None or any(own.key_start >= node.start for own in node.children)
            )
            if is_mixed and start == end and len(value) <= CUT_TAIL and OMISSION.search(value):
                break
            if is_mixed or "\n" in value:
                return None
            node.value, (node.start, node.end) = value, trimmed(text, *token.span("raw" if token["raw"] else "text"))
    return _tidied(top.children[0]) if len(top.children) == 1 and top.children[0].value is None else None


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _attributes(tag: re.Match[str]) -> Iterator[Node]:
    for found in _ATTRIBUTE.finditer(tag.string, *tag.span("attributes")):
        if not found[1].startswith(("xmlns", "xsi:")):
            value = found.lastindex or 0
            yield Node(*found.span(value), unescape_entities(found[value]), _local(found[1]), found.start(1))


def _tidied(node: Node) -> Node:
    """A value's attributes become fields beside it, and an element that is repeated becomes a list."""
    children: list[Node] = []
    for child in node.children:
        if child.value is not None or not child.children:
            children += [Node(o.start, o.end, o.value, f"{child.key}_{o.key}", child.key_start) for o in child.children]
            children.append(Node(child.start, child.end, child.value or "", child.key, child.key_start))
            continue
        own, last = _tidied(child), children[-1] if children else None
        if last is None or last.key != own.key or last.value is not None:
            children.append(own)
            continue
        if last.children[0].key is not None:
            items = [Node(last.start, last.end, children=last.children)]
            children[-1] = last = Node(last.start, last.end, None, last.key, last.key_start, children=items)
        last.children.append(Node(own.start, own.end, children=own.children))
        last.end = own.end
    end = children[-1].end if children else node.end
    return Node(node.key_start, end, None, node.key, node.key_start, children=children)


def html_tables(text: str, start: int, end: int) -> Iterator[tuple[Span, list[Span]]]:
    """Where each table stands, and its rows. One with cells that span rows is left as text."""
    for table in _TABLE.finditer(text, start, end):
        rows = [row.span() for row in _ROW.finditer(text, *table.span(1)) if _CELL.search(row[0])]
        if len(rows) > 1 and not _ROW_SPAN.search(table[1]):
            yield table.span(), rows


def html_cells(text: str, row: Span) -> list[Span]:
    """What each cell holds. One that spans several columns is followed by empty ones."""
    found = []
    for cell in _CELL.finditer(text, *row):
        columns = int(span[1]) if (span := _COLUMN_SPAN.search(cell[1])) else 1
        found += [trimmed(text, *cell.span(2)), *[(cell.end(), cell.end())] * (columns - 1)]
    return found
