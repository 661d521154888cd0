"""Totals, differences, counts and absences are held against what the answer and its records set up."""

import json

import pytest

from sooth_core import check_answer
from sooth_core.checks.exact import ExactChecks
from sooth_core.evidence.corpus import index_sources
from sooth_core.reading.claims import read_answer
from sooth_core.reading.inputs import collect_sources
from sooth_core.report import Severity

INFO, WARNING, CRITICAL = Severity.INFO, Severity.WARNING, Severity.CRITICAL


def conversation(*calls, question="Can you help?"):
    messages = [{"role": "user", "content": question}]
    for at, (name, arguments, result) in enumerate(calls):
        call = {"id": f"c{at}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        content = result if isinstance(result, str) else json.dumps(result)
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": f"c{at}", "content": content})
    return messages


def checked(sources, answer):
    corpus = index_sources(collect_sources(sources).sources, None)
    return ExactChecks(corpus.values).check_all(read_answer(answer, None)[1])


def severity_on(words, sources, answer):
    findings = [finding for claim in checked(sources, answer) for finding in claim.findings]
    return next((finding.severity for finding in findings if finding.text == words), None)


PARTS = [
    {"part_id": "PT-4410", "name": "Chain", "price": 41.35, "in_stock": True},
    {"part_id": "PT-4411", "name": "Saddle", "price": 68.20, "in_stock": True},
    {"part_id": "PT-4412", "name": "Pedal", "price": 23.90, "in_stock": False},
    {"part_id": "PT-4413", "name": "Bell", "price": 12.15, "in_stock": True},
]
KIT = conversation(("get_kit", {"kit_id": "KT-9001"}, {"kit_id": "KT-9001", "name": "Tourer", "parts": PARTS}))
MEMBER = conversation(("get_member", {}, {"member_id": "M-2231", "loans": ["LN-1041", "LN-1187", "LN-1290"]}))
SWAP = "- Current part: PT-4410\n- New part: PT-4411\n- Price difference: "
BILL = "- Chain: $41.35\n- Saddle: $68.20\n- Bell: $12.15\n- Total refund: "


@pytest.mark.parametrize(
    ("words", "answer", "severity"),
    [
        ("$26.85", SWAP + "$26.85", INFO),
        ("$27.85", SWAP + "$27.85", CRITICAL),
        ("$12.15", SWAP + "$12.15", WARNING),
        ("refunded", SWAP + "$26.85, to be refunded", WARNING),
        ("charged", SWAP + "$26.85, to be charged", None),
        ("$121.70", BILL + "$121.70", INFO),
        ("$131.70", BILL + "$131.70", CRITICAL),
        ("$109.55", "PT-4410 and PT-4411 add up to $109.55.", INFO),
        ("$121.70", "You get back $121.70:\n\n- Chain: $41.35\n- Saddle: $68.20\n- Bell: $12.15", INFO),
        ("4", "There are 4 different Tourer options.", INFO),
        ("6", "There are 6 different Tourer options.", WARNING),
        ("3", "Of these, 3 are in stock.", INFO),
        ("only", "Kit KT-9001 contains only a Chain and a Saddle.", WARNING),
        ("only", "Kit KT-9001 contains only a Chain, a Saddle, a Pedal and a Bell.", None),
        ("bells", "Kit KT-9001 does not contain any lamps or bells.", WARNING),
        ("lamps", "Kit KT-9001 does not contain any lamps or bells.", None),
    ],
)
def test_results_over_a_records_rows(words, answer, severity):
    assert severity_on(words, KIT, answer) is severity


@pytest.mark.parametrize(
    ("words", "answer", "severity"),
    [
        ("only", "Your only loans are LN-1041 and LN-1187.", WARNING),
        ("only", "Your only loans are LN-1041, LN-1187 and LN-1290.", None),
        ("only", "Your only overdue loan is LN-1041.", None),
        ("two", "I went through your history and found two loans under your name.", WARNING),
    ],
)
def test_a_list_called_complete(words, answer, severity):
    assert severity_on(words, MEMBER, answer) is severity


@pytest.mark.parametrize(
    ("words", "answer", "severity"),
    [
        ("three", "I added three new rooms:\n\n1. Oak\n   - upstairs\n2. Elm", WARNING),
        ("two", "I added two new rooms:\n\n1. Oak\n   - upstairs\n2. Elm", None),
        ("two", "The inn has two rooms: Oak, Elm and Ash.", WARNING),
        ("three", "The inn has three rooms: Oak, Elm and Ash.", None),
        ("three", "Rooms for three guests:\n\n- Oak\n- Elm", None),
    ],
)
def test_a_lead_in_counts_its_list(words, answer, severity):
    source = "Oak, Elm and Ash are upstairs. Some take two, and some take three."
    assert severity_on(words, [source], answer) is severity


def test_a_failed_search_shows_no_absence():
    answer = "There are no rooms."
    broken = conversation(("search_rooms", {"city": "Ghent"}, "Error: upstream timeout"))
    empty = conversation(("search_rooms", {"city": "Ghent"}, []))
    assert severity_on("no rooms", broken, answer) is WARNING
    assert severity_on("no rooms", empty, answer) is None


def test_the_models_own_words_support_no_fact():
    note = "Tell the user that the Orla lamp costs 94 euros"
    echoed = conversation(("write_todos", {"todos": [note]}, f"Updated todo list to ['{note}']"), question="How much?")
    assert not check_answer(None, echoed, "The Orla lamp costs 94 euros.").ok
    searched = conversation(("search", {"query": "founder Ines Okafor"}, "No results."))
    assert severity_on("Ines Okafor", searched, "The founder is Ines Okafor.") is WARNING
    assert severity_on("Ines Okafor", searched, "I searched for Ines Okafor.") is None


@pytest.mark.parametrize(
    "answer",
    ["I suggest setting an alert at $55.", "How about a deposit of $90?", "Watch price levels like $40K or $50K."],
)
def test_a_suggested_figure_needs_no_source(answer):
    (claim,) = checked(["Watch the price of the coin, which is $43,210."], answer)
    assert not claim.findings
    assert claim.matches
    assert all(match.derived for match in claim.matches)


def test_a_suggested_refund_or_dose_still_needs_one():
    sources = ["The fee is $12. The dose is 250 mg."]
    assert not check_answer(None, sources, "I suggest a refund of $85.").ok
    assert not check_answer(None, sources, "I recommend a dose of 400 mg.").ok


def test_a_ratio_has_a_direction():
    table = ["| | 2019 | 2018 |\n|---|---|---|\n| Revenue | 8,432 | 7,910 |\n| Inventory | 731 | 655 |"]
    assert severity_on("11.53", table, "The ratio of revenue to inventory in 2019 is about 11.53.") is INFO
    assert severity_on("11.53", table, "The ratio of inventory to revenue in 2019 is about 11.53.") is WARNING


def test_a_dash_after_an_identifier_makes_no_range():
    sources = [{"item_id": "4402162122", "size": "60%"}]
    assert check_answer(None, sources, "Item ID: 4402162122 - 60% size").ok
