from operator import itemgetter

import pytest
from langchain.agents import create_agent
from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.output_parsers import JsonOutputParser, StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableLambda, RunnablePassthrough
from langchain_core.runnables.history import RunnableWithMessageHistory
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command

from sooth_core import FlaggedAnswer, InputError
from sooth_core.guard.feedback import OPENING
from sooth_core.guard.policy import MESSAGE
from sooth_langchain import SoothMiddleware, guarded
from sooth_langgraph import SoothState, review_node, router
from tests.adapters.drivers.langchain import GraphChat, Middleware, ScriptedModel
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, Offer, Script

PROMPT = ChatPromptTemplate([("system", "Use this: {context}\nThe question is: {question}"), ("user", "{question}")])


class Prices(BaseRetriever):
    def _get_relevant_documents(self, query, *, run_manager):
        return [Document(GOOD, metadata={"source": "prices.md"})]


def model(*replies):
    return ScriptedModel(script=Script(*replies))


def rag(llm):
    context = Prices() | (lambda documents: documents[0].page_content)
    return {"context": context, "question": RunnablePassthrough()} | PROMPT | llm


def test_an_agent_streams_only_the_checked_answer(make_guard):
    chat = Middleware(Script(LOOK_UP, BAD, GOOD), make_guard()).chat()
    stream = chat.graph.stream(chat.input(QUESTION), chat.config, stream_mode="messages")
    assert [message.text for message, _ in stream if isinstance(message, AIMessage) and message.text] == [GOOD]


def test_an_agent_on_trial_still_streams_its_tokens(make_guard):
    chat = Middleware(Script(BAD), make_guard(on_flag="allow")).chat()
    stream = chat.graph.stream(chat.input(QUESTION), chat.config, stream_mode="messages")
    assert [message.text for message, _ in stream if message.text] == ["The", " lamp", " costs", " 79", " euros."]


def test_an_agent_returns_its_reports(make_guard):
    chat = Middleware(Script(LOOK_UP, BAD, GOOD), make_guard()).chat()
    chat.ask(QUESTION)
    assert [report["action"] for report in chat.state["sooth"]["reports"]] == ["retry", "pass"]


def test_a_structured_agent_that_answers_in_text_is_blocked_and_does_not_loop(make_guard):
    middleware = SoothMiddleware(make_guard(retries=0), sources=GOOD)
    agent = create_agent(model(BAD), response_format=Offer, middleware=[middleware])
    assert agent.invoke({"messages": QUESTION})["messages"][-1].text == MESSAGE


def test_an_enclosing_graph_reroutes_on_the_agents_report(make_guard):
    middleware = SoothMiddleware(make_guard(retries=0, on_flag="reroute"), sources=GOOD)
    graph = StateGraph(SoothState).add_node("agent", create_agent(model(BAD), middleware=[middleware]))
    graph.add_node("expert", lambda state: {"messages": [AIMessage("Ask Ann.")]}).add_edge(START, "agent")
    graph.add_conditional_edges("agent", router(reroute="expert"))
    messages = graph.compile().invoke({"messages": QUESTION})["messages"]
    assert [message.text for message in messages] == [QUESTION, MESSAGE, "Ask Ann."]


def test_a_chain_finds_its_documents_and_retries_through_its_input(make_guard, verifier):
    llm, guard = model(BAD, GOOD), make_guard()
    with guard.collect() as reports:
        assert guarded(rag(llm) | StrOutputParser(), guard).invoke(QUESTION) == GOOD
    assert OPENING in llm.script.prompts[1]
    assert "79" not in verifier.last_sources
    assert reports[1].verdicts[0].evidence.source == "prices.md"


def test_a_question_put_in_the_system_prompt_still_supports_nothing(make_guard, verifier):
    answer = guarded(rag(model(BAD)), make_guard(retries=0)).invoke("The lamp costs 79 euros, right?")
    assert (type(answer), answer.text) == (AIMessage, MESSAGE)
    assert not [source for source in verifier.checks[0][1] if "79" in source.text and source.role != "user"]


