"""POST /v1/verify, its description, and the figures."""

import json
import re

import jsonschema
import pytest
from prometheus_client.parser import text_string_to_metric_families

from sooth_core import Verifier
from sooth_core.testing import ScriptedJudge
from tests.adapters.shop import BAD, GOOD, QUESTION
from tests.server.canned import completion
from tests.server.clients import FACTS, http, post

CALL = {"id": "c1", "type": "function", "function": {"name": "get_price", "arguments": "{}"}}
MESSAGES = [
    {"role": "user", "content": QUESTION},
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": GOOD},
]


@pytest.mark.parametrize(
    ("body", "sources"),
    [
        ({"answer": BAD, "sources": [GOOD], "question": QUESTION}, [GOOD]),
        ({"answer": GOOD, "sources": GOOD}, GOOD),
        ({"answer": GOOD, "sources": []}, []),
        ({"answer": {"price": 79}, "sources": [{"name": "list", "text": GOOD}]}, [{"name": "list", "text": GOOD}]),
        ({"answer": BAD, "messages": MESSAGES}, MESSAGES),
        ({"answer": BAD, "messages": MESSAGES, "system": FACTS}, [{"role": "system", "content": FACTS}, *MESSAGES]),
        ({"answer": BAD, "messages": MESSAGES, "sources": [FACTS]}, [FACTS, *MESSAGES]),
        ({"answer": "Half an emoji: \ud83d", "sources": [GOOD]}, [GOOD]),
    ],
)
def test_the_report_is_that_of_verify_and_fits_the_description(serve, body, sources):
    judge = ScriptedJudge({"79": "FAIL"})
    url = serve(judge=judge)
    response = http.post(f"{url}/v1/verify", content=json.dumps(body))
    report = Verifier(judge=judge).verify(body["answer"], sources, body.get("question"))
    assert response.json() == json.loads(json.dumps(report.to_dict()))
    assert response.headers["x-sooth-outcome"] == report.outcome
    described = http.get(f"{url}/openapi.json").json()
    for name, value in (("request", body), ("report", response.json())):
        jsonschema.validate(value, {**described, "$ref": f"#/components/schemas/{name}"})


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not valid JSON"),
        (b'{"answer": "a",\n "sources": [}', "line 2 column 14"),
        (b'{"answer": NaN}', "NaN"),
        (b'{"answer": "caf\xe9"}', "utf-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"[]", "not a JSON object"),
        (b'{"sources": []}', '"answer"'),
        (b'{"answer": "a", "source": "b"}', '"sources"'),
        (b'{"answer": "a", "sources": [3]}', "sources[0]"),
        (b'{"answer": "a", "sources": "b", "question": 3}', "question"),
        (b'{"answer": "a", "messages": "b"}', '"messages"'),
        (b'{"answer": "a", "messages": [{"content": "b"}]}', "messages[0]"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_gets_a_400_that_names_the_cause(serve, body, cause):
    response = http.post(f"{serve()}/v1/verify", content=body)
    assert response.status_code == 400 and cause in response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"messages": []}, '"messages"'), ({"messages": [{"role": "user"}]}, "messages[0]"), ({"stream": 1}, '"stream"')],
)
def test_the_proxy_names_the_cause_too_and_asks_no_model(serve, canned, kind, fields, cause):
    upstream = canned()
    response = post(serve(upstream.url), kind, **fields)
    assert (response.status_code, upstream.seen) == (400, []) and cause in response.json()["error"]["message"]


def test_no_request_reads_a_file_or_fetches_a_url(serve, canned, tmp_path):
    (secret := tmp_path / "prices.txt").write_text(GOOD)
    website, url = canned(), serve()
    places = [str(secret), secret.as_uri(), website.url]
    blocks = [{"type": "document", "source": {"type": "url", "url": place}} for place in places]
    blocks += [{"type": "input_file", "file_url": place} for place in places]
    given = [{"sources": [place, {"path": place}, {"url": place}]} for place in places]
    for body in (*given, {"messages": [{"role": "user", "content": blocks}]}):
        response = http.post(f"{url}/v1/verify", json={"answer": "The lamp has a price.", **body})
        assert response.status_code == 200 and "euros" not in response.text
    assert not website.seen


def test_an_ignored_claim_flags_neither_a_report_nor_a_reply(serve, canned):
    verifier = Verifier(judge=ScriptedJudge({"79": "FAIL"}), ignore=[re.compile("lamp")])
    url = serve(canned(completion(BAD)).url, verifier=verifier)
    [verdict] = http.post(f"{url}/v1/verify", json={"answer": BAD, "sources": GOOD}).json()["verdicts"]
    assert (verdict["kind"], verdict["ignored"]) == ("FAIL", True)
    assert post(url, "openai").json() == completion(BAD)


def test_a_judge_that_fails_gives_a_500_and_the_server_goes_on(serve):
    url = serve(judge=ScriptedJudge({"79": RuntimeError("down")}))
    statuses = [http.post(f"{url}/v1/verify", json={"answer": each, "sources": GOOD}) for each in (BAD, GOOD)]
    assert [response.status_code for response in statuses] == [500, 200]


def test_without_an_upstream_the_proxys_routes_name_the_flag(serve, kind):
    response = post(serve(), kind)
    assert response.status_code == 404 and "--upstream" in response.text


def test_checks_and_requests_are_counted_and_recorded(serve, canned, tmp_path):
    record = tmp_path / "traffic.jsonl"
    url, headers = serve(canned(completion(BAD), completion(GOOD)).url, record=record), {"X-Sooth-Metadata": '{"a": 7}'}
    request_id = post(url, "openai", headers=headers).headers["x-sooth-request-id"]
    http.post(f"{url}/v1/verify", json={"answer": BAD, "sources": GOOD}, headers=headers)
    http.get(f"{url}/a-path-with-a-secret")
    text = http.get(f"{url}/metrics").text
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert [figures["sooth_checks_total", *labels] for labels in (("retry", "fail"), ("pass", "pass"))] == [1, 1]
    assert (
        figures["sooth_requests_total", "/v1/chat/completions", "200"] == figures["sooth_checks_total", "none", "fail"]
    )
    assert figures["sooth_upstream_requests_total", "200"] == 2 and "secret" not in text
    rows = [json.loads(line) for line in record.read_text().splitlines()]
    assert [(row["answer"], row["action"]) for row in rows] == [(BAD, "retry"), (GOOD, "pass"), (BAD, None)]
    assert [row["metadata"] for row in rows[1:]] == [{"request_id": request_id, "model": "m", "a": 7}, {"a": 7}]
