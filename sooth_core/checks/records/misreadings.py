"""Finds the mismatches that are none: the value is right, or the line says something else than we read."""

from sooth_core.checks.amounts import same, states_roughly
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.index import nested_cells
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.suspect import Suspect
from sooth_core.checks.records.terms import FILLER_WORDS, compare_members, phrase, word_of
from sooth_core.checks.records.tree import Record
from sooth_core.lang.records import ACCOUNTS, AFTER_DIFFERENCE, BEFORE_DIFFERENCE, COMPARING, DERIVING, NEGATORS, OTHERS

MAX_STRETCHES = 20  # Of one line, that are searched for another owner of a value.


def is_misread(suspect: Suspect) -> bool:
    """Whether the value may well be meant for another record or key, or is not asserted."""
    return (
        _is_true_elsewhere(suspect)
        or _is_of_other_stretch(suspect)
        or _is_unasserted(suspect)
        or _is_difference(suspect)
        or _is_of_keys(suspect)
        or _may_mean_other_key(suspect)
    )


def restates(mention: Mention, cell: Cell) -> bool:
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


def is_balance(cell: Cell, record: Record) -> bool:
    """Whether the cell has what an account or a card holds."""
    is_amount = cell.name == {word_of("amount")} and not record.kind.isdisjoint(map(word_of, ACCOUNTS))
    return is_amount or cell.name == {word_of("balance")}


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


def _is_true_elsewhere(suspect: Suspect) -> bool:
    """Whether a nested record has the value, or another that the same words may mean."""
    mention, record, binding, scope = suspect.mention, suspect.record, suspect.binding, suspect.context.scope
    others = [] if binding.subject.tie == "values" else list(binding.subject.records)
    if binding.subject.tie == "name":  # A booking that is made anew has the old one's address, and a name of its own.
        others += [other for other, _ in mention.places if any(own.value == record.name for own in other.cells)]
    if not binding.stretch.anchors:
        others += [other for subject in scope.subjects for other in subject.records]
        if any(word.text in OTHERS for word in suspect.comparison.leftover):  # "Your existing bookings end at 11."
            others += [other for other, _ in mention.places]
    is_exact = mention.is_labelled and suspect.is_named_in_full and not suspect.words_beside
    if binding.is_inherited and (scope.is_nested or is_exact):
        others = [other for other in others if other not in record.lineage]  # Their other rows are not meant.
    cells = [cell for other in others if other is not record for cell in _family_cells(other, mention)]
    cells = [*filter(suspect.context.index.is_current, cells), *nested_cells(record, mention.terms)]
    if suspect.is_named_in_full and not suspect.cell.is_money:  # "From Oslo" is not borne out by a leg to Oslo.
        cells = [cell for cell in cells if cell.words & (mention.label - FILLER_WORDS)]
    return any(map(mention.is_in, cells))


def _family_cells(record: Record, mention: Mention) -> list[Cell]:
    if mention.flag is not None:
        return [cell for word in mention.label for cell in record.by_word.get(word, ())]
    own = [cell for term in mention.terms for cell in record.by_term.get(term, ())]
    return [*own, *nested_cells(record, mention.terms)]


def _is_of_other_stretch(suspect: Suspect) -> bool:
    """Whether another record of the line has the value, and is given no value of its own for that key."""
    mention, keys = suspect.mention, {cell.key for cell in suspect.mismatch.cells}
    anchored = {anchor.clause for anchor in suspect.binding.stretch.anchors}
    is_apart = bool(anchored) and mention.clause not in anchored and not mention.is_labelled
    has_name = any(word.is_titled and word.clause == mention.clause for word in suspect.comparison.leftover)
    if is_apart and has_name and suspect.context.claim.shape != "row":
        return True  # The answer has a spelling of its own for that record.
    for other in suspect.context.bindings[:MAX_STRETCHES]:
        cells = [cell for record in other.subject.records for cell in _family_cells(record, mention)]
        if other is not suspect.binding and any(map(mention.is_in, cells)):
            wrong = [cell for theirs in other.comparison.mismatches for cell in theirs.cells]
            if not any(cell.key in keys for cell in (*other.comparison.agreed.values(), *wrong)):
                return True
    return False


def _is_unasserted(suspect: Suspect) -> bool:
    """Whether the value is denied, asked about, or one of several choices."""
    clause = suspect.mention.clause
    return any(
        word.text == "?"
        or (word.text in NEGATORS and word.clause <= clause)
        or (word.text == "or" and word.clause <= clause + 1)
        for word in suspect.comparison.leftover
    )


def _is_difference(suspect: Suspect) -> bool:
    """Whether a figure says by how much something differs, or has something added, as in "$236 with fees"."""
    mention, text = suspect.mention, suspect.context.line.text
    before = phrase(text[max(0, mention.start - 20) : mention.start]).split()[-1:]
    after = phrase(text[mention.end : mention.end + 30]).split()[:2]
    is_added = (
        after[:1] in (["with"], ["including"])
        and not mention.before & suspect.cell.words
        and suspect.mismatch.basis == "label"
    )
    return bool(mention.quantity) and bool(
        BEFORE_DIFFERENCE.intersection(before) or AFTER_DIFFERENCE.intersection(after) or is_added
    )


def _is_of_keys(suspect: Suspect) -> bool:
    """Whether a figure is part of a key, as the 41 of `size41` is, or the sum of the cells that its label fits."""
    quantity, cells = suspect.mention.quantity, suspect.mismatch.cells
    if not quantity or suspect.mismatch.basis != "label":
        return False
    is_sum = len(cells) > 1 and same(quantity.amount.number, sum(cell.number for cell in cells))
    return is_sum or (not quantity.is_year and any(suspect.mention.text in cell.name for cell in cells))


def _may_mean_other_key(suspect: Suspect) -> bool:
    """Whether the words beside the value may make it something that the record has no cell for."""
    mention, words, basis = suspect.mention, suspect.words_beside, suspect.mismatch.basis
    if suspect.cell.kind == "null" or suspect.cell.is_listed:
        return bool(words) or not mention.is_labelled
    if suspect.cell.identifies and basis == "label" and not mention.is_labelled and mention.text.islower():
        return True  # "An account in the red" names no account.
    if not (words := words - {"balance"} if is_balance(suspect.cell, suspect.record) else words):
        return basis == "kind" and suspect.binding.is_inherited and not suspect.comparison.agreed
    if words & (DERIVING | COMPARING) or (mention.flag is not None and len(words) > 3):
        return True
    if suspect.is_named_in_full and not mention.quantity and (len(words) == 1 or not mention.is_labelled):
        return False  # "Travel insurance: yes" gives `insurance`, though "Shipping price" is no `price`.
    if suspect.is_worded_as_before:
        return False
    is_named = bool(suspect.binding.stretch.anchors) and basis != "kind" and len(words) <= 2
    return mention.is_labelled or not (is_named or suspect.recites(1))
