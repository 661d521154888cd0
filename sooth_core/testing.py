"""For your own tests: an assertion, and a judge that needs no model."""

from collections.abc import Mapping

from sooth_core.errors import CheckError, InputError
from sooth_core.judges.protocol import Case, Query, Ruling, Score
from sooth_core.judges.risk import doubt
from sooth_core.judges.validation import checked_threshold, is_probability
from sooth_core.render.text import render_verdict
from sooth_core.report import Kind, Outcome, Report, Verdict
from sooth_core.verifier import Verifier, default_verifier

__all__ = ["ScriptedJudge", "assert_grounded"]

Line = str | float | Score | Exception

_SCORES = {
    "PASS": Score(supports=1.0, contradicts=0.0, not_found=0.0),
    "FAIL": Score(supports=0.0, contradicts=1.0, not_found=0.0),
    "REVIEW": Score(supports=0.0, contradicts=0.0, not_found=1.0),
    "UNCHECKABLE": Score(supports=1.0, contradicts=0.0, not_found=0.0, checkable=0.0),
}


def assert_grounded(
    answer: object,
    sources: object,
    question: str | None = None,
    *,
    verifier: Verifier | None = None,
    allow_review: bool = False,
) -> Report:
    """Returns the report, or raises AssertionError with each flagged claim and its evidence.

    `sources` may be a conversation's messages. An answer that could not be checked fails, also with `allow_review`.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    try:
        report = (verifier or default_verifier()).verify(answer, sources, question)
    except CheckError as error:
        raise AssertionError(f"The answer could not be checked. {error}") from error
    if report.ok or (allow_review and report.outcome is Outcome.REVIEW):
        return report
    bad = [verdict for verdict in report.flagged if verdict.kind is Kind.FAIL or not allow_review]
    if report.outcome is Outcome.UNCHECKED:
        bad, heading = list(report.flagged), "The answer could not be checked: it has claims, but no sources."
    else:
        heading = f"The answer is not grounded: {len(bad)} of {len(report.verdicts)} claims flagged."
    raise AssertionError("\n\n".join([heading, *report.skipped, *map(_describe, bad)]))


class ScriptedJudge:
    """Rules as it is told. The exact checks still run, and their findings still hold.

    `script` maps words to what a claim that contains them gets: "PASS", "FAIL", "REVIEW" or "UNCHECKABLE", a
    probability of support, a whole `Score`, or an exception to raise. The first match wins, and other claims get
    `default`. `calls` holds the texts of the claims of each call.
    """

    def __init__(
        self,
        script: Mapping[str, Line] | None = None,
        *,
        default: Line = "PASS",
        name: str = "scripted",
        threshold: float = 0.7,
    ) -> None:
        if script is not None and not (isinstance(script, Mapping) and all(isinstance(key, str) for key in script)):
            raise InputError('The script is not a dict from words to verdicts, such as {"60 days": "FAIL"}.')
        self.name = name
        self.threshold = checked_threshold(threshold)
        self.calls: list[list[str]] = []
        self._script = {words: _read(line) for words, line in (script or {}).items()}
        self._default = _read(default)

    def rule(self, case: Case) -> Ruling:
        """Gives each claim its line of the script."""
        self.calls.append([query.claim.text for query in case.queries])
        scores = [self._score(query) for query in case.queries]
        return Ruling(scores, doubt(scores))

    def _score(self, query: Query) -> Score:
        line = next((line for words, line in self._script.items() if words in query.claim.text), self._default)
        if isinstance(line, Exception):
            raise line
        return line


def _read(line: Line) -> Score | Exception:
    if isinstance(line, Score | Exception):
        return line
    if isinstance(line, str) and line.upper() in _SCORES:
        return _SCORES[line.upper()]
    if is_probability(line):
        return Score(supports=float(line), contradicts=0.0, not_found=1 - float(line))
    raise InputError(f"The script has {line!r}. Give {', '.join(_SCORES)}, a probability, a Score or an exception.")


def _describe(verdict: Verdict) -> str:
    return render_verdict(verdict) if verdict.evidence else f"{render_verdict(verdict)}\n    evidence: none found"
