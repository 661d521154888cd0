"""The engine for one machine: worker processes, with a bounded number of rows in flight."""

import multiprocessing
import os
import pickle
import re
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sooth_core.audit.checking import WORKER_BYTES, Result, check_row, failed
from sooth_core.audit.rows import BadRow, Row
from sooth_core.errors import CheckError, InputError

if TYPE_CHECKING:
    from sooth_core.verifier import Verifier

_ROWS_A_WORKER = 16  # Results leave in order, so the others need work while one is on a long row.
_CGROUP_LIMITS = ("sys/fs/cgroup/memory.max", "sys/fs/cgroup/memory/memory.limit_in_bytes")

_verifier: "Verifier"  # Set in workers only.


def default_workers(root: Path = Path("/")) -> int:
    """One for each core, or as many as fit in memory beside this process."""
    from sooth_core.judges.local.onnx.runtime import usable_cores

    limits = []
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
    with suppress(OSError):
        limits += [int(kb) * 1024 for kb in re.findall(r"MemAvailable:\s+(\d+)", (root / "proc/meminfo").read_text())]
    for name in _CGROUP_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int((root / name).read_text()))
    return max(1, min([usable_cores(), *(int(limit * 0.8) // WORKER_BYTES for limit in limits)]))


def check_rows(
    verifier: "Verifier", rows: Iterator[Row | BadRow], count: int, workers: int | None
) -> Generator[Result, None, None]:
    """The results, in the order of the rows."""
    size = workers or default_workers()
    if size == 1:
        yield from (check_row(verifier, row) for row in rows)
        return
    pool = _Pool(verifier, min(size, count))
    try:
        for row in rows:
            pool.submit(row)
            if len(pool.in_flight) >= size * _ROWS_A_WORKER:
                yield from pool.take()
        while pool.in_flight:
            yield from pool.take()
    finally:
        pool.close()


class _Pool:
    def __init__(self, verifier: "Verifier", size: int) -> None:
        try:
            self._pickled = pickle.dumps(verifier)
        except Exception as error:
            raise InputError(f"The verifier cannot be sent to other processes ({error}). Use one worker.") from error
        self._size = size
        self._executor = self._start()
        self.in_flight: deque[tuple[Row | BadRow, Future[Result]]] = deque()

    def submit(self, row: Row | BadRow) -> None:
        try:
            future = self._executor.submit(_check, row)
        except BrokenProcessPool as error:
            future = Future()
            future.set_exception(error)
        self.in_flight.append((row, future))

    def take(self) -> Iterator[Result]:
        """The oldest result or, once a worker has died, all that were in flight."""
        if not self.in_flight[0][1].exception():
            yield self.in_flight.popleft()[1].result()
            return
        self._restart()
        while self.in_flight:
            row, future = self.in_flight.popleft()
            yield future.result() if future.done() and not future.exception() else self._alone(row)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _alone(self, row: Row | BadRow) -> Result:
        """With nothing else running, a second death can be blamed on this row."""
        try:
            return self._executor.submit(_check, row).result()
        except BrokenProcessPool:
            self._restart()
            return Result(failed(row, "A worker died on this row. It may need more memory than there is."), True)
        except (RecursionError, pickle.PickleError) as error:
            return Result(failed(row, f"The row cannot be sent to a worker: {error}"))

    def _restart(self) -> None:
        self._executor.shutdown()
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the output's lock, and the threads of a model that is already loaded.
        executor = ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), _set_up, (self._pickled,))
        try:
            executor.submit(int).result()
        except BrokenProcessPool as error:
            executor.shutdown()
            raise CheckError(
                "The worker processes did not start. Use one worker or, in a script, "
                'call audit() under `if __name__ == "__main__":`.'
            ) from error
        return executor


def _set_up(pickled: bytes) -> None:
    global _verifier
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker without a traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    _verifier = pickle.loads(pickled)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _check(row: Row | BadRow) -> Result:
    return check_row(_verifier, row)
