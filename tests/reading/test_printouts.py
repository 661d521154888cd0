"""What shells, data frames and databases print is read as the rows that a person sees."""

import json
import random

import pytest

from sooth_core.reading.claims import read_answer
from sooth_core.reading.sources import read_sources

KILNS = [{"kiln": "Ash", "loads": "12", "site": "Quay"}, {"kiln": "Birch", "loads": "7", "site": "Moor"}]


def rows(text):
    return [{field.key: field.value for field in s.fields if field.key} for s in read_sources([text]) if s.fields]


def plain(text):
    return [s.plain for s in read_sources([text])]


@pytest.mark.parametrize(
    "text",
    [
        "    kiln  loads  site\n0    Ash     12  Quay\n1  Birch      7  Moor",
        "kiln  loads  site\n0    Ash     12  Quay\n1  Birch      7  Moor",
        "       loads  site\nkiln\nAsh       12  Quay\nBirch      7  Moor",
        "kiln  loads site\n----- ----- ----\nAsh   12    Quay\nBirch 7     Moor",
        "kiln   loads site\nAsh       12 Quay\nBirch      7 Moor\nfired by: Noor",
        "┏━━━━━━━┳━━━━━━━┳━━━━━━┓\n┃ kiln  ┃ loads ┃ site ┃\n┡━━━━━━━╇━━━━━━━╇━━━━━━┩\n│ Ash   │ 12    │ Quay │\n"
        "│ Birch │ 7     │ Moor │\n└───────┴───────┴──────┘",
        "│ kiln  ┆ loads ┆ site │\n│ ---   ┆ ---   ┆ ---  │\n│ str   ┆ i64   ┆ str  │\n╞═══════╪═══════╪══════╡\n"
        "│ Ash   ┆ 12    ┆ Quay │\n│ Birch ┆ 7     ┆ Moor │",
        "kiln: Ash\nloads: 12\nsite: Quay\n---\nkiln: Birch\nloads: 7\nsite: Moor\n---\nThat is all.\nAsk for more.",
        "*** 1. row ***\n kiln: Ash\nloads: 12\n site: Quay\n*** 2. row ***\n kiln: Birch\nloads: 7\n site: Moor",
        "-[ RECORD 1 ]\nkiln  | Ash\nloads | 12\nsite  | Quay\n-[ RECORD 2 ]\nkiln  | Birch\nloads | 7\nsite  | Moor",
        "1. kiln: Ash  loads: 12  site: Quay\n2. kiln: Birch  loads: 7  site: Moor",
        json.dumps({"values": [["kiln", "loads", "site"], ["Ash", "12", "Quay"], ["Birch", "7", "Moor"]]}),
        json.dumps({key: {str(at): row[key] for at, row in enumerate(KILNS)} for key in KILNS[0]}),
        '<?xml version="1.0"?>\n<yard xmlns="y">\n <k kiln="Ash">\n  <loads>12</loads>\n  <site>Quay</site>\n </k>\n'
        ' <k kiln="Birch"><loads>7</loads><site><![CDATA[Moor]]></site></k>\n</yard>',
        "Firings:\n<table><tr><th>kiln</th><th>loads</th><th>site</th></tr><tr></tr>\n<tr><td><b>Ash</b></td><td>12</td>"
        "<td>Quay</td></tr><tr><td>Birch</td><td>7</td><td>Moor</td></tr></table>\nThat is all.",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_printout_gives_the_same_rows(text, line_end):
    assert rows(text.replace("\n", line_end)) == KILNS


def test_an_empty_cell_moves_no_figure_into_the_wrong_column():
    text = """\
day     entry          charge   payment   balance
June 1  Clay            40.00               40.00
June 2  Cash, by hand             25.00     15.00
Thank you.  Come again."""
    assert rows(text) == [
        {"day": "June 1", "entry": "Clay", "charge": "40.00", "balance": "40.00"},
        {"day": "June 2", "entry": "Cash, by hand", "payment": "25.00", "balance": "15.00"},
    ]


def test_columns_come_back_from_any_alignment():
    rng = random.Random(4)
    words = ["Ash", "Birch bark", "Elm", "red oak 2", "Quay"]
    for _ in range(150):
        names = rng.sample(["kiln", "fired on", "site", "glaze", "due date"], rng.randint(2, 4))
        table = [[*names, "loads"]]
        for at in range(rng.randint(2, 6)):
            middle = [rng.choice([*words, *[""] * bool(at)]) for _ in names[1:]]
            table.append([rng.choice(words), *middle, f"{rng.randint(1, 10**5):,}"])
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        pads, gap = [rng.choice([str.ljust, str.rjust]) for _ in widths], " " * rng.randint(2, 4)
        text = "\n".join(gap.join(p(c, w) for p, c, w in zip(pads, row, widths, strict=True)) for row in table)
        expected = [{name: cell for name, cell in zip(table[0], row, strict=True) if cell} for row in table[1:]]
        assert rows(text) == expected, text


@pytest.mark.parametrize(
    "text",
    [
        "ash,12,quay\nbirch,7,moor\nelm,,moor\noak,3,quay",
        "kiln.lit    false  set by hand\nkiln.heat   900    default\nkiln.timer  on     default",
        "1|Ash|12\n2|Birch|7\n3|Elm|9",
        "glaze  38s    passed\nfire   4m12s  passed\ncool   2h     failed",
        "Clay 1,200\nGlaze 2,300\nWood 4,100",
        "✓ glaze mixed for the first load of the week\n✓ kiln lit",
        '"We lit it at dawn," she said.\nThe yard has 9,000 bricks.\nIt opens on Friday, at noon.',
        "March 5, 2031\nApril 28, 2031\nMay 2, 2032",
        "By Noor Aziz, potter\nThe yard, which has fired its own bricks for ninety years, is to close.\nQuay, Moor",
        "Glazing, Noor Aziz\nFiring, Ana Ruiz\nPacking, Bo Lind",
    ],
)
def test_lines_with_no_header_stay_as_they_are(text):
    assert [s.text for s in read_sources([text])] == text.splitlines()
    assert rows(text) == []


def test_rising_figures_may_name_columns():
    assert rows("tiles,10,50,100\nplain,4,3,2")[0] == {"tiles": "plain", "10": "4", "50": "3", "100": "2"}


def test_a_table_typed_with_spaces_after_its_commas():
    assert rows("kiln, loads, site\nAsh, 12, Quay\nBirch, 7, Moor") == KILNS


def test_tags_that_only_style_a_snippet_are_no_text():
    hit = {"snippet": 'The <span class="hit">kiln</span>s reach <b>1,200</b>&nbsp;C.'}
    assert plain(json.dumps(hit)) == ["snippet: The kilns reach 1,200 C."]
    assert plain("Wrap the name in `<span>`.") == ["Wrap the name in <span>."]


def test_parallel_lists_are_joined_into_rows():
    text = json.dumps({"town": "Quay", "day": ["2031-03-01", "2031-03-02"], "rain": [0.4, 12]})
    assert rows(text) == [{"town": "Quay"}, {"day": "2031-03-01", "rain": "0.4"}, {"day": "2031-03-02", "rain": "12"}]
    assert [s.path for s in read_sources([text])] == ["$", "$[0]", "$[1]"]


def test_rows_from_long_parallel_lists_do_not_each_hold_the_whole_text():
    segments = read_sources([json.dumps({"load": list(range(2000)), "heat": list(range(900, 2900))})])
    assert segments[-1].plain == "load: 1999, heat: 2899"
    assert sum(len(s.text) for s in segments) < 20_000


def test_lists_that_are_as_long_by_chance_stay_apart():
    assert rows(json.dumps({"glazes": ["red", "tan"], "sizes": [8, 10]})) == [{"glazes": "red, tan", "sizes": "8, 10"}]


def test_a_setting_stands_under_its_section():
    segments = read_sources(["[kiln]\nheat = 1200\n[dryer]\nheat = 60"])
    assert [(s.context, s.plain) for s in segments if "=" in s.plain] == [
        ("kiln", "heat = 1200"),
        ("dryer", "heat = 60"),
    ]


def test_a_count_of_seconds_since_1970_is_spelt_out_for_the_judge():
    assert plain(json.dumps({"createdAt": 1767225600, "serial": 1767225600})) == [
        "created at: 1767225600 (January 1, 2026 at 00:00 UTC), serial: 1767225600"
    ]


def test_a_dialogue_is_no_list_of_records():
    assert rows("Ana: Is it lit?\nBo: Yes.\nCy: Since dawn.\nAna: Hot?\nBo: Very.\nCy: Stand back.") == []


def test_a_rule_below_several_lines_makes_no_heading_of_them():
    assert [s.context for s in read_sources(["Ash kiln\nFired twice\n---\nBirch kiln\nNot fired"])] == [""] * 4


def test_a_terminals_colours_are_no_text():
    assert plain("\x1b[1;31mFAILED\x1b[0m test_glaze") == ["FAILED test_glaze"]


def test_tags_around_prose_are_no_data():
    assert rows("<rules>Never open a <b>hot</b> kiln.</rules>") == []
    assert rows("<doc><id>4</id><body>Open it cold.\nWear gloves.</body></doc>") == []


@pytest.mark.parametrize("wrapping", ["json", "mcp", "xml"])
def test_data_that_was_cut_short_keeps_its_whole_records(wrapping):
    data = [{"kiln": f"Ash {at}", "loads": str(at + 10), "note": 'lit "early"'} for at in range(30)]
    text = json.dumps({"kilns": data}, indent=1)
    if wrapping == "mcp":
        envelope = json.dumps({"content": [{"type": "text", "text": text}]})
        text = f"meta=None content=[TextContent(type='text', text={envelope!r}, annotations=None)] isError=False"
    if wrapping == "xml":
        text = "<kilns>" + "".join(f"<k>{''.join(f'<{k}>{v}</{k}>' for k, v in own.items())}</k>" for own in data)
    rng = random.Random(2)
    for _ in range(60):
        cut = text[: rng.randint(900, len(text) - 150)] + rng.choice(["", "... [truncated]"])
        whole = cut.count("Ash") - 1
        assert rows(cut)[:whole] == data[:whole], cut[-80:]
        assert all(0 <= s.start < s.end <= len(cut) for s in read_sources([cut]))


def test_yaml_that_was_cut_inside_a_string_is_still_data():
    assert rows('- kiln: Ash\n  loads: 12\n- kiln: Birch\n  note: "lit at da')[0] == {"kiln": "Ash", "loads": "12"}


def test_an_answer_that_breaks_off_is_checked_to_its_end():
    answer = json.dumps([{"kiln": "Ash", "loads": at} for at in range(30)])[:-1] + ", and the Elm kiln is free"
    assert read_answer(answer)[1][-1].end == len(answer)
