"""A question about one row's mean or change has one right figure, whatever other figures a calculation can reach."""

import pytest

from sooth_core import check_answer

NOTE = """Kiln sales rose by 9% at constant prices.

| | | Year ended June 30, | | |
|---|---|---|---|---|
| | 2025 | 2024 | 2023 | % change |
| | | (in thousands) | | |
| Kilns | $ 48,310 | $ 42,775 | $ 39,020 | 13% |
| Glazes and stains1 | 12,640 | 15,205 | 14,118 | (17)% |
| Repairs | 7,415 | 6,980 | 6,312 | 6% |
| Finance costs | (2,410) | (1,730) | (1,655) | 39% |
| Bad debt rate | 2.6% | 3.4% | 3.1% | |
"""
MEAN = "What was the average of repairs for 2024 and 2025?"
CHANGE = "What was the change in glazes and stains from 2024 to 2025?"
GROWTH = "What was the percentage change in kilns in 2025?"


def faults(question, answer, source=NOTE):
    return [found.message for found in check_answer(question, [source], answer).critical]


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (MEAN, "$7,197.5 thousand", "$6,646 thousand"),
        (MEAN, "About $7.2 million", "About $7.2 billion"),
        (MEAN, "Average = (7,415 + 6,980) / 2 = **7,197.5**", "Average = (12,640 + 15,205) / 2 = **13,922.5**"),
        ("What is the mean of repairs over 2023-2025?", "$6,902 thousand", "$7,198 thousand"),
        ("What were the average finance costs in 2024 and 2025?", "$2.07 million", "$1.69 million"),
        ("What was the average bad debt rate for 2024 and 2025?", "3.0%", "3.25%"),
        (CHANGE, "-$2,565 thousand", "$5,535 thousand"),
        (CHANGE, "They fell by roughly $2.57 million.", "They fell by roughly $25.7 million."),
        (CHANGE, "-16.9%", "+16.9%"),
        (CHANGE, "Income from them was $2,565 thousand lower.", "Income from them was $2,565 thousand higher."),
        (GROWTH, "12.9%", "6%"),
        ("What was the bad debt rate in 2025?", "2.6%", "3.4%"),
        (
            None,
            "The bad debt rate was 2.6%, 3.4% and 3.1% in 2025, 2024 and 2023, respectively.",
            "The bad debt rate was 2.6%, 3.1% and 3.1% in 2025, 2024 and 2023, respectively.",
        ),
        (GROWTH, "Kilns grew by 12.9%.", "Kilns grew by 9.6%."),
        ("How did glazes and stains do in 2025, against 2024?", "Change: -16.9%", "Change: +16.9%"),
    ],
)
def test_the_figure_is_held_against_the_rows_own(question, right, wrong):
    assert faults(question, right) == []
    assert len(faults(question, wrong)) == 1


def test_the_finding_shows_the_right_figure_and_its_working():
    assert faults(MEAN, "$6,646 thousand") == [
        "The source's figures put the mean of Repairs at $7,198 thousand: (6,980 + 7,415) ÷ 2. "
        "The answer says $6,646 thousand."
    ]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (GROWTH, "13%"),
        ("What was the change in repairs over 2023-25?", "Repairs increased by $1,103 thousand."),
        ("What was the average of repairs for FY23-25?", "$6,902 thousand"),
        ("What was the average of repairs since 2023?", "$6,902 thousand"),
        ("What was the increase in repairs in 2024 and 2025?", "Repairs rose by $668 thousand in 2024."),
        ("What was the growth in repairs from 2023 to 2025?", "Repairs grew 10.6% and 6.2%."),
        ("How did sales change in 2025?", "Kilns gained $5,535 thousand, while glazes lost $2,565 thousand."),
        ("How did sales change in 2025?", "Kilns gained $5,535 thousand, and glazes shed $2,565 thousand."),
        (GROWTH, "9%"),
        (GROWTH, "Kilns grew by 12.9%. Repairs grew by 6.2%."),
        (GROWTH, "Kilns rose to $48,310 thousand from $42,775 thousand."),
        (GROWTH, "Kilns grew by 12.9% in 2025, and by 9.6% in 2024."),
        (GROWTH, "Change = 48,310 − 42,775 = 5,535\n\nPercentage change = 5,535 / 42,775 = 0.129"),
        (MEAN, "Sum: 7,415 + 6,980 = 14,395\n\nAverage: 14,395 / 2 = 7,197.5"),
        ("What was the change in kilns and repairs from 2024 to 2025?", "They rose by $5,970 thousand."),
        ("What was the change in repairs as a percentage of kilns from 2024 to 2025?", "15.3%"),
        ("What was the change in finance costs from 2024 to 2025?", "They increased by $680 thousand."),
        ("What was the change in the bad debt rate from 2024 to 2025?", "It fell by 0.8%."),
    ],
)
def test_other_true_figures_pass(question, answer):
    assert faults(question, answer) == []


