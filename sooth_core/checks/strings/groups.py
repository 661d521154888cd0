"""FG004: a long identifier may be written in groups, as an IBAN or a tracking number often is."""

import re
from itertools import islice

from sooth_core.checks.statement import Statement
from sooth_core.checks.strings.code import MAX_PLACES
from sooth_core.checks.values import Value
from sooth_core.checks.words import flatten

MIN_LENGTH = 10  # Characters. A shorter run may be several figures that only happen to spell one.
_GROUPED = re.compile(r"(?<![\w.,-])(?=[A-Z]*\d)[A-Z\d]{1,6}(?: [A-Z\d]{1,6}\b){2,9}")


def match_groups(statement: Statement) -> None:
    """Accepts each run of groups that a source has unbroken. Its parts are then no values of their own."""
    for found in _GROUPED.finditer(statement.text):
        joined = found[0].replace(" ", "")
        if len(joined) >= MIN_LENGTH and (places := list(islice(statement.sources.find(flatten(joined)), MAX_PLACES))):
            statement.match(Value(statement.text, *found.span()), places)
            statement.values = statement.values.outside(*found.span())
