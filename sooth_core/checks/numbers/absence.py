"""Reports a number that no source gives, as critical only where a good answer would not have it."""

import re
from collections.abc import Sequence

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.amounts import LOWER_BOUNDS, SMALL_COUNT, convert, counts_things, is_threshold_for
from sooth_core.checks.arithmetic.everyday import is_conversion, may_follow
from sooth_core.checks.arithmetic.rates import is_per_unit, is_rate
from sooth_core.checks.arithmetic.reach import may_be_result, result_words
from sooth_core.checks.arithmetic.statements import named_rows
from sooth_core.checks.numbers.lookup import in_other_unit, is_among, may_be_abbreviated
from sooth_core.checks.numbers.periods import is_bare
from sooth_core.checks.stance import is_advised
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import setting, word_before
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import has_phrase, split_key, stems
from sooth_core.lang.accounts import CHANGE, MEAN
from sooth_core.lang.units import MONEY_KEYS
from sooth_core.lang.words import OFFERING, PROJECTING
from sooth_core.report import FindingCode

_CHANGE = re.compile(
    r"\b(?:by|up|down|rose|fell|grew|dropped|(?:increase|decrease|rise|fall|drop|gain|cut) of)(?: about| roughly)? $"
)
_CHANGE_AFTER = re.compile(r" (?:increase|decrease|rise|fall|drop|higher|lower)\b")
_NONE = re.compile(r"\b(?:none of|nothing)\b[^,;:]*$", re.IGNORECASE)
_PERMITTED = re.compile(r"\b(?:may|can|allowed to) (?!take|last)[^.;]*\b(?:up to|at most|maximum of|more than) $")
_FROM_TODAY = re.compile(r" (?:late|overdue|past due)\b")


def report_absent(
    claimed: Quantity, alternatives: Sequence[Quantity], statement: Statement, settled: Sequence[Value]
) -> bool:
    """Reports the number, and returns True if it may still be right, so that a later one may build on it."""
    code = FindingCode.DATE if claimed.is_year else FindingCode.NUMBER
    alternative, conflict = closest_alternative(claimed, alternatives, statement) or (None, False)
    twin = misread_twin(claimed, alternatives, statement)
    if twin:
        alternative, conflict = twin, True
    elif cap := _cap_over(claimed, alternatives, statement):
        statement.derive(code, claimed, f"it is within the limit of {cap.text}", [cap.segment])
        return True
    conflict = conflict and isinstance(alternative, Quantity) and _must_agree(claimed, alternative, statement)
    if _is_whole_answer(claimed, statement) and (asked := _asked_for(statement)):
        statement.absent(code, claimed, asked, sure=True)
        return False
    is_doubtful = _is_doubtful(claimed, statement) or _is_figure_of_speech(claimed, alternatives, statement)
    sure = statement.asserts(claimed) and (conflict or not is_doubtful)
    sure = sure and not may_be_abbreviated(claimed, statement) and not is_loose_bound(claimed, alternative)
    if is_among(claimed, statement.question.suggested.quantities):
        if not statement.asserts(claimed):
            return False
        sure = sure and alternative is not None
    elif sure and not twin and claimed.is_year:
        said = [q for q in statement.nearby.quantities if statement.sources.segments[q.segment].speaker == "user"]
        sure = conflict or not is_conversion(claimed, [*statement.question.stated.quantities, *said])
    elif sure and not twin:
        cues = result_words(claimed, statement)
        if conflict and alternative:
            cues -= setting(alternative, statement).wider
        is_cued = bool(cues) or (statement.question.asks_amount and not conflict)
        is_reached = (is_cued or not conflict) and may_be_result(claimed, statement, settled, is_cued=is_cued)
        if is_reached or may_follow(claimed, statement, settled):
            statement.absent(code, claimed, None, sure=False)
            return True
    statement.absent(code, claimed, alternative if conflict else None, sure=sure, conflict=conflict)
    return False


def misread_twin(claimed: Quantity, alternatives: Sequence[Quantity], statement: Statement) -> Quantity | None:
    """Returns a value with the claim's digits and some of its words, but another unit, scale or sign."""
    twins = [twin for twin in in_other_unit(claimed, statement) if twin in alternatives]
    return next((twin for twin in twins if setting(claimed, statement).words & setting(twin, statement).words), None)


def _cap_over(claimed: Quantity, alternatives: Sequence[Quantity], statement: Statement) -> Quantity | None:
    """The "up to $15" that allows an offer of $10. A time is such a limit only where it is given as a permission."""
    is_time = claimed.amount.dimension == "time"
    if claimed.hedge or not (is_time or claimed.amount.dimension in ("money", "percent")):
        return None
    if not has_phrase(statement.text[: claimed.start], OFFERING):
        return None
    for cap in alternatives:
        if is_time and not _PERMITTED.search(cap.full_text[: cap.start][-120:]):
            continue
        limit = (
            convert(cap.amount, claimed.amount.unit) if cap.hedge in ("up to", "under") and claimed.amount.unit else 0
        )
        if (
            limit
            and 0 < claimed.amount.number < limit
            and setting(claimed, statement).words & setting(cap, statement).wider
        ):
            return cap
    return None


def _is_whole_answer(claimed: Quantity, statement: Statement) -> bool:
    return statement.claim.start < 3 and statement.text.strip(" .!") == claimed.text


