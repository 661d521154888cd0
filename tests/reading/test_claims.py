import re
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sooth_core import InputError
from sooth_core.reading.claims import read_answer


def claims(answer, question=None):
    return read_answer(answer, question)[1]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (
            "Dr. Amari lives in the U.K. and pays £3.50. She walks.",
            ["Dr. Amari lives in the U.K. and pays £3.50.", "She walks."],
        ),
        (
            "The lift is out of order until\nthe end of May. Use the stairs",
            ["The lift is out of order until\nthe end of May.", "Use the stairs"],
        ),
        ("Status: open\nOwner: Priya", ["Status: open", "Owner: Priya"]),
        ("1. Rinse it.\r\n2. Dry it.\r\n", ["Rinse it.", "Dry it."]),
        ("• Tea\n• Coffee", ["Tea", "Coffee"]),
        ("## Opened in 1911\n**Done.** It is free.", ["Opened in 1911", "**Done.**", "It is free."]),
        (
            "It is blue.[1] It is round. [2] It is cheap [3].",
            ["It is blue.[1]", "It is round. [2]", "It is cheap [3]."],
        ),
        ("门票五十元。儿童免费！", ["门票五十元。", "儿童免费！"]),
        ("Er kommt am 3. März an. Es kostet ca. 40 Euro.", ["Er kommt am 3. März an.", "Es kostet ca. 40 Euro."]),
        (
            "Er kommt am 21.06. um acht. Es kostet 4.50. Gut.",
            ["Er kommt am 21.06. um acht.", "Es kostet 4.50.", "Gut."],
        ),
        ("It is due on Sept. 4 at noon. Call ext. 12.", ["It is due on Sept. 4 at noon.", "Call ext. 12."]),
        ("Run `a. B` now.\n```sh\nmake all. Then\n```", ["Run `a. B` now.", "make all. Then"]),
        ('She said "Stop. Go home." He left.', ['She said "Stop. Go home."', "He left."]),
        ("> The door is red.", ["The door is red."]),
        ("It is due on **May 3**. Bake at 200 °C. Serve.", ["It is due on **May 3**.", "Bake at 200 °C.", "Serve."]),
        ("It was late.The bus had gone.", ["It was late.", "The bus had gone."]),
        ("1911.", ["1911."]),
    ],
)
def test_an_answer_splits_into_its_claims(answer, expected):
    assert [claim.text for claim in claims(answer)] == expected


def test_a_row_keeps_its_header():
    row = claims("| Room | Beds |\n|---|---|\n| **Loft** | 3 |")[-1]
    assert (row.plain, row.line) == ("Room: Loft, Beds: 3", 3)


def test_a_bullet_keeps_its_heading_and_lead_in():
    assert claims("# Cabin\n\nThese are not allowed:\n\n- Candles")[-1].context == "Cabin > These are not allowed"


def test_a_lead_in_does_not_outlive_its_list():
    assert claims("Not allowed:\n\n- Candles\n\nTowels are provided.")[-1].context == ""


def test_a_pronoun_keeps_its_earlier_sentence():
    assert claims("The annex is new. It sleeps four.")[1].context == "The annex is new."


def test_a_bare_yes_keeps_its_question():
    assert claims("Yes.", "Is there a lift?")[0].context == "Is there a lift?"


def test_citation_marks_are_read_and_hidden_from_the_judge():
    (claim,) = claims("The `rows[7]` value is safe [1, 3-4].")
    assert [citation.label for citation in claim.citations] == ["1", "3", "4"]
    assert claim.plain == "The rows[7] value is safe."


def test_a_structured_answer_is_checked_field_by_field():
    @dataclass
    class Quote:
        name: str
        lines: list

    found = claims(Quote("Roof", [{"item": "Slates", "net_price": 90}]))
    assert [(claim.path, claim.plain) for claim in found] == [
        ("$.name", "name: Roof"),
        ("$.lines[0].item", "item: Slates"),
        ("$.lines[0].net_price", "net price: 90"),
    ]
    assert "Slates" in found[-1].context


@pytest.mark.parametrize("answer", [None, b"bytes", object()])
def test_an_answer_that_is_neither_text_nor_data_is_refused(answer):
    with pytest.raises(InputError, match=type(answer).__name__):
        read_answer(answer)


PIECES = [
    "word",
    "Big",
    ". ",
    "? ",
    "\n",
    "\n\n",
    "\r\n",
    "- ",
    "# ",
    "> ",
    "**",
    "`",
    "|",
    "|---|",
    "[1]",
    "。",
    "字",
    " ",
    "    ",
    '"',
    ": ",
    "<b>",
    "\t",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_claims_slice_the_answer_in_order_and_drop_no_word(answer):
    found = claims(answer)
    assert all(answer[claim.start : claim.end] == claim.text for claim in found)
    assert all(one.end <= other.start for one, other in zip(found, found[1:], strict=False))  # noqa: RUF007
    if "```" not in answer:  # A fence's opening line names a language, and asserts nothing.
        assert re.findall("word|Big|字", " ".join(claim.text for claim in found)) == re.findall("word|Big|字", answer)


@pytest.mark.parametrize(("answer", "plain"), [("👍", "Yes."), ("✅️", "Yes."), ("👎🏽", "No."), ("🎉", "🎉")])
def test_a_sign_in_answer_to_a_question_says_yes_or_no(answer, plain):
    assert [claim.plain for claim in read_answer(answer, "Is parking free?")[1]] == [plain]
    assert [claim.plain for claim in read_answer(answer, "Thanks.")[1]] == [answer]


@pytest.mark.parametrize("info", ["python", "c++", 'js title="app.js"', "sh install.sh", "{r}", "js {1,3}", ""])
def test_the_language_and_options_of_a_fence_are_no_claim(info):
    assert [(claim.shape, claim.text) for claim in read_answer(f"```{info}\nx = 1\n```")[1]] == [("code", "x = 1")]


def test_a_json_reply_with_lines_of_text_is_read_line_by_line():
    answer = r'{"message": "Your order:\n- Kettle: $24\n- Toaster: $31\n\nIt ships today.", "done": true}'
    claims = read_answer(answer)[1]
    assert [claim.text for claim in claims] == ["Your order:", "Kettle: $24", "Toaster: $31", "It ships today.", "true"]
    assert all(answer[claim.start : claim.end] == claim.text for claim in claims)
    assert (claims[1].path, claims[1].context) == ("$.message", "Your order")
