import pytest

from sooth_core.checks.answer import check_answer
from sooth_core.source import Source

# A source, an answer with a gap, words that are right in the gap, and words that are wrong there.
ROWS = [
    ("The lease ends on 2026-03-15.", "It ends on {}.", "March 15th, 2026", "March 15th, 2027"),
    ("The lease ends on 14 March 2026.", "It ends on {}.", "the 14th of March", "14 April 2026"),
    ("The lease ends on Sept. 9, 2026.", "It ends on {}.", "9/9/2026", "9/19/2026"),
    ("The lease ends on 09-Sep-2026.", "It ends in {}.", "September 2026", "October 2026"),
    ("The lease ends on 03/04/2026.", "It ends on {}.", "March 4", "March 3"),
    ("The lease ends on 03/04/2026.", "It ends on {}.", "3 April", "4 April"),
    ("It began on 25/01/2026 and ends on 03/04/2026.", "It ends on {}.", "3 April", "March 4"),
    ("The fair runs June 3-5.", "It ends on {}.", "5 June", "15 June"),
    ("The sale closed on 11 November 2024.", "It closed in {}.", "the fourth quarter of 2024", "Q3 2024"),
    ("The mill was built in 1874.", "It was built in {}.", "the 1870s", "1847"),
    ("The card expires 08/27.", "It expires in {}.", "August 2027", "August 2028"),
    ("The visit is on 2025-06-17.", "It is on {}.", "Tuesday, June 17", "Monday, June 17"),
    ("The visit is on 2025-06-17.", "The visit is on {}.", "Tuesday", "Friday"),
    ("The vote is set for 9 February.", "The vote is set for {}.", "February", "April"),
    ('{"at": "2025-03-06T14:00:00Z"}', "It was scanned on {}.", "March 6 at 2 pm", "March 6 at 2 am"),
    ('{"created": 1741269600}', "It was made on {}.", "March 6, 2025", "March 9, 2025"),
    ("The bus leaves at 17:30.", "It leaves at {}.", "5:30 p.m.", "5:50 p.m."),
    ("The bus leaves at 17:30.", "It leaves at {}.", "half past five", "a quarter past five"),
    ("Check out by 12:00.", "Leave by {}.", "noon", "11 am"),
    ("We open 9am-5pm.", "We close at {}.", "17:00", "19:00"),
    ("The talk starts at 14:00 and lasts 90 minutes.", "It ends at {}.", "3:30 pm", "4:30 pm"),
    ("You bought it on 10 May 2025. Returns close after 30 days.", "Return it by {}.", "June 9", "June 19"),
    ("It shipped on 2025-05-09 and takes 3 business days.", "It arrives on {}.", "May 14", "May 16"),
    ("Der Kurs beginnt am 03.04.2026 um 18 Uhr.", "Der Kurs beginnt am {}.", "3. April", "4. März"),
    ("Der Kurs beginnt am Montag um 18 Uhr.", "Der Kurs beginnt um {}.", "18:00 Uhr", "19:00 Uhr"),
    ("El plazo termina el 2026-01-20.", "El plazo termina el {}.", "20 de enero de 2026", "20 de julio de 2026"),
    ("Le musée ouvre le 1er août à 9 h 30.", "Le musée ouvre le {}.", "1 août à 9h30", "1 août à 10h30"),
    ("Toko itu buka pada 17 Agustus pukul 08.30.", "Toko itu buka pada {}.", "17 Agustus pukul 8.30", "27 Agustus"),
    ("会议定于2026-05-08 15:00举行。", "会议在{}举行。", "五月八日下午三点", "5月18日"),
]


@pytest.mark.parametrize(("source", "answer", "right"), [row[:3] for row in ROWS])
def test_a_right_date_passes(source, answer, right):
    result = check_answer(None, [source], answer.format(right))
    assert result.critical + result.warnings == []


@pytest.mark.parametrize(("source", "answer", "wrong"), [(*row[:2], row[3]) for row in ROWS])
def test_a_wrong_date_is_critical(source, answer, wrong):
    assert {finding.code for finding in check_answer(None, [source], answer.format(wrong)).critical} == {"FG002"}


def test_a_date_that_stands_for_something_else_is_critical():
    source = "The Lisbon office opened on 4 May 2021. The Porto office opened on 19 June 2023."
    assert check_answer(None, [source], "The Porto office opened on June 19, 2023.").ok
    assert not check_answer(None, [source], "The Porto office opened on May 4, 2021.").ok


def test_today_gives_tomorrow_and_days_from_now():
    sources = [
        "The parcel arrives on 2025-06-18. The sale ends on 2025-06-30.",
        Source("Today is 2025-06-17.", role="background"),
    ]
    result = check_answer(None, sources, "It arrives tomorrow. The sale ends in 13 days.")
    assert [finding.severity for finding in result.findings] == ["info"]
    assert not check_answer(None, sources, "The sale ends in 23 days.").ok


def test_a_time_in_another_zone_is_only_a_warning():
    result = check_answer(None, ["The call is at 16:00 UTC."], "The call is at 11 am EST.")
    assert [finding.severity for finding in result.findings] == ["warning"]


def test_the_verb_may_is_no_month():
    assert not check_answer(None, ["Up to 15 guests are allowed."], "May I add that 15 may come?")


def test_a_date_with_no_year_does_not_support_every_year():
    (finding,) = check_answer(None, ["The dam opened on March 5."], "The dam opened on March 5, 1988.").critical
    assert finding.message == "The source gives March 5, but not the year 1988."


def test_a_year_may_be_a_bound():
    assert check_answer(None, ["The band formed in 1978."], "The band formed before 1980.").ok


def test_a_month_may_stand_as_a_key():
    source = '{"rainfall_mm": {"april": 31, "may": 58}}'
    assert not check_answer("", [source], "It rained 58 mm in May.").findings
    assert check_answer("", [source], "It rained 58 mm in August.").findings
