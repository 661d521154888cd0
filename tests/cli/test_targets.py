"""What the commands write is private, and never takes the place of another kind of file."""

import json
import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "stored"
CHECK = "--source hours.txt --text fail.md"
AUDIT = "audit rows.jsonl -o audit.jsonl --workers 1"
OTHERS = {
    "notes.pdf": b"%PDF-1.7\n",
    "index.html": b"<!DOCTYPE html><title>Our shop</title>",
    "contract.docx": b"PK\3\4\0\0",
    "settings.json": b'{\n  "summary": "none"\n}',
    "orders.csv": b"id,total\n1,30\n",
}


@pytest.fixture
def rows(folder):
    row = {"answer": "The archive is open on weekdays.", "sources": [Path("hours.txt").read_text()]}
    Path("rows.jsonl").write_text(f"{json.dumps(row | {'hallucinated': False})}\n" * 25)


@pytest.fixture
def open_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def refused(sooth, line, name):
    before = Path(name).read_bytes()
    code, _, err = sooth(line)
    return code == 3 and "Choose another" in err and Path(name).read_bytes() == before


def test_only_its_owner_can_read_a_new_file(sooth, rows, open_umask):
    sooth(f"{CHECK} -o report.html --log runs.jsonl")
    sooth(f"{AUDIT} --html audit.html")
    sooth("review audit.jsonl", b"g\nq\n")
    names = ["report.html", "runs.jsonl", "audit.jsonl", "audit.html", "audit.labels.jsonl"]
    assert {name: stat.S_IMODE(os.stat(name).st_mode) for name in names} == dict.fromkeys(names, 0o600)


@pytest.mark.parametrize("stored", sorted(path.name for path in STORED.glob("*-1.*")))
@pytest.mark.parametrize(
    ("line", "own"),
    [
        (f"{CHECK} -o", "report"),
        (f"{CHECK} --log", "log"),
        (f"{AUDIT} --html", "page"),
        ("calibrate rows.jsonl --workers 1 -o", "profile"),
    ],
)
def test_a_stored_file_is_written_only_by_the_command_that_made_it(sooth, rows, stored, line, own):
    shutil.copy(STORED / stored, "kept")
    assert refused(sooth, f"{line} kept", "kept") is not stored.startswith(own)


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.parametrize("line", [f"{CHECK} -o", "calibrate rows.jsonl -o", "audit rows.jsonl -o out.jsonl --html"])
def test_no_command_replaces_the_users_own_file(sooth, rows, line, name):
    Path(name).write_bytes(OTHERS[name])
    assert refused(sooth, f"{line} {name}", name)


@pytest.mark.parametrize("form", ["md", "plain", "json", "html", "pdf", "terminal"])
def test_a_report_replaces_a_report(sooth, form):
    sooth(f"{CHECK} --format {form} -o report")
    assert sooth("--source hours.txt --text pass.md --format plain -o report")[0] == 0
    assert Path("report").read_text().startswith("PASS 1")


def test_whole_sources_are_in_a_page_only_when_asked(sooth):
    Path("hours.txt").write_text("The archive is closed on Sundays.\n" + "Ask at the desk.\n" * 5 + "The code is 7731.")
    assert "7731" not in sooth(f"{CHECK} --format html")[1]
    assert "7731" in sooth(f"{CHECK} --format html --whole-sources")[1]


def test_a_closed_pipe_loses_no_page(argv, rows):
    reader, writer = os.pipe()
    os.close(reader)
    code = subprocess.call(argv(f"{AUDIT} --html audit.html"), stdout=writer, stderr=writer)
    os.close(writer)
    assert code == 0 and "25 rows" in Path("audit.html").read_text()
