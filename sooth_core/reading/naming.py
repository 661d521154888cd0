"""Finds what a record is called, so that a part of it can be read apart from the rest."""

import re
from collections.abc import Sequence

from sooth_core.reading.parts import label
from sooth_core.reading.pieces import Field

_WORD_START = r"(?:^|[_ -]|(?<=[a-z])(?=[A-Z]))"
_NAME_KEY = re.compile("name$|^title$|^subject$", re.IGNORECASE)
_OWN_KEY = re.compile(rf"{_WORD_START}(?i:id|sku|ref|reference|serial|uuid)_?$")
_CODE_KEY = re.compile(rf"{_WORD_START}(?i:code|number|no|key)$")
_CODE = re.compile(r"#?[A-Z]+-?\d[A-Z\d-]*|#\d+")
_NOT_NAMES = ("true", "false", "null", "none")
_MAX_NAME = 60  # Characters.
_MAX_IDENTIFIER = 24


def name_of(fields: Sequence[Field]) -> str:
    """Returns the value by which a person would tell this record from its neighbours."""
    short = [field for field in fields if 0 < len(field.value) <= _MAX_NAME and field.value.lower() not in _NOT_NAMES]
    candidates = [
        *(field for field in short if _NAME_KEY.search(field.key)),
        *identifiers_in(short),
        *(field for field in short if "date" in field.key.lower()),
        *(field for field in short[:1] if field.value[0].isalpha() or (field is fields[0] and field.value.isdigit())),
    ]
    return label(candidates[0].value) if candidates else ""


def name_and_identifier(fields: Sequence[Field], path: str) -> str:
    """Returns the name with the record's own identifier, as two records may have one name."""
    name = name_of(fields)
    identifiers = identifiers_in([field for field in fields if 0 < len(field.value) <= _MAX_IDENTIFIER])
    if not identifiers or any(field.value == name for field in identifiers):
        return name
    own = next((field for field in identifiers if field.key[:3].lower() in path.rpartition(".")[2]), identifiers[0])
    return f"{name} {own.value}".strip()


def is_named_by(name: str, fields: Sequence[Field]) -> bool:
    """Whether these of a record's fields hold the whole of its name."""
    return set(name.split()) <= {word for field in fields for word in label(field.value).split()}


def identifiers_in(fields: Sequence[Field]) -> list[Field]:
    """Returns the fields whose key or value shows that they identify something."""
    found = [field for field in fields if _OWN_KEY.search(field.key) or _CODE_KEY.search(field.key)]
    found += [field for field in fields if _CODE.fullmatch(field.value)]
    return [field for field in found if field.value.lower() not in _NOT_NAMES]
