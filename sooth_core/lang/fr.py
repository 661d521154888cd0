"""French."""

FUNCTION_WORDS = (
    "le la les de des du et ou est sont un une en pour par avec que qui dans sur au aux ne pas vous votre il elle "
    "ce cette à l d été coûte"
)

# Cues: see words.py.
CLAUSE_WORDS = "et mais"
NEGATIONS = "pas ni"
LEADING = "n'est-ce_pas"
REPORTING = "déclaré dit selon"
NAMING = "cliquez"
CALCULATION_WORDS = "plus moins reste restera"
RATES = "prix par chaque"
AVERAGES = "moyen"
REMAINDERS = "le_reste"
ASKS_AMOUNT = "combien"

# Dates and times: see calendar.py.
MONTHS = {
    1: "janvier",
    2: "février",
    3: "mars",
    4: "avril",
    5: "mai",
    6: "juin",
    7: "juillet",
    8: "août",
    9: "septembre",
    10: "octobre",
    11: "novembre",
    12: "décembre",
}
SHORT_MONTHS = {1: "janv", 2: "févr", 4: "avr", 7: "juil", 12: "déc"}
DOUBTFUL_MONTHS = "mars mai"
BEFORE_MONTH = "en de"
WEEKDAYS = {0: "lundi", 1: "mardi", 2: "mercredi", 3: "jeudi", 4: "vendredi", 5: "samedi", 6: "dimanche"}
OPENING = "ouvert"
QUARTER_WORDS = "trimestre"
QUARTER_ORDINALS = {1: "premier", 2: "deuxième", 3: "troisième", 4: "quatrième"}
RELATIVE_DAYS = {0: "aujourd'hui", 1: "demain"}
MORNING = "du_matin"
AFTERNOON = "du_soir"
NAMED_TIMES = {0: "minuit"}
BEFORE_HOUR = "à vers après avant dès entre partir_de h_et - –"
WORKDAYS = "ouvr"

# Numbers: see numerals.py.
DECIMAL_COMMA = True
SCALES = {1e3: "mille", 1e6: "million millions", 1e9: "milliard milliards"}
MONEY_SCALES = {1e9: "md mds"}
LONG_SCALE = True
JOINER = "et"
ARTICLES = "un une"
PER = "par"
DENOMINATORS = {2: "moitié demi", 3: "tiers", 4: "quart quarts", 5: "cinquième"}
HALVES = "moitié demi"
NUMBER_NOUNS = {(12, ""): "douzaine"}
AND_A_PART = {0.5: "et_demi et_demie", 0.25: "et_quart"}
RANGE_WORDS = "à et ou"
OUT_OF = "de sur"
HEDGES_BEFORE = {
    "about": "environ près_de",
    "nearly": "presque",
    "over": "plus_de",
    "at least": "au_moins",
    "under": "moins_de",
    "up to": "jusqu'à au_plus",
}
MINUS = "moins"
POINTERS = "étape"
VAGUE = "millions cents milliards"

# Units: see units.py.
UNITS = {
    "millisecond": "millisecondes",
    "second": "seconde secondes",
    "hour": "heure heures",
    "day": "nuits jour jours",
    "week": "semaine semaines",
    "month": "mois",
    "year": "ans année années",
    "millimeter": "millimètres",
    "centimeter": "centimètres",
    "meter": "mètre mètres",
    "kilometer": "kilomètres",
    "inch": "pouces",
    "square meter": "mètres_carrés",
    "milligram": "milligrammes",
    "gram": "gramme grammes",
    "kilogram": "kilogrammes",
    "celsius": "degrés",
    "percent": "pour_cent",
    "percentage point": "points_de_pourcentage point_de_pourcentage",
    "basis point": "points_de_base",
    "times": "fois",
    "cent": "centimes",
}
CURRENCIES = {"EUR": "euro euros", "CHF": "franc francs"}
UNIT_QUALIFIERS = "de"
KEY_SCALES = {1e6: "million millions"}
