import json
import os
import re
import shlex
import stat
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from sooth_core import __version__
from sooth_core.cli.main import main, parser
from tests.snippets import snippets

DOCS = Path(__file__).parents[2] / "docs"
FAILS = "--source hours.txt --text fail.md"


def evidence_source(out):
    return json.loads(out)["verdicts"][0]["evidence"]["source"]


@pytest.mark.parametrize(
    ("flag", "codes"),
    [("", [0, 2, 1]), ("--fail-on review", [0, 2, 1]), ("--fail-on fail", [0, 0, 1]), ("--fail-on never", [0, 0, 0])],
)
def test_fail_on_moves_the_exit_code_but_not_the_report_or_an_error(sooth, flag, codes):
    runs = [sooth(f"--source hours.txt --text {name}.md --format json {flag}") for name in ("pass", "review", "fail")]
    assert [code for code, _, _ in runs] == codes
    assert [json.loads(out)["exit_code"] for _, out, _ in runs] == [0, 2, 1]
    assert sooth(f"--source hours.txt --text - {flag}", b"The archive may crash.")[:2] == (3, "")


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"sooth {__version__}\n"


def test_help_imports_nothing_heavy():
    heavy = "{'numpy', 'onnxruntime', 'rich', 'ray', 'pysbd'}"
    program = f"import sys; from sooth_core.cli.main import parser; parser(); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_options_may_stand_before_a_command(sooth):
    _, out, _ = sooth("--confidence 0.9 --format json --question Why? example")
    assert (json.loads(out)["summary"]["threshold"], json.loads(out)["question"]) == (0.9, "Why?")
    assert parser().parse_args(["--judge", "jev", "audit", "rows.jsonl", "-o", "out.jsonl"]).judge == "jev"


@pytest.mark.parametrize("name", ["demo", "example", "download", "audit", "review", "calibrate"])
def test_each_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: sooth {name} ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_answer_can_come_from_standard_input(sooth, encoding):
    code, out, _ = sooth("--source hours.txt --text - --format json", "It has a café.".encode(encoding))
    assert (code, json.loads(out)["answer"]) == (2, "It has a café.")


def test_a_source_can_come_from_standard_input(sooth):
    _, out, _ = sooth("--source - --text pass.md --format json", b"The archive is open on weekdays.")
    assert evidence_source(out) == "stdin"


@pytest.mark.parametrize(
    ("location", "name"), [("./docs/a.txt", "./docs/a.txt"), ("docs", "docs/a.txt"), ("'d*/*.txt'", "docs/a.txt")]
)
def test_a_source_is_a_file_a_folder_or_a_glob(sooth, location, name):
    Path("docs").mkdir()
    Path("hours.txt").rename("docs/a.txt")
    assert evidence_source(sooth(f"--source {location} --text pass.md --format json")[1]) == name


def test_a_source_can_be_a_url(sooth, folder):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/hours.txt"
        assert evidence_source(sooth(f"--source {url} --text pass.md --format json")[1]) == url


