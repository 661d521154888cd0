import json
from pathlib import Path

import pytest

from sooth_core.cli.main import main


@pytest.fixture
def sooth(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("hours.txt").write_text("The archive is open on weekdays.\nIt is closed on Sundays.")
    Path("fees.csv").write_text("service,fee\nscan,$3\nprint,$8\n")
    Path("blank.txt").write_text(" \n")
    Path("photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")

    def run(arguments, answer="A scan costs $3."):
        Path("answer.md").write_text(answer, "utf-8")
        return main(arguments.split()), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("answer", "code"),
    [("A scan costs $3.", 0), ("Hello!", 0), ("The archive is open on Sundays.", 1), ("The archive has a café.", 2)],
)
def test_the_exit_code_gives_the_outcome(sooth, answer, code):
    assert sooth("--source hours.txt fees.csv --text answer.md", answer)[0] == code


def test_json_has_the_keys_that_scripts_expect(sooth):
    _, out, _ = sooth("--source hours.txt --source fees.csv --text answer.md --format json --confidence 0.6")
    report = json.loads(out)
    assert list(report)[:3] == ["summary", "exit_code", "verdicts"]
    assert report["summary"] == {"pass": 1, "fail": 0, "review": 0, "uncheckable": 0, "threshold": 0.6}
    (verdict,) = report["verdicts"]
    keys = "id text line kind reason p_checkable choice probabilities confidence details_p missing_numbers evidence"
    assert list(verdict)[:12] == keys.split()
    assert list(verdict["evidence"].values())[:4] == ["s3", "scan,$3", 2, "fees.csv"]


@pytest.mark.parametrize("form", ["md", "plain", "json"])
def test_terminal_escapes_in_an_answer_stay_text(sooth, form):
    _, out, _ = sooth(f"--source hours.txt --text answer.md --format {form}", "It is \x1b[2Jopen \x9b1m on weekdays.")
    assert "2Jopen" in out
    assert "\x1b" not in out and "\x9b" not in out


def test_markup_in_an_answer_stays_text(sooth):
    _, out, _ = sooth("--source hours.txt --text answer.md", "It is open | shut <script> ![x](y).")
    assert r"It is open \| shut \<script\> !\[x\](y)." in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--source"),
        ("--source hours.txt", "--text"),
        ("--source hours.txt --text answer.md --loud", "--loud"),
        ("--source hours.txt --text answer.md --format rtf", "rtf"),
        ("--source hours.txt --text answer.md --confidence 7", "threshold is 7"),
        ("--source missing.txt --text answer.md", "missing.txt"),
        ("--source hours.txt --text .", "directory"),
        ("--source photo.png --text answer.md", "photo.png is not a text file"),
        ("--source hours.txt blank.txt --text answer.md", "blank.txt is blank"),
        ("--source hours.txt --text blank.txt", "blank.txt is blank"),
        ("download --language tlh", "tlh"),
    ],
)
def test_every_error_is_one_line_and_exit_3(sooth, arguments, cause):
    code, out, err = sooth(arguments)
    assert (code, out, err.count("\n")) == (3, "", 1)
    assert err.startswith("error: ") and cause in err


def test_the_bundled_example_is_checked_for_real(sooth):
    code, out, _ = sooth("example --format json")
    flagged = [verdict["kind"] in ("FAIL", "REVIEW") for verdict in json.loads(out)["verdicts"]]
    assert (code, flagged) == (0, [False, False, True, True, False, True])
