"""The report as HTML: a page, or a fragment for a notebook."""

from sooth_core.render.excerpts import find_excerpts, passage_key
from sooth_core.render.templating import render_template
from sooth_core.report import Report


def render_page(report: Report, sources: object = None, *, whole_sources: bool = False) -> str:
    """Returns one page that loads nothing."""
    excerpts = find_excerpts(report, sources, whole=whole_sources)
    homes = {key: excerpt.id for excerpt in excerpts for key in excerpt.keys}
    return render_template("page.html", report=report, excerpts=excerpts, homes=homes, passage_key=passage_key)


def render_notebook(report: Report) -> str:
    """Returns a fragment with no script, and no style that reaches other cells."""
    return render_template("notebook.html", report=report)
