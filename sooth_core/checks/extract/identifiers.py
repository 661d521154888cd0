"""Finds strings that must be copied exactly: addresses, phone numbers, versions, flags and codes."""

import re

from sooth_core.checks.extract.units import SPELLINGS
from sooth_core.checks.values import Identifier
from sooth_core.lang.numerals import MONEY_SCALES, SCALES
from sooth_core.lang.script import HAN

_ADDRESS = re.compile(
    rf"(?P<url>\b(?:https?://|www\.)[^\s<>\"'`)\]|*\0{HAN}，。）]+)"
    r"|(?<![A-Za-z0-9_.+-])(?P<email>[A-Za-z0-9_.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)"
    r"|(?<![A-Za-z0-9_./-])(?P<site>(?:[a-z0-9-]+\.)+(?:com|org|net|io|gov|edu|dev|example|co|de|fr|es|id|cn|uk)\b"
    r"(?:/[A-Za-z0-9_./?=&#%-]*)?)"
    r"|(?<![^\s(\"'])(?P<path>~?/[A-Za-z][A-Za-z0-9_.-]*(?:/[A-Za-z0-9_.-]+)+)"
)
_PHONE = re.compile(
    r"(?=[\d+(])(?<![A-Za-z0-9_.,$€£-])(?:\+\d[\d ().-]{6,18}\d"
    r"|(?:1[ .-])?(?:\(\d{2,5}\) ?|\d{3}[.-])\d{3,4}[ .-]?\d{4}"
    r"|0\d{1,4}(?:[ -]\d{2,8}){1,4}|555-\d{4}|(?!19|20)\d{4}(?: \d{4}){1,3})(?![A-Za-z0-9]|[-.,:]\d)"
)
_CODE = re.compile(
    r"(?<![A-Za-z0-9_.-])(?![A-Za-z]++[ ,])(?:(?P<flag>--[a-z][a-z0-9-]+)"
    r"|(?P<version>[vV]\d+(?:\.\d+)+|\d+(?:\.\d+){2,})(?![\d,])"
    r"|(?P<code>#\d{3,}|[A-Za-z0-9]+(?:[-_][A-Za-z0-9]+|(?<=\d)\.\d+)*))"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
_DOTTED = re.compile(r"\.[a-z]")
_ADJECTIVE = re.compile(r"(?:-[a-z]{4,})+$")  # As in "AES-256-encrypted".
_DIGIT = re.compile(r"\d")
# Digits with words attached make a quantity or a date, not a code: 24-hour, 5mg, 1h30m, 3rd, mid-2024, Rp5000.
_MEASURE = re.compile(
    r"(?:(?i:mid|pre|post|early|late|under|over|sub|top|ke|day|week|year|age|[a-z]+-(?:of|to|in))-|Rp|Rs|USD|EUR|GBP|IDR|x)?"
    r"(?:[\d.]++(?:-?[A-Za-z]++)?-?)+(?:-[A-Za-z]+)*"
)
_ENDINGS = {*SPELLINGS, *SCALES, *MONEY_SCALES, "st", "nd", "rd", "th", "am", "pm", "er", "e", "ème", "ish", "q"}
SHORTEST_PHONE = 7
MAX_QUANTITY_DIGITS = 15  # A float holds no more, and a longer run is a serial number.


def find_addresses(text: str) -> list[Identifier]:
    if "@" not in text and "/" not in text and not _DOTTED.search(text):
        return []
    return [
        Identifier(text, m.start(), m.start() + len(m.group().rstrip(".,;:!?")), "email" if m["email"] else "url")
        for m in _ADDRESS.finditer(text)
    ]


def find_phones(text: str, full_text: str) -> list[Identifier]:
    return [
        Identifier(full_text, *match.span(), "phone")
        for match in _PHONE.finditer(text)
        if len(_DIGIT.findall(match.group())) >= SHORTEST_PHONE
    ]


def find_codes(text: str, full_text: str) -> list[Identifier]:
    found = []
    for match in _CODE.finditer(text):
        written = match.group()
        if written.isalpha() or (match["code"] and not _is_code(written)) or _THOUSANDS.fullmatch(written):
            continue
        adjective = _ADJECTIVE.search(written[-40:]) if written[0].isupper() else None
        end = match.end() - (len(adjective.group()) if adjective else 0)
        found.append(Identifier(full_text, match.start(), end, match.lastgroup or "code"))
    return found


def _is_code(written: str) -> bool:
    if not _DIGIT.search(written):
        return False
    if written.isdecimal():
        return len(written) > MAX_QUANTITY_DIGITS or (len(written) > 3 and written[0] == "0")
    if len(written) > 24 or not _MEASURE.fullmatch(written):
        return True
    attached = re.findall(r"\d([A-Za-z]+)", written)
    return any(ending.lower() not in _ENDINGS for ending in attached) or bool(re.search(r"\d{4}-[A-Z]{2}", written))
