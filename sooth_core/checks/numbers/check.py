"""FG001: is each number of a claim in the sources, and does it stand there for the same thing?"""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations

from sooth_core.checks.amounts import LOWER_BOUNDS, SMALL_COUNT, counts_things
from sooth_core.checks.arithmetic.derivation import Derivation, explain
from sooth_core.checks.arithmetic.rates import is_per_unit, is_rate
from sooth_core.checks.binding import (
    Alternative,
    are_swapped,
    closest_alternative,
    misbound,
    report_misbound,
    setting,
    word_before,
)
from sooth_core.checks.numbers.lookup import (
    in_other_unit,
    is_among,
    may_be_abbreviated,
    occurrences_of,
    segment_with_part,
)
from sooth_core.checks.numbers.qualifiers import check_hedge, check_period
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
MAX_SWAPS = 12
_CHANGE = re.compile(
    r"\b(?:by|up|down|rose|fell|grew|dropped|(?:increase|decrease|rise|fall|drop|gain|cut) of)(?: about| roughly)? $"
)
_CHANGE_AFTER = re.compile(r" (?:increase|decrease|rise|fall|drop|higher|lower)\b")

Held = Mapping[Quantity, Sequence[Quantity]]  # The claim's numbers, each with the sources' values that it states.


def check_numbers(statement: Statement, settled: list[Value]) -> None:
    """`settled` holds the answer's values that are known to be right, and gains this claim's."""
    held, missing = {}, []
    for quantity in statement.values.quantities:
        if occurrences := occurrences_of(quantity, statement):
            held[quantity] = occurrences
            settled.append(quantity)
        elif (segment := segment_with_part(quantity, statement)) is not None:
            statement.match(quantity, [segment])
        elif quantity.form in ("implied", "ordinal") or is_among(quantity, statement.question.stated.quantities):
            settled.append(quantity)
        else:
            missing.append(quantity)
    stated = {occurrence for occurrences in held.values() for occurrence in occurrences}
    swapped = _swaps(held, statement)
    for quantity, holding in held.items():
        alternative = swapped.get(quantity) or misbound(
            quantity, holding, _alternatives(quantity, stated, statement), statement
        )
        is_bound = _check_binding(quantity, holding, alternative, statement, settled)
        if is_bound and check_hedge(quantity, holding, statement) and check_period(quantity, holding, statement):
            statement.match(quantity, [occurrence.segment for occurrence in holding])
    waiting = len(missing)
    missing = [quantity for quantity in missing if not _derive(quantity, statement, settled)]
    if len(missing) < waiting:  # A total may rest on a subtotal that the claim states after it.
        missing = [quantity for quantity in missing if not _derive(quantity, statement, settled)]
    for quantity in missing:
        _report_missing(quantity, stated, statement)


def _alternatives(claimed: Quantity, stated: set[Quantity], statement: Statement) -> list[Quantity]:
    """Related values of the same kind that the claim does not state."""
    dimension, is_year = claimed.amount.dimension, claimed.is_year
    return [
        source
        for source in statement.nearby.quantities
        if source.amount.dimension == dimension or (source.key and not source.amount.unit)
        if source not in stated and source.form in ("digits", "words", "fraction") and source.is_year == is_year
        if dimension or source.noun == claimed.noun or not (source.noun and claimed.noun)
    ]


def _swaps(held: Held, statement: Statement) -> dict[Quantity, Alternative]:
    swapped: dict[Quantity, Alternative] = {}
    single = [(quantity, occurrences[0]) for quantity, occurrences in held.items() if len(occurrences) == 1]
    for (a, x), (b, y) in combinations(single[:MAX_SWAPS], 2):
        is_alike = a.amount.dimension == b.amount.dimension and "one" not in (a.text.lower(), b.text.lower())
        if is_alike and x is not y and are_swapped(a, b, (x, y), statement):
            swapped |= {a: Alternative(y, sure=True), b: Alternative(x, sure=True)}
    return swapped


def _check_binding(
    claimed: Quantity,
    occurrences: Sequence[Quantity],
    alternative: Alternative | None,
    statement: Statement,
    settled: list[Value],
) -> bool:
    """Reports a number that stands for something else, and returns False if that is critical."""
    if not alternative or claimed.form not in ("digits", "words") or not statement.asserts(claimed):
        return True
    if is_among(claimed, statement.question.stated.quantities) or _is_everywhere(claimed, statement):
        return True
    if claimed.amount.unit and isinstance(alternative.value, Quantity) and not alternative.value.amount.unit:
        # Among a record's bare numbers, only a like key shows that two are the same kind of thing.
        is_alike = any(h.key == alternative.value.key or any(map(str.isdigit, h.key)) for h in occurrences)
        alternative = alternative._replace(sure=alternative.sure and is_alike)
    if _is_loose_bound(claimed, alternative.value):
        alternative = alternative._replace(sure=False)
    if alternative.sure and (
        derivation := explain(claimed, statement, [other for other in settled if other is not claimed])
    ):
        # A result may equal some other value of the sources by chance.
        is_result = statement.shows_calculation or derivation.is_own or statement.question.stated.quantities
        alternative = alternative._replace(sure=not (is_result or claimed.form == "words"))
    report_misbound(FindingCode.DATE if claimed.is_year else CODE, claimed, alternative, statement)
    return not alternative.sure


