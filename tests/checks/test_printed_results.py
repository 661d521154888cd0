"""Results that a tool printed for reading, and not as data, are compared as records too."""

import json

import pytest

from sooth_core import Severity, check_answer
from training.replies import call_messages

SHIPS = json.dumps({"names": ["Skua", "Great Tern"]})
LINES = "Line: Fjordway, Sailing: FX12, Fare: 64.0\nLine: Coastal, Sailing: CX47, Fare: 52.0"


def doubts(answer, *calls, said="Tell me more."):
    messages = [{"role": "user", "content": said}]
    for number, (name, arguments, result) in enumerate(calls):
        messages += call_messages(str(number), name, arguments, result if type(result) is str else json.dumps(result))
    return [f.text for f in check_answer(None, messages, answer).findings if f.severity is not Severity.INFO]


@pytest.mark.parametrize(
    ("call", "form", "right", "wrong"),
    [
        (("list_sailings", "{}", LINES), "FX12 is run by {}.", "Fjordway", "Coastal"),
        (("get_fares", SHIPS, {"Skua": 40, "Great Tern": 55}), "Skua costs {}.", "$40", "$55"),
        (("get_port", SHIPS, {"Skua": "Molde", "Great Tern": "Bergen"}), "**Skua**\n- Port: {}", "Molde", "Bergen"),
        (
            ("rate", SHIPS, {"Skua": "Rating: 4.2", "Great Tern": "Rating: 4.8"}),
            "Skua has a rating of {}.",
            "4.2",
            "4.8",
        ),
        (
            ("get_fares", SHIPS, {"Skua": "Price range: 40 - 90", "Great Tern": "Price range: 55 - 120"}),
            "Skua costs from $40 to {}.",
            "$90",
            "$120",
        ),
        (("list_ports", "{}", "- Molde\n- Bergen\n- Oslo"), "There are {} ports.", "3", "4"),
    ],
)
def test_one_wrong_value(call, form, right, wrong):
    assert doubts(form.format(right), call) == []
    assert wrong in doubts(form.format(wrong), call)


def test_a_value_that_describes_the_winner_narrows_no_ranking():
    call = ("list_sailings", "{}", LINES)
    assert doubts("The cheapest is Fjordway sailing FX12.", call) == ["cheapest"]
    assert doubts("The cheapest is Coastal sailing CX47.", call) == []
    assert doubts("The cheapest Fjordway sailing is FX12.", call) == []


def test_the_identifier_that_the_user_gave_says_which_record_is_meant():
    calls = [
        ("get_meter", '{"meter_id": "MT-1001"}', {"meter_id": "MT-1001", "used_kwh": 312.5}),
        ("get_meter", '{"meter_id": "MT-1002"}', {"meter_id": "MT-1002", "used_kwh": 840.1}),
    ]
    assert doubts("You have used 840.1 kWh.", *calls, said="My meter is MT-1002.") == []
    assert doubts("You have used 312.5 kWh.", *calls, said="My meter is MT-1002.") == ["312.5 kWh"]
