"""The stored form of a report."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from sooth_core import InputError, Report
from sooth_core.verdicts.cutoffs import NEVER, flag_threshold

STORED = json.loads((Path(__file__).parent / "stored/report-1.json").read_text("utf-8"))


def test_a_stored_report_is_written_back_unchanged():
    assert Report.from_dict(STORED).to_dict() == STORED


def test_the_optional_fields_are_stored():
    report = Report.from_dict(STORED)
    verdict = report.verdicts[1]
    verdict = replace(verdict, form="action", ignored=True, evidence=replace(verdict.evidence, speaker="user", turn=0))
    report = replace(report, verdicts=(verdict,), calls=("refund",), skipped=("a.pdf has no text.",))
    assert Report.from_dict(json.loads(json.dumps(report.to_dict()))) == report


def test_keys_of_a_later_release_are_passed_over():
    assert Report.from_dict(STORED | {"cost": 3}) == Report.from_dict(STORED)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"risk": "high"}, "risk"),
        ({"risk": True}, "risk"),
        ({"answer": None}, "answer"),
        ({"outcome": "ok"}, "outcome"),
        ({"summary": {"threshold": "0.6"}}, "threshold"),
        ({"metadata": []}, "metadata"),
        ({"calls": "refund"}, "calls"),
        ({"verdicts": [STORED["verdicts"][1] | {"line": 1.5}]}, r"verdicts\[0\].line"),
        ({"verdicts": [STORED["verdicts"][1] | {"evidence": {"text": "x"}}]}, "evidence"),
    ],
)
def test_a_value_of_the_wrong_type_is_named(change, named):
    with pytest.raises(InputError, match=f"damaged.*{named}"):
        Report.from_dict(STORED | change)


def test_an_ignored_claim_flags_at_no_threshold_and_is_counted_apart():
    report = Report.from_dict(STORED)
    report = replace(report, verdicts=tuple(replace(verdict, ignored=True) for verdict in report.flagged))
    assert [verdict.kind for verdict in report.verdicts] == ["FAIL", "REVIEW"]
    assert (report.flagged, flag_threshold(report)) == ((), NEVER)
    assert report.counts == {"pass": 0, "fail": 0, "review": 0, "uncheckable": 0, "ignored": 2}
