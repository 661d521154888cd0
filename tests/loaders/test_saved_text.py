import codecs
import csv
import io
import random

import pytest
from sample_documents import docx_of, pdf_of, plains, segments

from sooth_core import InputError, verify
from sooth_core.loaders import load_bytes
from sooth_core.loaders.decoding import decode

SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be with a mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
}
MENU = "dish,price\nCrêpe,€4\nSoufflé,€9\n"
FILES = {
    "menu.txt": "Crêpes cost €4.\n\nA soufflé costs €9 and\ntakes “a while”.\n",
    "menu.md": "# Menu\n\n- Crêpe: €4\n- Soufflé: €9\n",
    "menu.json": '[\n {"dish": "Crêpe", "price": "€4"},\n {"dish": "Soufflé", "price": "€9"}\n]',
    "menu.jsonl": '{"dish": "Crêpe", "price": "€4"}\n{"dish": "Soufflé", "price": "€9"}\n',
    "menu.yaml": "- dish: Crêpe\n  price: €4\n- dish: Soufflé\n  price: €9\n",
    "menu.csv": MENU,
    "menu.tsv": MENU.replace(",", "\t"),
}
ROWS = ["dish: Crêpe, price: €4", "dish: Soufflé, price: €9"]


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", FILES)
def test_any_saving_gives_the_same_segments_on_the_same_lines(name, saving):
    found, clean = segments(SAVINGS[saving](FILES[name]), name), segments(FILES[name], name)
    assert [(s.plain, s.context, s.line) for s in found] == [(s.plain, s.context, s.line) for s in clean]
    assert "€9" in found[-1].plain and "€9" in FILES[name].splitlines()[found[-1].line - 1] + found[-1].text


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (MENU.replace(",", ";"), ""),
        ("sep=;\r\n" + MENU.replace(",", ";"), ""),
        ("sep=|\n" + MENU.replace(",", "|"), ""),
        ("Lunch menu\n" + MENU, "Lunch menu"),
        ("Lunch menu,\n,\n" + MENU, "Lunch menu"),
        ("Lunch menu, spring\n" + MENU, "Lunch menu, spring"),
        ("sep=;\nLunch menu, spring;\n;\n" + MENU.replace(",", ";"), "Lunch menu, spring"),
        (MENU.replace("\n", ",,\n"), ""),
        (MENU.replace("4\n", "4,\n,\n\n"), ""),
        (MENU.replace("\n", "\r"), ""),
    ],
)
def test_a_spreadsheet_gives_the_same_rows_at_offsets_into_its_file(text, title):
    rows = [segment for segment in segments(text, "menu.csv") if segment.plain != title]
    assert [(row.plain, row.context) for row in rows] == [(row, title) for row in ROWS]
    for row in rows:
        assert text[row.start : row.end] == row.text == text.splitlines()[row.line - 1]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "table",
    [
        [["boat", "berths"], ["Tern", "4"]],
        [["boat", "How many people can sleep aboard?"], ["Tern", "4"], ["Skua", "6"]],
        [["boat", "Berths\n(adults)", "Hull no."], ["Tern", "4", "7"], ["Skua", "6", "9"]],
        [["boat", "note"], ["Tern", 'Small, "dry";\n\nand quick'], ["Skua", "a\n" * 30 + "z"]],
        [["boat", "2030", "2031"], ["Tern", "1,5", "2,5"], ["Skua", "1,200", "3"]],
    ],
)
def test_each_cell_stays_under_its_header(table, delimiter):
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(table)
    header, *rows = [[" ".join(cell.split()) for cell in row] for row in table]
    found = [[(field.key, field.value) for field in s.fields] for s in segments(file.getvalue(), "a.csv") if s.fields]
    assert found == [list(zip(header, row, strict=True)) for row in rows]


def test_inch_marks_and_short_rows_do_not_end_a_table():
    text = 'part,size,note\nbolt,5",steel\nnail,2"\npin,1",brass\n'
    expected = ['part: bolt, size: 5", note: steel', 'part: nail, size: 2"', 'part: pin, size: 1", note: brass']
    assert plains(text, "parts.csv") == expected


@pytest.mark.parametrize(
    "text", ["We sold 1,500 boats\nThey sold 2,500 boats", "Er kostet 2,5 Euro\nSie kostet 3,5 Euro", "f(a,b)\nf(c,d)"]
)
def test_a_comma_in_a_number_or_a_call_makes_no_table(text):
    assert not any(segment.fields for segment in segments(text, "note.txt"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Возврат в течение 30 дней.", "商品可在30天内退货。一律免运费。\n", "a"])
def test_utf16_needs_no_mark_in_any_script(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.txt", "is blank"),
        (b"", "a.pdf", "is blank"),
        (codecs.BOM_UTF8 + b" \r\n", "a.csv", "is blank"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "a.txt", "is not a text file"),
        (random.Random(1).randbytes(4000), "a.md", "is not a text file"),
        (bytes(range(1, 128)), "a.bin", "is not a text file"),
        (b"PK\3\4\x14\0\0\0xl/workbook.xml", "a.xlsx", "is not a text file"),
        ("Возврат в течение месяца".encode("cp1251"), "a.txt", "is in an unknown encoding"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a.docx", "is an old Office file, or has a password"),
        (b"{\\rtf1 Hello}", "a.rtf", "is an RTF file"),
        (b"<html>Please sign in</html>", "a.pdf", "is damaged, or is not a PDF"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_file_with_no_text_is_named_with_the_cause(data, name, cause):
    with pytest.raises(InputError, match=f"{name} {cause}"):
        load_bytes(data, name)


def test_the_model_gives_the_same_verdicts_however_a_file_was_saved(tmp_path):
    table = "boat,berths,price per night\nTern,4,€120\nSkua,6,€185\n"
    prose = ["The Tern has 4 berths and costs €120 per night.", "The Skua has 6 berths and costs €185 per night."]
    files = {
        "clean.csv": table.encode(),
        "excel.csv": SAVINGS["windows"]("sep=;\nOur fleet;;\n" + table.replace(",", ";")),
        "unicode.txt": table.replace(",", "\t").encode("utf-16-le"),
        "page.html": "<table>{}</table>".format(
            "".join(f"<tr><td>{row.replace(',', '<td>')}" for row in table.splitlines())
        ).encode(),
        "word.docx": docx_of(*prose),
        "pages.pdf": pdf_of(*(text.replace("€120", "120\neuros").replace("€185", "185\neuros") for text in prose)),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        report = verify("The Tern has 4 berths. The Skua costs €150 per night.", tmp_path / name)
        assert [verdict.kind for verdict in report.verdicts] == ["PASS", "FAIL"], name
        assert "185" in report.verdicts[1].evidence.text
    assert [verdict.evidence.page for verdict in report.verdicts] == [1, 2]
