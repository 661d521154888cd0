"""What passes through as it came, and what must not once words were rejected."""

import json

import openai
import pytest

from sooth_core.guard.policy import MESSAGE, MESSAGE_AFTER_CALLS
from tests.adapters.shop import BAD, GOOD, WORSE, Offer
from tests.server.canned import Raw, chunk, completion, events, message, reply
from tests.server.clients import CLIENTS, KEY, PATHS, AnthropicAgent, OpenAIAgent, events_of, http, post, request

OAK = "The desk is oak."


def outcome(response):
    return tuple(response.headers[f"x-sooth-{name}"] for name in ("outcome", "action", "attempt"))


def logprobs(text):
    return {"content": [{"token": word, "logprob": -0.1, "top_logprobs": []} for word in text.split()]}


def decorated(text):
    """A completion that has its words in every place where some provider puts them."""
    notes = [{"type": "note", "title": text}]
    whole = completion(text, reasoning_content=text, reasoning_details=[{"text": text}], annotations=notes)
    whole["choices"][0] |= {"logprobs": logprobs(text), "token_ids": [79], "filter": {"safe": True, "of": text}}
    return whole | {"__verbose": {"content": text}, "provider": "acme", "timings": {"seconds": 1.5}}


def call(name, call_id, **arguments):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def test_a_passing_completion_comes_back_as_it_came(serve, canned):
    upstream = canned(Raw(decorated(GOOD), headers={"X-Request-Id": "req_7", "X-RateLimit-Remaining-Requests": "3"}))
    response = post(serve(upstream.url), "openai", top_k=4, seed=2**63, note="\N{GRINNING FACE}")
    assert response.json() == decorated(GOOD)
    assert upstream.seen[0].body == request("openai", top_k=4, seed=2**63, note="\N{GRINNING FACE}")
    assert outcome(response) == ("pass", "pass", "1")
    assert (response.headers["x-request-id"], response.headers["x-ratelimit-remaining-requests"]) == ("req_7", "3")


def test_a_blocked_completion_keeps_only_fields_that_cannot_hold_its_words(serve, canned):
    response = post(serve(canned(decorated(BAD), decorated(WORSE)).url), "openai")
    body = response.json()
    assert (response.status_code, outcome(response)) == (200, ("fail", "block", "2"))
    assert body["choices"][0]["message"] == {"role": "assistant", "content": MESSAGE}
    assert not any(words in response.text for words in ("79", "98", "lamp"))
    assert (body["provider"], body["timings"]) == ("acme", {"seconds": 1.5})
    assert body["usage"] == {"prompt_tokens": 20, "completion_tokens": 10, "total_tokens": 30}


def test_a_retrys_reasoning_is_dropped_and_its_probabilities_stay_if_it_had_none(serve, canned):
    plain = completion(GOOD)
    plain["choices"][0]["logprobs"] = logprobs(GOOD)
    url = serve(canned(completion(BAD), completion(GOOD, reasoning=f"I said: {BAD}"), completion(BAD), plain).url)
    assert post(url, "openai").json()["choices"][0]["message"] == {"role": "assistant", "content": GOOD}
    assert post(url, "openai").json()["choices"][0]["logprobs"] == logprobs(GOOD)


def decorated_stream(text):
    thoughts = [chunk({"role": "assistant", "reasoning_content": text})]
    words = [
        chunk({"content": f"{word} "}, logprobs=logprobs(word), token=word) | {"response": word}
        for word in text.split()
    ]
    return [*thoughts, *words, chunk({}, "stop") | {"provider": "acme"}, "[DONE]"]


def test_a_passing_stream_has_its_reasoning_and_probabilities(serve, canned):
    text = f"{OAK} {GOOD}"
    whole = OpenAIAgent(serve(canned(decorated_stream(text)).url), True).create()
    [choice] = whole.choices
    assert (choice.message.role, choice.message.content.strip()) == ("assistant", text)
    assert choice.message.reasoning_content == text
    assert [each.token for each in choice.logprobs.content] == text.split()


def test_a_blocked_stream_has_none_of_them(serve, canned):
    response = post(serve(canned(decorated_stream(f"{OAK} {BAD}")).url, retries=0), "openai", True)
    assert OAK in response.text and "79" not in response.text and "lamp" not in response.text
    assert events_of(response.text)[-1]["provider"] == "acme"


