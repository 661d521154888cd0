"""Take claims out of a text answer, or mark them in it, and leave its Markdown whole."""

import re
from collections.abc import Iterable
from typing import Protocol

from sooth_core.report import Kind, Verdict

UNVERIFIED = "[unverified]"
CONTRADICTED = "[contradicted by the sources]"

_ONLY_MARKUP = re.compile(r"(?:[\s>*+•#|_-]|\d+[.)]|\[[ xX]\])*")
_OPENING_FENCE = re.compile(r"(?:`{3,}|~{3,})[^\n]*\n\s*\Z")
_CLOSING_FENCE = re.compile(r"[ \t\r]*\n\s*(?:`{3,}|~{3,})(?=[ \t\r]*(?:\n|\Z))")


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def remove_claims(text: str, claims: Iterable[Span]) -> str:
    for claim in sorted(claims, key=lambda claim: claim.start, reverse=True):
        text = _cut(text[: claim.start], text[claim.end :])
    return text


def _cut(before: str, after: str) -> str:
    if (closing := _closing_fence(before, after)) and (opening := _OPENING_FENCE.search(before)):
        before, after = before[: opening.start()], after[closing.end() :]
    above, newline, left = before.rpartition("\n")
    right, _, below = after.partition("\n")
    if not _ONLY_MARKUP.fullmatch(right):
        return before + after.lstrip(" \t")
    if not _ONLY_MARKUP.fullmatch(left):
        return before.rstrip(" \t") + after
    # The line holds only a bullet now, so it goes too, and so does a blank line that would be doubled.
    above += newline
    return above + (below.lstrip("\r\n") if above.endswith(("\n\n", "\n\r\n")) else below)


def mark_claims(text: str, verdicts: Iterable[Verdict]) -> str:
    for verdict in sorted(verdicts, key=lambda verdict: verdict.start, reverse=True):
        mark = CONTRADICTED if verdict.kind == Kind.FAIL else UNVERIFIED
        end, gap = verdict.end, " "
        if closing := _closing_fence(text[: verdict.start], text[end:]):  # A mark inside would change the code.
            end, gap = end + closing.end(), "\n"
        elif verdict.text.endswith("|"):  # Markdown drops whatever follows a row's last cell.
            end = verdict.start + len(verdict.text[:-1].rstrip())
        text = f"{text[:end]}{gap}{mark}{text[end:]}"
    return text


def _closing_fence(before: str, after: str) -> re.Match[str] | None:
    in_code = len(re.findall(r"^\s*(?:```|~~~)", before, re.MULTILINE)) % 2
    return _CLOSING_FENCE.match(after) if in_code else None
