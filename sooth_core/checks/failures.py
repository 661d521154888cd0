"""A search that failed shows nothing, so it does not show that there is nothing to find."""

import re

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Value
from sooth_core.checks.words import split_key, stems
from sooth_core.report import FindingCode, Severity

_NONE = re.compile(r"\b(?:no|(?:not|n['’]t)(?: \w+)? any)((?: [\w-]+){1,3})", re.IGNORECASE)
_SAYS_ABSENT = re.compile(r"not[ _]?found|\bno\b|n(?:o|['’])t exist|\b404\b|\bempty\b", re.IGNORECASE)
_TELLS_FAILURE = re.compile(r"\b(?:error|fail|unable|issue|problem|timed? ?out|whether|if)", re.IGNORECASE)


def check_failed_search(statement: Statement) -> None:
    """Warns of "there are no such things" where the call that looked for them broke down."""
    segment = statement.sources.last_call
    if not segment or not segment.call or not segment.call.failed or _SAYS_ABSENT.search(segment.call.result):
        return
    sought = stems(" ".join(split_key(segment.call.name)))
    denial = next((found for found in _NONE.finditer(statement.text) if stems(found[1]) & sought), None)
    if denial and not _TELLS_FAILURE.search(statement.text):
        message = f"The call to {segment.call.name} failed, so it does not show that there are none."
        words = Value(statement.text, *denial.span())
        statement.report(FindingCode.ROWS, Severity.WARNING, words, message, "Say that the search failed.")
