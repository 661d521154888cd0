"""Which day it is for a conversation: the one that it states, or else the machine's."""

import re
from datetime import date
from functools import lru_cache

from sooth_core.source import Call, Source

TODAY = "today's date"  # The name of the source that holds the machine's date.

_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"
_DATE = (
    rf"(?:{_YEAR}[-/.年]\d\d?|\d\d?[-/.]\d\d?[-/.]{_YEAR}"
    rf"|\d\d?(?:st|nd|rd|th|\.)? (?:of |de )?[^\W\d]{{3,10}}\.?,? (?:de )?{_YEAR}"
    rf"|[^\W\d]{{3,10}}\.? \d\d?(?:st|nd|rd|th)?,? {_YEAR})"
)
# Between the words and the date: a verb, quotes, a weekday or a time of day.
_LINK = (
    r"(?:\W|is\b|it\b|and time\b|in \w+ is\b|the\b|on\b|[a-z]{3,6}day\b|[a-z]{3},"
    r"|\d\d?:\d\d(?::\d\d)?|[ap]m\b|[A-Z]{2,3}T\b|UTC\b){0,16}?"
)
_NOW = (
    r"today(?:['’]?s[ _]date)?|current(?:[ _]?(?:local|utc|system))?[ _]?(?:date[ _]?time|date|time(?:stamp)?|day)"
    r"|(?:date|time) (?:now|today)|it is (?:now|currently)|the date is|[\"']now[\"']|^now:"
    r"|hari ini|hoy es|aujourd'hui|heute ist|hoje é|oggi è|今天是|今日は"
)
_STATED = re.compile(rf"(?:{_NOW}){_LINK}{_DATE}", re.IGNORECASE | re.MULTILINE)
_LABELLED = re.compile(rf"(?:^\W*|\. )(?:date|it is|it's){_LINK}{_DATE}", re.IGNORECASE | re.MULTILINE)
_CLOCK_TOOL = re.compile(r"(?:get)?(?:current|local|system)?(?:date|time|datetime|dateandtime|now|today|clock)(?:now)?")
_MAX_CLOCK_RESULT = 500  # Characters. A longer result is a page or a list, whose "today" is the day it was written.


def states_today(source: Source) -> bool:
    """Whether a system prompt or a tool says what day it is. A date of something else does not count."""
    if source.speaker == "system":
        return bool(_STATED.search(source.text) or _LABELLED.search(source.text))
    return tells_the_day(source.call)


def tells_the_day(call: Call | None) -> bool:
    """Whether the call's result says what day it is."""
    if call is None or call.failed or len(call.result) > _MAX_CLOCK_RESULT:
        return False
    return _returns_today(call.name, call.result)


def ends_in_today(text: str) -> bool:
    """Whether the date that ends the text is given as today's."""
    return any(len(text) - found.end() <= len("-31") for found in _STATED.finditer(text))


@lru_cache(maxsize=4096)
def _returns_today(tool: str, result: str) -> bool:
    if _CLOCK_TOOL.fullmatch(re.sub(r"[\W_]", "", tool).lower()):
        return bool(re.search(_DATE, result))
    return bool(_STATED.search(result))


def today_source(today: date) -> Source:
    """The date as a source, which supports claims but does not count as having sources."""
    text = f"Today is {today:%A}, {today.day} {today:%B %Y}."
    return Source(text, TODAY, role="background", speaker="system", turn=0)
