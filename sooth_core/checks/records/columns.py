"""Finds a figure that is taken from the right record, but from another column than the answer names."""

from collections.abc import Iterator, Sequence

from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import MAX_CELLS, Mismatch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.mentions import Mention
from sooth_core.checks.records.terms import phrase
from sooth_core.checks.records.tree import Record

MAX_BEFORE = 60  # Characters before a figure, in which its column may be named.


def wrong_columns(context: Context) -> Iterator[tuple[Mismatch, Record]]:
    """Yields each figure of a group, such as `prices`, where the nearest words name only another of its members."""
    for binding in context.bindings:
        for mention, cell in binding.comparison.agreed.items():
            group = cell.key.rpartition(".")[0]
            if not group or cell.kind != "number" or not (cell.is_money or mention.label & (cell.words - cell.name)):
                continue
            record = context.index.record_of(cell)
            members = [
                own
                for own in record.cells[:MAX_CELLS]
                if own.key.rpartition(".")[0] == group and own.kind == "number" and own.unit == cell.unit
            ]
            named = next(filter(None, (_named(members, text) for text in _texts(mention, context))), [])
            if len(named) == 1 and not mention.is_in(named[0]) and not named[0].name & (cell.words - cell.name):
                yield Mismatch(mention, named, "label"), record


def _texts(mention: Mention, context: Context) -> Iterator[str]:
    """Yields the words around a figure, the nearest first."""
    line = context.line
    others = [other for other in line.mentions if other.quantity and other is not mention]
    start = max([0, mention.start - MAX_BEFORE, *(other.end for other in others if other.end <= mention.start)])
    if context.claim.fields:
        yield from (
            own.key for own in context.claim.fields if own.start <= context.claim.start + mention.start < own.end
        )
    elif not mention.after:
        yield line.text[start : mention.start]
    yield line.text
    yield from (lead_in.text for lead_in in reversed(context.scope.lead_ins))


def _named(members: Sequence[Cell], text: str) -> list[Cell]:
    """Returns the members whose keys the text has. "Extra large" does not name `large`."""
    rest, named = f" {phrase(text)} ", []
    for cell in sorted(members, key=lambda cell: -len(cell.key)):
        name = f" {phrase(cell.key.rpartition('.')[2])} "
        if name in rest:
            rest = rest.replace(name, " | ")
            named.append(cell)
    return named
