"""Decides what each segment can support: a fact, a rule's condition, nothing, or only what was so earlier."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from sooth_core.lang.patterns import CALLS_ITSELF_OLD, CONDITIONAL
from sooth_core.reading.parts import Part
from sooth_core.reading.pieces import Field, Segment, Standing
from sooth_core.reading.verbalising import record_words, spelt_dates
from sooth_core.source import Source

_OPENING_PARTS = 2  # A document says that it is out of date in its title or first sentence.
_STRUCK = re.compile(r"(?:~~(?=\S)|<(?:del|s|strike)>)([^~]{1,500}?)(?:~~|</(?:del|s|strike)>)")
_AFTER_LABEL = re.compile(r"[^()\[\]]{0,60}[)\]]:?(?: \S+){3}")  # "Fees (archived): a wire costs $30."
_IDENTIFYING_KEY = re.compile(r"(?:^|[_ -]|(?<=[a-z])(?=[A-Z]))(?i:id|ref|reference|sku|serial|number|key|uuid)_?$")
_CODE = re.compile(r"#?[A-Z][A-Z-]*\d[A-Z\d-]+")
_ECHO_WORDS = 5  # A shorter argument is a name or an address, which a tool's record may well hold.
_ECHO_SHARE = 0.55


def with_standing(source: Source, parts: Sequence[Part], arguments: Sequence[str]) -> Iterator[tuple[Part, Standing]]:
    """Each part of a source with what it can support. `arguments` are the texts that the model gave its call."""
    if source.speaker == "user" or source.role == "user":
        yield from ((part, "question" if part.plain.endswith(("?", "？")) else "fact") for part in parts)
        return
    opening = [part.plain for part in parts[:_OPENING_PARTS] if not part.fields]
    is_old = source.speaker != "system" and any(map(CALLS_ITSELF_OLD.search, [source.name, *opening]))
    written = [" ".join(text.split()) for text in arguments if len(text.split()) >= _ECHO_WORDS]
    for part in parts:
        if struck := _STRUCK.findall(part.plain):
            yield replace(part, plain=" ".join(struck), fields=()), "superseded"
            fields = tuple(replace(field, value=_unstruck(field.value)) for field in part.fields)
            part = replace(part, plain=_unstruck(part.plain), fields=fields)
        if is_old and not _is_notice(part.plain):
            yield part, "superseded"
        elif _is_echo(part.plain, written):
            yield part, "echo"
        elif part.shape == "item" and part.trail and CONDITIONAL.search(part.trail[-1]):
            yield part, "condition"
        else:
            yield part, "fact"


def _is_notice(plain: str) -> bool:
    """Whether it says only that the document is out of date, which stays true."""
    found = CALLS_ITSELF_OLD.search(plain)
    return bool(found and not _AFTER_LABEL.match(plain, found.end()))


def _unstruck(text: str) -> str:
    return " ".join(_STRUCK.sub("", text).split())


def _is_echo(plain: str, written: Sequence[str]) -> bool:
    repeated = sum(len(text) for text in written if text in plain)
    is_piece = len(plain.split()) >= _ECHO_WORDS and any(plain in text for text in written)
    return is_piece or repeated > _ECHO_SHARE * len(plain)


def mark_superseded(segments: Sequence[Segment]) -> list[Segment]:
    """The segments, with each result that a later one changed marked as superseded and pointing to its successor.

    A later result speaks of the same thing if it has the same identifier or, lacking one, came from an equal call.
    """
    marked = list(segments)
    earlier: defaultdict[Hashable, list[Segment]] = defaultdict(list)
    for _, group in groupby(segments, key=lambda segment: segment.source_index):
        result = [s for s in group if s.call and not s.call.failed and s.standing == "fact"]
        if not result:
            continue
        places: defaultdict[Hashable, list[Segment]] = defaultdict(list)
        subject = _subject(result)
        for segment in result if subject else ():
            places[subject, _place(segment.path)].append(segment)
        for place, new in places.items():
            old, earlier[place] = earlier[place], list(new)
            for segment, successor in _changes(old, new):
                if successor:
                    marked[segment.index] = replace(segment, standing="superseded", successor=successor.index)
                else:
                    earlier[place].append(segment)
        for segment in result:  # A record in a list is replaced by a later result about it alone.
            if not _is_root(segment) and (own := _identifier(segment.fields[:2])):
                earlier[own, "$"].append(segment)
    return marked


def by_standing(segments: Sequence[Segment], index: int) -> list[Segment]:
    """The segment at the index. A record that was changed in part is split into what still holds and what does not."""
    segment = segments[index]
    if segment.successor is None:
        return [segment]
    if segment.replaced:
        changed = tuple(field for field in segment.fields if field.key in segment.replaced)
    else:
        latest: dict[str, str] = {}
        later = segment
        while later.successor is not None:
            later = segments[later.successor]
            latest |= {field.key: field.value for field in later.fields}
        changed = tuple(field for field in segment.fields if latest.get(field.key, field.value) != field.value)
        if not changed or all(field.key in latest for field in segment.fields):
            return [segment]
    kept = tuple(field for field in segment.fields if field not in changed)
    return [
        replace(segment, plain=spelt_dates(record_words(kept)), fields=kept, standing="fact", successor=None),
        replace(segment, plain=spelt_dates(record_words(changed)), fields=changed),
    ]


def _subject(result: Sequence[Segment]) -> Hashable | None:
    """What a result is about. None for a list of things with identifiers of their own, which may be another page."""
    if own := _identifier([field for segment in result if _is_root(segment) for field in segment.fields]):
        return own
    call = result[0].call
    if not call or any(_identifier(segment.fields) for segment in result if not _is_root(segment)):
        return None
    return call.name, call.arguments


def _identifier(fields: Sequence[Field]) -> str | None:
    """The first identifier. A bare number is one only together with its key."""
    for field in fields:
        if _identifies(field.key) or _CODE.fullmatch(field.value):
            return f"{field.key} {field.value}" if field.value.isdigit() else field.value
    return None


@lru_cache(maxsize=4096)
def _identifies(key: str) -> bool:
    return bool(_IDENTIFYING_KEY.search(key))


def _is_root(segment: Segment) -> bool:
    return segment.path in (None, "$")


@lru_cache(maxsize=4096)
def _place(path: str | None) -> str:
    return re.sub(r"\[\d+\]", "", path or "$")


def _changes(old: Sequence[Segment], new: Sequence[Segment]) -> Iterator[tuple[Segment, Segment | None]]:
    """Each old segment, with the new one that says otherwise if there is one."""
    repeated = {segment.plain for segment in new}
    if all(segment.plain in repeated for segment in old):
        yield from ((segment, None) for segment in old)
        return
    by_label: dict[str, Segment] = {}
    by_path = {segment.path: segment for segment in new}
    pairs = {(field.key, field.value) for segment in new for field in segment.fields}
    for segment in reversed(new):
        by_label |= dict.fromkeys(_labels(segment), segment)
    for segment in old:
        changed = [field.key for field in segment.fields if (field.key, field.value) not in pairs]
        labels = changed if segment.fields else _labels(segment)
        successor = next((by_label[label] for label in labels if label in by_label), None)
        if successor and not _is_root(successor):
            successor = by_path.get(segment.path, successor)
        if not segment.fields and len(old) == len(new) == 1:
            successor = new[0]
        yield segment, None if segment.plain in repeated else successor


def _labels(segment: Segment) -> list[str]:
    """The keys of a record, or what stands before the colon of a line such as "Signal: weak"."""
    label, colon, _ = segment.plain.partition(": ")
    return [field.key for field in segment.fields] or ([label] if colon else [])
