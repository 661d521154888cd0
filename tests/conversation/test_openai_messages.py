"""OpenAI's replies, as its client and LangChain hand them over."""

import openai
import pytest
from langchain_openai import ChatOpenAI

from sooth_core import Guard, Verifier
from sooth_core.reading.inputs import collect_sources
from sooth_core.testing import ScriptedJudge
from tests.adapters.provider_replies import chat_completion, response
from tests.conversation.chat import calls_of, events, said, text_of

ASKED = said("user", "When does the mill open?")
FACT = "The mill opens at 10:15."
INVENTION = "Entry is free"
SEARCH = {"type": "web_search_call", "id": "ws_1", "status": "completed", "action": {"type": "search", "query": "mill"}}
FILES = {"type": "file_search_call", "id": "fs_1", "status": "completed", "queries": ["mill"]}
CODE = {"type": "code_interpreter_call", "id": "ci_1", "status": "completed", "code": "hours()", "container_id": "c"}


@pytest.fixture(params=["object", "items", "json", "langchain v0", "langchain responses/v1", "langchain v1"])
def responded(request, provider):
    """Gives the history after a response with these items, kept in each of the ways in which programs keep it."""

    def history(*items):
        provider.reply = response(1, f"{INVENTION}, I think.", f"{INVENTION}.", None)
        provider.reply["output"][1:1] = items
        if request.param.startswith("langchain"):
            options = {"use_responses_api": True, "output_version": request.param.split()[1]}
            return [ASKED, ChatOpenAI(model="m", base_url=provider.url, api_key="none", **options).invoke([ASKED])]
        with openai.OpenAI(base_url=provider.url, api_key="none") as client:
            reply = client.responses.create(model="m", input=[ASKED])
        return [ASKED, *{"object": [reply], "items": reply.output, "json": provider.reply["output"]}[request.param]]

    return history


@pytest.fixture(params=["completion", "message", "dict", "langchain v0", "langchain v1"])
def completed(request, provider):
    """The same, for a chat completion whose message has these fields."""

    def history(**fields):
        provider.reply = chat_completion(1, f"{INVENTION}.", None)
        provider.reply["choices"][0]["message"] |= fields
        if request.param.startswith("langchain"):
            model = ChatOpenAI(model="m", base_url=provider.url, api_key="none", output_version=request.param[-2:])
            return [ASKED, model.invoke([ASKED])]
        with openai.OpenAI(base_url=provider.url, api_key="none") as client:
            reply = client.chat.completions.create(model="m", messages=[ASKED])
        message = reply.choices[0].message
        return [ASKED, {"completion": reply, "message": message, "dict": message.model_dump()}[request.param]]

    return history


def test_a_chat_call_is_joined_to_its_result(completed):
    calls = [
        {"id": "a", "type": "function", "function": {"name": "hours", "arguments": '{"z": 1, "day": "Mon"}'}},
        {"id": "b", "type": "function", "function": {"name": "book", "arguments": '{"seats": '}},
    ]
    results = [said("tool", "Error: bad JSON") | {"tool_call_id": "b"}, said("tool", FACT) | {"tool_call_id": "a"}]
    history = [*completed(tool_calls=calls), *results]
    booked, hours = calls_of(history)
    assert (booked.name, booked.failed) == ("book", True)
    assert (hours.name, hours.arguments, hours.result) == ("hours", '{"day": "Mon", "z": 1}', FACT)
    assert INVENTION not in text_of(history)


def test_a_function_call_of_the_older_form_is_joined_by_name(completed):
    asked = completed(function_call={"name": "hours", "arguments": '{"day": 1}'})
    [call] = calls_of([*asked, said("function", FACT) | {"name": "hours"}])
    assert (call.name, call.arguments, call.result) == ("hours", '{"day": 1}', FACT)


def test_the_models_words_and_reasoning_are_no_source(responded):
    assert [source.speaker for source in events(responded())] == ["user"]


def test_a_responses_call_is_joined_to_its_output(responded):
    asked = responded({"type": "function_call", "id": "fc", "call_id": "a", "name": "hours", "arguments": '{"day":1}'})
    [call] = calls_of([*asked, {"type": "function_call_output", "call_id": "a", "output": FACT}])
    assert (call.name, call.arguments, call.result) == ("hours", '{"day": 1}', FACT)


@pytest.mark.parametrize(
    "item",
    [
        SEARCH | {"results": [{"type": "text_result", "url": "https://mill.example", "snippet": FACT}]},
        FILES | {"results": [{"file_id": "file-77", "filename": "hours.md", "score": 0.8125, "text": FACT}]},
        CODE | {"outputs": [{"type": "logs", "logs": FACT}]},
    ],
    ids=lambda item: item["type"],
)
def test_a_tool_that_openai_ran_gives_its_results(responded, item):
    history = responded(item)
    [call] = calls_of(history)
    assert call.name == item["type"].removesuffix("_call") and FACT in call.result
    assert "0.8125" not in call.result and "file-77" not in call.result
    assert collect_sources(history).error is None


@pytest.mark.parametrize(("item", "key"), [(SEARCH, "results"), (FILES, "results"), (CODE, "outputs")])
def test_results_that_were_not_asked_for_are_named_in_the_report(responded, item, key):
    report = Verifier(judge=ScriptedJudge()).verify(FACT, responded(item))
    assert not report.ok and f'include=["{item["type"]}.{key}"]' in report.error


def test_a_guard_does_not_retry_what_it_cannot_see(responded):
    result = Guard(verifier=Verifier(judge=ScriptedJudge())).run(lambda _: FACT, responded(SEARCH))
    assert [report.action for report in result.reports] == ["block"]


def test_an_unseen_search_explains_only_its_own_turn(responded):
    assert collect_sources([*responded(SEARCH), said("user", "And the forge?")]).error is None


@pytest.mark.parametrize(("outcome", "failed"), [({"output": FACT}, False), ({"error": "No such day."}, True)])
def test_a_hosted_mcp_call_has_its_own_name(responded, outcome, failed):
    listed = {"type": "mcp_list_tools", "id": "l", "server_label": "mill", "tools": []}
    item = {"type": "mcp_call", "id": "m", "server_label": "mill", "name": "hours", "arguments": '{"day": 1}'}
    [call] = calls_of(responded(listed, item | outcome))
    assert (call.name, call.arguments, call.result, call.failed) == ("hours", '{"day": 1}', *outcome.values(), failed)


def test_a_requests_body_has_its_instructions(provider):
    provider.reply = response(1, "", "Hello.", None)
    with openai.OpenAI(base_url=provider.url, api_key="none") as client:
        client.responses.create(model="m", instructions=FACT, input=[ASKED])
    assert [source.speaker for source in events(provider.request)] == ["system", "user"]
