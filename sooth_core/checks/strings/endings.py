"""FG004: "ending in 4417" must be the end of an identifier, and of the one that the claim names."""

import re

from sooth_core.checks.statement import Statement
from sooth_core.checks.values import Quantity, Value
from sooth_core.checks.words import stems
from sooth_core.report import FindingCode, Severity

CODE = FindingCode.IDENTIFIER
_ENDING = re.compile(
    r"(?:\b(?:end(?:ing|s|ed)(?: (?:in|with|on))?|last (?:\w+ )?digits(?: (?:are|of|is))?|last (?:four|4)|endet auf"
    r"|termina(?:da|do)? en|se terminant par|berakhiran)[\s:#*•.…(x-]{1,12}|(?:[*•xX]{3,}|\.{3}|…|尾号)[ -]?)"
    r"(\d{2,7})(?![\w%]|[.,:/-]\d)",
    re.IGNORECASE,
)


def check_endings(statement: Statement) -> set[Quantity]:
    """Checks the ends of identifiers, and returns the claim's numbers that turned out to be such."""
    taken: set[Quantity] = set()
    for found in _ENDING.finditer(statement.claim.text):
        numbers = [q for q in statement.values.quantities if q.start <= found.start(1) < q.end]
        codes = [code for code in statement.values.identifiers if code.start == found.start(1)]
        if not (numbers or codes) or any(q.amount.unit and q.end - found.end(1) > 2 for q in numbers):
            continue
        ending = Value(statement.text, *found.span(1))
        values = [*statement.sources.everything.identifiers, *statement.sources.everything.quantities]
        owners = [value for value in values if re.sub(r"[\s-]", "", value.text).endswith(found[1])]
        if not owners:
            continue  # It is reported as any absent value is.
        taken.update(q for q in statement.values.quantities if found.start() <= q.start < found.end())  # "Last four".
        statement.values.identifiers = [code for code in statement.values.identifiers if code not in codes]
        said = stems(" ".join(statement.text[: ending.start].split()[-5:]))
        if named := _named_instead(said, owners, statement) or _of_named_record(said, owners, statement):
            message = f"It is {owners[0].text} that ends in {ending.text}, not {named.text}."
            fix = f"Give the last digits of {named.text}."
            statement.report(CODE, Severity.CRITICAL, ending, message, fix, instead=named, conflict=True)
        else:
            statement.match(ending, [owner.segment for owner in owners])
    return taken


def _named_instead(said: frozenset[str], owners: list[Value], statement: Statement) -> Value | None:
    """The identifier whose own words the claim uses, as "credit card" names credit_card_41 and not gift_card_77."""
    owned = [_words(owner) for owner in owners]
    if not all(owned) or any(words <= said for words in owned):
        return None
    for other in statement.sources.everything.identifiers:
        words = _words(other) if other.kind == "code" else frozenset()
        if len(words) > 1 and words <= said and all(words & own for own in owned):
            return other
    return None


def _of_named_record(said: frozenset[str], owners: list[Value], statement: Statement) -> Value | None:
    """The like identifier of the record that the claim names by a value, such as "Visa", and no owner's has."""
    segments = statement.sources.segments
    rows = [segments[owner.segment] for owner in owners]
    if not all(row.fields for row in rows) or any(said & stems(f"{row.context} {row.plain}") for row in rows):
        return None
    for other in statement.nearby.identifiers:
        row = segments[other.segment]
        if other.key == owners[0].key and row.source_index == rows[0].source_index:
            names = (stems(field.value) for field in row.fields if field.value.isalpha())
            if any(name and name <= said for name in names):
                return other
    return None


def _words(identifier: Value) -> frozenset[str]:
    return stems(re.sub(r"[\W\d_]+", " ", identifier.text))
