"""Picks the words of a claim that the model objects to."""

import re
from collections.abc import Iterable, Sequence

from sooth_core.judges.local.features import Span
from sooth_core.reading.pieces import Claim

MARGIN = 1.2  # In log-odds. A word is marked if its doubt is this close to that of the most doubtful,
SHARE = 1 / 3  # or is at least this share of it.
BRIDGE = 2  # So many unmarked words between two marked ones are marked too, so that a phrase stays whole.
_CONTRACTION = re.compile(r"[^\W\d]{1,20}['’][^\W\d]{1,20}")


def doubtful_spans(claim: Claim, doubts: Iterable[float], places: Sequence[Span | None]) -> tuple[Span, ...]:
    """`doubts` and `places` have an entry for each token. The spans are offsets into the answer."""
    contractions = [
        (claim.start + found.start(), claim.start + found.end()) for found in _CONTRACTION.finditer(claim.text)
    ]
    words: dict[Span, float] = {}
    for doubt, place in zip(doubts, places, strict=True):
        if place:
            word = next((whole for whole in contractions if whole[0] <= place[0] and place[1] <= whole[1]), place)
            words[word] = max(doubt, words.get(word, doubt))
    most = max(words.values(), default=0)
    least = min(most - MARGIN, most * SHARE)
    runs: list[Span] = []
    last = 0
    for position, ((start, end), doubt) in enumerate(sorted(words.items())):
        if doubt >= least:
            runs.append((runs.pop()[0] if runs and position - last <= BRIDGE + 1 else start, end))
            last = position
    return tuple(runs)
