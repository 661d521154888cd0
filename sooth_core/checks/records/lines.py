"""Reads a line of an answer as values, each with the words that label it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, takewhile

from sooth_core.checks.amounts import states_exactly, states_roughly
from sooth_core.checks.extract.scan import apply_key, scan
from sooth_core.checks.numbers.lookup import can_be_percent
from sooth_core.checks.records.cells import Cell, Content
from sooth_core.checks.records.index import Place, RecordIndex
from sooth_core.checks.records.terms import (
    FILLER_WORDS,
    MEMBERSHIPS,
    ROLES,
    VALUE_TOKEN,
    Words,
    is_code,
    key_words,
    label_words,
    phrase,
    value_terms,
    word_of,
)
from sooth_core.checks.values import Date, Day, Quantity, Time
from sooth_core.lang.records import INTRODUCING, NAME_ENDINGS, NEGATORS, NO, NOTHING, YES
from sooth_core.reading.pieces import Claim

MAX_FREE_WORDS = 4  # Of a labelled value that no record has.
_MARKUP = re.compile(r"\*+|`+|(?<!\w)_+|_+(?!\w)|\\(?=[$%])|<br ?/?>|[\"“”\ufe0f]")
_TOKEN = re.compile(rf"->|{VALUE_TOKEN.pattern}|[^\s_'’#.]|\.(?=\s)")
_CLAUSE_ENDS = frozenset([*",;).!，；。）", "and", "but", "while", "whereas", "vs", "versus", "followed"])
_PHRASE_ENDS = frozenset("([]|•·（/")
_DASHES = frozenset("-–—")
_NUMBERING = re.compile(r"[\W_]*(?:[A-Za-z-]+ ){1,3}#?(\d\d?)\s*(?:[:(–—-]|$)")


@dataclass(slots=True, eq=False)
class Word:
    """A token of a line that is no value."""

    text: str  # In lower case.
    stem: str
    start: int
    end: int
    clause: int
    phrase: int  # A clause is cut into phrases at brackets and dashes.
    is_titled: bool = False


@dataclass(slots=True, eq=False)
class Mention:
    """A value that a line gives. Its offsets point into the line."""

    text: str
    start: int
    end: int
    terms: tuple[str, ...] = ()
    quantity: Quantity | None = None
    date: Date | None = None
    time: Time | None = None
    flag: bool | None = None
    is_null: bool = False
    before: Words = frozenset()  # The words since the last value of its phrase, or its column's name.
    after: Words = frozenset()  # The words that end its phrase.
    is_labelled: bool = False  # It is all that follows a label and its colon, or all of a cell.
    is_numbering: bool = False  # As the 2 of "Option 2:" may be.
    clause: int = 0
    phrase: int = 0
    places: Sequence[Place] = ()

    @property
    def label(self) -> Words:
        """The words that may name its key."""
        return label_words(self.before | (self.after - ROLES))

    @property
    def wording(self) -> Words:
        """All the words around it."""
        return self.before | self.after

    def is_in(self, cell: Cell) -> bool:
        """Whether the cell holds this very value."""
        content = cell.content
        if self.flag is not None or self.is_null:
            is_empty = content.kind == "null" or (content.kind == "number" and not cell.number) or content.flag is False
            return content.flag is True if self.flag else is_empty
        if self.date:
            return _is_on(self.date, content)
        if self.time:
            return bool(content.time and content.time.readings[0] in self.time.readings)
        if self.quantity and content.quantity:
            return states_exactly(self.quantity, content.quantity) and self._suits_unit(cell)
        return content.phrase in self.terms

    def rounds(self, cell: Cell) -> bool:
        """Whether it is a fair rounding of the cell's number."""
        theirs = cell.content.quantity
        return bool(self.quantity and theirs and states_roughly(self.quantity, theirs)) and self._suits_unit(cell)

    def _suits_unit(self, cell: Cell) -> bool:
        own, theirs = self.quantity, cell.content.quantity
        if not own or not theirs or theirs.amount.unit or own.amount.dimension != "percent":
            return True
        return can_be_percent(theirs, own)


