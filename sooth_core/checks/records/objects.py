"""Puts the segments of one source back together as its objects and rows."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from sooth_core.checks.records.terms import Words, key_words
from sooth_core.checks.words import split_key
from sooth_core.lang.records import FILLERS, READING_VERBS
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Field, Segment
from sooth_core.source import Call

_STEP = re.compile(r"\[\d+\]|\.(?:[^.\[]|\.(?=\d)(?<=\d\.))*")
_BULLETS = re.compile(r"(?:\s*+- (?:(?!: |\. )[^\r\n{]){1,60}+(?=[\r\n]|\Z))++\s*+")
_LABELLED_LINE = re.compile(r"([^\W\d][\w /()-]{0,30}): ([^:]{1,40}|[\d:T -]{4,25})(?<![.!?])")


@dataclass(slots=True)
class Tree:
    """An object as the source has it."""

    segment: int
    name: str = ""  # Its key, where it is one of several that are listed by name.
    values: list[tuple[str, str, int, bool]] = field(default_factory=list)  # Key, value, segment, whether listed.
    keys: set[str] = field(default_factory=set)
    children: dict[str, "Tree"] = field(default_factory=dict)

    def add(self, segment: Segment, fields: Sequence[Field]) -> None:
        """Takes the fields of one of its segments."""
        is_tuple = len(fields) > 1 and not any(own.key for own in fields) and (segment.path or "").endswith("]")
        for position, own in enumerate(fields):
            self.keys.add(own.key)
            is_list = segment.text.startswith(("[", "- "), own.start - segment.start) and own.value != "[]"
            for value in own.value.split(", ") if is_list and segment.path else [own.value]:
                self.values.append(("_" * position if is_tuple else own.key, value, segment.index, is_list))

    def members(self) -> list["Tree"]:
        """Returns its children if they are a list: an array, or objects that are keyed by name or identifier."""
        steps, children = list(self.children), list(self.children.values())
        if not steps or steps[0][0] == "[":
            return children
        are_alike = len(steps) > 1 and all(child.keys and child.keys == children[0].keys for child in children)
        if self.values or not (are_alike or all(re.search(r"\d\d", step) for step in steps)):
            return []
        for step, child in self.children.items():
            child.name = step[1:]
        return children


def tables(segments: Sequence[Segment]) -> Iterator[tuple[Words, list[Tree]]]:
    """Yields each run of like rows or objects, with the words of its title."""
    if tree := _bulleted(segments):
        yield frozenset(), [tree]
        return
    run: list[Tree] = []
    title: Words = frozenset()
    shape: object = None
    for segment in segments:
        fields = segment.fields or _labelled(segment)
        if not fields or segment.standing not in ("fact", "superseded"):
            if not segment.path and run:
                shape = None
            continue
        steps = _STEP.findall(segment.path or "")
        own_shape = "data" if segment.path else "row" if segment.fields else segment.context
        if own_shape != shape:
            if run:
                yield title, run
            run, shape = [], own_shape
            is_titled = not segment.path and segment.context.count(TRAIL) >= bool(segment.call)
            title = key_words(segment.context.rpartition(TRAIL)[2]) if is_titled else frozenset()
        if not run:
            run.append(Tree(segment.index))
        tree = _descend(run[-1], steps, segment.index)
        if any(own.key in tree.keys for own in fields if own.key or not segment.path):
            run.append(Tree(segment.index))
            tree = _descend(run[-1], steps, segment.index)
        tree.add(segment, fields)
    if run:
        yield title, run


def _bulleted(segments: Sequence[Segment]) -> Tree | None:
    """Returns a tool's result as a list of plain values, if it is nothing but short bullets."""
    call, items = segments[0].call, [segment for segment in segments if segment.standing != "call"]
    if not call or not items or not _BULLETS.fullmatch(call.result):
        return None
    return Tree(items[0].index, values=[("", segment.text, segment.index, True) for segment in items])


def by_name(trees: list[Tree], call: Call | None) -> list[Tree]:
    """Returns a record for each key, where a call asked about some names and got one value under each.

    The tool says what the values are: `get_fares(["Skua", "Tern"])` gives `{"Skua": 40, "Tern": 52}`.
    """
    if not call or len(trees) != 1 or trees[0].children or len(trees[0].keys) < 2:
        return trees
    if any(key.islower() or json.dumps(key, ensure_ascii=False) not in call.arguments for key in trees[0].keys):
        return trees
    words = takewhile(lambda word: word not in ("for", "of", "by", "in"), split_key(call.name))
    noun = [word for word in words if word not in FILLERS | READING_VERBS][-1:] or ["value"]
    named: dict[str, Tree] = {}
    for key, value, segment, is_listed in trees[0].values:
        named.setdefault(key, Tree(segment, key)).values.append((noun[0], value, segment, is_listed))
    return list(named.values())


def _descend(tree: Tree, steps: Sequence[str], segment: int) -> Tree:
    for step in steps:
        tree = tree.children.get(step) or tree.children.setdefault(step, Tree(segment))
    return tree


def _labelled(segment: Segment) -> tuple[Field, ...]:
    """Returns the field of a tool's line such as "Signal: weak"."""
    found = _LABELLED_LINE.fullmatch(segment.text) if segment.call and not segment.path else None
    return (Field(found[1], found[2], segment.start + found.start(2), segment.end),) if found else ()
