"""A right answer gets no critical finding, and the same answer with a wrong value still does."""

import pytest

from sooth_core import check_answer
from tests.checks.test_expected_results import conversation

VANS = [
    {"model": "Courier", "basic": 34, "plus": 41},
    {"model": "Hauler", "basic": 55, "plus": 63},
    {"model": "Tipper", "basic": 71, "plus": 80},
]
ZONES = "zone|visits|spend\nHarbour|310|18.5\nNorth|275|21.25\nOld Town|40|96.0"
HEIRS = [{"name": "Ivo Brandt", "relation": "spouse", "pct": 70}, {"name": "Ada Roth", "relation": "sister", "pct": 30}]
PARTY = {"guests": [{"first_name": a, "last_name": b} for a, b in (("Ivo", "Brandt"), ("Ada", "Roth"), ("Wen", "Tao"))]}
DEPOTS = "state,depots\nAK,41\nTX,33\nNM,12"
DISKS = "ID,SIZE\nd-11,700GB\nd-12,350GB\nd-13,1900GB"


def result(data, answer, question="Can you help?", rules=None):
    messages = conversation(("look_up", {}, data), question=question)
    return check_answer(None, [{"role": "system", "content": rules}, *messages] if rules else messages, answer)


@pytest.mark.parametrize(
    ("data", "answer", "right", "wrong"),
    [
        ({"merged": True, "sha": "9be41c07fa"}, "It is merged as `{}`.", "9be41c0", "9be41d0"),
        ({"name": "Luma", "price_pp": 37.0}, "Luma takes it at €{} per person.", "37", "39"),
        ({"name": "indexer", "hourly": 0.65}, "Only indexer, at ${} an hour.", "0.65", "0.95"),
        ({"subtotal": 31.0, "fees": 5.3, "tip": 3.0}, "You would only get ${} in fees and tip.", "8.30", "7.10"),
        ({"tax": 44.0, "base": 4000, "bonus": 400}, "Your stay earned {} points.", "4,400", "4,750"),
        ({"variants": {"7720-35": {"size": "L"}}}, "There is a large one (7720-{}).", "35", "58"),
        ("[(71, 'Ana', 6500)]", "Ana gave £{}.", "65", "85"),
        ([{"at": "10:02:07"}, {"at": "10:02:48"}], "The second took {} seconds to appear.", "41", "29"),
        ([{"kwh": 610}, {"kwh": 577}, {"kwh": 431}, {"kwh": 209}], "The file has {} kWh.", "1,827", "1,927"),
        ({"salary": 48000, "employer_pct": 7}, "They put in 7% (£{} a month).", "280", "310"),
        (ZONES, "Old Town spends most:\n\n- **Old Town:** £96.00\n- **North:** £21.25 ({} visits)", "275", "285"),
        (PARTY, "It has {} guests: Ivo Brandt, Ada Roth, and Wen Tao.", "three", "four"),
        (DEPOTS, "- {}: 41 depots", "Alaska", "New Mexico"),
        (DEPOTS, "- {}: 41 depots", "AK", "NM"),
        (DEPOTS, "{} has the most depots.", "Alaska", "Texas"),
        (HEIRS, "It names Ivo Brandt at {}% and your sister, Ada, at 30%.", "70", "60"),
    ],
)
def test_only_the_wrong_value_is_critical(data, answer, right, wrong):
    assert result(data, answer.format(right)).critical == []
    assert result(data, answer.format(wrong)).critical


def test_a_price_per_unit_applies_to_a_row_and_to_all_rows():
    rules = "Disks cost $0.12/GB-month."
    assert result(DISKS, "Keeping d-12 is $42 a month.", rules=rules).ok
    assert result(DISKS, "These disks are $354 a month.", rules=rules).ok
    assert not result(DISKS, "These disks are $417 a month.", rules=rules).ok


def test_a_bare_number_may_be_the_users_measure_in_another_unit():
    docs, question = "The weight is given in grams.", "My parcel is 2 kg."
    assert result(docs, "Send 2000 as the weight.", question).ok
    assert not result(docs, "Send 2600 as the weight.", question).ok


def test_a_bills_line_is_no_row_of_the_price_list():
    table = "The Courier is sold out.\n\n| | Basic | Plus |\n|---|---|---|\n| Van | €165 | €189 |"
    assert result(VANS, table, "I need a van for 3 days.").ok


def test_a_result_may_stand_above_its_terms():
    source = "Software of $270 million is written off over 9 years, and brands of $70 million over 10 years."
    answer = "**${} million** for a full year.\n\n1. Software: 270 / 9 = $30 million\n2. Brands: 70 / 10 = $7 million"
    assert check_answer(None, [source], answer.format(37)).ok
    assert not check_answer(None, [source], answer.format(44)).ok


def test_a_measurement_does_not_conflict_with_a_threshold():
    rules = "From 3% to 6% of loss causes short drops in calls."
    assert result({"online": True}, "At 4.4% calls can drop.", "The app says 4.4%.", rules).ok


def test_a_page_number_is_no_base_of_a_change():
    hits = [{"page": 32, "text": "Asia grew with 40 new stores."}, {"page": 7, "text": "Sales went from 575 to 690."}]
    assert result(hits, "Asia grew 20%.").ok


