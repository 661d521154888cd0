import asyncio
import pickle
import threading
from dataclasses import dataclass

import pytest

from sooth_core import CheckError, FlaggedAnswer, Guard, InputError
from sooth_core.guard.policy import MESSAGE
from tests.guard.scripted import BAD, GOOD, SOURCES, UNSURE, Model, ScriptedVerifier


@pytest.fixture(params=["run", "arun"])
def run(request):
    def run(model, sources=SOURCES, **options):
        guard = Guard(**{"verifier": ScriptedVerifier(), **options})
        return guard.run(model, sources) if request.param == "run" else asyncio.run(guard.arun(model, sources))

    return run


class Broken:
    def __init__(self, error):
        self._error = error

    def verify(self, answer, sources, question=None):
        raise self._error


@dataclass
class Shop:
    town: str


def test_a_good_answer_is_generated_once(run):
    model = Model(GOOD)
    result = run(model)
    assert (result.answer, result.action, model.feedback) == (GOOD, "pass", [None])


def test_feedback_quotes_the_bad_claim_and_its_evidence_only(run):
    model = Model(f"It opens at nine. {BAD}", GOOD)
    result = run(model)
    assert [(report.attempt, report.action) for report in result.reports] == [(1, "retry"), (2, "pass")]
    assert f'Contradicted: "{BAD}"\n   Evidence in guide: "{GOOD}"' in model.feedback[1]
    assert "nine" not in model.feedback[1]


@pytest.mark.parametrize("retries", [0, 1, 3])
def test_retries_are_counted_exactly(run, retries):
    result = run(Model(*[BAD] * 9), retries=retries)
    assert [report.action for report in result.reports] == ["retry"] * retries + ["block"]
    assert result.answer == MESSAGE


@pytest.mark.parametrize(
    ("fail_on", "answer", "action"),
    [
        ("review", UNSURE, "block"),
        ("review", "Hello!", "pass"),
        ("review", "", "pass"),
        ("fail", UNSURE, "allow"),
        ("fail", BAD, "block"),
        ("never", BAD, "allow"),
        (lambda report: report.risk > 0.2, GOOD, "block"),
        (lambda report: report.risk > 0.4, BAD, "allow"),
    ],
)
def test_fail_on_sets_what_is_flagged_and_only_an_ok_answer_is_called_passed(run, fail_on, answer, action):
    assert run(Model(answer), fail_on=fail_on, retries=0).action == action


@pytest.mark.parametrize("fail_on", ["review", "fail", lambda report: False])
def test_claims_without_sources_are_flagged_whatever_the_level(run, fail_on):
    model = Model(GOOD, GOOD)
    assert run(model, [], fail_on=fail_on).action == "block"
    assert "no sources" in model.feedback[1]
    assert run(Model(GOOD), [], fail_on=fail_on, on_no_sources="allow").action == "allow"


async def async_fallback(report):
    return f"Async: {report.action}"


@pytest.mark.parametrize(
    ("options", "action", "answer"),
    [
        ({"message": "No."}, "block", "No."),
        ({"message": lambda report: f"{len(report.flagged)} bad"}, "block", "1 bad"),
        ({"fallback": lambda report: "unused"}, "block", MESSAGE),
        ({"on_flag": "reroute", "fallback": lambda report: report.outcome}, "reroute", "fail"),
        ({"on_flag": "reroute", "fallback": async_fallback}, "reroute", "Async: reroute"),
        ({"on_flag": "reroute"}, "reroute", MESSAGE),
        ({"on_flag": "redact"}, "redact", GOOD),
        ({"on_flag": "annotate"}, "annotate", f"{GOOD} {BAD} [contradicted by the sources]"),
    ],
)
def test_on_flag(run, options, action, answer):
    result = run(Model(f"{GOOD} {BAD}"), retries=0, **options)
    assert (result.action, result.answer) == (action, answer)


@pytest.mark.parametrize("answer", [BAD, f"Hello! {BAD}", '{"town": "York", "country": "England"}'])
def test_redaction_that_leaves_nothing_of_use_blocks(run, answer):
    result = run(Model(answer), retries=0, on_flag="redact")
    assert (result.action, result.answer) == ("block", MESSAGE)


def test_the_rest_of_a_redacted_answer_is_checked_again(run):
    def flags(report):
        return not report.ok or report.answer.startswith("It")

    assert run(Model(f"{BAD} It is large."), retries=0, on_flag="redact", fail_on=flags).action == "block"


