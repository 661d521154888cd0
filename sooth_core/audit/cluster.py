"""The engine for many machines: Ray Data, with one actor and one loaded model for each CPU."""

import logging
import os
import pickle
import secrets
import site
import tempfile
import warnings
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sooth_core import __version__
from sooth_core._utils.extras import needs_extra
from sooth_core.audit.checking import WORKER_BYTES, Result, check_row
from sooth_core.audit.pool import default_workers
from sooth_core.audit.rows import BadRow, Row
from sooth_core.errors import CheckError

if TYPE_CHECKING:
    from sooth_core.verifier import Verifier

_MAX_ROWS_A_BLOCK = 64  # A block is what a dead worker loses.
_RETRIES = 5  # Ray's default has no end, so a row that kills its worker would hang the audit.
_HOME = "USERPROFILE" if os.name == "nt" else "HOME"
_PRIVATE = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # On every system, this binds to loopback and probes for no address.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # Else, under `uv run`, Ray packs up the working directory.
    "TPU_VISIBLE_CHIPS": "",  # Ray asks a metadata server about any TPU that it sees.
    "RAY_AUTH_TOKEN": secrets.token_hex(32),  # Else Ray keeps one in a home folder, and its processes have two.
}


def require_ray() -> None:
    with needs_extra("ray", "The ray engine"):
        for name in ("ray", "pyarrow"):
            if not find_spec(name):  # Ray reads its settings on import, so it is not imported yet.
                raise ModuleNotFoundError(name=name)


def check_rows(
    verifier: "Verifier", rows: Iterator[Row | BadRow], count: int, workers: int | None
) -> Generator[Result, None, None]:
    """The results, in the order of the rows. Rows travel through the object store, so nodes need no shared disk."""
    with _connected(min(workers or default_workers(), count)):
        import pyarrow
        import ray
        import ray.data

        resources = ray.cluster_resources()
        fitting = workers or resources.get("memory", 0) // WORKER_BYTES
        size = max(1, int(min(resources.get("CPU", 0), fitting, count)))
        rows_a_block = max(1, min(_MAX_ROWS_A_BLOCK, count // (size * 8)))
        blocks: list[Any] = []
        while block := [pickle.dumps(row) for row in islice(rows, rows_a_block)]:
            blocks.append(ray.put(pyarrow.table({"row": pyarrow.array(block, pyarrow.large_binary())})))
        dataset = ray.data.from_arrow_refs(blocks)
        dataset.context.execution_options.preserve_order = True
        dataset.context.enable_progress_bars = False
        dataset.context.print_on_execution_start = False
        with warnings.catch_warnings(action="ignore"):  # Ray Data is to drop max_task_retries in 2.64.
            checked: Any = dataset.map_batches(
                _Checker,
                fn_constructor_args=(verifier, __version__, verifier.judge_name),
                batch_size=None,
                batch_format="pyarrow",
                compute=ray.data.ActorPoolStrategy(size=size),
                num_cpus=1,
                max_task_retries=_RETRIES,
            )
        try:
            for batch in checked.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
                yield from map(pickle.loads, batch["result"].to_pylist())
        except ray.exceptions.RayError as error:
            raise CheckError(f"Ray stopped the audit, and the same command resumes it. {error}") from error


class _Checker:
    """An actor. Its judge loads the model for the first row, and keeps it."""

    def __init__(self, verifier: "Verifier", version: str, judge: str) -> None:
        if (version, judge) != (__version__, verifier.judge_name):
            raise CheckError(f"A node has Sooth {__version__} with {verifier.judge_name}, not {version} with {judge}.")
        self._verifier = verifier

    def __call__(self, batch: Any) -> Any:
        import pyarrow

        results = [pickle.dumps(check_row(self._verifier, pickle.loads(row))) for row in batch["row"].to_pylist()]
        return pyarrow.table({"result": pyarrow.array(results, pyarrow.large_binary())})


@contextmanager
def _connected(cpus: int) -> Iterator[None]:
    """To the Ray that this program has started, or the one at RAY_ADDRESS, or else a private one."""
    import ray

    if ray.is_initialized():
        yield
        return
    import ray.data

    quiet: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    try:
        if address := os.environ.get("RAY_ADDRESS", "").strip():
            try:
                ray.init(address, **quiet)
            except ConnectionError as error:
                raise CheckError(f"There is no Ray cluster at RAY_ADDRESS={address}. {error}") from error
            yield
        else:
            with private_ray(num_cpus=cpus, **quiet):
                yield
    finally:
        ray.shutdown()


@contextmanager
def private_ray(**options: Any) -> Iterator[None]:
    """Starts Ray on this machine, so that it listens on loopback alone and contacts no other host."""
    import ray
    from ray._private import ray_constants

    # Even with usage statistics off, Ray asks cloud metadata servers where it runs, unless it finds this file in the
    # home folder. So Ray's own processes get a home that has it, and its workers get the real one, with the models.
    with tempfile.TemporaryDirectory(prefix="sooth-ray-") as home, _environment(_PRIVATE):
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        for_workers = {"env_vars": {_HOME: str(Path.home())}}
        was, ray_constants.ENABLE_RAY_CLUSTER = ray_constants.ENABLE_RAY_CLUSTER, False  # It is read at import.
        try:
            with _environment({_HOME: home, "PYTHONUSERBASE": site.getuserbase()}):
                ray.init("local", include_dashboard=False, num_gpus=0, runtime_env=for_workers, **options)
            yield
        finally:
            ray.shutdown()
            ray_constants.ENABLE_RAY_CLUSTER = was


@contextmanager
def _environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            os.environ.pop(name, None)
        os.environ.update(before)
