import pytest
from stand_ins import POOL

from sooth_core import CheckError, Guard, Verifier
from sooth_core.judges import Score
from sooth_core.testing import ScriptedJudge

FIRST = {"Dogs": "FAIL", "Hello": "UNCHECKABLE", "sauna": "REVIEW", "Storage": 0.3, "£77": "REVIEW"}


def check(answer, second, sources=POOL, **options):
    return Verifier(judge=ScriptedJudge(FIRST), second_opinion=second, **options).verify(answer, sources)


def test_only_review_claims_are_asked_about():
    second = ScriptedJudge({"sauna": "FAIL"}, name="second")
    report = check("Hello! Lockers are free. Dogs may come. There is a sauna. Storage costs nothing.", second)
    assert second.calls == [["There is a sauna.", "Storage costs nothing."]]
    assert [verdict.kind for verdict in report.verdicts] == ["UNCHECKABLE", "PASS", "FAIL", "FAIL", "PASS"]
    assert [verdict.id for verdict in report.verdicts] == ["c1", "c2", "c3", "c4", "c5"]
    assert report.judge == "scripted+second"


@pytest.mark.parametrize(
    ("answer", "sources", "outcome"),
    [
        ("Lockers are free.", POOL, "pass"),
        ("Dogs may come.", POOL, "fail"),
        ("A massage is £77.", POOL, "review"),
        ("There is a sauna.", [], "unchecked"),
        ("", POOL, "no_claims"),
    ],
)
def test_a_verdict_that_no_opinion_could_change_costs_no_call(answer, sources, outcome):
    second = ScriptedJudge()
    assert (check(answer, second, sources).outcome, second.calls) == (outcome, [])


@pytest.mark.parametrize(
    ("answer", "opinion", "outcome", "risk"),
    [
        ("Storage costs nothing.", 0.9, "pass", 0.1),
        ("Storage costs nothing.", "UNCHECKABLE", "no_claims", 0),
        ("Storage costs nothing.", "FAIL", "fail", 1),
        ("Storage costs nothing.", "REVIEW", "review", 0.7),
        ("Storage costs nothing. Dogs may come.", 0.9, "fail", 1),
    ],
)
def test_the_risk_follows_the_final_verdicts(answer, opinion, outcome, risk):
    report = check(answer, ScriptedJudge(default=opinion))
    assert (report.outcome, report.risk) == (outcome, risk)


@pytest.mark.parametrize(
    ("second", "options"),
    [
        (ScriptedJudge(default=0.8, threshold=0.9), {}),
        (ScriptedJudge(default=0.8), {"threshold": 0.9}),
        (ScriptedJudge(default=Score(supports=1, contradicts=0, not_found=0, evidence_missing=True)), {}),
        (ScriptedJudge(default=Score(supports=0.55, contradicts=0, not_found=0.45, checkable=0.45)), {}),
    ],
)
def test_an_opinion_that_settles_nothing_leaves_the_first_verdict(second, options):
    (verdict,) = check("Storage costs nothing.", second, **options).verdicts
    assert (verdict.kind, verdict.probabilities["supports"]) == ("REVIEW", 0.3)


@pytest.mark.parametrize("opinion", [TimeoutError("slow"), Score(supports=float("nan"), contradicts=0, not_found=0)])
def test_a_broken_second_opinion_is_a_check_error(opinion):
    with pytest.raises(CheckError, match="second opinion"):
        check("There is a sauna.", ScriptedJudge(default=opinion))


def test_a_service_settles_what_the_local_model_doubts(server, hosted):
    verifier = Verifier(second_opinion=hosted())
    assert verifier.verify("Adult tickets cost £6.", POOL).ok and not server.requests
    answer = "Adult tickets cost £6. Swimming starts with a parade."
    assert Verifier().verify(answer, POOL).outcome == "review"
    report = verifier.verify(answer, POOL)
    assert (report.outcome, report.verdicts[1].evidence.text) == ("pass", "The lido opens in May.")
    assert report.risk < 0.5 and report.judge == verifier.judge_name
    assert [claim["text"] for data in server.shown() for claim in data["claims"]] == ["Swimming starts with a parade."]


@pytest.mark.parametrize(
    ("answer", "on_error", "action", "outcome"),
    [
        ("There is a sauna.", "allow", "allow", "unchecked"),
        ("There is a sauna. Dogs may come.", "allow", "block", "fail"),
        ("There is a sauna. A massage is £77.", "allow", "block", "review"),
        ("There is a sauna. Dogs may come.", "block", "block", "unchecked"),
    ],
)
def test_an_outage_of_the_second_opinion_lets_no_known_fault_through(answer, on_error, action, outcome):
    verifier = Verifier(judge=ScriptedJudge(FIRST), second_opinion=ScriptedJudge(default=TimeoutError("slow")))
    result = Guard(verifier=verifier, on_error=on_error, retries=0).run(lambda feedback: answer, POOL)
    assert (result.action, result.reports[-1].outcome) == (action, outcome)
    assert (result.answer == answer) is (action == "allow")
    with pytest.raises(CheckError, match=r"^The second opinion.*slow"):
        verifier.verify(answer, POOL)
