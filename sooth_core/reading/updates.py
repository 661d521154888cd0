"""Marks the fields that a call changed, where its result only says that it worked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from sooth_core.reading.naming import identifiers_in
from sooth_core.reading.pieces import Field, Segment
from sooth_core.reading.verbalising import key_words

_UPDATE = re.compile(r"(?:\w+[ .-])?(?:update|set|change|modify|edit|rename|patch)\b", re.IGNORECASE)
_NO_UPDATE = re.compile(r"(?:get|list|read|check|preview|propose|request|validate|schedule|draft)\b", re.IGNORECASE)
_NOT_DONE = re.compile(r"pending|queued|await|dry.?run|preview|approval|confirmation required|effective", re.IGNORECASE)
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d+)?")
_UNSET = ("", "null", "none")
_MAX_RESULT = 400  # Characters. A longer result gives the new state itself.


def mark_updated(segments: Sequence[Segment]) -> list[Segment]:
    """The segments, with a record superseded in those fields to which a later call gave other values.

    `update_payment(id=7, amount=1200)` replaces the amount of the record whose id is 7, and nothing else of it.
    """
    marked, updates = list(segments), {segment.index for segment in segments if _is_update(segment)}
    if not updates:
        return marked
    wanted = {(field.key, field.value) for index in updates for field in segments[index].fields}
    records: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for _, group in groupby(segments, key=lambda segment: segment.source_index):
        source = list(group)
        arguments = [(field, own.index) for own in source if own.index in updates for field in own.fields]
        result = [own for own in source if own.call and own.standing == "fact"]
        stated = {field.key for own in result for field in own.fields}
        given = {field.key: (field.value, at) for field, at in arguments if field.value.lower() not in _UNSET}
        for index in (index for field, _ in arguments for index in records.get((field.key, field.value), ())):
            marked[index] = _updated(marked[index], given, stated)
        for own in result:
            if any((field.key, field.value) in wanted for field in own.fields) and (name := _own_name(own.fields)):
                records[name.key, name.value].append(own.index)
    return marked


def _is_update(segment: Segment) -> bool:
    """Whether it holds the arguments of a call that changed something, and says little more than that."""
    call = segment.call
    if segment.standing != "call" or segment.path not in (None, "$") or not call or call.failed:
        return False
    name, is_done = key_words(call.name), len(call.result) <= _MAX_RESULT and not _NOT_DONE.search(call.result)
    return is_done and bool(_UPDATE.match(name)) and not _NO_UPDATE.match(name)


def _own_name(fields: Sequence[Field]) -> Field | None:
    """A record's first identifier, or else a whole number that it opens with, such as a room's or an extension's."""
    return next(iter([*identifiers_in(fields), *(field for field in fields[:1] if field.value.isdigit())]), None)


def _updated(record: Segment, given: dict[str, tuple[str, int]], stated: set[str]) -> Segment:
    """A value that the result states is left to it. A record that differs in an id is another thing."""
    keys = [own.key for own in record.fields if own.key in given and _plain(given[own.key][0]) != _plain(own.value)]
    changed = [key for key in keys if key not in stated]
    if not changed or any(key_words(key).lower().split()[-1:] == ["id"] for key in keys):
        return record
    return replace(record, standing="superseded", successor=given[changed[0]][1], replaced=record.replaced | {*changed})


def _plain(value: str) -> str | float:
    return float(value) if _NUMBER.fullmatch(value) else value.lower()
