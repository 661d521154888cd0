"""Makes text of what messages hold."""

import dataclasses
import json
from collections.abc import Mapping
from typing import Any


def content_text(content: Any) -> str:
    """The text of a message whose content may be a list of blocks. Images and files are left out."""
    if not isinstance(content, list | tuple):
        return "" if content is None else as_text(content)
    parts = (block.get("text") if isinstance(block, Mapping) else block for block in content)
    return "\n".join(part for part in parts if isinstance(part, str))


def as_text(value: Any) -> str:
    """Text as it is, and anything else as JSON."""
    if isinstance(value, str):
        return value
    try:
        return json.dumps(value, ensure_ascii=False, default=_plain)
    except (TypeError, ValueError):  # A key that JSON cannot hold, or a cycle.
        return repr(value)


def parsed(text: str) -> Any:
    """The value of a text that is JSON, and any other text as it is."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def arguments_json(arguments: Any) -> str:
    """One spelling for equal arguments, on one line."""
    value = parsed(as_text(arguments or {}))
    return json.dumps(value if isinstance(value, dict) else {"input": value}, ensure_ascii=False, sort_keys=True)


def _plain(value: Any) -> Any:
    if hasattr(value, "model_dump") and not isinstance(value, type):
        return value.model_dump()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    return dict(value) if isinstance(value, Mapping) else str(value)
