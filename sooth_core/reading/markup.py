"""Inline Markdown and citation marks."""

import html
import re
from collections.abc import Iterator

from sooth_core.reading.pieces import Citation

_NUMBERS = r"\d{1,3}(?:(?: ?[,;&–-] ?| and )\d{1,3}){0,9}"
_LABEL = r"(?i:(?:source|doc(?:ument)?|passage|ref|chunk)s?[ :#]{0,2})"
CITATION = re.compile(rf"\[\^?{_LABEL}?{_NUMBERS}\](?!\()|【{_NUMBERS}(?:†[^】]{{0,40}})?】|\({_LABEL}{_NUMBERS}\)")
_CODE = re.compile(r"`[^`\n]{1,200}`")
_LINK = re.compile(r"!?\[([^\[\]\n]{1,200})\]\(([^()\s]{1,500})\)")
_EMPHASIS = re.compile(r"\*{2,3}|`+|(?<![\w*])[*_]{1,2}(?=\w)|(?<=[\w.!?:)])[*_]{1,2}(?![\w*])|<br ?/?>")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[mK]")  # A terminal's.
_INLINE = ("span", "strong", "em", "b", "i", "u", "mark", "code")
_TAG = re.compile(rf"""<(/?)({"|".join(_INLINE)}|p|div|[ou]l|li|h[1-6])( [\w-]+=["'][^<>]{{0,300}})?>""")
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,10}\d{0,2});")


def unescape_entities(text: str) -> str:
    """Returns the text with "&pound;" as "£". The semicolon is required, so a URL's "&copy=1" stays."""
    return ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def without_markup(text: str) -> str:
    """Returns the text as a reader sees it, on one line."""
    text = _COLOUR.sub("", text)
    text = _EMPHASIS.sub(lambda found: " " if found[0][0] == "<" else "", _LINK.sub(r"\1 (\2)", text))
    return " ".join(unescape_entities(text).split())


def without_tags(text: str) -> str:
    """Returns a piece of a web page without the tags that only style it. A lone "<span>" is spoken of, and stays."""

    def kept(tag: re.Match[str]) -> str:
        is_used = tag[1] or tag[3] or f"</{tag[2]}>" in text
        return ("" if tag[2] in _INLINE else " ") if is_used else tag[0]

    return " ".join(unescape_entities(_TAG.sub(kept, text)).split()) if "<" in text or "&" in text else text


def without_citations(text: str) -> str:
    for found in reversed(list(_marks(text))):
        text = text[: found.start()].rstrip(" ") + text[found.end() :]
    return text


def citations(text: str, offset: int) -> Iterator[Citation]:
    for found in _marks(text):
        for first, last in re.findall(r"(\d+)(?: ?[–-] ?(\d+))?", found[0].partition("†")[0]):
            for number in range(int(first), max(int(first), int(last or 0)) + 1):
                yield Citation(str(number), offset + found.start(), offset + found.end())


def _marks(text: str) -> Iterator[re.Match[str]]:
    """An index in a code span, as in `rows[2]`, is no citation."""
    return CITATION.finditer(_CODE.sub(lambda found: " " * len(found[0]), text))
