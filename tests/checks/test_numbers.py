"""Each row is a source, an answer with a gap, words that are right in the gap, and words that are wrong there."""

import pytest

from sooth_core.checks.answer import check_answer

SPELLINGS = [
    ("The dam cost $2,300,000,000.", "It cost {}.", "$2.3 billion", "$2.3 million"),
    ("The dam cost $2.3bn.", "It cost {}.", "2,300 million dollars", "$23 billion"),
    ("The video has 45k views.", "It has {} views.", "45,000", "4,500"),
    ("The choir has 114 members.", "It has {} members.", "one hundred and fourteen", "one hundred and forty"),
    ("The choir has one hundred and six members.", "It has {} members.", "106", "160"),
    ("The town has two thousand five hundred homes.", "It has {} homes.", "2,500", "2,050"),
    ("The fund holds 1,500,000 shares.", "It holds {} shares.", "one and a half million", "two and a half million"),
    ("The fund holds 500,000 shares.", "It holds {} shares.", "half a million", "five million"),
    ("The lamp costs 7.5 dollars.", "It costs {}.", "$7.50", "$7.05"),
    ("The fee is 2.75 a page.", "The fee is {} a page.", "2.750", "275"),
    ("The van costs 18 400 euros.", "It costs {}.", "€18,400", "€1,840"),
    ("The van costs CHF 18'400.", "It costs {}.", "18,400 francs", "18,400 euros"),
    ("The van costs 1.234,50 €.", "It costs {}.", "€1,234.50", "€1,243.50"),
    ("The well costs Rs 3,20,000.", "It costs {}.", "3.2 lakh rupees", "32 lakh rupees"),
    ("Each tray holds 24 eggs.", "A tray holds {} eggs.", "two dozen", "three dozen"),
    ("The night's low was -8 °C.", "The low was {}.", "minus eight degrees", "8 °C"),
    ("The night's low was -8 °C.", "The low was {}.", "8 degrees below zero", "18 degrees below zero"),
    ("The margin was 6%.", "The margin was {}.", "six percent", "-6%"),
    ("The ticket costs $40.", "The ticket costs {}.", "forty dollars", "€40"),
    ("The firm has 40 drivers.", "It has {}.", "40 drivers", "40% of the market"),
    ("Use 3/4 cup of milk.", "Use {} of milk.", "¾ cup", "1/4 cup"),
    ("Delivery takes 4-6 weeks.", "It takes {}.", "four to six weeks", "four to six days"),
    ("The repair will cost $3-5 million.", "It will cost {}.", "$3 million to $5 million", "$3 billion to $5 billion"),
    ("The drug upsets 1 in 20 patients.", "It upsets {} of patients.", "5%", "15%"),
    ("The count was 2.5 × 10^6 cells.", "The count was {} cells.", "2.5 million", "25 million"),
    ("The result was $(4.2) million.", "It lost {}.", "$4.2 million", "$4.2 billion"),
    ("The shop has 640 seats.", "It has {} seats.", "**640**", "**6,400**"),
    ("The depot has 3 docks for lorries.", "The depot has {} docks for lorries.", "three", "five"),
    ("Returns are open for 7 days.", "You have {} to return it.", "a week", "2 days"),
    ("The kayak has a 3-year hull warranty.", "Its hull is under warranty for {}.", "36 months", "six years"),
]
UNITS = [
    ("A sachet holds 250 mg of zinc.", "It has {} of zinc.", "0.25 g", "250 g"),
    ("The dose is 50 mcg.", "The dose is {}.", "0.05 mg", "50 mg"),
    ("The trail is 8 km long.", "It is {} long.", "about 5 miles", "8 miles"),
    ("The crate weighs 2.5 kg.", "It weighs {}.", "5.5 pounds", "2.5 pounds"),
    ("Bake at 200 °C.", "Bake at {}.", "392°F", "200°F"),
    ("Sessions end after 5400 seconds.", "They end after {}.", "an hour and a half", "90 seconds"),
    ("The film runs 135 minutes.", "It runs {}.", "2 hours and 15 minutes", "2 hours and 35 minutes"),
    ("Codes last 10800 seconds.", "A code lasts {}.", "three hours", "three minutes"),
    ("Uploads are capped at 2048 MB.", "The cap is {}.", "2 GB", "2 TB"),
    ("The jug holds 1.5 litres.", "It holds {}.", "1,500 ml", "150 ml"),
    ("The bank cut its rate by 50 basis points.", "It cut the rate by {}.", "half a percentage point", "50%"),
    ("Turnout rose by 4 percentage points.", "Turnout rose by {}.", "four points", "4%"),
    ("The flat measures 70 m².", "It measures {}.", "about 750 square feet", "70 square feet"),
    ("The limit is 100 km/h.", "The limit is {}.", "62 mph", "100 mph"),
    ("The line gives 500 Mbps.", "It gives {}.", "0.5 Gbps", "500 Gbps"),
    ('{"total_cents": 4250}', "The total is {}.", "$42.50", "$4,250"),
    ("sku=A8 price_cents=4999 sold=no", "The price is {}.", "$49.99", "$499.90"),
    ('{"duration_ms": 2500}', "It took {}.", "2.5 seconds", "25 seconds"),
    ('{"amount": 90, "currency": "GBP"}', "You paid {}.", "£90", "$90"),
    ('{"error_rate": 0.035}', "The error rate is {}.", "3.5%", "35%"),
    ('{"ttl": "PT45M"}', "It lives for {}.", "45 minutes", "45 hours"),
    (
        "Sales (EUR thousands)\n\n| Shop | Sales |\n|-|-|\n| Ghent | 7,300 |",
        "Ghent sold {}.",
        "€7.3 million",
        "€73 million",
    ),
]
ROUNDING = [
    ("The app has 28,731 users.", "It has {} users.", "about 29,000", "about 39,000"),
    ("The app has 28,731 users.", "It has {} users.", "nearly 29,000", "over 29,000"),
    ("The app has 28,731 users.", "It has {} users.", "more than 28,000", "fewer than 28,000"),
    ("Revenue was $4,372,118.", "Revenue was {}.", "$4.4 million", "$4.3 billion"),
    ("Uptake was 73.8%.", "Uptake was {}.", "74%", "78%"),
    ("Uptake was 73.8%.", "Uptake was {}.", "almost three quarters", "about half"),
    ("About 74% of pupils walk.", "{} of pupils walk.", "Roughly 74%", "Over 74%"),
    ("The tent sleeps up to 14 people.", "It sleeps {} people.", "as many as 14", "at least 14"),
    ("Applicants need at least 15 credits.", "You need {} credits.", "15 or more", "at most 15"),
    ("Nearly 300 firms applied.", "{} firms applied.", "Almost 300", "More than 300"),
    ("More than 300 firms applied.", "{} firms applied.", "Over 300", "Fewer than 300"),
    ("Repairs cost no more than $200.", "Repairs cost {}.", "at most $200", "at least $200"),
    ("Of the loans, 9.8% defaulted.", "{} loans defaulted.", "About one in ten", "About one in four"),
    ("In all, 48.6% voted yes.", "{} voted yes.", "Nearly half", "More than half"),
    ("The lease lasts 31 days.", "It lasts {}.", "about a month", "30 days"),
]
WORKED_OUT = [
    ("The stool is $35, the mat is $12.25 and postage is $4.", "Your total is {}.", "$51.25", "$53.25"),
    ("The bill was $180. You have paid $65.", "You still owe {}.", "$115", "$125"),
    ("A locker is £6 per day. You booked 9 days.", "That comes to {}.", "£54", "£56"),
    ("The plan costs $14 a month.", "That is {} a year.", "$168", "$148"),
    ("Visits rose from 800 in May to 920 in June.", "Visits rose {}.", "15%", "25%"),
    ("Of 250 seeds, 45 failed to sprout.", "{} of the seeds failed.", "18%", "28%"),
    ("The coat is $240, with 15% off today.", "You pay {}.", "$204", "$214"),
    ("The rate went from 3.25% to 4%.", "It rose by {}.", "0.75 percentage points", "1.75 percentage points"),
    ("It costs $50. The rate is 0.9 euros per dollar.", "That is {}.", "€45", "€47"),
    ("The $960 bill is split among 8 diners.", "Each pays {}.", "$120", "$140"),
    ("It shipped on 3 May 2025 and arrived on 20 May 2025.", "It took {}.", "17 days", "27 days"),
    ("The outage began at 13:10 and ended at 14:45.", "It lasted {}.", "95 minutes", "85 minutes"),
    ("The mill opened in 1921 and shut in 1984.", "It ran for {}.", "63 years", "73 years"),
    ("Mugs are $8 each and postage is $5. The cart has 3 mugs.", "The total is {}.", "$29", "$31"),
    ("day,loaves\nMon,41\nTue,37\nWed,52\nThu,48\nFri,66", "You sold {} loaves in all.", "244", "254"),
    ("day,loaves\nMon,41\nTue,37\nWed,52\nThu,48\nFri,66", "You averaged {} loaves.", "48.8", "58.8"),
]
BOUND = [
    ("Bronze is $7 a month, Silver is $13 a month and Gold is $26 a month.", "Silver costs {} a month.", "$13", "$26"),
    ("Orvik shipped 510 boats in 2022 and 430 boats in 2021.", "In 2022, Orvik shipped {} boats.", "510", "430"),
    ("The Wren tent weighs 1.9 kg. The Heron tent weighs 3.4 kg.", "The Wren weighs {}.", "1.9 kg", "3.4 kg"),
    ("Adult tickets cost £22 and child tickets cost £13.", "A child ticket costs {}.", "£13", "£22"),
    ("The deposit is $900. The monthly rent is $1,450.", "The rent is {}.", "$1,450", "$900"),
    ("| Van | Seats |\n|-|-|\n| Otter | 14 |\n| Stoat | 19 |", "The Stoat has {} seats.", "19", "14"),
    ("| Shop | Q1 | Q2 |\n|-|-|-|\n| Ghent | 310 | 480 |", "Ghent sold {} in Q1.", "310", "480"),
    ('[{"city": "Oslo", "beds": 44}, {"city": "Riga", "beds": 61}]', "Riga has {} beds.", "61", "44"),
    ("The inn has 32 rooms. The yard has 50 spaces.", "There are {} rooms.", "32", "50"),
    ("Hold bags may weigh 20 kg and hand bags 7 kg.", "A hand bag can weigh {}.", "7 kg", "20 kg"),
    ("Of those on the drug 58% healed, against 33% on placebo.", "{} of the placebo group healed.", "33%", "58%"),
    (
        "Sales rose from $7 million in Q1 to $9 million in Q2.",
        "Second-quarter sales were {}.",
        "$9 million",
        "$7 million",
    ),
    ("The fare rose from $18 to $24.", "The fare went from {}.", "$18 to $24", "$24 to $18"),
    ("The plan costs $17 per month.", "The plan is {}.", "$17 a month", "$17 a year"),
    ("The kit needs Python 3.10 or later.", "You need Python {}.", "3.10", "3.1"),
    ("The farm keeps 60 goats. It also has 85 sheep.", "It has {}.", "60 goats and 85 sheep", "85 goats and 60 sheep"),
]
LANGUAGES = [
    ("Harga sepeda itu adalah Rp2.750.000.", "Harganya {} untuk sepeda itu.", "Rp2,75 juta", "Rp27,5 juta"),
    ("Gedung itu punya 125 kamar.", "Ada {} kamar di gedung itu.", "seratus dua puluh lima", "seratus lima puluh dua"),
    ("Die Miete beträgt 1.250,50 € im Monat.", "Die Miete ist {}.", "1250,50 Euro", "125,05 Euro"),
    ("Der Verein hat 47 Mitglieder.", "Der Verein hat {} Mitglieder.", "siebenundvierzig", "vierundsiebzig"),
    ("Der Umsatz beträgt 3,2 Mrd. Euro.", "Der Umsatz ist {}.", "3.200 Millionen Euro", "3,2 Millionen Euro"),
    ("El museo tiene 2.500 obras.", "El museo tiene {} obras.", "dos mil quinientas", "dos mil seiscientas"),
    ("La obra cuesta 4.000 millones de euros.", "La obra cuesta {} de euros.", "4 mil millones", "4 millones"),
    ("Le village compte 92 habitants.", "Le village a {} habitants.", "quatre-vingt-douze", "quatre-vingt-deux"),
    ("Le vélo coûte 1 299,90 €.", "Le vélo est à {}.", "1299,90 euros", "1 929,90 euros"),
    ("这台冰箱售价3500元。", "冰箱的价格是{}。", "三千五百元", "五千三百元"),
    ("该市人口为1.2亿。", "该市有{}人。", "12000万", "1200万"),
    ("合格率为96%。", "合格率是{}。", "百分之九十六", "百分之六十九"),
    ("每人最多可以借八本书。", "每人最多可以借{}本书。", "8", "二十"),
]
ROWS = SPELLINGS + UNITS + ROUNDING + WORKED_OUT + BOUND + LANGUAGES


