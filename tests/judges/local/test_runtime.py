"""Threads, devices and what a start imports."""

import os
import subprocess
import sys

import pytest

from sooth_core import CheckError, InputError, LocalJudge, Verifier
from sooth_core.judges.local.onnx import runtime


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 64),
        ({"sys/fs/cgroup/cpu.max": "max 100000"}, 64),
        ({"sys/fs/cgroup/cpu.max": "150000 100000"}, 2),
        ({"sys/fs/cgroup/cpu.max": "10000 100000"}, 1),
        ({"sys/fs/cgroup/cpu/cpu.cfs_quota_us": "300000\n", "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n"}, 3),
        ({"sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1\n", "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"proc/self/cgroup": "0::/pod/app\n", "sys/fs/cgroup/pod/cpu.max": "400000 100000"}, 4),
    ],
)
def test_threads_follow_the_containers_limit(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert runtime.usable_cores(tmp_path) == cores


def test_a_gpu_that_is_not_there_is_an_error(monkeypatch):
    monkeypatch.setattr(runtime, "_GPUS", ("NoSuchExecutionProvider",))
    with pytest.raises(CheckError, match="onnxruntime-gpu"):
        LocalJudge(device="gpu").warm_up()
    with pytest.raises(InputError, match='"cpu" or "gpu"'):
        LocalJudge(device="tpu")


def test_the_graph_for_a_gpu_gives_the_same_verdicts_when_the_cpu_stands_in(tmp_path, monkeypatch):
    check = "The gate is blue. The gate is unlocked.", "The gate is blue, and it is locked."
    expected = [verdict.kind for verdict in Verifier().verify(*check).verdicts]
    monkeypatch.setattr(runtime, "_GPUS", ("CPUExecutionProvider",))
    monkeypatch.setenv("SOOTH_CACHE_DIR", str(tmp_path))
    report = Verifier(judge=LocalJudge(device="gpu")).verify(*check)
    assert [verdict.kind for verdict in report.verdicts] == expected == ["PASS", "FAIL"]
    assert any(tmp_path.glob("english-float-*/model.onnx"))
    for large in tmp_path.glob("*/*"):
        large.unlink()


def printed(program):
    settings = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    return subprocess.check_output([sys.executable, "-c", program], env=settings, text=True).split()


def test_the_import_loads_no_heavy_library():
    loaded = printed("import sys, sooth_core; print(*sys.modules)")
    assert {"numpy", "onnxruntime", "yaml", "markdown_it", "rich", "asyncio"}.isdisjoint(loaded)


def test_the_runtimes_telemetry_is_off_before_it_is_imported():
    program = """
import os, sys, sooth_core
def at_import(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(at_import)
sooth_core.Verifier().warm_up()
"""
    assert printed(program) == ["1"]
