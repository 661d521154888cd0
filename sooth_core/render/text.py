"""Markdown, plain and JSON reports. Users' text cannot add markup, rows or terminal escapes to them."""

import json
import re

from sooth_core._utils.escaping import BIDI, one_line
from sooth_core._utils.jsonable import to_jsonable
from sooth_core.render.phrases import faults, field_of, page_of, place
from sooth_core.render.safety import as_markdown, for_logs
from sooth_core.report import Evidence, Kind, Outcome, Report, Verdict

__all__ = ["render_json", "render_markdown", "render_plain", "render_summary"]

_MARKS = {Kind.PASS: "✅", Kind.FAIL: "❌", Kind.REVIEW: "⚠️", Kind.UNCHECKABLE: "➖"}
_BAR_CELLS = 8
_EVIDENCE_SHOWN = 60
_ESCAPED_IN_JSON = re.compile(f"[\x7f-\x9f\u2028\u2029\ud800-\udfff{BIDI}]|(?<=##)\\[")


def render_json(report: Report) -> str:
    text = json.dumps(to_jsonable(report.to_dict()), indent=2, ensure_ascii=False)
    return _ESCAPED_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def render_plain(report: Report) -> str:
    rows = [*map(_plain_row, report.verdicts), *map(one_line, _not_checked(report))]
    return for_logs("\n".join([f"{_counts(report, '  ')}  (threshold {report.threshold:.2f})", *rows, ""]))


def render_markdown(report: Report) -> str:
    lines = [
        "# Sooth",
        "",
        f"**{_counts(report, ' · ')}** — threshold {report.threshold:.2f}",
        "",
        *(line for note in _not_checked(report) for line in (as_markdown(note), "")),
        "| # | Claim | Verdict | P | Why (reason · P distribution) | Evidence |",
        "|---|-------|---------|---|----------------------|----------|",
        *(_row(number, verdict) for number, verdict in enumerate(report.verdicts, 1)),
    ]
    found = [f"- line {v.line}: {as_markdown(fault)}" for v in report.flagged for fault in faults(v)]
    unsure = [verdict for verdict in report.verdicts if verdict.kind in (Kind.REVIEW, Kind.UNCHECKABLE)]
    sections = {"Findings": found, "Needs review": [f"- line {v.line}: {as_markdown(_claim(v))}" for v in unsure]}
    for title, items in sections.items():
        lines += ["", f"## {title}", "", *items] if items else []
    return for_logs("\n".join([*lines, ""]))


def render_summary(report: Report) -> str:
    """What `str(report)` gives: the outcome, and each flagged claim with its evidence."""
    lines = [f"{report.outcome}: {_counts(report, ', ')}; risk {report.risk:.2f}"]
    lines += map(one_line, _not_checked(report))
    for verdict in report.flagged:
        lines.append(one_line(f"{verdict.kind} ({verdict.reason}), line {verdict.line}: {verdict.text}"))
        lines += [f"    {one_line(fault)}" for fault in faults(verdict)]
        if found := verdict.evidence:
            lines.append(f"    {one_line(_line_and_page(found))}: {one_line(found.text)}")
    return for_logs("\n".join(lines))


def _not_checked(report: Report) -> list[str]:
    return [f"Not checked: {report.error or 'there are no sources.'}"] if report.outcome is Outcome.UNCHECKED else []


def _plain_row(verdict: Verdict) -> str:
    row = f"{verdict.kind:<11} {_probability(verdict):.2f}  line {verdict.line}  [{one_line(verdict.reason)}] "
    paged = f"  ({one_line(place(found))})" if (found := verdict.evidence) and found.page is not None else ""
    return row + one_line(_claim(verdict)) + paged


def _line_and_page(evidence: Evidence) -> str:
    return ", ".join(filter(None, (f"{evidence.source}:{evidence.line}", page_of(evidence))))


def _claim(verdict: Verdict) -> str:
    return field_of(verdict) + verdict.text


def _counts(report: Report, separator: str) -> str:
    return separator.join(f"{kind.upper()} {count}" for kind, count in report.counts.items())


def _probability(verdict: Verdict) -> float:
    return (verdict.p_checkable if verdict.kind is Kind.UNCHECKABLE else verdict.confidence) or 0.0


def _row(number: int, verdict: Verdict) -> str:
    probability = _probability(verdict)
    bar = ("█" * round(_BAR_CELLS * probability)).ljust(_BAR_CELLS, "░")
    mark = f"{_MARKS[verdict.kind]} {verdict.kind}"
    claim = as_markdown(_claim(verdict))
    cells = (number, claim, mark, f"{bar} {probability:.2f}", _why(verdict), _quoted(verdict.evidence))
    return f"| {' | '.join(map(str, cells))} |"


def _why(verdict: Verdict) -> str:
    parts = [f"reason: {as_markdown(verdict.reason)}"]
    if verdict.kind is Kind.UNCHECKABLE:
        return f"{parts[0]} · P(checkable)={_probability(verdict):.2f}"
    if verdict.probabilities:
        parts.append(" / ".join(f"{name} {value:.2f}" for name, value in verdict.probabilities.items()))
    if verdict.details_p is not None and verdict.details_p < 1:
        parts.append(f"details {verdict.details_p:.2f}")
    if verdict.missing_numbers:
        parts.append(f"missing #s: {as_markdown(', '.join(verdict.missing_numbers))}")
    return " · ".join(parts)


def _quoted(evidence: Evidence | None) -> str:
    if evidence is None:
        return ""
    text = " ".join(evidence.text.split())
    text = text if len(text) <= _EVIDENCE_SHOWN else text[: _EVIDENCE_SHOWN - 3] + "…"
    name = one_line(evidence.source).replace("`", "'").replace("|", "\\|")
    page = page_of(evidence)
    return f'`{name}:{evidence.line}` "{as_markdown(text)}"' + (f" ({page})" if page else "")
