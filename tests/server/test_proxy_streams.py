"""When a stream's words go out, and how it ends."""

import json
import random

import anthropic
import openai
import pytest

from sooth_core.guard.policy import MESSAGE
from sooth_core.server.proxy import events as event_stream
from tests.adapters.shop import BAD, GOOD, WORSE
from tests.server.canned import PATIENCE, Pause, Raw, chunk, events, message, reply
from tests.server.clients import CLIENTS, PATHS, AnthropicAgent, events_of, http, post, request, words_of

OAK, RED = "The desk is oak.", "The chair is red."


def paused_at(stream, word, pause):
    at = next(index for index, event in enumerate(stream) if word in json.dumps(event))
    return [*stream[:at], pause, *stream[at:]]


def read_until(lines, words):
    text = ""
    while words not in text:
        text += next(lines) + "\n"
    return text


def test_a_sentence_goes_out_while_the_model_is_still_writing(serve, canned, kind):
    pause = Pause()
    url = serve(canned(paused_at(reply(kind, f"{OAK} {GOOD}", True), "45", pause)).url)
    with http.stream("POST", url + PATHS[kind], json=request(kind, True)) as response:
        lines = response.iter_lines()
        start = read_until(lines, "oak.")
        assert (words_of(start), response.headers["x-sooth-outcome"]) == (OAK, "pending")
        pause.go_on.set()
        whole = start + "\n".join(lines)
    assert words_of(whole) == f"{OAK} {GOOD}"
    assert events_of(whole)[-1]["sooth"] == {"outcome": "pass", "action": "pass", "attempt": "1"}


def test_thinking_that_shows_no_words_does_not_hold_a_stream(serve, canned):
    pause, whole = Pause(), message({"type": "thinking", "thinking": "", "signature": "sealed"}, f"{OAK} {GOOD}")
    url = serve(canned(paused_at(events(whole), "45", pause)).url)
    with http.stream("POST", url + PATHS["anthropic"], json=request("anthropic", True)) as response:
        assert "sealed" in read_until(response.iter_lines(), "oak.")


@pytest.mark.parametrize(
    ("second", "shown"),
    [(f"{OAK} {GOOD} {RED}", f"{OAK} {GOOD} {RED}"), (f"{OAK} {WORSE} {RED}", f"{OAK}\n\n{MESSAGE}")],
    ids=["passes", "is blocked"],
)
def test_a_retry_goes_on_from_what_was_shown(serve, canned, kind, second, shown):
    upstream = canned(reply(kind, f"{OAK} {BAD} {RED}", True), reply(kind, second, True))
    agent = CLIENTS[kind](serve(upstream.url), True)
    assert (agent.ask(), agent.output_tokens) == (shown, 10)


def test_usage_is_on_a_chunk_of_its_own_if_the_upstream_sent_it_so(serve, canned):
    def stream(text):
        usage = chunk({}) | {"choices": [], "usage": {"total_tokens": 3, "details": {"cached": 1}}}
        return [chunk({"content": text}), chunk({}, "stop"), usage, "[DONE]"]

    response = post(serve(canned(stream(BAD), stream(GOOD)).url), "openai", True)
    *rest, last = events_of(response.text)
    assert (last["choices"], last["usage"]) == ([], {"total_tokens": 6, "details": {"cached": 2}})
    assert not any("usage" in event for event in rest) and response.text.endswith("data: [DONE]\n\n")


@pytest.mark.parametrize(
    ("ending", "told"),
    [([], "ended before"), ([{"type": "error", "error": {"type": "overloaded_error", "message": "Busy."}}], "Busy.")],
    ids=["cut off", "an error event"],
)
def test_a_stream_that_breaks_ends_in_an_error_and_gives_no_unchecked_words(serve, canned, kind, ending, told):
    stream = reply(kind, f"{OAK} {BAD}", True)
    broken = [*stream[: next(at for at, event in enumerate(stream) if "euros" in json.dumps(event))], *ending]
    url = serve(canned(broken, broken).url)
    assert words_of(post(url, kind, True).text) == OAK
    with pytest.raises((openai.APIError, anthropic.APIError), match=told):
        CLIENTS[kind](url, True).ask()


def test_a_retry_that_fails_ends_the_stream_with_the_guards_message(serve, canned, kind):
    upstream = canned(reply(kind, f"{OAK} {BAD}", True), Raw({"error": {"message": BAD}}, 500))
    assert CLIENTS[kind](serve(upstream.url), True).ask() == f"{OAK}\n\n{MESSAGE}"


def test_a_silent_stream_is_kept_alive(serve, canned, monkeypatch):
    monkeypatch.setattr(event_stream, "KEEP_ALIVE_SECONDS", 0.01)
    url = serve(canned(paused_at(reply("openai", GOOD, True), "45", Pause())).url)
    with http.stream("POST", url + PATHS["openai"], json=request("openai", True)) as response:
        assert next(response.iter_lines()) == ": keep-alive"


