"""Data and tables are read as records, however a program wraps or prints them."""

import json
import random

import pytest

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
    ],
)
def test_a_table_from_a_pdf_keeps_its_columns_and_scale(body):
    text = f"Pottery Ltd\n(In thousands)\n{body}"
    assert rows(text) == [
        [("", "Sales"), ("2031", "$4,100"), ("2030", "$3,900")],
        [("", "Clay"), ("2031", "(210)"), ("2030", "(190)")],
    ]
    assert "(In thousands)" in read_sources([text])[-1].context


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
