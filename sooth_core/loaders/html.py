"""Reads the text that a web page shows, with its headings, lists and tables."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sooth_core.errors import InputError
from sooth_core.loaders.layout import WIDEST, as_cell, joined, raised, struck, table_blocks, tidy

_UNSEEN = {"audio", "canvas", "datalist", "iframe", "rp", "script", "style", "svg", "template", "title", "video"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = re.compile(
    "address|article|aside|blockquote|caption|center|d[dlt]|details|dialog|div|fieldset|figcaption|figure|footer|form"
    "|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|option|p|pre|section|summary|table|t[dhr]"
)
_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.IGNORECASE)
_PLEA = 200  # Characters. A <noscript> this short only asks for JavaScript.


def read_html(page: str, name: str) -> str:
    tree = LexborHTMLParser(page)
    for link in reversed(tree.css("nav a, [role=navigation] a")):
        if not re.search(r"\d", link.text()):  # A link with a figure may give a price or a phone number.
            link.decompose()
    blocks = _Page().read(tree.body) if tree.body else []
    if not blocks:
        raise InputError(f"{name} shows no text. If scripts draw the page, save it from a browser and use that file.")
    title = tidy(found.text()) if (found := tree.css_first("head > title")) else ""
    return joined([f"# {title}" if title and blocks[0] != f"# {title}" else "", *blocks])


class _Page:
    """Walks with a stack of its own, because unclosed tags can nest deeper than Python's."""

    def __init__(self, *, in_cell: bool = False) -> None:
        self._in_cell = in_cell
        self._blocks: list[str] = []
        self._words: list[str] = []
        self._marker = ""
        self._lists = 0
        self._opened: list[int] = []  # Where each open <sup> or <del> began among the words.

    def read(self, root: LexborNode) -> list[str]:
        stack = [(root, True)]
        while stack:
            node, entering = stack.pop()
            if not entering:
                self._leave(node)
            elif node.tag == "-text":
                self._words.append(re.sub(r"\s+", " ", node.text_content or ""))
            elif not _is_hidden(node) and self._enter(node):
                stack.append((node, False))
                stack += [(child, True) for child in reversed(list(node.iter(include_text=True)))]
        self._flush()
        return [block for block in self._blocks if block]

    def _enter(self, node: LexborNode) -> bool:
        """Returns whether its children are still to be read."""
        tag = node.tag or ""
        if _BLOCKS.fullmatch(tag):
            self._flush()
        if tag == "table" and _holds_data(node):
            self._blocks += _table(node)
            return False
        if tag in _HEADINGS:
            self._marker = f"{'#' * int(tag[1])} "
        elif tag == "li":
            self._marker = f"{'  ' * min(max(self._lists - 1, 0), 8)}- "
        elif tag in ("ul", "ol"):
            self._lists += 1
        elif tag in ("sup", "del", "s", "strike"):
            self._opened.append(len(self._words))
        elif tag in ("br", "button"):
            self._words.append("\n" if tag == "br" and not self._marker.startswith("#") else " ")
        elif tag == "img" and self._in_cell:  # A picture of a tick is the cell's value.
            self._words.append(f" {node.attributes.get('alt') or ''} ")
        elif tag == "pre":
            self._blocks.append(node.text().strip("\r\n").rstrip())
        return tag != "pre"

    def _leave(self, node: LexborNode) -> None:
        tag = node.tag or ""
        if tag in ("sup", "del", "s", "strike"):
            start = self._opened.pop()
            inside = "".join(self._words[start:])
            self._words[start:] = [struck(inside) if tag != "sup" else inside if "[" in inside else raised(inside)]
        elif _BLOCKS.fullmatch(tag):
            self._flush()
            self._lists -= tag in ("ul", "ol")
            self._marker = "" if tag == "li" or tag in _HEADINGS else self._marker

    def _flush(self) -> None:
        text = "\n".join(map(tidy, "".join(self._words).split("\n"))).strip()
        self._words = []
        if text := text.strip("|·•›» \n"):  # These are left between a menu's links.
            self._blocks.append(self._marker + text)
            self._marker = " " * len(self._marker) if self._marker.endswith("- ") else ""


def _is_hidden(node: LexborNode) -> bool:
    if not node.is_element_node or node.tag in _UNSEEN:
        return True
    about = node.attributes
    if node.tag == "body" or about.get("role") == "tabpanel" or about.get("hidden") == "until-found":
        return False  # A script or a click shows these.
    if node.tag == "noscript":
        return len(tidy(node.text())) < _PLEA
    closed = node.tag == "dialog" and "open" not in about
    return closed or "hidden" in about or bool(_HIDING.search(about.get("style") or ""))


def _holds_data(table: LexborNode) -> bool:
    """Old pages and emails use tables only to arrange their parts."""
    if table.attributes.get("role") in ("presentation", "none") or any(n.css_first("table") for n in table.iter()):
        return False
    rows = [len(_children(row, "td", "th")) for row in _rows(table)]
    return max(rows, default=0) > 1 and bool(table.css_first("th") or (len(rows) > 1 and not table.css_first("h1, h2")))


def _children(node: LexborNode, *tags: str) -> list[LexborNode]:
    return [child for child in node.iter() if child.tag in tags and not _is_hidden(child)]


def _rows(table: LexborNode) -> Iterator[LexborNode]:
    return (row for group in _children(table, "thead", "tbody", "tfoot") for row in _children(group, "tr"))


def _table(table: LexborNode) -> list[str]:
    grid: list[list[str]] = []
    hanging: dict[int, tuple[int, str]] = {}  # By column: the row before which a tall cell ends, and its text.
    header_rows, has_labels = 0, False
    for at, row in enumerate(_rows(table)):
        cells = [(cell, _cell_text(cell)) for cell in _children(row, "td", "th")]
        filled = [cell.tag for cell, text in cells if text]
        header_rows += header_rows == at and (bool(row.parent and row.parent.tag == "thead") or "td" not in filled)
        has_labels |= at == 0 and filled == ["th", "td"]
        placed = {column: text for column, (end, text) in hanging.items() if at < end}
        column = 0
        for cell, text in cells:
            while column in placed:
                column += 1
            for covered in range(column, column + (_span(cell, "colspan") if column < WIDEST else 1)):
                placed[covered], hanging[covered] = text, (at + _span(cell, "rowspan"), text)
        grid.append([placed.get(column, "") for column in range(max(placed, default=-1) + 1)])
    captions = [_cell_text(caption) for caption in _children(table, "caption")]
    return [*captions, *table_blocks(grid, header_rows or (0 if has_labels else None))]


def _cell_text(cell: LexborNode) -> str:
    return as_cell(_Page(in_cell=True).read(cell))


def _span(cell: LexborNode, attribute: str) -> int:
    digits = re.match(r"\s*([0-9]{1,4})", cell.attributes.get(attribute) or "")
    return min(max(int(digits[1]), 1), WIDEST) if digits else 1
