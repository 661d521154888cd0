"""Data and tables are read as records, however a program wraps or prints them."""

import json
import random
import re

import pytest
import yaml

from sooth_core.reading.literals import escaped_offsets, unescaped
from sooth_core.reading.sources import read_sources

KILNS = [[("kiln", "Ash"), ("loads", "12")], [("kiln", "Birch"), ("loads", "7")]]
DATA = [{"kiln": "Ash", "loads": 12}, {"kiln": "Birch", "loads": 7}]


def rows(text):
    return [[(field.key, field.value) for field in s.fields] for s in read_sources([text]) if s.fields]


def logged(text):
    return f"meta=None content=[TextContent(type='text', text={text!r}, annotations=None)] isError=False"


def enveloped(text, *, failed=False):
    block = {"type": "text", "text": text, "annotations": None}
    return json.dumps({"_meta": None, "content": [block], "isError": failed}, indent=2)


@pytest.mark.parametrize(
    "text",
    [
        logged(json.dumps(DATA, indent=2)),
        logged(enveloped(json.dumps(DATA, indent=2))),
        enveloped("kiln,loads\nAsh,12\nBirch,7"),
        logged("- kiln: Ash\n  loads: 12\n- kiln: Birch\n  loads: 7\n"),
        json.dumps({"body": json.dumps(DATA)}),
        "Result:\n```yaml\n- kiln: Ash\n  loads: 12\n- kiln: Birch\n  loads: 7\n```\nDone.",
        "first:\n\tkiln: Ash\n\tloads: 12\nsecond:\n\tkiln: Birch\n\tloads: 7",
        "- kiln: Ash\r  loads: 12\r- kiln: Birch\r  loads: 7\r",
        "+---+---+\n| kiln  | loads |\n+---+---+\n| Ash   | 12    |\n| Birch | 7     |\n+---+---+",
        " kiln  | loads\n-------+------\n Ash   |    12\n Birch |     7\n(2 rows)",
        "┌───┬───┐\n│ kiln  │ loads │\n├───┼───┤\n│ Ash   │ 12    │\n│ Birch │ 7     │\n└───┴───┘",
        json.dumps({"rows": [["Ash", 12], ["Birch", 7]], "columns": [{"name": "kiln"}, {"name": "loads"}]}),
    ],
)
def test_each_wrapping_gives_the_same_rows(text):
    assert rows(text)[:2] == KILNS


def test_fields_inside_strings_point_at_the_original():
    text = logged(enveloped(json.dumps([{"note": 'é 😀 "x"', "kiln": "Ash", "loads": 12}])))
    (segment,) = read_sources([text])
    assert text[segment.fields[2].start : segment.fields[2].end] == "12"
    assert segment.fields[0].value == 'é 😀 "x"'


def test_an_error_flag_is_kept():
    assert [s.plain for s in read_sources([enveloped("No such kiln.", failed=True)])] == [
        "No such kiln.",
        "is error: yes",
    ]


def test_a_row_of_units_joins_the_header():
    assert rows("kiln,fee,load\n,EUR,kg\nAsh,12,40\nBirch,7,25")[0] == [
        ("kiln", "Ash"),
        ("fee (EUR)", "12"),
        ("load (kg)", "40"),
    ]


@pytest.mark.parametrize(
    "header",
    [",2030,,2031,\nkiln,", "kiln,2030,,2031,\n,", "kiln,2030,2030,2031,2031\n,"],
    ids=["below", "above", "repeated"],
)
def test_a_header_of_two_rows_names_each_column_by_both(header):
    first = rows(f"{header}loads,fees,loads,fees\nAsh,12,40,14,45\nBirch,7,25,8,30")[0]
    assert [key for key, _ in first] == ["kiln", "2030 loads", "2030 fees", "2031 loads", "2031 fees"]
    assert [value for _, value in first] == ["Ash", "12", "40", "14", "45"]


