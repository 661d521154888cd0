"""Counts, ranks and sums are computed over the rows."""

import pytest

from sooth_core import check_answer

KILNS = {
    "kilns": [
        {"name": "Ash", "fuel": "wood", "status": "active", "loads": 12, "price": 40, "serviced": "2031-02-01"},
        {"name": "Birch", "fuel": "gas", "status": "active", "loads": 30, "price": 65, "serviced": "2031-05-09"},
        {"name": "Cedar", "fuel": "gas", "status": "active", "loads": 7, "price": 52, "serviced": "2031-01-15"},
        {"name": "Damson", "fuel": "wood", "status": "suspended", "loads": 3, "price": 20, "serviced": "2031-03-20"},
    ]
}
ORDERS = {"orders": ["W1042", "W2210", "W3377"]}
ROUTES = [{"option": 1, "legs": [{"no": "FX12", "deck": 41}, {"no": "FX47", "deck": 23}]}]


def critical(answer, source=KILNS, question=None):
    return check_answer(question, [source], answer).critical


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("{} has the most loads.", "Birch", "Ash"),
        ("The kiln with the fewest loads is {}.", "Cedar", "Ash"),
        ("{} is the most expensive.", "Birch", "Cedar"),
        ("The cheapest gas kiln is {}.", "Cedar", "Birch"),
        ("{} has the second highest price.", "Cedar", "Ash"),
        ("{} was serviced earliest.", "Cedar", "Birch"),
        ("Ash is {} than Birch.", "cheaper", "more expensive"),
        ("Cedar has {} loads than Ash.", "fewer", "more"),
        ("You have {} kilns.", "four", "three"),
        ("There are {} gas kilns.", "2", "3"),
        ("You have {} kilns priced over $50.", "two", "three"),
        ("{} kilns are active.", "Three", "Two"),
        ("There are no {} kilns.", "suspended gas", "suspended"),
        ("You don't have any {} kilns.", "electric", "gas"),
        ("{} is the only suspended kiln.", "Damson", "Ash"),
        ("All {} kilns are active.", "gas", "wood"),
    ],
)
def test_a_claim_over_rows(answer, right, wrong):
    assert not critical(answer.format(right))
    fault = critical(answer.format(wrong))[0]
    assert fault.conflict
    assert fault.evidence


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (None, "Ash is the cheapest."),  # Damson is suspended.
        (None, "Cedar is one of the cheapest."),
        (None, "Cedar has the highest share of cracked loads."),
        (None, "Ash and Cedar are the cheapest."),
        (None, "Cedar is not the cheapest."),
        (None, "There are two kilns near the river."),
        (None, "There are no kilns near the river."),
        (None, "If there are no kilns, call us."),
        ("Which burn gas?", "I found two kilns."),
        ("Any for under $10?", "There are no kilns."),
    ],
)
def test_a_condition_that_cannot_be_followed_fails_nothing(question, answer):
    assert not critical(answer, question=question)


def test_a_rank_cites_the_row_that_beats_it():
    (fault,) = critical("Ash has the most loads.")
    assert (fault.code, fault.text) == ("FG011", "most")
    assert "Birch" in fault.evidence.text


def test_a_count_must_fit_its_own_list():
    assert not critical("You have three orders: W1042, W2210 and W3377.", ORDERS)
    assert critical("You have three orders: W1042 and W2210.", ORDERS)[0].source_value == "2"


def test_one_page_of_a_longer_list_gives_no_count():
    assert critical("You have 9 orders.", ORDERS)[0].conflict
    assert not any(fault.conflict for fault in critical("You have 9 orders.", ORDERS | {"next_page": "b"}))


def test_a_sum_of_named_records():
    table = "| Sailings | Deck |\n|-|-|\n| FX12 + FX47 | ${} |"
    assert not critical(table.format(64), ROUTES)
    assert critical(table.format(74), ROUTES)[0].source_value == "64"


