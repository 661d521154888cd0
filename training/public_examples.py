"""Draws examples from the public training sets. docs/model-card.md credits them."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from benchmarks.rows import Row, read_rows
from training.examples import Example
from training.scenario_files import Change, is_dev

_CONFLICTS = re.compile("conflict|contradict|incorrect|refutes", re.IGNORECASE)
_ABSENCES = re.compile("baseless|not checkable|neutral|not enough", re.IGNORECASE)
_SUBJECT = {"d2t-eval-llm": "gsmarena"}  # Its other subjects need sums over more rows than a window holds.


def public_rows(folder: Path, name: str, *, dev: bool = False) -> list[Row]:
    """15% of the groups are kept out of training, for calibration."""
    rows = read_rows(folder / "train" / f"{name}.jsonl.gz")
    return [row for row in rows if is_dev(row.group) == dev and _SUBJECT.get(name, "") in row.id]


def public_examples(folder: Path, name: str, rng: random.Random) -> Iterator[Example]:
    rows = public_rows(folder, name)
    groups: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.group].append(row)
    while True:
        for row in rng.sample(rows, len(rows)):
            group = groups[row.group]
            if name == "summedits-dev" and row.bad:
                yield _edited(row, group)
            else:
                yield example_of(row)


def example_of(row: Row) -> Example:
    faults = [Change(span.start, span.end, _label(span.kind)) for span in row.spans]
    if row.bad and not faults:
        return Example(
            row.question, row.sources, row.answer, [Change(0, len(row.answer), _label(row.label))], tight=False
        )
    return Example(row.question, row.sources, row.answer, faults)


def _label(name: str) -> str:
    return "contradicts" if _CONFLICTS.search(name) else "not_found" if _ABSENCES.search(name) else "unsupported"


def _edited(row: Row, group: Sequence[Row]) -> Example:
    """The set marks no spans. The words that differ from the nearest good summary stand in for them."""
    nearest = process.extractOne(row.answer, [other.answer for other in group if not other.bad], scorer=fuzz.ratio)
    words = list(re.finditer(r"\S+", row.answer))
    edits = Levenshtein.opcodes([word[0] for word in words], nearest[0].split() if nearest else [])
    faults = [
        Change(words[edit.src_start].start(), words[edit.src_end - 1].end(), "unsupported")
        for edit in edits
        if edit.tag in ("replace", "delete")
    ]
    return replace(example_of(row), faults=faults) if faults else example_of(row)
