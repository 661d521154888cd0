"""A verifier whose verdicts a test can read off the answer. Claims are cut by the real reader."""

from sooth_core import Evidence, Kind, Report, Verdict
from sooth_core.reading.claims import read_answer
from sooth_core.verdicts import deciding

SOURCES = ["The shop is in Leeds."]
GOOD, BAD, UNSURE = "The shop is in Leeds.", "The shop is in York.", "The shop has a garden."

_KINDS = {"York": Kind.FAIL, "garden": Kind.REVIEW, "Hello": Kind.UNCHECKABLE}
_EVIDENCE = Evidence(source="guide", text=GOOD, line=1, start=0, end=len(GOOD))


class ScriptedVerifier:
    def __init__(self):
        self.answers, self.sources = [], []

    def verify(self, answer, sources, question=None):
        text, claims = read_answer(answer, question)
        self.answers.append(text)
        self.sources.append(sources)
        verdicts = tuple(_verdict(claim, bool(sources)) for claim in claims)
        outcome = deciding.outcome(verdicts, has_sources=bool(sources))
        return Report(outcome=outcome, risk=0.3, verdicts=verdicts, answer=text, question=question)


def _verdict(claim, has_sources):
    kind = next((kind for word, kind in _KINDS.items() if word in claim.text), Kind.PASS)
    if kind is not Kind.UNCHECKABLE and not has_sources:
        kind = Kind.REVIEW
    place = {"start": claim.start, "end": claim.end, "line": claim.line, "path": claim.path}
    return Verdict(id="c", kind=kind, reason="scripted", text=claim.text, evidence=_EVIDENCE, **place)


class Model:
    """`generate` for a guard: it gives these answers in order, and keeps the feedback."""

    def __init__(self, *answers):
        self._answers, self.feedback = list(answers), []

    def __call__(self, feedback):
        self.feedback.append(feedback)
        return self._answers.pop(0)
