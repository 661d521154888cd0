"""Spanish."""

FUNCTION_WORDS = (
    "el la los las de del y o es son un una en por para con que se su sus al no lo más está tiene fue cuesta hay "
    "tu cuánto"
)

# Cues: see words.py.
CLAUSE_WORDS = "y pero"
NEGATIONS = "ni"
LEADING = "verdad? cierto?"
REPORTING = "dijo afirmó según"
NAMING = "pulse seleccione"
CALCULATION_WORDS = "más menos queda"
RATES = "precio por cada"
AVERAGES = "promedio media"
CODE_NAMES = "código"
REMAINDERS = "el_resto"
ASKS_AMOUNT = "cuánt"

# Dates and times: see calendar.py.
MONTHS = {
    1: "enero",
    2: "febrero",
    3: "marzo",
    4: "abril",
    5: "mayo",
    6: "junio",
    7: "julio",
    8: "agosto",
    9: "septiembre setiembre",
    10: "octubre",
    11: "noviembre",
    12: "diciembre",
}
SHORT_MONTHS = {1: "ene", 4: "abr", 12: "dic"}
DOUBTFUL_MONTHS = "mayo julio"
BEFORE_MONTH = "en de"
WEEKDAYS = {
    0: "lunes",
    1: "martes",
    2: "miércoles",
    3: "jueves",
    4: "viernes",
    5: "sábado sábados",
    6: "domingo domingos",
}
OPENING = "abierto"
QUARTER_WORDS = "trimestre"
QUARTER_ORDINALS = {1: "primer", 2: "segundo", 3: "tercer", 4: "cuarto"}
RELATIVE_DAYS = {-1: "ayer", 0: "hoy"}
MORNING = "de_la_mañana"
AFTERNOON = "de_la_tarde de_la_noche"
NAMED_TIMES = {0: "medianoche", 12: "mediodía"}
CLOCK_BEFORE = "a_las las"
WORKDAYS = "hábiles laborables"

# Numbers: see numerals.py.
DECIMAL_COMMA = True
SCALES = {1e3: "mil", 1e6: "millón millon millones", 1e9: "mil_millones", 1e12: "billón billones"}
JOINER = "y"
ARTICLES = "un una"
POINTS = "puntos"
DENOMINATORS = {2: "mitad", 3: "tercio tercios tercera", 4: "cuarto cuartos", 5: "quinto quinta"}
HALVES = "mitad"
NUMBER_NOUNS = {(12, ""): "docena"}
AND_A_PART = {0.5: "y_media y_medio", 0.25: "y_cuarto"}
RANGE_WORDS = "a y o"
OUT_OF = "de de_cada"
HEDGES_BEFORE = {
    "about": "aproximadamente unos unas alrededor_de cerca_de",
    "nearly": "casi",
    "over": "más_de",
    "at least": "al_menos como_mínimo",
    "under": "menos_de",
    "up to": "hasta como_máximo",
}
MINUS = "menos"
POINTERS = "paso fuente"
VAGUE = "unas unos millones cientos miles"

# Units: see units.py.
UNITS = {
    "millisecond": "milisegundos",
    "second": "segundo segundos",
    "minute": "minuto minutos",
    "hour": "hora horas",
    "day": "noches día días",
    "week": "semana semanas",
    "month": "mes meses",
    "year": "y año años",
    "decade": "décadas",
    "millimeter": "milímetros",
    "centimeter": "centímetros",
    "meter": "metro metros",
    "kilometer": "kilómetros",
    "inch": "pulgadas",
    "mile": "millas",
    "square meter": "metros_cuadrados",
    "hectare": "hectáreas",
    "milligram": "miligramos",
    "gram": "gramos",
    "kilogram": "kilogramos",
    "tonne": "toneladas",
    "milliliter": "mililitros",
    "liter": "litro litros",
    "celsius": "grados",
    "percent": "por_ciento",
    "percentage point": "puntos_porcentuales",
    "basis point": "puntos_básicos",
    "times": "veces",
    "cent": "céntimos centavos",
}
CURRENCIES = {"USD": "dólar dólares", "MXN": "peso pesos", "EUR": "euro euros"}
UNIT_QUALIFIERS = "de"
KEY_SCALES = {1e6: "millones"}
