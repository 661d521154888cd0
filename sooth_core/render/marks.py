"""Which words to mark: those at fault in a claim, and those that its evidence gives instead."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sooth_core.report import Evidence, FindingCode, Report, Severity, Verdict

Span = tuple[int, int]
Pieces = list[tuple[str, bool]]  # Consecutive parts of a text, and whether each is marked.


def claim_pieces(verdict: Verdict) -> Pieces:
    """Returns a claim's text, with the words at fault marked."""
    spans = (
        (finding.start - verdict.start, finding.end - verdict.start)
        for finding in verdict.findings
        if finding.severity is not Severity.INFO
        and finding.code != FindingCode.LANGUAGE  # An unread language faults no word.
    )
    return _pieces(verdict.text, spans)


def evidence_pieces(verdict: Verdict, evidence: Evidence) -> Pieces:
    """Returns the evidence's text, with the right values marked."""
    return _pieces(evidence.text, value_spans(verdict, evidence))


def value_spans(verdict: Verdict, evidence: Evidence) -> Iterator[Span]:
    """Where the evidence's text gives a value in place of a faulty one. "30" is not found inside "130" or "30.5"."""
    for finding in verdict.findings:
        rests_on = finding.evidence or evidence
        if finding.source_value and finding.severity is not Severity.INFO and rests_on.text == evidence.text:
            value = re.escape(finding.source_value)
            found = re.finditer(rf"(?<![0-9A-Za-z])(?<!\d\.){value}(?!\.?\d)", evidence.text)
            yield from (match.span() for match in found)


def answer_pieces(report: Report) -> Iterator[str | tuple[int, Verdict]]:
    """The whole answer: its claims, numbered from 1, and the text between them.

    A claim that is not where its offsets say, as in a report built by hand, follows on a line of its own.
    """
    at, strays = 0, []
    for number, verdict in enumerate(report.verdicts, 1):
        if verdict.start >= at and report.answer[verdict.start : verdict.end] == verdict.text:
            yield from (report.answer[at : verdict.start], (number, verdict))
            at = verdict.end
        else:
            strays.append((number, verdict))
    yield report.answer[at:].rstrip()
    for stray in strays:
        yield from ("\n", stray)


def _pieces(text: str, spans: Iterable[Span]) -> Pieces:
    inside = [(max(start, 0), min(end, len(text))) for start, end in spans if end > 0 and start < len(text)]
    pieces: Pieces = []
    for left, right in pairwise(sorted({0, len(text), *(edge for span in inside for edge in span)})):
        marked = any(start <= left < end for start, end in inside)
        before = pieces.pop()[0] if pieces and pieces[-1][1] == marked else ""
        pieces.append((before + text[left:right], marked))
    return pieces
