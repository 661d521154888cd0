"""The stored JSON form of a report. Any change but a new optional key needs a new version and a migration here."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from importlib.resources import files
from typing import Any, TypeVar

from sooth_core.errors import InputError
from sooth_core.report import Evidence, Finding, Kind, Outcome, Report, Severity, Verdict

SCHEMA_VERSION = 1

Part = TypeVar("Part", Report, Verdict, Finding, Evidence)


def report_schema() -> dict[str, Any]:
    """The JSON Schema of what `report_to_dict` gives."""
    schema: dict[str, Any] = json.loads(files("sooth_core").joinpath("report.schema.json").read_text("utf-8"))
    return schema


def report_to_dict(report: Report) -> dict[str, Any]:
    return {
        "summary": {**report.counts, "threshold": report.threshold},
        "exit_code": report.exit_code,
        "verdicts": [_verdict_to_dict(verdict) for verdict in report.verdicts],
        "schema_version": SCHEMA_VERSION,
        "outcome": str(report.outcome),
        "risk": report.risk,
        "answer": report.answer,
        "question": report.question,
        "judge": report.judge,
        "attempt": report.attempt,
        "action": report.action,
        "metadata": dict(report.metadata),
        "error": report.error,
    }


def finding_to_dict(finding: Finding) -> dict[str, Any]:
    converted = {"severity": str(finding.severity), "evidence": _evidence_to_dict(finding.evidence)}
    return {**asdict(finding), **converted, "spans": list(finding.spans)}


def _evidence_to_dict(evidence: Evidence | None) -> dict[str, Any] | None:
    if evidence is None:
        return None
    stored = {"id": evidence.id, "text": evidence.text, "line": evidence.line, **asdict(evidence)}
    if evidence.page is None:
        del stored["page"]
    return stored


def _verdict_to_dict(verdict: Verdict) -> dict[str, Any]:
    return {
        "id": verdict.id,
        "text": verdict.text,
        "line": verdict.line,
        "kind": str(verdict.kind),
        "reason": verdict.reason,
        "p_checkable": verdict.p_checkable,
        "choice": verdict.choice,
        "probabilities": dict(verdict.probabilities),
        "confidence": verdict.confidence,
        "details_p": verdict.details_p,
        "missing_numbers": list(verdict.missing_numbers),
        "evidence": _evidence_to_dict(verdict.evidence),
        "start": verdict.start,
        "end": verdict.end,
        "path": verdict.path,
        "findings": [finding_to_dict(finding) for finding in verdict.findings],
    }


def report_from_dict(data: Mapping[str, Any]) -> Report:
    version = data.get("schema_version") if isinstance(data, Mapping) else None
    if version != SCHEMA_VERSION:
        raise InputError(
            f"The report's schema_version is {version!r}, and this release reads {SCHEMA_VERSION}. "
            "Pass what Report.to_dict() gave, and upgrade Sooth if a later release wrote it."
        )
    try:
        verdicts = tuple(map(_verdict_from_dict, data["verdicts"]))
        return _built(
            Report, data, outcome=Outcome(data["outcome"]), threshold=data["summary"]["threshold"], verdicts=verdicts
        )
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"The report is damaged: {type(error).__name__}: {error}") from error


def _verdict_from_dict(data: Mapping[str, Any]) -> Verdict:
    findings = tuple(
        _built(Finding, item, severity=Severity(item["severity"]), evidence=_evidence(item))
        for item in data["findings"]
    )
    return _built(Verdict, data, kind=Kind(data["kind"]), evidence=_evidence(data), findings=findings)


def _evidence(owner: Mapping[str, Any]) -> Evidence | None:
    return _built(Evidence, owner["evidence"]) if owner["evidence"] else None


def _built(cls: type[Part], data: Mapping[str, Any], **converted: Any) -> Part:
    stored = {field.name: data[field.name] for field in fields(cls) if field.name in data}
    return cls(**stored | converted)
