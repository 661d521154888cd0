"""Finds the files that a path, a folder or a glob names, and reads them."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sooth_core._utils.extras import MissingExtra
from sooth_core.errors import InputError
from sooth_core.limits import SOURCE_BYTES, Budget
from sooth_core.loaders.addresses import public_name
from sooth_core.loaders.formats import load_bytes
from sooth_core.loaders.problems import check_limit, size_limit, too_large, warn
from sooth_core.source import Source

Location = str | os.PathLike[str]

_URL = re.compile(r"\s*[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_URL_AS_PATH = re.compile(r"https?:[/\\]", re.IGNORECASE)  # Path() makes one slash of the two.
# Without these a folder of documents would lose most of itself. A workbook or a deck among them is only left out.
_DOCUMENT_LIBRARIES = ("docx", "pypdfium2")
_BLOCK = 1 << 20


def load_sources(*locations: Location, max_bytes: int | None = None, timeout: float = 30.0) -> list[Source]:
    """One source for each file and URL, in the order given. A folder or a glob gives its files, sorted.

    `max_bytes` limits each file or URL, and `timeout` the seconds that each URL may take in all. A file that is named
    and cannot be read raises InputError. One that a folder or a glob found is left out with a SourceWarning.
    """
    max_bytes = size_limit(max_bytes)
    check_limit("timeout", timeout)
    sources: list[Source] = []
    for location in locations:
        if isinstance(location, str) and _URL.match(location):
            from sooth_core.loaders.web import load_url

            sources.append(load_url(location.strip(), int(max_bytes), timeout))
        elif os.path.isdir(path := _path(location)):
            sources += _load_found([path], path, max_bytes)
        elif not os.path.lexists(path) and re.search(r"[*?\[]", str(path)):
            matches = sorted(map(Path, glob.glob(str(path), recursive=True)))
            if not matches:
                raise InputError(f"No file matches {path}.")
            sources += _load_found(matches, path, max_bytes)
        else:
            sources.append(load_file(path, max_bytes=max_bytes))
    return sources


def load_file(path: Location, *, max_bytes: int | None = None) -> Source:
    """One file of any supported format, named by its path."""
    max_bytes = size_limit(max_bytes)
    path = _path(path)
    data = bytearray()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # A pipe tells none, so what is read counts too.
            while max(size, len(data)) <= max_bytes and (block := file.read(_BLOCK)):
                data += block
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    if max(size, len(data)) > max_bytes:
        raise too_large(str(path), max_bytes)
    return load_bytes(data, str(path), max_bytes=max_bytes)


def _path(location: object) -> Path:
    if not isinstance(location, str | os.PathLike):
        raise InputError(f"A location is {type(location).__name__}. Give each path or URL as an argument of its own.")
    text = os.fsdecode(location)
    if not text.strip() or "\0" in text:
        raise InputError("A location is blank or holds a NUL. Name a file, a folder, a glob or a URL.")
    if _URL_AS_PATH.match(text):
        url = public_name(re.sub(r":[/\\]+", "://", text, count=1))
        raise InputError(f"{url} is a URL, not a path. To fetch it, give it to load_sources as a str.")
    return Path(text if os.path.lexists(text) else os.path.expanduser(text))


def _load_found(paths: Iterable[Path], location: Path, max_bytes: int) -> list[Source]:
    sources: list[Source] = []
    problems: list[str] = []
    budget = Budget(SOURCE_BYTES, f"The files of {location} take")
    budget.left = max(budget.left, max_bytes)
    for path in _files(paths, set(), problems):
        try:
            sources.append(load_file(path, max_bytes=max_bytes))
        except InputError as error:
            if isinstance(error, MissingExtra) and error.name in _DOCUMENT_LIBRARIES:
                raise
            problems.append(str(error))
        else:
            budget.spend_text(sources[-1].text)
    if not sources:
        more = [f"And {len(problems) - 3} more."] if len(problems) > 3 else []
        raise InputError(" ".join([f"{location} holds no file that can be read.", *problems[:3], *more]))
    for problem in problems:
        warn(f"Left out: {problem}")
    return sources


def _files(paths: Iterable[Path], seen: set[str], problems: list[str]) -> Iterator[Path]:
    """Each file once, however many links lead to it."""
    for path in paths:
        if (real := os.path.realpath(path)) in seen:
            continue
        seen.add(real)
        try:
            if path.is_dir():
                inside = sorted(child for child in path.iterdir() if not child.name.startswith("."))
                yield from _files(inside, seen, problems)
            elif path.name.startswith("~$"):  # Office keeps one beside each file that is open.
                continue
            elif path.is_file():
                yield path
            else:  # Opening a pipe would wait for ever.
                problems.append(f"{path} is a broken link, a pipe or a device.")
        except OSError as error:
            problems.append(f"Cannot read {path}: {error.strerror or error}.")
