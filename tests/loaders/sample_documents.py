"""Makes the files that the loaders' tests read."""

import io

import docx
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
