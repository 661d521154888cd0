"""Cuts a stretch of prose into sentences, as offsets. Nothing but white space is left out."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

import pysbd
from pysbd.lang.english import English

from sooth_core.lang.calendar import SHORT_MONTHS
from sooth_core.reading.markup import CITATION

Span = tuple[int, int]

LONGEST = 600  # Characters. A longer run with no stop is cut at its best break, so that each piece can be judged whole.
_PYSBD_BLOCK = 1500  # pysbd is quadratic in the length of its input.

# pysbd is slow, so it is not asked about stops that cannot end an abbreviation.
_SURE_STOP = re.compile(
    r"(?:(?<!\w)(?P<word>[a-z]{2,}+|[A-Z][A-Za-z]{4,}+|\d{3,}+)|(?<=\w  )|(?<=[%)])|(?<=°[CF])|(?<=° [CF])"
    r"|(?<=\d[.,:]\d\d)|(?<=[$£€]\d)|(?<=[$£€]\d\d))[.!?](?=\s+[A-Z])"
    r"|(?<=[a-z]{3})[.!?](?=[A-Z][a-z]{1,12} [a-z])"  # Scraped text often loses the space.
    r"|[。！？]+[”」』）]*"
)
_ABBREVIATIONS = frozenset(English.Abbreviation.ABBREVIATIONS)
_POSSIBLE_STOP = re.compile(r"""[.!?]["'”’»)\]]*\s+\S""")
_ENDS_IN_STOP = re.compile(r"""[^\s!?][.!?…]+["'”’»)\]]{0,3}$""")
_HIDDEN = re.compile(r"`[^`\n]{1,200}`|(?<=\]\()[^()\s]{1,500}(?=\))")
_AFTER_STOP = re.compile(rf"(?:[*_]+(?!\w)|[ \t]?(?:{CITATION.pattern})(?![ \t]*[a-z(])(?:\.(?!\S))?)*")
_QUOTATION = re.compile(r'"[^"\n]{1,300}"|“[^“”\n]{1,300}”')
_AFTER_MONTH = "|".join(rf"(?<=\d {month})" for month in sorted(SHORT_MONTHS))
# An ordinal before a month or a lower-case abbreviation before a figure: "am 3. März", "am 21.06. um", "ca. 40".
_FALSE_STOP = re.compile(
    r"(?<=\d)\.(?= (?:Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Quartal)\b)"
    r"|(?:(?<=\bca)|(?<=\bapprox)|(?<=\b[Ee]xt)|(?<=\bNr)|(?<=\bbzw)|(?<=\binkl)|(?<=\bzzgl)|(?<=\bSra)|(?<=\bRp))\."
    r"|(?<=\d\.\d\d)\.(?= [a-zäöü])|(?<=\d\.\d)\.(?= [a-zäöü])"
    r"|(?<=\b[A-Z][a-z]{2})\.(?= \d{1,2}\b[^.)])"
    rf"|(?=\.)(?:{_AFTER_MONTH})\.(?= \d{{4}}\b)"  # "1 janv. 2000".
)


def sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    done = start
    for stop in _stops(_masked(text[start:end])):
        tail = _AFTER_STOP.match(text, start + stop, end)
        cut = max(done, tail.end() if tail else start + stop)
        yield from bounded_spans(text, done, cut)
        done = cut
    yield from bounded_spans(text, done, end)


def bounded_spans(text: str, start: int, end: int, longest: int = LONGEST) -> Iterator[Span]:
    """The stretch without its outer white space, in pieces of at most `longest` characters."""
    while start < end:
        cut = end
        if end - start > longest:
            breaks = (text.rfind(mark, start + longest // 2, start + longest) for mark in (". ", "; ", ", ", "，", " "))
            cut = next((found + 1 for found in breaks if found >= 0), start + longest)
        left, right = trimmed(text, start, cut)
        if left < right:
            yield left, right
        start = cut


def trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    left = start + len(piece) - len(piece.lstrip())
    return left, left + len(piece.strip())


def _masked(text: str) -> str:
    """A copy of the same length in which markup cannot hide or fake the end of a sentence."""
    text = _HIDDEN.sub(lambda found: "X" * len(found[0]), text)
    text = CITATION.sub(lambda found: " " * len(found[0]), text)
    text = re.sub(r"[*_\s]", " ", text)
    return _QUOTATION.sub(lambda found: re.sub(r"[.!?](?= )", ",", found[0]), _FALSE_STOP.sub(",", text))


def _stops(view: str) -> Iterator[int]:
    """In order and as they are needed, so that a limit on claims is met without reading on."""
    sure = (found.end() for found in _SURE_STOP.finditer(view) if (found["word"] or "").lower() not in _ABBREVIATIONS)
    for left, right in pairwise(chain([0], sure, [len(view)])):
        for start, end in bounded_spans(view, left, right, _PYSBD_BLOCK):
            if _POSSIBLE_STOP.search(view, start, end):
                yield from (start + stop for stop in _pysbd_stops(view[start:end]))
            if end < right and view[end - 1] == ".":
                yield end
        yield right


def _pysbd_stops(block: str) -> Iterator[int]:
    """pysbd rewrites and drops some text, so its sentences only say where to cut."""
    at = 0
    for sentence in pysbd.Segmenter().processor(block).process():
        found = block.find(sentence := sentence.strip(), at)
        if found >= 0:
            at = found + len(sentence)
            if _ENDS_IN_STOP.search(sentence[-8:]) and block[at : at + 1].isspace() and not sentence[:-1].isdigit():
                yield at
