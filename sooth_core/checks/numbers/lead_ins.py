"""Holds the count or the total in a lead-in, such as "I found three orders:", against the list below it."""

import re
from collections.abc import Sequence

from sooth_core.checks.arithmetic.calculation import written_like
from sooth_core.checks.arithmetic.totals import total_of
from sooth_core.checks.extract.scan import scan
from sooth_core.checks.numbers.balances import is_slip
from sooth_core.checks.statement import Statement
from sooth_core.checks.surroundings import word_before
from sooth_core.checks.values import Quantity
from sooth_core.checks.words import has_phrase
from sooth_core.lang.words import SAMPLING
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Claim
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.NUMBER
MAX_COUNT = 30
MAX_WORDS_AFTER = 14
MAX_ITEM_WORDS = 6
_ASIDES = ("for", "of", "in", "at", "to", "on", "by")  # "Fares for 2 adults:" counts something else.
_PLURAL = re.compile(r"\W*(?: [\w-]+){0,3}? [\w-]+s\b")
_SEVERAL = re.compile(r"^(?:\d+|one|two|three|four|five|both|several) | and ", re.IGNORECASE)
_INLINE = re.compile(r"(?: [\w-]+){1,3}: ((?:[^,:;()]+, )+)(?:([^,:;()]+?),? )?and ([^,:;()]+?)\.?$")


def awaits_list(claim: Claim, following: Sequence[Claim]) -> bool:
    """Whether the claim may count or sum a list that the `following` claims have not yet ended."""
    if not claim.is_lead_in or not all(own.shape == "item" for own in following):
        return False
    return len(_items_under(claim, following)) <= MAX_COUNT and any(
        q.amount.dimension == "money" or _may_count(q) for q in scan(claim.plain, "en").quantities
    )


def _may_count(quantity: Quantity) -> bool:
    amount = quantity.amount
    is_whole = bool(quantity.noun) and not amount.unit and amount.step == 1 and not quantity.hedge
    return is_whole and 1 < amount.number <= MAX_COUNT and quantity.form in ("digits", "words")


def check_lead_in(statement: Statement) -> None:
    """Holds the claim against the list that follows it, or that it gives itself."""
    items = _items_under(statement.claim, statement.following) if statement.claim.is_lead_in else []
    _check_count(statement, items)
    if 1 < len(items) <= MAX_COUNT:
        _check_total(statement, items)


def _check_total(statement: Statement, items: Sequence[Claim]) -> None:
    amounts = _amounts(statement)
    if len(amounts) != 1 or not (found := statement.finding_on(CODE, amounts[0])):
        return
    claimed, lines = amounts[0], [_amounts(Statement(item, statement.sources, statement.question)) for item in items]
    if not all(lines):
        return
    total = total_of([line[-1] for line in lines], claimed)
    if abs(total.number - abs(claimed.amount.number)) <= claimed.amount.step / 2:
        statement.withdraw(found)
        statement.derive(CODE, claimed, total.written(), ())
    elif is_slip(claimed, total.number) and found.severity is not Severity.CRITICAL:
        right = written_like(total.number, claimed)
        message = f"{total.written()} is {right}, not {claimed.text}."
        statement.withdraw(found)
        statement.report(CODE, Severity.WARNING, claimed, message, f"Use {right}, or list what else it includes.")


def _amounts(statement: Statement) -> list[Quantity]:
    return [q for q in statement.values.quantities if q.amount.dimension == "money" and not q.hedge]


def _check_count(statement: Statement, items: Sequence[Claim]) -> None:
    counts = list(filter(_may_count, statement.values.quantities))
    if len(counts) != 1:
        return
    count = counts[0]
    if not _PLURAL.match(statement.text, count.end):
        return
    rest = statement.text[count.end :]
    if len(items) > 1:
        listed, is_counted = len(items), _counts_the_list(rest, items) and word_before(count) != "with"
    elif listed := _listed_inline(rest):
        is_counted = True
    else:
        return
    found = statement.finding_on(CODE, count)
    if count.amount.number == listed:
        if found and found.severity is Severity.WARNING and not found.source_value:
            statement.withdraw(found)
            statement.derive(CODE, count, "a count of the list below it", ())
    elif is_counted and word_before(count) not in _ASIDES and not has_phrase(rest, SAMPLING):
        if found and found.severity is Severity.CRITICAL:
            return
        if found:
            statement.withdraw(found)
        message = f'The answer says "{count.text}", and lists {listed}.'
        statement.report(CODE, Severity.WARNING, count, message, "Make the count and the list agree.")


def _listed_inline(rest: str) -> int:
    """Counts the names in "… rooms: Oak, Elm and Ash". 0 if any may be an aside or stand for several."""
    found = _INLINE.match(rest)
    names = [*found[1].split(", ")[:-1], *filter(None, found.groups()[1:])] if found else []
    is_plain = all(len(name.split()) <= MAX_ITEM_WORDS and not _SEVERAL.search(name) for name in names)
    return len(names) if is_plain and all(name.lstrip("\"'*#`")[:1].isupper() for name in names) else 0


def _items_under(lead_in: Claim, following: Sequence[Claim]) -> list[Claim]:
    """Returns the first claim of each item at the top level of the list."""
    if not following or following[0].shape != "item" or following[0].line == lead_in.line:
        return []
    trail = following[0].context
    if trail == lead_in.context and lead_in.shape == "item":
        return []
    items: dict[int, Claim] = {}
    for claim in following:
        if claim.shape != "item" and not claim.context.startswith(trail + TRAIL):
            break
        if claim.context == trail:
            items.setdefault(claim.line, claim)
        elif lead_in.shape == "item" and claim.context == lead_in.context:
            break
    return list(items.values())


def _counts_the_list(rest: str, items: Sequence[Claim]) -> bool:
    """False where the count is an aside, or the items are the fields of one thing: "Date: …", "Price: …"."""
    labels = [item.plain.partition(":")[0] for item in items if ":" in item.plain.rstrip(": ")]
    are_fields = len(labels) == len(items) == len({label.split()[0] for label in labels if label.split()})
    return not are_fields and len(rest.split()) <= MAX_WORDS_AFTER and ")" not in rest.partition("(")[0]
