"""Makes JSON of any Python value."""

import dataclasses
import json
import math
import re
from collections.abc import Callable, Mapping, Set
from enum import Enum
from typing import Any

_UNESCAPED_BREAK = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


def is_model(item: object) -> bool:
    """Says whether this is an instance of a dataclass or of a Pydantic model."""
    return not isinstance(item, type) and (dataclasses.is_dataclass(item) or hasattr(item, "model_dump"))


def to_jsonable(value: object, *, allow_nan: bool = False, visit: Callable[[object, int], None] | None = None) -> Any:
    """Returns dicts, lists and scalars alone. What JSON cannot hold becomes text, and so does a cycle.

    `visit(item, depth)` sees each item first, and may raise to refuse it. With it, a cycle is followed until it does.
    """
    parents: set[int] = set()

    def convert(item: Any, depth: int) -> object:
        if visit:
            visit(item, depth)
        if isinstance(item, Enum):
            return convert(item.value, depth)
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, float) and (allow_nan or math.isfinite(item)):
            return item
        is_container = isinstance(item, Mapping | list | tuple | Set) or is_model(item)
        if not is_container or (id(item) in parents and not visit):
            return convert(str(item), depth)
        parents.add(id(item))
        converted = convert_container(item, depth)
        parents.discard(id(item))
        return converted

    def convert_key(key: object) -> str:
        return str(convert(str(key) if isinstance(key, tuple | frozenset) else key, 0))

    def convert_container(item: Any, depth: int) -> object:
        if isinstance(item, Mapping):
            return {convert_key(key): convert(child, depth + 1) for key, child in item.items()}
        if isinstance(item, list | tuple):
            return [convert(child, depth + 1) for child in item]
        if isinstance(item, Set):
            return [convert(child, depth + 1) for child in sorted(item, key=str)]
        if hasattr(item, "model_dump"):
            return convert(item.model_dump(), depth)
        return {field.name: convert(getattr(item, field.name), depth + 1) for field in dataclasses.fields(item)}

    return convert(value, 0)


def to_json(value: object) -> str:
    """Returns JSON on one line, also for a reader that splits at Unicode's other line breaks."""
    text = json.dumps(to_jsonable(value), ensure_ascii=False)
    return _UNESCAPED_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def json_line(value: object) -> bytes:
    """Returns a line for a JSON Lines file."""
    return to_json(value).encode() + b"\n"
