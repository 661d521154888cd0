"""The report as one HTML page, which loads nothing. Without its script, it lists every claim's details."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from importlib.resources import files

from sooth_core.render import phrases
from sooth_core.render.excerpts import excerpts, passage_key
from sooth_core.render.marks import Pieces, answer_pieces, claim_pieces, evidence_pieces
from sooth_core.render.safety import as_html
from sooth_core.report import Kind, Report, Verdict


def render_page(report: Report, sources: object = None) -> str:
    style, script = (files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js"))
    # A second defence behind escaping: the browser runs this one script, and fetches nothing.
    policy = f"default-src 'none'; base-uri 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    title, found = phrases.TITLES[report.outcome], excerpts(report, sources)
    details = "\n".join(_details(number, v, found.homes) for number, v in enumerate(report.verdicts, 1))
    figures = f'<section id="sources"><h2>Sources</h2>{"".join(found.figures)}</section>' if found.figures else ""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sooth: {title}</title>
<style>{style}</style>
</head>
<body>
<header class="{phrases.TONES[report.outcome].lower()}">
<p class="brand">Sooth report</p>
<h1>{title}</h1>
<p>{as_html(phrases.headline(report))}</p>
<p class="quiet settings">{as_html(phrases.settings(report))}</p>
</header>
<main>
<section class="card">{"".join(_answer(report))}</section>
{f'<div id="details">{details}</div>' if details else ""}
{figures}
</main>
<p id="said" role="status"></p>
<script>{script}</script>
</body>
</html>
"""


def _digest(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()


def _answer(report: Report) -> Iterator[str]:
    if report.question:
        yield f'<h2>Question</h2><p class="question" dir="auto">{as_html(report.question)}</p>'
    yield "<h2>Answer</h2>"
    if not report.answer.strip() and not report.verdicts:
        yield '<p class="quiet">The answer is empty.</p>'
        return
    yield f'<div id="answer" class="{"data" if any(v.path for v in report.verdicts) else "prose"}">'
    for piece in answer_pieces(report):
        if isinstance(piece, str):
            yield as_html(piece)
        else:
            number, verdict = piece
            yield (
                f'<a class="claim {verdict.kind.lower()}" id="claim-{number}" href="#details-{number}">'
                f'<span class="sign" role="img" aria-label="{verdict.kind}: ">{phrases.SIGNS[verdict.kind]}</span>'
                f"{_marked(claim_pieces(verdict), 'fault')}</a>"
            )
    yield "</div>"
    if report.verdicts:
        counts = report.counts
        keys = "".join(f"<li>{_badge(kind)} {counts[kind.lower()]}</li>" for kind in Kind)
        yield f'<ul class="legend">{keys}</ul>'
        yield '<p class="quiet hint">Click a claim for its evidence, or use Tab, Enter and the arrow keys.</p>'


def _details(number: int, verdict: Verdict, homes: Mapping[str, str]) -> str:
    parts = [
        f"<h2>{_badge(verdict.kind)} <span>{as_html(phrases.why(verdict))}</span></h2>",
        f'<p class="quiet">Claim {number} · {as_html(phrases.position(verdict))} · {as_html(verdict.reason)}</p>',
        f'<p class="text" dir="auto">{_marked(claim_pieces(verdict), "fault")}</p>',
        *_evidence(number, verdict, homes),
        *_findings(verdict),
        *_probabilities(verdict),
        f'<a class="back" href="#claim-{number}">Back to the answer</a>',
    ]
    return f'<article class="card {verdict.kind.lower()}" id="details-{number}">{"".join(parts)}</article>'


def _evidence(number: int, verdict: Verdict, homes: Mapping[str, str]) -> Iterator[str]:
    for index, evidence in enumerate(phrases.passages(verdict)):
        key = passage_key(number, index)
        home = f' data-source="{homes[key]}"' if key in homes else ""
        yield f"<h3>{phrases.evidence_title(verdict)} <cite>{as_html(phrases.place(evidence))}</cite></h3>"
        quoted = _marked(evidence_pieces(verdict, evidence), "value")
        yield f'<div class="passage" data-key="{key}"{home}><blockquote dir="auto">{quoted}</blockquote></div>'


def _findings(verdict: Verdict) -> Iterator[str]:
    if verdict.findings:
        yield '<h3>Findings</h3><ul class="findings">'
        for finding in verdict.findings:
            yield (
                f"<li>{as_html(phrases.message(finding))} "
                f'<span class="quiet">{as_html(finding.fix)} <code>{as_html(finding.code)}</code></span></li>'
            )
        yield "</ul>"


def _probabilities(verdict: Verdict) -> Iterator[str]:
    if shown := phrases.probabilities(verdict):
        yield '<h3>Probabilities</h3><table class="odds">'
        for name, value in shown.items():
            bar = f'<svg aria-hidden="true"><rect width="{value:.1%}" height="100%"/></svg>'
            yield f'<tr><th scope="row">{as_html(name)}</th><td>{bar}</td><td>{value:.2f}</td></tr>'
        yield "</table>"
    if note := phrases.overruled(verdict):
        yield f'<p class="quiet">{note}</p>'


def _badge(kind: Kind) -> str:
    return f'<b class="badge {kind.lower()}"><span aria-hidden="true">{phrases.SIGNS[kind]}</span> {kind}</b>'


def _marked(pieces: Pieces, role: str) -> str:
    return "".join(f'<mark class="{role}">{as_html(text)}</mark>' if on else as_html(text) for text, on in pieces)
