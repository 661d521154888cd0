"""An audit's summary as one HTML page that loads nothing and runs nothing."""

import html
from collections.abc import Iterable, Iterator, Sequence

from sooth_core._utils.escaping import one_line
from sooth_core.audit.plot import render_plot
from sooth_core.audit.printing import RATE_NAMES, describe_error, heading, tables
from sooth_core.audit.rows import Audited
from sooth_core.audit.summary import THRESHOLDS, Summary
from sooth_core.report import Report, Severity, Verdict

OPENING = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="generator" content="sooth audit">\n'
_HEAD = """\
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sooth audit</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
body, td { overflow-wrap: break-word }
h2 { font-size: 1.15rem; margin: 2rem 0 .5rem }
h3 { font-size: 1rem; margin: 0 }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { text-align: left; padding: .2rem 1.2rem .2rem 0; border-bottom: 1px solid #8883 }
article { border: 1px solid #8886; border-radius: 6px; padding: .8rem 1rem; margin: 1rem 0 }
.answer { white-space: pre-wrap; max-height: 24rem; overflow: auto }
mark { color: inherit; background: #fab00544; text-decoration: underline dotted }
mark.FAIL { background: #fa525244; text-decoration: underline wavy }
blockquote { margin: .3rem 0 .6rem; padding-left: .8rem; border-left: 3px solid #8886 }
small { opacity: .75 }
</style>"""
_LABELS = {True: ", labelled bad", False: ", labelled good", None: ""}


def render_page(summary: Summary) -> str:
    parts = [OPENING + _HEAD, "<h1>Sooth audit</h1>", f"<p>{_text(heading(summary))}</p>"]
    for title, table in tables(summary).items():
        parts += [f"<h2>{_text(title)}</h2>", _table(table)]
    parts += _trade_off(summary)
    if summary.worst:
        flagged = summary.rates()["flagged"].count
        parts.append(f"<h2>Worst answers first ({len(summary.worst)} of {flagged} flagged)</h2>")
        parts += [_answer(item, item.report) for item in summary.worst if item.report]
    if summary.errors:
        parts.append(f"<h2>Rows that could not be checked ({len(summary.errors)} of {summary.outcomes['error']})</h2>")
        parts += ["<ul>", *(f"<li>{_text(describe_error(item))}</li>" for item in summary.errors), "</ul>"]
    return "\n".join([*parts, "</html>", ""])


def _trade_off(summary: Summary) -> Iterator[str]:
    if not (curves := summary.trade_off()):
        return
    threshold = summary.settings.get("threshold")
    shown = [(f"{at:.2f}", *(str(rates[step]) for rates in curves.values())) for step, at in enumerate(THRESHOLDS)]
    yield "<h2>The trade-off</h2>"
    yield "<p>A higher threshold flags more answers. The bands are 95% intervals."
    yield "</p>" if len(curves) > 1 else "Rows with a <code>hallucinated</code> label would add two lines.</p>"
    yield render_plot(curves, threshold if isinstance(threshold, int | float) else None)
    yield "<details><summary>As a table</summary>"
    yield _table(shown[4::5], ("Threshold", *(RATE_NAMES[name] for name in curves)))
    yield "</details>"


def _table(rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> str:
    def line(cells: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{_text(cell)}</{tag}>' for cell in cells)}</tr>" if cells else ""

    return "\n".join(["<table>", line(header, "th"), *(line(row, "td") for row in rows), "</table>"])


def _answer(item: Audited, report: Report) -> str:
    about = f"{report.outcome}, risk {report.risk:.2f}, input line {item.line}{_LABELS[item.hallucinated]}"
    parts = [f"<article><h3>{_text(str(item.id))}</h3><small>{about}</small>"]
    parts += [f"<p><b>Question:</b> {_text(report.question)}</p>"] if report.question else []
    parts += [f'<p class="answer" dir="auto">{_marked(report)}</p>', "<ul>", *map(_claim, report.flagged)]
    return "\n".join([*parts, "</ul></article>"])


def _marked(report: Report) -> str:
    pieces, at = [], 0
    for verdict in report.flagged:
        if verdict.start >= at:
            claim = _lines(report.answer[verdict.start : verdict.end])
            pieces += [_lines(report.answer[at : verdict.start]), f'<mark class="{verdict.kind}">{claim}</mark>']
            at = verdict.end
    return "".join([*pieces, _lines(report.answer[at:])])


def _claim(verdict: Verdict) -> str:
    parts = [f"<li><b>{verdict.kind}</b> <small>{_text(verdict.reason)}</small> {_text(verdict.text)}"]
    parts += [f"<br><small>{_text(f.message)}</small>" for f in verdict.findings if f.severity is not Severity.INFO]
    if found := verdict.evidence:
        place = f"{found.source}, " + (f"page {found.page}" if found.page else f"line {found.line}")
        parts.append(f"<blockquote>{_text(found.text)} <small>{_text(place)}</small></blockquote>")
    return "".join([*parts, "</li>"])


def _text(text: str) -> str:
    return html.escape(one_line(text))


def _lines(text: str) -> str:
    """Keeps the spacing."""
    return html.escape("".join(letter if letter.isspace() else one_line(letter) for letter in text))
