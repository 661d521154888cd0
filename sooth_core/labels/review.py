"""A review of one audit: whose turn it is, and what each key press saves."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sooth_core.audit.rows import Audited, BadRow, Row, read_audited, read_rows
from sooth_core.errors import InputError
from sooth_core.labels.sampling import FLAGGED, PASSED
from sooth_core.labels.store import SKIPPED, Label, LabelsFile

_HELD = 500  # Rows in memory at once. An audit may have millions.

Item = TypeVar("Item", Audited, Row)


class Entry(NamedTuple):
    """An answer's place in the order of a review."""

    turn: float
    line: int
    id: str | int
    stratum: str
    digest: str | None


class Review:
    """Steps through an audit's answers. `rows` holds their sources, and `again` offers skipped ones once more."""

    def __init__(self, audit: Path, file: LabelsFile, *, rows: Path | None = None, again: bool = False) -> None:
        self.labels = file.labels
        self.left_out: list[Audited | BadRow] = []
        self._file = file
        self._order = sorted(self._entries(audit))
        if not self._order:
            cause = f" Line {self.left_out[0].line}: {self.left_out[0].error}" if self.left_out else ""
            raise InputError(f"{audit} has no checked answers to review.{cause}")
        self.sizes = Counter(entry.stratum for entry in self._order)
        self._places = {entry.line: place for place, entry in enumerate(self._order)}
        self._check_belonging(audit)
        self._again = {line for line, label in self.labels.by_line.items() if again and label.label == SKIPPED}
        self._at = self._first_open = 0
        self._audited = _Window[Audited](audit, read_audited)
        self._rows = None if rows is None else _Window[Row](rows, read_rows)
        self._advance()

    @property
    def done(self) -> bool:
        """Whether every answer has had its turn."""
        return self._at == len(self._order)

    def current(self) -> tuple[Audited, Row | None]:
        """Returns the answer whose turn it is, and its row if the rows were given."""
        row = self._rows.get(self._order, self._at) if self._rows else None
        return self._audited.get(self._order, self._at), row

    def mark(self, label: str) -> None:
        """Labels the current answer, and goes on to the next."""
        self._again.discard(self._order[self._at].line)
        reach = self._open_from(self._first_open + 1) if self._at == self._first_open else self._first_open
        self._save(self._at, label, reach)
        self._advance()

    def undo(self) -> bool:
        """Takes back the latest label, also one of an earlier run, and returns to its answer."""
        line = next(reversed(self.labels.by_line), None)
        if line is None:
            return False
        place = self._places[line]
        self._save(place, None, min(place, self._first_open))
        self._at, self._first_open = place, min(place, self._first_open)
        return True

    def _save(self, place: int, label: str | None, first_open: int) -> None:
        entry, design = self._order[place], self.labels.design
        reach = self._order[first_open].turn if first_open < len(self._order) else design.end
        probability = design.probability(entry.stratum, reach)
        self._file.add(
            Label(
                id=entry.id,
                line=entry.line,
                label=label,
                stratum=entry.stratum,
                probability=probability,
                reach=reach,
                digest=entry.digest,
            )
        )

    def _advance(self) -> None:
        self._first_open = self._open_from(self._first_open)
        self._at = min([self._first_open, *(self._places[line] for line in self._again)])

    def _open_from(self, place: int) -> int:
        while place < len(self._order) and self._order[place].line in self.labels.by_line:
            place += 1
        return place

    def _entries(self, audit: Path) -> Iterable[Entry]:
        seen = set()
        for item in read_audited(audit):
            if isinstance(item, BadRow) or item.report is None:
                self.left_out.append(item)
                continue
            if item.line in seen:
                raise InputError(f"{audit} has two results for input line {item.line}. Give the output of one audit.")
            seen.add(item.line)
            stratum = PASSED if item.report.ok else FLAGGED
            yield Entry(self.labels.design.turn(item.line, stratum), item.line, item.id, stratum, item.digest)

    def _check_belonging(self, audit: Path) -> None:
        for line, label in self.labels.by_line.items():
            entry = self._order[self._places[line]] if line in self._places else None
            if entry is None or (entry.id, entry.digest, entry.stratum) != (label.id, label.digest, label.stratum):
                raise InputError(
                    f"{self._file.path} was sampled from another audit: in {audit}, the row {label.id!r} is missing, "
                    "changed or has another outcome. Give that audit, or name a new file with --labels."
                )


class _Window(Generic[Item]):
    """The items of a file whose turn is near."""

    def __init__(self, path: Path, read: Callable[[Path], Iterable[Item | BadRow]]) -> None:
        self._path = path
        self._read: Callable[[Path], Iterable[Item | BadRow]] = read
        self._held: dict[int, Item] = {}

    def get(self, order: list[Entry], place: int) -> Item:
        entry = order[place]
        if entry.line not in self._held:
            near = {other.line for other in islice(order, max(0, place - _HELD // 10), place + _HELD)}
            items = (item for item in self._read(self._path) if not isinstance(item, BadRow))
            self._held = {item.line: item for item in items if item.line in near}
        item = self._held.get(entry.line)
        if item is None or item.digest != entry.digest:
            raise InputError(
                f"{self._path} does not hold the row {entry.id!r} as it was audited, on line {entry.line}."
            )
        return item
