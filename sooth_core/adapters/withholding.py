"""Makes a report safe to put where the person may read it, such as a graph's output."""

from dataclasses import replace

from sooth_core.report import Report, Verdict


def without_rejected_words(report: Report) -> Report:
    """The report with its verdicts, offsets and evidence, and no word of an answer that the person did not get."""
    if report.action in ("pass", "allow", "annotate"):
        return report
    return replace(report, answer="", verdicts=tuple(map(_blank, report.verdicts)))


def _blank(verdict: Verdict) -> Verdict:
    findings = (replace(finding, message="", fix="", text="", details={}) for finding in verdict.findings)
    return replace(verdict, text="", findings=tuple(findings))
