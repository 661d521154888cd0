"""A report in each of its formats. Users' text stays text in all of them."""

from typing import Literal, overload

from sooth_core.errors import InputError
from sooth_core.render.text import render_json, render_markdown, render_plain
from sooth_core.report import Report

__all__ = ["FORMATS", "render"]

FORMATS = ("md", "plain", "json", "pdf", "html")


@overload
def render(report: Report, format: Literal["pdf"], *, sources: object = None, whole_sources: bool = False) -> bytes: ...
@overload
def render(
    report: Report,
    format: Literal["md", "plain", "json", "html", "terminal"],
    *,
    sources: object = None,
    whole_sources: bool = False,
) -> str: ...
@overload
def render(report: Report, format: str, *, sources: object = None, whole_sources: bool = False) -> str | bytes: ...
def render(report: Report, format: str, *, sources: object = None, whole_sources: bool = False) -> str | bytes:
    """Returns the report in one of `FORMATS`, or coloured for a "terminal". Only "pdf" gives bytes.

    `sources` is what was given to `verify`. With it, the HTML page shows each piece of evidence among the lines around
    it. With `whole_sources`, it holds all of each source that gave evidence.
    """
    if not isinstance(report, Report):
        raise InputError(f"The report is {type(report).__name__}. Pass what verify() or Report.from_dict() gave.")
    # The larger formats are imported late, so that the command starts quickly.
    match format:
        case "md":
            return render_markdown(report)
        case "plain":
            return render_plain(report)
        case "json":
            return render_json(report)
        case "terminal":
            from sooth_core.render.terminal import render_terminal

            return render_terminal(report)
        case "html":
            from sooth_core.render.page import render_page

            return render_page(report, sources, whole_sources=whole_sources)
        case "pdf":
            from sooth_core.render.pdf import render_pdf

            return render_pdf(report)
    raise InputError(f"The format is {format!r}. Choose one of {', '.join(FORMATS)} or terminal.")