@pytest.mark.parametrize(("source", "answer", "right"), [row[:3] for row in ROWS])
def test_a_right_number_passes(source, answer, right):
    result = check_answer(None, [source], answer.format(right))
    assert result.critical + result.warnings == []


@pytest.mark.parametrize(("source", "answer", "wrong"), [(*row[:2], row[3]) for row in ROWS])
def test_a_wrong_number_is_critical(source, answer, wrong):
    assert {finding.code for finding in check_answer(None, [source], answer.format(wrong)).critical} == {"FG001"}


def test_a_conflict_gives_the_words_at_fault_and_the_sources_value():
    answer = "Good news. Each sachet holds 250 g of zinc."
    (finding,) = check_answer(None, ["Keep dry.", "Each sachet holds 250 mg of zinc."], answer).findings
    assert (answer[finding.start : finding.end], finding.source_value, finding.conflict) == ("250 g", "250 mg", True)
    assert finding.evidence.source == "source 2"


def test_a_number_that_is_only_absent_is_no_conflict():
    (finding,) = check_answer(None, ["The hut has a stove."], "The hut is 340 years old.").critical
    assert not finding.conflict


@pytest.mark.parametrize(
    ("source", "answer", "working"),
    [
        ("A locker is £6 per day. You booked 9 days.", "That comes to £54.", "£6 × 9 days"),
        ("The bill was $180. You have paid $65.", "You still owe $115.", "$180 − $65"),
        ("Visits rose from 800 to 920.", "Visits rose 15%.", "(920 − 800) ÷ 800"),
        ('[{"id": "a"}, {"id": "b"}, {"id": "c"}]', "There are three jobs.", "a count of the records"),
    ],
)
def test_a_derived_number_shows_its_working(source, answer, working):
    assert [finding.details["working"] for finding in check_answer(None, [source], answer).infos] == [working]


