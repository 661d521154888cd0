"""How often the exact checks catch one wrong value among right records, and how often they flag a right answer.

python -m benchmarks.records [--trials 50] [--seed 0] [--rows 1 10 100]
"""

import argparse
import csv
import io
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import Literal, NamedTuple

import yaml

from sooth_core import Severity
from sooth_core.verifier import read_case

Value = str | int | float | bool
Row = dict[str, Value]

_STARTS = "Al Bren Cor Dun El Fen Gar Hol Ist Jor Kel Lor Mar Nor Os Pel".split()  # noqa: SIM905
_ENDS = "bury den ford gate ham ley mont ric stow ton vale wick".split()  # noqa: SIM905
_NAMES = [start + end for start, end in product(_STARTS, _ENDS)]


class Column(NamedTuple):
    """A key, the label that an answer gives it, and the words by which a sentence states it."""

    key: str
    label: str
    kind: Literal["money", "count", "date", "choice", "flag"]
    wording: str  # A flag has its two wordings, with a bar between.
    choices: str = ""


class Domain(NamedTuple):
    """A kind of record. With a prefix it goes by an identifier, and without one by a name."""

    tool: str
    noun: str
    key: str
    prefix: str
    columns: Sequence[Column]


DOMAINS = [
    Domain(
        "search_products",
        "product",
        "name",
        "",
        [
            Column("color", "Colour", "choice", "comes in {}", "black white green blue red"),
            Column("price", "Price", "money", "costs {}"),
            Column("in_stock", "In stock", "flag", "is in stock|is out of stock"),
        ],
    ),
    Domain(
        "list_invoices",
        "invoice",
        "invoice_id",
        "INV-",
        [
            Column("amount", "Amount", "money", "is for {}"),
            Column("due_date", "Due", "date", "is due on {}"),
            Column("status", "Status", "choice", "is {}", "paid overdue refunded"),
        ],
    ),
    Domain(
        "find_sailings",
        "sailing",
        "sailingNumber",
        "FX",
        [
            Column("destination", "To", "choice", "goes to {}", "Oslo Riga Turku Kiel Visby"),
            Column("seatsLeft", "Seats left", "count", "has {} seats left"),
            Column("fare", "Fare", "money", "has a fare of {}"),
            Column("refundable", "Refundable", "flag", "is refundable|is not refundable"),
        ],
    ),
    Domain(
        "get_tickets",
        "ticket",
        "id",
        "T-",
        [
            Column("priority", "Priority", "choice", "has {} priority", "low medium high"),
            Column("assignee", "Assigned to", "choice", "is assigned to {}", "Ines Tomas Wen Farid"),
            Column("opened", "Opened", "date", "was opened on {}"),
            Column("replies", "Replies", "count", "has {} replies"),
        ],
    ),
    Domain(
        "run_query",
        "branch",
        "branch",
        "",
        [
            Column("region", "Region", "choice", "is in the {} region", "North South East West"),
            Column("staff", "Staff", "count", "employs {} staff"),
            Column("revenue_usd", "Revenue", "money", "made {} in revenue"),
        ],
    ),
]


def draw(column: Column, rng: random.Random) -> Value:
    """Returns a value for the column."""
    match column.kind:
        case "money":
            return rng.randint(500, 400_000) / 100
        case "count":
            return rng.randint(2, 90)
        case "date":
            return (date(2031, 1, 1) + timedelta(rng.randrange(360))).isoformat()
        case "flag":
            return rng.random() < 0.5
    return rng.choice(column.choices.split())


def make_rows(domain: Domain, count: int, rng: random.Random) -> list[Row]:
    """Returns records with distinct names or identifiers."""
    if domain.prefix:
        names = [f"{domain.prefix}{number}" for number in rng.sample(range(1000, 9999), count)]
    else:
        names = rng.sample(_NAMES, count)
    return [{domain.key: name} | {column.key: draw(column, rng) for column in domain.columns} for name in names]


def with_one_wrong(domain: Domain, rows: Sequence[Row], rng: random.Random) -> list[Row]:
    """Changes one value. Half of the time it becomes another row's, which the sources then do have."""
    at, column = rng.randrange(len(rows)), rng.choice(domain.columns)
    value = right = rows[at][column.key]
    while value == right:
        value = rng.choice(rows)[column.key] if rng.random() < 0.5 else draw(column, rng)
    return [row | {column.key: value} if index == at else row for index, row in enumerate(rows)]


