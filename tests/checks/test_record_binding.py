"""Lines are tied to their records, and every value is compared."""

import json

import pytest

from benchmarks.records import FORMS, tally
from sooth_core import Severity, check_answer
from sooth_core.verifier import read_case
from tests.snippets import run_snippets, snippets

POTS = [
    {"name": "Amphora", "glaze": "blue", "in_stock": True, "price": 84, "fired": "2031-03-04"},
    {"name": "Beaker", "glaze": "green", "in_stock": False, "price": 19.5, "fired": "2031-03-11"},
    {"name": "Carafe", "glaze": "blue", "in_stock": True, "price": 47, "fired": "2031-04-02"},
]
TRIP = {
    "booking_id": "KP41Z",
    "origin": "TRD",
    "destination": "BGO",
    "cabin": "inside",
    "insurance": "no",
    "note": None,
    "legs": [
        {"sailing": "FX12", "origin": "TRD", "destination": "AES", "fare": 118},
        {"sailing": "FX47", "origin": "AES", "destination": "BGO", "fare": 127},
    ],
    "guests": [{"name": "Ines Roca"}, {"name": "Wen Tao"}],
}
OTHER_TRIP = TRIP | {
    "booking_id": "MM77Q",
    "origin": "OSL",
    "cabin": "suite",
    "legs": [{"sailing": "FX90", "origin": "OSL", "destination": "BGO", "fare": 300}],
    "guests": [{"name": "Farid Noor"}],
}
TRIPS = [TRIP, OTHER_TRIP]
STATEMENT = "Pottery Ltd\n(In thousands)\n2031\n2030\nSales\n4,100\n3,900\nWages\n1,210\n1,190"


def conversation(*turns):
    """A string is the user's turn, and a tuple a call's name, arguments and result."""
    messages = []
    for number, turn in enumerate(turns):
        if isinstance(turn, str):
            messages.append({"role": "user", "content": turn})
            continue
        name, arguments, result = turn
        call = {"id": str(number), "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": str(number), "content": json.dumps(result)})
    return messages


def checks(answer, sources):
    return [query.checked for query in read_case(answer, sources)[1].queries]


def faults(answer, sources):
    return [
        found for check in checks(answer, sources) for found in check.findings if found.severity is Severity.CRITICAL
    ]


@pytest.mark.parametrize(
    ("sources", "answer", "right", "wrong"),
    [
        ([POTS], "| Pot | Glaze |\n|-|-|\n| Amphora | blue |\n| Beaker | {} |", "green", "blue"),
        ([POTS], "| Pot | In stock |\n|-|-|\n| Amphora | yes |\n| Beaker | {} |", "no", "yes"),
        ([POTS], "- Amphora: $84\n- Carafe: {}", "$47", "$84"),
        ([POTS], "The Beaker is {}.", "out of stock", "in stock"),
        ([POTS], "The Carafe is blue. It was fired on {}.", "April 2", "March 4"),
        ([POTS], "The Amphora and the Carafe cost $84 and {}, respectively.", "$47", "$19.50"),
        ([POTS], '{{"name": "Beaker", "price": {}}}', "19.5", "47"),
        (TRIPS, "Booking KP41Z:\n- Cabin: {}", "Inside", "Suite"),
        (TRIPS, "- Booking ID: KP41Z\n- Origin: TRD\n- Travel insurance: {}", "No", "Yes"),
        (TRIPS, "### KP41Z\n- Origin: Trondheim ({})", "TRD", "OSL"),
        (TRIPS, "Booking KP41Z:\n1. FX12\n   - Fare: {}\n2. FX47\n   - Fare: $127", "$118", "$127"),
        (TRIPS, "Booking KP41Z:\n- Guest: {}", "Wen Tao", "Farid Noor"),
        (TRIPS, "Booking KP41Z:\n- Guests: {}", "2", "1"),
        (TRIPS, '{{"booking_id": "KP41Z", "cabin": {}}}', '"inside"', "null"),
        ([STATEMENT], "Wages in 2031 were {}.", "$1.21 million", "$1.19 million"),
        (
            [[{"country": "Japan", "kilns": 31}, {"country": "Korea", "kilns": 27}]],
            "Korean potters run {} kilns.",
            "27",
            "31",
        ),
    ],
)
def test_one_wrong_value_is_named(sources, answer, right, wrong):
    assert faults(answer.format(right), sources) == []
    (fault,) = faults(answer.format(wrong), sources)
    assert fault.text in wrong
    assert fault.conflict


def test_a_finding_gives_the_right_value_and_cites_its_record():
    (fault,) = check_answer(None, [POTS], "- Beaker, glaze: blue").critical
    assert (fault.code, fault.source_value) == ("FG010", "green")
    assert fault.message == 'The answer says "blue". In the record of Beaker, glaze is green.'
    assert "Beaker" in fault.evidence.text


@pytest.mark.parametrize(
    ("answer", "turns"),
    [
        ("Booking KP41Z:\n- New cabin: Suite", ["Move me to a suite."]),
        ("Booking KP41Z:\n- Cabin: Suite", ["A suite.", ("update_booking", {"id": "KP41Z", "cabin": "suite"}, "ok")]),
        ("Booking KP41Z is not a suite.", []),
        ("FX12 costs $236 for the two of you.", []),
        ("FX12 costs about $120.", []),
        ("FX12 is cheaper than the $127 of FX47.", []),
    ],
)
def test_a_wish_a_change_a_denial_or_a_result_is_no_mismatch(answer, turns):
    assert faults(answer, conversation("My trips?", ("get_bookings", {}, TRIPS), *turns)) == []


