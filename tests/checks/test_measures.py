"""A named measure of a financial statement is worked out from its rows, and the answer's figure is held against it."""

import pytest

from sooth_core import check_answer

ACCOUNTS = """Norwell Freight plc (in millions)

| | 2025 | 2024 | 2023 |
|---|---|---|---|
| Net sales | 8,420 | 7,310 | 6,950 |
| Cost of sales | 5,136 | 4,605 | 4,410 |
| Research | 377 | 352 | 330 |
| Operating income | 1,347 | 1,118 | 980 |
| Net income | 905 | 771 | 640 |
| Depreciation and amortization | 410 | 395 | 388 |
| Purchases of property and equipment | (612) | (548) | (501) |
| Dividends paid | (300) | (280) | (260) |
| Inventories | 940 | 870 | 815 |
| Accounts payable | 705 | 660 | 610 |
| Long-term debt | 2,950 | 3,415 | 3,600 |
| Total assets | 12,660 | 11,480 | 10,900 |
"""


def faults(question, answer, source=ACCOUNTS):
    return check_answer(question, [source], answer).critical


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("What was FY2024 capex, in millions?", "$548.00", "$612.00"),
        ("What were total assets in FY2025, in billions?", "$12.70", "$11.50"),
        ("What is the FY2025 ROA? Round to two places.", "0.07", "0.09"),
        ("What is the FY2025 retention ratio, using dividends and net income?", "0.67", "0.61"),
        ("What is FY2025 EBITDA less capex?", "$1,145 million", "$1,245 million"),
        ("What is the FY2025 DPO?", "47.85", "51.20"),
        ("What is the FY2023 - FY2025 average of capex as a % of revenue?", "7.3%", "7.9%"),
        ("What is the revenue CAGR from 2023 to 2025?", "10.1%", "10.9%"),
        ("By what percent did net income change from 2024 to 2025?", "17.4%", "14.8%"),
        (None, "The gross margin was 39% in 2025.", "The gross margin was 37% in 2025."),
        (None, "Net margin rose from 10.5% in 2024 to 10.7% in 2025.", "Net margin fell to 10.5% in 2025."),
    ],
)
def test_the_formula_tells_a_right_figure_from_a_near_one(question, right, wrong):
    assert not faults(question, right)
    (finding,) = faults(question, wrong)
    assert finding.conflict
    assert finding.source_value


def test_the_finding_shows_the_working():
    (finding,) = faults("What is the FY2025 ROA?", "0.09")
    assert "return on assets for 2025 at 0.07: 905 ÷ ((12,660 + 11,480) ÷ 2)" in finding.message


@pytest.mark.parametrize(
    ("question", "answer", "more"),
    [
        ("How much of 2025 net sales went on research?", "377", ""),
        ("What were net sales in the year before 2025?", "7,310", ""),
        ("What was the 2025 operating margin?", "17.5%", "\nThe firm reports an operating margin of 17.5% for 2025."),
        ("What is the FY2025 ROA?", "7.1%", ""),
    ],
)
def test_words_that_may_ask_for_something_else_fail_no_answer(question, answer, more):
    assert not faults(question, answer, ACCOUNTS + more)


def test_a_year_that_ends_in_january_may_have_the_name_of_the_year_before():
    source = "| | January 31, 2026 | February 1, 2025 |\n|---|---|---|\n| Net sales | 8,420 | 7,310 |"
    assert not faults("What were FY2025 net sales?", "8,420", source)


def test_a_change_has_one_direction():
    assert not faults(None, "Long-term debt fell by $465 million between 2024 and 2025.")
    (finding,) = faults(None, "Long-term debt rose by $465 million between 2024 and 2025.")
    assert finding.message == "It fell: the source gives 3,415 for 2024, and 2,950 for 2025."