def test_two_years_that_changed_places_are_both_reported():
    assert faults(None, "The bad debt rate was 3.1%, 3.4% and 2.6% in 2025, 2024 and 2023, respectively.") == [
        "3.1% is the figure for 2023. For 2025 the source gives 2.6%.",
        "2.6% is the figure for 2025. For 2023 the source gives 3.1%.",
    ]


@pytest.mark.parametrize(
    ("question", "answer", "is_right"),
    [
        ("What was the fuel expense in 2025?", "$510 million", True),
        ("What was the fuel expense in 2025?", "$487 million", False),
        ("What was the fuel expense in the year before 2025?", "$487 million", True),
        (None, "Fuel expense came to $442 million in 2023.", True),
        (None, "Fuel expense came to $442 million in 2024.", False),
        (None, "In 2025, fuel expense rose from $487 million.", True),
        (None, "Fuel expense was $442 million and $510 million in 2023 and 2025, respectively.", True),
    ],
)
def test_a_sentence_gives_each_of_its_figures_a_year(question, answer, is_right):
    source = "Fuel expense was $510 million, $487 million, and $442 million in 2025, 2024, and 2023, respectively."
    assert (faults(question, answer, source) == []) is is_right


@pytest.mark.parametrize("again", ["(about $48.3 million)", "(~$48.3 million)", "(or roughly $48 million)"])
def test_a_bracket_may_round_the_figure_before_it(again):
    table = "| (In thousands) | 2025 | 2024 |\n|---|---|---|\n| Kilns | $48,310 | $42,775 |\n| Glazes | 1,911 | 1,751 |"
    answer = f"Sales of kilns were:\n\n- **Fiscal 2025:** $48,310 thousand {again}\n- **Fiscal 2024:** $42,775 thousand"
    result = check_answer("What were kilns in 2025 and 2024?", [table], answer)
    assert [found.message for found in result.findings if found.severity != "info"] == []


def test_a_row_with_two_figures_for_a_year_settles_nothing():
    table = "| | North | | South | |\n|---|---|---|---|---|\n| | 2025 | 2024 | 2025 | 2024 |\n"
    table += "| Repairs | 7,415 | 6,980 | 3,120 | 2,860 |\n"
    assert faults(MEAN, "(3,120 + 2,860) / 2 = 2,990", table) == []


def test_the_rows_name_may_stand_in_any_column():
    assert len(faults(MEAN, "About 455", "2024,2025,item\n698,741,Repairs\n427,483,Kilns\n131,120,Glazes")) == 1


def test_a_rank_falls_when_its_number_grows():
    table = "| | 2025 | 2024 |\n|---|---|---|\n| League position | 7 | 4 |\n| Goals | 61 | 70 |"
    assert faults("What was the change in league position in 2025?", "League position fell by 3.", table) == []


def test_a_fiscal_year_may_be_written_as_a_code():
    table = "| | March 31, 2025 | March 31, 2024 |\n|---|---|---|\n| Repairs | 741 | 698 |"
    assert faults(None, "Repairs were 741 in FY2025.", table) == []
    assert faults(None, "Repairs were 741 in FY2019.", table) != []


def test_an_exact_figure_does_not_conflict_with_its_own_rounding():
    result = check_answer(
        None, ["Net financing costs increased by €1.3 billion."], "Net financing costs increased by €1,266 million."
    )
    assert [found.conflict for found in result.critical] == [False]


def test_a_spreadsheets_error_is_no_figure():
    assert faults(MEAN, "About 455", "item,2025,2024\nRepairs,#DIV/0!,698\nKilns,483,427\nGlazes,120,131") == []
