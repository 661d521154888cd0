"""Reads the text that a web page shows, with its headings, lists and tables."""

import math
import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from sooth_core.loaders.equations import mathml_text
from sooth_core.loaders.layout import WIDEST, as_cell, joined, table_blocks, tidy
from sooth_core.loaders.problems import Room
from sooth_core.loaders.runs import PICTURE, PLAIN, Run, Shift, Style, run_text
from sooth_core.loaders.symbols import symbol_font

_UNSEEN = {"audio", "canvas", "datalist", "iframe", "rp", "script", "style", "template", "title", "video"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = re.compile(
    "address|article|aside|blockquote|caption|center|d[dlt]|details|dialog|div|fieldset|figcaption|figure|footer|form"
    "|h[1-6r]|header|legend|li|main|menu|nav|[ou]l|option|p|pre|section|summary|table|t[dhr]"
)
_HIDING = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.IGNORECASE)
_FONT = re.compile(r"(?<![\w-])font-family\s*:([^;,]*)", re.IGNORECASE)
_ALIGNED = re.compile(r"vertical-align\s*:\s*(sup|sub)", re.IGNORECASE)
_STRUCK = re.compile(r"text-decoration[\w-]*\s*:[^;]*line-through", re.IGNORECASE)
_SHIFTS: dict[str, Shift] = {"sup": "raised", "sub": "lowered"}
_SIGN = 3  # Characters. A picture with a description this short stands for them, as one of "½" does.
_PLEA = 200  # Characters. A <noscript> this short only asks for JavaScript.


def read_html(page: str, room: Room) -> str:
    """Returns the text that the page shows, which is empty if it shows none."""
    tree = LexborHTMLParser(page)
    for link in reversed(tree.css("nav a, [role=navigation] a")):
        if not re.search(r"\d", link.text()):  # A link with a figure may give a price or a phone number.
            link.decompose()
    blocks = _Page(room).read(tree.body) if tree.body else []
    if not blocks:
        return ""
    title = tidy(found.text()) if (found := tree.css_first("head > title")) else ""
    return joined([f"# {title}" if title and blocks[0] != f"# {title}" else "", *blocks])


class _Page:
    """Walks with a stack of its own, because unclosed tags can nest deeper than Python's."""

    def __init__(self, room: Room, *, in_cell: bool = False) -> None:
        self._room = room
        self._in_cell = in_cell
        self._blocks: list[str] = []
        self._runs: list[Run] = []
        self._marker = ""
        self._lists = 0

    def read(self, root: LexborNode) -> list[str]:
        stack: list[tuple[LexborNode, Style | None]] = [(root, PLAIN)]  # With no style, the node is being left.
        while stack:
            node, style = stack.pop()
            if style is None:
                self._leave(node)
            elif node.tag == "-text":
                self._runs.append((re.sub(r"\s+", " ", node.text_content or ""), style))
            elif not _is_hidden(node) and self._enter(node):
                style = _style(node, style)
                stack.append((node, None))
                stack += [(child, style) for child in reversed(list(node.iter(include_text=True)))]
        self._flush()
        return [block for block in self._blocks if block]

    def _enter(self, node: LexborNode) -> bool:
        """Returns whether its children are still to be read."""
        tag = node.tag or ""
        if _BLOCKS.fullmatch(tag):
            self._flush()
        if tag == "table" and _holds_data(node):
            self._blocks += _table(node, self._room)
            return False
        if tag in _HEADINGS:
            self._marker = f"{'#' * int(tag[1])} "
        elif tag == "li":
            self._marker = f"{'  ' * min(max(self._lists - 1, 0), 8)}- "
        elif tag in ("ul", "ol"):
            self._lists += 1
        elif tag in ("br", "button"):
            self._runs.append(("\n" if tag == "br" and not self._marker.startswith("#") else " ", PLAIN))
        elif tag in ("img", "svg"):
            self._runs.append((self._picture(node), PLAIN))
        elif tag == "math":
            self._runs.append((re.sub(r"\s+", " ", mathml_text(node)), PLAIN))
        elif tag == "pre":
            self._blocks.append(node.text().strip("\r\n").rstrip())
        return tag not in ("math", "pre", "svg")

    def _picture(self, node: LexborNode) -> str:
        said = tidy(node.attributes.get("alt") or node.attributes.get("aria-label") or "")
        if said and self._in_cell:  # A picture of a tick is the cell's value.
            return f" {said} "
        return said if 0 < len(said) <= _SIGN and not said.isascii() else PICTURE

    def _leave(self, node: LexborNode) -> None:
        tag = node.tag or ""
        if _BLOCKS.fullmatch(tag):
            self._flush()
            self._lists -= tag in ("ul", "ol")
            self._marker = "" if tag == "li" or tag in _HEADINGS else self._marker

    def _flush(self) -> None:
        text = "\n".join(map(tidy, run_text(self._runs).split("\n"))).strip()
        self._runs = []
        if text := text.strip("|·•›» \n"):  # These are left between a menu's links.
            self._blocks.append(self._marker + text)
            self._marker = " " * len(self._marker) if self._marker.endswith("- ") else ""


