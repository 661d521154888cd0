"""Phrases that a list of words cannot describe. A language's file gives each as a regular expression."""

import re

from sooth_core.lang.table import by_language


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(by_language(name).values()), re.IGNORECASE)


# A lead-in after which a list gives a rule's conditions.
CONDITIONAL = _pattern("CONDITIONAL")
# Words that present material: a label or a tag that opens a line, or an instruction to work from what follows.
PRESENTING = _pattern("PRESENTING")
# A title or a first sentence by which a document says that it is out of date.
CALLS_ITSELF_OLD = _pattern("CALLS_ITSELF_OLD")
# Words that put an event on another day than the one that its record is for.
OTHER_DAY = _pattern("OTHER_DAY")
# A claim that something was done. It goes by grammar alone, so that it holds for the verbs of any domain.
ACTION = _pattern("ACTION")
# Words by which a claim speaks of more rows than those that it names.
OVER_ROWS = _pattern("OVER_ROWS")
# Words of a claim that turn on today's date.
RELATIVE_TIME = _pattern("RELATIVE_TIME")
