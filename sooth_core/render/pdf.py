"""The report as a PDF, set by Typst. Users' text reaches the template as JSON data, so it is never markup."""

import json
import unicodedata
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import Any

from sooth_core._utils.escaping import one_line, visible
from sooth_core._utils.extras import needs_extra
from sooth_core.render import phrases
from sooth_core.render.marks import Pieces, answer_pieces, claim_pieces, evidence_pieces
from sooth_core.report import Report, Verdict


def render_pdf(report: Report) -> bytes:
    """Returns the marked answer, then each claim with its evidence, as a PDF file."""
    with needs_extra("pdf", "A PDF report"):
        import typst
    data = json.dumps(_content(report), ensure_ascii=False)
    inputs = {"report": data, "letters": "".join(sorted(filter(_needs_glyph, set(data))))}
    template = files(__package__).joinpath("templates", "report.typ").read_bytes()
    with TemporaryDirectory() as empty:  # Typst can read only under its root.
        return typst.compile(template, root=empty, sys_inputs=inputs)  # type: ignore[type-var]


def _needs_glyph(letter: str) -> bool:
    if letter.isascii() or letter.isspace() or unicodedata.category(letter) == "Cf":
        return False
    return "VARIATION SELECTOR" not in unicodedata.name(letter, "")


def _content(report: Report) -> dict[str, Any]:
    return {
        "title": phrases.TITLES[report.outcome],
        "tone": phrases.TONES[report.outcome],
        "headline": one_line(phrases.headline(report)),
        "settings": one_line(phrases.settings(report)),
        "skipped": [one_line(note) for note in phrases.skipped(report)],
        "question": _text(report.question or ""),
        "structured": any(verdict.path for verdict in report.verdicts),
        "answer": [_text(piece) if isinstance(piece, str) else piece[0] for piece in answer_pieces(report)],
        "claims": [_claim(verdict) for verdict in report.verdicts],
    }


def _claim(verdict: Verdict) -> dict[str, Any]:
    notes = (phrases.position(verdict), phrases.odds(verdict), phrases.overruled(verdict))
    return {
        "label": phrases.label(verdict),
        "tone": phrases.tone(verdict),
        "why": one_line(phrases.why(verdict)),
        "pieces": _pieces(claim_pieces(verdict)),
        "evidence": [
            {
                "place": one_line(f"{phrases.evidence_title(verdict)}: {phrases.place(evidence)}"),
                "pieces": _pieces(evidence_pieces(verdict, evidence)),
            }
            for evidence in phrases.passages(verdict)
        ],
        "findings": [one_line(f"{phrases.message(found)} {found.fix} ({found.code})") for found in verdict.findings],
        "notes": one_line(" · ".join(filter(None, notes))),
    }


def _pieces(pieces: Pieces) -> Pieces:
    return [(_text(text), marked) for text, marked in pieces]


def _text(text: str) -> str:
    return visible(text).replace("\t", "    ")