def test_a_trial_passes_each_event_on_at_once_and_still_reports(serve, canned, kind):
    pause, reports, stream = Pause(), [], reply(kind, BAD, True)
    url = serve(canned(paused_at(stream, "euros", pause)).url, on_flag="allow", on_report=reports.append)
    with http.stream("POST", url + PATHS[kind], json=request(kind, True)) as response:
        lines = response.iter_lines()
        start = read_until(lines, '" 79"')
        pause.go_on.set()
        got = events_of(start + "\n".join(lines))
    assert got[-1].pop("sooth") == {"outcome": "fail", "action": "allow", "attempt": "1"}
    assert got == [event for event in stream if event != "[DONE]"]
    assert [(report.answer, report.action) for report in reports] == [(BAD, "allow")]


def test_a_trial_does_not_refuse_messages_that_it_cannot_read(serve, canned):
    url = serve(canned(reply("openai", BAD)).url, on_flag="allow")
    response = post(url, "openai", messages=[{"role": "narrator", "content": "Once upon a time."}])
    assert (response.json(), response.headers["x-sooth-outcome"]) == (reply("openai", BAD), "unchecked")


def test_a_client_that_leaves_a_stream_closes_the_upstreams(serve, canned, kind):
    pause = Pause()
    url = serve(canned(paused_at(reply(kind, f"{OAK} {GOOD}", True), "45", pause)).url)
    with http.stream("POST", url + PATHS[kind], json=request(kind, True)) as response:
        read_until(response.iter_lines(), "oak.")
    assert pause.hung_up.wait(PATIENCE)


@pytest.mark.parametrize("on_flag", ["block", "redact", "annotate"])
def test_any_mix_of_blocks_gives_a_well_formed_stream(serve, canned, on_flag):
    """Seeded. Text is cut into blocks at any word, among the provider's searches, thinking and calls."""
    chance, upstream = random.Random(0), canned()
    url = serve(upstream.url, on_flag=on_flag)

    def random_message(name):
        blocks = [{"type": "thinking", "thinking": chance.choice(["", BAD]), "signature": "s"}][: chance.randrange(2)]
        for number in range(chance.randint(1, 3)):
            words = " ".join(chance.choices([OAK, RED, GOOD, BAD], k=chance.randint(1, 3))).split()
            cut, use = chance.randrange(1, len(words)), f"{name}{number}"
            if number or chance.randrange(2):
                blocks.append({"type": "server_tool_use", "id": use, "name": "web_search", "input": {"query": "a"}})
                blocks.append({"type": "web_search_tool_result", "tool_use_id": use, "content": []})
            blocks += [" ".join(words[:cut]), " " + " ".join(words[cut:])]
        blocks += [{"type": "tool_use", "id": name, "name": "look", "input": {"at": 1}}][: chance.randrange(2)]
        return message(*blocks)

    for _ in range(25):
        written = [random_message("a"), random_message("b")]
        upstream.responses[:], upstream.seen[:] = [events(written[0]), events(written[1])], []
        text = post(url, "anthropic", True).text
        blocks = _blocks_of(events_of(text))
        used = [block for each in written[: len(upstream.seen)] for block in each["content"]]
        assert sorted(_ids(blocks)) == sorted(_ids(used))
        assert all(block["text"].strip() for block in blocks if block["type"] == "text")
        if BAD not in "".join(block.get("text", "") for block in written[0]["content"]):
            assert blocks == written[0]["content"]
        else:
            assert words_of(text).count("79") == text.count("79") == text.count("[contradicted")


def test_the_real_client_reads_a_stream_whose_blocks_came_in_its_first_event(serve, canned):
    call = {"type": "tool_use", "id": "toolu_1", "name": "get_price", "input": {"product": "lamp"}}
    stream = [
        {"type": "message_start", "message": message(BAD, call, stop_reason="tool_use")},
        {"type": "message_stop"},
    ]
    agent = AnthropicAgent(serve(canned(stream).url), True)
    agent.history = request("anthropic")["messages"]
    assert agent.step() == [("toolu_1", "get_price", {"product": "lamp"})]
    assert agent.replies[0].stop_reason == "tool_use" and "79" not in agent.received


def _ids(blocks):
    return [(block["type"], block.get("id") or block["tool_use_id"]) for block in blocks if "search" in str(block)]


def _blocks_of(stream):
    """Requires that blocks open and close in order."""
    assert [event["type"] for event in (stream[0], *stream[-2:])] == ["message_start", "message_delta", "message_stop"]
    blocks, is_open = [], False
    for event in stream[1:-2]:
        starts = event["type"] == "content_block_start"
        blocks += [event["content_block"]] if starts else []
        assert (event["index"], is_open) == (len(blocks) - 1, not starts)
        is_open = event["type"] != "content_block_stop"
        for key, value in event.get("delta", {}).items():
            if key == "partial_json":
                blocks[-1]["input"] = json.loads(value)
            elif key != "type":
                blocks[-1][key] += value
    assert not is_open
    return blocks
