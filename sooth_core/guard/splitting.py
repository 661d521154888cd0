"""Finds the claims of a text that is still being written, in time that grows only with its length."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sooth_core.checks.numbers.lead_ins import awaits_list
from sooth_core.guard.editing import remove_claims
from sooth_core.guard.markdown import pair_markers
from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim

# A sentence is known to have ended only once the next has its first word: "Dr." ends none, and "[2]" may follow.
_NEXT_WORD = re.compile(r"(?:[.!?…](?!\w)|[。！？\n])(?:\[[^\]\n]*+\]|[^\w\[]|\d)*+[^\W\d]{1,10}+(?=.)", re.DOTALL)
# A row or an item may have no word at all. Dashes alone start neither: they make a header of the line above.
_NEXT_LINE = re.compile(r"\n[ \t]*(?:\|[ \t|:-]*+[^\s|:-]|[-*+] +\S)")
_FENCE = re.compile("```|~~~")
_LONGEST_WAIT = 100  # Claims.
_KEPT_CLAIMS = 8  # How many claims stay before the next as its context, beside its headings and its table's header.


@dataclass(frozen=True, slots=True)
class Batch:
    """Claims that have just been completed, at their places in the whole text."""

    claims: Sequence[Claim]
    window: str  # The claims, after the whole text or the part that they can lean on, and before the next words.
    shift: int  # An offset of one of the claims, less this, is its offset in the window.


class Splitter:
    """Takes a text chunk by chunk. `done` is a start of it whose claims need no check.

    The first batch waits for `least` claims.
    """

    def __init__(self, done: str = "", least: int = 1) -> None:
        self._window, self._least = done, least
        self._shift = 0
        self._scanned = self._taken = len(done)  # Offsets in the window.
        self._open_code: int | None = None  # Where a block of code starts that is still being written.

    def add(self, chunk: str) -> Batch | None:
        """The claims that this chunk completes."""
        self._window += chunk
        found = (each for pattern in (_NEXT_WORD, _NEXT_LINE) for each in pattern.finditer(self._window, self._scanned))
        boundary = max((each.end() for each in found), default=0)
        if not boundary:
            return None
        self._scanned = boundary
        if self._open_code is not None and not _FENCE.search(self._window, self._open_code):
            return None
        claims, shift = read_answer(self._window[:boundary])[1], self._shift
        # How a line's sentences are read depends on what closes its emphasis or link.
        unclosed = pair_markers(self._window, self._window.rfind("\n", 0, boundary) + 1, boundary)[1]
        whole = [claim for claim in claims[:-1] if not unclosed or claim.end <= unclosed[0][0]]
        batch = self._take(self._ready(whole, claims), boundary)
        is_fenced = bool(claims) and claims[-1].shape == "code" and len(_FENCE.findall(self._window)) % 2
        self._open_code = claims[-1].start + shift - self._shift if is_fenced else None
        return batch

    def close(self, chunk: str = "") -> Batch | None:
        """The claims that are left, given the last chunk."""
        self._window += chunk
        return self._take(read_answer(self._window)[1], len(self._window))

    def _ready(self, whole: Sequence[Claim], claims: Sequence[Claim]) -> Sequence[Claim]:
        """The whole claims that need not wait for more. A lead-in that counts or sums its list waits for all of it."""
        new = [at for at, claim in enumerate(whole) if claim.end > self._taken]
        if len(new) < self._least:
            return []
        self._least = 1
        waiting = (at for at in new[-_LONGEST_WAIT:] if awaits_list(claims[at], claims[at + 1 :]))
        return whole[: next(waiting, None)]

    def _take(self, claims: Sequence[Claim], end: int) -> Batch | None:
        """The window runs on to `end`, since what follows a claim decides whether it is a header or a heading."""
        new = [claim for claim in claims if claim.end > self._taken]
        if not new:
            return None
        moved = [replace(claim, start=claim.start + self._shift, end=claim.end + self._shift) for claim in new]
        batch = Batch(moved, self._window[:end], self._shift)
        self._taken = new[-1].end
        if len(claims) > 2 * _KEPT_CLAIMS:
            self._forget(claims[:-_KEPT_CLAIMS], claims[-_KEPT_CLAIMS:])
        return batch

    def _forget(self, old: Sequence[Claim], recent: Sequence[Claim]) -> None:
        header = next((claim for claim in reversed(old) if claim.shape == "header"), None)
        if not any(claim.shape == "row" for claim in recent):
            header = None
        needed = {claim.plain: claim for claim in old if any(leans_on(new, claim) for new in recent)}
        unneeded = [claim for claim in old if claim is not header and claim is not needed.get(claim.plain)]
        window = remove_claims(self._window, [(claim.start, claim.end) for claim in unneeded])
        if window.endswith(self._window[recent[-1].start :]):  # Otherwise a block that is still open went with them.
            removed = len(self._window) - len(window)
            self._window, self._shift = window, self._shift + removed
            self._scanned, self._taken = self._scanned - removed, self._taken - removed


def leans_on(claim: Claim, earlier: Claim) -> bool:
    """Whether a claim needs the earlier one to make sense, as its heading, its lead-in or what "it" points to."""
    return bool(claim.context) and earlier.plain.rstrip(":： ")[-80:] in claim.context
