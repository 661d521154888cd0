"""A missing framework names the extra that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs {error.name}, which is not installed. Run: pip install 'sooth-core[{extra}]'",
            name=error.name,
        ) from error
