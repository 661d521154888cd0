"""Wrong usage, a check that could not run and an answer that failed are three different errors."""

from sooth_core.report import Report


class SoothError(Exception):
    """The base of every error that Sooth raises."""


class InputError(SoothError):
    """An answer, a source or an option cannot be used as given."""


class CheckError(SoothError):
    """The check could not run, so nothing is known about the answer."""


class SecondOpinionError(CheckError):
    """The second opinion failed, but `report`, the first judge's, flags a claim that no opinion could have cleared."""

    def __init__(self, message: str, report: Report) -> None:
        super().__init__(message, report)
        self.report = report

    def __str__(self) -> str:
        return str(self.args[0])


class FlaggedAnswer(SoothError):
    """A guard stopped an answer. `report` says why."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report
