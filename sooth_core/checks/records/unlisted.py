"""Reads the values of a line that no record has, though its words point to their key."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby, islice

from sooth_core.checks.records.index import Place, RecordIndex
from sooth_core.checks.records.mentions import Line, Mention
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, VALUE_TOKEN, phrase
from sooth_core.lang.records import NEGATORS

MAX_WORDS = 3  # Of a choice.
MAX_RULES = 400  # Sentences of the instructions, in which choices are looked for.
MAX_VALUES = 6  # Of one kind, in one line.
_QUOTED = re.compile(r"(?<!\w)['\"‘“]([^\W\d]+(?: [^\W\d]+){0,2})[.,]?['\"’”](?!\w)")
_BETWEEN = re.compile(r"[,/|]| or ")
_AROUND = re.compile(r"[:;.()]| (?:is|are|be|either|status) ")

Unlisted = tuple[Mention, list[Place]]  # A value, and cells that it may stand for.


def choices_in(index: RecordIndex) -> dict[str, str]:
    """Returns the choices that no record has, each with one beside it that a record has.

    They are read from the instructions: "a plan is basic, plus or premium".
    """
    found: dict[str, str] = {}
    rules = (segment.plain for segment in index.segments.values() if segment.speaker == "system")
    for part in (part for text in islice(rules, MAX_RULES) for part in _AROUND.split(text)):
        pieces = [own for piece in _BETWEEN.split(part) if (own := phrase(piece)) and own.count(" ") < MAX_WORDS]
        held = [own for own in pieces if any(cell.kind == "text" for _, cell in index.places([own]))]
        found |= {own: held[0] for own in pieces if held and not index.has_term(own)}
    return found


def other_choices(line: Line, choices: Mapping[str, str], index: RecordIndex) -> Iterator[Unlisted]:
    """Yields the choices that the line names, each with the cells that hold another."""
    tokens = list(VALUE_TOKEN.finditer(line.text)) if choices else []
    for at, first in enumerate(tokens):
        for last in reversed(tokens[at : at + MAX_WORDS]):
            text = line.text[first.start() : last.end()]
            if (held := choices.get(phrase(text))) and (mention := _mention(line, first.start(), last.end())):
                yield mention, index.places([held])
                break


def quoted_values(line: Line, index: RecordIndex) -> Iterator[Unlisted]:
    """Yields quoted words, each with the cells whose key is in its clause: "its status is 'on hold'"."""
    for found in islice(_QUOTED.finditer(line.text), MAX_VALUES):
        if mention := _mention(line, *found.span(1)):
            beside = (word for word in line.words if word.clause == mention.clause and word.start != mention.start)
            label = sorted({word.stem for word in beside} - FILLER_WORDS - ROLES)
            named = (place for word in label for place in index.named(frozenset([word])))
            yield mention, [place for place in named if place[1].kind == "text"]


def flag_values(line: Line, index: RecordIndex) -> Iterator[Unlisted]:
    """Yields each flag that the line states by its key, as "without breakfast" does, with the cells of that key."""
    for clause, group in groupby(line.words, key=lambda word: word.clause):
        words = list(group)
        if any(own.clause == clause and (own.quantity or own.is_labelled) for own in line.mentions):
            continue
        for word in (word for word in words if index.has_key_word(word.stem) and word.start < word.end):
            if named := [place for place in index.named(frozenset([word.stem])) if place[1].kind == "flag"]:
                negators = [own for own in words if own.text in NEGATORS]
                start, end = min(own.start for own in (word, *negators)), max(own.end for own in (word, *negators))
                yield Mention(line.text[start:end], start, end, flag=len(negators) % 2 == 0, clause=clause), named
                break


def _mention(line: Line, start: int, end: int) -> Mention | None:
    """Returns those words as a value, unless a record's value covers them."""
    if any(own.places and own.start <= start and end <= own.end for own in line.mentions):
        return None
    inside = next((own for own in line.items if own.start <= start < own.end), None)
    text = line.text[start:end]
    return Mention(text, start, end, (phrase(text),), clause=inside.clause) if inside else None
