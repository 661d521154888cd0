"""What a stored report says about every other threshold. This is `deciding.decide`, solved for the threshold."""

import math

from sooth_core.report import Kind, Outcome, Report, Severity, Verdict

ALWAYS = 0.0
NEVER = 1.0
ROUNDING = 0.00005  # Reports store probabilities to four places, and the rules see them whole.
LOWEST = 0.0001  # The lowest threshold that a stored probability can be compared with.


def flag_threshold(report: Report, *, cautious: bool = False) -> float:
    """The answer is flagged (not `ok`) at the thresholds above this value, and at no others.

    0 means at every threshold, and 1 at none. The value is right to within `ROUNDING`, and agrees with the report's own
    outcome at its own threshold. Where the report does not hold enough to tell, the value errs towards flagging,
    with one exception. A judge that cites its own evidence may have cited none for a REVIEW claim, which then passes at
    no threshold, and the report shows the closest passage all the same. `cautious` assumes that of each such claim.
    """
    if report.outcome is Outcome.UNCHECKED:
        return ALWAYS
    return min((_of_claim(verdict, report.threshold, cautious) for verdict in report.verdicts), default=NEVER)


def _of_claim(verdict: Verdict, threshold: float, cautious: bool) -> float:
    if verdict.ignored:
        return NEVER
    supports = verdict.probabilities.get("supports", 0.0)
    if verdict.kind is Kind.UNCHECKABLE:
        # Such a claim needs the support of the threshold or of 0.5, whichever is less.
        return NEVER if supports > 0.5 or threshold >= 0.5 else max(supports, threshold)
    if verdict.kind is Kind.PASS:
        return max(supports, threshold)
    if verdict.kind is Kind.FAIL or any(finding.severity is Severity.CRITICAL for finding in verdict.findings):
        return ALWAYS
    asserts_nothing = verdict.p_checkable is not None and verdict.p_checkable < 0.5
    if verdict.reason == "evidence_missing" or ((cautious or verdict.evidence is None) and not asserts_nothing):
        return ALWAYS
    # A lower threshold turns this REVIEW into FAIL before it could pass. A tie may be the work of rounding.
    if verdict.evidence is not None and verdict.probabilities.get("contradicts", 0.0) >= supports:
        return ALWAYS
    return min(supports, math.nextafter(threshold, 0))