def _asked_for(statement: Statement) -> Quantity | None:
    """The one figure in prose that has the question's unit or noun: the "30 days" for "how many days?"."""
    asked = statement.question.words
    quantities = [q for q in statement.nearby.quantities if not (q.key or q.is_year) and q.form in ("digits", "words")]
    counted = [q for q in quantities if (stems(q.text) | {q.noun}) & asked and statement.related.get(q.segment)]
    is_only = len({quantity.amount for quantity in counted}) == 1 and not statement.question.has_figures
    return counted[0] if is_only and statement.sources.is_current_fact(counted[0]) else None


def _must_agree(claimed: Quantity, alternative: Quantity, statement: Statement) -> bool:
    """False where a number may differ from the source's and still be right: a result, change, bound or total."""
    if (
        statement.shows_calculation
        or (is_bare(claimed) and any(cue.search(statement.question.text) for cue in (MEAN, CHANGE)) and alternative.key)
        or (alternative.amount.step > claimed.amount.step and is_among(alternative, [claimed]))
        or claimed.hedge not in ("", "about")
        or (is_rate(claimed) and not is_rate(alternative))
        or is_threshold_for(alternative, claimed)
        or _is_other_kind(claimed, alternative)
        or is_cut_off(claimed, alternative)
        or (claimed.form == "fraction" and alternative.form != "fraction" and alternative.amount.dimension != "percent")
    ):
        return False
    if _is_change(claimed) and not _is_change(alternative) and claimed.amount.dimension != "percent":
        return False
    is_multiple = claimed.amount.base >= 2 * alternative.amount.base and alternative not in in_other_unit(
        claimed, statement
    )
    if is_multiple and is_per_unit(alternative) and not is_per_unit(claimed):
        return False
    if not claimed.amount.unit and claimed.amount.number <= SMALL_COUNT and claimed.amount.step == 1:
        return claimed.amount.number > 1 and bool(
            alternative.key or (claimed.noun and claimed.noun == alternative.noun)
        )
    return True


def _is_other_kind(claimed: Quantity, cell: Quantity) -> bool:
    """A percentage or a weight is no misreading of a bare price."""
    is_price = not cell.amount.unit and not MONEY_KEYS.isdisjoint(split_key(cell.key)[-1:])
    return is_price and claimed.amount.dimension not in ("", "money")


def _is_change(quantity: Quantity) -> bool:
    full_text, start = quantity.full_text, quantity.start
    return bool(_CHANGE.search(full_text, max(0, start - 24), start) or _CHANGE_AFTER.match(full_text, quantity.end))


def _is_doubtful(claimed: Quantity, statement: Statement) -> bool:
    """Whether a good answer may well have this number without any source having it."""
    number, step, _ = claimed.amount
    if number == 0 or (statement.shows_calculation and statement.question.has_figures and not statement.matches):
        return True
    if claimed.is_year and number - 1 in statement.sources.years and has_phrase(statement.text, PROJECTING):
        return True
    if claimed.is_year and _NONE.search(statement.text, 0, claimed.start):
        return True  # "None of the loans matures in 2024."
    if (
        claimed.amount.dimension == "time"
        and statement.sources.today
        and _FROM_TODAY.match(claimed.full_text, claimed.end)
    ):
        return True  # The day that it is counted from may follow from a rule.
    if claimed.amount.dimension in ("time", "length") and is_advised(claimed):
        return True
    if claimed.amount.dimension in ("time", "points") and step < 1 and named_rows(statement):
        return True  # Days of stock and changes in a margin take many steps.
    if claimed.form == "words" and (number == 1 or claimed.full_text.endswith("the ", 0, claimed.start)):
        return number <= SMALL_COUNT
    if number > 2 and counts_things(claimed) and any(q.noun == claimed.noun for q in statement.nearby.quantities):
        return False  # The source counts these things itself.
    if claimed.text == "A third" and not claimed.full_text.startswith(" of", claimed.end):
        return True  # "One sold. Another held. A third bought."
    if claimed.form == "decade":
        return len(claimed.text) < len("1930s")
    return (
        claimed.amount.dimension in ("", "times")
        and (step == 1 or claimed.form == "words")
        and abs(number) <= SMALL_COUNT
    )


def _is_figure_of_speech(claimed: Quantity, alternatives: Sequence[Quantity], statement: Statement) -> bool:
    """Writers reach "half" and "two days" in ways that no search follows. They count only against a like figure."""
    is_short_time = (
        claimed.form == "words" and claimed.amount.dimension == "time" and claimed.amount.number <= SMALL_COUNT
    )
    if not (is_short_time or claimed.form == "fraction"):
        return False
    words = statement.words | statement.context_words
    like = (alternative for alternative in alternatives if alternative.amount.dimension == claimed.amount.dimension)
    return all(words.isdisjoint(setting(alternative, statement).wider) for alternative in like)


def is_cut_off(claimed: Quantity, alternative: Value) -> bool:
    """The 3 of "the top 3" is the writer's own cut, unless the source makes one too."""
    return word_before(claimed) == "top" != word_before(alternative)


def is_loose_bound(claimed: Quantity, alternative: Value | None) -> bool:
    """ "Under 1%" is true of 0.2%, though it is no rounding of it."""
    if not isinstance(alternative, Quantity) or alternative.hedge:
        return False
    if claimed.hedge == "under" or (claimed.is_year and word_before(claimed) == "before"):
        return alternative.amount.base < claimed.amount.base
    is_lower = claimed.hedge in LOWER_BOUNDS or (claimed.is_year and word_before(claimed) == "after")
    return is_lower and alternative.amount.base > claimed.amount.base
