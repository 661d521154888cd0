"""Turns the fields of a record into an id, a label and sources. A field that cannot be read raises InputError."""

import ast
import json
import math
import re
import warnings
from contextlib import suppress
from typing import Any, get_args

from sooth_core.errors import InputError
from sooth_core.source import Role, Source

_LABELS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False),
    **dict.fromkeys(("", "none", "null", "nan", "na", "n/a", "<na>"), None),
}
_STRING = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_STRINGS = re.compile(rf"\[(?:\s*+(?:{_STRING})\s*+,?)++\s*+\]", re.DOTALL)


def is_blank(value: object) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def read_id(value: object, line: int) -> str | int:
    if is_blank(value):
        return f"line-{line}"
    return value if isinstance(value, str | int) else json.dumps(value, ensure_ascii=False)


def read_label(value: object) -> bool | None:
    word = str(value).strip().lower()
    if word not in _LABELS:
        raise InputError(f"hallucinated is {value!r:.60}. Give true or false, or leave it empty.")
    return _LABELS[word]


def parse_sources(value: object) -> list[Any]:
    if is_blank(value):
        return []
    if isinstance(value, str):
        value = _list_in(value.strip()) or ([] if value.strip() == "[]" else value)
    return [_source(item) for item in (value if isinstance(value, list) else [value]) if item is not None]


def source_to_dict(source: Source) -> dict[str, Any]:
    """The form that `parse_sources` turns back into the same Source."""
    pages = {"pages": list(source.pages)} if source.pages else {}
    return {"name": source.name, "role": source.role, "text": source.text, **pages}


def _source(item: Any) -> Any:
    if not isinstance(item, dict) or item.keys() - {"pages"} != {"name", "role", "text"}:
        return item
    pages = item.get("pages", [])
    has_texts = isinstance(item["text"], str) and isinstance(item["name"], str)
    has_offsets = isinstance(pages, list) and all(isinstance(offset, int) for offset in pages)
    if has_texts and has_offsets and item["role"] in get_args(Role):
        return Source(item["text"], item["name"], role=item["role"], pages=tuple(pages))
    return item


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
