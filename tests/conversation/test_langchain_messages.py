"""LangChain's message objects, and the dicts that it writes for them."""

import json

import pytest
from langchain_core.documents import Document
from langchain_core.load import dumpd
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    ChatMessage,
    FunctionMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
    convert_to_messages,
    messages_to_dict,
)

from sooth_core.reading.inputs import collect_sources
from tests.conversation.chat import called, calls_of, events, said, text_of

FACT = "The mill opens at 10:15."
ASKED = HumanMessage("When does the mill open?")
CHAT = [
    said("system", "The mill is in Hythe."),
    said("user", "When does it open?"),
    *called("hours", {"day": 1}, FACT),
    said("assistant", "Entry is free."),
    said("user", "Book two seats."),
    *called("book", {"seats": 2}, {"ok": False}, "call_2"),
]
FORMS = {
    "objects": list,
    "messages_to_dict": messages_to_dict,
    "dumpd": dumpd,
    "model_dump": lambda messages: [message.model_dump() for message in messages],
    "state": lambda messages: {"messages": messages},
    "iterator": iter,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_events_of_the_plain_messages(form):
    assert events(FORMS[form](convert_to_messages(CHAT))) == events(CHAT)
    assert [source.speaker for source in events(CHAT)] == ["system", "user", "tool", "user", "tool"]


def test_pairs_are_messages():
    pairs = [("system", FACT), ("human", "When?"), ("ai", "At dawn.")]
    assert [(source.speaker, source.text) for source in events(pairs)] == [("system", FACT), ("user", "When?")]


def test_a_chat_message_counts_by_its_role():
    messages = [
        ChatMessage(FACT, role="system"),
        ChatMessage("When?", role="user"),
        ChatMessage("Dawn.", role="critic"),
    ]
    assert [source.speaker for source in events(messages)] == ["system", "user"]


def test_a_function_message_is_a_call():
    assert [(call.name, call.result) for call in calls_of([ASKED, FunctionMessage(FACT, name="hours")])] == [
        ("hours", FACT)
    ]


def test_chunks_and_removals_add_nothing():
    assert len(events([ASKED, AIMessageChunk("At dawn."), RemoveMessage(id="1")])) == 1


def test_a_tools_status_says_that_it_failed():
    assert calls_of([ASKED, ToolMessage("No such day.", tool_call_id="a", status="error")])[0].failed


def test_a_summary_is_no_source_but_a_tool_message_from_middleware_is():
    marked = {"additional_kwargs": {"lc_source": "summarization"}}
    messages = [HumanMessage("Entry is free.", **marked), ASKED, ToolMessage(FACT, tool_call_id="a", **marked)]
    assert FACT in text_of(messages) and "free" not in text_of(messages)


def test_the_echo_of_a_structured_answer_is_no_source():
    assert not calls_of([ASKED, ToolMessage("Returning structured response: opens='dawn'", tool_call_id="a")])


def test_a_retrievers_artifact_is_read_where_the_result_lacks_it():
    pages = [Document(FACT), Document("Dogs stay outside.", metadata={"source": "rules.md"})]
    found = events([ASKED, ToolMessage(FACT, tool_call_id="a", name="search", artifact=pages)])
    assert [source.name for source in found] == ["user", "search", "rules.md"]


@pytest.mark.parametrize("version", ["v0", "v1"])
def test_geminis_passages_are_sources_and_the_sentences_that_cite_them_are_not(version):
    grounding = {
        "grounding_chunks": [{"retrieved_context": {"title": "Hours", "text": FACT}}],
        "grounding_supports": [
            {"segment": {"start_index": 0, "end_index": 8, "text": "At dawn."}, "grounding_chunk_indices": [0]}
        ],
    }
    reply = AIMessage("At dawn.", response_metadata={"model_provider": "google_genai", "grounding_metadata": grounding})
    if version == "v1":
        reply = reply.model_copy(update={"content": reply.content_blocks})
        assert "cited_text" in json.dumps(reply.content)
    assert [(source.name, source.text) for source in events([SystemMessage(""), ASKED, reply])[1:]] == [("Hours", FACT)]


def test_geminis_web_search_has_no_text_and_says_so():
    grounding = {"grounding_chunks": [{"web": {"title": "mill.example", "uri": "https://mill.example"}}]}
    reply = AIMessage("At dawn.", response_metadata={"grounding_metadata": grounding})
    assert "gave no text" in collect_sources([ASKED, reply]).error
