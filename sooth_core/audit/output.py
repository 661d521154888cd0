"""An audit's output file, which is also all that it needs to resume."""

import heapq
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO

from sooth_core._utils.files import atomic_write
from sooth_core.audit.records import parse_object
from sooth_core.audit.rows import Audited
from sooth_core.errors import InputError

_OPENING = b'{"sooth_audit": '


class Output:
    """The file as it was when this object was made. Making one changes nothing, and refuses a foreign file.

    Rows that are checked again are appended, so the file is a few runs of rising line numbers until it is tidied.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._runs = [0]  # The offset at which each run starts, and then the end of the last whole line.
        self._is_torn = self._has_errors = False
        last = offset = 0
        with path.open("rb") as file:
            for number, raw in enumerate(file, 1):
                if not raw.endswith(b"\n") and _OPENING.startswith(raw.rstrip(b"\0")[: len(_OPENING)]):
                    self._is_torn = number > 1 or bool(raw.rstrip(b"\0"))
                    if self._is_torn:
                        break
                audited = self._parse(raw, number)
                self._has_errors |= audited.report is None
                self._runs += [offset] if audited.line <= last else []
                last, offset = audited.line, offset + len(raw)
        self._runs.append(offset)

    def finished(self) -> Iterator[Audited]:
        """The rows that have a report, in the order of the input. An error is never final."""
        return (audited for audited, _ in self._in_order() if audited.report)

    def tidy(self, *, keep_errors: bool) -> None:
        """Puts the lines in order, without a torn one. The file is replaced in one step."""
        if len(self._runs) == 2 and not self._is_torn and (keep_errors or not self._has_errors):
            return
        with atomic_write(self._path) as file:
            file.writelines(raw for audited, raw in self._in_order() if audited.report or keep_errors)

    def _in_order(self) -> Iterator[tuple[Audited, bytes]]:
        def run(file: BinaryIO, offset: int, end: int) -> Iterator[tuple[Audited, bytes]]:
            while offset < end:
                file.seek(offset)
                raw = file.readline()
                offset += len(raw)
                yield self._parse(raw), raw.rstrip(b"\n") + b"\n"

        last = 0
        with self._path.open("rb") as file:
            runs = [run(file, *bounds) for bounds in pairwise(self._runs)]
            for audited, raw in heapq.merge(*runs, key=lambda pair: pair[0].line):
                if audited.line != last:
                    yield audited, raw
                last = audited.line

    def _parse(self, raw: bytes, number: int = 0) -> Audited:
        data = parse_object(raw)
        try:
            if isinstance(data, str) or "sooth_audit" not in data or not raw.endswith(b"\n"):
                raise InputError("It is not a line of an audit.")
            return Audited.from_dict(data)
        except InputError as error:
            raise InputError(
                f"{self._path} exists and cannot be resumed. Line {number}: {error} Choose another output file."
            ) from error


def check_target(path: Path, *others: Path) -> None:
    """Refuses a place that cannot be written, or that is one of the audit's other files."""
    for other in others:
        if path.resolve() == other.resolve() or (path.exists() and other.exists() and path.samefile(other)):
            raise InputError(f"Writing {path} would overwrite {other}. Choose another file.")
    if path.exists() and not path.is_file():
        raise InputError(f"Cannot write {path}: it is not a plain file.")
    if not path.resolve().parent.is_dir():
        raise InputError(f"Cannot write {path}: its folder does not exist.")
