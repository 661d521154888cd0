"""Words the findings about records."""

from sooth_core.checks.records.cells import Cell
from sooth_core.checks.records.comparing import Mismatch
from sooth_core.checks.records.context import Context
from sooth_core.checks.records.lines import Mention, is_identifier
from sooth_core.checks.records.tree import Record
from sooth_core.report import Finding, FindingCode, Severity

MAX_SHOWN = 4


def key_name(cell: Cell) -> str:
    """Returns a cell's key as a message gives it."""
    return cell.key.strip("_") or "the value"


def record_name(record: Record) -> str:
    """Returns what a message calls a record."""
    return f"the record of {record.name}" if record.name else "the record"


def mismatch_finding(mismatch: Mismatch, record: Record, severity: Severity, context: Context) -> Finding:
    """Returns the finding that names the wrong words, and cites the cell that they stand for."""
    claim, mention, cells = context.claim, mismatch.mention, mismatch.cells
    written = claim.text[mention.start : mention.end]
    given = ", ".join(f"{key_name(cell)} is {cell.value or 'empty'}" for cell in cells[:MAX_SHOWN])
    is_single = len(cells) == 1
    is_sure = severity is Severity.CRITICAL
    if not is_sure:
        fix = "Check the value against the record."
    elif is_single and cells[0].kind not in ("flag", "null"):
        fix = f"Use {cells[0].value}, as the record does."
    else:
        fix = "Say what the record says."
    return Finding(
        code=_code(mention),
        severity=severity,
        message=f'The answer says "{written}". In {record_name(record)}, {given}.',
        fix=fix,
        text=written,
        start=claim.start + mention.start,
        end=claim.start + mention.end,
        source_value=cells[0].value if is_single else None,
        conflict=is_sure,
        evidence=context.index.segments[cells[0].segment].as_evidence(),
        details={"key": cells[0].key},
    )


def _code(mention: Mention) -> FindingCode:
    """A wrong number, date or identifier has the same code in a record as in prose."""
    if mention.date or mention.time or (mention.quantity and mention.quantity.is_year):
        return FindingCode.DATE
    if mention.quantity:
        return FindingCode.NUMBER
    return FindingCode.IDENTIFIER if is_identifier(mention) else FindingCode.RECORD
