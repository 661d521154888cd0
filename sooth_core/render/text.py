"""Markdown, plain and JSON reports. Users' text cannot add markup, rows or terminal escapes to them."""

import json
import re

from sooth_core._utils.escaping import BIDI, one_line
from sooth_core._utils.jsonable import to_jsonable
from sooth_core.render.phrases import faults, field_of, label, part_of, passages, place, position, skipped
from sooth_core.render.safety import as_markdown, for_logs
from sooth_core.report import Evidence, Kind, Outcome, Report, Verdict

__all__ = ["render_json", "render_markdown", "render_plain", "render_summary", "render_verdict", "verdict_lines"]

_MARKS = {Kind.PASS: "✅", Kind.FAIL: "❌", Kind.REVIEW: "⚠️", Kind.UNCHECKABLE: "➖"}
_UNSURE = (Kind.REVIEW, Kind.UNCHECKABLE)
_BAR_CELLS = 8
_EVIDENCE_SHOWN = 60
_ESCAPED_IN_JSON = re.compile(f"[\x7f-\x9f\u2028\u2029\ud800-\udfff{BIDI}]|(?<=##)\\[")


def render_json(report: Report) -> str:
    """Returns the stored form, indented, with nothing in it that a terminal or a CI runner would act on."""
    text = json.dumps(to_jsonable(report.to_dict()), indent=2, ensure_ascii=False)
    return _ESCAPED_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def render_plain(report: Report) -> str:
    """Returns the counts, and one line for each claim."""
    rows = [*map(_plain_row, report.verdicts), *map(one_line, _notes(report))]
    return for_logs("\n".join([f"{_counts(report, '  ')}  (threshold {report.threshold:.2f})", *rows, ""]))


def render_markdown(report: Report) -> str:
    """Returns a table of the claims, the findings and the claims to review."""
    lines = [
        "# Sooth",
        "",
        f"**{_counts(report, ' · ')}** — threshold {report.threshold:.2f}",
        "",
        *(line for note in _notes(report) for line in (as_markdown(note), "")),
        "| # | Claim | Verdict | P | Why (reason · P distribution) | Evidence |",
        "|---|-------|---------|---|----------------------|----------|",
        *(_row(number, verdict) for number, verdict in enumerate(report.verdicts, 1)),
    ]
    found = [f"- line {v.line}: {as_markdown(fault)}" for v in report.flagged for fault in faults(v)]
    unsure = [verdict for verdict in report.verdicts if verdict.kind in _UNSURE and not verdict.ignored]
    sections = {"Findings": found, "Needs review": [f"- line {v.line}: {as_markdown(_claim(v))}" for v in unsure]}
    for title, items in sections.items():
        lines += ["", f"## {title}", "", *items] if items else []
    return for_logs("\n".join([*lines, ""]))


def render_summary(report: Report) -> str:
    """Returns what `str(report)` gives: the outcome, and each flagged claim with its evidence."""
    lines = [f"{report.outcome}: {_counts(report, ', ')}; risk {report.risk:.2f}"]
    lines += map(one_line, _notes(report))
    lines += map(render_verdict, report.flagged)
    return for_logs("\n".join(lines))


def render_verdict(verdict: Verdict) -> str:
    """Returns one verdict as text: the claim, and indented below it what is wrong and the evidence."""
    return "\n    ".join(verdict_lines(verdict))


def verdict_lines(verdict: Verdict) -> list[str]:
    """Returns the lines of `render_verdict`, with no indent."""
    lines = [
        f"{label(verdict)} ({verdict.reason}), {position(verdict)}: {verdict.text}",
        *faults(verdict),
        *(f"{place(evidence)}: {evidence.text}" for evidence in passages(verdict)),
    ]
    return [one_line(line) for line in lines]


def _notes(report: Report) -> list[str]:
    if report.outcome is Outcome.UNCHECKED:
        return [f"Not checked: {report.error or 'there are no sources.'}", *skipped(report)]
    return skipped(report)


def _plain_row(verdict: Verdict) -> str:
    reason = f"{verdict.reason}, ignored" if verdict.ignored else verdict.reason
    row = f"{verdict.kind:<11} {_probability(verdict):.2f}  line {verdict.line}  [{one_line(reason)}] "
    paged = f"  ({one_line(place(found))})" if (found := verdict.evidence) and part_of(found) else ""
    return row + one_line(_claim(verdict)) + paged


def _claim(verdict: Verdict) -> str:
    return field_of(verdict) + verdict.text


def _counts(report: Report, separator: str) -> str:
    return separator.join(f"{kind.upper()} {count}" for kind, count in report.counts.items())


def _probability(verdict: Verdict) -> float:
    return (verdict.p_checkable if verdict.kind is Kind.UNCHECKABLE else verdict.confidence) or 0.0


def _row(number: int, verdict: Verdict) -> str:
    probability = _probability(verdict)
    bar = ("█" * round(_BAR_CELLS * probability)).ljust(_BAR_CELLS, "░")
    mark = f"{_MARKS[verdict.kind]} {label(verdict)}"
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
    line = "" if evidence.locator else f":{evidence.line}"
    part = as_markdown(part_of(evidence))
    return f'`{name}{line}` "{as_markdown(text)}"' + (f" ({part})" if part else "")
