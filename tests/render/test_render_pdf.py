"""The PDF, read back. The tests of other scripts need Noto's CJK and emoji fonts."""

import sys
from functools import partial

import pypdfium2
import pytest
import typst
from samples import AWKWARD, checked, filled_with

from sooth_core import InputError
from sooth_core._utils.escaping import visible
from sooth_core.render import render


def squeezed(text):
    return "".join(text.split())


def pages(report):
    return list(pypdfium2.PdfDocument(render(report, "pdf")))


def read(report):
    """The text inside the margins, without its white space."""
    boxes = (page.get_textpage().get_text_bounded(50, 50, page.get_width() - 50, 800) for page in pages(report))
    return squeezed("".join(boxes))


def test_it_gives_each_claim_with_its_evidence_and_findings():
    text = read(checked(question="What is the price?"))
    for part in ("Failed", "What is the price?", "2. FAIL", "Entry costs £6.", "£6, not £9", "not found 0.80"):
        assert squeezed(part) in text


@pytest.mark.parametrize(
    "text", ["退货期限为三十天。", "Die Größe kostet 5 € – „fünf“.", "Dana kembali Rp5.000.", "Привет", "Yes 🦊🧾"]
)
def test_other_scripts_are_drawn(text):
    made = read(checked(question=text))
    assert squeezed(text) in made
    assert "Noinstalledfont" not in made


def test_a_letter_that_no_font_has_is_given_by_its_number(monkeypatch):
    monkeypatch.setattr(typst, "compile", partial(typst.compile, ignore_system_fonts=True))
    made = read(checked(question="Größe 退货 🦊"))
    assert "Größe[U+9000][U+8D27][U+1F98A]" in made
    assert "Noinstalledfont" in made


@pytest.mark.parametrize("text", AWKWARD, ids=ascii)
def test_text_is_never_markup(text):
    assert f"Question{squeezed(visible(text))}Answer" in read(filled_with(text)[0])


@pytest.mark.parametrize("text", ["x1" * 400, "word " * 3000, "line\n" * 150], ids=["unbroken", "words", "lines"])
def test_long_text_stays_on_the_pages(text):
    report, _ = filled_with(f"{text}END")
    assert squeezed(f"Evidence:{text}END") in read(report)


def test_a_missing_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(InputError, match=r"\[pdf\]"):
        render(checked(), "pdf")
