import io
import shlex
import sys
from pathlib import Path

import pytest
import scripted_sooth

from sooth_core import judges
from sooth_core.cli.main import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for variable in ("NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    Path("hours.txt").write_text("The archive is open on weekdays.\nThe archive is closed on Sundays.\n")
    Path("pass.md").write_text("The archive is open on weekdays.\n")
    Path("fail.md").write_text("The archive is open on Sundays.\n")
    Path("review.md").write_text("The archive has a café.\n", "utf-8")
    return tmp_path


@pytest.fixture
def scripted_judge(monkeypatch):
    monkeypatch.setattr(judges, "LocalJudge", scripted_sooth.scripted)


@pytest.fixture
def sooth(folder, scripted_judge, monkeypatch, capsys):
    """Runs a command line in this process, and gives its exit code, output and errors."""

    def run(line, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return main(shlex.split(line)), *capsys.readouterr()

    return run


@pytest.fixture
def argv(folder):
    """The arguments that run a command line as a process."""
    return lambda line: [sys.executable, scripted_sooth.__file__, *shlex.split(line)]
