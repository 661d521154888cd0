"""Packs neighbouring claims and their evidence into windows, each of which the model reads in one pass."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, zip_longest

from sooth_core.judges.protocol import Case, Query
from sooth_core.reading.parts import TRAIL
from sooth_core.reading.pieces import Segment

# All in tokens. With the question they come to about the 512 positions that the base model knows.
EVIDENCE = 390
EVIDENCE_ALONE = 230
CLAIMS = 150
NEEDED = 125  # Of its best evidence, each claim is sure to get this much.
_MOST_NEEDED = 4  # Segments.
_SMALL_CASE = 24  # Segments. So few are all read, since one may support a claim in quite other words.


@dataclass(frozen=True, slots=True)
class Window:
    queries: Sequence[Query]
    segments: Sequence[Segment]  # In the order of the sources.
    question: str | None


def pack(
    case: Case, queries: Sequence[Query], count_tokens: Callable[[str], int], *, alone: bool = False
) -> Iterator[Window]:
    """With `alone`, each claim gets a smaller window to itself."""

    @cache
    def size(index: int) -> int:
        segment = case.segments[index]
        return count_tokens(f"{segment.context.rpartition(TRAIL)[2][:24]} {segment.plain}")

    def window(group: list[Query], needed: set[int]) -> Window:
        chosen = _filled(needed, _wanted(case, group), size, EVIDENCE_ALONE if alone else EVIDENCE)
        return Window(group, [case.segments[index] for index in chosen], case.question)

    group: list[Query] = []
    needed: set[int] = set()
    words = 0
    for query in queries:
        own, length = _needed(query, size), count_tokens(query.claim.plain)
        if group and (alone or words + length > CLAIMS or sum(map(size, needed | own)) > EVIDENCE):
            yield window(group, needed)
            group, needed, words = [], set(), 0
        group.append(query)
        needed |= own
        words += length
    if group:
        yield window(group, needed)


def _needed(query: Query, size: Callable[[int], int]) -> set[int]:
    """The best hit, and those after it that fit."""
    needed: set[int] = set()
    for hit in query.hits[:_MOST_NEEDED]:
        if not needed or sum(map(size, needed)) + size(hit.segment.index) <= NEEDED:
            needed.add(hit.segment.index)
    return needed


def _wanted(case: Case, group: Sequence[Query]) -> Iterator[int]:
    """What to fill spare room with. The rest of the hits come first, then what stands around them."""
    ranks = [[hit.segment.index for hit in rank if hit] for rank in zip_longest(*(query.hits for query in group))]
    if not ranks:
        return

    def beside(indexes: Sequence[int], distance: int) -> Iterator[int]:
        for index in indexes:
            for near in (index - distance, index + distance):
                if (
                    0 <= near < len(case.segments)
                    and case.segments[near].source_index == case.segments[index].source_index
                ):
                    yield near

    yield from chain(*ranks[:3], beside(ranks[0], 1), *ranks[3:])
    found = list(dict.fromkeys(chain(*ranks)))
    for distance in range(1, 12):
        yield from beside(found, distance)
    if len(case.segments) <= _SMALL_CASE:
        yield from range(len(case.segments))


def _filled(needed: set[int], wanted: Iterator[int], size: Callable[[int], int], most: int) -> list[int]:
    chosen, room = set(needed), most - sum(map(size, needed))
    for index in wanted:
        if room < 8:
            break
        if index not in chosen and size(index) <= room:
            chosen.add(index)
            room -= size(index)
    return sorted(chosen)
