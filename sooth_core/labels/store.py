"""The labels file: JSON Lines that only grow. A heading gives the design, and each later line one key press.

Any change but a new optional key needs a new version and a migration here.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from sooth_core._utils.files import atomic_write, locked_append, sole_writer, writing
from sooth_core.errors import InputError
from sooth_core.labels.sampling import FLAGGED, PASSED, Design
from sooth_core.loaders.decoding import read_text

SCHEMA_VERSION = 1
_FORMAT = "sooth-labels"
GOOD, BAD, SKIPPED = "good", "bad", "skipped"


class _Heading(msgspec.Struct):
    format: str
    schema_version: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    """One key press of a review."""

    id: str | int
    line: int  # In the audit's input.
    label: str | None  # None takes an earlier label back.
    stratum: str
    probability: float  # Of a label in this stratum, had the review stopped here. The last line's `reach` settles it.
    reach: float
    digest: str | None  # The audit's, of the row's content.

    def __post_init__(self) -> None:
        if self.label not in (GOOD, BAD, SKIPPED, None):
            raise ValueError(f"the label is {self.label!r}")
        if self.stratum not in (FLAGGED, PASSED):
            raise ValueError(f"the stratum is {self.stratum!r}")
        if not self.reach >= 0:
            raise ValueError(f"the reach is {self.reach!r}")

    @property
    def bad(self) -> bool | None:
        """Whether the answer was labelled bad, or None if it was skipped."""
        return None if self.label == SKIPPED else self.label == BAD


@dataclass(slots=True)
class Labels:
    """The labels that stand after all key presses so far."""

    design: Design
    by_line: dict[int, Label] = field(default_factory=dict)  # The latest last.
    reach: float = 0.0

    def apply(self, label: Label) -> None:
        """Takes in one key press."""
        self.by_line.pop(label.line, None)
        if label.label is not None:
            self.by_line[label.line] = label
        self.reach = label.reach

    def sample(self) -> list[Label]:
        """Returns the labels within the reach. Others wait until the review catches up with rows added to the audit."""
        return [label for label in self.by_line.values() if self.design.turn(label.line, label.stratum) < self.reach]


def labels_beside(audit: Path) -> Path:
    """Returns where an audit's labels are kept by default."""
    return audit.with_name(f"{audit.name.removesuffix('.jsonl')}.labels.jsonl")


def read_labels(path: Path) -> Labels:
    """Reads a labels file, leaving out a last line that was cut short."""
    return _parsed(_whole_lines(read_text(path)), path)


class LabelsFile:
    """Adds labels to their file. Each is on the disk before `add` returns."""

    def __init__(self, path: Path, new: Design) -> None:
        self.path = path
        text = read_text(path) if path.exists() else ""
        lines = _whole_lines(text) if text.strip() else [json.dumps(_heading(new))]
        self.labels = _parsed(lines, path)
        # A kill may have left half a line, and an editor another encoding. Neither can be added to.
        self._tidy = "".join(f"{line}\n" for line in lines).encode()

    def add(self, label: Label) -> None:
        """Stores one key press."""
        with writing(self.path):
            if self._tidy:
                with atomic_write(self.path) as file:
                    file.write(self._tidy)
                self._tidy = b""
            locked_append(self.path, f"{json.dumps(asdict(label))}\n".encode(), sync=True)
        self.labels.apply(label)


@contextmanager
def open_labels(path: Path, new: Design) -> Iterator[LabelsFile]:
    """Opens a labels file for this process alone. If there is none, the first label makes it, with the design `new`."""
    with ExitStack() as held:
        try:
            held.enter_context(sole_writer(path, f"Another `sooth review` is writing {path}. Quit it first."))
        except OSError as error:
            why = error.strerror or error
            raise InputError(f"Cannot write {path}: {why}. Name another file with --labels.") from error
        yield LabelsFile(path, new)


def _heading(design: Design) -> dict[str, Any]:
    return {"format": _FORMAT, "schema_version": SCHEMA_VERSION, **asdict(design)}


def _whole_lines(text: str) -> list[str]:
    *lines, last = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [*lines, last] if last.rstrip().endswith("}") or not lines else lines


def _parsed(lines: list[str], path: Path) -> Labels:
    labels = None
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            data = json.loads(line)
            if labels is None:
                labels = Labels(_design(data, path))
            else:
                labels.apply(msgspec.convert(data, Label))
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            if labels is None:
                break
            raise InputError(f"{path}, line {number} is damaged: {error}. Mend that line.") from error
    if labels is None:
        raise InputError(f"{path} is not a labels file of `sooth review`, or its first line is damaged.")
    return labels


def _design(data: Any, path: Path) -> Design:
    heading = msgspec.convert(data, _Heading)
    version = heading.schema_version
    if heading.format != _FORMAT or version < SCHEMA_VERSION:
        raise ValueError("not a heading")
    if version != SCHEMA_VERSION:
        raise InputError(
            f"{path} has schema_version {version}, and this release reads {SCHEMA_VERSION}. Upgrade Sooth."
        )
    try:
        return msgspec.convert(data, Design)
    except (InputError, msgspec.ValidationError) as error:
        raise InputError(f"The first line of {path} is damaged. {error}") from error
