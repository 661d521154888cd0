"""Joins a PDF's lines into paragraphs, so that no line end, hyphen or page break splits a sentence."""

import re
from collections import Counter
from collections.abc import Sequence

from sooth_core.loaders.layout import joined, table_blocks, tidy
from sooth_core.loaders.pdf_lines import MARKER, Line, table_at

_ENDED = re.compile(r"""[.!?:。！？]["'”’)\]]*$""")
_OPEN = re.compile(r"(?:[,(]|[^\W\d]-|\d[-–]|\b(?:an?|the|of|to|in|on|at|by|for|with|from|and|or|is|are|than|within))$")
_LABEL = re.compile(r"[A-Z][\w .'-]{0,30}: ")
_PAGE_NUMBER = re.compile(
    r"(?i)(?:^[-– ]*|\b(?:page|seite|halaman|página) )(\d{1,4})(?: ?(?:of|/|von|de|dari) ?\d+)?[-– ]*$"
)
_TENS = frozenset({"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"})


def flowing_text(pages: Sequence[Sequence[Line]]) -> tuple[str, tuple[int, ...]]:
    """The text, and the offset at which each page starts."""
    lines = [line for page in pages for line in page]
    compounds = {word.lower() for line in lines for word in re.findall(r"\b\w++-\w++", line.text)}
    usual_height = Counter(round(line.height) for line in lines for _ in line.text).most_common(1)[0][0]
    pieces: list[str] = []
    firsts = []
    last: Line | None = None
    is_full = False
    for running, body in _without_running(pages):
        firsts.append(len(pieces))
        if running:
            pieces.append("\n\n" + joined(running))
            last = None
        at = 0
        while at < len(body):
            line = body[at]
            if rows := table_at(body, at):
                pieces.append("\n\n" + joined(table_blocks(rows)))
                at, last = at + len(rows), None
                continue
            text = tidy(line.text)
            if last and _continues(last, line, is_full=is_full, same_page=at > 0):
                pieces[-1], glue = _wrapped(pieces[-1], text, compounds)
                pieces.append(glue + text)
            else:
                is_heading = line.height > 1.2 * usual_height and not text.endswith(".")
                pieces.append("\n\n" + "## " * is_heading + re.sub("^[●○■] ", "- ", text))
            last, is_full, at = line, _is_full(body, at), at + 1
    pieces[0] = pieces[0].lstrip()
    offsets = [0]
    for piece in pieces:
        offsets.append(offsets[-1] + len(piece))
    return "".join(pieces), tuple(offsets[first] for first in firsts)


def _without_running(pages: Sequence[Sequence[Line]]) -> list[tuple[list[str], list[Line]]]:
    """Each page's running headers and footers, the first time that they are seen, and its other lines."""
    counts = Counter(key for at, page in enumerate(pages) for key in {_running_key(line, at) for line in page})
    seen = set()
    parted = []
    for at, page in enumerate(pages):
        running, body = [], []
        for index, line in enumerate(page):
            key = _running_key(line, at)
            if key is None or counts[key] < 2 or table_at(page[index : index + 2], 0):
                body.append(line)
            elif key not in seen and key[0]:
                running.append(key[0])
                seen.add(key)
        parted.append((running, body))
    return parted if any(running or body for running, body in parted) else [([], list(page)) for page in pages]


def _running_key(line: Line, page: int) -> tuple[str, int | None] | None:
    """What stays the same from page to page: its words, and how far its page number is from the true one."""
    if not line.in_margin:
        return None
    number = _PAGE_NUMBER.search(line.text)
    return (line.text[: number.start()].strip(), int(number[1]) - page) if number else (line.text, None)


def _is_full(lines: Sequence[Line], at: int) -> bool:
    """Whether the line ended because the next word had no room."""
    line = lines[at]
    column = [other for other in lines[max(at - 8, 0) : at + 9] if abs(other.left - line.left) < 4 * line.height]
    following = lines[at + 1].text.partition(" ")[0] if at + 1 < len(lines) else ""
    edge = max(other.right for other in column)
    # Short lines of even length are an address or a list, unless some start in the middle of a sentence.
    narrowest = 8 if any(other.text[0].islower() for other in column) else 18
    needed = (min(len(following) or 12, 20) + 3) * (line.right - line.left) / len(line.text)
    return edge - line.left > narrowest * line.height and edge - line.right < needed


def _continues(last: Line, line: Line, *, is_full: bool, same_page: bool) -> bool:
    text, drop = line.text, last.bottom - line.bottom
    is_open = bool(_OPEN.search(last.text[-12:]))
    if abs(last.height - line.height) > 0.15 * line.height:  # A heading, or only a few words in another font.
        is_cut = is_open or (is_full and len(last.text) > 60 and not _ENDED.search(last.text[-6:]))
        is_close = same_page and 0 < drop < 1.7 * max(last.height, line.height)
        return is_cut and (is_close or text[0].islower()) and not MARKER.match(text)
    if _ENDED.search(last.text[-6:]):  # Only an abbreviation needs the join, as sentences are cut later.
        return is_full and same_page and 0 < drop < 1.7 * line.height and not (MARKER.match(text) or _LABEL.match(text))
    if MARKER.match(text):  # A sentence may also end in a number that wrapped: "by March / 31. Later..."
        return text[0].isdigit() and not MARKER.match(last.text) and (is_open or (is_full and len(last.text) > 50))
    if is_open or (text[0].islower() and (is_full or not _LABEL.match(text.capitalize()))):
        return is_full or not same_page or drop < 3 * line.height
    return is_full and not _LABEL.match(text) and (not same_page or drop < 2.4 * line.height)


def _wrapped(before: str, after: str, compounds: set[str]) -> tuple[str, str]:
    """The text before a line end, less a hyphen that only the wrap put there, and what joins it to the rest."""
    broken = re.search(r"([\w-]*\w)[-–]$", before[-60:])
    if not broken:
        return before, "" if before[-1:] >= "\u2e80" and after[:1] >= "\u2e80" and not "가" <= after[0] <= "힣" else " "
    head, tail = broken[1], re.split(r"[^\w-]", after)[0]
    if tail in ("and", "or", "und", "oder"):  # "pre- and post-war"
        return before, " "
    is_one_word = head.isalpha() and tail.isalpha() and len(head) > 1 and (tail.islower() or head.isupper())
    is_compound = f"{head}-{tail}".lower() in compounds or head.lower() in _TENS or before.endswith("–")
    return before[:-1] if is_one_word and not is_compound and head.isupper() == tail.isupper() else before, ""
