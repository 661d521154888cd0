"""Cuts streamed text into pieces to check, and says what may be released. The guard drives it, sync or async."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sooth_core.errors import InputError
from sooth_core.guard.decisions import Decision, Draft
from sooth_core.guard.editing import UNVERIFIED, mark_claims, remove_claims
from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim
from sooth_core.report import Outcome, Report

# A sentence is known to have ended only once the next has its first word: "Dr." ends none, and "[2]" may follow.
_NEXT_WORD = re.compile(r"(?:[.!?…](?!\w)|[。！？\n])(?:\[[^\]\n]*+\]|[^\w\[]|\d)*+[^\W\d]{1,10}+(?=.)", re.DOTALL)
_DATA = re.compile(r"""\s*(?:\{|\[\s*["'{\[])""")


class SentenceGate:
    """Alternate `pieces` and `release`: each draft needs its decision before the next is taken."""

    def __init__(self, template: Draft) -> None:
        self.stopped = False
        self._template = template
        self._text = ""
        self._scanned = 0
        self._decided = 0
        self._released = 0
        self._claim: Claim | None = None  # The one awaiting its decision, unless the whole text is.
        self._dropped: list[Claim] = []  # Redacted since the last release.
        self._redacted: Report | None = None
        self._any_supported = False

    def pieces(self, chunk: str | None) -> Iterator[Draft]:
        """The pieces that this chunk completes."""
        self._text += chunk_text(chunk)
        boundaries = list(_NEXT_WORD.finditer(self._text, self._scanned))
        if boundaries and not _DATA.match(self._text):
            self._scanned = boundaries[-1].end()
            yield from self._drafts(read_answer(self._text[: self._scanned])[1][:-1])

    def last_pieces(self) -> Iterator[Draft]:
        if _DATA.match(self._text):  # Half of a JSON value means nothing, so it is checked and released whole.
            yield replace(self._template, answer=self._text)
        else:
            yield from self._drafts(read_answer(self._text)[1])

    def release(self, decision: Decision) -> str:
        claim = self._claim
        if claim is None or decision.action in ("block", "reroute"):
            self.stopped = True
            return self.notice(decision.answer)
        self._decided = claim.end
        if decision.action == "redact":
            self._dropped.append(claim)
            self._redacted = decision.report
            return ""
        self._any_supported |= decision.action == "allow" or decision.report.outcome == Outcome.PASS
        text = self._take(claim.end)
        return _marked(text, decision.report) if decision.action == "annotate" else text

    def rest(self) -> str:
        """The markup and white space after the last piece."""
        return "" if self.stopped or self.emptied else self._take(len(self._text))

    @property
    def emptied(self) -> Report | None:
        """The last redacted piece's report, if redaction left nothing of substance."""
        return None if self.stopped or self._any_supported else self._redacted

    def notice(self, message: object) -> str:
        return f"\n\n{message}" if self._released else str(message)

    def _drafts(self, claims: Sequence[Claim]) -> Iterator[Draft]:
        for index, claim in enumerate(claims):
            if claim.end > self._decided and not self.stopped:
                self._claim = claim
                unneeded = [earlier for earlier in claims[:index] if not _needs(claim, earlier)]
                window = remove_claims(self._text[: claim.end], unneeded).strip()
                yield replace(self._template, answer=window, in_stream=True)

    def _take(self, end: int) -> str:
        start, self._released = self._released, end
        text, dropped, self._dropped = self._text[start:end], self._dropped, []
        if not dropped:
            return text
        anchor = "x" if start else ""  # Stands for the released text, so that its line is not taken to be empty.
        shift = len(anchor) - start
        moved = [replace(claim, start=max(claim.start, start) + shift, end=claim.end + shift) for claim in dropped]
        text = remove_claims(anchor + text, moved)
        return text[1:] if start else text.lstrip()


def chunk_text(chunk: object) -> str:
    """Providers send None for a chunk that has no text."""
    if chunk is None or isinstance(chunk, str):
        return chunk or ""
    raise InputError(f"A chunk is {type(chunk).__name__}, not text. Pass each chunk's text.")


def _needs(claim: Claim, earlier: Claim) -> bool:
    if earlier.shape == "header":
        return claim.shape == "row"
    return earlier.plain.rstrip(":： ")[-80:] in claim.context


def _marked(text: str, report: Report) -> str:
    """Mark the end of `text`, whose last piece is the report's last."""
    last = report.verdicts[-1] if report.verdicts else None
    if last is None or not text.endswith(last.text):
        return f"{text} {UNVERIFIED}"
    if report.flagged and not last.flagged:  # Only its context is at fault, and that has its mark already.
        return text
    return mark_claims(text, [replace(last, start=len(text) - len(last.text), end=len(text))])