def test_a_first_row_of_data_is_no_header():
    text = "KL-301 | Ash kiln | fired 12\nKL-340 | Birch kiln | fired 7\nKL-358 | Elm kiln | fired 9"
    assert rows(text) == []
    assert [segment.plain for segment in read_sources(text)] == text.splitlines()


def test_tuples_are_rows_of_cells():
    assert rows("[('Ash', 12), ('Birch', 7)]") == [[("", "Ash"), ("", "12")], [("", "Birch"), ("", "7")]]


def test_a_nested_record_stands_under_its_parents_identifier():
    parts = [{"name": "Hinge", "maker_id": "M1", "part_id": "P7", "size": {"mm": 40}}]
    assert read_sources([{"parts": parts}])[-1].context == "parts > Hinge P7 > size"


@pytest.mark.parametrize(
    "body",
    [
        "Year ended June 30,\n2031\n2030\nSales\n$\n4,100\n$\n3,900\nCosts:\nClay\n(210)\n(190)",
        "Year ended June 30, 2031 2030\nSales $ 4,100 $ 3,900\nCosts:\nClay (210) (190)",
        "At June 30, 2031\nAt June 30, 2030\nSales\n$\n4,100\n\xa0\n$\n3,900\nA\nB\nCosts:\nClay\n(210\n)\n\n(190\n)",
        "Year Ended\nJune 30,\n2031\nYear Ended\nJune 30,\n2030\nSales\n$4,100\n$3,900\nGrant\n5\nClay\n(210)\n(190)",
    ],
)
def test_a_table_from_a_pdf_keeps_its_columns_and_scale(body):
    text = f"Pottery Ltd\n(In thousands)\n{body}"
    assert rows(text) == [
        [("", "Sales"), ("2031", "$4,100"), ("2030", "$3,900")],
        [("", "Clay"), ("2031", "(210)"), ("2030", "(190)")],
    ]
    assert "(In thousands)" in read_sources([text])[-1].context


def test_a_figure_in_a_label_is_no_cell():
    text = "2031\n2030\nDebts, less allowance of $12\n1,375\n1,493\nStock, net\n2,100\n1,900"
    assert rows(text)[0] == [("", "Debts, less allowance of $12"), ("2031", "1,375"), ("2030", "1,493")]


def test_stacked_cells_take_the_names_above_them():
    assert rows("Kiln\nLoads\nHours\nAsh\n12\n30\nBirch\n7\n18")[1] == [("", "Birch"), ("Loads", "7"), ("Hours", "18")]


def test_prose_with_years_is_no_table():
    assert rows("We fired pots in 2030 2031\nThe first held 12\nThe second held 7 9") == []


def test_offsets_in_an_unescaped_text_lead_to_the_same_characters():
    chance = random.Random(4)
    for _ in range(200):
        value = "".join(chance.choices('ab"\\\né😀', k=12))
        literal = json.dumps(value)
        moved = escaped_offsets(literal, 1, len(literal) - 1)
        start, end = sorted(chance.sample(range(13), 2))
        assert unescaped(literal[moved(start) : moved(end)]) == value[start:end]


def test_a_number_sign_in_a_value_is_no_comment():
    text = "ticket: #5705\nsubject: Kiln #2 is cold  # as reported\nnote: 'see # 4'"
    assert [segment.plain for segment in read_sources([text])] == [
        "ticket: #5705, subject: Kiln #2 is cold, note: see # 4",
        "as reported",
    ]


@pytest.mark.parametrize("style", ['"', "'", "|", ">"])
def test_a_document_in_a_yaml_string_is_read_as_itself(style):
    document = "Firing plan\n\n" + "The potter's kiln é stays shut all night. " * 5 + "\n\nkiln,loads\nAsh,12\nBirch,7"
    text = yaml.dump([{"content": document, "id": "F7"}], default_style=style, width=50)
    text = re.sub(r"""["'](content|id)["']""", r"\1", text)
    segments = read_sources([text])
    assert [s.plain for s in segments[:-1]] == [s.plain for s in read_sources([document])]
    assert text[segments[-2].fields[0].start : segments[-2].fields[0].end] == "Birch"
    assert segments[1].context.startswith("F7 > content")


