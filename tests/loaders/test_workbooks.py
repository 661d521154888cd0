import io
import random
from datetime import date, datetime, time, timedelta
from decimal import Decimal

import openpyxl
import pytest
import xlsxwriter
from sample_documents import WORKBOOKS, ods_with, plains, saved, segments, with_part, xlsx_of

from sooth_core import InputError
from sooth_core.loaders import SourceWarning, load_bytes
from sooth_core.loaders.cell_values import cell_text, shown_number

pytestmark = pytest.mark.filterwarnings("error::sooth_core.loaders.SourceWarning")
each_format = pytest.mark.parametrize("kind", WORKBOOKS)

FLEET = [["boat", "berths", "port"], ["Tern", 4, "Hull"], ["Skua", 6, "Wick"]]
TERN, SKUA = "boat: Tern, berths: 4, port: Hull", "boat: Skua, berths: 6, port: Wick"


def read(kind, rows, merged=()):
    return segments(WORKBOOKS[kind]({"Sheet1": rows}, merged), f"a.{kind}")


def test_a_workbook_needs_no_name():
    assert [plains(make({"Sheet1": FLEET}), "upload") for make in WORKBOOKS.values()] == [[TERN, SKUA]] * 3


@each_format
def test_every_sheet_is_read_and_each_row_names_its_place(kind):
    sheets = {"Fleet": [["Hire boats"], ["In summer"], [], *FLEET], "Empty": [], "Sheet3": [[], ["Fuel is extra."]]}
    found = segments(WORKBOOKS[kind](sheets), f"a.{kind}")
    assert [(segment.plain, segment.context, segment.locator) for segment in found[3:]] == [
        (TERN, "Fleet > Hire boats > In summer", "sheet Fleet, row 5"),
        (SKUA, "Fleet > Hire boats > In summer", "sheet Fleet, row 6"),
        ("Fuel is extra.", "", "sheet Sheet3, row 2"),
    ]


@each_format
def test_a_value_keeps_its_type_and_its_unit(kind):
    values = [date(2031, 2, 1), (datetime(2031, 2, 1, 14, 30), "d/m/yy h:mm"), (0.155, "0%"), (1200, "[$€-407]#,##0")]
    [row] = read(kind, [list("abcdefg"), [*values, True, 0.1 + 0.2, "007"]])
    found = [field.value.replace(" %", "%") for field in row.fields]
    assert found == ["2031-02-01", "2031-02-01 14:30", "15.5%", "€1,200", "TRUE", "0.3", "007"]


@pytest.mark.parametrize(
    ("rows", "merged", "expected"),
    [
        ([[], [None, None, *FLEET[0]], [None, None, *FLEET[1]]], [], [TERN]),
        ([FLEET[0], [], FLEET[1], [], [], FLEET[2], [], ["Ask us."]], [], [TERN, SKUA, "Ask us."]),
        ([["Fleet"], *FLEET], [(0, 0, 0, 2)], ["Fleet", TERN, SKUA]),
        ([["Printed:", "today"], ["By", "Ana"], *FLEET], [], ["Printed: today", "By: Ana", TERN, SKUA]),
        ([*FLEET[:2], [], ["Extras"], ["item", "fee"], ["Oars", 5]], [], [TERN, "Extras", "item: Oars, fee: 5"]),
        ([*FLEET[:2], [], ["Skua", "n/a", "Wick"], FLEET[1]], [], [TERN, SKUA.replace("6", "n/a"), TERN]),
        ([*FLEET[:2], [], ["Total", 4]], [], [TERN, "boat: Total, berths: 4"]),
        ([["Skipper", "Ana"], ["Berths", 4], ["Port", "Hull"]], [], ["Skipper: Ana", "Berths: 4", "Port: Hull"]),
        ([["boat", "fee"], ["Tern", 4], ["Skua", "n/a"]], [], ["boat: Tern, fee: 4", "boat: Skua, fee: n/a"]),
        ([*FLEET[:2], ["Skua", 6]], [(1, 2, 2, 2)], [TERN, SKUA.replace("Wick", "Hull")]),
        (
            [["boat", "price"], [None, "day", "week"], ["Tern", 95, 500]],
            [(0, 0, 1, 0), (0, 1, 0, 2)],
            ["boat: Tern, price day: 95, price week: 500"],
        ),
        (
            [[None, "summer", None, "winter"], ["boat", "day", "week", "day", "week"], ["Tern", 9, 50, 6, 30]],
            [],
            ["boat: Tern, summer day: 9, summer week: 50, winter day: 6, winter week: 30"],
        ),
        ([["boat", "fee", "mass"], [None, "EUR", "kg"], ["Tern", 9, 80]], [], ["boat: Tern, fee EUR: 9, mass kg: 80"]),
        ([["boat", "note", "n"], ["Tern", "a | b\nc", 1]], [], ["boat: Tern, note: a | b c, n: 1"]),
    ],
)
@each_format
def test_each_cell_stays_under_its_header_however_the_sheet_is_laid_out(kind, rows, merged, expected):
    assert [segment.plain for segment in read(kind, rows, merged)] == expected


