"""The names of months, weekdays, quarters and times of day."""

from sooth_core.lang.table import by_word, listed

MONTHS = by_word(
    {
        1: "january januari januar enero janvier",
        2: "february februari februar febrero février",
        3: "march maret märz marzo mars",
        4: "april abril avril",
        5: "may mei mai mayo",
        6: "june juni junio juin",
        7: "july juli julio juillet",
        8: "august agustus agosto août",
        9: "september septiembre setiembre septembre",
        10: "october oktober octubre octobre",
        11: "november noviembre novembre",
        12: "december desember dezember diciembre décembre",
    }
)
SHORT_MONTHS = by_word(
    {
        1: "jan ene janv",
        2: "feb févr",
        3: "mar mär mrz",
        4: "apr abr avr",
        6: "jun",
        7: "jul juil",
        8: "aug agu agt",
        9: "sep sept",
        10: "oct okt",
        11: "nov",
        12: "dec dez dic déc",
    }
)
# Also ordinary words or names, so alone they are months only after a word such as "in".
DOUBTFUL_MONTHS = listed("may march mars august april june mayo mei mai julio")
BEFORE_MONTH = listed(
    "in of by since until till from to through for last next this early late mid and than im ab bis en de bulan pada"
)
WEEKDAYS = by_word(
    {
        0: "monday mondays senin montag montags lunes lundi 周一 星期一",
        1: "tuesday tuesdays selasa dienstag dienstags martes mardi 周二 星期二",
        2: "wednesday wednesdays rabu mittwoch mittwochs miércoles mercredi 周三 星期三",
        3: "thursday thursdays kamis donnerstag donnerstags jueves jeudi 周四 星期四",
        4: "friday fridays jumat freitag freitags viernes vendredi 周五 星期五",
        5: "saturday saturdays sabtu samstag samstags sábado sábados samedi 周六 星期六",
        6: "sunday sundays hari_minggu sonntag sonntags domingo domingos dimanche 周日 星期日 星期天",
    }
)
SHORT_WEEKDAYS = by_word({0: "mon", 1: "tue tues", 2: "wed", 3: "thu thur thurs", 4: "fri", 5: "sat", 6: "sun"})
WEEKDAY_KEYS = by_word({0: "mo", 1: "tu", 2: "we", 3: "th", 4: "fr", 5: "sa", 6: "su"})
# After one of these, or under such a key, "08-22" is a range of hours.
OPENING = listed("open opens opening hours available staffed daily weekdays weekends geöffnet ouvert abierto buka")
ALL_DAY = listed("around_the_clock round_the_clock 24_7 day_and_night")
MONTH_ENDS = listed("last_day_of end_of_the_month end_of_that_month end_of_month month-end month_end")
QUARTER_WORDS = listed("quarter quartal trimestre kuartal triwulan")
QUARTER_ORDINALS = by_word(
    {
        1: "first 1st erste ersten erstes primer premier pertama i 一",
        2: "second 2nd zweite zweiten zweites segundo deuxième kedua ii 二",
        3: "third 3rd dritte dritten drittes tercer troisième ketiga iii 三",
        4: "fourth 4th vierte vierten viertes cuarto quatrième keempat iv 四",
    }
)
RELATIVE_DAYS = by_word(
    {
        -1: "yesterday kemarin gestern ayer 昨天",
        0: "today tonight hari_ini heute hoy aujourd'hui 今天",
        1: "tomorrow besok demain 明天",
        2: "day_after_tomorrow lusa übermorgen 后天",
    }
)
MORNING = listed("am a.m. a.m a._m. in_the_morning morgens de_la_mañana du_matin pagi 上午 早上 凌晨 早晨")
AFTERNOON = listed(
    """pm p.m. p.m p._m. in_the_afternoon in_the_evening at_night nachmittags abends de_la_tarde de_la_noche du_soir
    siang sore malam 下午 晚上 傍晚 晚"""
)
NAMED_TIMES = by_word({0: "midnight mitternacht medianoche minuit tengah_malam", 12: "noon midday mediodía"})
CLOCK_BEFORE = listed("pukul jam a_las las")
FRENCH_CLOCK_BEFORE = listed("à vers après avant dès entre partir_de h_et - –")
CLOCK_AFTER = listed("uhr o'clock o’clock wib wita")
ZONES = listed("utc gmt est edt cst cdt mst mdt pst pdt cet cest bst ist jst aest et pt wib eastern pacific local zone")
# A key with one of these words may hold seconds since 1970.
TIMESTAMP_KEYS = listed("at time timestamp ts date dt created updated expires exp start end epoch sunrise sunset")
WORKDAYS = listed("business working werktag hábiles laborables ouvr kerja 工作日")
# With one of these, a limit may be told by the day beside it: "until 9 June" is also "from 10 June".
DAY_EDGES = listed("before after until through from last_day expire eve next_day previous")
CLOCK_PARTS = {"half": 30, "quarter": 15, "five": 5, "ten": 10, "twenty": 20, "twenty-five": 25}
HOURS = {
    word: hour
    for hour, word in enumerate("one two three four five six seven eight nine ten eleven twelve".split(), 1)  # noqa: SIM905
}
