import asyncio

import pytest

from sooth_core.guard.policy import MESSAGE
from sooth_pydantic_ai import SoothCapability, output_validator
from tests.adapters.drivers.pydantic_ai import Capability, Validator, build_agent, words_of
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Call, Offer, Script

WRONG, NOTHING = Offer(product="lamp", price_in_euros=79), Offer(product="", price_in_euros=0)


def streamed(agent):
    async def run():
        async with agent.run_stream(QUESTION) as result:
            return [item async for item in result.stream_output(debounce_by=None) if item], result

    items, result = asyncio.run(run())
    return items, words_of(result.all_messages())


@pytest.mark.parametrize(("budget", "replies"), [(0, [BAD]), (1, [BAD, BAD])])
def test_on_flag_applies_when_the_agents_own_budget_is_the_smaller(make_guard, budget, replies):
    agent = build_agent(Script(LOOK_UP, *replies), retries={"output": budget})
    agent.output_validator(output_validator(make_guard(retries=5)))
    assert agent.run_sync(QUESTION).output == MESSAGE


def test_a_retry_for_the_schema_uses_none_of_ours(make_guard):
    good = Offer(product="lamp", price_in_euros=45)
    script = Script(LOOK_UP, Call("final_result", {"product": "lamp"}), WRONG, good)
    assert Validator(script, make_guard(), output=Offer).agent.run_sync(QUESTION).output == good


def test_the_capability_allows_an_output_type_for_one_run(make_guard):
    guard = make_guard(retries=0, message=lambda report: NOTHING)
    agent = build_agent(Script(LOOK_UP, WRONG), capabilities=[SoothCapability(guard)])
    assert agent.run_sync(QUESTION, output_type=Offer).output == NOTHING


@pytest.mark.parametrize("driver", [Validator, Capability])
def test_stream_output_gives_only_what_was_checked(make_guard, driver):
    assert streamed(driver(Script(LOOK_UP, GOOD), make_guard()).agent)[0] == [GOOD]
    assert streamed(driver(Script(LOOK_UP, BAD), make_guard()).agent)[0] == [MESSAGE]
    typed = make_guard(message=lambda report: NOTHING)
    assert streamed(driver(Script(LOOK_UP, WRONG), typed, output=Offer).agent)[0] == [NOTHING]


def test_the_capability_cleans_a_streamed_runs_history(make_guard):
    history = streamed(Capability(Script(LOOK_UP, BAD), make_guard()).agent)[1]
    assert BAD not in history
    assert MESSAGE[6:] in history


@pytest.mark.parametrize("method", ["run", "run_sync"])
def test_a_fallback_agent_answers_in_the_drafts_place(make_guard, method):
    expert = getattr(build_agent(Script("Ask Ann.")), method)

    async def awaited(report):
        return (await expert(report.question)).output

    fallback = awaited if method == "run" else lambda report: expert(report.question).output
    chat = Validator(Script(LOOK_UP, BAD), make_guard(retries=0, on_flag="reroute", fallback=fallback)).chat()
    assert chat.ask(QUESTION) == "Ask Ann."


def test_reports_carry_the_runs_id_and_metadata(make_guard):
    guard = make_guard()
    with guard.collect() as reports:
        result = Validator(Script(LOOK_UP, GOOD), guard).agent.run_sync(QUESTION, metadata={"customer": 7})
    assert (reports[0].metadata["run_id"], reports[0].metadata["customer"]) == (result.run_id, 7)
