"""The exact checks alone, with no model: `check_answer`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from sooth_core.checks.exact import ExactChecks
from sooth_core.errors import InputError
from sooth_core.reading.claims import read_answer
from sooth_core.reading.sources import read_sources
from sooth_core.report import Finding, FindingCode, Severity

_STRICT_ONLY = (FindingCode.NAME, FindingCode.LOW_OVERLAP)


class _Answer(int):
    """True or false as it stands, and when called, so that neither `ok` nor `ok()` can mislead."""

    def __call__(self) -> bool:
        return bool(self)

    def __repr__(self) -> str:
        return repr(bool(self))


@dataclass
class CheckResult:
    """What the exact checks found. As in corroborate, the result itself is true when it has any finding."""

    findings: list[Finding] = field(default_factory=list)

    @property
    def ok(self) -> _Answer:
        """Whether no finding is critical. `result.ok` and `result.ok()` both work."""
        return _Answer(not self.critical)

    @property
    def critical(self) -> list[Finding]:
        return self._at(Severity.CRITICAL)

    @property
    def warnings(self) -> list[Finding]:
        return self._at(Severity.WARNING)

    @property
    def infos(self) -> list[Finding]:
        return self._at(Severity.INFO)

    def _at(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]

    def add(self, finding: Finding | None) -> None:
        if finding is not None:
            self.findings.append(finding)

    def extend(self, findings: Iterable[Finding | None]) -> None:
        for finding in findings:
            self.add(finding)

    def sorted(self) -> list[Finding]:
        return sorted(self.findings, key=lambda finding: (list(Severity).index(finding.severity), finding.code))

    def summary(self) -> str:
        return f"sooth: {len(self.critical)} critical, {len(self.warnings)} warning, {len(self.infos)} info"

    def to_dict(self) -> dict[str, Any]:
        return {
            "summary": {severity.value: len(self._at(severity)) for severity in Severity},
            "findings": [_finding_to_dict(finding) for finding in self.sorted()],
        }

    def __bool__(self) -> bool:
        return bool(self.findings)

    def __str__(self) -> str:
        if not self.findings:
            return "sooth: the exact checks found nothing."
        return "\n".join([self.summary(), *map(str, self.sorted())])


def _finding_to_dict(finding: Finding) -> dict[str, Any]:
    return {
        "code": finding.code,
        "severity": finding.severity.value,
        "message": finding.message,
        "fix": finding.fix,
        "spans": list(finding.spans),
        "details": dict(finding.details),
        "start": finding.start,
        "end": finding.end,
        "source_value": finding.source_value,
        "conflict": finding.conflict,
    }


def check_answer(
    query: str | None, retrieved_chunks: object, answer: object, *, mode: Literal["loose", "strict"] = "loose"
) -> CheckResult:
    """Checks the answer's numbers, dates, quotations, identifiers and citations against the chunks.

    It loads no model, so it cannot tell whether the rest of the answer is supported: `verify` does that.
    `mode="strict"` also warns of names that no chunk has, and of claims that share few words with the chunks.
    """
    if mode not in ("loose", "strict"):
        raise InputError(f'mode must be "loose" or "strict", not {mode!r}.')
    if query is not None and not isinstance(query, str):
        raise InputError(f"query is {type(query).__name__}. Pass text or None. The chunks are the second argument.")
    checks = ExactChecks(read_sources(retrieved_chunks), query)
    findings = [finding for checked in checks.check_all(read_answer(answer, query)[1]) for finding in checked.findings]
    return CheckResult([finding for finding in findings if mode == "strict" or finding.code not in _STRICT_ONLY])