def test_redaction_keeps_what_fail_on_accepts(run):
    assert (
        run(Model(f"{GOOD} {BAD} {UNSURE}"), retries=0, on_flag="redact", fail_on="fail").answer == f"{GOOD} {UNSURE}"
    )


def test_raise_carries_the_last_report(run):
    with pytest.raises(FlaggedAnswer) as caught:
        run(Model(BAD, UNSURE), on_flag="raise")
    assert (caught.value.report.answer, caught.value.report.action) == (UNSURE, "raise")


@pytest.mark.parametrize("verifier", [ScriptedVerifier(), *map(Broken, [CheckError(), InputError(), KeyError()])])
def test_allow_never_retries_alters_or_raises(run, verifier):
    result = run(Model(BAD), verifier=verifier, on_flag="allow", on_error="raise")
    assert (result.answer, result.action, result.reports[0].ok) == (BAD, "allow", False)


@pytest.mark.parametrize("on_flag", ["block", "reroute", "redact", "annotate"])
def test_data_is_replaced_only_by_its_own_type(run, on_flag):
    with pytest.raises(FlaggedAnswer):
        run(Model(Shop("York")), retries=0, on_flag=on_flag)
    assert run(Model(Shop("York")), retries=0, on_flag=on_flag, fallback=lambda report: Shop("")).answer == Shop("")


@pytest.mark.parametrize("error", [CheckError("down"), ConnectionError("down")])
def test_an_outage_follows_on_error_and_uses_no_retry(run, error):
    blocked = run(Model(GOOD), verifier=Broken(error))
    assert (blocked.answer, blocked.reports[0].outcome) == (MESSAGE, "unchecked")
    allowed = run(Model(GOOD), verifier=Broken(error), on_error="allow")
    assert (allowed.answer, allowed.action, allowed.reports[0].ok) == (GOOD, "allow", False)
    with pytest.raises(CheckError, match="down"):
        run(Model(GOOD), verifier=Broken(error), on_error="raise")


def test_a_timeout_is_an_outage_and_does_not_wait_for_the_check(run):
    release = threading.Event()

    class Stuck:
        def verify(self, answer, sources, question=None):
            release.wait(60)
            return ScriptedVerifier().verify(answer, sources)

    try:
        result = run(Model(GOOD), verifier=Stuck(), timeout=0.01)
    finally:
        release.set()
    assert (result.action, result.reports[0].error) == ("block", "The check timed out after 0.01 s.")
    assert run(Model(GOOD), timeout=600).action == "pass"


def test_bad_sources_are_the_callers_error_and_not_an_outage(run):
    with pytest.raises(InputError, match="bytes"):
        run(Model(GOOD), [b"x"])


def test_sources_serve_every_attempt_whatever_their_form(run):
    assert run(Model(BAD, GOOD), (source for source in SOURCES)).action == "pass"
    found = iter([[], SOURCES])
    assert [report.outcome for report in run(Model(GOOD, GOOD), lambda: next(found)).reports] == ["unchecked", "pass"]


def test_on_report_sees_every_attempt_and_its_errors_change_nothing(run, caplog):
    seen = []

    async def note(report):
        seen.append(report.action)
        raise ValueError("the log is full")

    assert run(Model(BAD, GOOD), on_report=note).answer == GOOD
    assert seen == ["retry", "pass"]
    assert "the log is full" in caplog.text


def test_collect_gives_only_this_guards_reports_with_all_metadata():
    guard, other = Guard(verifier=ScriptedVerifier()), Guard(verifier=ScriptedVerifier())
    with guard.collect(metadata={"user": 1}) as reports:
        guard.run(Model(GOOD), SOURCES, question="Where?", metadata={"page": 2})
        other.run(Model(GOOD), SOURCES)
    guard.run(Model(GOOD), SOURCES)
    assert [(report.question, report.metadata) for report in reports] == [("Where?", {"page": 2, "user": 1})]


def test_a_used_guard_can_be_sent_to_another_process():
    guard = Guard(verifier=ScriptedVerifier(), timeout=600)
    guard.run(Model(GOOD), SOURCES)
    assert pickle.loads(pickle.dumps(guard)).run(Model(GOOD), SOURCES).action == "pass"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("verifier", ScriptedVerifier),
        ("fail_on", "warn"),
        ("retries", -1),
        ("retries", 1.5),
        ("on_flag", "retry"),
        ("message", None),
        ("fallback", "text"),
        ("on_no_sources", "block"),
        ("on_error", "flag"),
        ("timeout", 0),
        ("on_report", []),
    ],
)
def test_a_bad_option_is_named(name, value):
    with pytest.raises(InputError, match=f"^{name} is "):
        Guard(**{name: value})
