"""The limits, warnings and errors that all loaders share."""

import warnings

from sooth_core._utils.escaping import one_line
from sooth_core.errors import InputError
from sooth_core.limits import SOURCE_BYTES


class SourceWarning(UserWarning):
    """A file of a folder, or a page of a PDF, could not be read. The rest was."""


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