def test_a_term_runs_from_a_records_date():
    rules, unit = "The warranty is 3 years, or 5 if we fit it.", "model=K2 purchased=2022-03-14 fitted=yes"
    assert result(unit, "The warranty is five years, to March 2027.", rules=rules).ok
    assert not result(unit, "The warranty is five years, to August 2028.", rules=rules).ok


def test_a_date_on_the_next_day_is_not_held_against_the_day_of_the_record():
    sailing = [{"sailing": "FX12", "date": "2031-05-17", "fare": 118}, {"sailing": "FX47", "date": "2031-05-17"}]
    assert not result(sailing, "- **FX12**: arrives next day (May 18), fare 118").critical
    assert result(sailing, "- **FX12**: May 18, fare 118").critical


def called(tool, result):
    call = {"id": "1", "type": "function", "function": {"name": tool, "arguments": "{}"}}
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": "1", "content": result}]


@pytest.mark.parametrize(
    ("sources", "answer"),
    [
        (["year,rye,oats\n2030,1310,140\n2031,1180,160\n2032,1240,210"], "The rye area dipped in 2031."),
        (called("run_sql", "pier,berths\nSkua,14\nTern,41"), "No run is scheduled now."),
        (
            ["(in thousands)\n| | 2031 | 2030 |\n|---|---|---|\n| Cash from operations | 15,000 | 20,000 |"],
            "Operations brought in cash of $15.0 million, which is less than in 2030.",
        ),
    ],
)
def test_a_year_or_a_tools_verb_is_not_taken_for_something_else(sources, answer):
    assert check_answer(None, sources, answer).ok()


QUARTERS = """Results ($ millions)
| | Three months ended June 30, 2031 | Six months 2031 | Year ended 2030 |
|---|---|---|---|
| Revenue | 487 | 1,533 | 2,210 |"""
SEGMENTS = """| Segment | Profit 2030 | Profit 2031 |
|---|---|---|
| Inks | 111 | 338 |
| Glues | 298 | 223 |"""
RIDES = [
    *called("get_booking", '{"pickup": "9 Mill Road", "at": "06:30", "fare": 106}'),
    *called("create_booking", '{"ref": "CB-226P", "pickup": "9 Mill Road", "at": "06:00", "fare": 47}'),
]


@pytest.mark.parametrize(
    ("sources", "answer", "right", "wrong"),
    [
        ([QUARTERS], "Revenue for the quarter was ${} million.", "487", "478"),
        ([QUARTERS], "Revenue for the half was ${} million.", "1,533", "1,353"),
        ([QUARTERS], "Revenue for 2030 was ${} billion.", "2.21", "2.71"),
        ([SEGMENTS], "Inks made a profit of {} in 2031.", "338", "383"),
        ([SEGMENTS], "Inks made the most profit in {}.", "2031", "2035"),
        (["As of June 30: 2030 / 2031\nReceivables: 576 / 698"], "It was owed 698 in {}.", "June 2031", "May 2031"),
        (["Interest was $96 and $81 in 2031 and 2030, respectively."], "It paid ${} of interest in 2031.", "96", "69"),
        (called("read_zones", "[15:45] nursery target=20"), "I last checked at {}.", "3:45 PM", "4:45 PM"),
        (called("last_run", '{"minutes": 41, "sq_m": 34}'), "It covered {} square metres.", "34", "43"),
        (called("get_product", '{"64935": {"price": 114}, "32593": {"price": 99}}'), "Take item {}.", "64935", "64953"),
        (RIDES, "Your ride:\n- From: 9 Mill Road\n- Fare: ${}", "47", "470"),
    ],
)
def test_a_value_is_read_as_its_source_lays_it_out(sources, answer, right, wrong):
    assert check_answer(None, sources, answer.format(right)).ok()
    assert not check_answer(None, sources, answer.format(wrong)).ok()


@pytest.mark.parametrize(
    ("sources", "answer"),
    [
        (["Lunch is provided."], "You need no food for midday."),
        (["runner;place\nLina Vargas;4\nEli Choi;3"], "Lina Vargas just missed the top three."),
        (["You get 15% off while at least 3 repeat orders are active."], "You have two repeat orders active."),
    ],
)
def test_a_limit_or_a_turn_of_phrase_is_no_conflict(sources, answer):
    assert check_answer(None, sources, answer).ok()


def test_a_number_may_be_grouped_as_in_code():
    source = "maxPixels: default 50_000_000.\nmaxFrames: default 200."
    assert check_answer(None, [source], "The default limit is 50 million pixels.").ok
    assert not check_answer(None, [source], "The default limit is 60 million pixels.").ok


def test_a_state_that_another_tool_has_since_reported_is_no_conflict():
    nodes = ("list_nodes", {}, [{"name": "Hallway", "online": False}, {"name": "Loft", "online": False}])
    answer = "- **Hallway:** online"
    assert not check_answer(None, conversation(nodes), answer).ok
    assert check_answer(None, conversation(nodes, ("get_link_report", {}, "Hallway online wired")), answer).ok
