"""Streams the records of a JSON Lines or CSV file, gzipped or not, each with the line on which it starts."""

import csv
import gzip
import io
import json
import re
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sooth_core.errors import InputError

Lines = Iterator[tuple[int, str]]
Record = tuple[int, dict[str, Any] | str]  # A text in place of the fields says why the record cannot be read.

_HEAD = 30  # The lines in which a header is looked for, since a title may stand above it.
_UNDECODED = re.compile("[\udc80-\udcff]")


class Cells(dict[str, Any]):
    """The fields of a CSV record. All are text, whatever they stand for."""


def read_records(path: Path, is_header: Callable[[Sequence[str]], bool], needs: str) -> Iterator[Record]:
    """`needs` names the columns that `is_header` looks for."""
    lines = _lines(path)
    head = list(islice(((number, line) for number, line in lines if line.strip()), 1))
    head += islice(lines, _HEAD)
    if not head:
        return
    for index, (_, line) in enumerate(head):
        if line.lstrip().startswith("{"):
            if head[0][1].strip() in ("[", "{"):
                break
            yield from ((number, parse_object(line)) for number, line in chain(head, lines) if line.strip())
            return
        for delimiter in ",;\t|":
            header = _header(line, delimiter)
            if is_header(header):
                yield from _csv_records(chain(head[index + 1 :], lines), header, delimiter)
                return
    if head[0][1].lstrip().startswith(("[", "{")):
        raise InputError(f"{path} looks like one JSON value. Write one row a line: for a list, jq -c '.[]' does that.")
    raise InputError(f"{path} is neither JSON Lines nor CSV with a header that names {needs}.")


def parse_object(line: str | bytes) -> dict[str, Any] | str:
    try:
        data = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        return f"The line is not JSON: {getattr(error, 'msg', error)}."
    return data if isinstance(data, dict) else "The line is not a JSON object."


def _lines(path: Path) -> Lines:
    try:
        with path.open("rb") as file:
            raw: Any = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            encoding = json.detect_encoding(raw.peek(4)[:4])
            errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
            with io.TextIOWrapper(raw, encoding, errors, newline="") as text:
                for number, line in enumerate(text, 1):
                    if _UNDECODED.search(line):
                        line = line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
                    yield number, line.lstrip("\ufeff")  # Files that were joined keep their marks.
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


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
        if any(cell.strip() for cell in cells[len(header) :]):
            yield taken[0][0], f"The row has {len(cells)} cells, and the header has {len(header)}."
        elif cells != header and any(cell.strip() for cell in cells):
            yield taken[0][0], Cells(zip(header, cells, strict=False))