def test_rows_of_names_and_values_are_no_column_of_choices():
    specs = [{"name": "Lid", "value": "cork"}, {"name": "Foot", "value": "felt"}, {"name": "Spout", "value": "tin"}]
    assert faults("It has a lid, felt and a spout.", [specs]) == []


@pytest.mark.parametrize(
    "answer",
    [
        "Otters lead by five points.",
        "Otters have 3 points more.",
        "Otters have the better rating of the two.",
        "Otters paid $236 with fees.",
        "Otters have yet to register.",
        "The Otters' ground lacks parking.",
    ],
)
def test_a_keys_word_beside_a_value_need_not_label_it(answer):
    team = {"name": "Otters", "points": 52, "rating": 4.7, "fee": 7, "registered": False, "parking": False}
    assert not any(fault.conflict and "key" in fault.details for fault in faults(answer, [[team]]))


def test_a_share_is_no_cell_of_its_year():
    assert not any(fault.conflict for fault in faults("It was 29.5% in 2031, since wages grew slowly.", [STATEMENT]))


def test_a_lead_in_to_other_records_is_no_mismatch():
    assert faults("The Carafe is $47. The pots with a green glaze are:\n- Beaker", [POTS]) == []


def test_an_earlier_state_is_still_true_of_the_past():
    order = {"order_id": "W5512", "status": "delivered"}
    assert faults("Order W5512 was shipped.", [order]) == []
    assert faults("Order W5512 was cancelled.", [order])


@pytest.mark.parametrize(
    ("sources", "answer"),
    [
        ([POTS], "- Amphora: blue, $84, in stock"),
        ([POTS], "| Name | Price | Fired |\n|-|-|-|\n| Beaker | $19.50 | March 11 |"),
        (TRIPS, "Booking KP41Z:\n- Cabin: Inside"),
        (TRIPS, "Booking KP41Z:\n- FX47 from AES to BGO"),
    ],
)
def test_a_line_that_matches_whole_is_settled(sources, answer):
    assert checks(answer, sources)[-1].settled


@pytest.mark.parametrize(
    ("sources", "answer"),
    [
        ([POTS], "- Amphora: blue, $84, handmade"),
        ([POTS], "- Amphora: over $84"),
        ([POTS], "- Amphora: not blue"),
        ([POTS], "Sold out:\n- Amphora: $84"),
        ([POTS], "These are green:\n- Amphora: $84"),
        ([POTS], "| Name | Deposit |\n|-|-|\n| Amphora | $84 |"),
        (TRIPS, "Booking KP41Z:\n- Origin: Tromsø (TRD)"),
        (TRIPS, "Booking KP41Z:\n- FX90 from OSL to BGO"),
        (TRIPS, "Here is your booking:\n- Guest: Farid Noor"),
        ([TRIP], "**Step 2: Book new trip**\n- Origin: TRD, destination: BGO\n- Cabin: Inside"),
        ([STATEMENT], "- Sales: 3,900"),
        ([{"id": "P71", "price": 84, "currency": "USD"}], "- P71: €84"),
        ([{"id": "FX12", "departure_cet": "17:00"}], "- FX12, departure: 17:00 PST"),
        ([{"id": "FX12", "gate": 9, "fare": 30}], "- Gate 12: FX12, $30"),
    ],
)
def test_a_line_with_words_that_were_not_compared_goes_to_the_judge(sources, answer):
    assert not checks(answer, sources)[-1].settled


def test_a_replaced_value_is_not_settled():
    messages = conversation(
        "My trip?",
        ("get_booking", {"id": "KP41Z"}, TRIP),
        ("update_booking", {"id": "KP41Z"}, TRIP | {"cabin": "outside"}),
    )
    assert checks("Booking KP41Z:\n- Cabin: Outside", messages)[-1].settled
    assert not checks("Booking KP41Z:\n- Cabin: Inside", messages)[-1].settled


def test_a_replaced_value_may_be_told_of_the_past():
    messages = conversation(
        "My trip?",
        ("get_booking", {"id": "KP41Z"}, TRIP),
        ("update_booking", {"id": "KP41Z"}, TRIP | {"cabin": "outside"}),
    )
    assert not faults("The cabin of KP41Z was inside.", messages)
    assert not faults("KP41Z: cabin inside → outside", messages)


def test_the_page_shows_what_its_example_prints(capsys):
    run_snippets("docs/records.md")
    assert capsys.readouterr().out == snippets("docs/records.md", "")[0].code


def test_keys_of_no_words_and_weekdays_as_keys_are_read():
    assert faults("It is open on Monday.", [{"on": True, "is": False, "Monday": "9:00-17:00", "id": "S1"}]) == []


@pytest.mark.parametrize("form", FORMS)
def test_generated_records(form):
    counts = tally(form, size=10, count=8, seed=3)
    assert (counts["caught"], counts["flagged"]) == (8, 0)
