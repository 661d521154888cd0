"""--ignore in a check, an audit and a calibration."""

import json
import re
from pathlib import Path

import pytest

from sooth_core import InputError, Verifier
from sooth_core.testing import ScriptedJudge
from sooth_core.verdicts.profile import Profile

CHECK = "--source hours.txt --text fail.md"
AUDIT = "audit rows.jsonl -o audit.jsonl --workers 1 --format json"


@pytest.fixture
def rows(folder):
    answer = "The archive is open on weekdays. The archive is open on Sundays."
    row = {"answer": answer, "sources": [Path("hours.txt").read_text()], "hallucinated": False}
    Path("rows.jsonl").write_text(f"{json.dumps(row)}\n" * 19)


@pytest.mark.parametrize(
    ("flags", "code"), [("--ignore Sun.ays", 0), ("--ignore prose --ignore $.a", 0), ("--ignore code", 1)]
)
def test_an_ignored_claim_keeps_its_kind_and_does_not_fail_the_command(sooth, flags, code):
    got, out, _ = sooth(f"{CHECK} --format json {flags}")
    assert (got, json.loads(out)["verdicts"][0]["kind"]) == (code, "FAIL")


@pytest.mark.parametrize(
    ("rule", "cause"), [("'('", "regular expression"), ("''", "every claim"), ("$5", "field path")]
)
def test_a_wrong_rule_is_refused(sooth, rule, cause):
    code, _, err = sooth(f"{CHECK} --ignore {rule}")
    assert code == 3 and cause in err


def test_an_audit_resumes_only_with_the_same_rules(sooth, rows):
    assert json.loads(sooth(f"{AUDIT} --ignore Sundays")[1])["outcomes"]["pass"] == 19
    assert sooth(f"{AUDIT} --ignore Sundays")[0] == 0
    for flags in ("", "--ignore Mondays"):
        code, _, err = sooth(f"{AUDIT} {flags}")
        assert code == 3 and "other settings" in err


@pytest.mark.parametrize(("audit", "calibrate"), [("--ignore Sundays", ""), ("", "--ignore Sundays")])
def test_a_profile_loads_only_with_the_rules_that_it_was_fitted_with(sooth, rows, audit, calibrate):
    sooth(f"{AUDIT} {audit}")
    assert sooth(f"calibrate audit.jsonl -o profile.json {calibrate}")[0] == 0
    assert sooth(f"{CHECK} --profile profile.json --ignore Sundays --ignore code")[0] == 0
    code, _, err = sooth(f"{CHECK} --profile profile.json")
    assert code == 3 and "/Sundays/" in err


def test_a_patterns_flags_are_part_of_the_rule():
    profile = Profile(threshold=0.5, judge="scripted", fit={"ignore": ["/sorry/i"]})
    assert Verifier(judge=ScriptedJudge(), profile=profile, ignore=re.compile("sorry", re.I)).threshold == 0.5
    with pytest.raises(InputError, match="/sorry/i"):
        Verifier(judge=ScriptedJudge(), profile=profile, ignore=re.compile("sorry"))


def test_a_second_opinion_is_not_asked_about_an_ignored_claim():
    second = ScriptedJudge()
    verifier = Verifier(judge=ScriptedJudge(default="REVIEW"), second_opinion=second, ignore=re.compile("café"))
    assert verifier.verify("It has a café. It has a lift.", "The archive is large.").ok
    assert second.calls == [["It has a lift."]]
