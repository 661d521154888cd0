"""Attachments, and the forms in which a tool's result comes."""

import base64
import json
import random

import pytest
from mcp.types import CallToolResult, EmbeddedResource, ImageContent, TextContent, TextResourceContents

from sooth_core.conversation import Conversation
from sooth_core.reading.inputs import collect_sources, last_question
from tests.conversation.chat import called, calls_of, events, said, text_of
from tests.loaders.sample_documents import pdf_of

FACT = "The mill opens at 10:15."
QUESTION = {"type": "text", "text": "When does it open?"}
PDF = base64.b64encode(pdf_of(FACT)).decode()
PNG = base64.b64encode(b"\x89PNG" + random.Random(0).randbytes(900)).decode()
RECORD = {"name": 'Café "Mill"', "note": "it's open\nall day", "seats": 40}

DOCUMENTS = {
    "anthropic text": {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": FACT}},
    "anthropic blocks": {
        "type": "document",
        "source": {"type": "content", "content": [{"type": "text", "text": FACT}]},
    },
    "anthropic pdf": {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": PDF}},
    "anthropic search": {
        "type": "search_result",
        "source": "https://mill.example",
        "title": "Hours",
        "content": [{"type": "text", "text": FACT}],
    },
    "chat pdf": {"type": "file", "file": {"filename": "a.pdf", "file_data": f"data:application/pdf;base64,{PDF}"}},
    "responses pdf": {"type": "input_file", "filename": "a.pdf", "file_data": f"data:application/pdf;base64,{PDF}"},
    "langchain text": {"type": "text-plain", "mime_type": "text/plain", "text": FACT},
    "langchain pdf": {"type": "file", "mime_type": "application/pdf", "base64": PDF},
    "langchain v0 pdf": {"type": "file", "source_type": "base64", "mime_type": "application/pdf", "data": PDF},
    "bedrock pdf": {"document": {"format": "pdf", "name": "Hours", "source": {"bytes": base64.b64decode(PDF)}}},
    "gemini pdf": {"inline_data": {"mime_type": "application/pdf", "data": PDF}},
}
UNREADABLE = {
    "chat image": {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}},
    "anthropic image": {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}},
    "image as a file": {"type": "file", "mime_type": "image/png", "base64": PNG},
    "audio": {"type": "input_audio", "input_audio": {"data": PNG, "format": "wav"}},
    "file id": {"type": "input_file", "file_id": "file-77"},
    "damaged pdf": {"type": "file", "mime_type": "application/pdf", "base64": PDF[:200]},
}


def from_user(block):
    return [said("user", [block, QUESTION])]


def from_tool(block):
    return [said("user", [QUESTION]), *called("read", {}, [block])]


@pytest.mark.parametrize("history", [from_user, from_tool])
@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_attachment_is_a_document(history, name):
    found = collect_sources(history(DOCUMENTS[name]))
    assert [source.speaker for source in found.sources if FACT in source.text] == ["document"]
    assert (last_question(found.sources), found.skipped) == (QUESTION["text"], ())


@pytest.mark.parametrize("history", [from_user, from_tool])
@pytest.mark.parametrize("name", UNREADABLE)
def test_what_cannot_be_read_is_named_and_is_no_source(history, name):
    messages = history(UNREADABLE[name])
    assert len(collect_sources(messages).skipped) == 1
    assert len(text_of(messages)) < 100


@pytest.mark.parametrize(
    "block",
    [
        lambda url: {"type": "document", "source": {"type": "url", "url": url}},
        lambda url: {"type": "input_file", "file_url": url},
        lambda url: {"type": "file", "url": url, "mime_type": "text/plain"},
    ],
)
def test_a_file_that_a_message_points_to_is_not_opened(tmp_path, block):
    (path := tmp_path / "hours.txt").write_text(FACT)
    for address in (str(path), path.as_uri()):
        assert FACT not in text_of(from_user(block(address)))
        assert "does not hold it" in collect_sources(from_user(block(address))).skipped[0]


@pytest.mark.parametrize("result", [{"chart": PNG, "seats": 40}, f"Seats: 40. data:image/png;base64,{PNG}"])
def test_base64_inside_a_result_is_left_out(result):
    [call] = calls_of(called("plot", {}, result))
    assert "40" in call.result and PNG[:40] not in call.result


