"""Claims that a team has chosen never to flag."""

import re

import pytest

from sooth_core import Guard, InputError, Kind, Report, Verifier
from sooth_core.testing import ScriptedJudge

SOURCE = "The ferry leaves at 09:00. A ticket costs £12."
ANSWER = "The ferry leaves at 09:00. Call us on 0800 555 0199."


def verifier(*rules):
    return Verifier(judge=ScriptedJudge(), ignore=rules)


@pytest.mark.parametrize("rule", [re.compile("^Call us"), lambda verdict: "0800" in verdict.text])
def test_an_ignored_claim_keeps_its_verdict_and_flags_nothing(rule):
    assert not verifier().verify(ANSWER, SOURCE).ok
    report = verifier(rule).verify(ANSWER, SOURCE)
    assert (report.outcome, report.flagged) == ("pass", ())
    assert report.risk < 0.5
    assert [verdict.ignored for verdict in report.verdicts] == [False, True]
    assert report.verdicts[1].kind in (Kind.FAIL, Kind.REVIEW)
    assert Report.from_dict(report.to_dict()) == report


@pytest.mark.parametrize(
    ("rule", "ignored"),
    [
        ("$.fare", ["$.fare"]),
        ("$.stops", ["$.stops[0].wait", "$.stops[1].wait"]),
        ("$.stops[*].wait", ["$.stops[0].wait", "$.stops[1].wait"]),
        ("$.stops[1]", ["$.stops[1].wait"]),
        ("field", ["$.fare", "$.fare_note", "$.stops[0].wait", "$.stops[1].wait"]),
        ("code", []),
    ],
)
def test_a_path_selects_its_field_and_those_below_and_a_form_selects_its_claims(rule, ignored):
    report = verifier(rule).verify({"fare": 12, "fare_note": "x", "stops": [{"wait": 5}, {"wait": 7}]}, SOURCE)
    assert [verdict.path for verdict in report.verdicts if verdict.ignored] == ignored


def test_other_claims_still_flag_and_feedback_names_only_those():
    feedback = []
    guard = Guard(verifier=verifier(re.compile("Call us")), retries=1)
    result = guard.run(lambda given: feedback.append(given) or f"{ANSWER} A ticket costs £47.", SOURCE)
    assert result.action == "block"
    assert "£47" in feedback[1]
    assert "0800" not in feedback[1]


@pytest.mark.parametrize("rule", ["Call us", "$5", re.compile(b"x"), 3])
def test_a_rule_that_could_select_nothing_is_refused(rule):
    with pytest.raises(InputError, match=r"ignore\[0\]"):
        verifier(rule)
