"""Checks one row. Every engine calls this, so all give the same results."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from sooth_core.audit.rows import Audited, BadRow, Row
from sooth_core.errors import InputError, SoothError

if TYPE_CHECKING:
    from sooth_core.verifier import Verifier

WORKER_BYTES = 600 * 2**20  # What a worker needs once it has loaded the English model.


class Result(NamedTuple):
    """What came of one row."""

    audited: Audited
    judge_failed: bool = False  # The row may be sound, and the judge down.


def check_row(verifier: "Verifier", row: Row | BadRow) -> Result:
    """Checks a row. Any error becomes the row's result."""
    if isinstance(row, BadRow):
        return Result(failed(row, row.error))
    try:
        report = replace(verifier.verify(row.answer, row.sources, row.question), metadata=row.metadata)
    except Exception as error:
        why = str(error) if isinstance(error, SoothError) else f"{type(error).__name__}: {error}"
        return Result(failed(row, why), judge_failed=not isinstance(error, InputError))
    return Result(row.result(report))


def failed(row: Row | BadRow, why: str) -> Audited:
    """The result of a row that could not be checked."""
    return Audited(id=row.id, line=row.line, hallucinated=getattr(row, "hallucinated", None), error=why)
