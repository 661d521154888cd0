"""Turns a data tree into parts, so that a value stays with its key and its record."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sooth_core.reading.literals import Node, unescaped
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.sentences import Span, sentence_spans, trimmed
from sooth_core.reading.verbalising import key_words, record_words

_PROSE = 200  # Characters. A longer value is read sentence by sentence.
_RECORD = 320  # Characters of keys and values in one part.
_NAMING_KEYS = [
    re.compile(words, re.IGNORECASE) for words in ("name$|^title$", r"(?:^|_)(?:id|sku|code|ref|number)$", "date")
]
_NOT_NAMES = ("true", "false", "null", "none")

Keyed = tuple[Field, int]  # A field, and the offset at which its key starts.


def record_parts(
    text: str, node: Node, trail: tuple[str, ...] = (), path: str = "$", *, each_field: bool = False
) -> Iterator[Part]:
    if root := _as_field(node):
        yield from field_parts(text, [(root, node.start)], trail, "", path=path)
        return
    trail = (*trail, key_words(node.kind)) if node.kind else trail
    fields = [_as_field(child) for child in node.children]
    name = _name([field for field in fields if field and field.key])
    inside = (*trail, name) if name else trail
    run: list[Keyed] = []
    above = trail
    for index, (child, field) in enumerate(zip(node.children, fields, strict=True)):
        child_path = f"{path}[{index}]" if child.key is None else f"{path}.{child.key}"
        if field and each_field:
            own = trail if label(field.value) == name else inside
            yield from field_parts(text, [(field, field.start)], own, "", path=child_path)
        elif field:
            run.append((field, child.key_start))
        else:
            yield from field_parts(text, run, above, name, path=path)
            run, above = [], inside
            below = (*inside, label(key_words(child.key))) if child.key else inside
            yield from record_parts(text, child, below, child_path, each_field=each_field)
    yield from field_parts(text, run, above, name, path=path)


def field_parts(
    text: str,
    fields: Sequence[Keyed],
    trail: tuple[str, ...],
    name: str,
    *,
    path: str | None = None,
    whole: Span | None = None,
) -> Iterator[Part]:
    """One part for a record or row of usual size. A larger one gives several, the later ones under its name."""
    groups = list(_groups(fields))
    for index, group in enumerate(groups):
        above = (*trail, name) if index and name and name not in trail[-1:] else trail
        first, start = group[0]
        if len(first.value) > _PROSE:
            yield from _prose_parts(text, first, above, path)
        else:
            held = tuple(field for field, _ in group)
            span = trimmed(text, *(whole if whole and len(groups) == 1 else (start, held[-1].end)))
            yield Part(*span, "row" if whole else "field", record_words(held), above, path, held)


def _groups(fields: Sequence[Keyed]) -> Iterator[list[Keyed]]:
    group: list[Keyed] = []
    size = 0
    for field, start in fields:
        own = _RECORD + 1 if len(field.value) > _PROSE else len(field.key) + len(field.value) + 2
        if group and size + own > _RECORD:
            yield group
            group, size = [], 0
        group.append((field, start))
        size += own
    if group:
        yield group


def _prose_parts(text: str, field: Field, trail: tuple[str, ...], path: str | None) -> Iterator[Part]:
    raw = text[field.start : field.end]
    quoted = raw[0] == raw[-1] and raw[0] in "\"'"
    view = re.sub(r"\\[\\nrt]", lambda found: found[0] if found[0] == "\\\\" else "  ", raw) if quoted else raw
    trail = (*trail, label(key_words(field.key))) if field.key else trail
    for start, end in sentence_spans(view, quoted, len(view) - quoted):
        words = unescaped(view[start:end]) if quoted else view[start:end]
        yield Part(field.start + start, field.start + end, "sentence", " ".join(words.split()), trail, path)


def _as_field(node: Node) -> Field | None:
    """A plain value, or a short list of plain values."""
    if node.value is not None:
        return Field(node.key or "", node.value, node.start, node.end)
    if any(child.value is None or child.key is not None for child in node.children):
        return None
    joined = Field(node.key or "", ", ".join(child.value or "" for child in node.children), node.start, node.end)
    return None if len(joined.value) > _PROSE else joined if node.children else replace(joined, value="[]")


def _name(fields: Sequence[Field]) -> str:
    """The value by which a person would tell this record from its neighbours."""
    short = [field for field in fields if 0 < len(field.value) <= 60]
    named = (field for pattern in _NAMING_KEYS for field in short if pattern.search(field.key))
    worded = (field for field in short[:1] if field.value[0].isalpha() and field.value.lower() not in _NOT_NAMES)
    found = next(named, None) or next(worded, None)
    return label(found.value) if found else ""