def test_a_total_counts_each_quantity():
    order = {"id": "W1042", "items": [{"sku": "P7", "price": 12.5, "qty": 3}, {"sku": "P9", "price": 4.25, "qty": 2}]}
    (finding,) = check_answer(None, [order], "Order W1042 comes to a total of $46.").findings
    assert finding.severity == "info"


@pytest.mark.parametrize("answer", ["{} leads with {} loads.", "{} is the top kiln, with {} loads."])
def test_a_loose_rank_goes_by_the_figure_that_it_gives(answer):
    question = "Which kiln had the most loads?"
    assert not critical(answer.format("Birch", 30), question=question)
    assert "30 for Birch" in critical(answer.format("Ash", 12), question=question)[0].message
    unasked = check_answer(None, [KILNS], answer.format("Ash", 12))
    assert unasked.ok()
    assert "30 for Birch" in unasked.warnings[0].message


@pytest.mark.parametrize("answer", ["Ash is in the top half, with 12 loads.", "Ash is a top 3 kiln, with 12 loads."])
def test_being_near_the_top_is_no_claim_to_it(answer):
    assert not critical(answer, question="Which kiln had the most loads?")


def test_a_total_takes_no_term_from_the_next_record():
    kits = [
        {"kit": "Basic", "parts": [{"name": "Wheel", "price": 230}, {"name": "Stool", "price": 65}]},
        {"kit": "Studio", "parts": [{"name": "Wheel", "price": 410}, {"name": "Stool", "price": 120}]},
    ]
    assert not check_answer(None, [kits], "The Studio kit comes to $530 in total.").warnings
    assert "adds up to 530" in check_answer(None, [kits], "The Studio kit comes to $475 in total.").warnings[0].message


PIERS = "pier,berths,rain_mm\nSkua,14,49\nTern,41,100\nAuk,9,27\nGull,26,63"
STAFF = [{"name": "Ona", "salary": 61400}, {"name": "Pim", "salary": 48250}, {"name": "Rui", "salary": 55900}]


@pytest.mark.parametrize(
    ("source", "answer", "right", "wrong"),
    [
        (PIERS, "Tern has the most berths, followed by {}.", "Gull and Skua", "Skua and Gull"),
        (PIERS, "Tern has the most berths (41), followed by {}.", "Gull (26)", "Skua (14)"),
        (PIERS, "Auk has the fewest berths, followed by {}.", "Skua", "Gull"),
        (PIERS, "The top three by berths are {}.", "Tern, Gull and Skua", "Tern, Gull and Auk"),
        (PIERS, "Ranked by rainfall: {}.", "Auk, Skua, Tern", "Tern, Skua, Gull, Auk"),
        (PIERS, "Tern has the most berths, and {}.", "Auk the least (9)", "Skua the least (14)"),
        (PIERS, "Tern has the most rain, and {}.", "Auk the least (27)", "Skua the least (49)"),
        ("pier,depth,berths\nSkua,2,14\nAuk,5,9", "{}.", "Auk has the least (9)", "Skua has the least (14)"),
        (STAFF, "{} earns the most.", "Ona", "Rui"),
        (STAFF, "Rui earns {} than Pim.", "more", "less"),
    ],
)
def test_the_order_of_several_rows(source, answer, right, wrong):
    assert not [found for found in check_answer(None, [source], answer.format(right)).findings if found.evidence]
    assert "In the sources" in critical(answer.format(wrong), source)[0].message


@pytest.mark.parametrize(
    "answer",
    [
        "We call at Auk, followed by Tern and Skua.",
        "Tern has the most berths, followed by Gull, and Auk has the fewest.",
        "Of the piers in the north, Tern has the most berths, followed by Skua.",
    ],
)
def test_names_in_a_row_are_not_always_a_whole_ranking(answer):
    assert not critical(answer, PIERS)


def test_none_for_the_readers_own_row_says_nothing_of_the_others():
    works = {"works": [{"pier": "P-04", "status": "open"}, {"pier": "P-11", "status": "closed"}]}
    assert critical("There are no open works.", works)
    assert not critical("There are no open works on your pier.", works)
