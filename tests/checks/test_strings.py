"""Quotations, identifiers, names and citations."""

import pytest

from sooth_core.checks.answer import check_answer
from sooth_core.source import Source

SPEECH = 'The mayor said: "We won\'t close the old harbour pool this year, whatever it costs us." Crowds cheered.'
HELP = """Ticket TK-48213-B is open. Mail help@tarn.example or call +44 20 7946 0958, or (503) 555-0164 in the US.
See https://tarn.example/help/refunds for more. Version 3.4.1 fixes it. Run `tarnctl sync --dry-run` first, and set
`max_retries`. Backups use AES256. Your booking code is QX7P2M and your account is 55018827."""


def codes(source, answer, **options):
    return [finding.code for finding in check_answer(None, source, answer, **options).critical]


@pytest.mark.parametrize(
    "quoted",
    [
        "“We won’t close the old harbour pool this year.”",
        '"we won\'t close the old harbour pool,"',
        "'We won't close the old harbour pool'",
        "„We won't close the old harbour pool“",
        "« We won't close the old harbour pool »",
        '"We won\'t close … this year, whatever it costs"',
        '"[w]e won\'t close [the pool] this year"',
    ],
)
def test_a_true_quotation_passes_in_any_marks(quoted):
    assert codes(SPEECH, f"The mayor said {quoted}") == []


@pytest.mark.parametrize(
    "answer",
    [
        'The mayor said "We will close the old harbour pool this year".',
        "The mayor said ‘swimming is a human right’.",
        'The mayor called it the "beloved harbour pool".',
        'She promised to save it "no matter the price".',
        'In her words: "We won\'t shut the old harbour pool this year."',
        'The mayor said "whatever it costs us … we won\'t sell"',
    ],
)
def test_a_changed_or_invented_quotation_is_critical(answer):
    assert codes(SPEECH, answer) == ["FG003"]


def test_a_near_miss_shows_the_real_wording():
    (finding,) = check_answer(None, SPEECH, 'She said "We won\'t close the new harbour pool".').critical
    assert (finding.source_value, finding.conflict) == ("We won't close the old harbour pool", True)


@pytest.mark.parametrize(
    "answer",
    [
        'Click "Save changes" when done.',
        'The report says to use the "save draft" button.',
        'This is known as a "soft launch".',
        "The mayor's pool isn't the swimmers' only one.",
        'You could ask "when does the pool open for the summer season?"',
    ],
)
def test_a_term_or_a_label_is_no_quotation(answer):
    assert codes(SPEECH, answer) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("#TK-48213-B", "#TK-48231-B"),
        ("tk-48213-b", "TK-4821"),
        ("Help@tarn.example", "support@tarn.example"),
        ("020 7946 0958", "020 7946 0985"),
        ("503.555.0164", "503-555-0146"),
        ("+1 503 555 0164", "+1 530 555 0164"),
        ("tarn.example/help/refunds", "https://tarn.example/help/returns"),
        ("[the page](https://tarn.example/help/refunds)", "[the page](https://tarn.example/refunds)"),
        ("v3.4.1", "v3.4.9"),
        ("`tarnctl sync --dry-run`", "`tarnctl sync --force`"),
        ("`max_retries`", "`retry_limit`"),
        ("AES-256", "AES-128"),
        ("QX7P2M", "QX7P2N"),
        ("5501 8827", "5501 8872"),
    ],
)
def test_an_identifier_must_be_copied_exactly(right, wrong):
    assert codes(HELP, f"Use {right} for this.") == []
    assert codes(HELP, f"Use {wrong} for this.") == ["FG004"]


def test_a_path_and_a_code_of_letters_are_identifiers():
    source = "Put the code WINTERFUN in /etc/tarn/shop.yaml."
    assert codes(source, "The code WINTERFUN goes in /etc/tarn/shop.yaml.") == []
    assert codes(source, "The code WINTERSALE goes in /etc/tarn/store.yaml.") == ["FG004", "FG004"]


def test_a_phone_number_for_another_purpose_is_critical():
    source = "The billing line is 503-555-0111. The repairs line is 503-555-0199."
    assert codes(source, "The repairs line is (503) 555-0199.") == []
    assert codes(source, "The repairs line is (503) 555-0111.") == ["FG004"]


def test_a_long_number_is_never_rounded_or_derived():
    assert codes(HELP, "Your account is 55018872.") == ["FG001"]
    assert codes("Your order number is 448120.", "Your order number is 448100.") == ["FG001"]


def test_a_code_block_is_checked_for_flags_alone():
    assert codes(HELP, "```sh\nfor n in 15 30; do tarnctl sync --dry-run; done\n```") == []
    assert codes(HELP, "```sh\ntarnctl sync --force\n```") == ["FG004"]


def test_an_identifier_from_the_question_is_an_echo():
    assert not check_answer("Where is ZZ-90417?", HELP, "I can't find ZZ-90417.")


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("The pool was saved by Ingrid Halloway.", "FG005"),
        ("Penguins prefer colder, saltier oceans nowadays.", "FG007"),
    ],
)
def test_strict_mode_warns_of_names_and_low_overlap(answer, code):
    assert not check_answer(None, SPEECH, answer)
    result = check_answer(None, SPEECH, answer, mode="strict")
    assert result.ok
    assert code in [finding.code for finding in result.warnings]


LIBRARY = ["The library opened in 1962.", "The theatre seats 410 people.", "Dogs must stay outside the reading room."]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("The library opened in 1962 [1]. The theatre seats 410 [2].", []),
        ("The library opened in 1962 and the theatre seats 410 [1][2].", []),
        ("The library opened in 1962 [2].", ["FG006"]),
        ("Dogs must stay outside the reading room [1].", ["FG006"]),
        ("The library opened in 1962 [7].", ["FG006"]),
    ],
)
def test_a_citation_must_point_to_the_source_of_the_claim(answer, expected):
    assert codes(LIBRARY, answer) == expected


def test_citations_are_not_checked_where_the_numbering_is_unknown():
    assert codes([Source(text, role="gathered") for text in LIBRARY], "The library opened in 1962 [7].") == []


PASSAGES = [
    "The ferry to Skua Island leaves every morning from the north pier.",
    "Bicycles travel free on the lower deck.",
]
FERRY, BICYCLES = "The ferry to Skua Island leaves every morning", "Bicycles travel free on the lower deck"


@pytest.mark.parametrize("answer", [f"{FERRY} [0]. {BICYCLES} [1].", f"{BICYCLES} [1]. {FERRY} [0]."])
def test_an_answer_may_count_its_sources_from_zero(answer):
    assert check_answer(None, PASSAGES, answer).ok()


@pytest.mark.parametrize(
    ("sources", "answer", "message"),
    [
        (PASSAGES, f"{BICYCLES} [0].", "This comes from source 1, not from source 0."),
        (PASSAGES, f"{FERRY} [0]. {BICYCLES} [2].", "There is no source 2."),
        ([f"[{at}] {text}" for at, text in enumerate(PASSAGES, 1)], f"{FERRY} [0].", "There is no source 0."),
    ],
)
def test_citations_from_zero_are_still_checked(sources, answer, message):
    assert [finding.message for finding in check_answer(None, sources, answer).critical] == [message]
