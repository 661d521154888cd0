import json
from pathlib import Path

import pytest

from sooth_core import CheckError, InputError, Verifier
from sooth_core.audit import audit as run_audit
from sooth_core.labels import calibrate
from sooth_core.labels.sampling import Design
from sooth_core.labels.store import labels_beside
from sooth_core.testing import ScriptedJudge
from sooth_core.verdicts.profile import Profile, load_profile
from tests.labels.support import JUDGE, report, sooth, traffic, write_audit, write_lines

STORED = Path(__file__).parents[1] / "stored"
SOURCE = "The shop is open. Returns take 30 days."


def row(answer, bad):
    return {"sources": [SOURCE], "answer": answer, "hallucinated": bad}


def review(audit, pairs, count):
    turns = {
        line: Design("1").turn(line, "passed" if pair[0] >= 0.5 else "flagged") for line, pair in enumerate(pairs, 1)
    }
    keys = ["b" if pairs[line - 1][1] else "g" for line in sorted(turns, key=turns.get)[:count]]
    assert sooth("review", audit, "--seed", "1", keys=keys) == 0


def test_an_audit_with_labels_gives_a_profile_and_the_share_caught(tmp_path, capsys):
    pairs = [(step / 100, False) for step in range(1, 100)] + [(0.05, True)] * 3 + [(0.9, True)]
    audit, path = write_audit(tmp_path / "audit.jsonl", pairs, labelled=True), tmp_path / "profile.json"
    assert sooth("calibrate", audit, "--max-false-alarms", "0.1", "-o", path) == 0
    assert load_profile(path, judge=JUDGE).threshold == 0.0999
    output = capsys.readouterr().out
    assert "at most 10% of new good answers are flagged, on average" in output
    assert "caught: 75.0% (95% interval 30.1% to 95.4%)" in output
    assert sooth("calibrate", audit, "--certainty", "0.95") == 0
    assert "Threshold 0.0199" in capsys.readouterr().out


def test_a_reviews_labels_are_found_and_weighted(tmp_path):
    pairs = traffic(2000)
    audit = write_audit(tmp_path / "audit.jsonl", pairs)
    review(audit, pairs, 600)
    profile = calibrate(audit, max_false_alarms=0.2)
    assert profile.fit["good"] + profile.fit["bad"] == 600
    assert profile.threshold**3 == pytest.approx(0.2, abs=0.04)
    assert profile.fit["caught"]["low"] < profile.threshold ** (1 / 1.5) < profile.fit["caught"]["high"]


def test_a_review_corrects_a_fully_labelled_audit(tmp_path):
    audit = write_audit(tmp_path / "audit.jsonl", [(0.9, False)] * 30, labelled=True)
    sooth("review", audit, keys="bbs")
    with pytest.warns(UserWarning, match="2 labels"):
        fit = calibrate(audit).fit
    assert (fit["good"], fit["bad"]) == (28, 2)


