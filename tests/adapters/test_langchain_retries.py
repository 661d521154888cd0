"""Retries in LangChain and LangGraph: no action is repeated, and the provider accepts what is left."""

import asyncio

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, dynamic_prompt
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command

from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_langchain import SoothMiddleware, _exchange, guarded
from sooth_langgraph import router, verify_node
from tests.adapters.drivers.langchain import (
    TOOLS_BY_NAME,
    GraphChat,
    GuardedModel,
    LangGraph,
    Middleware,
    ScriptedModel,
    chat_model,
)
from tests.adapters.providers import Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, PAYMENTS, QUESTION, TOOLS, WORSE, Call, Script, get_price
from tests.adapters.test_promises import OVERPAID, PAID, PAY, PLEASE_PAY, THANKS

agents = pytest.mark.parametrize("driver", [Middleware, GuardedModel])
graphs = pytest.mark.parametrize("driver", [Middleware, GuardedModel, LangGraph])


@graphs
def test_of_two_calls_in_a_retry_only_the_new_one_runs(driver, make_guard):
    calls = [{"name": call.name, "args": call.arguments, "id": call.name} for call in (PAY, LOOK_UP)]
    script = Script(PAY, OVERPAID, AIMessage("", tool_calls=calls), GOOD)
    assert asyncio.run(driver(script, make_guard()).chat().aask(PLEASE_PAY)) == GOOD
    assert PAYMENTS == ["A7"]
    assert "not run again" in script.prompts[-1]


@agents
def test_a_model_that_only_repeats_its_call_is_stopped(driver, make_guard):
    assert driver(Script(PAY, OVERPAID, *[PAY] * 9), make_guard()).chat().ask(PLEASE_PAY) == MESSAGE_AFTER_CALLS
    assert PAYMENTS == ["A7"]


def test_nobody_is_asked_to_approve_a_call_twice(make_guard):
    middleware = [HumanInTheLoopMiddleware({"pay": True}), SoothMiddleware(make_guard())]
    model = ScriptedModel(script=Script(PAY, OVERPAID, PAY, PAID))
    chat = GraphChat(create_agent(model, TOOLS, middleware=middleware, checkpointer=InMemorySaver()))
    chat.ask(PLEASE_PAY)
    state = chat.graph.invoke(Command(resume={"decisions": [{"type": "approve"}]}), chat.config)
    assert (state["messages"][-1].text, "__interrupt__" in state, PAYMENTS) == (PAID, False, ["A7"])


@pytest.mark.parametrize(
    "metadata", [{"readOnlyHint": True}, {"mcp": {"tool": {"annotations": {"read_only_hint": True}}}}]
)
def test_a_tool_that_mcp_marks_as_read_only_runs_in_a_retry(make_guard, metadata):
    marked = tool(get_price).model_copy(update={"metadata": metadata})
    script = Script(LOOK_UP, BAD, Call("get_price", {"product": "kit 1"}), "The kit 1 costs 301 euros.")
    agent = create_agent(ScriptedModel(script=script), [marked], middleware=[SoothMiddleware(make_guard())])
    assert agent.invoke({"messages": QUESTION})["messages"][-1].text == "The kit 1 costs 301 euros."
    again = guarded(ScriptedModel(script=Script(BAD, LOOK_UP)), make_guard()).bind_tools([marked])
    looked_up = [
        AIMessage("", tool_calls=[{"name": "get_price", "args": {}, "id": "1"}]),
        ToolMessage(GOOD, tool_call_id="1"),
    ]
    assert again.invoke([HumanMessage(QUESTION), *looked_up]).tool_calls[0]["args"] == LOOK_UP.arguments


@graphs
@pytest.mark.parametrize(("name", "answer"), [("send_invoice", MESSAGE_AFTER_CALLS), ("web_search", GOOD)])
def test_a_tool_that_the_provider_ran_is_a_source_and_allows_a_retry_only_if_it_searches(
    driver, make_guard, name, answer
):
    blocks = [
        {"type": "server_tool_call", "id": "1", "name": name, "args": {}},
        {"type": "server_tool_result", "tool_call_id": "1", "status": "success", "output": GOOD},
        {"type": "text", "text": BAD},
    ]
    assert driver(Script(AIMessage(content_blocks=blocks), GOOD), make_guard()).chat().ask(QUESTION) == answer


def test_a_turn_whose_start_was_summarised_away_is_not_retried(make_guard):
    summary = HumanMessage("The invoice was paid.", additional_kwargs={"lc_source": "summarization"})
    model = guarded(ScriptedModel(script=Script(BAD, PAY)), make_guard(), sources=GOOD)
    assert model.invoke([summary]).text == MESSAGE


