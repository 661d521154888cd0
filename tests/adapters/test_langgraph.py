import asyncio
import json
import operator
from dataclasses import dataclass, field
from typing import Annotated, Any, TypedDict

import pytest
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

from sooth_core import InputError, Report
from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from sooth_langgraph import SoothState, review_node, router, verify_node
from tests.adapters.drivers.langchain import GraphChat, build_graph
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Offer, Script


@pytest.mark.parametrize("state", [MessagesState, SoothState])
def test_without_a_retry_route_the_node_blocks_at_once(make_guard, state):
    guard = make_guard(retries=3)
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD), verify_node(guard), None, state))
    with guard.collect() as reports:
        assert chat.ask(QUESTION) == MESSAGE_AFTER_CALLS
    assert [report.action for report in reports] == ["block"]
    assert BAD not in chat.history()


def test_the_router_retries_on_plain_messages_state(make_guard):
    graph = build_graph(Script(LOOK_UP, BAD, GOOD), verify_node(make_guard()), router(retry="agent"), MessagesState)
    assert GraphChat(graph).ask(QUESTION) == GOOD


def test_the_state_holds_this_turns_reports_as_plain_json(make_guard):
    script = Script(LOOK_UP, BAD, GOOD, GOOD)
    chat = GraphChat(build_graph(script, verify_node(make_guard()), router(retry="agent")))
    chat.config["metadata"] = {"customer": 7}
    chat.ask(QUESTION)
    record = json.loads(json.dumps(chat.state["sooth"]))
    first, second = map(Report.from_dict, record["reports"])
    assert (record["action"], record["answer"], first.action, second.action) == ("pass", GOOD, "retry", "pass")
    assert second.metadata == {"customer": 7, **chat.config["configurable"]}
    chat.ask(QUESTION)
    assert len(chat.state["sooth"]["reports"]) == 1


def test_a_run_that_dies_in_a_retry_leaves_nothing_to_the_next_turn(make_guard):
    script = Script(LOOK_UP, BAD)
    chat = GraphChat(build_graph(script, verify_node(make_guard()), router(retry="agent")))
    with pytest.raises(IndexError):
        chat.ask(QUESTION)
    script.__init__(BAD, GOOD)
    assert chat.ask(QUESTION) == GOOD
    assert BAD not in chat.history()


def test_only_an_answer_that_may_be_seen_reaches_the_next_node(make_guard):
    published = []
    path = router(passed="publish")
    graph = build_graph(
        Script(LOOK_UP, BAD, GOOD),
        verify_node(make_guard()),
        path,
        publish=lambda state: published.append(state["messages"][-1].text),
    )
    chat = GraphChat(graph)
    assert [chat.ask(QUESTION), chat.ask(QUESTION)] == [MESSAGE_AFTER_CALLS, GOOD]
    assert published == [GOOD]


def test_a_reroute_hands_the_question_to_another_node_without_the_draft(make_guard):
    def expert(state):
        assert not [message for message in state["messages"] if message.text in (BAD, MESSAGE_AFTER_CALLS)]
        return {"messages": [AIMessage("Ann will write to you.")]}

    node, path = verify_node(make_guard(on_flag="reroute")), router(retry="agent", reroute="expert")
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD, BAD), node, path, expert=expert))
    assert chat.ask(QUESTION) == "Ann will write to you."


def test_a_misspelt_route_is_found_when_the_graph_compiles():
    with pytest.raises(ValueError, match="agnet"):
        build_graph(Script(), verify_node(), router(retry="agnet"))


@pytest.mark.parametrize(
    ("reply", "answer"), [(True, BAD), (False, MESSAGE_AFTER_CALLS), ("It is free.", "It is free.")]
)
def test_a_person_reviews_the_draft_and_it_is_checked_once(make_guard, verifier, reply, answer):
    node, path = verify_node(make_guard(retries=0, on_flag="reroute")), router(reroute="review")
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD), node, path, MessagesState, review=review_node()))
    chat.ask(QUESTION)
    assert chat.state["__interrupt__"][0].value["flagged"] == [BAD]
    assert BAD not in chat.history()
    assert chat.graph.invoke(Command(resume=reply), chat.config)["messages"][-1].text == answer
    assert len(verifier.checks) == 1


