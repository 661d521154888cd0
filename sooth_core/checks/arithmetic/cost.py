"""How likely a writer is to have meant a derivation, and how likely it is to fit by coincidence."""

import math
import re
from typing import NamedTuple

from sooth_core.checks.amounts import counts_things, same
from sooth_core.checks.arithmetic.expressions import Term
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import clause_around, has_phrase, mentions
from sooth_core.lang.words import ADDING, SUBTRACTING, UNDOING

# Each point halves the odds.
OTHER_OPERATION = 2.0  # The claim says "left", and the derivation adds.
NO_RATE = 2.0  # A product of which neither side goes by the other.
DIVISION = 2.0
TOGETHER = -1.0  # Values of one sentence or record.
APART = 2.0  # Values of the sources that share no passage and no column.
SECOND_STEP = 2.0

# What multiplies the odds of a coincidence. These were fitted to right and wrong numbers in the training scenarios.
PER_COST_POINT = 1.15
SILENT_ROUNDING = 6.0
BOUND = 2.5  # "Over 30", "up to 30" and the end of a range are seldom results.
NO_UNIT = 4.0
SAID_TO_BE_RESULT = 0.5
PER_SHARED_WORD = 1.6  # With a like value of the sources, which may have been misread.
LIKELIER_POWER = 0.8  # Below 1, since each further candidate is less likely than the last.

_RANGE = re.compile(r"(?:\d[-–]|between \S+ and )$")


class Cues(NamedTuple):
    """The operations that the words around a number suggest."""

    adds: bool
    subtracts: bool
    is_rate: bool
    is_result: bool  # The claim says that something was worked out.


def cues_for(claimed: Quantity, statement: Statement, *, is_rate: bool) -> Cues:
    """Takes the nearest words that suggest any: those of its clause, its claim, or the question."""
    clause = " ".join([claimed.key, *clause_around(claimed.full_text, claimed.start, claimed.end)])
    is_result = statement.shows_calculation or mentions(statement.text, UNDOING)
    for text in (clause, statement.text, statement.question.text):
        adds, subtracts = has_phrase(text, ADDING), has_phrase(text, SUBTRACTING)
        if adds or subtracts:
            return Cues(adds, subtracts, is_rate, is_result)
    return Cues(adds=False, subtracts=False, is_rate=is_rate, is_result=is_result)


def cost_of(term: Term, cues: Cues) -> float:
    """Returns about how many times the odds halve, against the most obvious calculation."""
    if not term.uses or not term.parts:
        return math.log2(1 + term.rank)
    first, second = term.parts[0], term.parts[-1]
    cost = sum(cost_of(part, cues) + (SECOND_STEP if part.parts else 0) for part in term.parts)
    cost += _distance(first, second)
    if term.pattern == "{} + {}":
        return cost + (OTHER_OPERATION if cues.subtracts and not cues.adds else 0)
    if term.pattern in ("{} − {}", "{1} − {0}"):
        return cost + (0 if cues.subtracts else OTHER_OPERATION)
    if term.pattern == "{} × {}":
        return cost + (0 if first.is_rate or second.is_rate else NO_RATE)
    return cost + (DIVISION if term.pattern == "{} ÷ {}" and not cues.is_rate else 0)


def chance_of(term: Term, claimed: Quantity, cues: Cues, *, likelier: int, places: float) -> float:
    """Returns the odds that the derivation fits by coincidence.

    Within a factor of two of the claimed number, `places` numbers are as round as it, and `likelier` derivations
    are more likely than this one.
    """
    chance: float = (1 + likelier) ** LIKELIER_POWER / places * PER_COST_POINT ** cost_of(term, cues)
    is_quotient = "÷" in term.pattern and (claimed.amount.dimension == "percent" or claimed.amount.step < claimed.scale)
    is_approximate = claimed.hedge in ("about", "nearly") or claimed.form == "fraction" or is_quotient
    if not is_approximate and not same(term.number, abs(claimed.amount.number)):
        chance *= SILENT_ROUNDING
    if claimed.hedge not in ("", "about", "nearly") or _RANGE.search(claimed.full_text[: claimed.start][-30:]):
        chance *= BOUND
    is_tally = counts_things(claimed) and not term.uses
    if not claimed.amount.unit and not is_tally:
        chance *= NO_UNIT
    return chance * SAID_TO_BE_RESULT if cues.is_result else chance


def _distance(a: Term, b: Term) -> float:
    """A value that the answer or the question states belongs with any other."""
    gap = min((abs(x - y) for x in a.segments() for y in b.segments() if min(x, y) >= 0), default=math.inf)
    if gap == 0:
        return TOGETHER
    return 0 if gap == 1 or a.is_stated or b.is_stated or (a.key and a.key == b.key) else APART
