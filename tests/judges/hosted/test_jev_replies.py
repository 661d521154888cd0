import json

import pytest
from stand_ins import POOL

from sooth_core import CheckError, Verifier


def check(server, **changes):
    """Each change updates one answer of the reply, or removes it."""

    def edit(reply):
        answers = reply["answers"]
        for name, change in changes.items():
            if change is None:
                del answers[name]
            elif name in answers or name.startswith("c2"):
                answers[name] = answers.get(name, {}) | change
        return reply

    server.edit = edit
    return Verifier(judge=server.jev()).verify("Lockers cost nothing.", POOL)


def shares(supports, contradicts, not_found):
    return {"probabilities": {"supports": supports, "contradicts": contradicts, "not_found": not_found}}


@pytest.mark.parametrize(
    "changes",
    [
        {"c1_verdict": None},
        {"c1_details": None},
        {"c1_evidence": None},
        {"c2_details": {"type": "noul", "noul": 1.0}},
        {"c1_verdict": {"type": "noul", "noul": 1.0}},
        {"c1_details": {"noul": float("nan")}},
        {"c1_checkable": {"noul": -0.5}},
        {"c1_verdict": shares(1.5, -0.5, 0.0)},
        {"c1_verdict": shares(0.9, 0.9, 0.0)},
        {"c1_verdict": {"probabilities": {}}},
        {"c1_verdict": {"choice": "contradicts"}},
        {"c1_verdict": {"choice": "maybe"}},
        {"c1_evidence": {"choice": "s99"}},
    ],
)
def test_a_malformed_answer_is_a_check_error(server, changes):
    with pytest.raises(CheckError):
        check(server, **changes)


def test_two_answers_to_one_question_are_a_check_error(server):
    first = '"answers": {"c1_details": {"type": "noul", "noul": 0.0}, '
    server.edit = lambda reply: json.dumps(reply).replace('"answers": {', first)
    with pytest.raises(CheckError, match="repeats"):
        Verifier(judge=server.jev()).verify("Lockers cost nothing.", POOL)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"c1_details": {"noul": 0.2}}, "detail_drift"),
        ({"c1_evidence": {"choice": "none"}}, "evidence_missing"),
        ({"c1_verdict": shares(0.5, 0.2, 0.3)}, "low_confidence"),
    ],
)
def test_support_with_a_doubt_is_reviewed(server, changes, reason):
    report = check(server, **changes)
    assert (report.outcome, report.verdicts[0].reason) == ("review", reason)
    assert report.risk >= 0.5