def _style(node: LexborNode, outer: Style) -> Style:
    about = node.attributes
    css = about.get("style") or ""
    font = found[1] if (found := _FONT.search(css)) else about.get("face")
    shift = found[1].lower() if (found := _ALIGNED.search(css)) and node.tag in ("span", "a") else node.tag
    return Style(
        outer.font if font is None else symbol_font(font),
        _SHIFTS.get(shift or "", outer.shift),
        outer.struck or node.tag in ("del", "s", "strike") or bool(_STRUCK.search(css)),
    )


def _is_hidden(node: LexborNode) -> bool:
    if not node.is_element_node or node.tag in _UNSEEN:
        return True
    about = node.attributes
    if node.tag == "body" or about.get("role") == "tabpanel" or about.get("hidden") == "until-found":
        return False  # A script or a click shows these.
    if "katex-html" in (about.get("class") or ""):  # It draws the MathML beside it, with a fraction's digits swapped.
        return True
    if node.child and node.child.tag == "math" and node.child.next is None:
        return False  # The page shows a picture of it.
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


def _table(table: LexborNode, room: Room) -> list[str]:
    grid: list[list[str]] = []
    hanging: dict[int, tuple[float, str]] = {}  # By column: the row before which a tall cell ends, and its text.
    header_rows, has_labels = 0, False
    group = None
    for at, row in enumerate(_rows(table)):
        if row.parent and row.parent.mem_id != group:  # A tall cell ends with its <thead> or <tbody>.
            group, hanging = row.parent.mem_id, {}
        cells = [(cell, _cell_text(cell, room)) for cell in _children(row, "td", "th")]
        filled = [cell.tag for cell, text in cells if text]
        header_rows += header_rows == at and (bool(row.parent and row.parent.tag == "thead") or "td" not in filled)
        has_labels |= at == 0 and filled == ["th", "td"]
        placed = {column: text for column, (end, text) in hanging.items() if at < end}
        column = 0
        for cell, text in cells:
            while column in placed:
                column += 1
            for covered in range(column, column + min(_span(cell, "colspan") or 1, max(WIDEST - column, 1))):
                placed[covered], hanging[covered] = text, (at + (_span(cell, "rowspan") or math.inf), text)
        grid.append([placed.get(column, "") for column in range(max(placed, default=-1) + 1)])
        room.spend_row(grid[-1])
    captions = [_cell_text(caption, room) for caption in _children(table, "caption")]
    return [*captions, *table_blocks(grid, header_rows or (0 if has_labels else None))]


def _cell_text(cell: LexborNode, room: Room) -> str:
    return as_cell(_Page(room, in_cell=True).read(cell))


def _span(cell: LexborNode, attribute: str) -> int:
    """A rowspan of 0 reaches to the last row."""
    digits = re.match(r"\s*([0-9]{1,4})", cell.attributes.get(attribute) or "")
    return int(digits[1]) if digits else 1
