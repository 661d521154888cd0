"""Number words, scale words, and the hedges that stand beside a number."""

from sooth_core.lang.table import by_word, listed

DECIMAL_COMMA = listed("de es fr id")

SCALES = by_word(
    {
        1e2: "hundred ratus 百",
        1e3: "k thousand thousands grand ribu rb tausend tsd mil mille 千",
        1e4: "万 萬",
        1e5: "lakh lakhs 十万",
        1e6: "mn mln million millions juta jt mio millionen millón millon millones 百万",
        1e7: "crore crores 千万",
        1e8: "亿 億",
        1e9: "bn bln billion billions miliar milyar mrd milliarde milliarden milliard milliards mil_millones 十亿",
        1e12: "tn trillion trillions triliun billionen billón billones 万亿",
    }
)
# These scale a sum of money. After any other number they may be a unit, as in "5 m".
MONEY_SCALES = {"m": 1e6, "mm": 1e6, "b": 1e9, "md": 1e9, "mds": 1e9, "t": 1e12}
# "Billion" is 10^12 in these languages.
LONG_SCALE = listed("de fr")

INDONESIAN_DIGITS = {
    word: digit
    for digit, word in enumerate(["nol", "satu", "dua", "tiga", "empat", "lima", "enam", "tujuh", "delapan"])
} | {"sembilan": 9}
INDONESIAN_PLACES = {"puluh": 10, "ratus": 100, "ribu": 10**3, "juta": 10**6, "miliar": 10**9, "triliun": 10**12}
CHINESE_DIGITS = {word: digit for digit, word in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
CHINESE_PLACES = {"十": 10, "百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}

JOINERS = {"en": "and", "es": "y", "fr": "et", "de": "und"}
# Numbers only when a unit follows: "a week", "une heure".
ARTICLES = by_word({"en": "a an", "de": "ein eine einen einem einer eines", "es": "un una", "fr": "un une"})
PER = listed("per par pro")
POINTS = listed("points Punkte puntos poin")
ORDINALS = by_word(
    {
        1: "first",
        2: "second",
        3: "third",
        4: "fourth",
        5: "fifth",
        6: "sixth",
        7: "seventh",
        8: "eighth",
        9: "ninth",
        10: "tenth",
        11: "eleventh",
        12: "twelfth",
        13: "thirteenth",
        14: "fourteenth",
        15: "fifteenth",
        16: "sixteenth",
        17: "seventeenth",
        18: "eighteenth",
        19: "nineteenth",
        20: "twentieth",
    }
)
# Before one of these, "a third" is the one after the second.
COUNTED_IN_ORDER = listed(
    """day night week month year season term time round attempt try party option way reason person user poster reviewer
    customer child dose location site straight consecutive"""
)
DENOMINATORS = by_word(
    {
        2: "half hälfte halbe halben halbes mitad moitié demi setengah separuh",
        3: "third thirds drittel tercio tercios tercera tiers pertiga",
        4: "quarter quarters fourths viertel cuarto cuartos quart quarts perempat",
        5: "fifth fifths fünftel quinto quinta cinquième",
        10: "tenth tenths",
    }
)
HALVES = listed("half hälfte halbe halben halbes mitad moitié demi setengah separuh")
FRACTION_SIGNS = {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4, "⅛": 1 / 8}
# A word that is a number by itself: its value, and the unit that it implies.
NUMBER_NOUNS: dict[str, tuple[float, str]] = by_word(
    {
        (12, ""): "dozen dutzend docena douzaine lusin",
        (2, "times"): "twice double doubled doubles zweimal doppelt",
        (3, "times"): "thrice triple tripled dreimal",
        (1.5, ""): "anderthalb eineinhalb",
        (50, "percent"): "halve halved halves halving",
        (1, "hour"): "hourly sejam",
        (1, "day"): "daily nightly sehari",
        (1, "week"): "weekly seminggu sepekan",
        (2, "week"): "fortnight fortnightly biweekly",
        (1, "month"): "monthly sebulan",
        (3, "month"): "quarterly",
        (1, "year"): "yearly annual annually setahun",
    }
)
AND_A_PART = by_word(
    {0.5: "and_a_half y_media y_medio et_demi et_demie setengah 半", 0.25: "and_a_quarter y_cuarto et_quart"}
)
RANGE_WORDS = listed("- – — ~ to through or and bis und oder a y o à et ou sampai hingga dan atau s/d 至 到")
COMPARISONS = listed("versus vs vs. against compared_with compared_to from up_from down_from to")
OUT_OF = listed("in out_of of of_the out_of_every in_every on_every for_every / von de de_cada sur dari")

HEDGES_BEFORE = by_word(
    {
        "about": """about around roughly approximately approx approx. circa ca. c. ~ ≈ estimated close_to near some
            or_so etwa rund ungefähr zirka aproximadamente unos unas alrededor_de cerca_de environ près_de sekitar
            kira-kira kurang_lebih 约 大约 大概""",
        "nearly": """nearly almost just_under a_little_under slightly_under just_shy_of just_below just_short_of fast
            knapp beinahe casi presque hampir 近 将近""",
        "over": """over more_than above greater_than exceeding exceeds exceed exceeded in_excess_of upwards_of beyond >
            longer_than higher_than older_than larger_than past topped topping surpassed surpassing
            gut über mehr_als más_de
            plus_de lebih_dari di_atas
            超过 超 逾 高于""",
        "at least": """at_least minimum_of minimum min no_less_than no_fewer_than not_less_than ≥ >= mindestens
            al_menos como_mínimo au_moins minimal setidaknya paling_sedikit 至少 不少于 不低于""",
        "under": """under less_than fewer_than below < shorter_than lower_than short_of younger_than
            unter weniger_als menos_de moins_de
            kurang_dari di_bawah 不到 不足 低于 少于""",
        "up to": """up_to at_most maximum_of maximum max no_more_than not_more_than as_much_as as_many_as as_high_as
            within ≤ <= bis_zu höchstens maximal hasta como_máximo jusqu'à au_plus maksimal hingga paling_banyak 最多
            不超过 最高""",
    }
)
HEDGES_AFTER = by_word(
    {
        "about": "or_so ish 左右",
        "at least": "+ odd or_more or_higher or_above or_older or_over and_up and_over and_above plus 以上 多 余",
        "up to": "or_less or_fewer or_lower or_younger or_under or_below and_under 以下 以内",
    }
)
MINUS = listed("minus negative menos moins 零下 负")
# A number after one of these points into the answer or the sources. It states nothing about the world.
POINTERS = listed(
    """step steps passage passages source sources document documents doc chunk chunks option point item note tip part
    method example reference paragraph excerpt snippet context result schritt quelle paso fuente étape langkah sumber"""
)
# Number words that name no particular number.
VAGUE = listed(
    "o oh hundreds thousands millions billions unas unos millones millionen milliarden cientos miles cents milliards"
)