@pytest.mark.parametrize("text", [GOOD, BAD])
def test_sound_goes_out_only_if_its_transcript_passes(serve, canned, streams, text):
    audio = {"id": "audio_1", "data": "UklGRg==", "transcript": text}
    whole = [chunk({"audio": audio}), chunk({}, "stop"), "[DONE]"] if streams else completion(None, audio=audio)
    response = post(serve(canned(whole).url, retries=0), "openai", streams, audio={"voice": "ash", "format": "wav"})
    assert ("UklGRg==" in response.text, text in response.text) == (text == GOOD,) * 2
    assert (MESSAGE in response.text) == (text == BAD)


@pytest.mark.parametrize(
    "fields", [{"refusal": BAD}, {"content": [{"type": "text", "text": BAD}]}], ids=["a refusal", "parts"]
)
def test_words_in_another_field_are_checked_too(serve, canned, streams, fields):
    whole = [chunk(fields), chunk({}, "stop"), "[DONE]"] if streams else completion(None, **fields)
    response = post(serve(canned(whole).url, retries=0), "openai", streams)
    assert MESSAGE in response.text and "79" not in response.text


def test_each_choice_is_guarded_and_retried_alone(serve, canned, streams):
    texts = [f"{OAK} {BAD}", GOOD]
    if streams:
        words = [
            chunk({"content": f" {word}"}, index=at) for at in (1, 0) for word in f"{texts[at]} Thank you.".split()
        ]
        first = [*words, chunk({}, "stop", 0), chunk({}, "stop", 1), "[DONE]"]
    else:
        choices = [completion(text)["choices"][0] | {"index": at} for at, text in enumerate(texts)]
        first = completion("") | {"choices": choices}
    upstream = canned(first, reply("openai", f"{OAK} {GOOD}", streams))
    whole = OpenAIAgent(serve(upstream.url), streams).create(n=2)
    said = [(choice.index, choice.message.content.removesuffix("Thank you.").strip()) for choice in whole.choices]
    assert said == [(0, f"{OAK} {GOOD}"), (1, GOOD)]
    assert [seen.body.get("n") for seen in upstream.seen] == [2, None]


def test_of_a_retrys_calls_only_the_new_ones_reach_the_client(serve, canned, streams):
    paid = [{"role": "assistant", "tool_calls": [call("pay", "c1", invoice="A1")]}]
    paid.append({"role": "tool", "tool_call_id": "c1", "content": "Paid."})
    calls = [call("pay", "c2", invoice="A1"), call("get_price", "c3", product="lamp")]
    second = completion(None, tool_calls=calls)
    if streams:  # As some servers send them: each with the index 0, and the arguments in pieces.
        last = {"function": {"name": "get_price", "arguments": '{"product": '}}
        parts = [calls[0], calls[1] | last, {"function": {"arguments": '"lamp"}'}}]
        second = [*(chunk({"tool_calls": [{"index": 0, **part}]}) for part in parts), chunk({}, "tool_calls")]
    agent = OpenAIAgent(serve(canned(reply("openai", BAD, streams), second).url), streams)
    agent.history = [{"role": "user", "content": "Pay A1."}, *paid]
    assert agent.step() == [("c3_sooth2", "get_price", {"product": "lamp"})]


def test_the_older_function_call_is_not_repeated_either(serve, canned):
    pay = {"name": "pay", "arguments": "{}"}
    history = [{"role": "user", "content": "Pay."}, {"role": "assistant", "function_call": pay}]
    history.append({"role": "function", "name": "pay", "content": "Paid."})
    upstream = canned(completion(BAD), completion(None, function_call=pay), completion("Thank you."))
    assert post(serve(upstream.url), "openai", messages=history).json()["choices"][0]["message"] == {
        "role": "assistant",
        "content": "Thank you.",
    }
    assert upstream.seen[2].body["messages"][-1]["role"] == "function"


def test_structured_output_is_retried_and_a_block_is_a_refusal_that_the_client_does_not_parse(serve, canned, streams):
    bad, good = (Offer(product="lamp", price_in_euros=price) for price in (79, 45))
    replies = [reply("openai", offer.model_dump_json(), streams) for offer in (bad, good, bad, bad)]
    completions = OpenAIAgent(serve(canned(*replies).url), streams).client.chat.completions

    def ask():
        asked = {"model": "m", "messages": request("openai")["messages"], "response_format": Offer}
        if not streams:
            return completions.parse(**asked).choices[0].message
        with completions.stream(**asked) as stream:
            return stream.get_final_completion().choices[0].message

    assert ask().parsed == good
    blocked = ask()
    assert (blocked.parsed, blocked.refusal, blocked.content) == (None, MESSAGE, MESSAGE)


