"""Finds the place in the sources that an LLM quoted."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from sooth_core.evidence.terms import content_terms
from sooth_core.reading.pieces import Segment

_TYPOGRAPHY = str.maketrans("‘’“”„«»–—−", '\'\'"""""---')
# Scripts from here up are written without spaces, so a quote may start or end at any of their characters.
_UNSPACED = "\u2e80-\U0010ffff\u0e00-\u0eff"
_LETTER = rf"[^\W{_UNSPACED}]"


def find_quote(quote: str, segments: Sequence[Segment], preferred: Sequence[int] = ()) -> Segment | None:
    """The segment that holds the quote, whatever its case, spacing and style of quotation marks.

    Where several do, or it runs over several, `preferred` decides: it lists indexes of segments, the best first.
    """
    words = _folded(quote).strip("\"' ").rstrip(".。")
    if not words:
        return None
    if len(content_terms(words)) < 2:
        # One word is found almost anywhere, so it counts only as a whole passage or a whole value.
        matches = [segment for segment in segments if words in _wholes(segment)]
    else:
        pattern = re.compile(
            (rf"(?<!{_LETTER})(?<!\d[.,])" if re.match(_LETTER, words) else "")
            + re.escape(words).replace("。", "。 ?")
            + (rf"(?!{_LETTER}|(?<=\d)[.,]\d)" if re.match(_LETTER, words[-1]) else "")
        )
        matches = [*_matches(pattern, segments, lambda s: s.plain), *_matches(pattern, segments, lambda s: s.text)]
    by_index = {segment.index: segment for segment in matches}
    return next((by_index[index] for index in (*preferred, *by_index) if index in by_index), None)


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold().split())


def _wholes(segment: Segment) -> set[str]:
    values = (text for field in segment.fields for text in (field.value, f"{field.key}: {field.value}"))
    return {_folded(text).strip("\"' ").rstrip(".。") for text in (segment.plain, segment.text, *values)}


def _matches(
    pattern: re.Pattern[str], segments: Sequence[Segment], text_of: Callable[[Segment], str]
) -> Iterator[Segment]:
    """A quote may run on into the next segment of the same source, but may not join distant ones."""
    whole, spans, previous = "", [], None
    for segment in segments:
        follows = previous == (segment.source_index, segment.index - 1)
        start = len(whole) + 1
        whole += (" " if follows else "\n") + _folded(text_of(segment))
        spans.append((start, len(whole), segment))
        previous = (segment.source_index, segment.index)
    for match in pattern.finditer(whole):
        yield from (segment for start, end, segment in spans if start < match.end() and match.start() < end)
