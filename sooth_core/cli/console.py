"""Standard output and error, whatever they are connected to."""

import codecs
import io
import os
import sys
from typing import TextIO

from sooth_core._utils.escaping import one_line
from sooth_core.errors import InputError

_LOOKALIKES = str.maketrans("✓✗○·…—–‘’“”█░", "+xo|~--''\"\"#.")


def prepare() -> None:
    """Sets the encoding: UTF-8 for pipes and files, and a terminal's own with stand-ins for what it lacks."""
    codecs.register_error("sooth", _stand_in)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if is_terminal() else "utf-8", errors="sooth")


def is_terminal() -> bool:
    """Says whether standard output is a terminal."""
    return sys.stdout is not None and sys.stdout.isatty()


def allows_colour() -> bool:
    """Says whether the environment allows colour."""
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def show(content: str | bytes) -> None:
    """Writes to standard output. A reader that stops early, as `head` does, is no error."""
    if sys.stdout is None:
        return
    try:
        if isinstance(content, bytes):
            sys.stdout.buffer.write(content)
        else:
            sys.stdout.write(content)
        sys.stdout.flush()
    except OSError as error:
        discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise InputError(f"Cannot write to standard output: {error.strerror or error}.") from error


def flush() -> None:
    """Flushes both streams while a failure can still be reported. A closed pipe is none."""
    show("")
    if sys.stderr is not None:
        try:
            sys.stderr.flush()
        except OSError:
            discard(sys.stderr)


def tell(label: str, message: str) -> None:
    """Writes one line to standard error."""
    if sys.stderr is None:
        return
    try:
        print(f"{label}: {one_line(message)}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Points a broken stream at nowhere. Python flushes it again as it exits, and would exit 120 if that failed."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(_LOOKALIKES)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
