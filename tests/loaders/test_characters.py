"""No character vanishes, and none joins its neighbours into another value."""

import io

import docx
import pptx
import pytest
import xlsxwriter
import xlwt
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sample_documents import new_pdf, new_slide, ods_with, plains, saved

from sooth_core import InputError
from sooth_core.loaders import load_bytes

# Each run is a text and its look: "" for plain, "sup", "sub", or the name of a font.
CASES = {
    "50 µg": [("50 ", ""), ("m", "Symbol"), ("g", "")],
    "at −20 °C": [("at ", ""), ("\uf02d", "Symbol"), ("20 ", ""), ("\uf0b0", "Symbol"), ("C", "")],
    "10³ cells": [("10", ""), ("3", "sup"), (" cells", "")],
    "5 × 10⁻¹² m": [("5 × 10", ""), ("-1", "sup"), ("2", "sup"), (" m", "")],
    "1½ cups": [("1", ""), ("1", "sup"), ("/", ""), ("2", "sub"), (" cups", "")],
    "101₂ of CO2": [("101", ""), ("2", "sub"), (" of CO", ""), ("2", "sub")],
    "the 2nd, 2^n, 20°C": [
        ("the 2", ""),
        ("nd", "sup"),
        (", 2", ""),
        ("n", "sup"),
        (", 20", ""),
        ("o", "sup"),
        ("C", ""),
    ],
    "Oven ✓": [("Oven ", ""), ("ü", "Wingdings")],
    "1\ufffd5 days": [("1", ""), ("\uf033", "Wingdings"), ("5 days", "")],
    "３０日 ½": [("３０日", ""), (" ½", "")],
}


def as_html(runs):
    tags = {"": "{}", "sup": "<sup>{}</sup>", "sub": "<sub>{}</sub>"}
    spans = (tags.get(look, f'<span style="font-family:{look}">{{}}</span>').format(text) for text, look in runs)
    return ("<!doctype html>" + "".join(spans)).encode()


def as_docx(runs):
    paragraph = (document := docx.Document()).add_paragraph()
    for text, look in runs:
        font = paragraph.add_run(text).font
        if look in ("sup", "sub"):
            setattr(font, "superscript" if look == "sup" else "subscript", True)
        elif look:
            font.name = look
    return saved(document)


def as_pptx(runs):
    slide = (deck := pptx.Presentation()).slides.add_slide(deck.slide_layouts[6])
    paragraph = slide.shapes.add_textbox(0, 0, 9, 9).text_frame.paragraphs[0]
    for text, look in runs:
        (run := paragraph.add_run()).text = text
        if look in ("sup", "sub"):
            run.font._element.set("baseline", "30000" if look == "sup" else "-25000")
        elif look:
            run.font.name = look
    return saved(deck)


def as_xlsx(runs):
    looks = {"": {}, "sup": {"font_script": 1}, "sub": {"font_script": 2}}
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        pieces = [(book.add_format(looks.get(look, {"font_name": look})), text) for text, look in runs]
        book.add_worksheet().write_rich_string(0, 0, *(item for piece in pieces for item in piece))
    return file.getvalue()


def as_xls(runs):
    looks = {"": "name Arial", "sup": "escapement superscript", "sub": "escapement subscript"}
    pieces = [(text, xlwt.easyfont(looks.get(look, f"name {look}"))) for text, look in runs]
    (book := xlwt.Workbook()).add_sheet("Sheet1").write_rich_text(0, 0, pieces)
    return saved(book)


def as_ods(runs):
    looks = {"sup": 'text-position="super 58%"', "sub": 'text-position="-33% 58%"'}
    looks |= {font: f'font-name="{font}"' for font in ("Symbol", "Wingdings")}
    style = '<style:style style:name="{}"><style:text-properties style:{}/></style:style>'
    spans = "".join(f'<text:span text:style-name="{look}">{text}</text:span>' for text, look in runs)
    row = f"<table:table-row><table:table-cell><text:p>{spans}</text:p></table:table-cell></table:table-row>"
    return ods_with(row, "".join(style.format(*look) for look in looks.items()))


@pytest.mark.parametrize("make", [as_html, as_docx, as_pptx, as_xlsx, as_xls, as_ods])
@pytest.mark.parametrize("text", CASES)
def test_formatting_keeps_its_meaning(make, text):
    assert load_bytes(make(CASES[text]), "upload").text.splitlines()[-1] == text


@pytest.mark.parametrize("text", ["10³ cells", "5 × 10⁻¹² m", "1½ cups", "101₂ of CO2", "¹²30 days"])
@pytest.mark.parametrize("angle", [0, 90])
def test_raised_and_lowered_digits_in_a_pdf(text, angle):
    (pdf := new_pdf()).add_page()
    with pdf.rotation(angle, 105, 148):
        left = 60
        for piece, look in CASES.get(text, [("12", "sup"), ("30 days", "")]):
            pdf.set_font_size(7 if look else 11)
            pdf.text(left, 130 + {"sup": -1.4, "sub": 0.6, "": 0}[look], piece)
            left += pdf.get_string_width(piece)
    assert load_bytes(bytes(pdf.output()), "a.pdf").text == text


