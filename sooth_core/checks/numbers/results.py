"""Decides whether a number that no source states was worked out, and whether rightly."""

import math
import re
from collections.abc import Sequence

from sooth_core.checks.alternatives import closest_alternative
from sooth_core.checks.arithmetic.calculation import Calculation
from sooth_core.checks.arithmetic.changes import direction, on_wrong_base
from sooth_core.checks.arithmetic.cost import PER_SHARED_WORD
from sooth_core.checks.arithmetic.derivation import Derivation, explain
from sooth_core.checks.numbers.absence import misread_twin
from sooth_core.checks.numbers.lookup import is_among, is_version
from sooth_core.checks.numbers.periods import check_direction, check_year
from sooth_core.checks.numbers.steps import report_result, report_slip
from sooth_core.checks.stance import is_suggested
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import setting
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import stems
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
_RATIO = re.compile(r"\bratio of (.{1,80}?) to (.{1,80})")
_CHANGES = {1: "a rise", -1: "a fall"}


def derive(
    claimed: Quantity,
    alternatives: Sequence[Quantity],
    calculation: Calculation,
    statement: Statement,
    settled: list[Value],
) -> bool:
    """Reports on a number that is, or is meant as, a result. Returns False if it seems to be none."""
    if is_among(claimed, statement.question.suggested.quantities):
        return False
    if result := calculation.source_of(claimed):
        report_result(claimed, result, statement)
        settled.append(claimed)
        return True
    if is_version(claimed) and claimed.text.endswith("0"):
        return False
    if working := _worked_out_earlier(claimed, settled):
        statement.derive(CODE, claimed, *working)
        settled.append(claimed)
        return True
    derivation = explain(claimed, statement, settled)
    if _report_wrong_base(claimed, derivation, statement) or report_slip(claimed, derivation, statement, settled):
        return True
    if not derivation:
        return False
    derivation, is_misread = _against_misreading(claimed, derivation, alternatives, statement)
    checks = (check_year, check_direction) if derivation.is_convincing else ()
    if not all(check(claimed, derivation.keys, derivation.segments, statement) for check in checks):
        return True
    if derivation.is_convincing and not _is_upside_down(derivation, statement):
        statement.derive(CODE, claimed, derivation.text, derivation.segments)
    elif is_misread or misread_twin(claimed, alternatives, statement):
        return False
    elif is_suggested(claimed):
        statement.excuse(claimed)
    else:
        statement.doubt(CODE, claimed, derivation.segments)
    settled.append(claimed)
    return True


def _against_misreading(
    claimed: Quantity, derivation: Derivation, alternatives: Sequence[Quantity], statement: Statement
) -> tuple[Derivation, bool]:
    """Weakens a derivation where the sources state a like value, and says whether misreading that is likelier."""
    alternative = None if derivation.is_own else closest_alternative(claimed, alternatives, statement)
    if not alternative:
        return derivation, False
    ours, theirs = (setting(value, statement).words for value in (claimed, alternative.value))
    if alternative.sure and not alternative.value.key and ours == theirs and not statement.shows_calculation:
        return derivation._replace(chance=math.inf), True  # It is the source's own sentence, with another figure.
    shared = len(ours & theirs)
    weakened = derivation._replace(chance=derivation.chance * PER_SHARED_WORD ** min(shared, 3))
    is_far_fetched = weakened.chance > 1 or _takes_unnamed_record(derivation, statement)
    is_stretched = derivation.steps > 1 or (alternative.sure and is_far_fetched)
    return weakened, is_stretched and shared > 1 and not statement.shows_calculation


def _is_upside_down(derivation: Derivation, statement: Statement) -> bool:
    """Whether it divides the row of B by that of A, where the claim gives "the ratio of A to B"."""
    named = _RATIO.search(statement.text)
    rows = [statement.sources.words[index] for index in derivation.segments if index >= 0]
    if not named or len(rows) != 2 or " ÷ " not in derivation.text:
        return False
    (upper, lower), (first, second) = rows, map(stems, named.groups())
    return len(upper & second) + len(lower & first) > len(upper & first) + len(lower & second)


def _worked_out_earlier(claimed: Quantity, settled: Sequence[Value]) -> tuple[str, tuple[int, ...]] | None:
    """The derivation of a result that the answer repeats, rounds or converts."""
    results = [value for value in settled if isinstance(value, Quantity) and value.working]
    like = [result for result in results if bool(result.amount.unit) == bool(claimed.amount.unit)]
    return next((result.working for result in like if is_among(claimed, [result])), None)


def _report_wrong_base(claimed: Quantity, derivation: Derivation | None, statement: Statement) -> bool:
    change = on_wrong_base(claimed, statement)
    if not change or not statement.asserts(claimed):
        return False
    if derivation and derivation.is_convincing and change.base.segment not in derivation.segments:
        return False
    right = f"{change.percent:.3g}%"
    told, true = (_CHANGES[sign] for sign in (direction(claimed), change.sign))
    message = f"From {change.base.text} to {change.end.text} is {true} of {right}, not {told} of {claimed.text}."
    instead = Value(right, 0, len(right), segment=change.base.segment)
    statement.report(
        CODE, Severity.CRITICAL, claimed, message, f"Say {true} of {right}.", instead=instead, conflict=True
    )
    return True


def _takes_unnamed_record(derivation: Derivation, statement: Statement) -> bool:
    """Whether it takes two records, of which the claim does not name each."""
    sources = statement.sources
    rows = [sources.words[index] for index in set(derivation.segments) if index >= 0 and sources.segments[index].fields]
    return len(rows) == 2 and any(statement.words.isdisjoint(row - frozenset.intersection(*rows)) for row in rows)