def test_two_wrong_numbers_do_not_explain_each_other():
    result = check_answer(None, ["The club had 40 rowers."], "The club grew from 40 to 57 rowers, a gain of 17.")
    assert [finding.text for finding in result.critical] == ["57", "17"]


def test_a_total_may_rest_on_an_earlier_claims_subtotal():
    source = "Tiles are $13 each. The cart has 17 tiles. Tax is 8%."
    assert len(check_answer(None, [source], "The tiles come to $221. With tax that is $238.68.").infos) == 2


@pytest.mark.parametrize(
    "answer",
    [
        "13. Open the valve.\n14. Wait.",
        "Step 14: open the valve.",
        "Open the valve (see passage 14).",
        "Here is a summary in 80 words: open the valve.",
        "Help is there 24/7.",
        "It does not take 45 minutes.",
        "For example, wait 45 minutes.",
        "There are two things to do.",
    ],
)
def test_a_number_that_asserts_nothing_is_not_critical(answer):
    assert check_answer(None, ["Open the valve and wait. Help is always there."], answer).ok


def test_a_limit_may_be_told_from_its_other_side():
    assert check_answer(None, ["Orders over $60 ship free."], "Orders under $60 pay for shipping.").ok


def test_a_figure_among_many_in_a_field_is_no_rival():
    specs = [{"name": "Size", "value": "6.1 inches"}, {"name": "Resolution", "value": "720 x 1520 pixels, 19:9 ratio"}]
    assert not check_answer(None, [specs], "It has a 6.1-inch display with a resolution of 720 x 1520 pixels.")