@pytest.mark.parametrize(
    "record",
    [
        {"ferry": "QL12", "fares": {"deck": 12}},
        {"fares": {"deck": 12}, "open": True, "sailingNumber": "QL12"},
        {"ferry": {"no": "QL12"}, "fares": {"deck": 12}},
        {"deck": 12, "about": "slow " * 35, "more": "calm " * 35, "id": "QL12"},
    ],
)
def test_every_part_of_a_record_has_its_identifier(record):
    assert all("QL12" in f"{segment.context} {segment.plain}" for segment in read_sources([json.dumps([record])]))


@pytest.mark.parametrize(
    "line",
    [
        "kiln: {}, loads: {}, fuel: {}",
        "kiln: {}; loads: {}; fuel: {}.",
        "kiln: {} | loads: {} | fuel: {}",
        "kiln:\xa0{}\t loads: {}\t fuel: {}",
        "kiln={} loads={} fuel='{}'",
        "- {{kiln: {}, loads: {}, fuel: {}}}",
    ],
)
def test_a_record_printed_on_one_line(line):
    rng = random.Random(0)
    for _ in range(20):
        values = [(rng.choice(["Ash", "Old Birch"]), str(rng.randrange(99)), rng.choice(["gas", "wood"])) for _ in "ab"]
        text = "\n".join(line.format(*own) for own in values)
        assert rows(text) == [list(zip(("kiln", "loads", "fuel"), own, strict=True)) for own in values]
        assert all(f.value in text[f.start : f.end] for segment in read_sources([text]) for f in segment.fields)


def test_prose_with_colons_is_no_record():
    assert rows("Note: the kiln is hot, so wait. Remember: gloves first, then tongs.") == []


def test_a_grid_with_no_frame_may_have_empty_cells_at_either_end():
    grid = " kiln | loads | note\n------+-------+------\n Ash  |    12 | \n      |     7 | cold\n(2 rows)"
    assert rows(grid) == [[("kiln", "Ash"), ("loads", "12")], [("loads", "7"), ("note", "cold")]]


def test_a_framed_row_may_leave_out_its_last_cells():
    table = "| kiln | loads | note |\n|---|---|---|\n| Ash | 12 |\n| Birch | 7 | cold |"
    assert rows(table) == [KILNS[0], [*KILNS[1], ("note", "cold")]]


def test_strings_that_are_printed_alike_are_records():
    text = json.dumps({"Ash": "Loads: 12\nNotes: " + 'It runs "hot". ' * 20, "Birch": "Loads: 7\nNotes: None yet"})
    segments = read_sources([text])
    assert rows(text) == [[("Loads", "12")], [("Loads", "7"), ("Notes", "None yet")]]
    assert segments[1].context.startswith("Ash")
    assert segments[1].plain == 'It runs "hot".'


def test_a_paragraph_that_ends_in_a_colon_is_no_yaml_key():
    text = "You help at the till. Today is 2031-11-05. Codes:\n- SILK: 30% off\n- DEWY: 20% off"
    assert [s.plain for s in read_sources([text])][:2] == ["You help at the till.", "Today is November 5, 2031."]


def test_rows_with_no_header_stay_apart_and_lend_each_other_no_keys():
    text = "ch_EJ32,2031-02-16,film rental,4.28\nch_PM58,2031-02-23,plan,21.66\nch_LS49,2031-02-23,plan,21.66"
    assert [s.text for s in read_sources([text])] == text.splitlines()
    assert rows(text) == []


def test_a_logs_time_is_no_record():
    lines = ["[07:30] lounge at 17", "[15:45] lounge at 20"]
    assert [s.plain for s in read_sources(["\n".join(lines)])] == lines
