"""The report as a fragment for a notebook: no script, no ids, and only inline styles, which cannot leak."""

from collections.abc import Iterator

from sooth_core.render import phrases
from sooth_core.render.marks import Pieces, answer_pieces, claim_pieces, evidence_pieces
from sooth_core.render.safety import as_html
from sooth_core.report import Kind, Report, Verdict

# Used as translucent washes under the notebook's own text colour, so that light and dark themes both work.
_COLOURS = {Kind.PASS: "#2da44e", Kind.FAIL: "#e5404d", Kind.REVIEW: "#d9a012", Kind.UNCHECKABLE: "#8b949e"}
_TEXT = "white-space:pre-wrap;unicode-bidi:plaintext"
_QUIET = "opacity:.75;font-size:.9em"


def render_notebook(report: Report) -> str:
    colour = _COLOURS[phrases.TONES[report.outcome]]
    question = f'<div style="{_QUIET};{_TEXT}">Question: {as_html(report.question)}</div>' if report.question else ""
    # The classes stop MathJax from setting what stands between two prices as mathematics.
    return (
        '<div class="tex2jax_ignore mathjax_ignore" style="max-width:60em;padding:.2em .9em;line-height:1.6;'
        f'overflow-wrap:anywhere;border-left:4px solid {colour}">'
        f"<div><b>{phrases.TITLES[report.outcome]}.</b> {as_html(phrases.headline(report))}</div>"
        f'<div style="{_QUIET}">{as_html(phrases.settings(report))}</div>{question}'
        f'<div style="margin:.6em 0;line-height:1.9;{_TEXT}">{"".join(_answer(report))}</div>'
        f"{''.join(_details(verdict) for verdict in report.verdicts if verdict.kind is not Kind.UNCHECKABLE)}</div>"
    )


def _answer(report: Report) -> Iterator[str]:
    for piece in answer_pieces(report):
        if isinstance(piece, str):
            yield as_html(piece)
        else:
            kind, claim = piece[1].kind, _marked(claim_pieces(piece[1]))
            yield f'<span title="{kind}" style="{_wash(kind)}">{phrases.SIGNS[kind]}&nbsp;{claim}</span>'


def _details(verdict: Verdict) -> str:
    lines = [
        f"{phrases.evidence_title(verdict)}, {as_html(phrases.place(evidence))}: "
        f"<q>{_marked(evidence_pieces(verdict, evidence))}</q>"
        for evidence in phrases.passages(verdict)
    ]
    lines += map(as_html, list(phrases.faults(verdict)) or [phrases.why(verdict)])
    notes = (f"line {verdict.line}", phrases.odds(verdict), phrases.overruled(verdict))
    lines.append(f'<span style="{_QUIET}">{as_html(" · ".join(filter(None, notes)))}</span>')
    return (
        f'<details{" open" if verdict.flagged else ""} style="margin:.3em 0">'
        f'<summary style="cursor:pointer;display:list-item"><b style="{_wash(verdict.kind)}">{verdict.kind}</b> '
        f"{as_html(phrases.field_of(verdict))}{_marked(claim_pieces(verdict))}</summary>"
        f'<div style="margin-left:1.2em">{"<br>".join(lines)}</div></details>'
    )


def _wash(kind: Kind) -> str:
    return f"padding:.1em .25em;border-radius:3px;background:{_COLOURS[kind]}33"


def _marked(pieces: Pieces) -> str:
    return "".join(f"<b><u>{as_html(text)}</u></b>" if marked else as_html(text) for text, marked in pieces)
