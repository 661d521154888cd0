"""Makes sources of Python's own values: strings, documents, dicts and lists of records."""

import dataclasses
import json
from collections.abc import Mapping, Set
from enum import Enum
from typing import Any

from sooth_core.errors import InputError
from sooth_core.limits import NESTING, SOURCE_BYTES, Budget, Limit
from sooth_core.source import Source

_NAME_KEYS = ("name", "source", "title", "id")


def data_text(data: object, what: str, limit: Limit = SOURCE_BYTES) -> str:
    """Writes records as JSON. `what` names them in errors."""
    budget, deepest = Budget(limit, f"{what} takes"), NESTING.value

    def plain(item: Any, depth: int) -> object:
        """Counts as it goes, since a list that holds one list twice, forty times over, is small until it is written."""
        budget.spend(depth + 2 + (len(item) if isinstance(item, str) else 1))
        if isinstance(item, Enum):
            return plain(item.value, depth)
        if item is None or isinstance(item, str | int | float):
            return item
        if isinstance(item, bytes | bytearray):
            raise InputError(f"{what} holds bytes, not text. Decode them before checking.")
        if not (is_data(item) or isinstance(item, Set)):
            return plain(str(item), depth)
        if depth > deepest:
            raise NESTING.passed_by(f"{what} contains itself or is nested")
        if isinstance(item, Mapping):
            return {str(plain(key, 0)): plain(value, depth + 1) for key, value in item.items()}
        if isinstance(item, list | tuple | Set):
            return [plain(value, depth + 1) for value in (sorted(item, key=str) if isinstance(item, Set) else item)]
        if hasattr(item, "model_dump"):
            return plain(item.model_dump(), depth)
        return {field.name: plain(getattr(item, field.name), depth + 1) for field in dataclasses.fields(item)}

    try:
        return json.dumps(plain(data, 0), ensure_ascii=False, indent=1)
    except RecursionError:
        raise NESTING.passed_by(f"{what} contains itself or is nested") from None


def is_data(item: object) -> bool:
    """Whether `data_text` reads the item field by field."""
    return isinstance(item, Mapping | list | tuple) or _is_object(item)


def _is_object(item: object) -> bool:
    return not isinstance(item, type) and (dataclasses.is_dataclass(item) or hasattr(item, "model_dump"))


def is_one_item(item: object) -> bool:
    """Whether the item is a single source, though it may be iterable."""
    return isinstance(item, str | bytes | bytearray | Mapping) or _is_object(item) or hasattr(item, "page_content")


def object_source(item: Any, index: int) -> Source:
    """Makes a source of one item. `index` is its place in the caller's list, for its name and for errors."""
    what, default_name = f"sources[{index}]", f"source {index + 1}"
    if isinstance(item, Source):
        if not isinstance(item.text, str):
            raise InputError(f"{what}.text is {type(item.text).__name__}, not text.")
        return item if item.name else dataclasses.replace(item, name=default_name)
    if isinstance(item, str):
        return Source(item, default_name)
    if isinstance(getattr(item, "page_content", None), str):
        return _document(item.page_content, getattr(item, "metadata", None) or {}, what, default_name)
    if isinstance(item, Mapping) and isinstance(item.get("text"), str):
        return _document(item["text"], {key: item[key] for key in item if key != "text"}, what, default_name)
    if is_data(item):
        return Source(data_text(item, what), default_name)
    if isinstance(item, bytes | bytearray):
        raise InputError(f"{what} is bytes, not text. Decode it, or use sooth_core.loaders.load_bytes.")
    raise InputError(f"{what} is {type(item).__name__}. Pass text, a Path, a document, a dict or a list of records.")


def _document(text: str, about: Mapping[str, object], what: str, default_name: str) -> Source:
    """Metadata goes below the text, so that offsets into the text stay right."""
    name = next((str(about[key]) for key in _NAME_KEYS if about.get(key)), default_name)
    return Source(f"{text}\n\n{data_text(about, what)}" if about and text.strip() else text, name)
