import io
import struct
import zipfile

import docx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sample_documents import docx_of, plains, saved, segments

from sooth_core import InputError
from sooth_core.loaders import load_bytes


def with_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def test_headings_lists_and_tables_come_in_order():
    document = docx.Document()
    document.add_heading("Hire", 1)
    document.add_paragraph("Bring:")
    document.add_paragraph("a licence", "List Bullet")
    document.add_heading("Fleet", 2)
    table = with_table(document, [["Boat", "Season", "Price"], ["Tern", "summer", "95"], ["", "winter", "60"]])
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_paragraph("Fuel is extra.")
    with_table(document, [["Deposit", "200"], ["Port", "Hull"]])
    document.sections[0].footer.paragraphs[0].text = "Valid until May."
    assert [(segment.plain, segment.context) for segment in segments(saved(document), "a.docx")] == [
        ("Hire", ""),
        ("Bring:", "Hire"),
        ("a licence", "Hire > Bring"),
        ("Fleet", "Hire"),
        ("Boat: Tern, Season: summer, Price: 95", "Hire > Fleet"),
        ("Boat: Tern, Season: winter, Price: 60", "Hire > Fleet"),
        ("Fuel is extra.", ""),
        ("Deposit: 200", ""),
        ("Port: Hull", ""),
        ("Valid until May.", ""),
    ]


def test_the_text_is_that_with_all_changes_accepted():
    def run(text):
        return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'

    document = docx.Document()
    control = f"""<w:sdt {nsdecls("w")}><w:sdtContent><w:p>{run("Pay within ")}
        <w:del><w:r><w:delText>60</w:delText></w:r></w:del><w:ins>{run("30")}</w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>99</w:t></w:r><w:hyperlink>{run(" days.")}</w:hyperlink>
        <w:r><w:pict><w:txbxContent><w:p>{run("In a box.")}</w:p></w:txbxContent></w:pict></w:r>
        </w:p></w:sdtContent></w:sdt>"""
    document.element.body.insert(0, parse_xml(control))
    notes = f"<w:footnotes {nsdecls('w')}><w:footnote><w:p>{run('In a note.')}</w:p></w:footnote></w:footnotes>"
    part = Part(PackURI("/word/footnotes.xml"), "application/xml", notes.encode(), document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert plains(saved(document), "a.docx") == ["Pay within 30 days.", "In a box.", "In a note."]


def padded(name, size):
    with zipfile.ZipFile(file := io.BytesIO(docx_of("Fuel is extra.")), "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, b" " * size)
    return file.getvalue()


def test_a_zip_bomb_is_refused():
    with pytest.raises(InputError, match=r"a\.docx is larger than the limit of 2,000,000 bytes once unpacked"):
        load_bytes(padded("word/more.xml", 5_000_000), "a.docx", max_bytes=2_000_000)


def test_a_zip_bomb_that_hides_its_size_is_refused():
    data = bytearray(padded("word/more.xml", 5_000_000))
    struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, 100)
    with pytest.raises(InputError, match=r"a\.docx is damaged"):
        load_bytes(data, "a.docx", max_bytes=2_000_000)


def test_pictures_are_never_unpacked():
    assert load_bytes(padded("word/media/a.bmp", 5_000_000), "a.docx", max_bytes=2_000_000).text == "Fuel is extra."


@pytest.mark.parametrize(("make", "cause"), [(docx_of, "has no text"), (lambda: docx_of("Hi.")[:2000], "is damaged")])
def test_a_docx_that_cannot_be_read_is_named_with_the_cause(make, cause):
    with pytest.raises(InputError, match=f"a.docx {cause}"):
        load_bytes(make(), "a.docx")
