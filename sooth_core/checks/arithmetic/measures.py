"""The usual measures of a financial statement, such as a margin or a turnover, worked out from its rows."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sooth_core.checks.arithmetic.expressions import Term, term_for
from sooth_core.checks.arithmetic.statements import row_name, year_of
from sooth_core.checks.index import SourceIndex
from sooth_core.checks.values import Quantity
from sooth_core.lang.accounts import ROW_LABELS, ROW_NAMES

MAX_LABEL = 120  # Characters.
_COSTS = ("cost of sales", "interest", "depreciation", "capital expenditure", "dividends")  # Printed with either sign.
_EARLY = re.compile(r"\b(?:Jan|Feb|Mar)(?:uary|ruary|ch|\.)? ")
_THOUSANDS_POINT = re.compile(r"\.\d{3}\b")
_NOT_LABEL = re.compile(r"\([^()]*(?:\d|&|note)[^()]*\)|[^a-z ]")


@dataclass(frozen=True, slots=True)
class Figure:
    """A number that keeps its working."""

    term: Term

    def _with(self, number: float, sign: str, other: "Figure") -> "Figure":
        return Figure(Term(number, f"{{}} {sign} {{}}", (self.term, other.term), 0, 0))

    def __add__(self, other: "Figure") -> "Figure":
        return self._with(self.term.number + other.term.number, "+", other)

    def __sub__(self, other: "Figure") -> "Figure":
        return self._with(self.term.number - other.term.number, "−", other)

    def __mul__(self, other: "Figure") -> "Figure":
        return self._with(self.term.number * other.term.number, "×", other)

    def __truediv__(self, other: "Figure") -> "Figure":
        return self._with(self.term.number / other.term.number, "÷", other)


def constant(number: int) -> Figure:
    """A number that needs no source."""
    return Figure(Term(number, str(number), (), 0, 0))


def mean(figures: Sequence[Figure]) -> Figure:
    """Their average."""
    return sum(figures[1:], figures[0]) / constant(len(figures))


def ends_early(cell: Quantity, sources: SourceIndex) -> bool:
    """Whether its year ends by March, and so may go by the name of the calendar year before."""
    return bool(_EARLY.search(f"{cell.key} {sources.segments[cell.segment].context}"))


class Accounts:
    """The rows that the sources' statements have, by year."""

    def __init__(self, sources: SourceIndex) -> None:
        self.cells: defaultdict[tuple[str, int], list[Quantity]] = defaultdict(list)
        for cell in (cell for cell in sources.everything.quantities if "20" in cell.key or "19" in cell.key):
            segment = sources.segments[cell.segment]
            if (year := year_of(cell)) and segment.fields and segment.standing == "fact":
                label = " ".join(_NOT_LABEL.sub(" ", row_name(segment)[:MAX_LABEL].lower()).split())
                for row in (row for row, labels in ROW_LABELS.items() if labels.fullmatch(label)):
                    self.cells[row, year].append(cell)
        self._read = {cell: key for key, cells in self.cells.items() for cell in cells}
        self.end_early = any(ends_early(cell, sources) for cell in self._read)

    def is_clear(self, result: Term) -> bool:
        """Whether each of its rows has one value for a year, as it has not where two firms report, or in "1.250"."""
        rows = set(result.segments())
        keys = {key for cell, key in self._read.items() if cell.segment in rows}
        cells = [self.cells[key] for key in keys]
        is_ambiguous = any(_THOUSANDS_POINT.search(cell.text) for own in cells for cell in own)
        return not is_ambiguous and all(len({abs(cell.amount.base) for cell in own}) == 1 for own in cells)


class Year(NamedTuple):
    """One column of the accounts. A row that it lacks raises LookupError."""

    cells: Mapping[tuple[str, int], Sequence[Quantity]]
    number: int

    def of(self, row: str) -> Figure:
        """The row's figure."""
        cell = self.cells.get((row, self.number), ())[0]
        is_loss = len(cell.readings) > 1 and any(own.number < 0 for own in cell.readings)
        number = abs(cell.amount.base) if row in _COSTS else -abs(cell.amount.base) if is_loss else cell.amount.base
        return Figure(term_for(cell, number)._replace(pattern=cell.text.strip("()-−") if row in _COSTS else cell.text))

    @property
    def before(self) -> "Year":
        """The year before."""
        return Year(self.cells, self.number - 1)

    def average(self, row: str) -> Figure:
        """Of the row's figures at the year's start and end."""
        return mean([self.of(row), self.before.of(row)])


Formula = Callable[[Year], Figure]
Balance = Callable[[Year, str], Figure]  # A balance is taken as the year's average, or at its end.
_BALANCES: tuple[Balance, ...] = (Year.average, Year.of)


class Measure(NamedTuple):
    """What is asked for, and each usual way to work it out."""

    name: str
    formulas: Sequence[Formula]
    is_amount: bool = False
    pattern: str = ""  # The words that name it, if they are more than its name.

    @property
    def is_row(self) -> bool:
        """Whether a statement prints it."""
        return self.name in ROW_NAMES

    def figures(self, accounts: Accounts, work_out: Callable[[Formula, Year], Figure], year: int) -> Iterator[Figure]:
        """Yields the result of each formula whose rows the accounts have."""
        for formula in self.formulas:
            with suppress(LookupError, ZeroDivisionError):
                yield work_out(formula, Year(accounts.cells, year))


def _row(row: str) -> Formula:
    return lambda year: year.of(row)


def _margin(formula: Formula) -> Formula:
    return lambda year: formula(year) / year.of("revenue")


