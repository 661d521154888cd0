"""Makes sources of Python's own values: strings, documents, dicts and lists of records."""

import dataclasses
import json
from collections.abc import Iterable, Mapping, Set
from pathlib import PurePath
from typing import Any

from sooth_core._utils.jsonable import is_model, to_jsonable
from sooth_core.errors import InputError
from sooth_core.limits import NESTING, SOURCE_BYTES, Budget, Limit
from sooth_core.loaders.locations import load_sources
from sooth_core.source import Source

MIN_SOURCE_BYTES = 50  # A shorter source counts as this, so that endless empty ones meet the limit too.

_NAME_KEYS = ("name", "source", "title", "id")
_DOCUMENT_KEYS = {"page_content", "metadata", "id", "type"}  # Of a LangChain document as a dict.


def data_text(data: object, what: str, limit: Limit = SOURCE_BYTES) -> str:
    """Writes records as JSON. `what` names them in errors."""
    return json.dumps(plain_data(data, what, limit), ensure_ascii=False, indent=1)


def plain_data(data: object, what: str, limit: Limit = SOURCE_BYTES, *, allow_bytes: bool = False) -> Any:
    """Returns dicts, lists and scalars alone, or raises InputError for data that is too large or too deep."""
    budget, deepest = Budget(limit, f"{what} takes"), NESTING.value

    def visit(item: object, depth: int) -> None:
        """Counts as it goes, since a list that holds one list twice, forty times over, is small until it is written."""
        budget.spend(depth + 2 + (len(item) if isinstance(item, str) else 1))
        if isinstance(item, bytes | bytearray) and not allow_bytes:
            raise InputError(f"{what} holds bytes, not text. Decode them before checking.")
        if depth > deepest and (is_data(item) or isinstance(item, Set)):
            raise NESTING.passed_by(f"{what} contains itself or is nested")

    try:
        return to_jsonable(data, allow_nan=True, visit=visit)
    except RecursionError:
        raise NESTING.passed_by(f"{what} contains itself or is nested") from None


def is_data(item: object) -> bool:
    """Whether `data_text` reads the item field by field."""
    return isinstance(item, Mapping | list | tuple) or is_model(item)


def items_of(sources: object) -> Iterable[Any]:
    """The items of a collection of sources. A single source is one item, though it may be iterable."""
    is_one = isinstance(sources, str | bytes | bytearray | Mapping) or is_model(sources)
    if isinstance(sources, Iterable) and not is_one and not hasattr(sources, "page_content"):
        return sources
    return [] if sources is None else [sources]


def item_sources(item: object, index: int) -> list[Source]:
    """The sources of one item: a Path is loaded, and a folder gives each of its files."""
    return load_sources(item) if isinstance(item, PurePath) else [_object_source(item, index)]


def _object_source(item: Any, index: int) -> Source:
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
    if isinstance(item, Mapping) and isinstance(item.get("page_content"), str) and item.keys() <= _DOCUMENT_KEYS:
        return _document(item["page_content"], item.get("metadata") or {}, what, default_name)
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
