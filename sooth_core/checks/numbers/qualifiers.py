"""A number that is right, in words that are not: "at least 30" for "up to 30", or "$9 a year" for "$9 a month"."""

import re
from collections.abc import Sequence

from sooth_core.checks.amounts import LOWER_BOUNDS, UPPER_BOUNDS, states_exactly
from sooth_core.checks.extract.units import SPELLINGS
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import setting
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clauses, is_negated, mentions
from sooth_core.lang.numerals import NUMBER_NOUNS
from sooth_core.report import FindingCode, Severity

_OPPOSITE: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(LOWER_BOUNDS, UPPER_BOUNDS),
    **dict.fromkeys(UPPER_BOUNDS, LOWER_BOUNDS),
    "over": (*UPPER_BOUNDS, "nearly"),
    "nearly": LOWER_BOUNDS,
}
_PER = re.compile(
    r"(?: {1,3}[a-z]+s)? {0,3}"
    r"(?:(?:/|(?:per|an?|pro|por|par) )(?:(?:user|seat|person)(?:/| per | an? ))?(\w+)|(\w+ly)\b)"
)
_NEGATIVE_HEDGE = re.compile(r"\bnot? (?:more|less|fewer) than", re.IGNORECASE)
_STRONGER_THAN = {"over": "about", "under": "about"}
# These pairs can tell one limit from its two sides: "free over $50" is also "a fee under $50".
_TWO_SIDES = ({"over", "under"}, {"over", "up to"}, {"at least", "under"})
# By these, a claim puts its case on the far side of a rule's limit.
_OF_THIS_CASE = re.compile(r"\b(?:since|because|beyond|ago|outside|past)\b", re.IGNORECASE)


def check_hedge(claimed: Quantity, occurrences: Sequence[Quantity], statement: Statement) -> bool:
    """Reports a changed hedge, and returns False if that is critical."""
    opposite = _OPPOSITE.get(claimed.hedge, ())
    changed = (*opposite, _STRONGER_THAN.get(claimed.hedge))
    if not all(occurrence.hedge in changed and states_exactly(claimed, occurrence) for occurrence in occurrences):
        return True
    occurrence = occurrences[0]
    own, theirs = setting(claimed, statement).words, setting(occurrence, statement).words
    says_the_same = own <= theirs and (len(own) > 1 or (len(own) == 1 and len(clauses(claimed.full_text)) <= 2))
    sure = says_the_same or {claimed.hedge, occurrence.hedge} not in _TWO_SIDES
    sure = sure and len({is_negated(_NEGATIVE_HEDGE.sub("", value.full_text)) for value in (claimed, occurrence)}) == 1
    if {claimed.hedge, occurrence.hedge} in _TWO_SIDES and not sure and _OF_THIS_CASE.search(claimed.full_text):
        return True
    statement.report(
        FindingCode.NUMBER,
        Severity.CRITICAL if sure else Severity.WARNING,
        claimed,
        f"The source says {occurrence.hedge} {occurrence.text}, not {claimed.hedge} {claimed.text}.",
        f'Keep the source\'s "{occurrence.hedge}".',
        instead=occurrence,
        conflict=occurrence.hedge in opposite,
    )
    return not sure


def check_period(claimed: Quantity, occurrences: Sequence[Quantity], statement: Statement) -> bool:
    """Reports a rate given for the wrong period, and returns False if there is one."""
    period = _period(claimed)
    others = [_period(occurrence) for occurrence in occurrences] if period else []
    if not others or not all(other and other != period for other in others) or not statement.asserts(claimed):
        return True
    if any(mentions(occurrence.full_text, [period]) for occurrence in occurrences):
        return True  # "$9 a month, billed each year".
    message = f"The source says {occurrences[0].text} per {others[0]}, not per {period}."
    statement.report(
        FindingCode.NUMBER,
        Severity.CRITICAL,
        claimed,
        message,
        f"Say per {others[0]}.",
        instead=occurrences[0],
        conflict=True,
    )
    return False


def _period(quantity: Quantity) -> str:
    found = _PER.match(quantity.full_text, quantity.end)
    word = (found[1] or found[2]).lower() if found else ""
    if word in NUMBER_NOUNS:
        return NUMBER_NOUNS[word][1] if NUMBER_NOUNS[word][0] == 1 else ""
    return next((unit.name for unit in SPELLINGS.get(word, ()) if unit.dimension == "time" and len(word) > 1), "")
