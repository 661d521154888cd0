import codecs
import csv
import io
import random

import pytest
from sample_documents import plains, segments

from sooth_core import InputError
from sooth_core.loaders import load_bytes
from sooth_core.loaders.decoding import decode, read_text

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
MENU = "dish,price\nPurée,€4\nSoufflé,€9\n"
FILES = {
    "menu.txt": "Purées cost €4.\n\nA soufflé costs €9 and\ntakes “a while”.\n",
    "menu.md": "# Menu\n\n- Purée: €4\n- Soufflé: €9\n",
    "menu.json": '[\n {"dish": "Purée", "price": "€4"},\n {"dish": "Soufflé", "price": "€9"}\n]',
    "menu.jsonl": '{"dish": "Purée", "price": "€4"}\n{"dish": "Soufflé", "price": "€9"}\n',
    "menu.yaml": "- dish: Purée\n  price: €4\n- dish: Soufflé\n  price: €9\n",
    "menu.csv": MENU,
    "menu.tsv": MENU.replace(",", "\t"),
}
ROWS = ["dish: Purée, price: €4", "dish: Soufflé, price: €9"]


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
@pytest.mark.parametrize("text", ["Возврат в течение 30 дней.", "商品可在30天内退货。一律免运费。\n", "Open daily."])
def test_utf16_needs_no_mark_in_any_script(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1250", "Zwrot towaru jest możliwy w ciągu 30 dni. Opłata wynosi 5 zł."),
        ("iso8859-2", "Zboží lze vrátit do 30 dnů. Poštovné činí 99 Kč."),
        ("cp1251", "Возврат в течение месяца"),
        ("cp1252", "Entry costs £5 for each adult, or €6."),
        ("cp1253", "Η επιστροφή γίνεται εντός 30 ημερών."),
        ("cp1254", "Ürünü 30 gün içinde iade edebilirsiniz. Kargo ücretsiz değildir, şimdi alın."),
        ("mac-roman", "Le café coûte 5 € à la crêperie, très bon marché."),
        ("gbk", "商品,价格\n茶,30\n咖啡,45\n"),
        ("shift_jis", "商品,価格\nお茶,300\nコーヒー,450\n"),
        ("big5", "商品可在三十天內退貨，一律免運費。"),
        ("cp949", "상품은 30일 이내에 반품할 수 있습니다."),
        ("utf-8", "The shop opens at nine. " * 20_000 + "Entry costs £5."),
    ],
    ids=lambda value: value[:10],
)
def test_text_needs_no_declared_encoding(encoding, text):
    assert load_bytes(text.encode(encoding), "a.txt").text == text


def test_a_declared_charset_is_used_unless_the_file_has_a_mark():
    assert decode("£2".encode("cp850"), "a.txt", "IBM850") == "£2"
    assert decode("£2".encode("utf-8-sig"), "a.txt", "iso-8859-1") == "£2"
    assert decode("£2".encode(), "a.txt", "hex") == "£2"
    with pytest.raises(InputError, match=r"a\.txt is cut short, or is not all in utf-8: byte 4 "):
        decode("Is £2".encode("cp1252"), "a.txt", "utf-8")


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.txt", "is blank"),
        (b"", "a.pdf", "is blank"),
        (codecs.BOM_UTF8 + b" \r\n", "a.csv", "is blank"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "a.txt", "is not a text file: it is image/png"),
        (random.Random(1).randbytes(4000), "a.md", "is not a text file"),
        (bytes(range(1, 128)), "a.bin", "is not a text file"),
        (b"<html>Please sign in</html>", "a.pdf", "is damaged, or is not a PDF"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_a_file_with_no_text_is_named_with_the_cause(data, name, cause):
    with pytest.raises(InputError, match=f"{name} {cause}"):
        load_bytes(data, name)


def test_a_log_with_colour_codes_is_text(tmp_path):
    text = "\x1b[31mFAILED\x1b[0m the café's till\n"
    (path := tmp_path / "run.log").write_text(text, "utf-8")
    assert read_text(path) == text