@pytest.mark.parametrize("location", ["docs", "docs/answer.md docs/hours.txt"])
def test_an_answer_among_its_sources_does_not_support_itself(sooth, location):
    Path("docs").mkdir()
    Path("hours.txt").rename("docs/hours.txt")
    Path("docs/answer.md").write_text("The archive holds 900 maps.")
    Path("docs/photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    code, _, err = sooth(f"--source {location} --text docs/answer.md")
    assert code == 2
    assert "note: The answer is among the sources" in err
    assert ("note: Left out: docs/photo.png" in err) == (location == "docs")


def test_an_answer_is_its_own_source_only_where_it_is_named_so(sooth):
    Path("docs").mkdir()
    Path("pass.md").rename("docs/pass.md")
    assert sooth("--source docs --text docs/pass.md")[:2] == (3, "")
    assert sooth("--source docs/pass.md --text docs/pass.md")[::2] == (
        0,
        "note: The answer is checked against itself.\n",
    )


@pytest.mark.parametrize(
    ("flags", "start"),
    [
        ("-o r.md", b"# Sooth"),
        ("--output r.txt", b"# Sooth"),
        ("-o r.JSON", b"{"),
        ("-o r.html", b"<!doctype html"),
        ("-o r.pdf", b"%PDF-"),
        ("--format plain -o r.json", b"PASS 0  FAIL 1"),
    ],
)
def test_the_report_goes_to_a_file_in_the_form_that_is_asked_or_named(sooth, flags, start):
    assert sooth(f"{FAILS} {flags}") == (1, "", "")
    assert Path(flags.split()[-1]).read_bytes().lower().startswith(start.lower())


def test_an_earlier_report_keeps_its_link_and_permissions(sooth):
    Path("real.md").write_text("old")
    Path("real.md").chmod(0o600)
    Path("link.md").symlink_to("real.md")
    sooth(f"{FAILS} -o link.md")
    assert Path("real.md").read_text("utf-8").startswith("# Sooth")
    assert stat.S_IMODE(Path("real.md").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-o hours.txt", "also an input"),
        ("-o ./fail.md", "also an input"),
        ("-o soft.md", "also an input"),
        ("-o hard.md", "also an input"),
        ("--log hours.txt", "also an input"),
        ("--source '*.md' -o pass.md", "also an input"),
        ("--profile pass.md -o pass.md", "also an input"),
        ("-o new.md --log ./new.md", "both name"),
        ("-o .", "is a folder"),
        ("-o reports/", "is a folder"),
        ("-o new.md --log nowhere/log", "no folder nowhere"),
        ("--log -", "needs a file"),
        ("--text - --source -", "only once"),
        ("--text -", "Standard input is blank"),
        ("--fail-on sometimes", "sometimes"),
        ("--confidence high", "high"),
        ("--judge oracle -o pass.md --log log", "oracle"),
        ("frobnicate", "frobnicate"),
        ("demo --case fr", "fr"),
        ("audit rows.jsonl -o out.jsonl --loud", "--loud"),
    ],
)
def test_a_refused_run_exits_3_and_changes_no_file(sooth, folder, flags, cause):
    os.symlink("hours.txt", "soft.md")
    os.link("hours.txt", "hard.md")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    code, out, err = sooth(f"{FAILS} {flags}")
    assert (code, out) == (3, "")
    assert err.splitlines()[-1].startswith("error: ") and cause in err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_file_on_standard_input_is_not_overwritten(argv):
    with open("fail.md") as answer:
        run = subprocess.run(argv("--source hours.txt --text - -o fail.md"), stdin=answer, capture_output=True)
    assert (run.returncode, Path("fail.md").read_text()) == (3, "The archive is open on Sundays.\n")


@pytest.mark.parametrize("page", ["command.md", "migrating.md"])
def test_the_command_lines_in_the_docs_parse(page):
    lines = re.findall(r"^(?:.*\| )?sooth (-.*|demo.*)", (DOCS / page).read_text("utf-8"), re.MULTILINE)
    assert lines
    for line in lines:
        assert callable(parser().parse_args(shlex.split(line, comments=True)).run)


@pytest.mark.parametrize("page", ["command.md", "migrating.md"])
def test_the_python_in_the_docs_runs(sooth, page, capsys):
    sooth(f"{FAILS} --log runs.jsonl")
    for snippet in snippets(f"docs/{page}"):
        snippet.run({})
        assert re.search(r"  # (.*)\n$", snippet.code)[1] in capsys.readouterr().out


def test_an_email_is_decoded_as_an_answer(sooth):
    headers = "From: desk@archive.example\nSubject: Hello\nContent-Transfer-Encoding: base64\n"
    Path("reply.eml").write_text(f"{headers}\nVGhlIGFyY2hpdmUgaXMgb3BlbiBvbiBTdW5kYXlzLg==\n")
    assert sooth("--source hours.txt --text reply.eml")[0] == 1
