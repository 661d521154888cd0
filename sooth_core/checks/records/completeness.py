"""Checks claims that a list holds nothing but the things named, or that it lacks one of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word, is_identifier
from sooth_core.checks.records.messages import rows_outcome, shown
from sooth_core.checks.records.terms import FILLER_WORDS, key_words
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import FILLERS, NEUTRAL, SUPPOSING
from sooth_core.report import Severity

MAX_MENTIONS = 20
MAX_MEMBERS = 50
_ONLY = re.compile(
    r"(?:\b(?:your|the|is|are|has|have|found|see|contains|includes|holds|lists|shows)|:) \**(only|nothing but|solely)\b"
    r"|\b(only) (?:has|have|contains|includes|lists)\b",
    re.IGNORECASE,
)
_NOTHING_ELSE = re.compile(r"\b(?:nothing else|no others|none other|only(?=\W*$))\b", re.IGNORECASE)
_LACKS = re.compile(r"(?:\bnot|n['’]t) (?:contain|include|have|list|hold|show|see)\b|\b(?:but|has|contains) no\b")
_THIS = re.compile(r"\b[Tt]his (\w+)")
_END_OF_LIST = re.compile(r"[.;:!]|\b(?:but|only|just|however|so|in (?:this|it)|,? and (?:it|the|is))\b")
_THING = re.compile(r" *(?:(?:n?or|and|an?|any|the) )*([^,]+?) *(?:,|(?= n?or )|$)")
_BETWEEN = FILLERS | NEUTRAL | {"one", "two", "three", "recent", "ids", "numbers", ":"}


def check_completeness(context: Context) -> Iterator[Outcome]:
    """Yields a warning where the list that the line speaks of belies it. A condition may have gone unsaid."""
    line = context.line
    if not line.tokens.isdisjoint(SUPPOSING) or len(line.mentions) > MAX_MENTIONS:
        return
    if cue := _NOTHING_ELSE.search(line.text):
        yield from _check_whole(cue, [m for m in line.mentions if m.end <= cue.start()], context, ())
    elif cue := _ONLY.search(line.text):
        named = [m for m in line.mentions if m.start >= cue.end() and _lists_with(m)]
        between = [word for word in line.words if named and cue.end() <= word.start < named[0].start]
        narrowing = [m for m in line.mentions if named and cue.end() <= m.start < named[0].start and not m.quantity]
        if all(is_identifier(mention) for mention in narrowing):
            yield from _check_whole(cue, named, context, between)
    if cue := _LACKS.search(line.text):
        yield from _check_lack(cue, context)


def _lists_with(mention: Mention) -> dict[tuple[Record, str], list[str]]:
    """Returns each list that has the value, by its owner and its key, with the members that it stands for."""
    found = defaultdict(list)
    for record, cell in mention.places:
        if cell.is_listed:
            found[record, cell.key].append(cell.value)
        elif cell.identifies and record.parent:
            found[record.rows[0], ""].append(shown(record))
    return found


def _owner(key: tuple[Record, str]) -> Record:
    record, name = key
    return record if name else record.parent or record


def _subjects(context: Context) -> set[Record]:
    """Returns the records that the line or its lead-ins name, and that hold lists."""
    named = {
        record for m in context.line.mentions for record, cell in m.places if cell.identifies and cell.kind == "code"
    }
    named = {record for record in named if record.children}
    return named or {record for subject in context.scope.subjects[:1] for record in subject.records if record.children}


def _check_whole(
    cue: re.Match[str], mentions: Sequence[Mention], context: Context, between: Sequence[Word]
) -> Iterator[Outcome]:
    named: dict[tuple[Record, str], list[list[str]]] = defaultdict(list)
    for mention in mentions:
        for key, members in _lists_with(mention).items():
            named[key].append(members)
    subjects = _subjects(context)
    keys = [key for key in named if _owner(key) in subjects] or list(named)
    most = max((len(named[key]) for key in keys), default=0)
    missing = []
    for record, name in (key for key in keys if len(named[key]) == most):
        members = (
            [cell.value for cell in record.by_key[name]] if name else [shown(row) for row in record.rows[:MAX_MEMBERS]]
        )
        kind = (record.by_key[name][0].words if name else record.kind) | _owner((record, name)).kind | FILLER_WORDS
        said = {member for own in named[record, name] for member in own}
        other = next((member for member in members if member not in said), None)
        if not other or any(word.text not in _BETWEEN and word.stem not in kind for word in between):
            return
        if not name and not record.listed_as & context.line.stems and _owner((record, name)) not in subjects:
            continue
        missing.append((other, (record.by_key[name] if name else record.cells)[0].segment))
    if missing:
        other, segment = missing[0]
        words = Word(cue[0], cue[0], *cue.span(cue.lastindex or 0), clause=0, phrase=0)
        yield rows_outcome(words, Severity.WARNING, f"The sources list {other} too.", [segment], context)


def _check_lack(cue: re.Match[str], context: Context) -> Iterator[Outcome]:
    text, latest = context.line.text, context.index.sources[-1].records[0]
    is_latest = any(key_words(found) & latest.kind for found in _THIS.findall(text))
    subjects = _subjects(context) or ({latest} if is_latest else set())
    members = {
        key_words(cell.value): (child, cell)
        for subject in subjects
        for child in subject.children[:MAX_MEMBERS]
        for cell in child.cells
        if cell.identifies and context.index.is_current(cell)
    }
    stop = _END_OF_LIST.search(text, cue.end())
    for thing in _THING.finditer(text, cue.end(), stop.start() if stop else len(text)):
        if key_words(thing[1]) and (held := members.get(key_words(thing[1]))):
            record, cell = held
            message = f"The record of {shown(record.lineage[1])} lists {cell.value}."
            words = Word(thing[1], thing[1], *thing.span(1), clause=0, phrase=0)
            yield rows_outcome(words, Severity.WARNING, message, [cell.segment], context)
