"""Turns the fields of a record into an id, a label and sources. A field that cannot be read raises InputError."""

import ast
import json
import math
import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from sooth_core.errors import InputError
from sooth_core.record_format import source_from_dict

_LABELS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False),
    **dict.fromkeys(("", "none", "null", "nan", "na", "n/a", "<na>"), None),
}
_MIN_SECONDS = 1e8  # A smaller number under "time" is a duration.
_STRING = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_STRINGS = re.compile(rf"\[(?:\s*+(?:{_STRING})\s*+,?)++\s*+\]", re.DOTALL)


def is_blank(value: object) -> bool:
    """Whether a cell is empty, in any of the ways in which tables write that."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def read_id(value: object, line: int) -> str | int:
    """A row's id, or "line-N" where it has none."""
    if is_blank(value):
        return f"line-{line}"
    return value if isinstance(value, str | int) else json.dumps(value, ensure_ascii=False)


def read_label(value: object) -> bool | None:
    """Whether the row is labelled as hallucinated. None if it has no label."""
    word = str(value).strip().lower()
    if word not in _LABELS:
        raise InputError(f"hallucinated is {value!r:.60}. Give true or false, or leave it empty.")
    return _LABELS[word]


def parse_sources(value: object) -> list[Any]:
    """The sources or messages in a cell, which may spell a list as text."""
    if is_blank(value):
        return []
    if isinstance(value, str):
        value = _list_in(value.strip()) or ([] if value.strip() == "[]" else value)
    items = value if isinstance(value, list) else [value]
    return [source_from_dict(item) or item for item in items if item is not None]


def read_time(value: object) -> datetime | None:
    """A moment in ISO 8601 or in seconds since 1970. Anything else is no error, since only the summary uses it."""
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(value, str) and not value.replace(".", "").isdigit():
            return datetime.fromisoformat(value.strip().replace("/", "-"))
        if isinstance(value, str | int | float) and float(value) > _MIN_SECONDS:
            return datetime.fromtimestamp(float(value), UTC)
    return None


def _list_in(cell: str) -> list[Any] | None:
    """The list that a cell spells in JSON, or as pandas writes a list or a NumPy array."""
    if not (cell.startswith("[") and cell.endswith("]")):
        return None
    for parse in (json.loads, _python_list):
        with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            items = parse(cell)
            if isinstance(items, list) and all(isinstance(item, str | dict | list | None) for item in items):
                return items
    return None


def _python_list(cell: str) -> Any:
    with warnings.catch_warnings(action="ignore"):  # About escapes that Python does not know.
        if _STRINGS.fullmatch(cell):  # NumPy leaves out the commas, and Python would then join the strings.
            return [ast.literal_eval(string) for string in re.findall(_STRING, cell, re.DOTALL)]
        return ast.literal_eval(cell)
