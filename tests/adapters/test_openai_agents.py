import asyncio
import gc

import pytest
from agents import RunConfig, Runner
from agents.run import ModelInputData

from sooth_core import InputError
from sooth_core.adapters import FEEDBACK_OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_openai_agents import _attach, attach
from tests.adapters.drivers.openai_agents import Agents, Chat, build_agent
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, QUESTION, WORSE, Call, Script

THANKS, PAY = "Thank you!", Call("pay", {"invoice": "A7"})
STORIES = {
    "retry": [LOOK_UP, f"{THANKS} {BAD}", f"{THANKS} {GOOD}"],
    "block": [LOOK_UP, BAD, WORSE],
    "calls in a retry": [BAD, LOOK_UP, LOOK_UP, PAY, GOOD],
    "words beside a call": [Call("get_price", LOOK_UP.arguments, say=f"{THANKS} {BAD}"), GOOD],
}


def rejected_words_in(text):
    return [words for words in (BAD, WORSE, FEEDBACK_OPENING) if words in text]


@pytest.mark.parametrize("kind", Agents.providers)
@pytest.mark.parametrize("story", STORIES)
def test_no_event_holds_a_rejected_word_and_the_provider_accepts_the_next_turn(make_guard, kind, story):
    with Provider(kind, script := Script(*STORIES[story], THANKS)) as provider:
        chat = Agents(script, make_guard(), provider=provider).chat()
        assert "".join(chat.stream(QUESTION)).endswith((GOOD, MESSAGE_AFTER_CALLS))
        assert chat.result.context_wrapper.usage.total_tokens == 15 * len(STORIES[story])
        assert chat.ask("Goodbye.") == THANKS
    assert (provider.refusals, rejected_words_in(script.prompts[-1] + str(chat.events))) == ([], [])


@pytest.mark.parametrize("story", STORIES)
def test_a_chain_of_stored_responses_keeps_its_sources_and_no_draft(make_guard, story):
    async def talk(agent):
        first = await Runner.run(agent, QUESTION, auto_previous_response_id=True)
        return (await Runner.run(agent, "How much?", previous_response_id=first.last_response_id)).final_output

    with Provider("responses", script := Script(*STORIES[story], GOOD)) as provider:
        assert asyncio.run(talk(Agents(script, make_guard(), provider=provider).agent)) == GOOD
    assert (provider.refusals, rejected_words_in(script.prompts[-1])) == ([], [])
    assert QUESTION in script.prompts[-1]


def test_a_sources_function_gets_the_context_and_reports_name_the_agent(make_guard):
    guard = make_guard()
    agent = attach(build_agent(Script(BAD, GOOD)), guard, sources=lambda run: run.context)
    with guard.collect() as reports:
        assert Chat(agent, context=GOOD).ask(QUESTION) == GOOD
    assert [(each.action, each.metadata["agent"]) for each in reports] == [("retry", "clerk"), ("pass", "clerk")]


def test_a_hosted_search_is_a_source_and_a_hosted_action_ends_the_retries(make_guard):
    search = {"type": "file_search_call", "id": "fs", "status": "completed", "queries": [], "results": [{"text": GOOD}]}
    chat = Agents(Script([search, BAD], GOOD, GOOD), make_guard()).chat()
    assert [chat.ask(QUESTION), chat.ask(QUESTION)] == [GOOD, GOOD]
    charge = {
        "type": "mcp_call",
        "id": "mcp",
        "name": "charge",
        "server_label": "bank",
        "arguments": "{}",
        "output": GOOD,
    }
    assert Agents(Script([charge, BAD]), make_guard()).chat().ask(QUESTION) == MESSAGE_AFTER_CALLS


@pytest.mark.parametrize(("is_guarded", "expected"), [(True, GOOD), (False, MESSAGE_AFTER_CALLS)])
def test_an_agent_that_serves_as_a_tool_is_a_source_only_with_a_guard(make_guard, is_guarded, expected):
    guard, pricer = make_guard(retries=0), build_agent(Script(LOOK_UP, GOOD), name="pricer")
    ask = (attach(pricer, guard) if is_guarded else pricer).as_tool("ask_pricer", "Ask for a price.")
    lead = attach(build_agent(Script(Call("ask_pricer", {"input": QUESTION}), GOOD), tools=[ask]), guard)
    assert Chat(lead).ask(QUESTION) == expected


def test_a_call_that_an_input_filter_hides_is_still_not_repeated(make_guard):
    def only_the_question(data):
        return ModelInputData(data.model_data.input[:1], data.model_data.instructions)

    agent = attach(build_agent(Script(PAY, BAD, PAY, "It was 45 euros.")), make_guard())
    assert (
        Chat(agent, run_config=RunConfig(call_model_input_filter=only_the_question)).ask("Pay A7.")
        == "It was 45 euros."
    )
    assert PAYMENTS == ["A7"]


def test_a_retry_that_only_repeats_a_call_is_ended(make_guard):
    assert Agents(Script(PAY, BAD, PAY, PAY, PAY), make_guard()).chat().ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert PAYMENTS == ["A7"]


def test_other_runs_are_left_alone_and_nothing_is_kept_of_one_that_is_gone(make_guard):
    guarded = Agents(Script(GOOD), make_guard(retries=0)).chat()
    assert [guarded.ask(QUESTION), Chat(build_agent(Script(BAD))).ask(QUESTION)] == [MESSAGE, BAD]
    gc.collect()
    known = len(_attach._runs)
    del guarded
    gc.collect()
    assert len(_attach._runs) == known - 1


def test_only_an_agent_takes_a_guard():
    with pytest.raises(InputError, match="not an Agent"):
        attach("clerk")
