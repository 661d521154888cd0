"""Words the findings about records."""

from collections.abc import Sequence

from sooth_core.checks.extract.scales import with_scale
from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Mismatch
from sooth_core.checks.records.context import Context, Outcome
from sooth_core.checks.records.mentions import Mention, Word, is_identifier
from sooth_core.checks.records.tree import Record
from sooth_core.checks.statement import MAX_SEGMENTS, Match
from sooth_core.report import Finding, FindingCode, Severity

MAX_SHOWN = 4


def key_name(cell: Cell) -> str:
    """Returns a cell's key as a message gives it."""
    return cell.key.strip("_") or "the value"


def record_name(record: Record) -> str:
    """Returns what a message calls a record."""
    return f"the record of {record.name}" if record.name else "the record"


def shown(record: Record) -> str:
    """Returns a record's name or, if it has none, its first value."""
    return record.name or next((cell.value for cell in record.cells), "a record")


def rows_outcome(
    first: Word | Mention,
    severity: Severity,
    message: str,
    segments: Sequence[int],
    context: Context,
    right: str | None = None,
    *,
    last: Word | Mention | None = None,
) -> Outcome:
    """Returns a finding on the words from `first` to `last`, which cites the first of the segments."""
    claim, is_right = context.claim, severity is Severity.INFO
    start, end = first.start, (last or first).end
    if is_right:
        fix = "No change is needed."
    else:
        fix = f"Use {right}." if right and severity is Severity.CRITICAL else "Check this against all the records."
    is_number = isinstance(first, Mention) and first.quantity is not None
    finding = Finding(
        code=FindingCode.NUMBER if is_number else FindingCode.ROWS,
        severity=severity,
        message=message,
        fix=fix,
        text=claim.text[start:end],
        start=claim.start + start,
        end=claim.start + end,
        source_value=right,
        conflict=severity is Severity.CRITICAL,
        evidence=context.index.segments[segments[0]].as_evidence() if segments and not is_right else None,
        details={"working": message.partition(": ")[2].rstrip(".") or message} if is_right else {},
    )
    cited = tuple(dict.fromkeys(segments))[:MAX_SEGMENTS]
    return Outcome(finding, Match(finding.start, finding.end if is_right else finding.start, cited, derived=is_right))


def mismatch_finding(
    mismatch: Mismatch, record: Record, severity: Severity, context: Context, *, is_likely: bool
) -> Finding:
    """Returns the finding that names the wrong words, and cites the cell that they stand for.

    `is_likely` marks the kinds of warning that are right far more often than the others.
    """
    claim, mention, cells = context.claim, mismatch.mention, mismatch.cells
    written = claim.text[mention.start : mention.end]
    given = ", ".join(f"{key_name(cell)} is {_value(cell)}" for cell in cells[:MAX_SHOWN])
    is_itself = len(cells) == 1 and cells[0].value == record.name and severity is Severity.WARNING
    found = f"What stands around it points to {record.name}" if is_itself else f"In {record_name(record)}, {given}"
    is_single = len(cells) == 1
    is_sure = severity is Severity.CRITICAL
    if not is_sure:
        fix = "Check the value against the record."
    elif is_single and cells[0].kind not in ("flag", "null"):
        fix = f"Use {_value(cells[0])}, as the record does."
    else:
        fix = "Say what the record says."
    return Finding(
        code=_code(mention),
        severity=severity,
        message=f'The answer says "{written}". {found}.',
        fix=fix,
        text=written,
        start=claim.start + mention.start,
        end=claim.start + mention.end,
        source_value=cells[0].value if is_single else None,
        conflict=is_sure,
        evidence=context.index.segments[cells[0].segment].as_evidence(),
        details={"key": cells[0].key} | ({"likely": True} if is_likely and not is_sure else {}),
    )


def _value(cell: Cell) -> str:
    quantity = cell.content.quantity
    return with_scale(quantity) if quantity and quantity.scale != 1 else cell.value or "empty"


def _code(mention: Mention) -> FindingCode:
    """A wrong number, date or identifier has the same code in a record as in prose."""
    if mention.date or mention.time or (mention.quantity and mention.quantity.is_year):
        return FindingCode.DATE
    if mention.quantity:
        return FindingCode.NUMBER
    return FindingCode.IDENTIFIER if is_identifier(mention) else FindingCode.RECORD
