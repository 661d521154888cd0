"""Rows, and a judge that can be watched, stalled and killed from another process."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from sooth_core import CheckError, Verifier
from sooth_core.audit import audit
from sooth_core.testing import ScriptedJudge

ROOT = Path(__file__).parents[2]
SOURCE = "The shop is in Leeds."
GOOD, BAD, UNSURE = "The shop is in Leeds.", "The shop is closed.", "The shop has a garden."
SCRIPT = {"closed": "FAIL", "garden": 0.555, "broken": CheckError("The judge choked.")}


def scripted(**options):
    return Verifier(judge=ScriptedJudge(SCRIPT), **options)


def row(answer=GOOD, **fields):
    return {"question": "Where is it?", "sources": [SOURCE], "answer": answer, **fields}


def mixed(count):
    """Ids repeat, and some are missing."""
    return [row((GOOD, BAD, UNSURE)[n % 3], **({"id": n % 4} if n % 5 else {})) for n in range(count)]


def write(path, rows):
    path.write_text("".join((item if isinstance(item, str) else json.dumps(item)) + "\n" for item in rows), "utf-8")
    return path


def lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


class WatchedJudge(ScriptedJudge):
    """Notes each copy of itself that gets work. It waits at "slow" while `hold` exists, and dies at "fatal"."""

    def __init__(self, folder):
        super().__init__(SCRIPT)
        self._folder = Path(folder)

    def rule(self, case):
        if not self.calls:
            with (self._folder / "workers").open("a") as file:
                file.write(f"{os.getpid()}\n")
        text = case.queries[0].claim.text
        while "slow" in text and (self._folder / "hold").exists():
            time.sleep(0.02)
        died = self._folder / "died"
        if "always fatal" in text or ("fatal" in text and not died.exists()):
            died.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().rule(case)


def workers(folder):
    return [int(pid) for pid in (folder / "workers").read_text().split()]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def run_in(folder, engine="local"):
    return audit(
        f"{folder}/in.jsonl",
        f"{folder}/out.jsonl",
        verifier=Verifier(judge=WatchedJudge(folder)),
        workers=2,
        engine=engine,
    )


def start(folder, engine="local", **options):
    code = f"from tests.audit.traffic import run_in; run_in({str(folder)!r}, {engine!r})"
    return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, **options)


def uninterrupted(folder):
    audit(folder / "in.jsonl", folder / "expected.jsonl", verifier=scripted(), workers=1)
    return (folder / "expected.jsonl").read_bytes()
