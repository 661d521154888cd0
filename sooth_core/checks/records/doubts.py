"""Decides how far a mismatch can be trusted. A false alarm costs more than a miss, which the judge may still catch."""

import re

from sooth_core.checks.amounts import SMALL_COUNT
from sooth_core.checks.records.comparing import MAX_CELLS
from sooth_core.checks.records.context import unexplained
from sooth_core.checks.records.misreadings import is_misread, restates
from sooth_core.checks.records.suspect import Suspect
from sooth_core.checks.records.terms import ROLES, compare_members, key_words, phrase, words_of
from sooth_core.lang.patterns import OTHER_DAY
from sooth_core.lang.records import CHANGES, DERIVING, EARLIER_STATES, PAST, PAST_TENSE, STEADY_KEYS, TOTALS
from sooth_core.report import Severity

MAX_MULTIPLE = 12  # A price may be given for several people, nights or months.
_OPENING = re.compile(r"[* ]*\((?:or )?(?:[a-z.]+ |[~≈] ?)?\**")
_STEADY = words_of(STEADY_KEYS)
_STATES = words_of(["status", "state"])


def severity_of(suspect: Suspect) -> Severity | None:
    """Returns CRITICAL for a certain error, WARNING for a likely one, and None if the line may be misread."""
    mention, comparison = suspect.mention, suspect.comparison
    if mention.is_numbering or any(restates(mention, cell) for cell in suspect.mismatch.cells):
        return None
    if _misnames_identifier(suspect):
        return Severity.CRITICAL
    if is_misread(suspect) or _rounds_neighbour(suspect):
        return None
    if _is_loosely_tied(suspect):
        is_likely = suspect.is_named_in_full or len(comparison.leftover) + len(comparison.unknown) < 2
        return Severity.WARNING if is_likely and comparison.agreed else None
    if _may_be_paraphrase(suspect):
        return Severity.WARNING if mention.is_labelled else None
    is_doubtful = _may_be_other_state(suspect) or _may_be_derived(suspect) or _may_be_other_record(suspect)
    is_doubtful = is_doubtful or _may_be_other_thing(suspect) or _fits_other_record(suspect)
    return Severity.WARNING if is_doubtful else Severity.CRITICAL


def _rounds_neighbour(suspect: Suspect) -> bool:
    """Whether a bracket gives the right figure before it again, as in "$148,505 thousand (about $148.5 million)"."""
    mention, text = suspect.mention, suspect.context.line.text
    return bool(mention.quantity) and any(
        restates(mention, cell) and _OPENING.fullmatch(text, own.end, mention.start)
        for own, cell in suspect.comparison.agreed.items()
    )


def _misnames_identifier(suspect: Suspect) -> bool:
    """Whether another record's name stands right before this one's identifier, as in "the lamp (item 4471)"."""
    mention, cell, context = suspect.mention, suspect.cell, suspect.context
    anchors = [anchor for anchor in suspect.binding.stretch.anchors if anchor in suspect.comparison.agreed]
    start = next((anchor.start for anchor in anchors if anchor.start > mention.end), None)
    if start is None or not cell.identifies or cell.kind != "text" or cell.key not in context.index.keys(mention.terms):
        return False
    return "(" in context.line.text[mention.end : start] and not suspect.has_words_between(mention.end, start)


def _is_loosely_tied(suspect: Suspect) -> bool:
    """Whether too little ties the line to the record."""
    binding, comparison = suspect.binding, suspect.comparison
    if binding.subject.tie == "values" and not binding.is_inherited:
        return len(comparison.agreed) < 2 or bool(comparison.unknown) or len(comparison.mismatches) > 1
    is_unnamed = not binding.stretch.anchors and suspect.context.claim.shape == "sentence"
    return is_unnamed and bool(comparison.leftover) and not (suspect.recites(1) or suspect.is_named_in_full)


def _may_be_paraphrase(suspect: Suspect) -> bool:
    """Whether it is a text that no record has under this key, and that may be the writer's word for the right one."""
    mention, cell, claim = suspect.mention, suspect.cell, suspect.context.claim
    if mention.is_null:
        return claim.shape != "field" and cell.kind == "text"  # "Ladders: none" for "not permitted".
    if mention.quantity or mention.date or mention.time or mention.flag is not None:
        return False
    is_other_member = compare_members(mention.terms[0], cell.content.phrase) is False
    if is_other_member or cell.key in suspect.context.index.keys(mention.terms):
        return False
    is_alike = _shape(mention.text) == _shape(cell.value)
    if claim.shape == "field" and claim.fields[0].key == cell.key.rpartition(".")[2]:
        return not is_alike and cell.kind != "null"
    is_proper = cell.value[:1].isupper() or cell.kind == "code"
    return not (suspect.is_named_in_full and is_proper and is_alike)


def _shape(text: str) -> tuple[bool, bool, bool, bool]:
    return text.isupper(), any(map(str.isdigit, text)), text.isascii(), len(text.split()) > 2


