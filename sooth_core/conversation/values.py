"""Reads what messages hold, whether they are dicts or a library's objects."""

import json
from collections.abc import Mapping
from typing import Any

from sooth_core._utils.jsonable import to_jsonable
from sooth_core.errors import InputError

Fields = Mapping[str, Any]


def fields_of(item: object) -> Fields:
    """The entries of a dict, or the attributes of an object. Anything else has none."""
    if item is None:
        return {}
    if isinstance(item, (dict, Mapping)):  # A dict is known much sooner than a Mapping.
        return item
    return {**getattr(item, "__dict__", {}), **(getattr(item, "model_extra", None) or {})}


def entries(item: Fields, key: str) -> list[Fields]:
    """The fields of each item in the list under `key`, which may be absent."""
    value = item.get(key) or []
    if not isinstance(value, list | tuple):
        raise InputError(f'has {type(value).__name__} under "{key}", where a list belongs.')
    return [fields_of(entry) for entry in value]


def first(item: Fields, *keys: str) -> Any:
    """The value of the first of the keys that has one, for a field that formats spell differently."""
    for key in keys:
        if (value := item.get(key)) is not None:
            return value
    return None


def type_of(item: Fields) -> str:
    """The item's "type", or "" if it has none that is text."""
    kind = item.get("type")
    return kind if isinstance(kind, str) else ""


def content_text(content: Any) -> str:
    """The text of a message whose content may be a list of blocks. Images and files are left out."""
    if not isinstance(content, list | tuple):
        return "" if content is None else as_text(content)
    parts = (block if isinstance(block, str) else fields_of(block).get("text") for block in content)
    return "\n".join(part for part in parts if isinstance(part, str))


def as_text(value: Any) -> str:
    """Text as it is, and anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(to_jsonable(value, allow_nan=True), ensure_ascii=False)


def parsed(text: str) -> Any:
    """The value of a text that is JSON, and any other text as it is."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def arguments_json(arguments: Any) -> str:
    """One spelling for equal arguments, on one line."""
    text = "" if arguments is None else as_text(arguments)
    value = parsed(text) if text.strip() else {}
    return json.dumps(value if isinstance(value, dict) else {"input": value}, ensure_ascii=False, sort_keys=True)
