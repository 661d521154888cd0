"""The stored runs that `sooth demo` replays. scripts/record_demo.py records them."""

import json
from pathlib import Path
from typing import NamedTuple

from sooth_core.report import Report
from sooth_core.source import Source

_FOLDER = Path(__file__).parent / "replays"


class Replay(NamedTuple):
    """What a stored run is about, and the names of its files."""

    about: str
    answer: str
    source: str


CASES = {
    "en": Replay("A support reply about a ferry trip, and the terms of travel", "reply.md", "ferry-terms.md"),
    "id": Replay("An Indonesian summary of a library's notice", "ringkasan.md", "pengumuman.md"),
}


def documents(case: str) -> tuple[str, Source]:
    """The answer and its source. Line ends are read as LF, so that the stored offsets hold in any checkout."""
    _, answer, source = CASES[case]
    return (_FOLDER / case / answer).read_text("utf-8"), Source((_FOLDER / case / source).read_text("utf-8"), source)


def report_path(case: str) -> Path:
    """Returns the file of a stored run's report."""
    return _FOLDER / case / "report.json"


def stored_report(case: str) -> Report:
    """Returns a stored run's report."""
    return Report.from_dict(json.loads(report_path(case).read_text("utf-8")))