def test_the_verify_nodes_updates_stream_no_draft(make_guard):
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD, GOOD), verify_node(make_guard()), router(retry="agent")))
    updates = chat.graph.stream(chat.input(QUESTION), chat.config, stream_mode="updates")
    assert [update["verify"]["sooth"]["answer"] for update in updates if "verify" in update] == [None, GOOD]


def test_the_message_stream_emits_the_replacement(make_guard):
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD), verify_node(make_guard()), None))
    stream = chat.graph.stream(chat.input(QUESTION), chat.config, stream_mode="messages")
    assert [message.text for message, _ in stream][-1] == MESSAGE_AFTER_CALLS


def two_steps(state, generate, guard, **options):
    graph = StateGraph(state).add_node("generate", generate).add_node("verify", verify_node(guard, **options))
    graph.add_edge(START, "generate").add_edge("generate", "verify")
    return graph.add_conditional_edges("verify", router(retry="generate")).compile()


@dataclass
class Rag:
    question: str
    documents: list
    generation: str = ""
    sooth: Any = None
    notes: list = field(default_factory=list)


def test_a_graph_without_messages_uses_its_documents_and_gets_feedback_from_the_state(make_guard):
    def generate(state):
        return {"generation": GOOD if state.sooth and OPENING in state.sooth["feedback"] else BAD}

    given = Rag(QUESTION, [Document(GOOD, metadata={"source": "prices.md"})])
    result = two_steps(Rag, generate, make_guard()).invoke(given)
    assert result["generation"] == GOOD
    assert result["sooth"]["reports"][0]["verdicts"][0]["evidence"]["source"] == "prices.md"
    assert two_steps(Rag, generate, make_guard(retries=0)).invoke(given)["generation"] == MESSAGE


def test_messages_under_another_reducer_are_cleaned_too(make_guard):
    class State(TypedDict):
        messages: Annotated[list, operator.add]

    graph = two_steps(State, lambda state: {"messages": [AIMessage(BAD)]}, make_guard(), sources=GOOD)
    messages = graph.invoke({"messages": [("user", QUESTION)]})["messages"]
    assert [message.text for message in messages] == [QUESTION, MESSAGE]


def test_messages_under_no_reducer_are_cleaned_too(make_guard):
    class State(TypedDict):
        messages: list

    graph = two_steps(State, lambda s: {"messages": [*s["messages"], AIMessage(BAD)]}, make_guard(), sources=GOOD)
    messages = graph.invoke({"messages": [("user", QUESTION)]})["messages"]
    assert [message.text for message in messages] == [QUESTION, MESSAGE]


def test_a_models_summary_of_the_history_supports_nothing(make_guard):
    summary = HumanMessage(BAD, additional_kwargs={"lc_source": "summarization"})
    chat = GraphChat(build_graph(Script(LOOK_UP, BAD), verify_node(make_guard()), None), [summary])
    assert chat.ask(QUESTION) == MESSAGE_AFTER_CALLS


def test_a_state_with_no_answer_is_an_error_and_not_a_pass():
    with pytest.raises(InputError, match="answer_key"):
        verify_node().invoke({"messages": [HumanMessage(QUESTION)]})


def test_a_message_beside_a_structured_answer_is_checked_too(make_guard):
    class State(SoothState):
        structured_response: Any

    offer, nothing = Offer(product="lamp", price_in_euros=45), Offer(product="", price_in_euros=0)
    for said, expected in [(GOOD, offer), (BAD, nothing)]:
        update = {"messages": [AIMessage(said)], "structured_response": offer}
        guard = make_guard(retries=0, message=lambda report: nothing)
        state = two_steps(State, lambda _, update=update: update, guard, sources=GOOD).invoke({"messages": QUESTION})
        assert (state["structured_response"], state["sooth"]["answer"]) == (expected, expected.model_dump())
        assert BAD not in state["messages"][-1].text


