import pytest

from sooth_core import Finding, Severity, check_answer, verify
from sooth_core.judges import Score
from sooth_core.verdicts.deciding import decide


def score(supports, contradicts, **others):
    return Score(supports=supports, contradicts=contradicts, not_found=1 - supports - contradicts, **others)


def finding(code="FG001", severity=Severity.CRITICAL, conflict=False):
    return Finding(code=code, severity=severity, message="", fix="", text="7", start=0, end=1, conflict=conflict)


@pytest.mark.parametrize(
    ("judged", "findings", "expected"),
    [
        (score(0.7, 0.1), [], ("PASS", "supported")),
        (score(0.1, 0.7), [], ("FAIL", "contradicted")),
        (score(0.1, 0.1), [], ("REVIEW", "not_found")),
        (score(0.6, 0.3), [], ("REVIEW", "low_confidence")),
        (score(0.6, 0.3, details=0.2), [], ("REVIEW", "detail_drift")),
        (score(0.2, 0.0, details=0.2, drifted=True), [], ("REVIEW", "detail_drift")),
        (score(0.9, 0.0, checkable=0.1), [], ("UNCHECKABLE", "uncheckable")),
        (score(0.2, 0.0, checkable=0.1), [], ("REVIEW", "not_found")),
        (score(0.99, 0.0), [finding(conflict=True)], ("FAIL", "contradicted")),
        (score(0.99, 0.0), [finding()], ("REVIEW", "smuggled_number")),
        (score(0.99, 0.0), [finding("FG006")], ("REVIEW", "wrong_citation")),
        (score(0.99, 0.0), [finding(severity=Severity.WARNING)], ("PASS", "supported")),
        (score(0.0, 0.0, unreadable=("No model.", "Get one.")), [], ("REVIEW", "unsupported_language")),
    ],
)
def test_scores_and_findings_decide_the_verdict(judged, findings, expected):
    assert decide(judged, findings, 0.7, has_evidence=True) == expected


@pytest.mark.parametrize("judged", [score(0.9, 0.0), score(0.0, 0.9)])
def test_nothing_passes_or_fails_without_evidence(judged):
    assert decide(judged, [], 0.7, has_evidence=False)[0] == "REVIEW"


FEES = "Our handling fee is £8. Redirecting a parcel within one town costs £4.50."


def test_the_judge_overrules_a_binding_that_only_the_neighbouring_words_suggest():
    answer = "I can redirect the parcel, since you're staying in the same town. The fee is £4.50."
    assert [found.details.get("misbound") for found in check_answer(None, [FEES], answer).critical] == [True]
    report = verify(answer, FEES)
    assert report.ok
    assert report.risk < 0.5


def test_a_value_that_the_judge_too_finds_misbound_stays_critical():
    (claim,) = verify("The handling fee is £4.50.", FEES).flagged
    assert (claim.findings[0].severity, claim.findings[0].source_value) == (Severity.CRITICAL, "£8")
