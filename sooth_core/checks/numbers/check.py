"""FG001: is each number of a claim in the sources, and does it stand there for the same thing?"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from sooth_core.checks.alternatives import Alternative, are_swapped, misbound, report_misbound
from sooth_core.checks.arithmetic.calculation import Calculation
from sooth_core.checks.arithmetic.derivation import explain
from sooth_core.checks.arithmetic.operands import MAX_SETTLED
from sooth_core.checks.arithmetic.reach import result_words
from sooth_core.checks.numbers.absence import is_cut_off, is_loose_bound, report_absent
from sooth_core.checks.numbers.lookup import as_printed, is_among, occurrences_of, segment_with_part
from sooth_core.checks.numbers.periods import check_base, check_column, check_operands
from sooth_core.checks.numbers.qualifiers import check_hedge, check_period
from sooth_core.checks.numbers.results import derive
from sooth_core.checks.numbers.steps import check_steps, follow
from sooth_core.checks.stance import is_suggested
from sooth_core.checks.statement import Statement
from sooth_core.checks.strings.endings import check_endings
from sooth_core.checks.support import admissible, check_support
from sooth_core.checks.surroundings import setting, word_before
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import split_key
from sooth_core.lang.words import PERCENT_KEYS
from sooth_core.report import FindingCode

CODE = FindingCode.NUMBER
MAX_SWAPS = 12

Held = Mapping[Quantity, Sequence[Quantity]]  # The claim's numbers, each with the sources' values that it states.


def check_numbers(statement: Statement, settled: list[Value]) -> None:
    """Checks each number of the claim. `settled` holds the answer's values that may be built on, and gains these."""
    endings = check_endings(statement)
    calculation = Calculation(statement, settled)
    equated = calculation.equated()
    claimed = [q for q in statement.values.quantities if q not in endings and q not in equated]
    held, missing = _look_up([q for q in claimed if not calculation.is_constant(q)], calculation, statement, settled)
    stated = {occurrence for occurrences in held.values() for occurrence in occurrences}
    swapped = _swaps({q: held[q] for q in held if q not in calculation.operands}, statement)
    for quantity, occurrences in held.items():
        alternatives = _alternatives(quantity, stated, statement)
        if quantity in calculation.operands or calculation.source_of(quantity):
            statement.match(quantity, [occurrence.segment for occurrence in occurrences])
        else:
            _check_held(quantity, occurrences, alternatives, swapped.get(quantity), statement, settled)
    # Operands come first, since a result is supported only if they are.
    operands = [quantity for quantity in missing if quantity in calculation.operands]
    for side in calculation.formulas:
        own = [quantity for quantity in operands if side.start <= quantity.start < side.end]
        _check_missing(own, stated, calculation, statement, settled)
        follow(side, calculation, statement, settled)
        check_base(side, held, statement)
        check_operands(side, held, statement)
    check_steps(equated, calculation, statement, settled)
    _check_missing(
        [quantity for quantity in missing if quantity not in operands], stated, calculation, statement, settled
    )


def _look_up(
    quantities: Sequence[Quantity], calculation: Calculation, statement: Statement, settled: list[Value]
) -> tuple[Held, list[Quantity]]:
    """Parts the numbers that a source or the question has from those that none has."""
    held, missing = {}, []
    for quantity in quantities:
        occurrences = admissible(occurrences_of(quantity, statement), statement)
        if not occurrences:
            occurrences = [q for q in statement.question.stated.quantities if is_among(quantity, [q])]
        if occurrences := occurrences or as_printed(quantity, statement, is_operand=quantity in calculation.operands):
            held[quantity] = occurrences
            settled.append(quantity)
        elif (segment := segment_with_part(quantity, statement)) is not None:
            statement.match(quantity, [segment])
        elif quantity.form in ("implied", "ordinal") or _is_yardstick(quantity):
            settled.append(quantity)
        else:
            missing.append(quantity)
    return held, missing


def _is_yardstick(quantity: Quantity) -> bool:
    """The 1 of "a ratio above 1" or "for every $1" is what a figure is measured against."""
    is_bound = quantity.hedge in ("over", "under") and not quantity.amount.unit
    is_per = word_before(quantity) in ("every", "each", "per")
    return quantity.amount.number == 1 and (is_bound or is_per)


