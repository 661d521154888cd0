"""A conversation's sources are read once, as they arrive, and a late turn is checked as it would be afresh."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from sooth_core import Source
from sooth_core._utils.lru import forget
from sooth_core.checks import index
from sooth_core.checks.extract import source as scanning
from sooth_core.checks.records import index as records
from sooth_core.conversation import conversation
from sooth_core.reading import sources as reading
from sooth_core.verifier import read_case

PROMPT = {"role": "system", "content": "You help a shop's customers. Returns are free for 30 days."}
STATES = ("packed", "shipped", "shipped", "delivered")


def turn(number, shop="A", orders=3):
    """A question, a call and its result, about 15 segments in all. An order comes again, often in another state."""
    order = f"{shop}-{1000 + number % orders}"
    items = [{"name": f"Lamp {item}", "price_usd": 20 + item, "note": "Fragile. " * 6} for item in range(11)]
    result = {"order_id": order, "status": STATES[number // orders % 4], "items": items}
    call = {"id": f"c{number}", "function": {"name": "get_order", "arguments": json.dumps({"order_id": order})}}
    return [
        {"role": "user", "content": f"I placed order {order}. Where is it?"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": f"c{number}", "content": "Error: busy" if number == 4 else json.dumps(result)},
    ]


def history(turns, **options):
    return [PROMPT, *(message for number in range(turns) for message in turn(number, **options))]


def case_of(messages):
    return read_case("I have looked up order A-1001. It is shipped. Lamp 3 costs $24.", messages)[1]


def cold(messages):
    forget()
    return case_of(messages)


def test_turn_by_turn_gives_the_cases_of_a_cold_check(monkeypatch):
    histories = [history(turns) for turns in range(1, 9)]
    histories += [[PROMPT, *histories[-1][7:]], histories[-1][1:], histories[3]]  # Trimmed twice, and rewound.
    expected = [cold(messages) for messages in histories]
    assert any(segment.standing == "superseded" for segment in expected[7].segments)
    assert any(query.checked.findings for query in expected[7].queries)
    forget()
    monkeypatch.setattr(index, "_BLOCK", 5)  # So short a conversation then has postings that later turns extend.
    assert [case_of(messages) for messages in histories] == expected
    forget()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(case_of, histories)) == expected


@pytest.mark.parametrize("change", [{"content": '{"order_id": "A-1001", "status": "lost"}'}, {"status": "error"}])
def test_a_message_that_is_changed_in_place_is_read_afresh(change):
    messages = history(3)
    before = cold(messages)
    messages[6] |= change
    assert before != case_of(messages) == cold(messages)


def test_a_kept_source_takes_its_citation_and_turn_from_where_it_stands_now():
    text = "Lamp 3 costs $23."
    forget()
    assert reading.read_sources([text, "It is red."])[0].citation == "1"
    assert reading.read_sources([text, "[7] It is red."])[0].citation is None
    assert [reading.read_sources(Source(text, turn=turn))[0].turn for turn in (1, 2)] == [1, 2]


def test_turn_200_reads_only_what_is_new_though_other_conversations_come_between(monkeypatch):
    forget()
    earlier = [case_of(history(199, shop=shop, orders=200)) for shop in "ABC"]
    work = Counter()
    steps = [
        (conversation, "read_result"),
        (reading, "text_parts"),
        (reading, "Segment"),
        (scanning, "ScannedSource"),
        (records, "SourceRecords"),
    ]
    for module, name in steps:

        def counted(*arguments, name=name, step=getattr(module, name), **options):  # noqa: B008
            work[name] += 1
            return step(*arguments, **options)

        monkeypatch.setattr(module, name, counted)
    new = len(case_of(history(200, orders=200)).segments) - len(earlier[0].segments)
    assert work == {"read_result": 1, "text_parts": 2, "Segment": new, "ScannedSource": 2, "SourceRecords": 1}