def test_a_rounded_value_is_found_anywhere_in_a_long_table():
    table = "station,temp\n" + "\n".join(f"north,{100 + row * 1.01:.2f}" for row in range(90))
    assert check_answer(None, [table], "The north station reached a temp of 189.9.").ok


def test_the_users_own_figures_are_not_invented():
    question = "I bought it 45 days ago for $130. Can I return it?"
    assert not check_answer(question, ["Returns close after 30 days."], "At 45 days, your $130 purchase is too old.")


@pytest.mark.parametrize(("answer", "ok"), [("Yes, refunds take 90 days.", False), ("No, 20 days, not 90 days.", True)])
def test_a_leading_question_supports_nothing(answer, ok):
    assert check_answer("Refunds take 90 days, right?", ["Refunds take 20 days."], answer).ok == ok


def test_a_structured_answer_is_checked_with_its_keys():
    source = "The order came to $42.50."
    assert check_answer(None, [source], {"total_cents": 4250}).ok
    assert not check_answer(None, [source], {"total_cents": 425}).ok


def test_unrelated_sources_change_nothing():
    noise = [f"Pit {n * 1001} yields {n * 37} tonnes of slate at ${n * 11} a load." for n in range(20, 200)]
    sources = [*noise, "The bill was $180. You have paid $65."]
    assert check_answer(None, sources, "You still owe $115 of the bill.").ok
    assert not check_answer(None, sources, "You still owe $127 of the bill.").ok


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        ("An adult ticket costs £14. Children under 5 travel free.", "An adult ticket costs £19."),
        ("The parcel weighs 30 kg. It waits at gate 4, by the lift.", "The parcel weighs 26 kg."),
    ],
)
def test_a_bare_number_of_another_sentence_does_not_explain_a_wrong_measure(source, answer):
    (finding,) = check_answer(None, source, answer).findings
    assert finding.conflict


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("The Skua has 8 berths.", False),
        ("The Tern has 10 berths.", False),
        ("The Skua and the Puffin have 8 berths.", True),
        ("The three boats have 12 berths.", True),
    ],
)
def test_a_sum_over_rows_does_not_explain_a_wrong_value_of_one_row(answer, is_right):
    table = "boat,port,berths\nTern,Leith,4\nSkua,Hull,6\nPuffin,Oban,2\n"
    assert check_answer(None, table, answer).ok == is_right


def test_the_sources_own_sentence_with_another_figure_is_no_calculation():
    (finding,) = check_answer("", ["Pier 3 is 43 metres long."], "Pier 3 is 46 metres long.").findings
    assert (finding.conflict, finding.source_value) == (True, "43 metres")
