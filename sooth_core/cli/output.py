"""Which form a report takes, and where it goes."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from sooth_core._utils.files import atomic_write
from sooth_core.cli import console
from sooth_core.cli.inputs import STANDARD, same_file
from sooth_core.cli.targets import FileKind, require_kind
from sooth_core.errors import InputError
from sooth_core.render import render
from sooth_core.report import Report
from sooth_core.source import Source

# Any other name gets Markdown.
_SUFFIXES = {".json": "json", ".html": "html", ".htm": "html", ".pdf": "pdf"}
_PDF_ON_TERMINAL = "A PDF cannot be shown in a terminal. Give -o FILE, or redirect the output."


def choose_format(asked: str | None, output: str | None) -> str:
    """Returns the format that was asked for, or else the one that suits where the report goes."""
    if output is not None and output != STANDARD:
        return asked or _SUFFIXES.get(Path(output).suffix.lower(), "md")
    if asked == "pdf" and console.is_terminal():
        raise InputError(_PDF_ON_TERMINAL)
    return asked or ("terminal" if console.is_terminal() else "md")


def check_targets(output: str | None, log: str | None, inputs: Sequence[str | int]) -> None:
    """Refuses a report's or a log's path before the check, so that a wrong one costs no time and changes nothing."""
    if log == STANDARD:
        raise InputError("--log needs a file. Use --format json to print the results.")
    for flag, name in (("-o", output), ("--log", log)):
        if name is not None and name != STANDARD:
            _check_target(flag, name, inputs)
    shared = output and log and (same_file(output, log) or os.path.realpath(output) == os.path.realpath(log))
    if log and shared and not _is_device(Path(log)):
        raise InputError(f"-o and --log both name {log}.")
    if output and output != STANDARD and not _is_device(Path(output)):
        require_kind(Path(output), FileKind.REPORT, also=[FileKind.TEXT])
    if log and not _is_device(Path(log)):  # A line is only added, so a log may be shared with other programs.
        require_kind(Path(log), FileKind.LOG, also=[FileKind.TEXT, FileKind.DATA])


def deliver(report: Report, sources: Sequence[Source], form: str, output: str | None, *, whole_sources: bool) -> None:
    """Writes the report to its file, or to standard output."""
    content = render(report, form, sources=sources, whole_sources=whole_sources)
    if form == "terminal" and isinstance(content, str) and not console.allows_colour():
        content = re.sub(r"\x1b\[[\d;]*m", "", content)
    if output is None or output == STANDARD:
        console.show(content)
    else:
        write_file(Path(output), content)


def write_file(path: Path, content: str | bytes) -> None:
    """Replaces a file whole or not at all. It keeps its permissions and any link to it."""
    data = content if isinstance(content, bytes) else content.encode("utf-8", "backslashreplace")
    try:
        if not _is_device(path):
            _replace(path.resolve(), data)
            return
        with path.open("ab") as device:
            if isinstance(content, bytes) and device.isatty():
                raise InputError(_PDF_ON_TERMINAL)
            device.write(data)
    except BrokenPipeError:
        return
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from error


def _check_target(flag: str, name: str, inputs: Sequence[str | int]) -> None:
    path = Path(name)
    if path.is_dir() or name.endswith(("/", os.sep)):
        raise InputError(f"{flag} {name!r} is a folder. Name a file.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {name}: there is no folder {path.parent}.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError(f"Cannot write {name}: permission denied.")
    if path.is_file() and any(same_file(name, read) for read in inputs):
        raise InputError(f"{flag} {name} is also an input. Name a file outside the sources and the answer.")


def _is_device(path: Path) -> bool:
    """A pipe, a device, or a name such as /dev/stdout for a file that the shell has open."""
    return path.exists() and (not path.is_file() or same_file(str(path), 1) or same_file(str(path), 2))


def _replace(path: Path, data: bytes) -> None:
    if not os.access(path.parent, os.W_OK) or os.path.ismount(path):
        path.write_bytes(data)
        return
    with atomic_write(path) as file:
        file.write(data)
