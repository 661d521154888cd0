"""A record, its audit, its labels and their profile, all as version 1 of each format was first written."""

import json
import shutil
from pathlib import Path

import pytest

from sooth_core import InputError, Verifier
from tests.labels.support import sooth

STORED = Path(__file__).parents[1] / "stored" / "reviewed"
RATE = ("--max-false-alarms", 0.25)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "reviewed"))


def test_one_command_fits_todays_judge_to_old_labels_and_changes_only_the_profile():
    with pytest.raises(InputError, match="sooth calibrate ROWS"):
        Verifier(profile="profile.json")
    command = "calibrate traffic.jsonl --labels audit.labels.jsonl -o profile.json --workers 1"
    assert sooth(*command.split(), *RATE) == 0
    profile = json.loads(Path("profile.json").read_text())
    assert Verifier(profile="profile.json").threshold == profile["threshold"]
    assert [profile["fit"][key] for key in ("good", "bad", "from_review")] == [5, 1, True]
    changed = [path.name for path in STORED.iterdir() if path.read_bytes() != Path(path.name).read_bytes()]
    assert changed == ["profile.json"]


def test_calibrating_an_old_audit_gives_that_command(capsys):
    assert sooth("calibrate", "audit.jsonl", *RATE) == 0
    assert "sooth calibrate ROWS --labels audit.labels.jsonl" in capsys.readouterr().err
