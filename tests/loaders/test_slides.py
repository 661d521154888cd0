import io
from datetime import date

import pptx
import pytest
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from sample_documents import add_table, new_slide, plains, saved, segments

from sooth_core import InputError
from sooth_core.loaders import SourceWarning, load_bytes


def test_each_slide_is_read_under_its_own_title_with_its_notes():
    deck = pptx.Presentation()
    first = new_slide(deck, "Hire", "Bring:", "a licence")
    first.placeholders[1].text_frame.paragraphs[1].level = 1
    first.notes_slide.notes_text_frame.text = "Fuel is extra."
    group = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_group_shape()
    group.shapes.add_textbox(0, 0, 9, 9).text_frame.text = "Dogs are welcome."
    rows = [["Boat", "Season", "Price"], ["Tern", "summer", "95"], ["", "winter", "60"]]
    table = add_table(new_slide(deck, "Fleet"), rows)
    table.cell(1, 0).merge(table.cell(2, 0))
    assert [(found.plain, found.context, found.locator) for found in segments(saved(deck), "a.pptx")] == [
        ("Hire", "", "slide 1"),
        ("Bring:", "Hire", "slide 1"),
        ("a licence", "Hire > Bring", "slide 1"),
        ("Fuel is extra.", "Hire", "slide 1, notes"),
        ("Dogs are welcome.", "", "slide 2"),
        ("Fleet", "", "slide 3"),
        ("Boat: Tern, Season: summer, Price: 95", "Fleet", "slide 3"),
        ("Boat: Tern, Season: winter, Price: 60", "Fleet", "slide 3"),
    ]


@pytest.mark.parametrize(("category", "text"), [("May", "May"), (date(2031, 5, 1), "2031-05-01")])
def test_a_chart_is_read_as_the_table_of_its_data(category, text):
    data = CategoryChartData(number_format="0%")
    data.categories = [category]
    data.add_series("booked", [0.8])
    data.add_series("free", [0.2])
    new_slide(deck := pptx.Presentation(), "Use").shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 9, 9, data)
    row = segments(saved(deck), "a.pptx")[-1]
    assert [(field.key, field.value) for field in row.fields] == [("", text), ("booked", "80%"), ("free", "20%")]


def test_smartart_is_read():
    slide = new_slide(deck := pptx.Presentation(), "Steps")
    spaces = nsdecls("a", "r") + ' xmlns:d="http://schemas.openxmlformats.org/drawingml/2006/diagram"'
    model = f"<d:dataModel {spaces}><d:pt><d:t><a:p><a:r><a:t>Pay first</a:t></a:r></a:p></d:t></d:pt></d:dataModel>"
    part = Part(PackURI("/ppt/diagrams/data1.xml"), "application/xml", slide.part.package, model.encode())
    key = slide.part.relate_to(part, RELATIONSHIP_TYPE.DIAGRAM_DATA)
    slide.shapes.element.append(parse_xml(f'<d:relIds {spaces} r:dm="{key}"/>'))
    assert plains(saved(deck), "a.pptx") == ["Steps", "Pay first"]


def test_slides_that_are_only_pictures_are_named():
    Image.new("L", (4, 4)).save(picture := io.BytesIO(), "png")
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_picture(picture, 0, 0)
    with pytest.raises(InputError, match=r"a\.pptx has no text"):
        load_bytes(saved(deck), "a.pptx")
    new_slide(deck, "Hire")
    with pytest.warns(SourceWarning, match=r"a\.pptx: slide 1 holds only pictures"):
        assert plains(saved(deck), "a.pptx") == ["Hire"]