def test_no_layout_loses_a_cell_or_misplaces_it():
    chance = random.Random(3)
    for _ in range(60):
        cells = [
            [chance.choice([None, None, f"w{row}x{at}", 7000 + 10 * row + at]) for at in range(4)] for row in range(9)
        ]
        rows = [[] if chance.random() < 0.2 else row for row in cells]
        source = load_bytes(xlsx_of({"A": rows}), "a.xlsx")
        for number, row in enumerate(rows, 1):
            for cell in filter(None, row):
                at = source.text.index(str(cell))
                is_header = source.text[at:].partition("\n")[2].startswith("| ---")
                assert is_header or source.locator_at(at) == f"sheet A, row {number}"


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1234.5678, "#,##0.00", "1,234.5678"),
        (2.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$2.50"),
        (-1200, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "-$1,200"),
        (9.9, "#,##0.00\\ [$€-407]", "9.90 €"),
        (0.07, "0.0%", "7.0%"),
        (7, '0"%"', "7%"),
        (50, '0 "µg"', "50 µg"),
        (50, 'General" kg"', "50 kg"),
        (2134, "00000", "02134"),
        (5550100123, "\\(000\\)\\ 000\\-0000", "(555) 010-0123"),
        (1_250_000, '0.0,,"M"', "1.25M"),
        (1500, '[>=1000000]0,,"M";0', "1500"),
        (1.5, "# ?/?", "1.5"),
        (0.00012, "0.00E+00", "0.00012"),
        (6.02e23, "General", "6.02e+23"),
        (123456789012345.0, "@", "123456789012345"),
        (time(14, 29, 59, 999_900), "h:mm", "14:30"),
        (timedelta(hours=26, minutes=30), "[h]:mm", "26:30:00"),
    ],
)
def test_a_number_is_written_as_it_is_shown_but_never_rounded(value, code, text):
    assert cell_text(value, code) == text


@pytest.mark.parametrize(
    ("value", "shown", "text"),
    [
        ("1234.567", "1.234,57 €", "1,234.567 €"),
        ("-1200", "($1,200)", "-$1,200"),
        ("0.07", "7,0%", "7.0%"),
        ("2134", "02134", "02134"),
        ("1250000", "1.3M", "1.3M"),
        ("1.5", "1 1/2", "1 1/2"),
        ("0.004", "0.00", "0.004"),
    ],
)
def test_a_number_from_another_locale_keeps_its_value_and_unit(value, shown, text):
    assert shown_number(Decimal(value), shown) == text


def test_a_workbook_that_counts_days_from_1904_gives_the_same_date():
    with xlsxwriter.Workbook(file := io.BytesIO(), {"date_1904": True, "default_date_format": "d/m/yy"}) as book:
        book.add_worksheet().write(0, 0, date(2031, 2, 1))
    assert load_bytes(file.getvalue(), "a.xlsx").text == "2031-02-01"


def test_a_formula_gives_its_result_or_says_that_it_has_none():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        (sheet := book.add_worksheet()).write_formula(0, 0, "=2*3", None, 6)
        sheet.write_formula(1, 0, "=2*4")
    (other := openpyxl.Workbook()).active.append(["Total:", "=2*4"])
    for data, text in ((file.getvalue(), "6\n\n(not calculated)"), (saved(other), "- Total: (not calculated)")):
        with pytest.warns(SourceWarning, match=r"a\.xlsx has formulas with no stored result \(1\)"):
            assert load_bytes(data, "a.xlsx").text == text


def test_a_wrong_stated_size_and_a_far_cell_or_merge_cost_nothing():
    def damage(content):
        merge = b'</sheetData><mergeCells><mergeCell ref="A9:XFD1048575"/></mergeCells>'
        far = b'<row r="1048576"><c r="XFD1048576"><v>7</v></c></row>'
        return content.replace(b'ref="A1:C3"', b'ref="A1"').replace(b"</sheetData>", far + merge)

    assert plains(with_part(xlsx_of({"Sheet1": FLEET}), "xl/worksheets/sheet1.xml", damage), "a.xlsx") == [
        TERN,
        SKUA,
        "7",
    ]


def repeated(text, rows, columns):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_empty_repeats_are_only_counted():
    [found] = segments(ods_with(repeated("", 1_000_000, 16_000) + repeated("Fuel is extra.", 1, 1)), "a.ods")[1:]
    assert found.locator == "sheet A, row 1000001"


@pytest.mark.parametrize(
    "make",
    [
        lambda: ods_with(repeated("x", 1_000_000, 16_000)),
        lambda: xlsx_of({"A": [["long " * 2000]] * 100}),
        lambda: WORKBOOKS["xls"]({"A": [["long " * 2000]] * 100}),
        lambda: xlsx_of({"A": [["long " * 2000], *[[None] * 150 + [1]] * 20]}, [(0, 0, 20, 149)]),
    ],
)
def test_the_limit_holds_for_what_is_repeated(make):
    with pytest.raises(InputError, match="upload is larger than the limit of 300,000 bytes once unpacked"):
        load_bytes(make(), "upload", max_bytes=300_000)


@each_format
def test_a_workbook_with_no_cells_is_blank(kind):
    with pytest.raises(InputError, match=f"a.{kind} is blank"):
        read(kind, [])