def _may_be_other_state(suspect: Suspect) -> bool:
    """Whether the line may give the record as it was, as it will be, or as someone wants it."""
    mention, cell, index = suspect.mention, suspect.cell, suspect.context.index
    is_asked = mention.flag is None and index.was_asked_for(mention.text, mention.terms)
    if (
        mention.flag is not None
        and suspect.binding.subject.tie != "identifier"
        and index.was_wished(cell, mention.flag)
    ):
        return True
    is_stale = not index.is_current(cell) or index.may_have_changed(suspect.record)
    is_steady = bool(cell.name & _STEADY) or (cell.kind == "text" and not cell.name & _STATES)
    if is_stale and (is_asked or not suspect.follows_identifier or not is_steady):
        return True
    is_state = cell.kind == "flag" or any(own.name & _STATES for own in (cell, *(own for _, own in mention.places)))
    if is_state and index.is_reported_later(suspect.record, suspect.context.line.text[mention.start : mention.end]):
        return True
    is_present = mention.is_labelled or "is" in mention.before
    was_so = not is_present and phrase(mention.text) in EARLIER_STATES.get(cell.content.phrase, "").split()
    if suspect.context.scope.is_plan and not suspect.binding.stretch.anchors:
        return True
    if was_so or suspect.words_beside & (CHANGES | PAST):
        return True
    leftover = suspect.comparison.leftover
    around = suspect.context.words_above(suspect.record)
    around |= {word.text for word in leftover if word.clause <= mention.clause or is_asked}
    is_replaced = not all(index.is_current(own) for _, own in mention.places)
    looks_back = around & (PAST | PAST_TENSE | {"from", "→", "->"})
    if (is_replaced and looks_back) or (is_asked and around & (CHANGES | PAST | PAST_TENSE)):
        return True
    if around & (CHANGES | PAST):
        # "New item: 4471, blue, $12" gives that item as it is. "New cabin: business" gives no record at all.
        return not (suspect.follows_identifier or (suspect.binding.stretch.anchors and suspect.recites(2)))
    is_recited = suspect.follows_identifier or (suspect.recites(2) and len(leftover) < 3)
    return is_asked and (suspect.binding.is_inherited or not is_recited)


def _may_be_derived(suspect: Suspect) -> bool:
    """Whether a figure may be a total, a share or a bound, or a moment another event's."""
    mention, comparison, basis = suspect.mention, suspect.comparison, suspect.mismatch.basis
    if not (mention.quantity or mention.date or mention.time):
        return False
    if mention.quantity and (mention.quantity.hedge or _is_figure_of_speech(suspect)):
        return True
    if basis == "label" and _is_ruled(suspect):
        return True
    if mention.date and OTHER_DAY.search(suspect.context.line.text):
        return True
    if _is_multiple(suspect):
        return suspect.context.claim.shape != "field" and _speaks_of_several(suspect)
    if basis == "label":
        return _may_be_other_figure(suspect)
    is_leading = any(mention.end < anchor.start for anchor in suspect.binding.stretch.anchors[:1])
    if is_leading and (comparison.leftover or comparison.unknown):
        return True  # "$40 from card 17" is not that card's balance.
    around = suspect.context.words_above(suspect.record) | {word.text for word in comparison.leftover}
    if around & (DERIVING | CHANGES):
        return True
    return bool(around) and not (suspect.recites(1) or suspect.is_worded_as_before or basis == "column")


def _is_ruled(suspect: Suspect) -> bool:
    """Whether a source gives that very count, and the cell counts something else: 4 free lifts, and `lifts_used`."""
    count = suspect.mention.quantity
    is_other = not suspect.is_named_in_full and bool(suspect.words_beside)
    return bool(count and count.noun and is_other and suspect.context.is_stated(count))


def _may_be_other_figure(suspect: Suspect) -> bool:
    """Whether a figure beside a key's word may still be no value of that key."""
    mention, cell, record, context = suspect.mention, suspect.cell, suspect.record, suspect.context
    if not suspect.is_named_in_full and cell.words & mention.label <= ROLES:
        return not all(role in record.by_word for role in ROLES)  # "Until" may be a deadline, and no end.
    if not mention.quantity or context.claim.shape == "field":
        return False
    if (
        any(mention.clause < anchor.clause for anchor in suspect.binding.stretch.anchors[:1])
        and suspect.comparison.leftover
    ):
        return True
    before = {word.text for line in context.scope.lead_ins[-1:] for word in unexplained(line, record)}
    before |= {word.text for word in suspect.comparison.leftover if word.start < mention.start}
    is_count = not cell.is_money and "." not in cell.value and not mention.is_labelled
    return bool(before & (TOTALS | {"average", "per"})) or (is_count and mention.quantity.amount.dimension == "money")


def _is_figure_of_speech(suspect: Suspect) -> bool:
    """Whether a number word stands among other words, or for a cell that nobody would spell out."""
    quantity, cell = suspect.mention.quantity, suspect.cell
    is_small = cell.value.isdigit() and cell.number <= 2 * SMALL_COUNT
    is_ratio = suspect.context.line.text[: suspect.mention.start].endswith(" in ")  # "One lot in four".
    return bool(quantity and quantity.form == "words" and (suspect.words_beside or is_ratio or not is_small))


