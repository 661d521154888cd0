"""Chooses the lists that a clause speaks of, and says how far a result over them can be trusted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from sooth_core.checks.records.binding import identified
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.mentions import Mention, Word, is_identifier
from sooth_core.checks.records.selection import MAX_ITEMS, Item, Selection, clauses_of, select
from sooth_core.checks.records.terms import FILLER_WORDS, key_words
from sooth_core.checks.records.tree import Rows
from sooth_core.lang.table import listed

MAX_SELECTIONS = 100  # Distinct filters in one answer. Each reads its whole list, and later ones go to the judge.
MAX_OWNERS = 4
_ANY_ROWS = listed("options variants variations versions choices kinds types models styles")
_KEEPING = listed("under user id ids numbers history recent scheduled calendar booked registered saved stored")


def selections_for(items: Sequence[Item], context: Context) -> list[Selection]:
    """Returns the lists that fit the words best, the latest first."""
    words = {word for item in items for word in ([item.stem] if isinstance(item, Word) else key_words(item.text))}
    terms = [term for item in items if isinstance(item, Mention) for term in item.terms]
    lists = context.index.lists(words - FILLER_WORDS, terms)
    named = [record for item in items if isinstance(item, Mention) for record, _ in identified(item)]
    subjects = [*(own.subject for own in context.bindings if own.stretch.anchors), *context.scope.subjects]
    named = named or [owner for subject in subjects[:1] for record in subject.records for owner in record.lineage]
    lists = [rows for rows in lists if rows.owner and not set(rows.owner.lineage).isdisjoint(named)] or lists
    found = [own for rows in lists if (own := select(items, rows)).is_named or own.filters]
    context.selections.update(filter(None, (own.key for own in found)))
    if len(context.selections) > MAX_SELECTIONS:
        return []
    fewest = min((len(own.unexplained) for own in found), default=0)
    return [own for own in found if len(own.unexplained) == fewest]


def noun_phrase(items: Sequence[Item]) -> list[Item]:
    """Returns what follows a count or a "no", without the words that only say where such rows are kept."""
    return [item for item in items if not (isinstance(item, Word) and item.text in _KEEPING)]


def options_of(items: Sequence[Item], context: Context) -> list[Selection]:
    """Returns the lists of a named record, where the words call their rows "options" or the like and not by name."""
    if not any(item.text in _ANY_ROWS for item in items):
        return []
    names = [item for item in context.line.mentions if identified(item)]
    owners = dict.fromkeys(record for name in names for record, _ in identified(name) if record.children)
    rest = [item for item in items if item not in names and item.text not in _ANY_ROWS]
    found = [select(rest, owner.source.list_of(owner.children[0])) for owner in islice(owners, MAX_OWNERS)]
    return [replace(own, is_named=True) for own in found]


def latest_rows(items: Sequence[Item], context: Context) -> list[Selection]:
    """Returns the lists of the latest result that the words filter, as "are in stock" does in "of these, 4 are…"."""
    source = context.index.sources[-1]
    lists = (rows for rows in source.lists[:MAX_OWNERS] if len(rows) > 1)
    return [own for rows in lists if (own := select(items, source.list_of(rows[0]))).filters]


def may_be_stale(rows: Rows, context: Context) -> bool:
    """Whether a later call may have changed the list, or asked for it again with another result."""
    index, records = context.index, rows.records[:MAX_ITEMS] or ([rows.owner] if rows.owner else [])
    is_current = all(index.segments[segment].standing == "fact" for segment in rows.segments)
    return not is_current or index.was_called_again(rows.source) or any(map(index.may_have_changed, records))


def covers_question(selection: Selection, context: Context) -> bool:
    """Whether the user set no condition that the claim leaves unsaid, as "after 5 pm" is in "I found 2 flights"."""
    asked = select([item for clause in clauses_of(context.question) for item in clause][:MAX_ITEMS], selection.rows)
    own = {key for found in selection.filters for key in found.keys}
    if any(found.keys.isdisjoint(own) for found in asked.filters):
        return False
    return not any(isinstance(item, Mention) and not is_identifier(item) for item in asked.unexplained)
