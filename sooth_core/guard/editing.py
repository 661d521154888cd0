"""Takes claims out of a text answer, or marks them in it, and leaves its Markdown well formed."""

import re
from collections.abc import Iterable, Sequence

from sooth_core.guard.feedback import is_contradicted
from sooth_core.guard.markdown import Block, Span, find_blocks, pair_markers
from sooth_core.report import Verdict

UNVERIFIED = "[unverified]"
CONTRADICTED = "[contradicted by the sources]"

_ONLY_MARKUP = re.compile(r"(?:[\s>*+•#|_=-]|\d+[.)]|\[[ xX]\])*+")
_FIRST_ITEM = re.compile(r"[\s>]*1[.)]\s*")
_ITEM_NUMBER = re.compile(r"\A([ \t>]*)\d+(?=[.)]\s)")


def remove_claims(text: str, spans: Iterable[Span]) -> str:
    """The text without these spans, or what cannot stand without them: the rest of a code block, an item's sublist."""
    spans = _merged(text, spans)
    blocks = find_blocks(text) if spans else []
    touched = [(block, after) for block, after in zip(blocks, [*blocks[1:], None], strict=False) if _hit(block, spans)]
    pairs: list[tuple[Span, Span]] = []
    for block, following in reversed(touched):  # Inner blocks come first, as losing one can empty the outer.
        if whole := _lost_with(text, block, following, spans):
            spans = _merged(text, [*spans, whole])
        elif block.kind in ("paragraph", "heading"):
            pairs += pair_markers(text, block.start, block.end)[0]
    for opener, closer in pairs:  # Markers go with all that they enclose.
        if _is_gone(text, (opener[1], closer[0]), spans):
            spans = _merged(text, [*spans, (opener[0], closer[1])])
    edited = text
    for start, end in reversed(spans):
        closers = [closer for opener, closer in pairs if opener[0] < start <= closer[0] < end]
        openers = [opener for opener, closer in pairs if start <= opener[0] < end <= closer[0]]
        edited = _cut(edited[:start], edited[end:], _joined(text, closers), _joined(text, openers))
    return edited


def mark_claims(text: str, verdicts: Iterable[Verdict]) -> str:
    """The text with a mark after each of these claims."""
    blocks = [block for block in find_blocks(text) if block.kind in ("fence", "tr")]
    marks: dict[int, str] = {}
    for verdict in sorted(verdicts, key=is_contradicted):  # Where claims share a place, the stronger mark stays.
        mark = CONTRADICTED if is_contradicted(verdict) else UNVERIFIED
        block = next((block for block in blocks if block.overlaps((verdict.start, verdict.end))), None)
        if block is None:
            marks[verdict.end] = f" {mark}"
        elif block.kind == "tr":  # Markdown drops whatever follows a row's last cell.
            marks[len(text[: verdict.end].removesuffix("|").rstrip())] = f" {mark}"
        else:  # A mark inside would change the code.
            marks[block.end] = _below_fence(text, block, mark)
    for at in sorted(marks, reverse=True):
        text = f"{text[:at]}{marks[at]}{text[at:]}"
    return text


def _merged(text: str, spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip(" \t"):
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _hit(block: Block, spans: Sequence[Span]) -> bool:
    return any(map(block.overlaps, spans))


def _lost_with(text: str, block: Block, following: Block | None, spans: Sequence[Span]) -> Span | None:
    """The stretch that has to go, if the block cannot stand without the spans."""
    first = max(block.start, next(start for start, end in spans if block.overlaps((start, end))))
    if block.kind == "fence":
        return text.index(block.fence, block.start), block.end
    if block.kind == "table":
        header, _, *rows = block.lines
        if _is_gone(text, header, spans) or all(_is_gone(text, row, spans) for row in rows):
            return block.start, block.end
    if block.kind == "heading" and _is_gone(text, (block.start, block.end), spans):
        return first, block.end
    if block.kind == "list_item" and following and _is_gone(text, (following.start, following.end), spans):
        return first, block.end
    return None


def _is_gone(text: str, stretch: Span, spans: Sequence[Span]) -> bool:
    """Whether the spans cover some of the stretch, and leave only markup of it."""
    at, left = stretch[0], []
    for start, end in spans:
        if start < stretch[1] and at < end:
            left.append(text[at:start])
            at = end
    return bool(left) and bool(_ONLY_MARKUP.fullmatch("".join([*left, text[at : stretch[1]]])))


def _joined(text: str, markers: Iterable[Span]) -> str:
    return "".join(text[start:end] for start, end in sorted(markers))


def _cut(before: str, after: str, closers: str, openers: str) -> str:
    """Joins the two sides. Markers whose partners stay move to the nearest words."""
    if closers:
        words = len(before.rstrip("> \t\r\n"))
        before = before[:words] + closers + before[words:]
    if openers:
        gap = len(after) - len(after.lstrip("> \t\r\n"))
        after = after[:gap] + openers + after[gap:]
    above, newline, left = before.rpartition("\n")
    right, _, below = after.partition("\n")
    if not _ONLY_MARKUP.fullmatch(right):
        return before + after.lstrip(" \t")
    if not _ONLY_MARKUP.fullmatch(left):
        return before.rstrip(" \t") + after
    # The line holds only a bullet now, so it goes too, and so does a blank line that would be doubled.
    if _FIRST_ITEM.fullmatch(left):  # Only a list that starts at 1 may follow a line of text.
        below = _ITEM_NUMBER.sub(r"\g<1>1", below)
    above += newline
    return above + (below.lstrip("\r\n") if above.endswith(("\n\n", "\n\r\n")) else below)


def _below_fence(text: str, block: Block, mark: str) -> str:
    indent = re.sub(r"[^>\s]", " ", text[block.start : text.index(block.fence, block.start)])
    closed = len(block.lines) > 1 and text[slice(*block.lines[-1])].strip("> \t").startswith(block.fence)
    return f"\n{indent}{mark}" if closed else f"\n{indent}{block.fence}\n{indent}{mark}"
