"""Opens a file of any size for reading line by line, gzipped or not."""

import gzip
import io
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import filterfalse
from pathlib import Path
from typing import IO, cast

from sooth_core.errors import InputError
from sooth_core.loaders.decoding import encoding_of

UNDECODED = re.compile("[\udc80-\udcff]")  # Stands in a line for a byte that is not in the file's encoding.

_SAMPLE_BYTES = 32_768
_OUR_OWN = b'{"sooth_'  # Always UTF-8, though a kill may have torn a line in the middle of a character.


@contextmanager
def rewindable(path: Path) -> Iterator[IO[bytes]]:
    """Opens a file or a pipe, unpacked if it is gzipped. A failure to read it becomes an InputError."""
    try:
        with ExitStack() as stack:
            file: IO[bytes] = stack.enter_context(path.open("rb"))
            if not file.seekable():
                pipe, file = file, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(pipe, file)
                file.seek(0)
            is_packed = file.read(2) == b"\x1f\x8b"
            file.seek(0)
            yield cast(IO[bytes], gzip.GzipFile(fileobj=file, mode="rb")) if is_packed else file
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def text_lines(file: IO[bytes], name: str) -> Iterator[str]:
    """Yields the lines with their own ends, from the start of the file. A line may have `UNDECODED` bytes."""
    file.seek(0)
    encoding = "utf-8" if file.read(len(_OUR_OWN)) == _OUR_OWN else encoding_of(_sample(file), name)
    file.seek(0)
    try:
        for line in io.TextIOWrapper(file, encoding, "surrogateescape", newline=""):
            yield line.lstrip("\ufeff")  # Files that were joined keep their marks.
    except UnicodeError as error:
        raise InputError(f"{name} is cut short, or is not all in {encoding}. Save it as UTF-8 text.") from error


def _sample(file: IO[bytes]) -> bytes:
    """The first lines that are not ASCII, since only those tell encodings apart. Else the start of the file."""
    file.seek(0)
    opening = file.read(_SAMPLE_BYTES)
    if b"\0" in opening:  # UTF-16 cannot be cut into lines before it is decoded.
        return opening
    file.seek(0)
    sample = b""
    for line in filterfalse(bytes.isascii, file):
        if len(sample := sample + line) > _SAMPLE_BYTES:
            break
    return sample or opening
