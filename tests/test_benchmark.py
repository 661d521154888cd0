import json

import numpy as np
import pytest

from benchmarks import accuracy, measures
from sooth_core.testing import ScriptedJudge


def test_measures_match_worked_examples():
    bad, flagged = np.array([1, 1, 1, 0, 0], bool), np.array([1, 1, 0, 1, 0], bool)
    assert measures.caught(bad, flagged) == measures.f1(bad, flagged) == pytest.approx(2 / 3)
    assert measures.false_alarms(bad, flagged) == 0.5
    risk = np.array([0.95, 0.95, 0.15, 0.95, 0.15])
    assert measures.auroc(bad, risk) == pytest.approx(3.5 / 6)
    assert measures.calibration_error(bad, risk) == pytest.approx((3 * (0.95 - 2 / 3) + 2 * 0.35) / 5)


def test_a_risk_that_suits_real_traffic_has_no_error_once_the_rows_are_weighted_to_it():
    bad, risk = np.array([True, True, True, False]), np.full(4, 0.1)
    assert measures.calibration_error(bad, risk) == pytest.approx(0.65)
    assert measures.calibration_error(bad, risk, share=0.1) == pytest.approx(0)


def test_rows_that_share_a_source_widen_the_interval():
    bad, flagged = np.ones(100, bool), np.arange(100) < 50
    low, high = measures.interval(measures.caught, bad, flagged, [str(at) for at in range(100)])
    wide_low, wide_high = measures.interval(measures.caught, bad, flagged, [str(at // 25) for at in range(100)])
    assert wide_low < low < 0.5 < high < wide_high


def test_the_benchmark_scores_sooth_beside_its_peers(tmp_path, capsys):
    shared = {"sources": ["The gate is blue."], "peer_predictions": {"peer": 0.9}}
    rows = [{"answer": "The gate is blue.", "expect": "pass"}, {"answer": "The gate is red.", "hallucinated": True}]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(json.dumps(shared | row) for row in rows))
    accuracy.main([str(path)])
    out = capsys.readouterr().out
    assert "| Sooth | 2 | 100.0 (100–100) | 0.0 (0–0) |" in out
    assert "| corroborate | 2 | 0.0 (0–0) | 0.0 (0–0) |" in out
    assert "| peer (stored) | 2 | 100.0 (100–100) | 100.0 (100–100) |" in out


def test_conversations_are_reported_by_kind_and_domain_and_again_from_saved_reports(tmp_path, capsys, monkeypatch):
    call = {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "gate", "arguments": "{}"}}]}
    messages = [{"role": "user", "content": "Which gate?"}, call, {"role": "tool", "tool_call_id": "1", "content": "4"}]
    labelled = [
        ("a#1", "good", "air", "Go to gate 4.", "pass"),
        ("a#3", "good", "air", "The gate is shut.", "pass"),
        ("b#1", "good", "rail", "The gate is number 4.", "pass"),
        ("b#1/wrong", "wrong_value", "rail", "The gate is number 7.", "flag"),
    ]
    rows = [dict(zip(("id", "kind", "domain", "answer", "expect"), row, strict=True)) for row in labelled]
    (path := tmp_path / "rows.jsonl").write_text("\n".join(json.dumps(row | {"messages": messages}) for row in rows))
    arguments = [str(path), "--reports", str(tmp_path / "reports.jsonl"), "--mistakes", "--thresholds", "0.5"]
    monkeypatch.setattr(accuracy, "LocalJudge", lambda **_: ScriptedJudge({"shut": "FAIL", "7": "FAIL"}))
    accuracy.main(arguments)
    out = capsys.readouterr().out
    assert "| wrong_value | 1 of 1 (100.0%) |  |" in out
    assert "| air |  | 1 of 2 (50.0%) |" in out
    assert "Conversations that see a false alarm: 1 of 2 (50.0%), with 1.5 good replies" in out
    assert "| 0.5 | 1 of 1 (100.0%) | 1 of 3 (33.3%) |" in out
    assert "### a#3 (good): expected pass, got fail" in out

    monkeypatch.delattr(accuracy, "LocalJudge")
    accuracy.main([*arguments, "--saved"])
    assert capsys.readouterr().out == out
