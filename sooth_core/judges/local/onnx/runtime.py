"""Opens ONNX graphs."""

import ctypes
import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

from sooth_core.errors import CheckError

_MAX_THREADS = 8  # One window has too little work for more.
_CPU = "CPUExecutionProvider"
_GPUS = ("CUDAExecutionProvider", "ROCMExecutionProvider", "DmlExecutionProvider")
_sessions: "WeakSet[Any]" = WeakSet()


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that this process may use, within its container's CPU limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *_quotas(root)])


def _quotas(root: Path) -> Iterator[int]:
    """The limits of this process's control group and of those above it, in version 2 and version 1 of cgroups."""
    groups = {Path()}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            controllers, _, own = line.partition(":")[2].partition(":")
            if not controllers or "cpu" in controllers.split(","):
                groups |= {Path(own.lstrip("/")), *Path(own.lstrip("/")).parents}
    for group in groups:
        for mount, names in (("", ["cpu.max"]), ("cpu", ["cpu.cfs_quota_us", "cpu.cfs_period_us"])):
            with suppress(OSError, ValueError, ZeroDivisionError):
                folder = root / "sys/fs/cgroup" / mount / group
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0:
                    yield math.ceil(quota / period)


def _onnxruntime() -> Any:
    """With its telemetry off. It contacts its maker's host unless the variable is set before it is imported."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def gpu_provider() -> str:
    for provider in _GPUS:
        if provider in _onnxruntime().get_available_providers():
            return provider
    raise CheckError('This onnxruntime has no GPU support. Install onnxruntime-gpu in its place, or use device="cpu".')


def open_session(graph: Path | bytes, *, threads: int | None, arena: bool = True, gpu: str | None = None) -> Any:
    onnxruntime = _onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(usable_cores(), _MAX_THREADS)
    options.enable_cpu_mem_arena = arena
    options.enable_mem_pattern = False  # Every window has another length.
    options.log_severity_level = 4
    options.add_session_config_entry("session.force_spinning_stop", "1")
    providers = list(dict.fromkeys([gpu or _CPU, _CPU]))
    session = onnxruntime.InferenceSession(graph, options, providers=providers, enable_fallback=False)
    if gpu and gpu not in session.get_providers():
        raise CheckError(f'onnxruntime could not start {gpu}. Check the GPU\'s drivers, or use device="cpu".')
    _sessions.add(session)
    return session


def _keep_for_ever() -> None:
    """A forked child has a session but not its threads. To free it, even at exit, is to wait for them without end."""
    for session in _sessions:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_keep_for_ever)