def test_anthropics_structured_output_is_blocked_as_a_refusal(serve, canned, streams):
    agent = AnthropicAgent(serve(canned(reply("anthropic", '{"price": 79}', streams)).url, retries=0), streams)
    agent.history = request("anthropic")["messages"]
    config = {"format": {"type": "json_schema", "schema": {"type": "object"}}}
    assert agent.create(extra_body={"output_config": config}).stop_reason == "refusal"


def test_a_prefilled_answer_is_checked_whole_and_retried_with_its_start(serve, canned, kind, streams):
    start = {"role": "assistant", "content": "The lamp costs", **({"prefix": True} if kind == "openai" else {})}
    upstream = canned(reply(kind, " 79 euros.", streams), reply(kind, " 45 euros.", streams))
    reports = []
    agent = CLIENTS[kind](serve(upstream.url, on_report=reports.append), streams)
    agent.history = [{"role": "user", "content": "How much?"}, start]
    agent.step()
    assert (agent.said, [report.answer for report in reports]) == ([" 45 euros."], [BAD, GOOD])
    sent = upstream.seen[1].body["messages"]
    assert [each["role"] for each in sent[-4:]] == ["user", "assistant", "user", "assistant"] and sent[-1] == start


def searched(*texts):
    """A message with a search that the provider ran, and text blocks that cite it."""
    result = {"type": "web_search_result", "url": "https://shop.example", "title": "Shop", "encrypted_content": "x"}
    cited = {"type": "web_search_result_location", "cited_text": "The sofa costs 310 euros.", "encrypted_index": "x"}
    return message(
        {"type": "thinking", "thinking": "", "signature": "sealed"},
        "Let me search.",
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "sofa"}},
        {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": [result]},
        "The shop says that ",
        {"type": "text", "text": "the sofa costs 310 euros. ", "citations": [{**cited, "url": result["url"]}]},
        *texts,
    )


def content(whole):
    return [block.model_dump(exclude_none=True, warnings=False) for block in whole.content]


def test_a_passing_message_keeps_its_blocks_and_its_citations_support_it(serve, canned, streams):
    whole = searched(f"{OAK} {GOOD}")
    agent = AnthropicAgent(serve(canned(events(whole) if streams else whole).url), streams)
    agent.history = request("anthropic")["messages"]
    assert content(agent.create()) == whole["content"]


def test_the_providers_search_is_kept_when_the_answer_after_it_is_retried(serve, canned, streams):
    replies = [searched(BAD), message(f"Let me search.\n\nThe shop says that the sofa costs 310 euros. {GOOD}")]
    agent = AnthropicAgent(serve(canned(*(map(events, replies) if streams else replies)).url), streams)
    assert agent.ask().endswith(f"the sofa costs 310 euros. {GOOD}") and agent.said[0].count("sofa") == 1
    kinds = [block["type"] for block in content(agent.replies[0])]
    assert (kinds.count("server_tool_use"), kinds.count("web_search_tool_result"), kinds[-1]) == (1, 1, "text")


def test_nothing_is_retried_after_the_provider_has_run_an_action(serve, canned, streams):
    used = {"type": "mcp_tool_use", "id": "mcp_1", "name": "pay", "server_name": "bank", "input": {"invoice": "A1"}}
    result = {"type": "mcp_tool_result", "tool_use_id": "mcp_1", "is_error": False, "content": "Paid."}
    whole = message(used, result, BAD)
    upstream = canned(events(whole) if streams else whole)
    response = post(serve(upstream.url), "anthropic", streams)
    assert len(upstream.seen) == 1 and "79" not in response.text
    assert MESSAGE_AFTER_CALLS in response.text and "mcp_tool_result" in response.text


def test_a_paused_turn_is_handed_back_without_its_flagged_words(serve, canned, streams):
    search = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "lamp"}}
    whole = message(f"{OAK} {BAD}", search, stop_reason="pause_turn")
    agent = AnthropicAgent(serve(canned(events(whole) if streams else whole).url), streams)
    agent.ask()
    assert agent.replies[0].stop_reason == "pause_turn"
    assert content(agent.replies[0]) == [{"type": "text", "text": OAK}, search]


def test_thinking_passes_with_its_signature_when_nothing_is_rejected(proxied, kind):
    agent, _ = proxied(f"{OAK} {GOOD}")
    agent.ask()
    assert (f"I will say: {OAK}" in agent.received) == (kind == "anthropic")


@pytest.mark.parametrize("option", [{"thread": {"type": "create"}}, {"resumption": {"type": "enabled"}}])
def test_an_option_that_would_leave_the_guard_blind_is_refused(serve, canned, option):
    upstream = canned()
    response = post(serve(upstream.url), "anthropic", **option)
    assert (response.status_code, upstream.seen) == (400, []) and next(iter(option)) in response.text


