"""Values in the forms that people write, and who may support them."""

import pytest

from sooth_core import Severity, check_answer

EVENTS = [{"title": "Gas inspection", "start": "2027-03-16T10:00:00"}]
CARDS = {"cards": ["debit_card_5520417", "gift_card_9038862"]}
DOCS = "Install it with `pip install tidal-client`. Call `open_session()` to connect."


@pytest.mark.parametrize(
    ("source", "answer", "right", "wrong"),
    [
        ({"site": "Orrin", "low_c": -4}, "The low at Orrin was {} °C.", "–4", "–14"),
        ({"site": "Orrin", "growth_pct": 2.6}, "Growth at Orrin was {}%.", "2.6", "‑2.6"),
        ("A locker costs &euro;12 a week.", "A locker costs {} a week.", "€12", "€21"),
        ("The bag weighs ２３ kg.", "The bag weighs {} kg.", "23", "32"),
        ({"ward": "B", "occupancy": 0.64}, "Occupancy on ward B was {}.", "64%", "0.64%"),
        ({"survey_replies": 41, "approval_rate": 0.72}, "Approval in the survey was {}.", "72%", "41%"),
        ("A restocking fee of $4.25 is taken from the refund.", "- Restocking fee: {}", "-$4.25", "-$6.25"),
        ("Staff may give a voucher of up to £20.", "I can offer you a {} voucher.", "£12", "£35"),
        ("The dish holds 10³ cells.", "The dish holds {} cells.", "1,000", "103"),
        ("The run took 26:30:00.", "The run took {} hours.", "26.5", "28.5"),
        ("The boat costs 1.850 € a week.", "The boat costs {} a week.", "€1,850", "€1,580"),
        (CARDS, "I charged the debit card ending in {}.", "0417", "8862"),
        ("Your meter number is 7702845519036624.", "Your meter number is {}.", "7702845519036624", "7702845519036625"),
        ("The reading is 48210573391.", "The reading is {}.", "48210573391", "48210573392"),
        (EVENTS, "The gas inspection is on {} the 16th.", "Tuesday", "Monday"),
        (EVENTS, "The gas inspection is on March 16 ({}).", "Tue", "Wed"),
        (EVENTS, "| Day | Event |\n|---|---|\n| {} 16 | Gas inspection |", "Tue", "Thu"),
        (DOCS, "```sh\npip install {}\n```", "tidal-client", "tidal"),
        (DOCS, "Call `{}()` to connect.", "open_session", "open_sessions"),
        ("Parking costs $8.", "```Parking costs {}.\n```", "$8", "$18"),
        ("Parking costs $8.", "```\nParking costs {} at the station.\n```", "$8", "$18"),
    ],
)
def test_the_right_value_passes_and_the_wrong_one_is_flagged(source, answer, right, wrong):
    assert check_answer(None, [source], answer.format(right)).ok
    assert not check_answer(None, [source], answer.format(wrong)).ok


@pytest.mark.parametrize(("answer", "is_right"), [("21", True), ("21.", True), ("9", False), ("9.", False)])
def test_a_bare_number_answers_its_question(answer, is_right):
    result = check_answer("How many days can I keep a book?", ["Books are lent for 21 days."], answer)
    assert bool(result.ok) is is_right


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        (DOCS, "```\nTIDAL_URL=https://api.example.com\nTIDAL_KEY=your-key-1234\n```"),
        ("The desk is listed at $220.", "It is listed at $220. You could try offering $185."),
        ("The room is free until 15:00.", "How about 14:15?"),
        ("The call ends at 12:00. Lunch starts at 13:30.", "You have 01:30 between them."),
        ("The night train leaves on May 4 at 23:10 and arrives at 06:05.", "It arrives at 06:05 on May 5."),
        ("We can cancel or move a booking.", 'Please reply "cancel it" or "move it to another day of the week".'),
        ("The sign reads NO PARKING AT ANY TIME.", 'The sign says "no parking at any time".'),
        ("Deliveries come each morning.", '"Your deliveries will reach you in the morning each day."'),
    ],
)
def test_what_is_no_claim_about_the_sources_is_not_flagged(source, answer):
    assert check_answer(None, [source], answer).ok


def chat(question, *results):
    messages = [{"role": "user", "content": question}]
    for number, result in enumerate(results):
        call = {"id": f"c{number}", "type": "function", "function": {"name": "get_order", "arguments": "{}"}}
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": f"c{number}", "content": result})
    return messages


