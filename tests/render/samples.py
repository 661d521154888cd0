"""Reports for the tests of rendering. A scripted judge rules, and the real reader and exact checks do the rest."""

import json
from dataclasses import replace
from pathlib import Path

from sooth_core import Outcome, Report, Source, Verifier
from sooth_core.judges.protocol import Ruling, Score

ROOT = Path(__file__).parents[2]
STORED = json.loads((ROOT / "tests/stored/report-1.json").read_text("utf-8"))

FIRST_PAGE = "Welcome to the lido.\nLockers are free.\n"
TERMS = Source(f"{FIRST_PAGE}Entry costs £6.\nDogs stay outside.\n", "terms.pdf", pages=(0, len(FIRST_PAGE)))
ANSWER = "Hello!\nEntry costs £9. Lockers are free. The lido has a sauna."

AWKWARD = [
    "</script><script>document.title = 'changed'</script>",
    '"><img src=x onerror="document.title = \'changed\'"> &amp; <!--',
    "a | b \\| `c` **d** _e_ __f__ ~~g~~ [h](i) ![j](k) <b>l</b> $m$ https://example.com www.example.com",
    '#read("x") #pagebreak() // /* [bold red]x[/] :smile:',
    "\x1b[2J \x1b]0;title\x07 \x9b1m \x00 \x08 \x7f",
    "\u202e06\u202c \u2066x\u2069 \u200f \u061c",
    "half \ud83d of a pair",
    "::error::x\n::warning::y ##[error]z\r# Heading\u2028| row |",
]


class _Judge:
    name, threshold = "scripted", 0.6

    def rule(self, case):
        return Ruling([self._score(query.claim.text) for query in case.queries], 0.25)

    def _score(self, text):
        if "sauna" in text:
            return Score(supports=0.05, contradicts=0.15, not_found=0.8)
        return Score(supports=0.9, contradicts=0.04, not_found=0.06, checkable=0.1 if "Hello" in text else 1.0)


def checked(answer=ANSWER, sources=TERMS, question=None):
    return Verifier(judge=_Judge()).verify(answer, sources, question)


def filled_with(text):
    """A report, and its source, that hold this text wherever a user's text can be."""
    report = Report.from_dict(STORED)
    verdict, whole = report.verdicts[1], {"text": text, "start": 0, "end": len(text)}
    evidence = replace(verdict.evidence, source=text, path=text, locator=text, **whole)
    finding = replace(verdict.findings[0], message=text, fix=text, source_value=text, evidence=evidence, **whole)
    verdict = replace(verdict, reason=text, evidence=evidence, findings=(finding,), **whole)
    about = dict.fromkeys(("answer", "question", "judge", "action", "error"), text)
    report = replace(
        report,
        outcome=Outcome.UNCHECKED,
        verdicts=(verdict,),
        metadata={text: text},
        calls=(text,),
        skipped=(text,),
        **about,
    )
    return report, Source(text, text)


def with_every_option():
    """A report whose one failed claim is ignored, with each optional field set."""
    report = checked()
    greeting, price, *rest = report.verdicts
    price = replace(
        price, form="row", ignored=True, evidence=replace(price.evidence, speaker="tool", turn=3, locator="slide 1")
    )
    return replace(report, verdicts=(greeting, price, *rest), calls=("get_prices",), skipped=("scan.pdf has no text.",))


def outage():
    return Report(outcome=Outcome.UNCHECKED, risk=1.0, verdicts=(), answer=ANSWER, error="The judge timed out.")
