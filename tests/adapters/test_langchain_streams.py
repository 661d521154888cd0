"""Every way to stream from LangChain shows the checked text, once, and nothing else."""

import asyncio
import operator
from functools import reduce

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import ModelRetryMiddleware
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.runnables import RunnablePassthrough

from sooth_core.guard.feedback import OPENING
from sooth_langchain import SoothMiddleware, guarded
from tests.adapters.contract import cases
from tests.adapters.drivers.langchain import GuardedModel, LangGraph, Middleware, ScriptedModel, chat_model
from tests.adapters.providers import KINDS, Provider
from tests.adapters.shop import BAD, GOOD, LOOK_UP, QUESTION, TOOLS, Call, Script
from tests.adapters.test_langchain import PROMPT, Prices, model, rag

THANKS = "Thank you for asking!"
WRONG, RIGHT = (f"{THANKS} {claim} Anything else?" for claim in (BAD, GOOD))

agents = pytest.mark.parametrize("driver", [Middleware, GuardedModel])


def start(driver, guard):
    chat = driver(Script(LOOK_UP, WRONG, RIGHT), guard).chat()
    return chat.graph, chat.input(QUESTION), chat.config


async def gathered(stream):
    return [item async for item in stream]


class Display(BaseCallbackHandler):
    text = ""

    def on_llm_new_token(self, token, **kwargs):
        self.text += token


@agents
def test_an_async_stream_has_one_id_for_each_stored_message(driver, make_guard):
    graph, given, config = start(driver, make_guard())
    streamed = [each for each, _ in asyncio.run(gathered(graph.astream(given, config, stream_mode="messages")))]
    call, _, answer = graph.get_state(config).values["messages"][1:]
    assert [each.text for each in streamed if each.id == answer.id and each.text][:2] == [THANKS, f" {GOOD}"]
    assert "".join(each.text for each in streamed if isinstance(each, AIMessage)) == answer.text == RIGHT
    assert [each.tool_calls for each in streamed if each.id == call.id] == [call.tool_calls]


@agents
def test_events_hold_no_draft_and_no_feedback(driver, make_guard):
    graph, given, config = start(driver, make_guard())
    events = asyncio.run(gathered(graph.astream_events(given, config, version="v2")))
    assert "".join(each["data"]["chunk"].text for each in events if each["event"] == "on_chat_model_stream") == RIGHT
    assert not [text for text in ("79 euros", OPENING) if text in str(events)]


@cases("driver", [(Middleware,), (GuardedModel,)] if hasattr(BaseCallbackHandler, "on_stream_event") else [])
def test_the_event_protocol_of_newer_releases_gets_the_sentences(driver, make_guard):
    graph, given, config = start(driver, make_guard())
    texts = [list(message.text) for message in graph.stream_events(given, config, version="v3").messages]
    assert (texts[-1][0], "".join(map("".join, texts))) == (THANKS, RIGHT)


@agents
def test_a_callback_that_shows_tokens_gets_the_checked_ones(driver, make_guard):
    graph, given, config = start(driver, make_guard())
    graph.invoke(given, {**config, "callbacks": [display := Display()]})
    assert display.text == RIGHT


@agents
def test_so_does_one_that_was_given_to_the_model(driver, make_guard):
    script, display = Script(LOOK_UP, WRONG, RIGHT), Display()
    chat = driver(script, make_guard(), model=chat_model(script, callbacks=[display])).chat()
    assert "".join(chat.stream(QUESTION)) == display.text == RIGHT


def test_a_verify_nodes_feedback_is_not_streamed(make_guard):
    assert "".join(LangGraph(Script(LOOK_UP, BAD, GOOD), make_guard()).chat().stream(QUESTION)) == BAD + GOOD


def test_a_stream_that_breaks_and_starts_again_repeats_nothing(make_guard):
    class Breaking(Script):
        def chunks(self, text):
            for chunk in super().chunks(text):
                if chunk == " 45" and len(self.prompts) == 1:
                    raise ConnectionError
                yield chunk

    middleware = [SoothMiddleware(make_guard(), sources=GOOD), ModelRetryMiddleware(initial_delay=0, jitter=False)]
    agent = create_agent(ScriptedModel(script=Breaking(RIGHT, RIGHT)), middleware=middleware)
    assert "".join(each.text for each, _ in agent.stream({"messages": QUESTION}, stream_mode="messages")) == RIGHT


def test_a_chain_streams_sentences_and_retries(make_guard):
    for run in (
        lambda chain: list(chain.stream(QUESTION)),
        lambda chain: asyncio.run(gathered(chain.astream(QUESTION))),
    ):
        pieces = run(guarded(rag(model(WRONG, RIGHT)) | StrOutputParser(), make_guard()))
        assert pieces == [THANKS, f" {GOOD}", " Anything else?"]


def test_a_chains_events_show_its_documents_and_no_draft(make_guard):
    chain = guarded(rag(model(WRONG, RIGHT)) | StrOutputParser(), make_guard())
    events = asyncio.run(gathered(chain.astream_events(QUESTION, version="v2")))
    assert [each["event"] for each in events].count("on_retriever_end") == 1
    assert not [text for text in ("79 euros", OPENING) if text in str(events)]


def test_a_retrieval_chain_streams_the_answer_under_its_key(make_guard):
    answer = PROMPT | model(WRONG, RIGHT) | StrOutputParser()
    chain = RunnablePassthrough.assign(context=operator.itemgetter("question") | Prices()).assign(answer=answer)
    pieces = list(guarded(chain, make_guard()).stream({"question": QUESTION}))
    whole = reduce(operator.add, pieces)
    assert (pieces[0], whole["answer"], whole["question"]) == ({"answer": THANKS}, RIGHT, QUESTION)


def test_a_models_chunks_add_up_to_its_message(make_guard):
    said = Call("get_price", LOOK_UP.arguments, say=f"{THANKS} {BAD} Let me look that up.")
    chunks = guarded(model(said), make_guard(), sources=GOOD).bind_tools(TOOLS).stream([HumanMessage(QUESTION)])
    whole = reduce(operator.add, chunks)
    assert (whole.text.startswith(THANKS), "79" in whole.text) == (True, False)
    assert [call["args"] for call in whole.tool_calls] == [LOOK_UP.arguments]


@agents
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("output_version", [None, "v1"])
def test_a_provider_accepts_the_history_that_a_stream_leaves(driver, kind, output_version, make_guard):
    beside = Call("get_price", LOOK_UP.arguments, say=f"{THANKS} {BAD}")
    with Provider(kind, script := Script(beside, WRONG, RIGHT, "Goodbye!")) as provider:
        llm = chat_model(script, provider, **({"output_version": output_version} if output_version else {}))
        chat = driver(script, make_guard(), model=llm).chat()
        assert ["".join(chat.stream(question)) for question in (QUESTION, "Bye.")] == [THANKS + RIGHT, "Goodbye!"]
    assert OPENING not in script.prompts[-1]
