"""Shows an audit's progress: on one line in a terminal, and now and then in a log."""

import time
from contextlib import suppress
from datetime import timedelta
from typing import TextIO

from sooth_core.audit.printing import describe_error
from sooth_core.audit.rows import Audited


class Progress:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._in_place = stream.isatty()
        self._first: tuple[float, int] | None = None  # The pace is taken from here, once the model has loaded.
        self._shown_at = 0.0
        self._width = 0

    def __call__(self, done: int, total: int, result: Audited | None) -> None:
        now = time.monotonic()
        if result is None and done:
            self._write(f"Resuming: {done} of {total} rows are done.")
        if result is not None:
            self._first = self._first or (now, done)
            if result.error is not None:
                self._write(describe_error(result))
            if done < total and now - self._shown_at < (0.2 if self._in_place else 10):
                return
        self._shown_at = now
        self._write(f"{done}/{total} rows ({done * 100 // total}%){self._pace(now, done, total)}", stays=done == total)

    def close(self) -> None:
        if self._width:
            self._write("")

    def _pace(self, now: float, done: int, total: int) -> str:
        if self._first is None or done == self._first[1] or now - self._first[0] < 1:
            return ""
        pace = (done - self._first[1]) / (now - self._first[0])
        left = f", {timedelta(seconds=round((total - done) / pace))} left" if done < total else ""
        return f", {pace:.1f} a second{left}"

    def _write(self, text: str, *, stays: bool = True) -> None:
        ends = stays or not self._in_place
        start = "\r" if self._width else ""
        with suppress(BrokenPipeError):  # The work goes on when nobody watches it.
            print(start + text.ljust(self._width), end="\n" if ends else "", file=self._stream, flush=True)
        self._width = 0 if ends else len(text)
