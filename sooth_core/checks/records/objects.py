"""Puts the segments of one source back together as its objects and rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sooth_core.checks.records.terms import Words, key_words
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Field, Segment

_STEP = re.compile(r"\[\d+\]|\.(?:[^.\[]|\.(?=\d)(?<=\d\.))*")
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


def _descend(tree: Tree, steps: Sequence[str], segment: int) -> Tree:
    for step in steps:
        tree = tree.children.get(step) or tree.children.setdefault(step, Tree(segment))
    return tree


def _labelled(segment: Segment) -> tuple[Field, ...]:
    """Returns the field of a tool's line such as "Signal: weak"."""
    found = _LABELLED_LINE.fullmatch(segment.text) if segment.call and not segment.path else None
    return (Field(found[1], found[2], segment.start + found.start(2), segment.end),) if found else ()
