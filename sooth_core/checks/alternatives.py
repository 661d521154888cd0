"""Finds the value that the sources give in place of a claim's, by the words around both.

This serves prose, and the claims that `records` cannot tie to a row.
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from sooth_core.checks.amounts import counts_things
from sooth_core.checks.index import table_of
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import is_period, setting, word_before
from sooth_core.checks.values import Quantity, Setting, Value
from sooth_core.checks.words import clause_around, clauses, mentions, stems
from sooth_core.report import Severity

MAX_ALTERNATIVES = 40
MAX_OCCURRENCES = 3  # A value that stands in more places than this could be meant in too many ways.
_ROW_OF_NUMBERS = re.compile(r"\d +[\d.,]+ +\d")


class _Mixup(IntEnum):
    """How clearly a claim took one value for another."""

    NONE = 0
    LIKELY = 1
    CLEAR = 2


class Alternative(NamedTuple):
    """A value that the claim should perhaps have given."""

    value: Value
    sure: bool


def closest_alternative(value: Value, alternatives: Sequence[Value], statement: Statement) -> Alternative | None:
    """The value that the sources have where the claim has one that they lack. It is sure if nothing else fits."""
    own = setting(value, statement)
    scored = [
        (len(own.words & setting(alternative, statement).words), alternative)
        for alternative in alternatives[:MAX_ALTERNATIVES]
    ]
    shared, best = max(scored, key=lambda pair: pair[0], default=(0, value))
    if not shared:
        return None
    second = max((score for score, alternative in scored if alternative.text != best.text), default=0)
    theirs = setting(best, statement)
    covered = len(own.words & theirs.wider) / len(own.words)
    is_same_fact = shared > second and covered >= (0.65 if shared >= 2 else 1)
    if best.key:  # Sharing the name of its record is not enough.
        is_same_fact = (
            is_same_fact and not own.words.isdisjoint(stems(best.key)) and len(best.text) * 3 >= len(best.full_text)
        )
    return Alternative(best, is_same_fact and own.labels <= theirs.wider | statement.question.words)


def misbound(
    value: Value, occurrences: Sequence[Value], alternatives: Sequence[Value], statement: Statement
) -> Alternative | None:
    """The value that the sources give for what the claim speaks of, where the claim took another one's."""
    if not alternatives or any(
        occurrence.full_text == statement.claim.plain and occurrence.start == value.start for occurrence in occurrences
    ):
        return None  # Nothing to mix up, or the sentence is the source's own.
    if any("respectively" in held.full_text for held in (value, *occurrences)):
        return None  # The order binds these values, and not the words beside them.
    own = setting(value, statement)
    if len(occurrences) > MAX_OCCURRENCES or any(
        own.words <= setting(occurrence, statement).words for occurrence in occurrences
    ):
        return None
    found = None
    for alternative in alternatives[:MAX_ALTERNATIVES]:
        if own.words.isdisjoint(
            statement.sources.words[alternative.segment] | statement.sources.context_words[alternative.segment]
        ):
            continue
        clearness = min(
            _Mixup.CLEAR
            if _counts_other_things(value, occurrence, alternative)
            else _displaces(alternative, occurrence, own, statement)
            for occurrence in occurrences
        )
        if clearness is _Mixup.CLEAR:
            return Alternative(alternative, all(_are_one_series(alternative, own) for own in occurrences))
        if clearness:
            found = found or Alternative(alternative, False)
    return found


def _are_one_series(a: Value, b: Value) -> bool:
    """Whether both stand in prose, in one column, or in the columns of two periods."""
    return a.key == b.key or all(any(map(is_period, stems(value.key))) for value in (a, b))


def report_misbound(code: str, value: Value, alternative: Alternative, statement: Statement) -> None:
    """Records that the sources give `value` for something else."""
    message = f"The sources give {value.text} for something else. For this they seem to give {alternative.value.text}."
    fix = f"Check which value belongs here. It may be {alternative.value.text}."
    statement.report(
        code,
        Severity.CRITICAL if alternative.sure else Severity.WARNING,
        value,
        message,
        fix,
        instead=alternative.value,
        misbound=True,
    )


def _counts_other_things(claimed: Value, occurrence: Value, alternative: Value) -> bool:
    """The claim has 75 rooms, and the source 120 rooms and 75 spaces."""
    counts = [
        value for value in (claimed, occurrence, alternative) if isinstance(value, Quantity) and counts_things(value)
    ]
    if len(counts) < 3 or counts[0].noun != counts[2].noun or counts[0].amount.number < 3:
        return False
    return stems(claimed.full_text).isdisjoint(
        stems(" ".join(clause_around(occurrence.full_text, occurrence.start, occurrence.end)))
    )


