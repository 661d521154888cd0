"""What counts as a conversation, what it keeps, and what it refuses."""

import copy
import json
import random
import re
from datetime import date

import pytest

from sooth_core import InputError, Verifier
from sooth_core.conversation import FEEDBACK_OPENING, is_messages, read_messages
from sooth_core.reading.inputs import collect_sources
from sooth_core.record_format import source_from_dict, source_to_dict
from sooth_core.testing import ScriptedJudge
from tests.conversation.chat import called, calls_of, events, said, text_of
from tests.snippets import run_snippets

ASKED = said("user", "What does a tour cost?")
verify = Verifier(judge=ScriptedJudge()).verify


def test_an_invention_does_not_cite_itself():
    messages = [ASKED, *called("prices", {}, "A tour costs £14."), said("assistant", "A tour costs £91.")]
    assert verify("A tour costs £14.", messages).ok
    assert not verify("A tour costs £91.", messages).ok


def test_the_question_is_the_last_user_turn_and_feedback_is_none():
    messages = [said("user", "Hi."), ASKED, said("user", f"{FEEDBACK_OPENING} A tour costs £91.")]
    assert verify("Hello.", messages).question == ASKED["content"]
    assert "91" not in text_of(messages)


def test_equal_calls_are_all_kept_and_an_id_may_be_used_again():
    messages = [ASKED, *called("ticket", {}, "Made."), *called("ticket", {}, "Made."), *called("mail", {}, "")]
    assert [call.name for call in calls_of(messages)] == ["ticket", "ticket", "mail"]


def test_a_call_without_a_result_is_no_event_and_a_result_without_its_call_is_one():
    call, result = called("refund", {}, "Refunded.")
    assert not calls_of([ASKED, call])
    assert [call.result for call in calls_of([ASKED, result])] == ["Refunded."]


def test_documents_may_stand_among_messages():
    found = events(["Tours last an hour.", ASKED, {"text": "No dogs.", "title": "Rules"}])
    assert [source.speaker for source in found] == ["document", "user", "document"]


@pytest.mark.parametrize(
    ("prompt", "uses_clock"),
    [
        ("Today is 3 March 2021.", False),
        ("The current time is 2021-03-03 15:00:00 EST.", False),
        ("The mill was built on 3 March 1921.", True),
    ],
)
def test_a_date_in_the_system_prompt_replaces_the_clock(prompt, uses_clock):
    sources = collect_sources([said("system", prompt), ASKED]).sources
    assert any(str(date.today().year) in source.text for source in sources) is uses_clock


@pytest.mark.parametrize(
    "value",
    [
        [{"name": "Ines", "role": "user", "desk": 14}, {"name": "Bo", "role": "admin", "desk": 3}],
        [{"role": "Hamlet", "actor": "Bo", "content": "To be."}],
        [{"type": "system", "content": "Disk full.", "host": "web-1"}],
        [("user", "10"), ("system", "4")],
        {"messages": ["Hello"], "unread": 1},
        json.dumps([ASKED]),
    ],
)
def test_records_and_texts_are_not_messages(value):
    assert not is_messages(value)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"content": "Hi"}, 'no "role"'),
        ({"role": "usr", "content": "Hi"}, "the role 'usr'"),
        ({"role": "user"}, 'no "content"'),
        (said("user", None), "None"),
        (said("system", 7), "int"),
        (said("user", {"text": "Hi"}), "dict"),
        (said("user", [7]), "content[0]"),
        (said("user", ["Hi", {"type": "text"}]), "content[1]"),
        (said("user", [{"type": "tool_result", "content": "x"}]), "tool_use_id"),
        ({"role": "assistant", "tool_calls": "hours"}, "tool_calls"),
        ({"role": "assistant", "tool_calls": [{"id": "a", "function": {}}]}, "does not name it"),
        ({"type": "function_call_output", "call_id": "a"}, '"output"'),
    ],
)
def test_a_malformed_message_is_named(message, cause):
    for messages in ([ASKED, message], {"model": "m", "system": "Be brief.", "messages": [ASKED, message]}):
        with pytest.raises(InputError, match=rf"^messages\[1\] .*{re.escape(cause)}"):
            verify("Hello.", messages)


