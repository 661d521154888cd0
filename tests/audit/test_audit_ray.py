"""Each test starts a real Ray on loopback, in a process of its own."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from sooth_core import InputError
from sooth_core.audit import audit, cluster
from tests.audit import traffic
from tests.audit.traffic import ROOT, mixed, row, uninterrupted, wait_for, write

# Every Python process of Ray loads this, so none can reach or listen on anything but loopback.
LOOPBACK_ONLY = """
import os, socket, sys

def hook(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost", socket.gethostname()):
        with open(os.path.join(os.path.dirname(__file__), "outside"), "a") as file:
            print(event, host, file=file)
        raise OSError("Only loopback is allowed.")

sys.addaudithook(hook)
with open(os.path.join(os.path.dirname(__file__), "started"), "a") as file:
    print(os.getpid(), file=file)
"""


@pytest.fixture
def environment(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(LOOPBACK_ONLY)
    with tempfile.TemporaryDirectory() as short:  # Ray keeps sockets there, and their paths have a limit.
        ours = {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}", "RAY_TMPDIR": short, "RAY_ADDRESS": ""}
        yield os.environ | ours | {"HF_HUB_OFFLINE": "1"}
        started = (tmp_path / "started").read_text().split()
        wait_for(lambda: not any(map(traffic.is_running, started)))
        assert list(Path(short).glob("ray/session_2*"))
    assert not (tmp_path / "outside").exists(), (tmp_path / "outside").read_text()


def test_ray_gives_the_same_file_when_a_worker_is_killed(tmp_path, environment):
    write(tmp_path / "in.jsonl", [*mixed(20), "{oops", row("It is fatal."), *mixed(20)])
    process = traffic.start(tmp_path, "ray", env=environment)
    try:
        assert process.wait(300) == 0
    finally:
        process.kill()
    assert (tmp_path / "died").exists()
    assert (tmp_path / "out.jsonl").read_bytes() == uninterrupted(tmp_path)
    copies = traffic.workers(tmp_path)
    assert 2 <= len(copies) == len(set(copies)) <= 3  # One judge for each worker, and one for the replacement.


def test_the_command_resumes_on_ray_with_the_real_model(tmp_path, environment):
    source = write(tmp_path / "in.jsonl", mixed(4))
    audit(source, tmp_path / "expected.jsonl", workers=1)
    expected = (tmp_path / "expected.jsonl").read_bytes()
    (tmp_path / "out.jsonl").write_bytes(expected[: expected.index(b"\n") + 30])
    command = ["audit", source, "-o", tmp_path / "out.jsonl", "--engine", "ray", "--workers", "1"]
    done = subprocess.run(
        [sys.executable, "-m", "sooth_core", *command], env=environment, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stdout[:6]) == (0, "4 rows"), done.stderr
    assert (tmp_path / "out.jsonl").read_bytes() == expected


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\[ray\]"):
        audit(write(tmp_path / "in.jsonl", mixed(1)), tmp_path / "out.jsonl", engine="ray")