def _as_csv(rows: Sequence[Row]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


RESULTS: list[Callable[[Sequence[Row]], str]] = [
    json.dumps,
    lambda rows: json.dumps({"results": rows}, indent=2),
    repr,
    yaml.safe_dump,
    _as_csv,
]


@dataclass(frozen=True)
class Writer:
    """Writes records as an answer. `style` picks among the layouts of each form."""

    domain: Domain
    style: int

    def shown(self, column: Column, row: Row) -> str:
        """Returns a value as a person writes it."""
        value = row[column.key]
        if column.kind == "date":
            day = date.fromisoformat(str(value))
            return [f"{day:%B} {day.day}, {day.year}", f"{day.day} {day:%b}", str(value)][self.style]
        if column.kind == "flag":
            return [("No", "Yes"), ("no", "yes"), ("❌", "✅")][self.style][bool(value)]
        return f"${value:,.2f}" if column.kind == "money" else str(value)

    def worded(self, column: Column, row: Row) -> str:
        """Returns a value as the predicate of a sentence."""
        if column.kind == "flag":
            return column.wording.split("|")[not row[column.key]]
        return column.wording.format(self.shown(column, row))

    def list(self, rows: Sequence[Row]) -> str:
        """Gives each record a line, a nested list, or a heading."""
        blocks = []
        for row in rows:
            name, pairs = row[self.domain.key], [(c.label, self.shown(c, row)) for c in self.domain.columns]
            if self.style == 0:
                blocks.append(f"- **{name}** - " + ", ".join(f"{label}: {value}" for label, value in pairs))
            elif self.style == 1:
                blocks.append(f"1. {name}" + "".join(f"\n   - {label}: {value}" for label, value in pairs))
            else:
                blocks.append(f"\n### {name}" + "".join(f"\n- **{label}:** {value}" for label, value in pairs))
        return "Here is what I found:\n\n" + "\n".join(blocks)

    def table(self, rows: Sequence[Row]) -> str:
        """Gives each record a row."""
        columns = self.domain.columns
        lines = [[self.domain.noun.title(), *(column.label for column in columns)], ["---"] * (len(columns) + 1)]
        lines += [[str(row[self.domain.key]), *(self.shown(column, row) for column in columns)] for row in rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def prose(self, rows: Sequence[Row]) -> str:
        """Gives each record a sentence, or two."""
        sentences = []
        for row in rows:
            first, *middle, last = (self.worded(column, row) for column in self.domain.columns)
            name = f"{self.domain.noun.title()} {row[self.domain.key]}" if self.style else row[self.domain.key]
            joint = ". It " if self.style == 2 else ", "
            sentences.append(f"{name} {first}{joint}{', '.join(middle)} and {last}.")
        return (" " if self.style else "\n\n").join(sentences)

    def json(self, rows: Sequence[Row]) -> str:
        """Repeats the records as data."""
        return json.dumps({"items": rows} if self.style else rows, indent=self.style or None)


FORMS = {"list": Writer.list, "table": Writer.table, "prose": Writer.prose, "JSON": Writer.json}


class Trial(NamedTuple):
    """A conversation that ends in a tool's result, with a right answer and one that has a wrong value."""

    messages: list[dict[str, object]]
    right: str
    wrong: str


def trials(form: str, size: int, count: int, seed: int) -> Iterator[Trial]:
    """Yields trials whose answers give `size` records. The result has up to five more."""
    rng = random.Random(f"{seed} {form} {size}")
    for _ in range(count):
        domain = rng.choice(DOMAINS)
        rows = make_rows(domain, size + rng.randrange(6), rng)
        call = {"id": "1", "type": "function", "function": {"name": domain.tool, "arguments": "{}"}}
        messages: list[dict[str, object]] = [
            {"role": "user", "content": f"Show me each {domain.noun}."},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "1", "content": rng.choice(RESULTS)(rows)},
        ]
        writer, given = Writer(domain, rng.randrange(3)), rng.sample(rows, size)
        yield Trial(messages, FORMS[form](writer, given), FORMS[form](writer, with_one_wrong(domain, given, rng)))


def tally(form: str, size: int, count: int, seed: int) -> Counter[str]:
    """Counts the wrong answers caught, the right ones flagged, and the right ones' claims that need no model."""
    counts: Counter[str] = Counter()
    for trial in trials(form, size, count, seed):
        for name, answer in (("flagged", trial.right), ("caught", trial.wrong)):
            checks = [query.checked for query in read_case(answer, trial.messages)[1].queries]
            counts[name] += any(found.severity is Severity.CRITICAL for check in checks for found in check.findings)
            if answer is trial.right:
                counts.update(claims=len(checks), settled=sum(check.settled for check in checks))
    return counts


def main(argv: Sequence[str] | None = None) -> None:
    """Prints a row for each form and size."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=50, help="pairs of answers for each form and size")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rows", type=int, nargs="+", default=[1, 10, 100], help="records in an answer")
    args = parser.parse_args(argv)
    print("| Form | Rows | Wrong value caught | Right answers flagged | Claims settled |\n|---|---|---|---|---|")
    for form, size in product(FORMS, args.rows):
        counts = tally(form, size, args.trials, args.seed)
        caught, flagged = counts["caught"] / args.trials, counts["flagged"] / args.trials
        print(f"| {form} | {size} | {caught:.0%} | {flagged:.0%} | {counts['settled'] / counts['claims']:.0%} |")


if __name__ == "__main__":
    main()
