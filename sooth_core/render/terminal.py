"""The coloured report for a terminal, with each faulty word marked above its evidence."""

import io
import re
import shutil

from rich.console import Console
from rich.table import Table
from rich.text import Text

from sooth_core._utils.escaping import one_line, visible
from sooth_core.render import phrases
from sooth_core.render.marks import Pieces, claim_pieces, evidence_pieces
from sooth_core.report import Kind, Report, Verdict

# The terminal's own palette, so that light and dark themes both work.
_COLOURS = {Kind.PASS: "green", Kind.FAIL: "red", Kind.REVIEW: "yellow", Kind.UNCHECKABLE: "dim"}
_NARROWEST, _WIDEST = 40, 120


def render_terminal(report: Report) -> str:
    """Returns the report with colour codes, wrapped to the terminal's width."""
    rows = Table.grid(padding=(0, 2))
    rows.add_column(no_wrap=True)
    rows.add_column(overflow="fold")
    spaced = False
    for verdict in report.verdicts:
        if rows.row_count and (spaced or verdict.flagged):
            rows.add_row()
        spaced = verdict.flagged
        label = Text(
            f"{phrases.SIGNS[verdict.kind]} {phrases.label(verdict)}", f"bold {_COLOURS[phrases.tone(verdict)]}"
        )
        rows.add_row(label, Text("\n").join(_lines(verdict)))

    width = min(max(shutil.get_terminal_size().columns, _NARROWEST), _WIDEST)
    out = io.StringIO()
    console = Console(
        file=out, width=width, force_terminal=True, force_jupyter=False, color_system="standard", legacy_windows=False
    )
    console.size = (width, 25)  # Without a height, a "dumb" terminal would get 80 columns.
    if report.verdicts:
        console.print(rows)
        console.print()
    title = (phrases.TITLES[report.outcome] + ".", f"bold {_COLOURS[phrases.TONES[report.outcome]]}")
    console.print(Text.assemble(title, " ", one_line(phrases.headline(report))), overflow="fold")
    console.print(Text(one_line(phrases.settings(report)), "dim"), overflow="fold")
    for note in phrases.skipped(report):
        console.print(Text(one_line(note), "yellow"), overflow="fold")
    return re.sub(r"(?m) +$", "", out.getvalue())


def _lines(verdict: Verdict) -> list[Text]:
    colour = _COLOURS[phrases.tone(verdict)]
    lines = [_marked([(phrases.field_of(verdict), False), *claim_pieces(verdict)], colour)]
    if verdict.kind is Kind.UNCHECKABLE:
        lines[0].stylize("dim")
        return lines
    for evidence in phrases.passages(verdict):
        place = one_line(phrases.place(evidence))
        if verdict.flagged:
            title = "closest: " if verdict.kind is Kind.REVIEW else ""
            quoted = _marked(evidence_pieces(verdict, evidence), "green")
            lines.append(Text.assemble((f"{title}{place}", "cyan"), "  ", quoted))
        else:
            lines[0].append(f"  {place}", "dim")
    if verdict.flagged:
        lines += [Text(one_line(fault), colour) for fault in phrases.faults(verdict) or [phrases.why(verdict)]]
        lines.append(Text(one_line(phrases.footnote(verdict)), "dim"))
    return lines


def _marked(pieces: Pieces, colour: str) -> Text:
    """Marks are bold and underlined too, so that they show under NO_COLOR."""
    line = Text()
    for text, marked in pieces:
        line.append(visible(re.sub(r"\s+", " ", text)), f"bold underline {colour}" if marked else "")
    return line
