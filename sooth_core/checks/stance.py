"""How a claim means a value: as a fact, or as something denied, supposed, suggested or advised."""

import re

from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import any_of, clauses, has_phrase, is_negated, mentions, phrase_pattern
from sooth_core.lang.script import words_in
from sooth_core.lang.words import CHOOSING, ILLUSTRATING, INSTRUCTING, PROPOSING, SUGGESTING, SUPPOSITIONS

_NEW_CLAUSE = re.compile(r"[;:—(]|\b(?:because|since|as|which|but|than|from|below|above|under|over|is|was|costs?)\b")
# "I suggest a deposit of $90" is advice. To suggest a refund is to promise one.
_PROPOSED_SUM = re.compile(
    r"\b(?:I(?:.d| would)? (?:suggest|propose|recommend)|try|consider|(?:how|what) about) an? "
    r"(?:(?!refund|credit|voucher|discount|compensation)\w+ ){1,2}of (?:about |around )?$",
    re.IGNORECASE,
)
_ILLUSTRATION = re.compile(
    rf"\b(?:{any_of(ILLUSTRATING)}),? \(?(?:like|such as|e\.g\.,?) (?:[^\w\s]*\d\S* (?:and |or )?)*$", re.IGNORECASE
)


def is_denied(value: Value) -> bool:
    """Says whether a negation stands just before it, as in "not 90 days"."""
    before = value.full_text[max(0, value.start - 60) : value.start]
    return is_negated(" ".join(re.split(r"[,;:—]", before)[-1].split()[-5:]))


def is_supposed(value: Value) -> bool:
    """Says whether it is part of an example."""
    return mentions(value.full_text[: value.end + 30], SUPPOSITIONS)


def is_suggested(value: Value) -> bool:
    """Says whether it is the writer's own choice, as in "you could try offering $300"."""
    if _ILLUSTRATION.search(value.full_text[max(0, value.start - 80) : value.start]):
        return True
    is_money = isinstance(value, Quantity) and value.amount.dimension == "money"
    if is_money and _PROPOSED_SUM.search(value.full_text[max(0, value.start - 80) : value.start]):
        return True
    before = _NEW_CLAUSE.split(value.full_text[: value.start])[-1]
    cue = phrase_pattern(SUGGESTING).search(before)
    if not cue or (re.search(r"\b(?:I|[Ww]e) $", before[: cue.start()]) and cue[0] in ("could", "might")):
        return False  # "I could offer $20" is a promise.
    rest = words_in(before[cue.end() :])
    is_promise = not {"offer", "offering"}.isdisjoint(rest) and not {"you", "me", "i"}.isdisjoint(rest)
    return not is_promise and has_phrase(" ".join([*rest[-7:], *words_in(value.full_text[value.end :])[:1]]), CHOOSING)


def is_advised(value: Value) -> bool:
    """Says whether it stands in a step to take, as in "unplug it for 30 seconds"."""
    before = value.full_text[: value.start]
    openings = [word for clause in clauses(before.replace(":", ",")) for word in words_in(clause)[:2]]
    return not INSTRUCTING.isdisjoint(openings) or has_phrase(before, SUGGESTING)


def is_proposed(value: Value, context: str) -> bool:
    """Says whether it is a date or a time that the writer puts forward, as in "how about 6:30?"."""
    return has_phrase(f"{context} {value.full_text[: value.start]}", PROPOSING)
