import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sooth_core import InputError, Report
from sooth_core.run_log import read_log

STORED = Path(__file__).parents[1] / "stored" / "log-1.jsonl"
LOGGED = "--source ./hours.txt --text ./fail.md --log log"
WRITER = """
import dataclasses, sys
from sooth_core.cli.replay import stored_report
from sooth_core.run_log import append_run

report = dataclasses.replace(stored_report("en"), question="?" * 200_000)
print(flush=True)
sys.stdin.read()
for number in range(25):
    append_run("log", report, sources=[], draft=f"{sys.argv[1]}-{number}")
"""


def test_a_line_starts_with_the_keys_of_sooth_0_4(sooth):
    _, out, _ = sooth(f"{LOGGED} --format json --question Café?")
    run = json.loads(Path("log").read_text("ascii"))
    assert list(run)[:8] == ["model", "threshold", "sources", "draft", "usage", "results", "ts", "log_version"]
    assert list(run.values())[:4] == ["scripted", 0.7, ["./hours.txt"], "./fail.md"]
    assert run["usage"] == {"input_tokens": 0, "output_tokens": 0}
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00", run["ts"])
    assert Report.from_dict({**run, "verdicts": run["results"]}).to_dict() == json.loads(out)


@pytest.mark.parametrize("torn", ['{"model": "scri', "\0" * 9])
def test_a_torn_last_line_is_kept_and_spoils_no_later_run(sooth, torn):
    Path("log").write_text(torn)
    sooth(LOGGED)
    sooth(LOGGED)
    assert Path("log").read_text().count("\n") == 3
    with pytest.warns(UserWarning, match="log, line 1 is not a whole run"):
        assert [run["outcome"] for run in read_log("log")] == ["fail", "fail"]


def test_parallel_processes_each_add_whole_lines(folder):
    Path("log").write_text('{"torn')
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], **pipes) for name in "abcd"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:  # They are all ready, and start together.
        writer.stdin.close()
    for writer in writers:
        with writer:
            assert writer.wait() == 0
    torn, *lines = Path("log").read_text().splitlines()
    assert torn == '{"torn'
    assert sorted(json.loads(line)["draft"] for line in lines) == sorted(f"{w}-{n}" for w in "abcd" for n in range(25))


def test_parallel_commands_share_a_log_and_a_report(argv):
    runs = [subprocess.Popen(argv(f"{LOGGED} -o r.json --question {name}")) for name in "abc"]
    assert [run.wait() for run in runs] == [1, 1, 1]
    assert sorted(run["question"] for run in read_log("log")) == ["a", "b", "c"]
    assert json.loads(Path("r.json").read_text())["outcome"] == "fail"


def test_a_stored_log_still_opens():
    (run,) = read_log(STORED)
    report = Report.from_dict({**run, "verdicts": run["results"]})
    assert (run["log_version"], run["draft"], report.outcome) == (1, "answer.md", "fail")
    assert report.flagged[0].evidence.text == "The archive is closed on Sundays."


def test_a_log_of_sooth_0_4_can_be_added_to(sooth):
    old = '{"model": "jev-1.13.0", "draft": "a.md", "results": []}\n'
    Path("log").write_text(old)
    sooth(LOGGED)
    assert Path("log").read_text().startswith(old)
    with pytest.warns(UserWarning, match="line 1 has no log_version"):
        assert [run["model"] for run in read_log("log")] == ["scripted"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"log_version": 2}, "has log_version 2"), ({"threshold": "high"}, "threshold"), ({"results": 3}, "results")],
)
def test_a_later_or_damaged_line_is_refused(folder, change, cause):
    Path("log").write_text(json.dumps(json.loads(STORED.read_text()) | change))
    with pytest.raises(InputError, match=f"line 1 .*{cause}"):
        list(read_log("log"))


def test_a_log_that_an_editor_saved_again_opens_or_says_why_not(folder):
    Path("log").write_text(STORED.read_text() * 2, "utf-8-sig", newline="\r\n")
    assert list(read_log("log")) == list(read_log(STORED)) * 2
    Path("log").write_text(STORED.read_text(), "utf-16")
    with pytest.raises(InputError, match="UTF-16"):
        list(read_log("log"))