def _over(upper: str, lower: str) -> Formula:
    return lambda year: year.of(upper) / year.of(lower)


def _each_balance(formula: Callable[[Year, Balance], Figure]) -> list[Formula]:
    def on(balance: Balance) -> Formula:
        return lambda year: formula(year, balance)

    return list(map(on, _BALANCES))


def _turnover(flow: str, stock: str) -> list[Formula]:
    return _each_balance(lambda year, balance: year.of(flow) / balance(year, stock))


def _days(year: Year, balance: Balance, stock: str, flow: Figure) -> Figure:
    return constant(365) * balance(year, stock) / flow


def _days_of(stock: str, flow: Formula) -> list[Formula]:
    return _each_balance(lambda year, balance: _days(year, balance, stock, flow(year)))


def _cycle(bought: Formula) -> list[Formula]:
    def cycle(year: Year, balance: Balance) -> Figure:
        held = _days(year, balance, "inventory", year.of("cost of sales"))
        owed = _days(year, balance, "receivables", year.of("revenue"))
        return held + owed - _days(year, balance, "payables", bought(year))

    return _each_balance(cycle)


def _purchases(year: Year) -> Figure:
    return year.of("cost of sales") + year.of("inventory") - year.before.of("inventory")


def _ebitda(year: Year) -> Figure:
    return year.of("operating income") + year.of("depreciation")


def _ebitda_from_below(year: Year) -> Figure:
    return year.of("net income") + year.of("interest") + year.of("tax") + year.of("depreciation")


def _free_cash(year: Year) -> Figure:
    return year.of("operating cash flow") - year.of("capital expenditure")


def _gross(year: Year) -> Figure:
    return year.of("revenue") - year.of("cost of sales")


_COST = _row("cost of sales")
_QUICK: list[Formula] = [
    lambda year: (year.of("current assets") - year.of("inventory")) / year.of("current liabilities"),
    lambda year: (year.of("cash") + year.of("receivables")) / year.of("current liabilities"),
    lambda year: (year.of("cash") + year.of("investments") + year.of("receivables")) / year.of("current liabilities"),
]
MEASURES = [
    Measure("gross margin", [_margin(_row("gross profit")), _margin(_gross)], pattern="gross (profit )?margin"),
    Measure("operating margin", [_margin(_row("operating income"))], pattern="operating (income |profit )?(% )?margin"),
    Measure("net margin", [_margin(_row("net income"))], pattern="net (income |profit )?(% )?margin"),
    Measure("EBITDA margin", [_margin(_ebitda), _margin(_ebitda_from_below)], pattern="ebitda (% )?margin"),
    Measure("EBITDA", [_ebitda, _ebitda_from_below], is_amount=True),
    Measure("EBITDA less capex", [lambda year: _ebitda(year) - year.of("capital expenditure")], is_amount=True),
    Measure("free cash flow", [_free_cash], is_amount=True, pattern="free cash ?flow|fcf"),
    Measure("working capital", [lambda year: year.of("current assets") - year.of("current liabilities")], True),
    Measure(
        "current ratio", [_over("current assets", "current liabilities")], False, "(current|working capital) ratio"
    ),
    Measure("quick ratio", _QUICK),
    Measure("operating cash flow ratio", [_over("operating cash flow", "current liabilities")]),
    Measure("return on assets", _turnover("net income", "assets"), pattern="return on assets|roa"),
    Measure("return on equity", _turnover("net income", "equity"), pattern="return on equity|roe"),
    Measure("asset turnover", _turnover("revenue", "assets")),
    Measure("fixed asset turnover", _turnover("revenue", "fixed assets")),
    Measure("inventory turnover", _turnover("cost of sales", "inventory")),
    Measure("interest coverage", [_over("operating income", "interest"), lambda y: _ebitda(y) / y.of("interest")]),
    Measure("effective tax rate", [_over("tax", "income before tax")]),
    Measure("payout ratio", [_over("dividends", "net income")], pattern="(dividend )?payout ratio"),
    Measure("retention ratio", [lambda year: constant(1) - year.of("dividends") / year.of("net income")]),
    Measure("DIO", _days_of("inventory", _COST), pattern="days inventory outstanding|dio"),
    Measure("DSO", _days_of("receivables", _row("revenue")), pattern="days sales outstanding|dso"),
    Measure(
        "DPO",
        [*_days_of("payables", _purchases), *_days_of("payables", _COST)],
        pattern="days payables? outstanding|dpo",
    ),
    Measure("cash conversion cycle", [*_cycle(_purchases), *_cycle(_COST)], pattern="cash conversion cycle|ccc"),
    *(Measure(row, [_row(row)], is_amount=True, pattern=names) for row, names in ROW_NAMES.items()),
]
_NAMES = [(re.compile(rf"\b(?:{own.pattern or own.name})(?!\w)", re.IGNORECASE), own) for own in MEASURES]


def measures_in(text: str) -> list[tuple[re.Match[str], Measure]]:
    """Returns the measures that a text names, in order. Of two names that overlap, the longer counts."""
    found = [(name, measure) for pattern, measure in _NAMES for name in pattern.finditer(text)]
    kept: list[tuple[re.Match[str], Measure]] = []
    for name, measure in sorted(found, key=lambda pair: (pair[0].start(), -pair[0].end())):
        if not kept or kept[-1][0].end() <= name.start():
            kept.append((name, measure))
    return kept


def share_of_revenue(measure: Measure) -> Measure:
    """The amount as a margin."""
    return Measure(f"{measure.name} as a share of revenue", list(map(_margin, measure.formulas)))
