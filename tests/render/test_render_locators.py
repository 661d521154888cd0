import pytest

from sooth_core import Report
from sooth_core.loaders import load_bytes
from sooth_core.render import FORMATS, render
from tests.loaders.sample_documents import pptx_of, xlsx_of
from tests.render.samples import checked

FILES = {
    "sheet Fares, row 4": xlsx_of({"Fares": [["Lido"], [], ["item", "price"], ["Entry", "£6"]]}),
    "slide 2": pptx_of(["Welcome"], ["Prices", "Entry costs £6."]),
}


@pytest.mark.parametrize("locator", FILES)
def test_every_rendering_says_where_the_evidence_stands(locator):
    source = load_bytes(FILES[locator], "lido")
    report = Report.from_dict(checked("Entry costs £9.", source).to_dict())
    shown = {name: render(report, name, sources=source) for name in (*FORMATS, "terminal")}
    shown["pdf"] = load_bytes(shown["pdf"], "report.pdf").text
    shown |= {"str": str(report), "notebook": report._repr_html_()}
    assert [name for name, text in shown.items() if locator not in text] == []
    assert [name for name, text in shown.items() if name != "json" and "lido:" in text] == []
