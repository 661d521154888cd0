"""A line of a PDF page, and the tables that such lines form."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

MARKER = re.compile(r"[•◦▪●○■–*-](?= |$)|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)](?= |$)|\d{1,2}(?:\.\d{1,2})+\.?(?= [A-Z])")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    left: float
    right: float


@dataclass(frozen=True, slots=True)
class Line:
    cells: tuple[Cell, ...]  # Runs of words, with wide gaps between them.
    bottom: float
    height: float
    in_margin: bool

    @classmethod
    def of(cls, words: Sequence[Cell], bottom: float, height: float, in_margin: bool) -> Self:
        cells = [words[0]]
        for word in words[1:]:
            last = cells[-1]
            if word.left - last.right < 0.9 * height or (len(cells) == 1 and MARKER.fullmatch(last.text)):
                cells[-1] = Cell(f"{last.text} {word.text}", min(last.left, word.left), max(last.right, word.right))
            else:
                cells.append(word)
        return cls(tuple(cells), bottom, height, in_margin)

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @property
    def left(self) -> float:
        return self.cells[0].left

    @property
    def right(self) -> float:
        return self.cells[-1].right


def mended(pieces: Iterable[Line]) -> list[Line]:
    """PDFium at times ends a line between two cells of a row, or at a raised mark."""
    lines: list[Line] = []
    for piece in pieces:
        last = lines[-1] if lines else None
        if last and abs(last.bottom - piece.bottom) < 0.3 * piece.height and piece.left > last.right - 1:
            main = max(last, piece, key=lambda line: len(line.text))
            lines[-1] = Line.of([*last.cells, *piece.cells], main.bottom, main.height, main.in_margin)
        else:
            lines.append(piece)
    return lines


def table_at(lines: Sequence[Line], start: int) -> list[list[str]]:
    """The rows of the table that starts at this line, one for each of its lines. Empty if none does."""
    if start + 1 >= len(lines) or len(lines[start].cells) < 2:
        return []
    columns = max(lines[start].cells, lines[start + 1].cells, key=len)  # A header's corner may be empty.
    rows = []
    for at in range(start, len(lines)):
        line = lines[at]
        places = [_column(cell, columns) for cell in line.cells]
        if len(places) < 2 or places != sorted(set(places)):
            break
        if at > start and not 0 < lines[at - 1].bottom - line.bottom < 4 * line.height:
            break
        placed = dict(zip(places, line.cells, strict=True))
        rows.append([placed[column].text if column in placed else "" for column in range(len(columns))])
    return rows if len(rows) > 1 and not _is_prose(rows) else []


def _is_prose(rows: Sequence[Sequence[str]]) -> bool:
    """Loosely justified lines have wide gaps too, and so do two columns of text."""
    cells = [cell for row in rows for cell in row if cell]
    return all(len(cell.split()) > 4 for cell in cells) or sum(cell[0].islower() for cell in cells) > 0.7 * len(cells)


def _column(cell: Cell, columns: Sequence[Cell]) -> int:
    """The one that it overlaps most, or else lies nearest."""
    return max(
        range(len(columns)), key=lambda at: min(cell.right, columns[at].right) - max(cell.left, columns[at].left)
    )
