"""Tells the labels of a phrase from its values, and gives each value its label."""

from collections.abc import Sequence
from itertools import takewhile

from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.records.mentions import Mention, Word
from sooth_core.checks.records.terms import (
    FILLER_WORDS,
    ROLES,
    VALUE_TOKEN,
    key_words,
    phrase,
    word_of,
)
from sooth_core.lang.records import NEGATORS, NO, NOTHING, YES

MAX_FREE_WORDS = 4  # Of a labelled value that no record has.


def label_phrase(items: list[Word | Mention], text: str, index: RecordIndex) -> list[Word | Mention]:
    """Returns the words and values of one phrase, with each value labelled by the words around it."""
    return _labelled(_joined(items, index), text, index)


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