def _displaces(alternative: Value, occurrence: Value, own: Setting, statement: Statement) -> _Mixup:
    """Says how clearly the alternative fits the claim better than the occurrence does."""
    if not _are_like(alternative, occurrence):
        return _Mixup.NONE
    theirs, held = setting(alternative, statement), setting(occurrence, statement)
    for_alternative, for_occurrence = (theirs.words - held.words) & own.words, (held.words - theirs.words) & own.words
    # "62% on the drug, against 41% on placebo": the claim has all the words of the one, and not of the other.
    if (
        alternative.full_text is occurrence.full_text
        and not alternative.key
        and theirs.clause - held.clause
        and theirs.clause <= own.clause
    ):
        unsaid = held.clause - own.wider
        if unsaid and len(held.clause & own.clause - theirs.clause) <= (len(theirs.clause) < len(held.clause)):
            # With words of both, the claim may use the alternative's for something else that it speaks of.
            is_mixed = not own.clause.isdisjoint(held.clause - theirs.clause)
            return _Mixup.LIKELY if is_mixed and _is_repeated(theirs.clause, statement) else _Mixup.CLEAR
    if not for_alternative or for_occurrence or not held.words - theirs.words:
        return _Mixup.NONE
    is_unmentioned = own.wider.isdisjoint(held.words - theirs.words)
    if (
        own.words <= theirs.words
        and is_unmentioned
        and (not occurrence.key or _are_parallel(alternative, occurrence, statement))
    ):
        return _Mixup.CLEAR
    if not _are_parallel(alternative, occurrence, statement):
        return _Mixup.NONE
    named, unnamed = for_alternative & theirs.labels, held.labels - theirs.words
    return _Mixup.CLEAR if set(map(is_period, named)) & set(map(is_period, unnamed)) else _Mixup.LIKELY


def _is_repeated(words: frozenset[str], statement: Statement) -> bool:
    return sum(words <= stems(clause) for clause in clauses(statement.text)) > 1


def _are_like(a: Value, b: Value) -> bool:
    """Whether one value could be mistaken for the other: the same kind, and not one figure among many in a field."""
    if _ROW_OF_NUMBERS.search(a.full_text) or _ROW_OF_NUMBERS.search(b.full_text):
        return False  # A table whose columns have no names.
    if any(value.key and len(value.text) * 3 < len(value.full_text) for value in (a, b)):
        return a.full_text is b.full_text and not isinstance(a, Quantity)
    if isinstance(a, Quantity) and isinstance(b, Quantity):
        is_same_kind = a.amount.dimension == b.amount.dimension and (a.noun == b.noun or not (a.noun and b.noun))
        small, large = sorted(abs(quantity.amount.number) for quantity in (a, b))
        if (a.key != b.key or large > 3 * small) and not a.amount.unit and a.amount.step != b.amount.step:
            return False
        return is_same_kind and "one" not in (a.text.lower(), b.text.lower())
    return True


def _are_parallel(a: Value, b: Value, statement: Statement) -> bool:
    """Whether two values give the same kind of fact about different things."""
    if a.key or b.key:
        first_row, second_row = (statement.sources.segments[value.segment] for value in (a, b))
        is_same_column = a.key == b.key and table_of(first_row) == table_of(second_row)
        return is_same_column or (a.segment == b.segment and not statement.sources.segments[a.segment].path)
    first, second = (found.words - found.labels for found in (setting(a, statement), setting(b, statement)))
    return a.segment == b.segment or len(first & second) * 2 >= max(1, min(len(first), len(second)))


def are_swapped(first: Value, second: Value, occurrences: tuple[Value, Value], statement: Statement) -> bool:
    """Whether each of two values has the words that the sources put beside the other, and none of its own."""
    ends = [word_before(value) for value in (first, second, *occurrences)]
    if ends == ["from", "to", "to", "from"] and occurrences[0].full_text is occurrences[1].full_text:
        return not mentions(statement.text, ("back", "revers", "revert"))
    a, b = (setting(value, statement).clause for value in (first, second))
    x, y = (setting(value, statement).clause for value in occurrences)
    a, b, x, y = a - b, b - a, x - y, y - x
    return bool(a & y and b & x and not a & x and not b & y)