def _is_everywhere(claimed: Quantity, statement: Statement) -> bool:
    """A bare one or two, or a year that also stands in a date, has more places in the sources than it seems to."""
    if claimed.is_year:
        return any(day.year == claimed.amount.number for date in statement.nearby.dates for day in date.readings)
    return not claimed.amount.unit and claimed.amount.number <= 2


def _derive(claimed: Quantity, statement: Statement, settled: list[Value]) -> bool:
    if is_among(claimed, statement.question.suggested.quantities):
        return False
    derivation = explain(claimed, statement, settled)
    if not derivation:
        return False
    is_stretched = derivation.steps > 1 or _takes_unnamed_record(derivation, statement)
    if is_stretched and not derivation.is_own and not statement.shows_calculation:
        alternative = closest_alternative(claimed, _alternatives(claimed, set(), statement), statement)
        is_close = (
            alternative and len(setting(claimed, statement).words & setting(alternative.value, statement).words) > 1
        )
        if alternative and is_close and (derivation.steps > 1 or alternative.sure):
            return False  # Misreading that value is likelier than a long derivation, or one across records.
    if derivation.is_convincing(statement):
        statement.derive(CODE, claimed, derivation.text, derivation.segments)
    else:
        message = f"No source gives {claimed.text}. It equals {derivation.text}, but that may be chance."
        statement.report(
            CODE, Severity.WARNING, claimed, message, "Show how it was worked out.", working=derivation.text
        )
    settled.append(claimed)
    return True


def _takes_unnamed_record(derivation: Derivation, statement: Statement) -> bool:
    """Whether it spans several records, of which the claim does not name each."""
    sources = statement.sources
    rows = [sources.words[index] for index in set(derivation.segments) if index >= 0 and sources.segments[index].fields]
    return len(rows) > 1 and any(statement.words.isdisjoint(row - frozenset.intersection(*rows)) for row in rows)


def _report_missing(claimed: Quantity, stated: set[Quantity], statement: Statement) -> None:
    alternatives = _alternatives(claimed, stated, statement)
    alternative, conflict = closest_alternative(claimed, alternatives, statement) or (None, False)
    own = setting(claimed, statement).words
    for twin in in_other_unit(claimed, statement):
        if twin not in stated and own & setting(twin, statement).words:
            alternative, conflict = twin, True
            break
    conflict = conflict and isinstance(alternative, Quantity) and _must_agree(claimed, alternative, statement)
    is_doubtful = _is_doubtful(claimed, statement) or _is_figure_of_speech(claimed, alternatives, statement)
    sure = statement.asserts(claimed) and (conflict or not is_doubtful)
    sure = sure and not may_be_abbreviated(claimed, statement) and not _is_loose_bound(claimed, alternative)
    if is_among(claimed, statement.question.suggested.quantities):
        if not statement.asserts(claimed):
            return
        sure = sure and alternative is not None
    statement.absent(FindingCode.DATE if claimed.is_year else CODE, claimed, alternative, sure=sure, conflict=conflict)


def _must_agree(claimed: Quantity, alternative: Quantity, statement: Statement) -> bool:
    """False where a number may differ from the source's and still be right: a result, change, bound or total."""
    if (
        statement.shows_calculation
        or claimed.hedge not in ("", "about")
        or (is_rate(claimed) and not is_rate(alternative))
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


def _is_change(quantity: Quantity) -> bool:
    full_text, start = quantity.full_text, quantity.start
    return bool(_CHANGE.search(full_text, max(0, start - 24), start) or _CHANGE_AFTER.match(full_text, quantity.end))


def _is_doubtful(claimed: Quantity, statement: Statement) -> bool:
    """Whether a good answer may well have this number without any source having it."""
    number, step, _ = claimed.amount
    if number == 0 or (statement.shows_calculation and statement.question.has_figures and not statement.matches):
        return True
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


def _is_loose_bound(claimed: Quantity, alternative: Value | None) -> bool:
    """ "Under 1%" is true of 0.2%, though it is no rounding of it."""
    if not isinstance(alternative, Quantity) or alternative.hedge:
        return False
    if claimed.hedge == "under" or (claimed.is_year and word_before(claimed) == "before"):
        return alternative.amount.base < claimed.amount.base
    is_lower = claimed.hedge in LOWER_BOUNDS or (claimed.is_year and word_before(claimed) == "after")
    return is_lower and alternative.amount.base > claimed.amount.base
