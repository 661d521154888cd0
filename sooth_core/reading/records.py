"""Turns a data tree into parts, so that a value stays with its key and its record."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from sooth_core.reading.literals import Node, escaped_offsets, unescaped
from sooth_core.reading.naming import is_named_by, name_and_identifier, name_of
from sooth_core.reading.parts import Part, label
from sooth_core.reading.pieces import Field
from sooth_core.reading.sentences import Span, sentence_spans, trimmed
from sooth_core.reading.tuples import is_tuple, sheet_rows, transposed, with_column_names
from sooth_core.reading.verbalising import key_words, record_words
from sooth_core.reading.yaml_trees import folded_offsets

_PROSE = 200  # Characters. A longer value is read sentence by sentence.
_RECORD = 320  # Characters of keys and values in one part.
_MAX_STRETCH = 3000  # The cells of a row from long parallel lists lie farther apart, and its text is its first cell.
_ENVELOPE_KEYS = ("content", "meta", "_meta", "isError", "is_error", "structuredContent")
_DATA_OPENING = re.compile(r"""\s*+(?:\[\s*+)?\{\s*+["']|\s*+\[\s*+[(\[]""")
_LABEL = re.compile(r"^([^\W\d][\w ]{0,24}): (?=\S)", re.MULTILINE)
_DOCUMENT_LINES = 3

TextReader = Callable[[str, int, tuple[str, ...]], Iterator[Part]]  # Takes a text, an offset and a trail.
Keyed = tuple[Field, int]  # A field, and the offset at which its key starts.


def record_parts(
    text: str,
    node: Node,
    trail: tuple[str, ...] = (),
    path: str = "$",
    *,
    each_field: bool = False,
    read_text: TextReader | None = None,
) -> Iterator[Part]:
    """Yields a part for each record of a tree, or for each field. `read_text` reads strings that hold a document."""
    if read_text and (content := _text_content(text, node)):
        yield from _embedded_parts(text, content, trail, "$", read_text)
        return
    if read_text and _is_document(text, node):
        yield from _embedded_parts(text, node, trail, path, read_text)
        return
    if root := _as_field(node):
        yield from field_parts(text, [(root, node.start)], trail, "", path=path)
        return
    trail = (*trail, key_words(node.kind)) if node.kind else trail
    is_envelope = bool(read_text) and _is_envelope(text, node)
    sheet, turned = ([], []) if each_field else (sheet_rows(node.children), transposed(node.children))
    first = 1 if sheet else -sum(child.key is not None for child in turned)  # So that a row's path gives its position.
    children = sheet or turned or _with_labels(text, with_column_names(node))
    if is_envelope:
        children = [child for child in children if (child.value or "").lower() not in ("null", "none", "false")]
    fields = [None if _is_nested(text, child, children, read_text) else _as_field(child) for child in children]
    keyed = [field for field in fields if field and field.key]
    name = name_of(keyed) if each_field else name_and_identifier(keyed or _naming_fields(children), path)
    inside = (*trail, name) if name else trail
    run: list[Keyed] = []
    for index, (child, field) in enumerate(zip(children, fields, strict=True), first):
        child_path = f"{path}[{index}]" if child.key is None else f"{path}.{child.key}"
        if field and each_field:
            own = trail if label(field.value) == name else inside
            yield from field_parts(text, [(field, field.start)], own, "", path=child_path)
        elif field:
            run.append((field, child.key_start))
        else:
            yield from field_parts(text, run, trail, name, path=path)
            run = []
            below = (*inside, label(key_words(child.key))) if child.key and not is_envelope else inside
            if is_tuple(child, children) and not each_field:
                cells = [(Field("", cell.value or "", cell.start, cell.end), cell.start) for cell in child.children]
                yield from field_parts(text, cells, below, label(cells[0][0].value), path=child_path)
            else:
                yield from record_parts(text, child, below, child_path, each_field=each_field, read_text=read_text)
    yield from field_parts(text, run, trail, name, path=path)


def _naming_fields(children: Sequence[Node]) -> list[Field]:
    """Returns the fields of the first object, where a record has only objects: `{"flight": {...}, "prices": {...}}`."""
    if len(children) < 2 or children[0].key is None:
        return []
    first, second = ([child.key for child in node.children[:3]] for node in children[:2])
    fields = [field for child in children[0].children if child.key and (field := _as_field(child))]
    return [] if first == second or any(map(str.isdigit, children[0].key)) else fields


def _is_nested(text: str, node: Node, siblings: Sequence[Node], read_text: TextReader | None) -> bool:
    return bool(read_text) and (_is_document(text, node) or is_tuple(node, siblings))


def _with_labels(text: str, children: list[Node]) -> list[Node]:
    """Returns the children, as objects if all are printed alike: `{"Ash": "Loads: 12", "Birch": "Loads: 7"}`."""
    labels = set()
    for child in children if len(children) > 1 else ():
        found = child.key and not child.style and _is_string(text, child) and _LABEL.match(child.value or "")
        labels.add(found[1] if found else None)
        if None in labels or len(labels) > 1:
            return children
    return [replace(own, value=None, children=_labelled_values(text, own)) for own in children] if labels else children


def _labelled_values(text: str, node: Node) -> list[Node]:
    value, moved = node.value or "", escaped_offsets(text, node.start + 1, node.end - 1)
    labels = list(_LABEL.finditer(value))
    ends = [*(found.start() - 1 for found in labels[1:]), len(value)]
    return [
        Node(moved(found.end()), moved(end), value[found.end() : end], found[1], moved(found.start()))
        for found, end in zip(labels, ends, strict=True)
    ]


def _is_string(text: str, node: Node) -> bool:
    """Whether it is a string in quotation marks, or one of YAML."""
    return node.value is not None and (bool(node.style) or text.startswith(("'", '"'), node.start))


def _is_document(text: str, node: Node) -> bool:
    """Whether it is a string that holds data, or a long text of several lines."""
    value = node.value or ""
    is_long = len(value) > _PROSE and (bool(node.style) or value.count("\n") >= _DOCUMENT_LINES)
    return bool(is_long or _DATA_OPENING.match(value)) and _is_string(text, node)


def _text_content(text: str, node: Node) -> Node | None:
    """Returns the text of a content block, as MCP and Anthropic's API wrap a result."""
    keys = {child.key: child for child in node.children[:6]}
    if "type" not in keys or keys["type"].value != "text" or "text" not in keys:
        return None
    is_bare = all(child.key in ("type", "text") or child.value in ("null", "None") for child in node.children)
    return keys["text"] if is_bare and _is_string(text, keys["text"]) else None


def _is_envelope(text: str, node: Node) -> bool:
    """Whether it is an MCP result, of which only the content and a raised error flag say anything."""
    if not all(child.key in _ENVELOPE_KEYS for child in node.children):
        return False
    return any(_text_content(text, block) for child in node.children for block in child.children[:1])


def _embedded_parts(text: str, node: Node, trail: tuple[str, ...], path: str, read_text: TextReader) -> Iterator[Part]:
    """Reads a string's own text, and points each part back at the escaped original."""
    moved = folded_offsets(text, node) if node.style else escaped_offsets(text, node.start + 1, node.end - 1)
    for part in read_text(node.value or "", 0, trail):
        fields = tuple(replace(field, start=moved(field.start), end=moved(field.end)) for field in part.fields)
        inner_path = path + (part.path or "$")[1:] if path != "$" else part.path
        yield replace(part, start=moved(part.start), end=moved(part.end), path=inner_path, fields=fields)


def field_parts(
    text: str,
    fields: Sequence[Keyed],
    trail: tuple[str, ...],
    name: str,
    *,
    path: str | None = None,
    whole: Span | None = None,
) -> Iterator[Part]:
    """One part for a record or row of usual size. A larger one gives several, under its name if they lack it."""
    groups = list(_groups(fields))
    for group in groups:
        held = tuple(field for field, _ in group)
        above = trail if name in trail[-1:] or is_named_by(name, held) else (*trail, name)
        first, start = group[0]
        if len(first.value) > _PROSE:
            yield from _prose_parts(text, first, above, path)
        else:
            end = held[-1].end if held[-1].end - start <= _MAX_STRETCH else first.end
            span = trimmed(text, *(whole if whole and len(groups) == 1 else (start, end)))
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
    quoted = raw[0] in "\"'" and (raw[0] == raw[-1] or unescaped(raw[1:]) == field.value)  # It may be cut short.
    is_escaped = quoted or raw != field.value == unescaped(raw)  # It may be a part of a string.
    view = re.sub(r"\\[\\nrt]", lambda found: found[0] if found[0] == "\\\\" else "  ", raw) if is_escaped else raw
    trail = (*trail, label(key_words(field.key))) if field.key else trail
    for start, end in sentence_spans(view, quoted, len(view) - (quoted and raw[0] == raw[-1])):
        words = unescaped(view[start:end]) if is_escaped else view[start:end]
        yield Part(field.start + start, field.start + end, "sentence", " ".join(words.split()), trail, path)


def _as_field(node: Node) -> Field | None:
    """A plain value, or a short list of plain values."""
    if node.value is not None:
        return Field(node.key or "", node.value, node.start, node.end)
    if any(child.value is None or child.key is not None for child in node.children):
        return None
    joined = Field(node.key or "", ", ".join(child.value or "" for child in node.children), node.start, node.end)
    return None if len(joined.value) > _PROSE else joined if node.children else replace(joined, value="[]")
