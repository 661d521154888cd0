"""Writes a document's blocks and tables as Markdown, which is what the reader of sources understands."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from sooth_core.source import Source

WIDEST = 200  # Columns that one cell may span.

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\xad\u200b\u2060\ufeff]")
FIGURE = re.compile(r"\W*\d[\d.,/: -]*\S{0,3}")

Row = Sequence[str]


class Located:
    """A text that is put together part by part, and knows the name of each part."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._locators: list[tuple[int, str]] = []
        self._length = 0

    def add(self, text: str, locator: str, gap: str = "\n\n") -> None:
        """Adds a block or, with a `gap` of one line break, a table's next row."""
        if not text or (text == "#" and not self._pieces):
            return
        gap = gap if self._pieces else ""
        if not self._locators or self._locators[-1][1] != locator:
            self._locators.append((self._length + len(gap), locator))
        self._pieces += [gap, text]
        self._length += len(gap) + len(text)

    def source(self, name: str) -> Source:
        return Source("".join(self._pieces), name, locators=tuple(self._locators))


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def tidy_lines(text: str) -> str:
    return "\n".join(filter(None, map(tidy, text.split("\n"))))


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
        return [*titles, *(f"- {labelled(row)}" for row in rows)]
    return [*titles, "\n".join(table_lines(rows[:count], rows[count:]))]


def table_lines(headers: Sequence[Row], rows: Sequence[Row]) -> list[str]:
    """Returns the header's two lines, and then one for each row."""
    header = [" ".join(dict.fromkeys(filter(None, column))) for column in zip_longest(*headers, fillvalue="")]
    header += [""] * (max(map(len, rows)) - len(header))
    return [_line([*row, *[""] * (len(header) - len(row))]) for row in (header, ["---"] * len(header), *rows)]


def _starts_with_header(rows: Sequence[Row]) -> bool:
    """Two columns of words are as often labels and their values, and a wrong header would pair the wrong things."""
    if len(rows) < 2 or any(name.endswith(":") or len(name) > 80 for name in rows[0]):
        return False
    figures = [name for name in rows[0] if FIGURE.fullmatch(name)]
    if len(rows[0]) > 2:
        return all(re.fullmatch(r"(?:19|20)\d\d", name) for name in figures)
    return not re.search(r"\d", rows[0][-1]) and all(re.search(r"\d", row[-1]) for row in rows[1:])


def labelled(row: Row) -> str:
    """Returns a row that has no header as a label and its values."""
    first, *rest = [cell for at, cell in enumerate(row) if cell and (at == 0 or cell != row[at - 1])]
    if not rest:
        return first
    return f"{first.removesuffix(':')}: {', '.join(rest)}" if any(map(str.isalpha, first)) else " ".join([first, *rest])


def _line(cells: Row) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
