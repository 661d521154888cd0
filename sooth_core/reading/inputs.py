"""Accepts what callers pass as sources and answers, and makes text of it."""

import dataclasses
import json
from collections.abc import Iterable, Mapping, Set
from pathlib import PurePath
from typing import Any

from sooth_core._utils.jsonable import is_model, to_jsonable
from sooth_core.errors import InputError
from sooth_core.limits import NESTING, SOURCE_BYTES, Budget, Limit
from sooth_core.loaders import load_sources
from sooth_core.source import Source

_NAME_KEYS = ("name", "source", "title", "id")
_MIN_SOURCE = 50  # Bytes. A shorter source counts as this, so that endless empty ones meet the limit too.


def as_sources(sources: object) -> list[Source]:
    """One source or any iterable of them, as a list. A Path is loaded, and a folder gives each of its files."""
    if sources is None:
        return []
    items = sources if isinstance(sources, Iterable) and not _is_one_item(sources) else [sources]
    listed, budget = [], Budget(SOURCE_BYTES, "The sources take")
    for index, item in enumerate(items):
        for source in load_sources(item) if isinstance(item, PurePath) else [_source(item, index)]:
            budget.spend_text(source.text.ljust(_MIN_SOURCE))
            listed.append(source)
    return listed


def data_text(data: object, what: str, limit: Limit = SOURCE_BYTES) -> str:
    budget, deepest = Budget(limit, f"{what} takes"), NESTING.value

    def visit(item: object, depth: int) -> None:
        """Counts as it goes, since a list that holds one list twice, forty times over, is small until it is written."""
        budget.spend(depth + 2 + (len(item) if isinstance(item, str) else 1))
        if isinstance(item, bytes | bytearray):
            raise InputError(f"{what} holds bytes, not text. Decode them before checking.")
        if depth > deepest and (is_data(item) or isinstance(item, Set)):
            raise NESTING.passed_by(f"{what} contains itself or is nested")

    try:
        return json.dumps(to_jsonable(data, allow_nan=True, visit=visit), ensure_ascii=False, indent=1)
    except RecursionError:
        raise NESTING.passed_by(f"{what} contains itself or is nested") from None


def is_data(item: object) -> bool:
    return isinstance(item, Mapping | list | tuple) or is_model(item)


def _is_one_item(item: object) -> bool:
    return isinstance(item, str | bytes | bytearray | Mapping) or is_model(item) or hasattr(item, "page_content")


def _source(item: Any, index: int) -> Source:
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