@pytest.mark.parametrize("block", [{"type": "json", "json": RECORD}, {"json": RECORD}])
def test_a_json_block_is_its_data(block):
    assert json.loads(calls_of(from_tool(block))[0].result) == RECORD


@pytest.mark.parametrize("failed", [False, True])
@pytest.mark.parametrize(
    "form",
    [
        lambda result: result,
        repr,
        str,
        CallToolResult.model_dump,
        CallToolResult.model_dump_json,
        lambda result: str(result.model_dump()),
    ],
)
def test_an_mcp_result_is_its_json_however_it_was_logged(form, failed):
    conversation = Conversation()
    result = CallToolResult(content=[TextContent(type="text", text=json.dumps(RECORD))], isError=failed)
    conversation.add_tool_result("mill", {}, form(result))
    assert [(json.loads(call.result), call.failed) for call in conversation.calls] == [(RECORD, failed)]


def test_an_mcp_results_resource_is_read_and_its_image_is_not():
    resource = EmbeddedResource(type="resource", resource=TextResourceContents(uri="mill://hours", text=FACT))
    image = ImageContent(type="image", data=PNG, mimeType="image/png")
    conversation = Conversation()
    conversation.add_tool_result("mill", {}, CallToolResult(content=[resource, image]))
    assert (conversation.events[1].text, len(conversation.skipped)) == (FACT, 1)


def test_a_record_that_resembles_a_block_keeps_all_its_fields():
    rows = [{"type": "document", "title": "Lease", "pages": 12}, {"type": "text", "text": "Hi", "sent": "09:00"}]
    assert json.loads(calls_of(called("list", {}, json.dumps(rows)))[0].result) == rows


def test_one_unreadable_document_drops_no_other():
    conversation = Conversation()
    conversation.add_documents([FACT, b"\x00\x01", "Dogs stay outside."])
    assert (len(conversation.events), len(conversation.skipped)) == (2, 1)


def test_bedrock_and_gemini_calls_are_joined_to_their_results():
    bedrock = [
        said("assistant", [{"toolUse": {"toolUseId": "a", "name": "hours", "input": {"day": 1}}}]),
        said("user", [{"toolResult": {"toolUseId": "a", "content": [{"json": RECORD}]}}]),
    ]
    gemini = [
        {"role": "model", "parts": [{"functionCall": {"name": "hours", "args": {"day": 1}}}]},
        {"role": "user", "parts": [{"functionResponse": {"name": "hours", "response": RECORD}}]},
    ]
    assert (
        events(bedrock) == events(gemini) == events(called("hours", {"day": 1}, json.dumps(RECORD, ensure_ascii=False)))
    )


@pytest.mark.parametrize(
    "result",
    [
        "Error: no such order",
        "Error executing tool refund: timeout",
        "ValueError('bad id')",
        "Traceback (most recent call last):\n  File x\n    y\nKeyError: 1",
        "503 Service Unavailable",
        "HTTP 404",
        "Failed to send the message.",
        "Permission denied",
        '{"ok": false}',
        "{'success': False, 'reason': 'late'}",
        '{"error": {"code": 12, "message": "No funds"}}',
        '{"status_code": 500, "body": ""}',
        '{"exit_code": 2, "stderr": "no file"}',
    ],
)
def test_a_result_that_reports_a_failure_is_a_failed_call(result):
    assert calls_of(called("act", {}, result))[0].failed


@pytest.mark.parametrize(
    "result",
    [
        "",
        "[]",
        "404",
        "Error handling is described in chapter 4.",
        "The order failed its last inspection.",
        "ERROR disk full\nINFO retrying\nINFO done\nINFO bye",
        '{"ok": true, "errors": []}',
        '{"error": null, "total": 3}',
        '{"errors": 4, "host": "web-1"}',
        '{"payment_id": "p1", "amount": 30, "status": "failed"}',
        '[{"error": "disk full"}]',
    ],
)
def test_a_result_that_speaks_of_other_errors_is_not(result):
    assert not calls_of(called("act", {}, result))[0].failed
