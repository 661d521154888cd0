"""Chooses the values from which a number may have been worked out. Few and related, or anything can be derived."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sooth_core.checks.amounts import SMALL_COUNT, UNSTATED, convert, counts_things, states_exactly
from sooth_core.checks.arithmetic.aggregates import columns, counts, gaps
from sooth_core.checks.arithmetic.changes import direction
from sooth_core.checks.arithmetic.cost import Cues, cues_for
from sooth_core.checks.arithmetic.expressions import DISTANT, Term, term_for
from sooth_core.checks.arithmetic.rates import is_rate, parts_of_year, proportions
from sooth_core.checks.arithmetic.statements import table_results
from sooth_core.checks.arithmetic.totals import is_total, own_totals
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Amount, Quantity, Unit, Value, Values
from sooth_core.checks.words import is_negated, mentions, split_key, stems
from sooth_core.lang.numerals import POINTS
from sooth_core.lang.units import PERIODS
from sooth_core.lang.words import COUNTS, REMAINDERS, UNDOING

MAX_VALUES = 40
MAX_SETTLED = 12
MAX_ALIKE = 12
MAX_FACTORS = 8
MAX_SHARES = 4
LONG = 150  # Segments.
_POINTS = stems(" ".join(POINTS))
_COMPARISON = re.compile(
    r" (?:as \w+|of (?:what|that)|(?:of )?(?:the|its|their) (?:raise|rise|increase|rate|fee|cut))\b"
)
_LABEL_KEY = re.compile(r"(?:^|_)(?:id|zip|code|number|no|ref|port|lat|lon|phone|year)$|Id$")


@dataclass
class Operands:
    alike: list[Term]  # In the unit of the number looked for.
    factors: list[Term]
    divisors: list[Term]  # The months or weeks of a year.
    shares: list[Term]  # Percentages, as fractions of 1.
    others: list[Term]  # Each in its own unit.
    groups: list[list[Term]]  # Each has one dimension, so its ratios make sense.
    ready: list[Term]  # Totals, counts and gaps, which need no further step.
    cues: Cues
    is_rate: bool  # The number looked for is "so much a month".
    compares_shares: bool  # "A third as high" may compare two percentages. "A third of voters" does not.
    direction: int  # 1 if the claim calls the number a rise, and -1 if a fall.
    is_undoing: bool  # It is an amount before tax or before a discount.
    is_calculation: bool  # The claim reads as a result, so two steps are likely.
    is_open_ended: bool  # The user gave figures to which the sources' rates apply, in any number of steps.


def gather(claimed: Quantity, statement: Statement, settled: Sequence[Value], bare_size: float) -> Operands:
    """`settled` holds the values of the answer that are known to be right, the latest last."""
    wanted, pool = claimed.amount, _pool(claimed, statement, settled)
    quantities = [quantity for quantity in pool.quantities[: MAX_VALUES * 2] if is_operand(quantity)][:MAX_VALUES]
    terms = _terms(quantities, statement)
    in_unit = partial(_in_unit, claimed=claimed, bare_size=bare_size)
    # The "a month" of "$9 a month" is no term of a sum, though the user's "a month ago" is.
    stated = [(q, term) for q, term in terms if q.form != "implied" or q in statement.question.stated.quantities]
    stated = [(q, term) for q, term in stated if not _is_stray(q, wanted, quantities)]
    alike = [term._replace(number=number) for quantity, term in stated for number in in_unit(quantity)]
    shares = [term._replace(number=term.number / 100) for q, term in terms if q.amount.dimension == "percent"]
    measures = [(q, term) for q, term in terms if q.amount.dimension not in ("percent", "temperature")]
    spans = list(gaps(pool, wanted, statement))
    has_rates = bool(shares) or any(term.is_rate for _, term in terms)
    is_open_ended = has_rates and statement.question.has_figures
    is_asked = statement.question.asks_amount or is_open_ended
    cues = cues_for(claimed, statement, is_rate=is_rate(claimed))
    # Adding up a long table for each of an answer's many rows would take quadratic time.
    is_detail = statement.claim.shape == "row" and not is_total(claimed) and len(statement.sources.segments) > LONG
    ready = [*own_totals(claimed, settled), *table_results(claimed, statement, direction(claimed))]
    ready += [*([] if is_detail else columns(wanted, statement, in_unit)), *spans, *proportions(wanted, quantities)]
    found = Operands(
        alike=_ranked(alike, MAX_ALIKE) + [span._replace(rank=DISTANT) for span in spans[:2]],
        factors=_ranked([factor for q, term in measures for factor in _factors(q, term, wanted)], MAX_FACTORS),
        divisors=list(parts_of_year(quantities, statement)) if wanted.dimension in ("money", "") else [],
        shares=_ranked(shares, MAX_SHARES) if wanted.dimension != "temperature" else [],
        others=_ranked([term for quantity, term in measures if quantity.form != "implied"], MAX_FACTORS),
        groups=_groups(terms),
        ready=ready,
        cues=cues,
        is_rate=is_rate(claimed),
        compares_shares=bool(_COMPARISON.match(claimed.full_text, claimed.end)),
        direction=direction(claimed),
        is_undoing=mentions(statement.text, UNDOING),
        is_calculation=is_asked or statement.shows_calculation or any(quantity.key for quantity in quantities),
        is_open_ended=is_open_ended,
    )
    if not is_detail and (not wanted.unit or wanted.unit.name == "day"):
        found.ready += counts(statement)
    if wanted.dimension == "percent":
        _limit_shares(found, claimed, statement)
    return found


def _pool(claimed: Quantity, statement: Statement, settled: Sequence[Value]) -> Values:
    pool = Values()
    for value in reversed(settled[-MAX_SETTLED:]):
        if not isinstance(value, Quantity) or value.form != "calculated":
            pool.add(value)
    for quantity in statement.values.quantities:
        # A small count needs no source of its own to be a factor: "two months at $8".
        is_small = quantity.form == "words" and quantity.amount.number <= SMALL_COUNT
        if is_small and quantity.amount.dimension in ("", "time", "times") and quantity not in (claimed, *settled):
            pool.add(quantity)
    pool.extend(statement.question.stated)
    for asked in statement.question.suggested.quantities:
        # A leading question's figure supports nothing, but a claim that repeats it may calculate with it.
        if any(states_exactly(q, asked) for q in statement.values.quantities if q is not claimed):
            pool.add(asked)
    pool.extend(statement.sources.values_in(relevant_segments(statement)))
    return pool


def _groups(terms: Sequence[tuple[Quantity, Term]]) -> list[list[Term]]:
    groups: dict[str, list[Term]] = defaultdict(list)
    quantities = [quantity for quantity, _ in terms]
    has_bare_cells = any(quantity.key and not quantity.amount.unit for quantity in quantities)
    for quantity, term in terms:
        readings = [] if quantity.form == "implied" else [quantity.amount]
        if not quantity.amount.unit and not quantity.noun and (unit := _unit_beside(quantity, quantities)):
            readings.append(quantity.amount._replace(unit=unit))
        for amount in readings:
            # A table has its currency sign in some rows only.
            groups["" if amount.dimension == "money" and has_bare_cells else amount.dimension].append(
                term._replace(number=amount.base)
            )
    return [_ranked(group, MAX_FACTORS) for group in groups.values()]


def _unit_beside(bare: Quantity, others: Sequence[Quantity]) -> Unit | None:
    """In "from 50 litres to 38", the 38 is litres too."""
    units = [
        q.amount.unit for q in others if q.full_text is bare.full_text and q.start < bare.start and q.form != "implied"
    ]
    return next((unit for unit in reversed(units) if unit and unit.dimension != "percent"), None)


def _is_stray(bare: Quantity, wanted: Amount, others: Sequence[Quantity]) -> bool:
    """Where the sources write their prices with a sign, the 5 of "children under 5" is no price. Nor is a quantity."""
    if wanted.dimension == "money" and not bare.amount.unit and not COUNTS.isdisjoint(split_key(bare.key)[-1:]):
        return True
    if not wanted.unit or bare.amount.unit or bare.key or bare.segment < 0:
        return False
    written = {q.segment for q in others if q.segment >= 0 and q.amount.dimension == wanted.dimension}
    return bool(written) and bare.segment not in written


def relevant_segments(statement: Statement) -> list[int]:
    """Returns the related segments, without the prose of sources that share no word with the claim or the question."""
    segments = [statement.sources.segments[index] for index in statement.related]
    touched = {segment.source_index for segment in segments if statement.related[segment.index]}
    return [s.index for s in segments if s.source_index in touched or s.fields or s.role != "listed" or not touched]


def _limit_shares(found: Operands, claimed: Quantity, statement: Statement) -> None:
    """Shares add up to so many others that a claim must give some sign of adding them."""
    best = " ".join(statement.sources.segments[index].plain for index in list(statement.related)[:2])
    whole = Term(100, "100%", (), 0, 0)
    is_signalled = statement.shows_calculation or is_negated(statement.text) or mentions(best, REMAINDERS)
    is_reworded = len(statement.words - stems(best)) > 1
    if is_signalled or (len(found.alike) == 1 and is_reworded):
        found.ready += [Term(100 - a.number, "{} − {}", (whole, a), a.uses, a.rank) for a in found.alike]
    if is_signalled:
        found.alike.append(whole._replace(uses=1 << (MAX_VALUES + 1), rank=DISTANT))
    elif claimed.form == "fraction":
        found.alike = [term for term in found.alike if term.rank == 0]
        found.ready = [term for term in found.ready if " + " not in term.pattern]


def is_operand(quantity: Quantity) -> bool:
    """Says whether one can calculate with it, as one cannot with an ordinal, a year or a postcode."""
    if quantity.form == "ordinal" or not quantity.amount.number or _LABEL_KEY.search(quantity.key):
        return False
    return not quantity.is_year or bool(quantity.key) or quantity.amount.number % 100 == 0


def _terms(quantities: Sequence[Quantity], statement: Statement) -> list[tuple[Quantity, Term]]:
    """A term for each value. One that the answer repeats from a source counts once, but two like prices count twice."""
    terms: list[tuple[Quantity, Term]] = []
    seen: dict[float, list[Quantity]] = defaultdict(list)
    for position, quantity in enumerate(quantities):
        earlier = seen[round(quantity.amount.base, 9)]
        twin = next((other for other in earlier if other.segment < 0 or len(earlier) > 1), None)
        if twin and twin.amount.dimension in ("", quantity.amount.dimension) and twin.form != "implied":
            at = next(at for at, (other, _) in enumerate(terms) if other is twin)
            known = terms[at][1]
            terms[at] = twin, known._replace(is_rate=known.is_rate or is_rate(quantity), held_by=(quantity.segment,))
            continue
        earlier.append(quantity)
        term = term_for(quantity, abs(quantity.amount.number), int(quantity.full_text is not statement.text))
        is_measure = quantity.amount.dimension not in ("", "times")
        terms.append((quantity, term._replace(uses=1 << position, is_rate=is_rate(quantity), is_measure=is_measure)))
    return terms


def _factors(quantity: Quantity, term: Term, wanted: Amount) -> Iterator[Term]:
    amount = quantity.amount
    # Kilos times kilos make no kilos. Hours a day times days do make hours, and a price times cents may be a tax.
    # Another currency is no like unit: an exchange rate applies to it.
    is_like = wanted.unit and wanted.dimension != "time" and convert(amount, wanted.unit) is not None
    if wanted.dimension == "money" and amount.unit and amount.unit.name in ("wh", "gram", "milliliter"):
        yield term._replace(number=term.number / 1000)  # Prices go by the kWh, the kilo and the litre.
    elif term.number != 1 and (not is_like or (amount.dimension == "money" and amount.base < 1)):
        yield term
    if amount.unit and amount.unit.name == "cent":
        yield term._replace(number=amount.base, is_measure=False)
    for count, name in PERIODS.get(amount.unit.name, ()) if amount.unit and quantity.segment < 0 else ():
        yield term._replace(number=count * term.number, pattern=f"{count * term.number:g} {name}", rank=1)


def _in_unit(quantity: Quantity, claimed: Quantity, bare_size: float) -> list[float]:
    """The number in the unit looked for, if it is the same kind of thing."""
    amount, wanted = quantity.amount, claimed.amount
    if quantity.scale > 1 and claimed.scale == 1 and abs(wanted.number) * 1000 < abs(amount.number):
        # The answer calculates with a table's figures as they are printed.
        return [abs(amount.number) / quantity.scale] if wanted.dimension in ("", "money") and quantity.key else []
    if amount.dimension == "percent" and (wanted.dimension == "points" or claimed.noun in _POINTS):
        return [abs(amount.number) / (wanted.unit.size if wanted.unit else 1)]
    if not wanted.unit:
        is_elided = not claimed.noun and (amount.dimension != "time" or quantity.segment < 0)
        is_elided = is_elided or (amount.dimension == "money" and not counts_things(claimed))
        is_alike = not amount.unit or is_elided or quantity.key
        return [abs(amount.base if amount.dimension == "money" else amount.number)] if is_alike else []
    likely = [a for a in quantity.readings if a.unit and bare_size != 1 and a.unit.size == bare_size * wanted.unit.size]
    for reading in (*likely, *quantity.readings):
        if (number := convert(reading, wanted.unit)) is not None:
            return [number if wanted.dimension == "temperature" else abs(number)]
    if amount.unit or (counts_things(quantity) and (quantity.segment >= 0 or wanted.dimension == "money")):
        return []
    if (quantity.form == "words" and wanted.dimension != "time") or (bare_size < 1 and amount.step < 1):
        return []  # A bare "one" is no price, and 154.75 is no count of cents.
    if wanted.dimension == "percent":
        return [abs(amount.number) * (100 if abs(amount.number) < 1 else 1)] if quantity.key else []
    is_sized = quantity.scale == 1 and (quantity.segment >= 0 or bare_size == claimed.scale)
    return [abs(amount.number) * (bare_size if is_sized else 1)]


def bare_sizes(claimed: Quantity, statement: Statement) -> list[float]:
    """What a bare number may count, in the unit looked for: that unit, its neighbours' unit, cents or thousands."""
    wanted, nearby = claimed.amount, statement.nearby.quantities[:MAX_VALUES]
    bare = [
        quantity for quantity in nearby if (not quantity.amount.unit and not quantity.noun) or "amount" in quantity.key
    ]
    if not wanted.unit or not bare or wanted.dimension in ("percent", "temperature"):
        return [1.0]
    units = [q.amount.unit for q in nearby if q.amount.unit and q.amount.dimension == wanted.dimension][:1]
    if any(quantity.key for quantity in bare):
        units += [unit for unit in UNSTATED if unit.dimension == wanted.dimension and unit.name in ("cent", "second")]
    scales = [scale for scale in (claimed.scale, 1e3) if wanted.step >= 1e3]
    return list(dict.fromkeys([1.0, *(unit.size / wanted.unit.size for unit in units), *scales]))


def _ranked(terms: Sequence[Term], most: int) -> list[Term]:
    """The first few, each ranked by its place. The claim's own values keep rank 0."""
    return [term._replace(rank=term.rank and place) for place, term in enumerate(terms[:most], 1)]
