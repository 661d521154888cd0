"""Parses JSON and Python reprs into a tree that remembers its offsets. Nothing is evaluated.

The standard parsers keep no offsets for JSON and refuse reprs such as `Pet(kind=<Kind.DOG: 1>)`, so the two share a
small tolerant parser.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from sooth_core.limits import NESTING

_TOKEN = re.compile(
    r"""\s*+(?:(?P<string>[bu]?(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'))|(?P<open>[\[{]|(?:[A-Za-z_][\w.]*+)?\()"""
    r"""|(?P<close>[\]})])|(?P<mark>[,:=])|(?P<word><[^<>\n]{1,200}>|[^\s,:=\[\]{}()"']++))""",
    re.DOTALL,
)
_OPEN_STRING = re.compile(r"""\s*+(["'])((?:[^\\]|\\.)*+)""", re.DOTALL)
OMISSION = re.compile(r"\.\.\.(?!\w)|…|truncated|omitted", re.IGNORECASE)
_MIN_CUT = 300  # Characters.
CUT_TAIL = 120  # So many may follow a cut: a piece of a key or a tag, and a note.
_START = re.compile(r"(?<![\w\]).])(?:[\[{]|[A-Za-z_][\w.]{0,80}+\((?=\w+=))")
_STAMP = re.compile(r"\[[\dT-]+:\d\d\]")  # A log's time, which would read as a key and its value.
_ESCAPE = re.compile(r"\\(u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)


@dataclass(slots=True)
class Node:
    """A value or a container, at `text[start:end]`."""

    start: int
    end: int
    value: str | None = None  # None for a container.
    key: str | None = None
    key_start: int = 0
    kind: str = ""  # The class or function name of a repr.
    children: list["Node"] = field(default_factory=list)
    style: str = ""  # Of a YAML value: one of `'"|>`, or a space if it is plain.


class _NotData(Exception):
    def __init__(self, at: int, read: Node | None = None) -> None:
        self.at, self.read = at, read  # As far as the text was data, and what it held up to there.


def unescaped(text: str) -> str:
    """Returns the text of a string literal, given without its quotation marks."""
    return _ESCAPE.sub(_character, text)


def _character(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) == 1:
        return {"n": "\n", "t": "\t", "r": "\r"}.get(code, code)
    return bytes.fromhex(re.sub(r"[\\ux]", "", code).zfill(4)).decode("utf-16-be", "replace")


def escaped_offsets(text: str, start: int, end: int) -> Callable[[int], int]:
    """Returns a function from an offset in `unescaped(text[start:end])` to the same place in `text`."""
    marks, shifts = [0], [start]
    for escape in _ESCAPE.finditer(text, start, end):
        marks.append(escape.start() - shifts[-1] + len(_character(escape)))
        shifts.append(escape.end() - marks[-1])
    return lambda offset: offset + shifts[bisect_right(marks, offset) - 1]


def find_literals(text: str, start: int, end: int, *, cut: bool = False) -> Iterator[Node]:
    """Each JSON value or repr that has keys, or that is the whole stretch.

    With `cut`, also one that breaks off, as far as it goes. Agents often cut a tool's long result short.
    """
    at, deepest = start, NESTING.value
    while found := _START.search(text, at, end):
        try:
            node = _Parser(text, found.start(), end, deepest).value(0)
        except _NotData as stop:
            at = max(stop.at, found.end())
            if cut and stop.read and _is_cut(text, stop.read, end):
                at = stop.read.end
                yield stop.read
            continue
        at = node.end
        if _STAMP.fullmatch(text, node.start, node.end):
            continue
        if _has_keys(node) or (found.start() - start < 80 and _is_whole(text, node, start, end)):
            yield node


def _is_cut(text: str, read: Node, end: int) -> bool:
    """Code starts as data does, and goes on. Data that was cut ends there, or soon after an ellipsis or a note."""
    is_at_end = end - read.end <= CUT_TAIL or OMISSION.search(text, read.end, min(end, read.end + CUT_TAIL))
    return bool(is_at_end) and read.end - read.start >= _MIN_CUT and _has_keys(read)


def _is_whole(text: str, node: Node, start: int, end: int) -> bool:
    return not text[start : node.start].strip() and not text[node.end : end].strip()


def _has_keys(node: Node) -> bool:
    return any(child.key is not None or _has_keys(child) for child in node.children)


def _keyed(node: Node, name: Node | None) -> Node:
    node.key, node.key_start = name.value if name else None, (name or node).start
    return node


class _Parser:
    def __init__(self, text: str, at: int, end: int, deepest: int) -> None:
        self.text, self.at, self.end, self.deepest = text, at, end, deepest

    def value(self, depth: int) -> Node:
        token = self._peek()
        if not token or token.lastgroup not in ("string", "word", "open"):
            rest = None if token else _OPEN_STRING.match(self.text, self.at, self.end)
            raise _NotData(self.at, rest and Node(rest.start(1), self.end, unescaped(rest[2])))
        self.at = token.end()
        raw, start = token[token.lastgroup], token.start(token.lastgroup)
        if token.lastgroup == "open":
            return self._container(start, raw, depth)
        if token.lastgroup == "string":
            return Node(start, self.at, unescaped(raw.lstrip("bu")[1:-1]))
        return Node(start, self.at, member[1] if (member := re.match(r"<\w+\.(\w+):", raw)) else raw)

    def _container(self, start: int, opener: str, depth: int) -> Node:
        if depth > self.deepest:
            raise NESTING.passed_by("The data is nested")
        children: list[Node] = []
        try:
            while not self._take("close"):
                children.append(self._member(depth + 1))
                if not self._take("mark", ",") and not ((token := self._peek()) and token["close"]):
                    raise _NotData(self.at)
        except _NotData as stop:
            children += [stop.read] if stop.read else []
            if children and children[0].key is not None and children[-1].key is None:
                children.pop()  # It was to be a key.
            stop.read = Node(start, children[-1].end, kind=opener[:-1], children=children) if children else None
            raise
        node = Node(start, self.at, kind=opener[:-1], children=children)
        values = [child.value or "" for child in children if child.key is None]
        if re.search(r"\bdate(time)?\($", opener) and len(values) >= 3 and all(map(str.isdigit, values)):
            day, time = ([value.zfill(2) for value in part] for part in (values[:3], values[3:6]))
            node.value, node.children = f"{'-'.join(day)} {':'.join(time)}".strip(), []
        elif opener.endswith("(") and len(values) == len(children) == 1 and values[0]:  # Decimal('1.50')
            node.value, node.children = values[0], []
        return node

    def _member(self, depth: int) -> Node:
        name = None
        try:
            child = self.value(depth)
            if child.value is not None and self._take("mark", ":="):
                name = child
                child = self.value(depth)
        except _NotData as stop:
            stop.read = stop.read and _keyed(stop.read, name)
            raise
        return _keyed(child, name)

    def _peek(self) -> re.Match[str] | None:
        return _TOKEN.match(self.text, self.at, self.end)

    def _take(self, kind: str, among: str = "") -> bool:
        token = self._peek()
        if token and token[kind] and (not among or token[kind] in among):
            self.at = token.end()
            return True
        return False