def test_a_verify_node_reaches_the_tools_of_a_subgraph(make_guard):
    agent = create_agent(ScriptedModel(script=Script(PAY, OVERPAID, PAY, PAID)), TOOLS)
    graph = StateGraph(MessagesState).add_node("agent", agent).add_node("verify", verify_node(make_guard()))
    graph.add_edge(START, "agent").add_edge("agent", "verify").add_conditional_edges("verify", router(retry="agent"))
    assert (GraphChat(graph.compile()).ask(PLEASE_PAY), PAYMENTS) == (PAID, ["A7"])


def test_after_an_action_in_a_node_of_ones_own_a_verify_node_does_not_retry(make_guard):
    model = ScriptedModel(script=Script(PAY, OVERPAID, PAY, PAID))

    def tools(state):
        return {"messages": [TOOLS_BY_NAME[call["name"]].invoke(call) for call in state["messages"][-1].tool_calls]}

    graph = StateGraph(MessagesState).add_node(tools).add_node("verify", verify_node(make_guard()))
    graph.add_node("agent", lambda state: {"messages": [model.invoke(state["messages"])]})
    graph.add_edge(START, "agent").add_edge("tools", "agent").add_conditional_edges("verify", router(retry="agent"))
    graph.add_conditional_edges("agent", tools_condition, {"tools": "tools", "__end__": "verify"})
    assert (GraphChat(graph.compile()).ask(PLEASE_PAY), PAYMENTS) == (MESSAGE_AFTER_CALLS, ["A7"])


@graphs
@pytest.mark.parametrize("replies", [(LOOK_UP, BAD, WORSE), (BAD, LOOK_UP, GOOD)], ids=["block", "call in a retry"])
def test_the_next_turn_does_not_go_on_from_a_response_that_holds_a_draft(driver, make_guard, replies):
    with Provider("responses", script := Script(*replies, THANKS)) as provider:
        chat = driver(script, make_guard(), model=chat_model(script, provider, use_previous_response_id=True)).chat()
        assert [chat.ask(QUESTION), chat.ask("Goodbye.")][1] == THANKS
    assert not [text for text in (BAD, WORSE, OPENING) if text in script.prompts[-1]]


@graphs
def test_a_malformed_call_beside_a_draft_gets_a_result(driver, make_guard):
    with Provider("openai", script := Script(LOOK_UP, Call("pay", "{oops", say=BAD), GOOD, THANKS)) as provider:
        chat = driver(script, make_guard(), provider=provider).chat()
        assert [chat.ask(QUESTION), chat.ask("Goodbye.")] == [GOOD, THANKS]


@graphs
def test_after_a_call_in_a_retry_the_model_still_has_its_feedback_and_its_thinking(driver, make_guard):
    with Provider("anthropic", script := Script(BAD, LOOK_UP, GOOD)) as provider:
        chat = driver(script, make_guard(), provider=provider).chat()
        assert chat.ask(QUESTION) == GOOD
    assert provider.requests[-1]["messages"][-2]["content"][0]["type"] == "thinking"
    assert OPENING in script.prompts[-1]
    assert BAD not in chat.kept()


@agents
@pytest.mark.parametrize("kind", ["anthropic", "responses"])
def test_a_retry_that_another_process_resumes_keeps_its_count_and_a_valid_history(
    driver, kind, make_guard, monkeypatch
):
    class Forgetful(dict):
        def __setitem__(self, key, value):
            pass

    monkeypatch.setattr(_exchange, "_kept", Forgetful())
    with Provider(kind, script := Script(BAD, LOOK_UP, WORSE)) as provider:
        assert driver(script, make_guard(), provider=provider).chat().ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert OPENING in script.prompts[-1]


def test_the_middleware_finds_a_prompt_that_later_middleware_adds(make_guard):
    middleware = [SoothMiddleware(make_guard(retries=0)), dynamic_prompt(lambda request: f"You sell lamps. {GOOD}")]
    agent = create_agent(ScriptedModel(script=Script(GOOD)), middleware=middleware)
    assert agent.invoke({"messages": QUESTION})["messages"][-1].text == GOOD


def test_a_verify_node_on_the_way_to_the_tools_edits_the_words_before_the_call_runs(make_guard):
    call = AIMessage(f"{THANKS} {BAD}", tool_calls=[{"name": "pay", "args": {}, "id": "2"}], id="call")
    update = verify_node(make_guard()).invoke(
        {"messages": [HumanMessage(QUESTION), ToolMessage(GOOD, tool_call_id="1"), call]}
    )
    edited = getattr(update["messages"], "value", update["messages"])[-1]
    assert (edited.text, edited.tool_calls) == (THANKS, call.tool_calls)