def _is_on(date: Date, content: Content) -> bool:
    """Whether a cell has that date, as far as both give a weekday, a day, a month and a year."""
    if date.weekday is not None and content.weekday not in (None, date.weekday):
        return False
    if not date.readings:
        return content.weekday is not None
    days = content.date.readings if content.date else ()
    return any(_is_within(day, own) for own in date.readings for day in days)


def _is_within(day: Day, period: Day) -> bool:
    quarter = day.quarter or (day.month + 2) // 3
    pairs = (period.month, day.month), (period.day, day.day), (period.quarter, quarter), (period.year, day.year or None)
    return all(not stated or actual in (stated, None) for stated, actual in pairs)


@dataclass(eq=False)
class Line:
    """A claim, a heading or a lead-in, as values and other words."""

    text: str
    mentions: list[Mention] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)

    @cached_property
    def tokens(self) -> frozenset[str]:
        """Its words that are no values, in lower case."""
        return frozenset(word.text for word in self.words)

    @cached_property
    def stems(self) -> Words:
        """All its words, as keys are compared."""
        return key_words(self.text)


def read_line(text: str, index: RecordIndex, language: str) -> Line:
    """Reads running text, such as a list item or a lead-in."""
    line = Line(text)
    _read_piece(line, _unmarked(text), 0, None, index, language)
    return line


def read_claim(claim: Claim, index: RecordIndex, language: str) -> Line:
    """Reads a claim. The cells of a row, and the field of a structured answer, are labelled by their keys."""
    text = claim.text
    for citation in claim.citations:
        start, end = citation.start - claim.start, citation.end - claim.start
        text = text[:start] + " " * (end - start) + text[end:]
    if claim.path:
        text = text.replace("\\n", "; ")
    if not claim.fields:
        return read_line(text, index, language)
    line = Line(text)
    for cell in claim.fields:
        start, end = cell.start - claim.start, cell.end - claim.start
        piece = "no" if cell.value == "[]" else text[start:end].replace("[", " ").replace("]", " ")
        _read_piece(line, _unmarked(piece), start, cell.key, index, language)
    return line


def _unmarked(text: str) -> str:
    return _MARKUP.sub(lambda mark: " " * len(mark[0]), text)


def _read_piece(line: Line, text: str, offset: int, key: str | None, index: RecordIndex, language: str) -> None:
    tokens = list(_TOKEN.finditer(text))
    found = _values(text, tokens, key, index, language)
    last = max([*line.words[-1:], *line.mentions[-1:]], key=lambda item: item.phrase, default=None)
    clause, number = (last.clause + 1, last.phrase + 1) if last else (0, 0)
    items: list[Word | Mention] = []
    if key is not None:
        items += [Word(word, word, -offset, -offset, clause, number) for word in sorted(key_words(key))]
        items.append(Word(":", ":", 0, 0, clause, number))
    done = 0
    for at, token in enumerate(tokens):
        lower = token[0].casefold().replace("：", ":")
        if found and found[-1].start < token.end():
            mention = found.pop()
            mention.clause, mention.phrase, done = clause, number, mention.end
            items.append(mention)
        elif token.start() < done or (
            lower == "(" and items and found and _is_gloss(items[-1], found[-1], token, text)
        ):
            continue
        elif lower in _CLAUSE_ENDS:
            clause, number = clause + 1, number + 1
            if lower.isalpha():
                items.append(Word(lower, word_of(lower), *token.span(), clause, number))
        elif lower in _DASHES and items and found and _is_range(items[-1], found[-1], tokens[at + 1]):
            items.append(Word("to", word_of("to"), *token.span(), clause, number))
        elif lower in _DASHES and not text[token.start() - 1 : token.start()].isalnum():
            is_after_label = items and isinstance(items[-1], Word) and items[-1].phrase == number
            if is_after_label:  # "Colour - blue"
                items.append(Word(":", ":", *token.span(), clause, number))
            else:
                number += 1
        elif lower in _PHRASE_ENDS:
            number += 1
        elif lower != "-":
            items.append(Word(lower, word_of(lower), *token.span(), clause, number, token[0].istitle()))
    for _, group in groupby(items, key=lambda item: item.phrase):
        for item in _labelled(_joined(list(group), index), text, index):
            item.start, item.end = item.start + offset, item.end + offset
            if isinstance(item, Mention):
                item.places = [place for place in index.places(item.terms) if item.is_in(place[1])]
                line.mentions.append(item)
            elif item.text != ":":
                line.words.append(item)