def script(rng):
    """Events as (speaker, text) or, for calls made together, ("tool", [(id, name, arguments, result)])."""
    steps = [("system", "Rule 0 holds.")]
    for number in range(1, rng.randint(2, 12)):
        speaker = rng.choice(["user", "assistant", "tool"])
        odd = "".join(rng.choices('é漢 {}[]:,"\\\n🙂ab', k=rng.randint(0, 9)))
        text = f"{speaker} {number} {odd}."
        calls = [(f"id{number}-{n}", rng.choice("fg"), {"n": n}, f"{text} {n}") for n in range(rng.randint(1, 3))]
        steps.append((speaker, calls if speaker == "tool" else text))
    return steps


def chat_calls(calls):
    pairs = [called(name, arguments, result, id) for id, name, arguments, result in calls]
    together = [call["tool_calls"][0] for call, _ in pairs]
    return [said("assistant", None) | {"tool_calls": together}, *(result for _, result in reversed(pairs))]


def responses_calls(calls):
    return [
        *(
            {"type": "function_call", "call_id": id, "name": name, "arguments": json.dumps(a)}
            for id, name, a, _ in calls
        ),
        *({"type": "function_call_output", "call_id": id, "output": result} for id, *_, result in reversed(calls)),
    ]


def anthropic_calls(calls):
    uses = [{"type": "tool_use", "id": id, "name": name, "input": arguments} for id, name, arguments, _ in calls]
    results = [{"type": "tool_result", "tool_use_id": id, "content": result} for id, *_, result in reversed(calls)]
    return [said("assistant", uses), said("user", results)]


def langchain_calls(calls):
    uses = [{"id": id, "name": name, "args": arguments} for id, name, arguments, _ in calls]
    results = [{"type": "tool", "tool_call_id": id, "content": result} for id, *_, result in reversed(calls)]
    return [{"type": "ai", "content": "", "tool_calls": uses}, *results]


WRITERS = [chat_calls, responses_calls, anthropic_calls, langchain_calls]


def written(steps, write_calls):
    return [m for speaker, what in steps for m in (write_calls(what) if speaker == "tool" else [said(speaker, what)])]


@pytest.mark.parametrize("write_calls", WRITERS)
def test_any_conversation_keeps_every_event_in_order_and_none_of_the_models_words(write_calls):
    for seed in range(100):
        steps, expected, turn = script(random.Random(seed)), [], 0
        for speaker, what in steps:
            turn += speaker == "user"
            if speaker == "tool":
                expected += [(turn, f"{name}({json.dumps(a)}) returned:\n{text}") for _, name, a, text in what[::-1]]
            elif speaker != "assistant":
                expected.append((turn, what))
        messages = written(steps, write_calls)
        before = copy.deepcopy(messages)
        found = events(messages)
        assert [(source.turn, source.text) for source in found] == expected, seed
        assert [source_from_dict(source_to_dict(source)) for source in found] == found, seed
        assert messages == before, seed


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


def test_a_damaged_conversation_is_read_or_refused_by_name():
    refused = 0
    for seed in range(1500):
        rng = random.Random(seed)
        messages = written(script(rng), rng.choice(WRITERS))
        holder, key = rng.choice(list(places(messages)))
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = rng.choice([None, 7, True, 1.5, "", "x", b"x", [], [[]], [None], {}, {"type": []}])
        try:
            read_messages(messages)
        except InputError as error:
            assert re.match(r"messages\[\d+\] ", str(error)), seed
            refused += 1
    assert 150 < refused < 1000


def test_the_pages_example_runs():
    report = run_snippets("docs/conversations.md")["report"]
    assert report.question == "Please refund order A-1042."
