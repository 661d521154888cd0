"""German."""

FUNCTION_WORDS = (
    "der die das und oder ist sind ein eine einen einem einer nicht mit von für auf den dem des im zu zum zur bei "
    "wird werden wurde sie ihr ihre es auch nach aus um am bis pro hat haben beträgt kostet ich wie"
)

# Cues: see words.py.
CLAUSE_WORDS = "und aber während"
NEGATIONS = "nicht kein keine statt"
SUPPOSITIONS = "z._b."
LEADING = "oder? richtig? stimmt"
REPORTING = "sagte sagt erklärte schrieb laut"
NAMING = "klicken wählen"
CALCULATION_WORDS = "insgesamt zusammen mehr weniger"
RATES = "preis pro je"
AVERAGES = "schnitt"
REMAINDERS = "übrigen"
ASKS_AMOUNT = "wie_viel"

# Dates and times: see calendar.py.
MONTHS = {
    1: "januar",
    2: "februar",
    3: "märz",
    4: "april",
    5: "mai",
    6: "juni",
    7: "juli",
    8: "august",
    9: "september",
    10: "oktober",
    11: "november",
    12: "dezember",
}
SHORT_MONTHS = {3: "mär mrz", 10: "okt", 12: "dez"}
DOUBTFUL_MONTHS = "august april mai"
BEFORE_MONTH = "im ab bis"
WEEKDAYS = {
    0: "montag montags",
    1: "dienstag dienstags",
    2: "mittwoch mittwochs",
    3: "donnerstag donnerstags",
    4: "freitag freitags",
    5: "samstag samstags",
    6: "sonntag sonntags",
}
OPENING = "geöffnet"
QUARTER_WORDS = "quartal"
QUARTER_ORDINALS = {
    1: "erste ersten erstes",
    2: "zweite zweiten zweites",
    3: "dritte dritten drittes",
    4: "vierte vierten viertes",
}
RELATIVE_DAYS = {-1: "gestern", 0: "heute", 2: "übermorgen"}
MORNING = "morgens"
AFTERNOON = "nachmittags abends"
NAMED_TIMES = {0: "mitternacht"}
CLOCK_AFTER = "uhr"
WORKDAYS = "werktag"

# Numbers: see numerals.py.
DECIMAL_COMMA = True
SCALES = {
    1e3: "tausend tsd",
    1e6: "million mio millionen",
    1e9: "mrd milliarde milliarden",
    1e12: "billionen",
}
LONG_SCALE = True
JOINER = "und"
ARTICLES = "ein eine einen einem einer eines"
PER = "pro"
POINTS = "Punkte"
DENOMINATORS = {2: "hälfte halbe halben halbes", 3: "drittel", 4: "viertel", 5: "fünftel"}
HALVES = "hälfte halbe halben halbes"
NUMBER_NOUNS = {
    (12, ""): "dutzend",
    (2, "times"): "zweimal doppelt",
    (3, "times"): "dreimal",
    (1.5, ""): "anderthalb eineinhalb",
}
RANGE_WORDS = "bis und oder"
OUT_OF = "von"
HEDGES_BEFORE = {
    "about": "etwa rund ungefähr zirka",
    "nearly": "fast knapp beinahe",
    "over": "gut über mehr_als",
    "at least": "mindestens",
    "under": "unter weniger_als",
    "up to": "bis_zu höchstens maximal",
}
MINUS = "minus"
POINTERS = "schritt quelle"
VAGUE = "millionen milliarden"

# Units: see units.py.
UNITS = {
    "millisecond": "millisekunden",
    "second": "sekunde sekunden",
    "minute": "minuten",
    "hour": "std stunde stunden",
    "day": "nächte tag tage tagen werktage werktagen",
    "week": "woche wochen",
    "month": "monat monate monaten",
    "year": "jahr jahre jahren",
    "decade": "jahrzehnte",
    "centimeter": "zentimeter",
    "meter": "metern",
    "kilometer": "kilometern",
    "inch": "zoll",
    "mile": "meilen",
    "square meter": "qm quadratmeter",
    "hectare": "hektar",
    "milligram": "milligramm",
    "gram": "gramm",
    "kilogram": "kilogramm",
    "tonne": "tonnen",
    "liter": "litern",
    "celsius": "grad_celsius grad",
    "percent": "prozent",
    "percentage point": "prozentpunkte prozentpunkten",
    "basis point": "basispunkte",
    "times": "mal",
}
CURRENCIES = {
    "USD": "dollar",
    "CAD": "dollar",
    "AUD": "dollar",
    "NZD": "dollar",
    "SGD": "dollar",
    "HKD": "dollar",
    "EUR": "euro",
    "CHF": "franken",
}
UNIT_QUALIFIERS = "weitere"
KEY_SCALES = {1e3: "tsd teur", 1e6: "million mio", 1e9: "mrd"}
