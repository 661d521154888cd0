"""`flag_threshold` against the rules themselves."""

from dataclasses import replace
from functools import cache

from hypothesis import example, given, settings
from hypothesis import strategies as st

from sooth_core import Report, Verifier
from sooth_core.judges.protocol import Score
from sooth_core.testing import ScriptedJudge
from sooth_core.verdicts import deciding
from sooth_core.verdicts.cutoffs import ALWAYS, LOWEST, NEVER, ROUNDING, flag_threshold
from sooth_core.verifier import read_case

SOURCE = "The shop is open. Returns take 30 days."
ANSWERS = [
    ("The shop is open. Returns take 30 days.", SOURCE),
    ("The shop is open. Returns take 60 days.", SOURCE),
    ("The shop is open. It has 17 floors.", SOURCE),
    ("The shop is open. Zebras gallop.", SOURCE),
    ("The shop is open. Returns take 30 days.", None),
]
shares = st.floats(0, 1) | st.sampled_from([0.0, 0.3, 0.49996, 0.5, 0.50004, 0.7, 0.99996, 1.0])
thresholds = st.floats(LOWEST, 1) | st.sampled_from([LOWEST, 0.3, 0.5, 0.7, 1.0])


@st.composite
def scores(draw, uncited=False):
    supports = draw(shares)
    contradicts = (1 - supports) * draw(shares)
    return Score(
        supports=supports,
        contradicts=contradicts,
        not_found=1 - supports - contradicts,
        checkable=draw(shares),
        unreadable=draw(st.sampled_from([None] * 9 + [("Unknown language.", "Translate it.")])),
        evidence_missing=uncited and draw(st.booleans()),
    )


@cache
def case_of(answer, source):
    return read_case(answer, source)[1]


def ruled(pair, scored, threshold):
    case = case_of(*pair)
    verdicts = deciding.verdicts(case, scored, pair[0], threshold)
    outcome = deciding.outcome(verdicts, has_sources=case.has_sources)
    report = Report(outcome=outcome, risk=0.0, verdicts=verdicts, answer=pair[0], threshold=threshold)
    return Report.from_dict(report.to_dict())


def is_borderline(score):
    """Rounding has then hidden which side of a rule the score is on."""
    gaps = (score.supports - 0.5, score.checkable - 0.5, score.supports - score.contradicts)
    return min(map(abs, gaps)) <= 2 * ROUNDING


@settings(max_examples=1500, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(ANSWERS), st.tuples(scores(), scores()), thresholds, thresholds)
def test_a_stored_report_tells_what_the_rules_do_at_any_other_threshold(pair, scored, audited_at, threshold):
    stored = ruled(pair, scored, audited_at)
    cutoff, flagged = flag_threshold(stored), not ruled(pair, scored, threshold).ok
    assert (audited_at > cutoff) == (not stored.ok)
    if threshold < cutoff - ROUNDING:
        assert not flagged
    if threshold > cutoff + ROUNDING and not any(map(is_borderline, scored)):
        assert flagged


UNCITED = Score(supports=0.3, contradicts=0.0, not_found=0.7, evidence_missing=True)


@settings(max_examples=700, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(ANSWERS), st.tuples(scores(uncited=True), scores(uncited=True)), thresholds, thresholds)
@example(ANSWERS[0], (UNCITED, UNCITED), 0.5, 0.2)
def test_caution_never_promises_a_pass_where_the_judge_cited_nothing(pair, scored, audited_at, threshold):
    flagged = not ruled(pair, scored, threshold).ok
    if threshold < flag_threshold(ruled(pair, scored, audited_at), cautious=True) - ROUNDING:
        assert not flagged
    exact = flag_threshold(ruled(pair, scored, LOWEST), cautious=True)
    if threshold > exact + ROUNDING and not any(map(is_borderline, scored)):
        assert flagged


def test_a_lower_threshold_turns_doubt_into_failure_and_never_into_a_pass():
    leaning = Score(supports=0.35, contradicts=0.45, not_found=0.2)

    def check(score, threshold):
        return Verifier(judge=ScriptedJudge(default=score), threshold=threshold).verify("The shop is open.", SOURCE)

    assert [check(leaning, threshold).outcome for threshold in (0.5, 0.4, 0.1)] == ["review", "fail", "fail"]
    assert flag_threshold(check(leaning, 0.5)) == ALWAYS
    other_way = replace(leaning, supports=0.45, contradicts=0.35)
    assert [check(other_way, threshold).outcome for threshold in (0.5, 0.4, 0.1)] == ["review", "pass", "pass"]
    assert flag_threshold(check(other_way, 0.5)) == 0.45
    assert flag_threshold(check("UNCHECKABLE", 0.5)) == NEVER
