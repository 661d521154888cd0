"""Makes the files that the loaders' tests read."""

import io
import zipfile
from datetime import date
from email.message import EmailMessage
from xml.sax.saxutils import escape

import docx
import odfdo
import pptx
import xlsxwriter
import xlwt
from fpdf import FPDF
from PIL import Image

from sooth_core.loaders import load_bytes
from sooth_core.reading.sources import read_sources


def segments(data, name):
    return read_sources(load_bytes(data.encode() if isinstance(data, str) else data, name))


def plains(data, name):
    return [segment.plain for segment in segments(data, name)]


def new_pdf():
    pdf = FPDF()
    pdf.set_font("Helvetica", size=11)
    return pdf


def pdf_of(*pages, pdf=None):
    """Each page is text, whose line ends are kept, or None for a scan."""
    pdf = pdf or new_pdf()
    for page in pages:
        pdf.add_page()
        if page is None:
            pdf.image(Image.new("L", (40, 56), 200), 0, 0, pdf.w, pdf.h)
        else:
            pdf.set_y(40)
            pdf.multi_cell(0, 5, page, align="L")
    return bytes(pdf.output())


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def docx_of(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


def _cells(rows):
    """A cell is a value, or a value with its number format."""
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            value, code = (
                cell if isinstance(cell, tuple) else (cell, "dd/mm/yy" if isinstance(cell, date) else "General")
            )
            if value is not None:
                yield row, column, value, code


def xlsx_of(sheets, merged=()):
    """Each merged area is its first row and column and its last ones, from 0."""
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for area in merged:
                sheet.merge_range(*area, "")
            for row, column, value, code in _cells(rows):
                sheet.write(row, column, value, book.add_format({"num_format": code}))
    return file.getvalue()


def xls_of(sheets, merged=()):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        for top, left, bottom, right in merged:
            sheet.merge(top, bottom, left, right)
        for row, column, value, code in _cells(rows):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
    return saved(book)


def _in_german(value, code):
    if "%" in code:
        return f"{value * 100:.0f} %"
    return f"€{value:,.0f}".replace(",", ".") if "€" in code else None


def ods_of(sheets, merged=()):
    document = odfdo.Document("spreadsheet")
    document.body.clear()
    for name, rows in sheets.items():
        document.body.append(table := odfdo.Table(name))
        for row, column, value, code in _cells(rows):
            table.set_cell((column, row), odfdo.Cell(value, text=_in_german(value, code)))
        for top, left, bottom, right in merged:
            table.set_span((left, top, right, bottom))
    return saved(document)


WORKBOOKS = {"xlsx": xlsx_of, "xls": xls_of, "ods": ods_of}


def ods_with(rows, styles=""):
    """A workbook with this XML for its rows and its automatic styles."""
    content = "<office:document-content {}><office:automatic-styles>{}</office:automatic-styles><office:body>"
    content += '<office:spreadsheet><table:table table:name="A">{}</table:table></office:spreadsheet>'
    content += "</office:body></office:document-content>"
    names = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    return with_part(ods_of({"A": [["a"]]}), "content.xml", lambda _: content.format(spaces, styles, rows).encode())


def with_part(data, name, change):
    """A zip with a part changed, or each part if `name` is None."""
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for entry in old.infolist():
            content = old.read(entry)
            new.writestr(entry, change(content) if name in (None, entry.filename) else content)
    return file.getvalue()


def strict(data):
    """The same file as Office saves it under "Strict Open XML"."""

    def renamed(content):
        for family in (b"wordprocessingml", b"spreadsheetml", b"presentationml", b"drawingml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % family
            content = content.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % family)
        return content

    return with_part(data, None, renamed)


def new_slide(deck, title, *bullets):
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = title
    slide.placeholders[1].text = "\n".join(bullets)
    return slide


def add_table(slide, rows):
    table = slide.shapes.add_table(len(rows), len(rows[0]), 0, 0, 5_000_000, 1_000_000).table
    for row, column, value, _ in _cells(rows):
        table.cell(row, column).text = value
    return table


def pptx_of(*slides):
    """Each slide is a title and its bullets."""
    deck = pptx.Presentation()
    for slide in slides:
        new_slide(deck, *slide)
    return saved(deck)


def email_of(body, subtype="plain", **encoding):
    message = EmailMessage()
    message["From"], message["Subject"] = "Harbour Boats <desk@boats.example>", "Your hire"
    message.set_content(body, subtype, **encoding)
    return message


def html_table(rows):
    return "<table>{}</table>".format("".join("<tr><td>" + "<td>".join(map(escape, row)) for row in rows))
