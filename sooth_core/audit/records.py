"""Reads the records of JSON Lines, JSON, CSV or a workbook, each with the line on which it starts."""

import csv
import json
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from sooth_core.errors import InputError
from sooth_core.loaders.detection import format_of, is_container, kind_of
from sooth_core.loaders.lines import UNDECODED, rewindable, text_lines
from sooth_core.loaders.problems import Room, size_limit, too_large, warn
from sooth_core.loaders.workbooks import WORKBOOKS, Sheet, read_sheets

Lines = Iterator[tuple[int, str]]
Record = tuple[int, dict[str, Any] | str]  # A text in place of the fields says why the record cannot be read.
IsHeader = Callable[[Sequence[str]], bool]

_HEAD = 30  # The lines in which a header is looked for, since a title may stand above it.
_MISENCODED = "The row is not in the encoding of the rest of the file. Save the file as UTF-8."
_JSON_VALUE = re.compile(r"\s*(?:\[\s*(?:[{\]]|$)|\{\s*$|\{.{0,500}?\"testCases\"\s*:\s*\[)")
_CASES = re.compile(r'"(?:testCases|conversationalTestCases)"\s*:\s*\[')  # The lists in DeepEval's test run.
_BETWEEN = re.compile(r"\s*,?\s*")


class Cells(dict[str, Any]):
    """The fields of a row of a table. All are text, whatever they stand for."""


def read_records(path: Path, is_header: IsHeader, needs: str) -> Iterator[Record]:
    """Streams JSON Lines and CSV, and reads the others whole. `needs` names the columns that `is_header` looks for."""
    with rewindable(path) as file:
        opening = file.read(1024)
        if is_container(opening):
            yield from _workbook_records(_sheets(file, str(path)), is_header, needs, path)
        else:
            format_of(opening, str(path), "txt")  # It names a format that is not read.
            yield from _text_records(enumerate(text_lines(file, str(path)), 1), is_header, needs, path)


def _text_records(lines: Lines, is_header: IsHeader, needs: str, path: Path) -> Iterator[Record]:
    head = list(islice(((number, line) for number, line in lines if line.strip()), 1))
    head += islice(lines, _HEAD)
    if not head:
        return
    if _JSON_VALUE.match(head[0][1]):
        yield from _json_records("".join(line for _, line in chain(head, lines)), head[0][0], path)
        return
    for index, (_, line) in enumerate(head):
        if line.lstrip().startswith("{"):
            yield from ((number, _parse_line(line)) for number, line in chain(head, lines) if line.strip())
            return
        for delimiter in ",;\t|":
            header = _header(line, delimiter)
            if is_header(header):
                yield from _csv_records(chain(head[index + 1 :], lines), header, delimiter)
                return
    raise InputError(f"{path} is neither JSON Lines nor CSV with a header that names {needs}.")


def _parse_line(line: str) -> dict[str, Any] | str:
    return _MISENCODED if UNDECODED.search(line) else parse_object(line)


def parse_object(line: str | bytes) -> dict[str, Any] | str:
    try:
        data = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        return f"The line is not JSON: {getattr(error, 'msg', error)}."
    return data if isinstance(data, dict) else "The line is not a JSON object."


def _json_records(text: str, first_line: int, path: Path) -> Iterator[Record]:
    """Items that share a line take the numbers of the next ones, since a row is known by its line."""
    starts = [text.index("[") + 1] if text.lstrip().startswith("[") else [at.end() for at in _CASES.finditer(text)]
    if not starts:
        raise InputError(f"{path} is one JSON object. Give a list of rows, or write one row a line.")
    decoder, line, counted, last = json.JSONDecoder(strict=False), first_line, 0, 0
    for end in starts:
        while (gap := _BETWEEN.match(text, end)) and not text.startswith("]", start := gap.end()):
            line, counted = line + text.count("\n", counted, start), start
            try:
                item, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError) as error:
                why = getattr(error, "msg", error)
                raise InputError(f"{path} is cut short, or is not JSON from line {line} on: {why}.") from error
            last = max(line, last + 1)
            if UNDECODED.search(text, start, end):
                yield last, _MISENCODED
            else:
                yield last, item if isinstance(item, dict) else "The item is not a JSON object."


def _sheets(file: IO[bytes], name: str) -> list[Sheet]:
    file.seek(0)
    limit = size_limit(None)
    if len(data := file.read(limit + 1)) > limit:
        raise too_large(name, limit)
    if (kind := format_of(data, name, kind_of(name))) not in WORKBOOKS:
        raise InputError(f"{name} is a {kind.upper()} file. Give rows as JSON Lines, JSON, CSV or a workbook.")
    return read_sheets(data, kind, Room(name, limit))


def _workbook_records(sheets: Sequence[Sheet], is_header: IsHeader, needs: str, path: Path) -> Iterator[Record]:
    """A row's line is its number. On a later sheet the lines go on counting, so its id says where it stands."""
    tables = [(sheet, top) for sheet in sheets if (top := _header_row(sheet, is_header))]
    if not tables:
        raise InputError(f"{path} has no sheet with a header that names {needs}.")
    if others := [sheet.name for sheet in sheets if sheet.rows and not _header_row(sheet, is_header)]:
        warn(f"{path}: these sheets have no header that names {needs}, and are left out: {', '.join(others)}.")
    before = 0
    for sheet, top in tables:
        header = sheet.rows[top]
        for number, row in sorted(sheet.rows.items()):
            fields = Cells((name, row.get(column, "")) for column, name in header.items())
            if number <= top or row == header or not any(fields.values()):
                continue
            key = next((name for name in fields if name.strip().lower() == "id"), "id")
            if len(tables) > 1 and not fields.get(key):
                fields[key] = f"sheet {sheet.name}, row {number}"
            yield before + number, fields
        before += max(sheet.rows)


def _header_row(sheet: Sheet, is_header: IsHeader) -> int | None:
    return next((number for number in sorted(sheet.rows)[:_HEAD] if is_header([*sheet.rows[number].values()])), None)


def _header(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []


def _csv_records(lines: Lines, header: Sequence[str], delimiter: str) -> Iterator[Record]:
    csv.field_size_limit(2**31 - 1)
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, None):
            taken.append(line)
            yield line[1]

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True), None)
        except csv.Error as error:
            yield taken[0][0], f"The row has a stray or unclosed quotation mark ({error})."
            again.extendleft(reversed(taken[1:]))  # An unclosed mark has swallowed the rows below it.
            continue
        if cells is None:
            return
        if any(UNDECODED.search(line) for _, line in taken):
            yield taken[0][0], _MISENCODED
        elif any(cell.strip() for cell in cells[len(header) :]):
            yield taken[0][0], f"The row has {len(cells)} cells, and the header has {len(header)}."
        elif cells != header and any(cell.strip() for cell in cells):
            yield taken[0][0], Cells(zip(header, cells, strict=False))
