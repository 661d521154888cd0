"""Holds a total or a difference against the calculation that the answer itself sets up.

That calculation outranks a derivation from other figures, and a source that has the same number for something else.
"""

from collections.abc import Sequence

from rapidfuzz.distance import Hamming

from sooth_core.checks.amounts import round_step
from sooth_core.checks.arithmetic.calculation import written_like
from sooth_core.checks.arithmetic.evident import Evident, from_named_records, from_own_figures, is_difference
from sooth_core.checks.arithmetic.totals import MAX_SLIP, is_total
from sooth_core.checks.numbers.lookup import is_among, occurrences_of
from sooth_core.checks.records.index import RecordIndex
from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import has_phrase, phrase_pattern, stems
from sooth_core.lang.words import DIFFERENCES, NEWER, OLDER, OWING, REPAYING, TOTALS
from sooth_core.report import Finding, FindingCode, Severity

CODE = FindingCode.NUMBER
MAX_AMOUNTS = 6  # Of one claim.
MAX_CHANCE = 0.1
MIN_SLIP_DIGITS = 3
_SWAPPING = frozenset(["replacing", "instead", "from"])  # These leave open which price a cue is for.
_RESULT_WORDS = stems(" ".join(TOTALS | DIFFERENCES))


def check_balances(recent: Sequence[Statement], index: RecordIndex, settled: list[Value]) -> None:
    """Revises the findings on the amounts of the last of these claims."""
    statement = recent[-1]
    if "=" in statement.text or statement.claim.shape == "code":
        return
    amounts = [q for q in statement.values.quantities if q.amount.dimension == "money" and q.form == "digits"]
    for claimed in amounts[:MAX_AMOUNTS]:
        found = statement.finding_on(CODE, claimed)
        is_labelled = is_total(claimed) or is_difference(claimed)
        is_doubted = found is not None and found.severity is not Severity.INFO
        if not (is_labelled or is_doubted) or (found and found.conflict) or claimed.hedge or claimed.scale > 1:
            continue
        expected = list(from_own_figures(claimed, recent))
        if not _fitting(claimed, expected) and (found or is_difference(claimed)):
            expected += from_named_records(claimed, recent, index)
        if right := _fitting(claimed, expected):
            if found and is_doubted and _chance(claimed, expected) < MAX_CHANCE:
                statement.withdraw(found)
                statement.derive(CODE, claimed, right.term.written(), right.term.segments())
                settled += [] if claimed in settled else [claimed]
            _check_direction(right, statement)
        elif is_labelled and claimed.amount.number and statement.asserts(claimed):
            _report_miss(claimed, expected, found, recent)


def _fitting(claimed: Quantity, expected: Sequence[Evident]) -> Evident | None:
    size, slack = abs(claimed.amount.number), claimed.amount.step / 2
    return next((own for own in expected if abs(own.term.number - size) <= slack), None)


def _chance(claimed: Quantity, expected: Sequence[Evident]) -> float:
    """The odds that one of the results is a number as round as this by coincidence."""
    size = abs(claimed.amount.number)
    near = {round(own.term.number, 2) for own in expected if size / 2 <= own.term.number <= size * 2}
    return len(near) * round_step(claimed.amount) / max(1.5 * size, claimed.amount.step)


def _report_miss(
    claimed: Quantity, expected: Sequence[Evident], found: Finding | None, recent: Sequence[Statement]
) -> None:
    statement, size = recent[-1], abs(claimed.amount.number)
    slips = [own for own in expected if is_slip(claimed, own.term.number)]
    meant = min(slips or expected, key=lambda own: abs(own.term.number - size), default=None)
    if not meant or (found and found.severity is Severity.CRITICAL):
        return
    is_near = bool(slips) or abs(meant.term.number - size) <= MAX_SLIP * size
    earlier = [quantity for own in recent[:-1] for quantity in own.values.quantities]
    if not found:
        is_plain = "differ" in statement.text[: claimed.start][-30:].lower()
        if not (is_near or is_plain) or is_among(claimed, earlier) or _is_given_as_result(claimed, statement):
            return
    elif not slips or (found.severity is Severity.INFO and is_among(claimed, earlier)):
        return
    digits = len(str(round(size / round_step(claimed.amount))))
    is_telling = digits >= MIN_SLIP_DIGITS or (len(expected) == 1 and round_step(claimed.amount) < 1)
    is_sure = found is not None and found.severity is Severity.WARNING and is_telling
    if found:
        statement.withdraw(found)
    right = written_like(meant.term.number, claimed)
    message = f"{meant.term.written()} is {right}, not {claimed.text}."
    severity = Severity.CRITICAL if is_sure else Severity.WARNING
    fix = f"Use {right}, or show what else the figure includes."
    statement.report(CODE, severity, claimed, message, fix, instead=Value(right, 0, len(right)))


def is_slip(claimed: Quantity, number: float) -> bool:
    """Says whether the two differ in one digit, or by one carry."""
    ours, theirs = (round(abs(n) / claimed.amount.step) for n in (claimed.amount.number, number))
    if len(str(ours)) != len(str(theirs)) or abs(ours - theirs) < 2 or ours < 10 or abs(ours - theirs) > 0.6 * ours:
        return False
    return Hamming.distance(str(ours), str(theirs)) == 1 or str(abs(ours - theirs)).rstrip("0") == "1"


def _is_given_as_result(claimed: Quantity, statement: Statement) -> bool:
    """Whether the user or a source has the number as a total, as an amount or as all of a tool's result."""
    if is_among(claimed, statement.question.stated.quantities):
        return True
    labels = _RESULT_WORDS if is_difference(claimed) else _RESULT_WORDS | statement.words - stems("price cost")
    for given in occurrences_of(claimed, statement):
        segment = statement.sources.segments[given.segment]
        words = stems(given.key or segment.plain)
        if segment.speaker == "user" or not words or not words.isdisjoint(labels):
            return True
        if "amount" in words or (not given.key and segment.call):
            return True
    return False


def _check_direction(right: Evident, statement: Statement) -> None:
    """Warns of a refund where the new price is the higher one, and of a charge where it is the lower."""
    owes, repays = (phrase_pattern(words).search(statement.text) for words in (OWING, REPAYING))
    if not right.pair or any(has_phrase(figure.words, _SWAPPING) for figure in right.pair):
        return
    if not (cue := owes or repays) or (owes and repays):
        return
    ages = [_age(figure.words) for figure in right.pair]
    if ages[0] == ages[1]:
        return
    old, new = (figure.term for figure in (right.pair if ages[0] < ages[1] else right.pair[::-1]))
    if (new.number > old.number) != bool(owes) and not has_phrase(statement.text, frozenset(["not", "no", "if"])):
        way = "more" if new.number > old.number else "less"
        message = f"The new amount, {new.written()}, is {way} than the earlier {old.written()}."
        words = Value(statement.text, *cue.span())
        statement.report(CODE, Severity.WARNING, words, message, "Check who pays the difference.")


def _age(words: str) -> int:
    """1 if the last cue in the words is for a new thing, -1 if it is for an old one, and 0 with none."""
    cues = [(m.start(), age) for age, own in ((-1, OLDER), (1, NEWER)) for m in phrase_pattern(own).finditer(words)]
    return max(cues, default=(0, 0))[1]