def pdf_with_font(name, codes, page):
    """Two `codes` of a symbol font map to private code points, as from Word, or to Latin letters if `page` is 00."""
    pairs = " ".join(f"<{code:02X}> <{page}{code:02X}>" for code in codes)
    mapping = f"1 begincodespacerange <00> <FF> endcodespacerange 2 beginbfchar {pairs} endbfchar"
    content = "BT 50 700 Td /A 11 Tf (Keep 50 ) Tj /B 11 Tf <{:02X}> Tj /A 11 Tf (g at ) Tj /B 11 Tf <{:02X}> Tj"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 6 0 R/Resources<</Font<</A 4 0 R/B 5 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/ToUnicode 7 0 R/FirstChar 32/Widths[{'550 ' * 96}]>>",
        *(
            f"<</Length {len(s)}>>stream\n{s}\nendstream"
            for s in (content.format(*codes) + " /A 11 Tf (20 C.) Tj ET", mapping)
        ),
    ]
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


@pytest.mark.parametrize(
    ("font", "page", "text"),
    [
        ("BCDEEE+SymbolMT", "F0", "Keep 50 µg at −20 C."),
        ("BAAAAA+OpenSymbol", "F0", "Keep 50 µg at −20 C."),
        ("Symbol", "00", "Keep 50 µg at −20 C."),
        ("BCDEEE+Icons", "F0", "Keep 50 \ufffdg at \ufffd20 C."),
    ],
)
def test_a_symbol_font_in_a_pdf(font, page, text):
    assert load_bytes(pdf_with_font(font, b"m-", page), "a.pdf").text == text


def m(tag, *inside):
    return f"<m:{tag}>{''.join(inside)}</m:{tag}>"


def term(tag, text):
    return m(tag, m("r", m("t", text)))


HALF = m("oMath", m("f", term("num", "1"), term("den", "2")))


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "5µg"),
        ('<w:r><w:sym w:font="Arial" w:char="00B5"/></w:r>', "5µg"),
        ('<w:r><w:sym w:font="Icons" w:char="F06D"/></w:r>', "5\ufffdg"),
        ("<w:r><w:object/></w:r>", "5\ufffdg"),
        ("<w:r><w:drawing><wp:inline/></w:drawing></w:r>", "5\ufffdg"),
        ('<w:r><w:rPr><w:rStyle w:val="Power"/></w:rPr><w:t>3</w:t></w:r>', "5³g"),
        ('<w:r><w:rPr><w:position w:val="8"/></w:rPr><w:t>3</w:t></w:r>', "5³g"),
        (HALF, "5½g"),
        (m("oMath", m("f", term("num", "a+1"), term("den", "12"))), "5 (a+1)/12 g"),
        (m("oMath", m("r", m("t", "×")), m("sSup", term("e", "10"), term("sup", "-3"))), "5×10⁻³g"),
        (m("oMath", m("rad", m("deg"), term("e", "2")), m("d", term("e", "x"))), "5 √2 (x)g"),
    ],
)
def test_symbols_and_equations_in_a_docx(xml, text):
    document = docx.Document()
    document.styles.add_style("Power", docx.enum.style.WD_STYLE_TYPE.CHARACTER).font.superscript = True
    runs = f"<w:r><w:t>5</w:t></w:r>{xml}<w:r><w:t>g</w:t></w:r>"
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'm', 'wp')}>{runs}</w:p>"))
    assert load_bytes(saved(document), "a.docx").text == text


def test_an_equation_on_a_slide():
    paragraph = new_slide(deck := pptx.Presentation(), "Dose", "Take 1").placeholders[1].text_frame.paragraphs[0]
    paragraph._element.append(parse_xml(f"<m:oMathPara {nsdecls('m')}>{HALF}</m:oMathPara>"))
    assert plains(saved(deck), "a.pptx") == ["Dose", "Take 1½"]


MATH = "<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>\\frac12</annotation></semantics></math>"


@pytest.mark.parametrize(
    ("page", "text"),
    [
        (f"Take {MATH} a tablet", "Take ½ a tablet"),
        (f'Take <span style="display: none">{MATH}</span><img alt="\\frac12"> now', "Take ½ now"),
        (f'Take <span>{MATH}</span><span class="katex-html">21</span> now', "Take ½ now"),
        ("<math><msup><mn>10</mn><mrow><mo>−</mo><mn>3</mn></mrow></msup></math>", "10⁻³"),
        ("<math><mn>2</mn><msqrt><mn>3</mn></msqrt><mo>+</mo><msup><mi>e</mi><mi>x</mi></msup></math>", "2 √3 +e^x"),
        ("<math>" + "<mrow>" * 2000, "\ufffd"),
        ('1<img alt="½"> cups, 1<img src=a>5 days, <img src=b>4 stars', "1½ cups, 1\ufffd5 days, 4 stars"),
        (
            '10<span style="vertical-align:super">3</span>, <font face=Symbol>m</font>g, 30<sup>[1]</sup>',
            "10³, µg, 30[1]",
        ),
    ],
    ids=range(8),
)
def test_equations_and_pictures_in_a_page(page, text):
    assert load_bytes(page.encode(), "a.html").text == text


def test_a_rowspan_of_zero_reaches_to_the_end_of_its_group():
    page = "<table><tr><th>boat<th>season<th>fee<tr><td rowspan=0>Tern<td>May<td>9<tr><td>June<td>12"
    page += "<tbody><tr><td>Skua<td>May<td>7</table>"
    assert plains(page, "a.html")[1:] == ["boat: Tern, season: June, fee: 12", "boat: Skua, season: May, fee: 7"]


def test_the_limit_holds_for_a_cell_that_spans_many():
    page = f"<table><tr><td rowspan=0 colspan=200>{'long ' * 2000}<td>a" + "<tr><td>b" * 50
    with pytest.raises(InputError, match="once unpacked"):
        load_bytes(page.encode(), "a.html", max_bytes=300_000)
