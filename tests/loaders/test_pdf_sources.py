import io
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
from fpdf import FPDF
from sample_documents import new_pdf, pdf_of, plains, segments

from sooth_core import InputError
from sooth_core.loaders import SourceWarning, load_bytes

pytestmark = pytest.mark.filterwarnings("error::sooth_core.loaders.SourceWarning")

SENTENCES = [
    "Boats hired from Harbour Boats Limited in North Quay must be back by 18:00 on the last day of the hire.",
    "A late return costs 45 EUR for each hour, which Dr. Okafor or the Duty Manager may waive in bad weather.",
    "The deposit is 1,200 EUR and is paid back within 14 days unless the Marine Survey Office finds damage.",
    "Fuel is extra.",
]


@pytest.mark.parametrize("align", "LJ")
@pytest.mark.parametrize("width", [55, 70, 85, 110, 135, 160, 190])
def test_wrapping_splits_no_sentence(width, align):
    (pdf := new_pdf()).add_page()
    pdf.multi_cell(width, 5, " ".join(SENTENCES), align=align)
    assert plains(bytes(pdf.output()), "a.pdf") == SENTENCES


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_turned_text_is_read_like_upright_text(angle):
    (pdf := new_pdf()).add_page()
    with pdf.rotation(angle, 105, 148):
        pdf.set_xy(60, 130)
        pdf.multi_cell(85, 5, " ".join(SENTENCES), align="L")
    document = pypdfium2.PdfDocument(bytes(pdf.output()))
    document[0].set_rotation(angle)
    document.save(file := io.BytesIO())
    assert plains(file.getvalue(), "a.pdf") == SENTENCES


def test_a_change_of_font_splits_no_sentence():
    (pdf := new_pdf()).add_page()
    pdf.write(5, "Before the boat leaves the quay, the skipper must read and sign the form that we call\n")
    pdf.set_font("Courier", size=8)
    pdf.write(5, "HB-4471.")
    (sentence,) = plains(bytes(pdf.output()), "a.pdf")
    assert sentence.endswith("that we call HB-4471.")


def test_two_columns_are_read_one_after_the_other():
    (pdf := new_pdf()).add_page()
    with pdf.text_columns(ncols=2, balance=True, text_align="J") as columns:
        columns.write(" ".join(SENTENCES * 3))
    assert plains(bytes(pdf.output()), "a.pdf") == SENTENCES * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The deposit is re-\nfunded in full.", "The deposit is refunded in full."),
        ("It sleeps twenty-\nfive people.", "It sleeps twenty-five people."),
        ("Quote the code HB-\n4471 to us.", "Quote the code HB-4471 to us."),
        ("It takes 10-\n12 days.", "It takes 10-12 days."),
        ("A part-time cook, or part-\ntime crew.", "A part-time cook, or part-time crew."),
    ],
)
def test_only_the_hyphen_that_wrapping_added_is_removed(text, expected):
    assert plains(pdf_of(text), "a.pdf") == [expected]


def test_lines_that_stand_alone_stay_apart():
    lines = ["Invoice 4471", "Name: Ana Ruiz", "Total: 95 EUR", "- a life jacket for each person aboard", "- a chart"]
    assert plains(pdf_of("\n".join(lines)), "a.pdf") == [line.removeprefix("- ") for line in lines]


def test_a_sentence_runs_over_a_page_break_and_its_running_lines():
    class Headed(FPDF):
        def header(self):
            self.cell(0, 5, "Harbour Boats terms")

        def footer(self):
            self.set_y(-15)
            self.cell(0, 5, f"Page {self.page_no()} of 4")

    (pdf := Headed()).set_font("Helvetica", size=11)
    data = pdf_of("Fuel is extra. The deposit is paid back within", "14 days. Dogs are fine.", "", "No cats.", pdf=pdf)
    assert [(segment.plain, segment.page) for segment in segments(data, "a.pdf")] == [
        ("Harbour Boats terms", 1),
        ("Fuel is extra.", 1),
        ("The deposit is paid back within 14 days.", 1),
        ("Dogs are fine.", 2),
        ("No cats.", 4),
    ]


def test_a_table_keeps_its_header_and_its_heading():
    (pdf := new_pdf()).add_page()
    pdf.set_font_size(18)
    pdf.cell(0, 12, "Our fleet", new_x="LMARGIN", new_y="NEXT")
    pdf.set_font_size(11)
    with pdf.table([["Boat", "Berths", "Day price"], ["Sea Tern", "4", "95"], ["Skua", "", "140"]], text_align="LEFT"):
        pass
    rows = segments(bytes(pdf.output()), "a.pdf")[1:]
    assert [row.plain for row in rows] == ["Boat: Sea Tern, Berths: 4, day price: 95", "Boat: Skua, day price: 140"]
    assert rows[0].context == "Our fleet"


def test_a_partly_scanned_file_names_the_pages_that_were_not_read():
    with pytest.warns(SourceWarning, match=r"a\.pdf: pages 1-2, 5 are scanned"):
        found = segments(pdf_of(None, None, "", "Fuel is extra.", None), "a.pdf")
    assert [(segment.plain, segment.page) for segment in found] == [("Fuel is extra.", 4)]


def stamped_scan():
    class Stamped(FPDF):
        def footer(self):
            self.text(20, 290, "Made with a pocket scanner")

    (pdf := Stamped()).set_font("Helvetica")
    return pdf_of(None, pdf=pdf)


def encrypted(password):
    (pdf := new_pdf()).set_encryption(owner_password="owner", user_password=password)
    return pdf_of("Fuel is extra.", pdf=pdf)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf_of(None, None), "is scanned"),
        (stamped_scan, "is scanned"),
        (lambda: pdf_of(""), "is blank"),
        (lambda: encrypted("open"), "is encrypted"),
        (lambda: pdf_of("Fuel is extra.")[:300], "is a damaged PDF"),
    ],
)
def test_a_pdf_that_cannot_be_read_is_named_with_the_cause(make, cause):
    with pytest.raises(InputError, match=f"a.pdf {cause}"):
        load_bytes(make(), "a.pdf")


def test_a_pdf_that_opens_with_no_password_is_read():
    assert load_bytes(encrypted(""), "a.pdf").text == "Fuel is extra."


def test_the_size_limit_holds_for_the_text_too():
    with pytest.raises(InputError, match="once unpacked"):
        load_bytes(pdf_of(("All work and no play. " * 4 + "\n") * 45), "a.pdf", max_bytes=2500)


def test_many_threads_read_at_once():
    files = [pdf_of(f"Boat {number} is free.", "Fuel is extra.") for number in range(8)] * 20
    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda data: load_bytes(data, "a.pdf").text, files))
    assert texts == [f"Boat {number} is free.\n\nFuel is extra." for number in range(8)] * 20
