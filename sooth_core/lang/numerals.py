"""Number words, scale words, and the hedges that stand beside a number."""

from sooth_core.lang.table import all_meanings, all_words, by_language, by_word

DECIMAL_COMMA = frozenset(by_language("DECIMAL_COMMA"))

SCALES: dict[str, float] = all_meanings("SCALES")
# These scale a sum of money. After any other number they may be a unit, as in "5 m".
MONEY_SCALES: dict[str, float] = all_meanings("MONEY_SCALES")
# "Billion" is 10^12 in these languages.
LONG_SCALE = frozenset(by_language("LONG_SCALE"))

INDONESIAN_DIGITS: dict[str, int] = by_language("DIGITS")["id"]
INDONESIAN_PLACES: dict[str, int] = by_language("PLACES")["id"]
CHINESE_DIGITS: dict[str, int] = by_language("DIGITS")["zh"]
CHINESE_PLACES: dict[str, int] = by_language("PLACES")["zh"]

JOINERS: dict[str, str] = by_language("JOINER")
# Numbers only when a unit follows: "a week", "une heure".
ARTICLES = by_word(by_language("ARTICLES"))
PER = all_words("PER")
POINTS = all_words("POINTS")
ORDINALS: dict[str, int] = all_meanings("ORDINALS")
# Before one of these, "a third" is the one after the second.
COUNTED_IN_ORDER = all_words("COUNTED_IN_ORDER")
DENOMINATORS: dict[str, int] = all_meanings("DENOMINATORS")
HALVES = all_words("HALVES")
FRACTION_SIGNS = {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4, "⅛": 1 / 8}
# A word that is a number by itself: its value, and the unit that it implies.
NUMBER_NOUNS: dict[str, tuple[float, str]] = all_meanings("NUMBER_NOUNS")
AND_A_PART: dict[str, float] = all_meanings("AND_A_PART")
RANGE_WORDS = all_words("RANGE_WORDS")
COMPARISONS = all_words("COMPARISONS")
OUT_OF = all_words("OUT_OF")

HEDGES_BEFORE: dict[str, str] = all_meanings("HEDGES_BEFORE")
HEDGES_AFTER: dict[str, str] = all_meanings("HEDGES_AFTER")
MINUS = all_words("MINUS")
# A number after one of these points into the answer or the sources. It states nothing about the world.
POINTERS = all_words("POINTERS")
# Number words that name no particular number.
VAGUE = all_words("VAGUE")