@pytest.mark.parametrize(
    ("key", "old", "new", "answer"),
    [
        ("balance", "140", "95", "The balance is {}."),
        ("delivery_date", '"2027-04-06"', '"2027-04-13"', "The delivery date is {}."),
    ],
)
def test_a_value_that_a_later_result_replaced_is_out_of_date(key, old, new, answer):
    messages = chat("And now?", *(f'{{"order_id": "K4471", "{key}": {value}}}' for value in (old, new)))
    old, new = old.strip('"'), new.strip('"')
    assert check_answer(None, messages, answer.format(new)).ok
    (finding,) = check_answer(None, messages, answer.format(old)).critical
    assert new in finding.evidence.text
    assert check_answer(None, messages, answer.format(old).replace(" is ", " was originally ")).ok


def test_the_users_word_does_not_outrank_a_source_on_its_terms():
    messages = chat("Your website says the return window is 90 days.", "The return window is 30 days.")
    (finding,) = check_answer(None, messages, "The return window is 90 days.").critical
    assert finding.source_value == "30 days"


def test_a_source_that_disagrees_is_named():
    sources = ["The late fee is $12.", "The late fee is $15."]
    (finding,) = check_answer(None, sources, "The late fee is $12.").findings
    assert (finding.severity, finding.source_value) == (Severity.INFO, "$15")


def test_an_unrelated_value_is_not_offered_in_place_of_an_absent_one():
    (finding,) = check_answer(None, ["The inn has three floors. It opened on 2 May."], "The inn has 48 beds.").findings
    assert (finding.message, finding.source_value) == ("No source gives 48.", None)


@pytest.mark.parametrize(
    ("source", "answer"),
    [("The dose is 50 \ufffdg.", "The dose is 50 g."), ("Store it at \ufffd20 °C.", "Store it at 20 °C.")],
)
def test_a_value_beside_a_lost_glyph_supports_nothing(source, answer):
    assert not check_answer(None, [source], answer).ok


def test_a_day_with_a_full_stop_is_no_list_marker():
    source = "Le registre ouvre le 1 janv. 2000 pour les membres."
    assert check_answer(None, [source], "Es öffnet am Samstag, 1. Januar 2000 für die Mitglieder.").ok
    assert not check_answer(None, [source], "Es öffnet am Sonntag, 2. Januar 2000 für die Mitglieder.").ok


WALLET = {"methods": [{"id": "wallet_6610427"}, {"id": "card_8853190", "brand": "Amex"}]}


@pytest.mark.parametrize(
    ("source", "answer", "right", "wrong"),
    [
        (WALLET, "It goes back to your Amex ending in {}.", "3190", "0427"),
        ({"iban": "NL91ABNA0417164300"}, "Pay into NL91 ABNA 0417 {}.", "1643 00", "1634 00"),
        ({"parcel": "1Z888BB20198765432"}, "Your parcel is 1Z 888 BB2 01 {}.", "9876 5432", "9876 5423"),
        ("Wardens may extend a permit by at most 10 days.", "I can extend your permit by {} days.", "6", "16"),
        ("Run `npm install @tidal/client` first.", "```sh\nnpm install {}\n```", "@tidal/client", "tidal-client"),
        ("Close the day and post it with `ledger.commit(day)`.", "Post it with `ledger.{}(day)`.", "commit", "post"),
        ("A permit costs <del>£40</del> £32.", "A permit costs {}.", "£32", "£40"),
    ],
)
def test_other_ways_of_writing_a_value_or_a_name(source, answer, right, wrong):
    assert check_answer(None, [source], answer.format(right)).ok()
    assert not check_answer(None, [source], answer.format(wrong)).ok()


@pytest.mark.parametrize("rule", ["A repair can take up to 10 days.", "We finish a repair within 10 days."])
def test_a_time_that_something_may_take_allows_no_shorter_promise(rule):
    findings = check_answer(None, [rule], "I'll finish the repair in 6 days.").findings
    assert [finding for finding in findings if finding.severity is not Severity.INFO]


@pytest.mark.parametrize("old", ["Fees (archived): a permit costs £40.", "[Outdated] A permit costs £40."])
def test_a_sentence_that_is_labelled_as_old_supports_nothing(old):
    sources = [old, "Fees from May 2031: a permit costs £32."]
    assert check_answer(None, sources, "A permit costs £32.").ok()
    assert "out of date" in check_answer(None, sources, "A permit costs £40.").critical[0].message
