"""Holds the figure that answers a question about one row against that row's mean or change, worked out afresh.

Right arithmetic on another row's or another year's figures is otherwise a derivation like any other.
"""

import re
from collections.abc import Sequence

from sooth_core.checks.amounts import round_step
from sooth_core.checks.arithmetic.changes import Change, direction
from sooth_core.checks.arithmetic.expressions import Term
from sooth_core.checks.arithmetic.sought import Sought
from sooth_core.checks.numbers.lookup import occurrences_of
from sooth_core.checks.numbers.measured import MAX_FIGURES, amount_units, fitting, report_other
from sooth_core.checks.numbers.periods import MIN_STEPS, has_one_direction, is_bare, is_reversed, report_direction
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import FILLER, Quantity, Value
from sooth_core.checks.words import clause_around, has_phrase, is_negated
from sooth_core.lang.accounts import CHANGE, MEAN
from sooth_core.lang.words import FALLING, RISING
from sooth_core.report import FindingCode

CODE = FindingCode.NUMBER
_LEVEL = re.compile(r"\b(?:from|to|was|were|at|than|versus|with) (?:about |approximately |roughly )?\W{0,3}$")
_RESULT = re.compile(rf"[=≈][\s{FILLER}(]*$")
_LATEX = re.compile(r"\\[a-z]+")


class Answering:
    """Give it an answer's claims in order."""

    def __init__(self, sought: Sought | None) -> None:
        self._sought = sought
        self._given: set[bool] = set()  # Whether relative, for each right result so far. Other rows' are then extras.

    def check(self, statement: Statement, settled: list[Value]) -> list[Quantity]:
        """Revises the findings on such figures, and returns those figures."""
        if not (sought := self._sought):
            return []
        return [own for own in _candidates(statement) if self._check(own, sought, statement, settled)]

    def _check(self, claimed: Quantity, sought: Sought, statement: Statement, settled: list[Value]) -> bool:
        is_percent = claimed.amount.dimension == "percent"
        is_rate = any(cell.amount.dimension == "percent" or "%" in cell.key for cell in sought.row.cells.values())
        is_rate |= "%" in sought.row.name
        if claimed.amount.dimension not in ("", "money", "percent") or (is_percent and sought.is_mean and not is_rate):
            return False
        amounts, shares = (list(sought.results(is_relative=own)) for own in (False, True))
        is_scaled = any(cell.scale > 1 for cell in sought.row.cells.values())
        units = [1.0] if is_rate else amount_units(claimed, statement, is_scaled=is_scaled)
        readings: list[tuple[Sequence[Term], Sequence[float]]] = [(amounts, units)] if is_rate or not is_percent else []
        if not sought.is_mean and (is_percent or (not claimed.amount.unit and claimed.scale == 1)):
            readings.append((shares, [0.01] if is_percent else [1.0, 0.01]))
        size = claimed.unsigned()
        right = next(filter(None, (fitting(size, *reading) for reading in readings)), None)
        found = statement.finding_on(CODE, claimed)
        if not _is_meant(claimed, sought, statement):  # A long figure that fits needs no words to say what it is.
            if not (right and found and _is_long(claimed)) or is_negated(statement.text):
                return False
        elif not right:
            is_extra = is_percent in self._given and claimed.working and sought.row.segment not in claimed.working[1]
            is_step = fitting(size, list(sought.steps().results(is_relative=is_percent)), readings[0][1])
            if is_extra or is_step or not readings[0][0] or _is_stated(claimed, sought, statement):
                return False
        if found:
            statement.withdraw(found)
        if not right:
            name = f"the {'mean' if sought.is_mean else 'change'} of {sought.row.name}"
            report_other(claimed, name, readings[0][0][0], readings[0][1], statement)
        elif not _is_other_way(claimed, sought, statement):
            self._given.add(is_percent)
            settled += [] if claimed in settled else [claimed]
            if found:
                statement.derive(CODE, claimed, right.written(), right.segments())
        return True


def _candidates(statement: Statement) -> list[Quantity]:
    """The figures that may be results. Of a formula, only what follows its last equals sign is."""
    figures = [own for own in statement.values.quantities if own.is_figure]
    figures = [own for own in figures if own.hedge in ("", "about") and statement.asserts(own)]
    if last := max(map(statement.text.rfind, "=≈")) + 1:
        figures = [own for own in figures if own.start >= last]
        return figures if len(figures) == 1 and _RESULT.search(statement.text[: figures[0].start]) else []
    return figures[:MAX_FIGURES]


def _is_long(claimed: Quantity) -> bool:
    return abs(claimed.amount.number) >= MIN_STEPS * round_step(claimed.amount)


def _is_stated(claimed: Quantity, sought: Sought, statement: Statement) -> bool:
    """What the row or the text states may rest on unrounded figures. For a bare figure, other rows do not count."""
    held = [statement.sources.segments[own.segment] for own in occurrences_of(claimed, statement)]
    return any(own.index == sought.row.segment or not (own.fields and is_bare(claimed)) for own in held)


def _is_meant(claimed: Quantity, sought: Sought, statement: Statement) -> bool:
    """Whether the words give the figure as what was asked for."""
    if not sought.is_all_of(_LATEX.sub(" ", f"{statement.claim.context} {statement.claim.plain}")):
        return False
    if is_bare(claimed):
        return True
    lead = statement.text[: claimed.start]
    if sought.is_mean:
        said = list(MEAN.finditer(lead))
        is_next = said and not any(said[-1].end() < own.start < claimed.start for own in _candidates(statement))
        return bool(is_next) and not re.search(r"\b(?:sum|total)\W*(?:of|for|[:=])", lead, re.IGNORECASE)
    is_percent = claimed.amount.dimension == "percent"
    before, after = clause_around(claimed.full_text, claimed.start, claimed.end)
    is_moved = has_phrase(" ".join([*before.split()[-4:], *after.split()[:1]]), RISING | FALLING)
    return (is_moved and not _LEVEL.search(lead)) or ("=" in lead and (is_percent or bool(CHANGE.search(lead))))


def _is_other_way(claimed: Quantity, sought: Sought, statement: Statement) -> bool:
    """Reports a rise that is called a fall, or the reverse. A loss that grows may be called either."""
    years = sought.spans[0]
    early, late = (sought.row.cells[year] for year in (years[0], years[-1]))
    told = direction(claimed)
    is_open = sought.is_mean or "=" in statement.text or any(span[0] != years[0] for span in sought.spans)
    if is_open or not has_one_direction(early, late, statement) or told * Change(early, late).sign >= 0:
        return False
    if is_reversed(years[-1], years[0], statement) and (is_bare(claimed) or "than" not in statement.text):
        return False
    if re.search(rf"{years[0]}\D*\bthan\b", statement.text):
        return False
    report_direction(claimed, early, late, statement)
    return True
