"""Reads a line of an answer as values, each with the words that label it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sooth_core.checks.extract.scan import apply_key, scan
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.labelling import label_phrase
from sooth_core.checks.records.mentions import Line, Mention, Word
from sooth_core.checks.records.terms import (
    FILLER_WORDS,
    MEMBERSHIPS,
    ROLES,
    VALUE_TOKEN,
    key_words,
    phrase,
    value_terms,
    word_of,
)
from sooth_core.checks.values import Date, Quantity, Time
from sooth_core.lang.records import INTRODUCING, NAME_ENDINGS, NEGATORS
from sooth_core.reading.pieces import Claim

_MARKUP = re.compile(r"\*+|`+|(?<!\w)_+|_+(?!\w)|\\(?=[$%])|<br ?/?>|[\"“”\ufe0f]")
_TOKEN = re.compile(rf"->|{VALUE_TOKEN.pattern}|[^\s_'’#.]|\.(?=\s)")
_CLAUSE_ENDS = frozenset([*",;).!，；。）", "and", "but", "while", "whereas", "vs", "versus", "followed"])
_PHRASE_ENDS = frozenset("([]|•·（/")
_DASHES = frozenset("-–—")
_NUMBERING = re.compile(r"[\W_]*(?:[A-Za-z-]+ ){1,3}#?(\d\d?)\s*(?:[:(–—-]|$)")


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
    ends: list[Word | Mention] = [*line.words[-1:], *line.mentions[-1:]]
    last = max(ends, key=lambda item: item.phrase, default=None)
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
        for item in label_phrase(list(group), text, index):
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
    scanned: list[Date | Time | Quantity] = [*values.dates, *values.times, *values.quantities]
    for value in scanned:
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
