"""One table, saved in every format, gets the verdicts of the clean one from the real model."""

import csv
import io
import json
from datetime import date

import docx
import pptx
import pytest
from sample_documents import (
    WORKBOOKS,
    add_table,
    email_of,
    html_table,
    new_pdf,
    new_slide,
    saved,
    strict,
    xlsx_of,
)

from sooth_core import verify
from sooth_core.loaders import load_bytes

TABLE = [
    ["Boat", "Berths", "Nightly price", "Discount", "Available from"],
    ["Tern", "4", "€1,200", "15%", "2031-02-14"],
    ["Skua", "6", "€1,850", "5%", "2031-03-21"],
]
TYPED = [
    TABLE[0],
    ["Tern", 4, (1200, "[$€-407]#,##0"), (0.15, "0%"), date(2031, 2, 14)],
    ["Skua", 6, (1850, "[$€-407]#,##0"), (0.05, "0%"), date(2031, 3, 21)],
]
GERMAN = [TABLE[0], ["Tern", "4", "1.200,00 €", "15 %", "14.02.2031"], ["Skua", "6", "1.850,00 €", "5 %", "21.03.2031"]]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
# Each claim, and whether it is flagged.
CLAIMS = {
    "The Tern has 4 berths.": False,
    "The Skua's nightly price is €1,850.": False,
    "The Tern's discount is 15%.": False,
    "The Skua is available from 21 March 2031.": False,
    "The Skua has 8 berths.": True,
    "The Tern's nightly price is €1,250.": True,
    "The Tern is available from 12 February 2031.": True,
}


def as_csv(rows=TABLE, delimiter=","):
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(rows)
    return file.getvalue()


def as_docx():
    table = (document := docx.Document()).add_table(0, len(TABLE[0]))
    for row in TABLE:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    return saved(document)


def as_pptx():
    add_table(new_slide(deck := pptx.Presentation(), "Our fleet"), TABLE)
    return saved(deck)


def as_pdf():
    (pdf := new_pdf()).add_page()
    pdf.core_fonts_encoding = "cp1252"
    with pdf.table(TABLE, text_align="LEFT"):
        pass
    return bytes(pdf.output())


def attached():
    (message := email_of("See the list.")).add_attachment(xlsx_of({"Fleet": TYPED}), "application", "zip", filename="a")
    return bytes(message)


TITLED = {"Notes": [["Ask at the desk."]], "Fleet": [["Our fleet"], [], *TYPED[:2], [], TYPED[2]]}
SAMPLES = {
    "clean.csv": lambda: as_csv().encode(),
    "german.csv": lambda: ("sep=;\r\nOur fleet;;;;\r\n" + as_csv(GERMAN, ";")).encode("utf-8-sig"),
    "windows.csv": lambda: as_csv().encode("cp1252"),
    "unicode.txt": lambda: as_csv(delimiter="\t").encode("utf-16"),
    "full-width.csv": lambda: as_csv().translate(FULL_WIDTH).encode(),
    "records.json": lambda: json.dumps([dict(zip(TABLE[0], row, strict=True)) for row in TABLE[1:]]).encode(),
    "page.html": lambda: html_table(TABLE).encode(),
    "web-export.xls": lambda: html_table(TABLE).encode(),
    "text-export.xls": lambda: as_csv(delimiter="\t").encode(),
    "word.docx": as_docx,
    "strict.docx": lambda: strict(as_docx()),
    "slides.pptx": as_pptx,
    "strict.pptx": lambda: strict(as_pptx()),
    "pages.pdf": as_pdf,
    **{f"typed.{kind}": lambda make=make: make({"Sheet1": TYPED}) for kind, make in WORKBOOKS.items()},
    **{f"titled.{kind}": lambda make=make: make(TITLED) for kind, make in WORKBOOKS.items()},
    "text.xlsx": lambda: xlsx_of({"Sheet1": TABLE}),
    "strict.xlsx": lambda: strict(xlsx_of({"Sheet1": TYPED})),
    "body.eml": lambda: bytes(email_of(html_table(TABLE), "html", cte="base64")),
    "attached.eml": attached,
}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_verdicts_are_those_of_the_clean_table(name):
    report = verify("\n".join(CLAIMS), load_bytes(SAMPLES[name](), name))
    assert {verdict.text: verdict.flagged for verdict in report.verdicts} == CLAIMS
    for verdict in report.verdicts:
        assert verdict.text[4:8] in verdict.evidence.text  # The boat's own row.


@pytest.mark.parametrize(("claim", "kind"), [("The dose is 50 µg.", "PASS"), ("The dose is 50 g.", "FAIL")])
def test_a_symbol_does_not_reverse_a_verdict(claim, kind):
    paragraph = (document := docx.Document()).add_paragraph("The dose is 50 ")
    paragraph.add_run("\uf06d").font.name = "Symbol"
    paragraph.add_run("g.")
    assert verify(claim, load_bytes(saved(document), "a.docx")).verdicts[0].kind == kind
