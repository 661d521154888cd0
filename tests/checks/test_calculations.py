"""Working that an answer shows, totals of its own lines, and results from financial statements."""

import pytest

from sooth_core import Severity, check_answer

STATEMENT = "\n".join(
    cell
    for row in (
        "Norwell Freight plc",
        "Income statement and balance sheet",
        "(In millions, except per share data)",
        "2025|2024",
        "Total net revenues|$|8,420|$|7,310",
        "Cost of revenues|5,136|4,605",
        "Operating income|1,347|1,118",
        "Purchases of property and equipment|(612)|(548)",
        "Total current assets|3,905|3,410",
        "Total current liabilities|2,170|2,034",
        "Total assets|12,660|11,480",
        "Earnings per share|4.15|3.38",
    )
    for cell in row.split("|")
)
SHOP = "The tent costs $186.40, the stove $47.85 and the lamp $23.10. Delivery is $9.50. The code takes $15 off."
BASKET = "- Tent: $186.40\n- Stove: $47.85\n- Lamp: $23.10\n"


def doubts(source, answer, question=None):
    return [f for f in check_answer(question, [source], answer).findings if f.severity is not Severity.INFO]


@pytest.mark.parametrize(
    "answer",
    [
        "Revenue was $8,420 million in 2025.",
        "Revenue was $8.42 billion in 2025, up from $7.3 billion.",
        "Revenue was $8,420,000,000 in 2025.",
        "Earnings per share were $4.15 in 2025.",
        "Capital expenditure was $612 million in 2025.",
        "Purchases of equipment were -$612 million in 2025.",
        "Revenue grew 15.2% in 2025.",
        "Revenue rose by $1,110 million in 2025.",
        "The operating margin was 16.0% in 2025 and 15.3% in 2024.",
        "The gross margin was 39.0% in 2025.",
        "The current ratio for 2025 is 1.80.",
        "Working capital was $1,735 million in 2025.",
        "Current ratio = 3,905 / 2,170 = 1.80. A ratio above 1 is healthy.",
        "Average assets = ($12,660 + $11,480) / 2\n= $12,070 million\n\nTurnover = $8,420 / $12,070 = 0.70",
        r"\[ \text{Growth} = \frac{8,420 - 7,310}{7,310} \times 100 \approx 15.18\% \]",
        "| $m | 2025 | 2024 | Change |\n|---|---|---|---|\n| Operating income | 1,347 | 1,118 | 20.5% |",
    ],
)
def test_a_right_answer_about_a_statement_raises_no_doubt(answer):
    assert doubts(STATEMENT, answer) == []


@pytest.mark.parametrize(
    ("answer", "words", "message"),
    [
        ("Revenue was $8,420 thousand in 2025.", "$8,420 thousand", "8,420"),
        ("Revenue was $7,310 million in 2025.", "$7,310 million", "8,420"),
        ("Revenue grew 13.2% in 2025.", "13.2%", "a rise of 15.2%"),
        ("Revenue fell 15.2% in 2025.", "15.2%", "a rise of 15.2%, not a fall"),
        ("Growth from 2024 to 2025 = (8,420 - 7,310) / 8,420 = 13.2%", "8,420", "the figure for 2024"),
        ("Current ratio = 3,905 / 2,170 = 2.10", "2.10", "3,905 / 2,170 is 1.80"),
    ],
)
def test_a_wrong_answer_about_a_statement_is_flagged_at_its_wrong_words(answer, words, message):
    (finding,) = doubts(STATEMENT, answer)
    assert (finding.severity, finding.text) == (Severity.CRITICAL, words)
    assert message in finding.message


@pytest.mark.parametrize(
    "answer",
    [
        f"{BASKET}- Total: $257.35",
        f"{BASKET}- Subtotal: $257.35\n- Delivery: $9.50\n- Total: $266.85",
        f"{BASKET}- Discount: $15\n- Total: $242.35",
        f"{BASKET}- Code: -$15\n- Total: $242.35\n\nYou will pay $242.35 today.",
        f"{BASKET}- Total with delivery: $266.85",
        "The tent is $186.40 and the stove is $47.85, a difference of $138.55.",
    ],
)
def test_a_right_total_of_the_answers_own_figures_is_derived(answer):
    assert doubts(SHOP, answer) == []


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (f"{BASKET}- Total: $247.35", "$186.40 + $47.85 + $23.10 is $257.35, not $247.35."),
        (
            "The tent is $186.40 and the stove is $47.85, a difference of $139.55.",
            "$186.40 − $47.85 is $138.55, not $139.55.",
        ),
    ],
)
def test_a_slip_is_flagged_with_the_right_result(answer, message):
    (finding,) = doubts(SHOP, answer)
    assert (finding.severity, finding.message) == (Severity.CRITICAL, message)


