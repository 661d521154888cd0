"""Writes files so that a crash or a second writer loses nothing, and so that only their owner can read new ones."""

import os
import shutil
import stat
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import BinaryIO

from sooth_core.errors import InputError

_POLL_SECONDS = 0.002


def private_opener(path: str, flags: int) -> int:
    """An `opener` for `open`, with which a new file gets the mode 0600."""
    return os.open(path, flags, 0o600)


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Turns a failure to write `path` into an InputError that names it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def atomic_write(path: str | os.PathLike[str], *, private: bool = True) -> Iterator[BinaryIO]:
    """Replaces a file whole or not at all. One that exists keeps its mode, and a link keeps pointing to it."""
    target = Path(path).resolve()
    partial = target.with_name(f".sooth-{uuid.uuid4().hex}.partial")
    try:
        with open(partial, "xb", opener=private_opener if private or target.exists() else None) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def locked_append(path: str | os.PathLike[str], line: bytes, *, timeout: float = 60, sync: bool = False) -> None:
    """Adds a whole line or nothing, however many processes share the file.

    The file is opened for each line, so it can be moved away at any time. `sync` waits until the line is on the disk.
    """
    with open(path, "ab", buffering=0, opener=private_opener) as file, _locked(file, timeout):
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            _write_all(file, line)
            return
        if status.st_size and _last_byte(path) != b"\n":  # A writer was killed in mid-line. Only its line is lost.
            line = b"\n" + line
        try:
            _write_all(file, line)
        except BaseException:
            file.truncate(status.st_size)
            raise
        if sync:
            os.fsync(file.fileno())


@contextmanager
def sole_writer(path: Path, refusal: str) -> Iterator[None]:
    """Keeps other processes from a file for a whole run. The system frees the lock when this process dies."""
    from filelock import FileLock, Timeout

    target = path.resolve()
    try:
        held = FileLock(target.with_name(f".{target.name}.lock")).acquire(timeout=0)
    except Timeout:
        raise InputError(refusal) from None
    with held:
        yield


def _last_byte(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        return file.read(1)


def _write_all(file: FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


@contextmanager
def _locked(file: FileIO, timeout: float) -> Iterator[None]:
    """Locks the file itself where the system can, so that no lock file is left and its folder may be read-only."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(f"{file.name}.lock", timeout=timeout):
            yield
    else:
        import fcntl

        deadline = time.monotonic() + timeout
        while True:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise TimeoutError(f"another writer has held it for {timeout:g} seconds") from None
                time.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)  # Closing would not free it while a forked child has the descriptor.