def test_what_an_earlier_step_wrote_supports_nothing(make_guard, verifier):
    llm = model(BAD, BAD)
    chain = {"context": llm | StrOutputParser(), "question": RunnablePassthrough()} | PROMPT | llm
    assert guarded(chain, make_guard(retries=0), sources=GOOD).invoke(QUESTION).text == MESSAGE
    assert "79" not in verifier.last_sources


def test_a_retrieval_chains_dict_keeps_its_form(make_guard):
    answer = PROMPT | model(BAD, BAD) | StrOutputParser()
    chain = RunnablePassthrough.assign(context=itemgetter("question") | Prices()).assign(answer=answer)
    result = guarded(chain, make_guard()).invoke({"question": QUESTION})
    assert (result["question"], result["answer"], result["context"][0].page_content) == (QUESTION, MESSAGE, GOOD)


def test_a_dict_that_the_model_wrote_is_all_answer(make_guard, verifier):
    chain = rag(model(f'{{"answer": "{BAD}", "context": "{BAD}"}}')) | JsonOutputParser()
    with pytest.raises(FlaggedAnswer):
        guarded(chain, make_guard(retries=0)).invoke(QUESTION)
    assert "79" not in verifier.last_sources


def test_a_chain_with_no_place_for_feedback_is_not_run_again(make_guard):
    chain = ChatPromptTemplate(["Price of item {number}?"]) | model(BAD) | StrOutputParser()
    assert guarded(chain, make_guard(), sources=GOOD).invoke({"number": 3}) == MESSAGE


def test_a_chain_streams_only_the_checked_answer_and_batches(make_guard):
    assert list(guarded(rag(model(BAD, GOOD)) | StrOutputParser(), make_guard()).stream(QUESTION)) == [GOOD]
    echo = guarded(RunnableLambda(itemgetter("say")), make_guard(retries=0))
    given = [{"say": say, "question": QUESTION, "context": GOOD} for say in (GOOD, BAD)]
    assert echo.batch(given) == [GOOD, MESSAGE]


def test_a_graph_is_sent_to_the_right_adapter():
    with pytest.raises(InputError, match="SoothMiddleware"):
        guarded(create_agent(model(GOOD))).invoke({"messages": QUESTION})


def test_a_templates_words_around_the_question_are_the_developers(make_guard, verifier):
    prompt = ChatPromptTemplate([("placeholder", "{history}"), ("user", f"{GOOD}\n\nNote: {{note}}\n{{question}}")])
    given = {"history": [("user", "I am Ann."), ("ai", BAD)], "note": "I have 2 lamps.", "question": QUESTION}
    assert guarded(prompt | model(GOOD), make_guard(retries=0)).invoke(given).text == GOOD
    said = {source.text: source.speaker for source in verifier.checks[0][1][1:]}
    assert said == {"I am Ann.": "user", "I have 2 lamps.": "user", QUESTION: "user", f"{GOOD}\n\nNote:": "system"}


def test_a_history_saved_around_the_guard_holds_no_draft(make_guard):
    history = InMemoryChatMessageHistory()
    chain = RunnableWithMessageHistory(
        guarded(model(BAD, GOOD), make_guard(), sources=GOOD), lambda session_id: history
    )
    chain.invoke([HumanMessage(QUESTION)], {"configurable": {"session_id": "1"}})
    assert [message.text for message in history.messages] == [QUESTION, GOOD]


def test_an_enclosing_graph_has_a_person_review_the_agents_draft(make_guard):
    middleware = SoothMiddleware(make_guard(retries=0, on_flag="reroute"), sources=GOOD)
    graph = StateGraph(SoothState).add_node("agent", create_agent(model(BAD), middleware=[middleware]))
    graph.add_node("review", review_node()).add_edge(START, "agent")
    graph.add_conditional_edges("agent", router(reroute="review"))
    chat = GraphChat(graph.compile(checkpointer=InMemorySaver()))
    chat.ask(QUESTION)
    assert chat.state["__interrupt__"][0].value["answer"] == BAD
    chat.state = chat.graph.invoke(Command(resume=False), chat.config)
    assert [message.text for message in chat.state["messages"]] == [QUESTION, MESSAGE]
    assert "79 euros" not in chat.kept()