def test_a_result_is_not_derived_from_an_operand_that_no_source_has():
    findings = check_answer(None, [STATEMENT], "Current ratio = 3,950 / 2,170 = 1.82").findings
    assert [finding.text for finding in findings] == ["3,950"]


def test_only_the_wrong_figure_of_a_chain_of_steps_is_reported():
    findings = doubts(SHOP, "$186.40 + $47.85 = $224.25. With delivery, $224.25 + $9.50 = $233.75.")
    assert {finding.text for finding in findings} == {"$224.25"}


@pytest.mark.parametrize(("percent", "is_right"), [("25%", True), ("20%", False)])
def test_a_rise_is_measured_from_the_smaller_value(percent, is_right):
    result = check_answer(None, ["The fare was £64 and is now £80."], f"The fare rose by {percent}.")
    assert bool(result.ok) is is_right


def test_a_coincidence_is_neither_support_nor_shown_as_a_working():
    source = "The toolkit supports Python 3.9. It needs 2 cores. Its logo is 1.1 cm wide."
    (finding,) = check_answer(None, [source], "The toolkit supports Python 3.10.").findings
    assert finding.severity is not Severity.INFO
    assert "+" not in finding.message


def test_a_far_fetched_sum_does_not_hide_a_misread_cell():
    rows = "Route,Adult,Weight,Delay,Open\nHull - Wick,£30.00,4,0.5,1\nWick - Oban,£12.00,1.5,0.1,0"
    (finding,) = doubts(rows, "The adult fare from Wick to Oban is £14.")
    assert (finding.conflict, finding.source_value) == (True, "£12.00")


@pytest.mark.parametrize(
    ("form", "right", "last_years"),
    [
        ("The operating margin in 2025 was {}.", "16.0%", "15.3%"),
        ("Cost of revenues took {} of revenues in 2025.", "61.0%", "63.0%"),
        ("The current ratio for 2025 is {}.", "1.8", "1.68"),
        ("In 2025 the operating margin was {}.", "1,347 / 8,420 = 16.0%", "1,118 / 7,310 = 15.3%"),
    ],
)
def test_a_ratio_from_another_years_column(form, right, last_years):
    assert not doubts(STATEMENT, form.format(right))
    (finding,) = doubts(STATEMENT, form.format(last_years))
    assert finding.severity is Severity.CRITICAL


def test_last_years_ratio_may_stand_beside_this_years():
    assert not doubts(STATEMENT, "The operating margin rose from 15.3% to 16.0% in 2025.")


def test_a_limit_is_no_term_of_a_difference():
    source = "The voucher would keep $201. The gift card holds $128. The fare is $299."
    answer = "$201 would be left. Since that is more than $100, use the card ($128) and pay the remaining $171."
    assert not doubts(source, answer)


def test_a_duration_is_subtracted_and_never_negative():
    assert not doubts("The fade takes ten seconds.", "It starts at the track's length minus ten seconds.")


def test_kilometres_may_come_from_bare_metres():
    assert check_answer(None, ['{"distance": 65412.7}'], "The route is 65.4 km long.").ok
    assert not check_answer(None, ['{"distance": 65412.7}'], "The route is 75.4 km long.").ok


def test_a_change_between_cells_that_only_the_question_gives():
    answer = "| Rent | Old | New | Change |\n|---|---|---|---|\n| Shed | $1,264 | $937 | fell by $327 |"
    assert check_answer("The shed's rent was $1,264 and is $937.", ["Rent is due monthly."], answer).ok()


@pytest.mark.parametrize(
    "source",
    ["Fees were $640,000 in 2030 and $800,000 in 2031.", "Fees were $640,000 in 2030. They were $800,000 in 2031."],
)
def test_a_written_change_between_years_in_prose_divides_by_the_earlier(source):
    answer = "Fees grew by (800,000 − 640,000) / {}."
    assert check_answer(None, [source], answer.format("640,000 = 25%")).ok()
    assert "640,000" in check_answer(None, [source], answer.format("800,000 = 20%")).critical[0].fix


def test_a_quantity_is_not_taken_from_a_total():
    cart = [{"name": "Trowel", "qty": 3, "unit_price": 7.5}, {"name": "Rake", "qty": 1, "unit_price": 28.0}]
    answer = "3 × Trowel: $22.50\n1 × Rake: $28.00\nDelivery: $3.95\n**Total: {}**"
    assert check_answer(None, [{"cart": cart, "delivery": 3.95}], answer.format("$54.45")).ok()
    assert (
        "$54.45" in check_answer(None, [{"cart": cart, "delivery": 3.95}], answer.format("$53.45")).critical[0].message
    )
