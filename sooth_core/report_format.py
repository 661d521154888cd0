"""The stored JSON form of a report. Any change but a new optional key needs a new version and a migration here."""

import json
from collections.abc import Mapping
from dataclasses import asdict, replace
from importlib.resources import files
from typing import Any

import msgspec

from sooth_core.errors import InputError
from sooth_core.report import Evidence, Finding, Report, Verdict

SCHEMA_VERSION = 1

_OPTIONAL_IN_EVIDENCE = ("page", "locator", "speaker", "turn")


class _Summary(msgspec.Struct):
    threshold: float


class _Outer(msgspec.Struct):
    """The keys whose stored form differs from the fields of a Report."""

    summary: _Summary
    metadata: dict[Any, Any] = {}


def report_schema() -> dict[str, Any]:
    """The JSON Schema of what `report_to_dict` gives."""
    schema: dict[str, Any] = json.loads(files("sooth_core").joinpath("report.schema.json").read_text("utf-8"))
    return schema


def report_to_dict(report: Report) -> dict[str, Any]:
    """Returns the stored form. An optional key is left out while it has its default."""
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
        **_present(calls=list(report.calls), skipped=list(report.skipped)),
    }


def finding_to_dict(finding: Finding) -> dict[str, Any]:
    """Returns the stored form of one finding."""
    converted = {
        "code": str(finding.code),
        "severity": str(finding.severity),
        "evidence": _evidence_to_dict(finding.evidence),
    }
    return {**asdict(finding), **converted, "spans": list(finding.spans)}


def _evidence_to_dict(evidence: Evidence | None) -> dict[str, Any] | None:
    if evidence is None:
        return None
    stored = {"id": evidence.id, "text": evidence.text, "line": evidence.line, **asdict(evidence)}
    return {key: value for key, value in stored.items() if value is not None or key not in _OPTIONAL_IN_EVIDENCE}


def _present(**optional: object) -> dict[str, object]:
    return {key: value for key, value in optional.items() if value}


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
        **_present(form=None if verdict.form == "prose" else verdict.form, ignored=verdict.ignored),
    }


def report_from_dict(data: Mapping[str, Any]) -> Report:
    """Reads the stored form, and refuses a missing key or a value of the wrong type."""
    version = data.get("schema_version") if isinstance(data, Mapping) else None
    if version != SCHEMA_VERSION:
        raise InputError(
            f"The report's schema_version is {version!r}, and this release reads {SCHEMA_VERSION}. "
            "Pass what Report.to_dict() gave, and upgrade Sooth if a later release wrote it."
        )
    try:
        stored = msgspec.convert({key: data[key] for key in ("summary", "metadata") if key in data}, _Outer)
        report = msgspec.convert({**data, "threshold": stored.summary.threshold, "metadata": {}}, Report)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"The report is damaged: {error}") from error
    return replace(report, metadata=stored.metadata)