def test_a_block_replaces_every_copy_of_the_draft(make_guard):
    class State(SoothState):
        answer: str

    graph = two_steps(State, lambda _: {"messages": [AIMessage(BAD)], "answer": BAD}, make_guard(), sources=GOOD)
    assert graph.invoke({"messages": QUESTION})["answer"] == MESSAGE


SEARCH = [
    {"type": "server_tool_call", "id": "1", "name": "web_search", "args": {"query": "lamp"}},
    {"type": "server_tool_result", "tool_call_id": "1", "status": "success", "output": GOOD},
]


@pytest.mark.parametrize(
    "found",
    [AIMessage(content_blocks=SEARCH), ToolMessage("One match.", tool_call_id="1", artifact=[Document(GOOD)])],
    ids=["the provider's own search", "documents attached to a result"],
)
def test_less_common_results_are_sources(make_guard, found):
    update = verify_node(make_guard()).invoke({"messages": [HumanMessage(QUESTION), found, AIMessage(GOOD)]})
    assert update["sooth"]["action"] == "pass"


def test_a_node_that_takes_over_gets_the_draft_only_if_the_state_asks_for_it(make_guard):
    class Asking(SoothState):
        sooth_draft: dict | None

    for state, has_draft in ((SoothState, False), (Asking, True)):
        node, path = verify_node(make_guard(retries=0, on_flag="reroute")), router(reroute="expert")
        chat = GraphChat(build_graph(Script(LOOK_UP, BAD), node, path, state, expert=lambda state: None))
        chat.ask(QUESTION)
        assert (BAD in chat.kept(), Report.from_dict(chat.state["sooth"]["reports"][0]).ok) == (has_draft, False)


def test_an_edge_beside_the_router_is_refused_before_it_can_pass_a_draft_on(make_guard):
    graph = StateGraph(SoothState).add_node("agent", lambda state: {"messages": [AIMessage(BAD)]})
    graph.add_node("verify", verify_node(make_guard(), sources=GOOD)).add_node("publish", lambda state: 1 / 0)
    graph.add_edge(START, "agent").add_edge("agent", "verify").add_edge("verify", "publish")
    with pytest.raises(InputError, match="passed="):
        graph.add_conditional_edges("verify", router(retry="agent")).compile().invoke({"messages": QUESTION})


def test_each_verify_node_knows_its_own_routes(make_guard):
    drafts, graph = iter([BAD, GOOD, BAD]), StateGraph(SoothState)
    for name in ("first", "second"):
        graph.add_node(name, lambda state: {"messages": [AIMessage(next(drafts))]})
        graph.add_node(f"verify {name}", verify_node(make_guard(), sources=GOOD)).add_edge(name, f"verify {name}")
    graph.add_edge(START, "first").add_conditional_edges("verify first", router(retry="first", passed="second"))
    messages = asyncio.run(graph.compile().ainvoke({"messages": QUESTION}))["messages"]
    assert [message.text for message in messages] == [QUESTION, GOOD, MESSAGE]


@pytest.mark.parametrize(
    "messages",
    [[HumanMessage("Hi."), AIMessage("Hello!")], [HumanMessage(QUESTION), ToolMessage(GOOD, tool_call_id="1")]],
    ids=["past turns", "a tool's result"],
)
def test_an_answer_under_its_own_key_is_not_passed_over_for_the_last_message(make_guard, messages):
    update = verify_node(make_guard(), sources=GOOD).invoke({"messages": messages, "question": QUESTION, "answer": BAD})
    assert (update["answer"].startswith(MESSAGE), "messages" in update) == (True, False)