def _check_held(
    claimed: Quantity,
    occurrences: Sequence[Quantity],
    alternatives: Sequence[Quantity],
    swap: Alternative | None,
    statement: Statement,
    settled: Sequence[Value],
) -> None:
    """Checks who gives a number, what it stands for there, and the words that qualify it."""
    is_figure = claimed.form in ("digits", "words") and not _is_everywhere(claimed, statement)
    if is_figure and not check_support(CODE, claimed, occurrences, alternatives, statement):
        return
    given = [occurrence for occurrence in occurrences if occurrence.segment >= 0]
    if any(statement.sources.is_current_fact(occurrence) for occurrence in given):
        if not check_column(claimed, given, statement):
            return
        alternative = swap or misbound(claimed, given, alternatives, statement)
        if not _check_binding(claimed, given, alternative, statement, settled):
            return
        if not (check_hedge(claimed, given, statement) and check_period(claimed, given, statement)):
            return
    if given:
        statement.match(claimed, [occurrence.segment for occurrence in given])


def _check_missing(
    missing: Sequence[Quantity],
    stated: set[Quantity],
    calculation: Calculation,
    statement: Statement,
    settled: list[Value],
) -> None:
    tried = {}  # How many values were settled when each was last tried.
    for quantity in missing:
        if not derive(quantity, _alternatives(quantity, stated, statement), calculation, statement, settled):
            tried[quantity] = len(settled)
    for quantity, known in tried.items():  # A total may rest on a subtotal that the claim states after it.
        alternatives = _alternatives(quantity, stated, statement)
        if len(settled) > known and derive(quantity, alternatives, calculation, statement, settled):
            continue
        if is_suggested(quantity):
            statement.excuse(quantity)
            settled.append(quantity)
        elif report_absent(quantity, alternatives, statement, settled):
            settled.append(quantity)


def _alternatives(claimed: Quantity, stated: set[Quantity], statement: Statement) -> list[Quantity]:
    """Related values of the same kind that the claim does not state."""
    dimension, is_year = claimed.amount.dimension, claimed.is_year
    return [
        source
        for source in statement.nearby.quantities
        if source.amount.dimension == dimension or (source.key and not source.amount.unit)
        if source not in stated and source.form in ("digits", "words", "fraction") and source.is_year == is_year
        if statement.sources.is_current_fact(source)
        if dimension or source.noun == claimed.noun or not (source.noun and claimed.noun)
    ]


def _swaps(held: Held, statement: Statement) -> dict[Quantity, Alternative]:
    swapped: dict[Quantity, Alternative] = {}
    single = [(quantity, occurrences[0]) for quantity, occurrences in held.items() if len(occurrences) == 1]
    single = [
        (quantity, occurrence) for quantity, occurrence in single if statement.sources.is_current_fact(occurrence)
    ]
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
    settled: Sequence[Value],
) -> bool:
    """Reports a number that stands for something else, and returns False if that is critical."""
    if (
        not alternative
        or is_suggested(claimed)
        or is_cut_off(claimed, alternative.value)
        or claimed.form not in ("digits", "words")
        or not statement.asserts(claimed)
    ):
        return True
    if is_among(claimed, statement.question.stated.quantities) or _is_everywhere(claimed, statement):
        return True
    if claimed.amount.unit and isinstance(alternative.value, Quantity) and not alternative.value.amount.unit:
        # Among a record's bare numbers, only a like key shows that two are the same kind of thing.
        is_alike = any(h.key == alternative.value.key or any(map(str.isdigit, h.key)) for h in occurrences)
        is_kind_stated = claimed.amount.dimension != "percent" or any(map(_is_percentage, occurrences))
        alternative = alternative._replace(sure=alternative.sure and is_alike and is_kind_stated)
    if is_loose_bound(claimed, alternative.value):
        alternative = alternative._replace(sure=False)
    if alternative.sure and (
        derivation := explain(claimed, statement, [other for other in settled[-MAX_SETTLED:] if other is not claimed])
    ):
        # A result may equal some other value of the sources by chance.
        is_result = statement.shows_calculation or derivation.is_own or statement.question.stated.quantities
        cues = result_words(claimed, statement) - setting(alternative.value, statement).wider
        alternative = alternative._replace(sure=not (is_result or cues or claimed.form == "words"))
    report_misbound(FindingCode.DATE if claimed.is_year else CODE, claimed, alternative, statement)
    return not alternative.sure


def _is_percentage(source: Quantity) -> bool:
    """A score of 55 may equal a rate of 55% by chance."""
    return bool(source.amount.unit) or source.amount.step < 1 or not PERCENT_KEYS.isdisjoint(split_key(source.key))


def _is_everywhere(claimed: Quantity, statement: Statement) -> bool:
    """A bare one or two, or a year that also stands in a date, has more places in the sources than it seems to."""
    if claimed.is_year:
        return any(day.year == claimed.amount.number for date in statement.nearby.dates for day in date.readings)
    return not claimed.amount.unit and claimed.amount.number <= 2
