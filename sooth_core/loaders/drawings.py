"""Reads what slides and documents share: the text of shapes, their tables, charts and diagrams."""

import re
from collections.abc import Iterator

from lxml import etree

from sooth_core.loaders.cell_values import chart_text
from sooth_core.loaders.equations import office_math_text
from sooth_core.loaders.layout import as_cell, table_blocks, table_lines, tidy, tidy_lines
from sooth_core.loaders.packages import Element, attribute, child, tag_of, within
from sooth_core.loaders.problems import Room
from sooth_core.loaders.runs import PLAIN, Run, Shift, Style, run_text
from sooth_core.loaders.symbols import symbol_font

_ON = ("1", "true")
_SYMBOLS = re.compile("([\uf000-\uf0ff]+)")
_ESCAPE = re.compile("_x(00[01][0-9A-F])_")  # Of a control character.


def paragraph_text(paragraph: Element) -> str:
    """Returns the text of an <a:p> element."""
    return tidy_lines(_ESCAPE.sub(" ", run_text(_runs(paragraph))))


def shape_text(shape: Element | None) -> str:
    """Returns all the paragraphs in an element, on one line."""
    return "" if shape is None else as_cell(map(paragraph_text, within(shape, "p")))


def grid_blocks(table: Element, room: Room) -> list[str]:
    """Returns the blocks of an <a:tbl> element."""
    grid: list[list[str]] = []
    for row in within(table, "tr"):
        line: list[str] = []
        for cell in within(row, "tc"):
            if cell.get("hMerge") in _ON and line:
                line.append(line[-1])
            elif cell.get("vMerge") in _ON and grid and len(line) < len(grid[-1]):
                line.append(grid[-1][len(line)])
            else:
                line.append(shape_text(cell))
        grid.append(line)
        room.spend_row(line)
    # PowerPoint marks a header in each new table, so with two columns the mark says little.
    is_marked = attribute(child(table, "tblPr"), "firstRow") in _ON and max(map(len, grid), default=0) > 2
    return table_blocks(grid, 1 if is_marked else None)


def graphic_blocks(link: Element, part: Element, room: Room) -> list[str]:
    """Returns the blocks of the chart or the SmartArt diagram that an element of `part` points to."""
    key = attribute(link, "dm") or attribute(link, "id")
    if key not in part.rels or part.rels[key].is_external:
        return []
    content = part.rels[key].target_part.blob
    room.spend(len(content), "xml")  # Many shapes can point to one part.
    root = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
    if tag_of(link) == "chart":
        return _chart_blocks(root, room)
    return [f"- {text}" for text in map(shape_text, within(root, "t")) if text]


def _runs(paragraph: Element) -> Iterator[Run]:
    for run in within(paragraph, "r", "fld", "br", "oMath"):
        if tag_of(run) == "br":
            yield "\n", PLAIN
        elif tag_of(run) == "oMath":
            yield office_math_text(run), PLAIN
        elif run.get("type") != "slidenum":
            about = child(run, "rPr")
            latin, symbols = (symbol_font(attribute(child(about, key), "typeface")) for key in ("latin", "sym"))
            style = Style(latin, _shift(about), attribute(about, "strike") in ("sngStrike", "dblStrike"))
            for text in _SYMBOLS.split(run.findtext("{*}t") or ""):
                yield text, style._replace(font=symbols or latin) if _SYMBOLS.match(text) else style


def _shift(about: Element | None) -> Shift:
    baseline = attribute(about, "baseline") or ""
    if not re.search("[1-9]", baseline):
        return ""
    return "lowered" if baseline.startswith("-") else "raised"


def _chart_blocks(root: Element, room: Room) -> list[str]:
    """A chart keeps a copy of its data: a row for each category, and a column for each series."""
    titles = [shape_text(title) or " ".join(_points(title).values()) for title in within(root, "title")]
    series = list(within(root, "ser"))
    names = [" ".join(_points(child(one, "tx")).values()) or one.findtext("{*}tx/{*}v") or "value" for one in series]
    rows: dict[tuple[int, str], list[str]] = {}
    for column, one in enumerate(series, 1):
        categories = _points(child(one, "cat")) or _points(child(one, "xVal"))
        for index, value in (_points(child(one, "val")) or _points(child(one, "yVal"))).items():
            category = categories.get(index, "")
            if (index, category) not in rows:
                rows[index, category] = [category, *[""] * len(series)]
                room.spend_row(rows[index, category])
            rows[index, category][column] = value
    table = table_lines([["", *names]], [rows[key] for key in sorted(rows)]) if rows else []
    return [", ".join(filter(None, titles)), "\n".join(table)]


def _points(holder: Element | None) -> dict[int, str]:
    """The values by their index. A category of an outer level holds until the next one."""
    if holder is None:
        return {}
    if levels := [_points(level) for level in within(holder, "lvl")]:
        current, points = [""] * len(levels), {}
        for index in sorted(set().union(*levels)):
            current = [level.get(index, text) for level, text in zip(levels, current, strict=True)]
            points[index] = tidy(" ".join(reversed(current)))
        return points
    code = holder.findtext(".//{*}formatCode")
    texts = {int(point.get("idx", 0)): tidy(point.findtext("{*}v") or "") for point in within(holder, "pt")}
    return texts if code is None else {index: chart_text(text, code) for index, text in texts.items()}
