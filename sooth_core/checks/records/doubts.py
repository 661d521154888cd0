"""Decides how far a mismatch can be trusted. A false alarm costs more than a miss, which the judge may still catch."""

from collections.abc import Sequence

from sooth_core.checks.amounts import SMALL_COUNT, same, states_roughly
from sooth_core.checks.records.binding import Binding
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Mismatch
from sooth_core.checks.records.context import Context, unexplained
from sooth_core.checks.records.index import nested_cells
from sooth_core.checks.records.lines import Mention
from sooth_core.checks.records.terms import FILLER_WORDS, ROLES, compare_members, phrase, word_of, words_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import (
    CHANGES,
    COMPARING,
    DERIVING,
    EARLIER_STATES,
    NEGATORS,
    PAST,
    PAST_TENSE,
    STEADY_KEYS,
    TOTALS,
)
from sooth_core.report import Severity

MAX_MULTIPLE = 12  # A price may be given for several people, nights or months.
MAX_STRETCHES = 20  # Of one line, that are searched for another owner of a value.
_UNASSERTED = NEGATORS | {"or"}


def severity_of(mismatch: Mismatch, binding: Binding, context: Context) -> Severity | None:
    """Returns CRITICAL for a certain error, WARNING for a likely one, and None if the line may be misread."""
    mention = mismatch.mention
    if mention.is_numbering or any(_restates(mention, cell) for cell in mismatch.cells):
        return None
    if _misnames_identifier(mismatch, binding, context):
        return Severity.CRITICAL
    if _is_true_elsewhere(mismatch, binding, context) or _is_of_other_stretch(mismatch, binding, context):
        return None
    if _is_unasserted(mention, binding) or _may_mean_other_key(mismatch, binding, context):
        return None
    if _is_loosely_tied(mismatch, binding, context):
        is_likely = (
            _is_named_in_full(mismatch) or len(binding.comparison.leftover) + len(binding.comparison.unknown) < 2
        )
        return Severity.WARNING if is_likely and binding.comparison.agreed else None
    if _may_be_paraphrase(mismatch, context):
        return Severity.WARNING if mention.is_labelled else None
    is_doubtful = (
        _may_be_other_state(mismatch, binding, context)
        or _may_be_derived(mismatch, binding, context)
        or _may_be_other_record(mismatch, binding, context)
    )
    return Severity.WARNING if is_doubtful else Severity.CRITICAL


def _restates(mention: Mention, cell: Cell) -> bool:
    """Whether it is the cell's value rounded, scaled, shortened, spelt out or under another name."""
    content = cell.content
    if mention.quantity and content.quantity:
        stated = abs(mention.quantity.amount.number)
        is_scaled = any(same(stated, abs(cell.number) * 1000.0**power) for power in range(-3, 4))
        return is_scaled or states_roughly(mention.quantity, content.quantity)
    if mention.date or mention.time or mention.flag is not None or mention.is_null or content.kind == "null":
        return False
    own, theirs = phrase(mention.text), content.phrase
    if (is_same := compare_members(own, theirs)) is not None:
        return is_same
    if content.kind == "code":
        return theirs.replace(" ", "").endswith(own.replace(" ", "")) or own.endswith(theirs)
    return f"{theirs} ".startswith(f"{own} ") or f"{own} ".startswith(f"{theirs} ") or _is_akin(mention, theirs)


def _is_akin(mention: Mention, value: str) -> bool:
    """Whether a text that no record has shares a word with the value, or one abbreviates the other."""
    own = phrase(mention.text)
    if mention.places or set(filter(str.isdigit, own)) - set(value):
        return False
    if {word_of(word) for word in own.split()} & {word_of(word) for word in value.split()}:
        return True
    short, long = sorted((own, value), key=len)
    letters = iter(long)
    return short[:1] == long[:1] and all(letter in letters for letter in short)


