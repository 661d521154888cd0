"""Anthropic's replies, as its client and LangChain hand them over."""

import base64

import anthropic
import pytest
from langchain_anthropic import ChatAnthropic

from sooth_core.reading.inputs import collect_sources
from tests.adapters.provider_replies import anthropic_message
from tests.conversation.chat import calls_of, events, said, text_of
from tests.loaders.sample_documents import pdf_of

ASKED = said("user", "When does the mill open?")
FACT = "The mill opens at 10:15."
INVENTION = "Entry is free"
CIPHER = "EqgfCioIARgBIiQ3"
URL = "https://mill.example/hours"


def ran(name, arguments, result_type, content):
    return [
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": name, "input": arguments},
        {"type": result_type, "tool_use_id": "srvtoolu_1", "content": content},
    ]


@pytest.fixture(params=["object", "blocks", "json", "stable", "langchain v0", "langchain v1"])
def replied(request, provider):
    """Gives the history after a reply with these blocks, kept in each of the ways in which programs keep it."""

    def history(*blocks):
        provider.reply = anthropic_message(1, f"{INVENTION}, I think.", "signed", f"{INVENTION}.", None)
        provider.reply["content"][1:1] = blocks
        if request.param.startswith("langchain"):
            version = request.param.split()[1]
            model = ChatAnthropic(model="claude-x", base_url=provider.url, api_key="none", output_version=version)
            return [ASKED, model.invoke([ASKED])]
        with anthropic.Anthropic(base_url=provider.url, api_key="none") as client:
            api = client if request.param == "stable" else client.beta
            reply = api.messages.create(model="claude-x", max_tokens=99, messages=[ASKED])
        kept = {"blocks": said("assistant", reply.content), "json": provider.reply}
        return [ASKED, kept.get(request.param, reply)]

    return history


def test_the_models_words_and_thoughts_are_no_source(replied):
    assert [source.speaker for source in events(replied())] == ["user"]


def test_a_call_is_joined_to_its_result(replied):
    calls = [{"type": "tool_use", "id": f"toolu_{n}", "name": "hours", "input": {"day": n}} for n in (1, 2)]
    results = [
        {"type": "tool_result", "tool_use_id": "toolu_2", "content": "Closed.", "is_error": True},
        {"type": "tool_result", "tool_use_id": "toolu_1", "content": [{"type": "text", "text": FACT}]},
    ]
    history = [*replied(*calls), said("user", results)]
    assert [(call.name, call.arguments, call.result, call.failed) for call in calls_of(history)] == [
        ("hours", '{"day": 2}', "Closed.", True),
        ("hours", '{"day": 1}', FACT, False),
    ]
    assert {source.turn for source in events(history)} == {1}


def test_a_web_search_gives_the_cited_text_and_not_the_cipher(replied):
    page = {"url": URL, "title": "Hours"}
    found = [{"type": "web_search_result", "encrypted_content": CIPHER, "page_age": None, **page}]
    cited = {"type": "web_search_result_location", "cited_text": FACT, "encrypted_index": CIPHER, **page}
    history = replied(
        *ran("web_search", {"query": "mill"}, "web_search_tool_result", found),
        {"type": "text", "text": "It opens at dawn.", "citations": [cited]},
    )
    assert [source.name for source in events(history) if source.text == FACT] == ["Hours"]
    assert [(call.name, call.failed) for call in calls_of(history)] == [("web_search", False)]
    assert CIPHER not in text_of(history) and "dawn" not in text_of(history)


def test_a_search_that_failed_is_a_failed_call(replied):
    error = {"type": "web_search_tool_result_error", "error_code": "max_uses_exceeded"}
    [call] = calls_of(replied(*ran("web_search", {"query": "mill"}, "web_search_tool_result", error)))
    assert call.failed and "max_uses_exceeded" in call.result


@pytest.mark.parametrize("kind", ["text", "pdf"])
def test_a_fetched_page_is_a_document(replied, kind):
    source = {"type": "text", "media_type": "text/plain", "data": FACT}
    if kind == "pdf":
        source = {"type": "base64", "media_type": "application/pdf", "data": base64.b64encode(pdf_of(FACT)).decode()}
    page = {"type": "web_fetch_result", "url": URL, "content": {"type": "document", "source": source}}
    history = replied(*ran("web_fetch", {"url": URL}, "web_fetch_tool_result", page))
    assert [(source.name, source.text.strip()) for source in events(history)[2:]] == [(URL, FACT)]


@pytest.mark.parametrize("code", [0, 1])
def test_code_that_anthropic_ran_gives_its_output(replied, code):
    result = {"type": "bash_code_execution_result", "stdout": "8675", "stderr": "", "return_code": code, "content": []}
    blocks = ran("bash_code_execution", {"command": "wc -l"}, "bash_code_execution_tool_result", result)
    [call] = calls_of(replied(*blocks))
    assert "8675" in call.result and call.failed is bool(code)


@pytest.mark.parametrize("failed", [False, True])
def test_a_hosted_mcp_call_has_its_own_name(replied, failed):
    history = replied(
        {"type": "mcp_tool_use", "id": "mcp_1", "name": "hours", "server_name": "mill", "input": {"day": 1}},
        {
            "type": "mcp_tool_result",
            "tool_use_id": "mcp_1",
            "is_error": failed,
            "content": [{"type": "text", "text": FACT}],
        },
    )
    [call] = calls_of(history)
    assert (call.name, call.arguments, call.result, call.failed) == ("hours", '{"day": 1}', FACT, failed)


def test_another_models_advice_and_a_summary_are_no_source(replied):
    history = replied(
        {"type": "compaction", "content": f"{INVENTION}, we said."},
        *ran("advisor", {}, "advisor_tool_result", {"type": "advisor_result", "text": f"{INVENTION}, say so."}),
    )
    assert INVENTION not in text_of(history)


def test_a_requests_body_has_its_system_prompt(provider):
    provider.reply = anthropic_message(1, "", "", "Hello.", None)
    system = [{"type": "text", "text": FACT, "cache_control": {"type": "ephemeral"}}]
    with anthropic.Anthropic(base_url=provider.url, api_key="none") as client:
        client.messages.create(model="claude-x", max_tokens=99, system=system, messages=[ASKED])
    assert [(source.speaker, source.text) for source in events(provider.request)] == [
        ("system", FACT),
        ("user", ASKED["content"]),
    ]
    assert not collect_sources(provider.request).skipped
