"""Hands a run's reports to its caller through the context, since frameworks have no common way to return them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from sooth_core.report import Report


@dataclass(frozen=True, slots=True)
class Collector:
    """One open `Guard.collect` block."""

    owner: object
    metadata: Mapping[str, Any]
    reports: list[Report]


_open: ContextVar[tuple[Collector, ...]] = ContextVar("sooth_collectors", default=())


@contextmanager
def collecting(owner: object, metadata: Mapping[str, Any]) -> Iterator[list[Report]]:
    """Gives the list that gains the owner's reports inside the block."""
    collector = Collector(owner, metadata, [])
    token = _open.set((*_open.get(), collector))
    try:
        yield collector.reports
    finally:
        _open.reset(token)


def collectors(owner: object) -> list[Collector]:
    """The owner's blocks that are open in this context."""
    return [collector for collector in _open.get() if collector.owner is owner]
