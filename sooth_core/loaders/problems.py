"""The limits, warnings and errors that all loaders share."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Literal

from sooth_core._utils.escaping import one_line
from sooth_core.errors import InputError
from sooth_core.limits import SOURCE_BYTES


class SourceWarning(UserWarning):
    """A file of a folder, or a part of a file, could not be read. The rest was."""


class Room:
    """Counts what a file unpacks to. A small one can repeat a long cell a million times."""

    def __init__(self, name: str, max_bytes: int) -> None:
        self.name, self.max_bytes = name, max_bytes
        self._spent = Counter[str]()

    def spend(self, size: int, on: Literal["xml", "cells", "text"] = "text") -> None:
        """Raises InputError once the sizes of one stage of reading add up to more than the limit."""
        self._spent[on] += size
        if self._spent[on] > self.max_bytes:
            raise too_large(self.name, self.max_bytes, " once unpacked")

    def shared_with(self, name: str) -> "Room":
        """Returns the room of a file inside this one, which counts towards the same limit."""
        inner = copy(self)
        inner.name = name
        return inner

    def spend_row(self, cells: Iterable[str]) -> None:
        """Counts a table's row, with its empty cells."""
        self.spend(sum(len(cell) + 1 for cell in cells))


@contextmanager
def parsing(name: str, kind: str) -> Iterator[None]:
    """Turns a library's failure into an InputError. The zip, XML and format layers each have errors of their own."""
    try:
        yield
    except (InputError, SourceWarning):
        raise
    except Exception as error:
        raise damaged(name, kind) from error


def damaged(name: str, kind: str) -> InputError:
    article = "an" if kind[0] in "eox" else "a"
    return InputError(f"{name} is damaged, or is not {article} {kind.upper()} file. Download or save it again.")


def encrypted(name: str) -> InputError:
    return InputError(f"{name} is encrypted. Save a copy without the password.")


def warn(message: str) -> None:
    """A file's name may hold terminal escapes, and Python prints a warning as it is."""
    message = one_line(message)
    warnings.warn_explicit(message, SourceWarning, "sooth", 0, module=__name__)  # No line of code is to blame.


def too_large(name: str, max_bytes: int, when: str = "") -> InputError:
    setting = SOURCE_BYTES.variable if max_bytes == SOURCE_BYTES.value else "max_bytes"
    return InputError(f"{name} is larger than the limit of {max_bytes:,} bytes{when}. Split it, or raise {setting}.")


def size_limit(max_bytes: int | None) -> int:
    if max_bytes is None:
        return SOURCE_BYTES.value
    check_limit("max_bytes", max_bytes)
    return max_bytes


def check_limit(option: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < float("inf"):
        raise InputError(f"{option} is {value!r}. Give a finite number above 0.")
