"""A header of several rows gives each cell its column's whole name, and loses no word."""

import random

import pytest

from sooth_core import check_answer
from sooth_core.reading.headers import read_header
from sooth_core.reading.sources import read_sources


def table(*rows):
    top, *others = (f"| {row.replace(';', ' | ')} |" for row in rows)
    return "\n".join([top, "|---" * top.count(" | ") + "|---|", *others])


def last_row(text):
    return read_sources([text])[-1]


@pytest.mark.parametrize(
    ("rows", "keys", "context"),
    [
        ([";;Fiscal year", ";2025;2024"], ["2025", "2024"], "Fiscal year"),
        (["June 30,;;", ";2025;2024", "(In thousands);;"], ["2025", "2024"], "June 30, > (In thousands)"),
        ([";2025;2024", ";;(in millions)"], ["2025", "2024"], "(in millions)"),
        ([";2025;2024", ";£'000;%"], ["2025 (£'000)", "2024 (%)"], ""),
        ([";North;South", ";;"], ["North", "South"], ""),
    ],
)
def test_titles_and_notes_stand_over_the_rows(rows, keys, context):
    row = last_row(table(*rows, "Repairs;741;698", "Kilns;483;427"))
    assert ([field.key for field in row.fields[1:]], row.context) == (keys, context)


@pytest.mark.parametrize("titles", [";North;;South;", ";;North;;South"], ids=["at the start", "at the end"])
def test_a_title_joins_each_name_in_its_span(titles):
    row = last_row(table(titles, ";June 30;;June 30;", ";2025;2024;2025;2024", "Repairs;741;698;312;286"))
    assert [field.key for field in row.fields[1:]] == ["North 2025", "North 2024", "South 2025", "South 2024"]
    assert row.context == "June 30"


def test_a_header_with_an_unnamed_column_keeps_its_first_row():
    rows = read_sources([table("Name;Role;", "Ann;Potter;away", "Bo;Glazer;in")])[-2:]
    assert [(row.fields[0].key, row.fields[0].value) for row in rows] == [("Name", "Ann"), ("Name", "Bo")]


def test_a_scale_below_the_header_reaches_a_row_that_also_has_a_percentage():
    source = table(";2025;2024;% change", ";(in thousands);;", "Repairs;7,415;6,980;6%")
    assert check_answer(None, [source], "Repairs were $7.4 million in 2025.").findings == []
    assert not check_answer(None, [source], "Repairs were $7.4 billion in 2025.").ok


def test_no_word_of_a_header_is_lost():
    rng = random.Random(15)
    for _ in range(2000):
        choices = ["", "", "North", "South", "2025", "2024", "(in millions)", "kg", "12"]
        width = rng.randint(2, 5)
        rows = [rng.choices(choices, k=width) for _ in range(rng.randint(1, 6))]
        keys, captions, height = read_header(rows)
        assert len(keys) == width
        assert height < len(rows) or height == 1
        assert all(cell in " ".join([*keys, *captions]) for row in rows[:height] for cell in row)
