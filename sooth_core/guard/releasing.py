"""Keeps track of how much of a streamed text the person has seen, and lets more go only where its Markdown is whole."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sooth_core.guard.editing import mark_claims, remove_claims
from sooth_core.guard.markdown import Span, pair_markers
from sooth_core.reading.pieces import Claim
from sooth_core.report import Verdict

_BLOCK_START = re.compile(r"\n\s*\n|\n[\s>]*(?:[-*+#|]|\d+[.)])")


class Outlet:
    """What has been released of a draft, and the edits that wait in the rest. Offsets are the draft's."""

    def __init__(self) -> None:
        self.shown = ""  # As the person saw it, edits included.
        self.cursor = 0  # How much of the draft that accounts for.
        self.stops: list[int] = []  # The cursor after each release.
        self.removals: list[Span] = []
        self.marks: list[Verdict] = []

    def release_through(self, draft: str, claim: Claim) -> str:
        """Releases the draft up to the claim's end, unless the stream could not stop there and be well formed."""
        if claim.shape in ("code", "header") or claim.end <= self.cursor:
            return ""
        start = max(
            (found.end() for found in _BLOCK_START.finditer(draft, self.cursor, claim.end)), default=self.cursor
        )
        if pair_markers(draft, start, claim.end)[1]:
            return ""
        return self.release(draft, claim.end)

    def release(self, draft: str, end: int) -> str:
        """Releases the draft up to an offset. If the edits leave no words, it all waits for the next release."""
        text = draft[self.cursor : end]
        if self.removals or self.marks:
            text = self._edited(text)
            if not text.strip():
                return ""
        self.shown, self.cursor, self.removals, self.marks = self.shown + text, end, [], []
        self.stops.append(end)
        return text

    def notice(self, message: str) -> str:
        """Ends the stream with a text of the guard's own."""
        text = f"\n\n{message}" if self.shown else message
        self.shown += text
        return text

    def _edited(self, text: str) -> str:
        """What was shown goes through the edit too, since it says which list or table the text is in."""
        shift, whole = len(self.shown) - self.cursor, self.shown + text
        if self.marks:
            whole = mark_claims(
                whole, [replace(mark, start=mark.start + shift, end=mark.end + shift) for mark in self.marks]
            )
        else:
            whole = remove_claims(
                whole, [(max(start, self.cursor) + shift, end + shift) for start, end in self.removals]
            )
            whole = whole.rstrip()
        if not self.shown:
            return whole.lstrip()
        return whole[len(self.shown) :] if whole.startswith(self.shown) else ""


class Overlap:
    """Drops from a second attempt the start that the person has seen in the first."""

    def __init__(self, shown: str, stops: Sequence[int]) -> None:
        self._shown = shown.lstrip()
        self._stops = [stop - (len(shown) - len(self._shown)) for stop in stops]
        self._held: str | None = "" if self._shown else None

    def add(self, chunk: str) -> str:
        """The part of the chunk that is new."""
        if self._held is None:
            return chunk
        self._held = (self._held + chunk).lstrip()
        return "" if self._shown.startswith(self._held) else self.close()

    def close(self) -> str:
        """What was held in case it was a repeat. An attempt that starts differently gets a paragraph of its own."""
        held, self._held = self._held or "", None
        if held.startswith(self._shown):
            return held[len(self._shown) :]
        ends = (stop for stop in self._stops if held[:stop] == self._shown[:stop] and not held[stop : stop + 1].strip())
        rest = held[max(ends, default=0) :].lstrip()
        return f"\n\n{rest}" if rest else ""