@pytest.mark.parametrize(
    ("pairs", "options", "message"),
    [
        ([(0.9, False)] * 10, [], "needs at least 19 good answers, and there are 10"),
        ([(0.9, None)] * 30, [], "has no labels"),
        ([(0.9, False)] * 30, ["--max-false-alarms", "5"], "such as 0.05"),
        ([(0.9, False)] * 30, ["--max-false-alarms", "nan"], "such as 0.05"),
        ([(0.9, False)] * 30, ["--certainty", "1"], "such as 0.95"),
        ([(0.9, False)] * 30, ["--confidence", "0.5"], "takes no --confidence"),
        ([(0.9, False)] * 30, ["--judge", "local"], "for one judge"),
        ([(0.9, False)] * 30 + [(report(0.9, judge="other"), False)], [], "for one judge"),
        ([(report(0.9, judge="local-a+jev"), False)] * 30, [], "second opinion"),
        ([(report(0.3, judge="jev"), False)] * 30, [], "audit with --confidence 0.0001"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_no_profile(tmp_path, capsys, pairs, options, message):
    audit = write_audit(tmp_path / "audit.jsonl", pairs, labelled=True)
    assert sooth("calibrate", audit, "-o", tmp_path / "profile.json", *options) == 3
    assert message in capsys.readouterr().err
    assert not (tmp_path / "profile.json").exists()


def test_no_input_is_overwritten_and_other_rows_labels_are_refused(tmp_path, capsys):
    audit = write_audit(tmp_path / "audit.jsonl", [(0.9, False)] * 30)
    sooth("review", audit, keys="g" * 30)
    for path in (audit, labels_beside(audit)):
        assert sooth("calibrate", audit, "-o", path) == 3
        assert "would overwrite" in capsys.readouterr().err
    audit.write_text(audit.read_text().replace('"d7"', '"x"'))
    assert sooth("calibrate", audit) == 3
    assert "'row-7' is missing, changed" in capsys.readouterr().err


def test_exact_findings_that_exceed_the_rate_are_named(tmp_path):
    rows = [row("The shop is open.", False)] * 27 + [row("Returns take 60 days.", False)] * 3
    with pytest.raises(InputError, match=r"10\.0% of the good answers.*3 for exact findings"):
        calibrate(write_lines(tmp_path / "rows.jsonl", rows), verifier=Verifier(judge=ScriptedJudge()))


def test_raw_and_audited_rows_agree_and_the_profile_does_what_it_says(tmp_path):
    words = [f"{first}{second}" for first in "bcdfg" for second in ("aro", "elu", "ima", "ope", "uxi", "yna")]
    script = {word: 0.30004 + index / 50 for index, word in enumerate(words)}
    judge = ScriptedJudge(script, name=JUDGE)
    answers = [f"The shop is open and {word}." for word in words]
    rows = write_lines(tmp_path / "rows.jsonl", [row(answer, False) for answer in answers])
    run_audit(rows, tmp_path / "audit.jsonl", verifier=Verifier(judge=judge), workers=1)
    profile = calibrate(rows, max_false_alarms=0.1, verifier=Verifier(judge=judge))
    assert profile == calibrate(tmp_path / "audit.jsonl", max_false_alarms=0.1)
    verifier = Verifier(judge=judge, profile=profile)
    assert [answer for answer in answers if not verifier.verify(answer, SOURCE).ok] == answers[:2]


def test_the_judge_is_not_asked_in_vain_and_its_failure_stops_the_fit(tmp_path):
    judge = ScriptedJudge(default=RuntimeError("down"))
    rows = write_lines(tmp_path / "rows.jsonl", [row("The shop is open.", False)] * 19)
    with pytest.raises(InputError, match="Too few"):
        calibrate(rows, max_false_alarms=0.01, verifier=Verifier(judge=judge))
    assert not judge.calls
    with pytest.raises(CheckError, match="down"):
        calibrate(rows, verifier=Verifier(judge=judge))


def test_the_real_judge_is_fitted_to_a_csv_and_loads_its_profile(tmp_path, capsys):
    rows, path = tmp_path / "rows.csv", tmp_path / "profile.json"
    answers = {"The shop is open.": "no", "Returns take 30 days.": "no", "A return takes 30 days.": "no"}
    answers["The shop has closed for good."] = "yes"
    rows.write_text("answer,sources,hallucinated\n" + "".join(f"{a},{SOURCE},{bad}\n" for a, bad in answers.items()))
    assert sooth("calibrate", rows, "--max-false-alarms", "0.25", "--workers", "1", "-o", path) == 0
    assert "caught: 100.0%" in capsys.readouterr().out
    verifier = Verifier(profile=path)
    assert verifier.threshold == json.loads(path.read_text())["threshold"]
    assert [verifier.verify(answer, SOURCE).ok for answer in answers] == [True, True, True, False]


def test_the_first_profile_format_still_opens(tmp_path):
    profile = load_profile(STORED / "profile-1.json", judge=JUDGE)
    assert (profile.threshold, profile.fit["max_false_alarms"]) == (0.3478, 0.05)
    reformatted = json.dumps(json.loads((STORED / "profile-1.json").read_text()), sort_keys=True)
    (tmp_path / "profile.json").write_text(reformatted, "utf-16")
    assert load_profile(tmp_path / "profile.json", judge=JUDGE) == profile


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:50], "not JSON"),
        (lambda text: "", "not JSON"),
        (lambda text: "[]", "not a Sooth profile"),
        (lambda text: text.replace('"threshold": 0.', '"threshold": 0.0'), "checksum"),
        (lambda text: text.replace('"schema_version": 1', '"schema_version": 2'), "Upgrade Sooth"),
        (lambda text: text.replace('"schema_version": 1', '"schema_version": "1"'), "damaged"),
    ],
)
def test_a_damaged_profile_is_refused(tmp_path, change, message):
    path = tmp_path / "profile.json"
    path.write_text(change((STORED / "profile-1.json").read_text()))
    with pytest.raises(InputError, match=message):
        Verifier(judge=ScriptedJudge(name=JUDGE), profile=path)


@pytest.mark.parametrize("profile", [STORED / "profile-1.json", Profile(threshold=0.4, judge=JUDGE)])
def test_another_judges_profile_is_refused(profile):
    with pytest.raises(InputError, match="fitted to the judge 'local-test', and this judge is 'scripted'"):
        Verifier(judge=ScriptedJudge(), profile=profile)
