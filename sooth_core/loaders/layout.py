"""Writes a document's blocks and tables as Markdown, which is what the reader of sources understands."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

WIDEST = 200  # Columns that one cell may span.

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\xad\u200b\u2060\ufeff]")
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_FIGURE = re.compile(r"\W*\d[\d.,/: -]*\S{0,3}")

Row = Sequence[str]


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def raised(text: str) -> str:
    """A footnote mark or a power must not become one more digit of the number before it."""
    return text.translate(_RAISED)


def struck(text: str) -> str:
    return f" (struck out: {tidy(text)}) " if text.strip() else text


def joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))


def as_cell(blocks: Iterable[str]) -> str:
    lines = (line.strip().removeprefix("- ") for block in blocks for line in block.splitlines())
    return " ".join(filter(None, lines))


def table_blocks(rows: Sequence[Row], header_rows: int | None = None) -> list[str]:
    """A merged cell comes repeated in each place that it covers. `header_rows` is None if the document does not say."""
    titles = []
    while rows and len(set(rows[0]) - {""}) < 2 and (not any(rows[0]) or len(rows[0]) == 1 or all(rows[0])):
        titles.append(rows[0][0] if rows[0] else "")
        rows, header_rows = rows[1:], (header_rows - 1 or None) if header_rows else header_rows
    rows = [row for row in rows if any(row)]
    count = int(_starts_with_header(rows)) if header_rows is None else header_rows
    if not 0 < count < len(rows):
        return [*titles, *(f"- {_labelled(row)}" for row in rows)]
    columns = zip_longest(*rows[:count], fillvalue="")
    header = [" ".join(dict.fromkeys(filter(None, column))) for column in columns]
    header += [""] * (max(map(len, rows)) - len(header))
    lines = [_line([*row, *[""] * (len(header) - len(row))]) for row in (header, ["---"] * len(header), *rows[count:])]
    return [*titles, "\n".join(lines)]


def _starts_with_header(rows: Sequence[Row]) -> bool:
    """Two columns of words are as often labels and their values, and a wrong header would pair the wrong things."""
    if len(rows) < 2 or any(name.endswith(":") or len(name) > 80 for name in rows[0]):
        return False
    figures = [name for name in rows[0] if _FIGURE.fullmatch(name)]
    if len(rows[0]) > 2:
        return all(re.fullmatch(r"(?:19|20)\d\d", name) for name in figures)
    return not re.search(r"\d", rows[0][-1]) and all(re.search(r"\d", row[-1]) for row in rows[1:])


def _labelled(row: Row) -> str:
    first, *rest = [cell for at, cell in enumerate(row) if cell and (at == 0 or cell != row[at - 1])]
    if not rest:
        return first
    return f"{first.removesuffix(':')}: {', '.join(rest)}" if any(map(str.isalpha, first)) else " ".join([first, *rest])


def _line(cells: Row) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
