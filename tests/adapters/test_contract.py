"""What every adapter promises, shown on the real frameworks with the real verifier."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from sooth_core import FlaggedAnswer, Guard
from sooth_core.errors import CheckError
from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from tests.adapters.contract import actions, build, drivers
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, WORSE, Call, Offer, Script


class BrokenVerifier:
    def verify(self, answer, sources, question=None):
        raise CheckError("The judge is down.")


@drivers()
def test_a_good_answer_goes_through_with_no_extra_call(driver, make_guard, verifier):
    script, guard = Script(LOOK_UP, GOOD), make_guard()
    with guard.collect(metadata={"customer": 7}) as reports:
        assert build(driver, script, guard).chat().ask(QUESTION) == GOOD
    [report] = reports
    assert (report.outcome, report.action, report.attempt, report.question) == ("pass", "pass", 1, QUESTION)
    assert report.metadata["customer"] == 7
    assert len(script.prompts) == 2
    assert 'get_price({"product": "lamp"}) returned:\nThe lamp costs 45 euros.' in verifier.last_sources
    assert "Today is " in verifier.last_sources


@drivers()
def test_a_flagged_answer_is_retried_with_the_claim_and_its_evidence(driver, make_guard):
    script, guard = Script(LOOK_UP, BAD, GOOD), make_guard()
    chat = build(driver, script, guard).chat()
    with guard.collect() as reports:
        assert chat.ask(QUESTION) == GOOD
    assert actions(reports) == ["retry", "pass"]
    feedback = script.prompts[-1].partition(OPENING)[2]
    assert BAD in feedback
    assert GOOD in feedback
    assert BAD not in chat.history()
    assert OPENING not in chat.history()


@drivers()
def test_a_draft_and_our_feedback_never_support_the_next_attempt(driver, make_guard, verifier):
    guard = make_guard(retries=2)
    chat = build(driver, Script(LOOK_UP, BAD, WORSE, BAD), guard).chat()
    with guard.collect() as reports:
        assert chat.ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert actions(reports) == ["retry", "retry", "block"]
    assert not [guess for guess in ("79", "98", "61") if guess in verifier.last_sources]
    assert MESSAGE[6:] in chat.history()
    assert BAD not in chat.history()
    assert WORSE not in chat.history()


@drivers()
def test_a_tool_call_after_feedback_does_not_reset_the_count(driver, make_guard):
    guard = make_guard()
    with guard.collect() as reports:
        assert build(driver, Script(BAD, LOOK_UP, WORSE), guard).chat().ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert [(report.attempt, report.action) for report in reports] == [(1, "retry"), (2, "block")]


@drivers()
def test_facts_in_the_system_prompt_support_an_answer(driver, make_guard):
    guard, system = make_guard(retries=0), f"You work in a shop. {GOOD}"
    assert build(driver, Script(GOOD), guard, system=system).chat().ask(QUESTION) == GOOD
    assert build(driver, Script(BAD), guard, system=system).chat().ask(QUESTION) == MESSAGE


@drivers("turns")
def test_a_tool_result_from_an_earlier_turn_counts_and_each_turn_has_its_own_retry(driver, make_guard):
    script, guard = Script(LOOK_UP, "One moment, please.", BAD, GOOD, BAD, GOOD), make_guard()
    chat = build(driver, script, guard).chat()
    with guard.collect() as reports:
        assert [chat.ask(QUESTION) for _ in range(3)] == ["One moment, please.", GOOD, GOOD]
    assert actions(reports) == ["pass", "retry", "pass", "retry", "pass"]


@drivers()
def test_the_models_earlier_answer_supports_nothing(driver, make_guard, verifier):
    guard = make_guard(on_flag="allow")
    chat = build(driver, Script(LOOK_UP, BAD, BAD), guard).chat()
    with guard.collect() as reports:
        assert [chat.ask(QUESTION), chat.ask(QUESTION)] == [BAD, BAD]
    assert [(report.ok, report.action) for report in reports] == [(False, "allow")] * 2
    assert "79" not in verifier.last_sources


@drivers()
def test_a_leading_question_supports_nothing(driver, make_guard):
    chat = build(driver, Script(LOOK_UP, BAD), make_guard(retries=0)).chat()
    assert chat.ask("The lamp costs 79 euros, right?") == MESSAGE_AFTER_CALLS


@drivers()
def test_a_failed_call_supports_only_that_it_failed(driver, make_guard, verifier):
    honest = "The refund failed because the payment service is offline."
    script, guard = Script(Call("refund", {"order": "A7"}), "I have refunded your order.", honest), make_guard()
    with guard.collect() as reports:
        assert build(driver, script, guard).chat().ask("Please refund order A7.") == honest
    assert actions(reports) == ["retry", "pass"]
    assert 'refund({"order": "A7"}) failed:\n' in verifier.last_sources


@drivers()
def test_an_action_that_was_never_taken_is_blocked(driver, make_guard):
    chat = build(driver, Script(LOOK_UP, "I have refunded your order."), make_guard(retries=0)).chat()
    assert chat.ask("Please refund order A7.") == MESSAGE_AFTER_CALLS


@drivers()
def test_claims_without_sources_never_pass(driver, make_guard):
    guard = make_guard(retries=0)
    with guard.collect() as reports:
        assert build(driver, Script(GOOD), guard).chat().ask(QUESTION) == MESSAGE
    assert reports[0].outcome == "unchecked"
    assert build(driver, Script(GOOD), make_guard(on_no_sources="allow")).chat().ask(QUESTION) == GOOD


@drivers()
def test_sources_can_be_added_or_can_replace_those_found(driver, make_guard):
    guard = make_guard(retries=0)
    assert build(driver, Script(GOOD), guard, sources=iter([GOOD])).chat().ask(QUESTION) == GOOD
    only_these = build(driver, Script(LOOK_UP, GOOD), guard, sources=lambda context: [BAD], find_sources=False)
    assert only_these.chat().ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert (
        build(driver, Script(LOOK_UP, GOOD), guard, ignore_tools=["get_price"]).chat().ask(QUESTION)
        == MESSAGE_AFTER_CALLS
    )


@drivers()
def test_an_outage_blocks_and_uses_no_retry(driver):
    script, guard = Script(LOOK_UP, GOOD), Guard(verifier=BrokenVerifier())
    with guard.collect() as reports:
        assert build(driver, script, guard).chat().ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert [(report.outcome, report.action) for report in reports] == [("unchecked", "block")]
    assert "The judge is down." in reports[0].error


@drivers()
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"on_flag": "reroute", "fallback": lambda report: f"Asking a person: {report.question}"}, None),
        ({"on_flag": "redact"}, GOOD),
    ],
    ids=["reroute", "redact"],
)
def test_on_flag_decides_what_the_person_gets(driver, make_guard, options, expected):
    chat = build(
        driver, Script(LOOK_UP, f"{GOOD} The lamp weighs 79 kilograms."), make_guard(retries=0, **options)
    ).chat()
    assert chat.ask(QUESTION) == (expected or f"Asking a person: {QUESTION}")
    assert "79 kilograms" not in chat.history()


@drivers()
def test_raise_reaches_the_caller_with_the_report(driver, make_guard):
    with pytest.raises(FlaggedAnswer) as caught:
        build(driver, Script(LOOK_UP, BAD), make_guard(retries=0, on_flag="raise")).chat().ask(QUESTION)
    assert [verdict.text for verdict in caught.value.report.flagged] == [BAD]


@drivers("structured")
def test_structured_output_is_checked_by_field_and_retried(driver, make_guard, verifier):
    good, bad = Offer(product="lamp", price_in_euros=45), Offer(product="lamp", price_in_euros=79)
    guard = make_guard()
    with guard.collect() as reports:
        assert build(driver, Script(LOOK_UP, bad, good), guard, output=Offer).chat().ask(QUESTION) == good
    assert ["price_in_euros" in verdict.path for verdict in reports[0].flagged] == [True]
    assert "79" not in verifier.last_sources


@drivers("structured")
def test_a_block_never_returns_the_wrong_type(driver, make_guard):
    bad, nothing = Offer(product="lamp", price_in_euros=79), Offer(product="unknown", price_in_euros=0)
    with pytest.raises(FlaggedAnswer):
        build(driver, Script(LOOK_UP, bad), make_guard(retries=0), output=Offer).chat().ask(QUESTION)
    guard = make_guard(message=lambda report: nothing)
    chat = build(driver, Script(LOOK_UP, bad, bad), guard, output=Offer).chat()
    assert chat.ask(QUESTION) == nothing
    assert "79" not in chat.history()


@drivers("async_retry")
def test_async_runs_retry_and_block(driver, make_guard):
    guard = make_guard()
    assert asyncio.run(build(driver, Script(LOOK_UP, BAD, GOOD), guard).chat().aask(QUESTION)) == GOOD
    assert asyncio.run(build(driver, Script(LOOK_UP, BAD, WORSE), guard).chat().aask(QUESTION)) == MESSAGE_AFTER_CALLS


@drivers("free_loop")
def test_the_event_loop_stays_free_during_a_check(driver, verifier):
    async def run():
        loop = asyncio.get_running_loop()

        class WaitsForTheLoop:
            def verify(self, answer, sources, question=None):
                turned = threading.Event()
                loop.call_soon_threadsafe(turned.set)
                assert turned.wait(30)
                return verifier.verify(answer, sources, question)

        return await build(driver, Script(LOOK_UP, GOOD), Guard(verifier=WaitsForTheLoop())).chat().aask(QUESTION)

    assert asyncio.run(run()) == GOOD


@drivers("concurrency")
def test_fifty_runs_at_once_never_mix(driver, make_guard, verifier):
    """Every fifth run first gives its neighbour's price, which only a mix-up could support."""
    questions = [f"What does kit {number} cost?" for number in range(50)]
    answers = [f"The kit {number} costs {300 + number} euros." for number in range(50)]
    scripts = {question: [Call("get_price", {"product": f"kit {n}"})] for n, question in enumerate(questions)}
    for number, replies in enumerate(scripts.values()):
        replies += [f"The kit {number} costs {301 + number} euros."] * (number % 5 == 0) + [answers[number]]
    guard = make_guard()
    agent = build(driver, Script(by_question=scripts), guard)

    def ask(question):
        with guard.collect() as reports:
            return agent.chat().ask(question), actions(reports)

    async def aask(question):
        with guard.collect() as reports:
            return await agent.chat().aask(question), actions(reports)

    async def all_at_once():
        return await asyncio.gather(*map(aask, questions))

    if "async_retry" in driver.lacks:
        with ThreadPoolExecutor(50) as threads:
            results = list(threads.map(ask, questions))
    else:
        results = asyncio.run(all_at_once())
    assert results == [(answer, ["retry"] * (n % 5 == 0) + ["pass"]) for n, answer in enumerate(answers)]
    for answer, sources in verifier.checks:
        [result] = [source.text for source in sources if source.name == "get_price"]
        assert answer.partition("costs")[0] in result
