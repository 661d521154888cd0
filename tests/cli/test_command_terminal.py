import json
import os
import pty
import re
import resource
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

FAILS = "--source hours.txt --text fail.md"


@pytest.fixture
def terminal(argv):
    """Runs a command line with a terminal as its output, and gives its exit code and all that it showed."""

    def run(line, **env):
        ours, theirs = pty.openpty()
        shown = b""
        line = line.replace("TTY", os.ttyname(theirs))
        with subprocess.Popen(argv(line), stdout=theirs, stderr=theirs, env=os.environ | env) as process:
            os.close(theirs)
            with suppress(OSError):  # Linux raises at the end, where other systems read nothing.
                while block := os.read(ours, 4096):
                    shown += block
        os.close(ours)
        return process.returncode, shown

    return run


def test_a_terminal_gets_colour_with_the_evidence_and_no_escapes_from_the_answer(terminal):
    Path("fail.md").write_text("The archive is \x1b[2Jopen on Sundays.")
    code, shown = terminal(FAILS)
    assert code == 1
    assert re.search(rb"\x1b\[[\d;]*(31|91|41)[\d;]*m", shown)
    assert b"hours.txt" in shown and b"# Sooth" not in shown and b"\x1b[2J" not in shown


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_switched_off(terminal, env):
    code, shown = terminal("demo", **env)
    assert code == 1
    assert b"FAIL" in shown and b"\x1b" not in shown and b"# Sooth" not in shown


def test_a_named_format_or_a_file_is_not_coloured(terminal):
    assert json.loads(terminal(f"{FAILS} --format json")[1])["outcome"] == "fail"
    assert terminal("demo -o report.txt")[0] == 1
    assert Path("report.txt").read_text("utf-8").startswith("# Sooth")


@pytest.mark.parametrize("flags", ["", "-o -", "-o TTY"])
def test_a_terminal_never_gets_a_pdf(terminal, flags):
    code, shown = terminal(f"demo --format pdf {flags}")
    assert code == 3
    assert b"error: A PDF cannot be shown" in shown and b"%PDF" not in shown


@pytest.mark.parametrize(("encoding", "pound"), [("latin-1", b"\xa3"), ("ascii", b"\\xa3")])
def test_a_terminal_keeps_its_own_encoding(terminal, encoding, pound):
    code, shown = terminal("demo", PYTHONIOENCODING=encoding)
    assert code == 1
    assert pound + b"14" in shown and "£".encode() not in shown
    assert b"x FAIL" in shown


@pytest.mark.parametrize(("flags", "start"), [("", "# Sooth\n\n**PASS 4 · ".encode()), ("--format pdf", b"%PDF-")])
def test_a_pipe_gets_markdown_in_utf8_or_what_is_asked(argv, flags, start):
    run = subprocess.run(argv(f"demo {flags}"), capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert run.returncode == 1 and run.stdout.startswith(start)


def test_a_reader_that_has_gone_changes_neither_the_exit_code_nor_the_log(argv):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run(argv(f"{FAILS} --log log"), stdout=writer, stderr=subprocess.PIPE)
    both = subprocess.run(argv("demo"), stdout=writer, stderr=writer)
    os.close(writer)
    assert (run.returncode, run.stderr, both.returncode) == (1, b"", 1)
    assert json.loads(Path("log").read_text())["outcome"] == "fail"


def test_dev_stdout_adds_to_the_file_that_the_shell_has_open(argv):
    Path("build.log").write_text("earlier\n")
    with open("build.log", "a") as log:
        subprocess.run(argv("demo -o /dev/stdout"), stdout=log, stderr=subprocess.DEVNULL)
    assert Path("build.log").read_text("utf-8").startswith("earlier\n# Sooth")


@pytest.mark.parametrize("flag", ["-o", "--log"])
def test_a_write_that_fails_halfway_leaves_the_file_as_it_was(argv, folder, flag):
    Path("kept").write_text("earlier\n")
    before = set(folder.iterdir())
    run = subprocess.run(
        argv(f"{FAILS} {flag} kept"),
        capture_output=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert (run.returncode, run.stderr) == (3, b"error: Cannot write kept: File too large.\n")
    assert (Path("kept").read_text(), set(folder.iterdir())) == ("earlier\n", before)


def test_an_interrupt_gives_no_traceback(argv):
    os.mkfifo("slow")
    process = subprocess.Popen(
        argv("--source hours.txt --text slow"),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job would ignore it.
    )
    with open("slow", "w"):  # Returns once the command is reading.
        process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"error: Interrupted.\n", 130)
