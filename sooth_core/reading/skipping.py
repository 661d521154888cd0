"""Finds the sources that keep a check from running, so that a guard can go on without them."""

from collections.abc import Sequence

from sooth_core.errors import InputError
from sooth_core.limits import SEGMENTS
from sooth_core.reading.inputs import Collected, describe, within_limit, without_result
from sooth_core.reading.sources import read_sources
from sooth_core.source import Source


def without_unreadable(sources: Sequence[Source]) -> Collected:
    """Leaves out each source that is nested too deeply or holds too many sentences, and names it.

    This reads every source, so call it only after a check has raised InputError.
    """
    kept, sizes, skipped = [], [], []
    for source in sources:
        try:
            sizes.append(len(read_sources(source)))
            kept.append(source)
        except InputError as error:
            skipped.append(f"{describe(source)} was not read. {error}")
            if stub := without_result(source):
                sizes.append(len(read_sources(stub)))
                kept.append(stub)
    fitting = within_limit(kept, sizes, SEGMENTS)
    return Collected(fitting.sources, (*skipped, *fitting.skipped))