@pytest.mark.parametrize("status", [400, 401, 429, 500, 529])
def test_an_upstream_error_passes_through(serve, canned, kind, streams, status):
    error = Raw({"error": {"message": "Not now.", "code": "busy"}}, status, {"Retry-After": "7"})
    response = post(serve(canned(error).url), kind, streams)
    assert (response.status_code, response.json(), response.headers["retry-after"]) == (status, error.body, "7")


def test_an_error_in_a_retry_never_quotes_the_draft(serve, canned):
    def error(status):
        return Raw({"error": {"message": f"Bad input: {BAD}"}}, status, {"Retry-After": "7"})

    agent = OpenAIAgent(serve(canned(completion(BAD), error(400), completion(BAD), error(429)).url), False)
    assert agent.ask() == MESSAGE
    with pytest.raises(openai.RateLimitError) as raised:
        agent.ask()
    assert raised.value.response.headers["retry-after"] == "7" and "79" not in raised.value.response.text


@pytest.mark.parametrize(
    "odd",
    [
        Raw(BAD),
        Raw([BAD]),
        {"output": BAD},
        {"choices": [{"text": BAD}]},
        {"choices": [{"message": {"content": {"text": BAD}}}], "content": BAD},
        Raw(BAD, 307, {"Location": "/v1/elsewhere"}),
    ],
)
def test_a_reply_that_cannot_be_checked_is_not_passed_on(serve, canned, kind, streams, odd):
    upstream = canned(odd)
    response = post(serve(upstream.url), kind, streams)
    assert (response.status_code, len(upstream.seen)) == (502, 1)
    assert "79" not in response.text and "location" not in response.headers


def test_an_empty_reply_passes(serve, canned, kind, streams):
    response = post(serve(canned(reply(kind, "", streams)).url), kind, streams)
    assert response.status_code == 200 and MESSAGE not in response.text and "error" not in response.text


def test_the_callers_key_and_query_go_upstream_and_the_servers_token_does_not(serve, canned, kind):
    upstream, token = canned(reply(kind, BAD), Raw(reply(kind, GOOD), headers={"Set-Cookie": "a=b"})), "t" * 16
    upstream.responses.append(reply(kind, GOOD))
    url = serve(f"{upstream.url}/?region=eu", settings={"token": token})
    headers = {"X-Api-Key": KEY, "X-Sooth-Token": token, "Idempotency-Key": "k1", "Cookie": "local=1"}
    for _ in range(2):
        http.post(f"{url}{PATHS[kind]}?beta=true", json=request(kind), headers=headers)
    assert {(seen.path, seen.headers["x-api-key"]) for seen in upstream.seen} == {
        (f"{PATHS[kind]}?region=eu&beta=true", KEY)
    }
    assert [seen.headers.get("idempotency-key") for seen in upstream.seen] == ["k1", None, "k1"]
    assert not any(seen.headers.keys() & {"x-sooth-token", "cookie"} for seen in upstream.seen)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/v1/responses"),
        ("POST", "/v1/completions"),
        ("POST", "/v1/messages/batches"),
        ("POST", "/v1/audio/speech"),
        ("POST", "/api/chat"),
        ("GET", "/v1/chat/completions"),
        ("GET", "/v1/chat/completions/chatcmpl-1"),
        ("GET", "/v1/models/%2E%2E/chat/completions/chatcmpl-1"),
    ],
)
def test_a_route_that_would_return_unchecked_text_is_refused(serve, canned, method, path):
    upstream = canned()
    response = http.request(method, serve(upstream.url) + path)
    assert response.status_code in (404, 405) and response.json()["error"]["message"] and not upstream.seen


def test_routes_that_return_no_text_of_a_model_pass_through(serve, canned):
    upstream = canned({"data": [{"id": "m"}]}, {"id": "org/m"}, {"data": [{"embedding": [0.5]}]}, {"input_tokens": 3})
    url = serve(upstream.url)
    client, counter = OpenAIAgent(url, False).client, AnthropicAgent(url, False).client.messages
    assert [model.id for model in client.models.list()] == ["m"] and client.models.retrieve("org/m").id == "org/m"
    assert client.embeddings.create(model="m", input="lamp").data[0].embedding == [0.5]
    assert counter.count_tokens(model="m", messages=request("anthropic")["messages"]).input_tokens == 3
    paths = ["/v1/models", "/v1/models/org/m", "/v1/embeddings", "/v1/messages/count_tokens"]
    assert [seen.path for seen in upstream.seen] == paths