def _is_multiple(suspect: Suspect) -> bool:
    if not (quantity := suspect.mention.quantity):
        return False
    return any(
        abs(abs(quantity.amount.number) - abs(cell.number) * factor) < 0.011
        for cell in suspect.mismatch.cells
        if cell.is_money or quantity.amount.dimension == "money"
        for count in range(2, MAX_MULTIPLE + 1)
        for factor in (count, 1 / count)
    )


def _speaks_of_several(suspect: Suspect) -> bool:
    """Whether anything suggests a number of people, nights or pieces by which a price may be multiplied."""
    record = suspect.record
    numbers = [cell.number for owner in record.lineage for cell in owner.cells if not cell.is_money]
    is_counted = any(1 < number <= SMALL_COUNT for number in numbers)
    return is_counted or bool(suspect.context.index.user_words.strip() or suspect.comparison.unknown or record.parent)


def _may_be_other_thing(suspect: Suspect) -> bool:
    """Whether the value may be of something that is no record: a bill's line, a gap between events, a flag."""
    mention, cell, claim = suspect.mention, suspect.cell, suspect.context.claim
    anchors = suspect.binding.stretch.anchors
    if claim.shape == "row" and claim.fields and not anchors and not suspect.comparison.agreed:
        return cell.words.isdisjoint(key_words(claim.fields[0].value))  # Only the column's name is the record's.
    if claim.shape != "sentence" or mention.is_labelled:
        return False
    if mention.date or mention.time:  # "The demo is off, so you are free from 12:30."
        is_apart = bool(anchors) and all(anchor.clause < mention.clause for anchor in anchors)
        return is_apart and bool(suspect.words_beside) and cell.words & mention.label <= ROLES
    # "Outstanding" may put `cleared: false` in other words, whatever the status is.
    is_reworded = bool(cell.name & _STATES) and not mention.places and suspect.mismatch.basis != "label"
    return is_reworded and any(own.content.flag is False for own in suspect.record.cells[:MAX_CELLS])


def _fits_other_record(suspect: Suspect) -> bool:
    """Whether another record has this value, and a second of the line's that this one lacks."""
    mention, comparison, anchors = suspect.mention, suspect.comparison, suspect.binding.stretch.anchors
    if suspect.follows_identifier or any(anchor.clause == mention.clause for anchor in anchors):
        return False
    if anchors and suspect.context.claim.shape != "sentence":
        return False
    holders = {record for record, _ in mention.places} - {suspect.record}
    lacking = [*comparison.unknown, *(mismatch.mention for mismatch in comparison.mismatches)]
    return any(record in holders for other in lacking if other is not mention for record, _ in other.places)


def _may_be_other_record(suspect: Suspect) -> bool:
    """Whether the line may well speak of another record than the one that it is tied to."""
    binding, comparison, cell, context = suspect.binding, suspect.comparison, suspect.cell, suspect.context
    anchors, is_unlabelled = binding.stretch.anchors, suspect.mismatch.basis != "label"
    if cell.is_listed or (cell.kind == "null" and context.claim.shape != "field"):
        return True
    is_foreign = all(own.kind == "code" and own.value != suspect.record.name for own in comparison.agreed.values())
    if anchors and is_foreign and is_unlabelled and comparison.leftover:
        return True  # A payment's record names its cheque, and its status is not the cheque's.
    if suspect.mention.flag is not None and not suspect.mention.is_labelled and suspect.words_beside:
        return True  # "Has yet to accept" does not say `accepted`.
    lack_key = (all(cell.key not in own.by_key for own in record.lineage) for record in binding.subject.records)
    if binding.is_inherited and cell.record != suspect.record.number and any(lack_key):
        return True  # A sailing is in a booking and in the timetable, and only the booking has a cabin.
    if not anchors and context.claim.is_lead_in:
        return True  # It introduces other records.
    is_wordy = len(comparison.leftover) > 2 + len(comparison.agreed) and context.claim.shape == "sentence"
    if is_wordy and (suspect.mention.flag is not None or not suspect.is_named_in_full):
        return not suspect.follows_identifier
    if suspect.words_beside and is_unlabelled:
        is_swapped = any(other.comparison.mismatches for other in context.bindings if other is not binding)
        is_terse = anchors and len(comparison.leftover) <= 2 and not comparison.unknown
        if not (suspect.recites(1) or is_swapped or is_terse or suspect.is_worded_as_before):
            return True
    if binding.subject.tie in ("values", "key"):
        return bool(comparison.leftover or context.words_above(suspect.record))
    lineages = (subject.records[0].lineage for subject in context.scope.subjects)
    owners = {owner for lineage in lineages for owner in lineage if cell.key in owner.by_key}
    return binding.is_inherited and len(context.scope.subjects) > 1 and len(owners) > 1 and not comparison.agreed
