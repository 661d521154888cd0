"""Checks an LLM's answer, claim by claim, against its sources."""

from importlib import import_module
from typing import TYPE_CHECKING

from sooth_core.errors import CheckError, FlaggedAnswer, InputError, SoothError
from sooth_core.report import Evidence, Finding, Kind, Outcome, Report, Severity, Verdict
from sooth_core.source import Source

if TYPE_CHECKING:
    from sooth_core.checks.answer import check_answer
    from sooth_core.guard.guard import Guard
    from sooth_core.judges.local.judge import LocalJudge
    from sooth_core.verifier import Verifier, verify

__version__ = "0.1.0"
__all__ = [
    "CheckError",
    "Evidence",
    "Finding",
    "FlaggedAnswer",
    "Guard",
    "InputError",
    "Kind",
    "LocalJudge",
    "Outcome",
    "Report",
    "Severity",
    "SoothError",
    "Source",
    "Verdict",
    "Verifier",
    "check_answer",
    "verify",
]

# These load on first use, which keeps the import quick and lets check_answer run without the model's libraries.
_HOMES = {
    "Guard": "guard.guard",
    "LocalJudge": "judges.local.judge",
    "Verifier": "verifier",
    "check_answer": "checks.answer",
    "verify": "verifier",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