def _is_true_elsewhere(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether a nested record has the value, or another that the same words may mean."""
    mention, record = mismatch.mention, binding.comparison.record
    others = [] if binding.subject.tie == "values" else list(binding.subject.records)
    if not binding.stretch.anchors:
        others += [other for subject in context.scope.subjects for other in subject.records]
    is_exact = mention.is_labelled and _is_named_in_full(mismatch) and not _words_in_phrase(mention, binding)
    if binding.is_inherited and (context.scope.is_nested or is_exact):
        others = [other for other in others if other not in record.lineage]  # Their other rows are not meant.
    cells = [cell for other in others if other is not record for cell in _family_cells(other, mention)]
    cells = [*filter(context.index.is_current, cells), *nested_cells(record, mention.terms)]
    if _is_named_in_full(mismatch) and not mismatch.cells[0].is_money:  # "From Oslo" is not borne out by a leg to Oslo.
        cells = [cell for cell in cells if cell.words & (mention.label - FILLER_WORDS)]
    return any(map(mention.is_in, cells))


def _is_named_in_full(mismatch: Mismatch) -> bool:
    """Whether the words beside the value have all of its key."""
    name = mismatch.cells[0].name - FILLER_WORDS
    return mismatch.basis == "label" and bool(name) and name <= mismatch.mention.label


def _family_cells(record: Record, mention: Mention) -> list[Cell]:
    if mention.flag is not None:
        return [cell for word in mention.label for cell in record.by_word.get(word, ())]
    own = [cell for term in mention.terms for cell in record.by_term.get(term, ())]
    return [*own, *nested_cells(record, mention.terms)]


def _is_of_other_stretch(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether another record of the line has the value, and is given no value of its own for that key."""
    mention, keys = mismatch.mention, {cell.key for cell in mismatch.cells}
    anchored = {anchor.clause for anchor in binding.stretch.anchors}
    is_named = any(word.is_titled and word.clause == mention.clause for word in binding.comparison.leftover)
    if (
        anchored
        and mention.clause not in anchored
        and is_named
        and not mention.is_labelled
        and context.claim.shape != "row"
    ):
        return True  # The answer has a spelling of its own for that record.
    for other in context.bindings[:MAX_STRETCHES]:
        cells = [cell for record in other.subject.records for cell in _family_cells(record, mention)]
        if other is not binding and any(map(mention.is_in, cells)):
            wrong = [cell for theirs in other.comparison.mismatches for cell in theirs.cells]
            if not any(cell.key in keys for cell in (*other.comparison.agreed.values(), *wrong)):
                return True
    return False


def _is_unasserted(mention: Mention, binding: Binding) -> bool:
    """Whether the value is denied, asked about, or one of several choices."""
    return any(
        word.text == "?" or (word.text in _UNASSERTED and word.clause <= mention.clause + (word.text == "or"))
        for word in binding.comparison.leftover
    )


def _is_loosely_tied(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether too little ties the line to the record."""
    comparison = binding.comparison
    if binding.subject.tie == "values" and not binding.is_inherited:
        return len(comparison.agreed) < 2 or bool(comparison.unknown) or len(comparison.mismatches) > 1
    is_unnamed = not binding.stretch.anchors and context.claim.shape == "sentence"
    return is_unnamed and bool(comparison.leftover) and not (_recites(binding, 1) or _is_named_in_full(mismatch))


def _follows_identifier(mention: Mention, binding: Binding) -> bool:
    """Whether only the record's keys and values stand between its identifier and this value."""
    ends = [anchor.end for anchor in binding.stretch.anchors if anchor.end <= mention.start]
    is_own = any(cell.value == binding.comparison.record.name for cell in binding.comparison.agreed.values())
    if binding.subject.tie != "identifier" or not ends or not is_own:
        return False
    return not any(ends[-1] <= word.start < mention.start for word in binding.comparison.leftover)


def _recites(binding: Binding, least: int) -> bool:
    """Whether the stretch gives so many of the record's other values, and nothing that the record lacks."""
    comparison = binding.comparison
    right = sum(not cell.identifies for cell in comparison.agreed.values())
    return right >= least and len(comparison.mismatches) == 1 and not comparison.unknown


def _is_worded_as_before(mismatch: Mismatch, context: Context) -> bool:
    return any((mismatch.mention.wording, cell.key) in context.wordings for cell in mismatch.cells)


def _words_in_phrase(mention: Mention, binding: Binding) -> set[str]:
    return {word.text for word in binding.comparison.leftover if word.phrase == mention.phrase}


def _may_mean_other_key(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether the words beside the value may make it something that the record has no cell for."""
    mention, cell = mismatch.mention, mismatch.cells[0]
    words = _words_in_phrase(mention, binding)
    if cell.kind == "null" or cell.is_listed:
        return bool(words) or not mention.is_labelled
    if not words:
        return mismatch.basis == "kind" and binding.is_inherited and not binding.comparison.agreed
    if words & (DERIVING | COMPARING) or (mention.flag is not None and len(words) > 3):
        return True
    if _is_named_in_full(mismatch) and not mention.quantity and (len(words) == 1 or not mention.is_labelled):
        return False  # "Travel insurance: yes" gives `insurance`, though "Shipping price" is no `price`.
    if mention.is_labelled and not _is_worded_as_before(mismatch, context):
        return True
    is_named = bool(binding.stretch.anchors) and mismatch.basis != "kind" and len(words) <= 2
    return not (is_named or _recites(binding, 1) or _is_worded_as_before(mismatch, context))


def _may_be_paraphrase(mismatch: Mismatch, context: Context) -> bool:
    """Whether it is a text that no record has under this key, and that may be the writer's word for the right one."""
    mention, cell = mismatch.mention, mismatch.cells[0]
    if mention.quantity or mention.date or mention.time or mention.flag is not None or mention.is_null:
        return False
    if cell.key in context.index.keys(mention.terms) or compare_members(mention.terms[0], cell.content.phrase) is False:
        return False
    if context.claim.shape == "field" and context.claim.fields[0].key == cell.key.rpartition(".")[2]:
        return _shape(mention.text) != _shape(cell.value) and cell.kind != "null"
    is_proper = cell.value[:1].isupper() or cell.kind == "code"
    return not (_is_named_in_full(mismatch) and is_proper and _shape(mention.text) == _shape(cell.value))


def _shape(text: str) -> tuple[bool, bool, bool, bool]:
    return text.isupper(), any(map(str.isdigit, text)), text.isascii(), len(text.split()) > 2


def _may_be_other_state(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether the line may give the record as it was, as it will be, or as someone wants it."""
    mention, record, index = mismatch.mention, binding.comparison.record, context.index
    is_asked = mention.flag is None and index.was_asked_for(mention.text, mention.terms)
    is_stale = not index.is_current(mismatch.cells[0]) or index.may_have_changed(record)
    if is_stale and (is_asked or not _follows_identifier(mention, binding) or not _is_steady(mismatch.cells[0])):
        return True
    if _words_in_phrase(mention, binding) & (CHANGES | PAST):
        return True
    leftover = [word for word in binding.comparison.leftover if word.clause <= mention.clause or is_asked]
    around = context.words_above(record) | {word.text for word in leftover}
    if (
        not mention.is_labelled
        and phrase(mention.text) in EARLIER_STATES.get(mismatch.cells[0].content.phrase, "").split()
    ):
        return True
    if around & (CHANGES | PAST | PAST_TENSE) and (
        is_asked or not all(index.is_current(cell) for _, cell in mention.places)
    ):
        return True
    if around & (CHANGES | PAST):
        # "New item: 4471, blue, $12" gives that item as it is. "New cabin: business" gives no record at all.
        return is_asked or not (
            _follows_identifier(mention, binding) or (binding.stretch.anchors and _recites(binding, 2))
        )
    is_recited = _recites(binding, 2) and len(binding.comparison.leftover) < 3
    return is_asked and (binding.is_inherited or not (is_recited or _follows_identifier(mention, binding)))


def _is_steady(cell: Cell) -> bool:
    """Whether a call leaves it as it is, as it does not a status or a balance."""
    return not cell.name.isdisjoint(words_of(STEADY_KEYS)) or (
        cell.kind == "text" and not cell.name & words_of(["status", "state"])
    )


def _misnames_identifier(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether another record's name stands right before this one's identifier, as in "the lamp (item 4471)"."""
    mention, cell = mismatch.mention, mismatch.cells[0]
    following = [
        anchor
        for anchor in binding.stretch.anchors
        if anchor.start > mention.end and anchor in binding.comparison.agreed
    ]
    if not following or not cell.identifies or cell.kind != "text" or cell.key not in context.index.keys(mention.terms):
        return False
    between = context.line.text[mention.end : following[0].start]
    return "(" in between and not any(
        mention.end <= word.start < following[0].start for word in binding.comparison.leftover
    )


def _may_be_derived(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether a figure may be a total, a share or a bound, or a moment another event's."""
    mention, record = mismatch.mention, binding.comparison.record
    if mention.quantity and (mention.quantity.hedge or _is_multiple(mention, mismatch.cells)):
        return mention.quantity.hedge != "" or (context.claim.shape != "field" and _speaks_of_several(binding, context))
    if not (mention.quantity or mention.date or mention.time):
        return False
    if mismatch.basis == "label":
        return _may_be_other_figure(mismatch, binding, context)
    if any(mention.end < anchor.start for anchor in binding.stretch.anchors[:1]) and not _is_tidy(binding):
        return True  # "$40 from card 17" is not that card's balance.
    around = context.words_above(record) | {word.text for word in binding.comparison.leftover}
    if around & (DERIVING | CHANGES):
        return True
    is_parallel = _is_worded_as_before(mismatch, context)
    return bool(around) and not (_recites(binding, 1) or is_parallel or mismatch.basis == "column")


def _may_be_other_figure(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether a figure beside a key's word may still be no value of that key."""
    mention, cell, record = mismatch.mention, mismatch.cells[0], binding.comparison.record
    if not _is_named_in_full(mismatch) and cell.words & mention.label <= ROLES:
        return not all(role in record.by_word for role in ROLES)  # "Until" may be a deadline, and no end.
    if not mention.quantity or context.claim.shape == "field":
        return False
    nearest = {word.text for line in context.scope.lead_ins[-1:] for word in unexplained(line, record)}
    opening = {word.text for word in binding.comparison.leftover if word.start < mention.start}
    is_other_unit = mention.quantity.amount.dimension == "money" and not cell.is_money and not mention.is_labelled
    return bool((nearest | opening) & (TOTALS | {"average", "per"})) or (is_other_unit and "." not in cell.value)


def _is_tidy(binding: Binding) -> bool:
    return not binding.comparison.leftover and not binding.comparison.unknown


def _speaks_of_several(binding: Binding, context: Context) -> bool:
    """Whether anything suggests a number of people, nights or pieces by which a price may be multiplied."""
    record = binding.comparison.record
    numbers = [cell.number for owner in record.lineage for cell in owner.cells if not cell.is_money]
    is_counted = any(1 < number <= SMALL_COUNT for number in numbers)
    return is_counted or bool(context.index.user_words.strip() or binding.comparison.unknown or record.parent)


def _is_multiple(mention: Mention, cells: Sequence[Cell]) -> bool:
    if not mention.quantity:
        return False
    stated = abs(mention.quantity.amount.number)
    is_money = mention.quantity.amount.dimension == "money"
    return any(
        abs(stated - abs(cell.number) * factor) < 0.011
        for cell in cells
        if cell.is_money or is_money
        for count in range(2, MAX_MULTIPLE + 1)
        for factor in (count, 1 / count)
    )


def _may_be_other_record(mismatch: Mismatch, binding: Binding, context: Context) -> bool:
    """Whether the line names no record of its own, and may well speak of another."""
    comparison, cell = binding.comparison, mismatch.cells[0]
    if cell.is_listed or (cell.kind == "null" and context.claim.shape != "field"):
        return True
    is_foreign = all(own.kind == "code" and own.value != comparison.record.name for own in comparison.agreed.values())
    if binding.stretch.anchors and is_foreign and mismatch.basis != "label" and comparison.leftover:
        return True  # A payment's record names its cheque, and its status is not the cheque's.
    is_wordy = len(comparison.leftover) > 2 + len(comparison.agreed) and context.claim.shape == "sentence"
    if is_wordy and (mismatch.mention.flag is not None or not _is_named_in_full(mismatch)):
        return not _follows_identifier(mismatch.mention, binding)
    if _words_in_phrase(mismatch.mention, binding) and mismatch.basis != "label":
        is_swapped = any(other.comparison.mismatches for other in context.bindings if other is not binding)
        is_terse = binding.stretch.anchors and len(comparison.leftover) <= 2 and not comparison.unknown
        if not (_recites(binding, 1) or is_swapped or is_terse or _is_worded_as_before(mismatch, context)):
            return True
    if binding.subject.tie in ("values", "key"):
        return bool(comparison.leftover or context.words_above(comparison.record))
    lineages = (subject.records[0].lineage for subject in context.scope.subjects)
    owners = {owner for lineage in lineages for owner in lineage if cell.key in owner.by_key}
    return binding.is_inherited and len(context.scope.subjects) > 1 and len(owners) > 1 and not comparison.agreed