def _is_gloss(last: Word | Mention, inside: Mention, bracket: re.Match[str], text: str) -> bool:
    """Whether a bracket holds only the record's own spelling of the name before it, as in "from Oslo (OSL)"."""
    is_alone = inside.start == bracket.end() and text.startswith(")", inside.end)
    return is_alone and inside.text.isupper() and isinstance(last, Word) and last.is_titled


def _is_range(first: Word | Mention, second: Mention, following: re.Match[str]) -> bool:
    if not isinstance(first, Mention) or second.start != following.start():
        return False
    return bool((first.time and second.time) or (first.date and second.date))


def _values(
    text: str, tokens: Sequence[re.Match[str]], key: str | None, index: RecordIndex, language: str
) -> list[Mention]:
    """Returns the values of a text, the last first. Of two that overlap, the longer is kept."""
    values = scan(text, language)
    found = list(_phrases(text, index))
    for value in (*values.dates, *values.times, *values.quantities):
        if isinstance(value, Quantity) and key:
            apply_key(value, key)
        mention = Mention(value.text, value.start, value.end, tuple(dict.fromkeys(value_terms(value))))
        if isinstance(value, Date):
            mention.date = value
        elif isinstance(value, Time):
            mention.time = value
        elif value.form in ("digits", "words"):
            mention.quantity = value
            mention.terms += (phrase(value.text),) if not value.amount.unit or value.text[0].isdigit() else ()
            numbering = _NUMBERING.match(text) if key is None else None
            mention.is_numbering = bool(numbering and numbering.span(1) == (value.start, value.end))
        if mention.time or mention.quantity or (mention.date and (mention.terms or mention.date.weekday is not None)):
            found.insert(0, mention)
    found += [Mention(code.text, code.start, code.end, (phrase(code.text),)) for code in values.identifiers]
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not kept or kept[-1].end <= mention.start:
            kept.append(mention)
        elif len(mention.text) > len(kept[-1].text):
            kept[-1] = mention
    return kept[::-1]


def _phrases(text: str, index: RecordIndex) -> Iterator[Mention]:
    """Yields the longest value of any record, or of a closed set, that starts at each token."""
    tokens = list(VALUE_TOKEN.finditer(text))
    lower = [token[0].casefold() for token in tokens]
    for at, token in enumerate(tokens):
        if _is_inside_word(text, token.start()):
            continue
        if token[0].istitle() and (name := _name_behind(lower[at], index)):
            yield Mention(token[0], *token.span(), (name,))
        for length in (*index.lengths(lower[at]), 1):
            words = " ".join(lower[at : at + length])
            end = tokens[min(at + length, len(tokens)) - 1].end()
            if (index.has_term(words) or words in MEMBERSHIPS) and not _is_inside_word(text, end):
                written = text[token.start() : end]
                is_common = word_of(words) in FILLER_WORDS | ROLES or words in INTRODUCING or words in NEGATORS
                if not is_common or (written.isupper() and len(written) > 1):
                    yield Mention(written, token.start(), end, (words,))
                break


def _name_behind(word: str, index: RecordIndex) -> str | None:
    """Returns "japan" for "Japanese", and "lamp" for "Lamps", if a record has that value."""
    roots = (word.removesuffix(ending) for ending in NAME_ENDINGS if word.endswith(ending))
    return next((root for root in roots if len(root) > 3 and index.has_term(root) and not index.has_term(word)), None)


def _is_inside_word(text: str, at: int) -> bool:
    return 0 < at < len(text) and all(
        char == "_" or (char.isalnum() and char < "\u2e80") for char in text[at - 1 : at + 1]
    )


