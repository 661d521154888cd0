"""Pairs a window with its mirror's, so that one step sees a claim both right and wrong beside the same evidence."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from rapidfuzz.distance import Indel

from training.examples import Target

_ALIKE = 0.5  # The share of their tokens that two claims have in common, if one is the other's twin.

Lesson = tuple[Target, ...]  # One window, or two with twins in them.
Place = tuple[int, int]  # The index of a lesson's window, and of a claim in it.


def lessons(windows: Sequence[Target], mirrored: Sequence[Target]) -> Iterator[Lesson]:
    """Each window, with the one of `mirrored` that holds the most twins of its claims, if any holds one."""
    left = list(mirrored)
    for window in windows:
        counts = [len(list(twins((window, other)))) for other in left]
        yield (window, left.pop(counts.index(max(counts)))) if any(counts) else (window,)


def twins(lesson: Lesson) -> Iterator[tuple[Place, Place]]:
    """Each bad claim, and the good one in the other window that is worded most like it."""
    for ours, theirs in permutations(range(len(lesson)), 2):
        good = _tokens(lesson[theirs], (True, False))
        for at, tokens in _tokens(lesson[ours], (False, True)).items():
            likeness = {other: Indel.normalized_similarity(tokens, own) for other, own in good.items()}
            if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= _ALIKE:
                yield (ours, at), (theirs, best)


def _tokens(window: Target, label: tuple[bool, bool]) -> dict[int, list[int]]:
    """Those of each claim with this label: whether it may be good, and whether it may be bad."""
    ids = window.encoded.ids[window.encoded.first :]
    return {
        at: ids[own].tolist()
        for at, (own, allowed) in enumerate(zip(window.encoded.claims, window.claims, strict=True))
        if (allowed[0], allowed[1:].any()) == label
    }


def size(lesson: Lesson) -> int:
    """In tokens."""
    return sum(len(window.encoded.ids) for window in lesson)