def _joined(items: list[Word | Mention], index: RecordIndex) -> list[Word | Mention]:
    """Reads a value that is also a key as the label that it is here, and "non-free" as the key "nonfree"."""
    joined: list[Word | Mention] = []
    for at, item in enumerate(items):
        if isinstance(item, Mention) and _is_label(item, items[at + 1 : at + 4], index):
            for token in VALUE_TOKEN.finditer(item.text):
                start, end = item.start + token.start(), item.start + token.end()
                joined.append(Word(token[0].casefold(), word_of(token[0]), start, end, item.clause, item.phrase))
            continue
        last = joined[-1] if joined else None
        if isinstance(last, Word) and isinstance(item, Word) and last.start < last.end == item.start - 1:
            whole = word_of(last.text + item.text)
            if whole != last.stem and len(last.text) < 5 and index.has_key_word(whole):
                joined[-1] = Word(last.text + item.text, whole, last.start, item.end, item.clause, item.phrase)
                continue
        joined.append(item)
    return joined


def _is_label(mention: Mention, following: Sequence[Word | Mention], index: RecordIndex) -> bool:
    if any(map(str.isdigit, mention.text)):  # "Q1" and "2025" may name columns.
        is_amount = mention.quantity and not mention.quantity.is_year
        return not is_amount and bool(index.named(key_words(mention.text))) and not index.places(mention.terms)
    if not all(map(index.has_key_word, key_words(mention.text))):
        return False
    if any(cell.identifies for _, cell in index.places(mention.terms)):
        return False
    is_leading = any(item.quantity if isinstance(item, Mention) else item.text == ":" for item in following)
    return is_leading or not any(map(index.has_term, mention.terms))


def _labelled(items: list[Word | Mention], text: str, index: RecordIndex) -> list[Word | Mention]:
    """Gives each value of a phrase its words. What follows a label is a value, though no record has it."""
    colon = max((at for at, item in enumerate(items) if isinstance(item, Word) and item.text == ":"), default=-1)
    tail = items[colon + 1 :]
    if colon >= 0 and tail:
        start, end = tail[0].start, tail[-1].end
        written = " ".join(text[start:end].casefold().split())
        is_plain = written in YES | NO | NOTHING
        if is_plain or (len(tail) <= MAX_FREE_WORDS and _is_free_value(tail, index)):
            value = Mention(text[start:end], start, end, (phrase(written),), clause=tail[0].clause)
            value.phrase, value.is_null = tail[0].phrase, written in NOTHING
            value.flag = written in YES if written in YES | NO and not index.has_term(written) else None
            items, tail = [*items[: colon + 1], value], [value]
        if len(tail) == 1 and isinstance(tail[0], Mention):
            tail[0].is_labelled = colon > 0 and isinstance(items[colon - 1], Word)
    words: list[str] = []
    last = None
    for item in items:
        if isinstance(item, Word):
            words += [item.stem] if item.text != ":" else []
            continue
        if last and words and (last.quantity or last.text[0].isdigit()) and not (ROLES | FILLER_WORDS) & {words[0]}:
            last.after = frozenset(words[:1])  # "2 bags for $60"
            words = words[1:]
        item.before, words, last = frozenset(words), [], item
    if last:
        is_text = not (last.quantity or last.date or last.time)  # "The East region", but "$4 in fees".
        last.after = frozenset(takewhile(lambda word: not (is_text and word in FILLER_WORDS), words))
    return items


def _is_free_value(items: Sequence[Word | Mention], index: RecordIndex) -> bool:
    """Whether they are words alone, and do not state a flag by its key, as "out of stock" does."""
    words = [item for item in items if isinstance(item, Word)]
    if len(words) < len(items) or any(word.text in NEGATORS for word in words):
        return False
    content = [word for word in words if word.stem not in FILLER_WORDS] or words
    return not all(index.has_key_word(word.stem) or index.has_key_word(word_of(word.text[2:])) for word in content)


def is_identifier(mention: Mention) -> bool:
    """Whether it looks like an identifier, be it of a record or not."""
    return is_code(mention.text) or (mention.text.isdigit() and len(mention.text) > 4)
