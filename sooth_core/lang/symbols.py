"""Signs and abbreviations that all languages share."""

# Dates and times: see calendar.py.
ALL_DAY = "24_7"
QUARTER_ORDINALS = {1: "i", 2: "ii", 3: "iii", 4: "iv"}
ZONES = "utc gmt est edt cst cdt mst mdt pst pdt cet cest bst ist jst aest et pt"

# Numbers: see numerals.py.
SCALES = {1e3: "k"}
MONEY_SCALES = {1e6: "m mm", 1e12: "t"}
RANGE_WORDS = "- – — ~"
OUT_OF = "/"
HEDGES_BEFORE = {"about": "~ ≈", "over": ">", "at least": "min ≥ >=", "under": "<", "up to": "≤ <="}
HEDGES_AFTER = {"at least": "+"}

# Units: see units.py.
UNITS = {
    "nanosecond": "ns",
    "microsecond": "µs μs",
    "millisecond": "ms",
    "second": "s",
    "minute": "m min",
    "hour": "h",
    "day": "d",
    "nanometer": "nm",
    "millimeter": "mm",
    "centimeter": "cm",
    "meter": "m",
    "kilometer": "km",
    "inch": '″ "',
    "foot": "′",
    "square meter": "m² m2",
    "square foot": "ft²",
    "square kilometer": "km² km2",
    "hectare": "ha",
    "microgram": "µg μg ug",
    "milligram": "mg",
    "gram": "g",
    "kilogram": "kg",
    "tonne": "t",
    "milliliter": "ml cc",
    "centiliter": "cl",
    "liter": "l",
    "hectoliter": "hl",
    "cubic meter": "m³ m3",
    "kilobyte": "kb",
    "megabyte": "mb m",
    "gigabyte": "gb g",
    "terabyte": "tb",
    "kibibyte": "kib kb",
    "mebibyte": "mib mb",
    "gibibyte": "gib gi gb",
    "tebibyte": "tib tb",
    "kbps": "kbit/s",
    "mbps": "mbit/s mbit",
    "gbps": "gbit/s gbit",
    "watt": "w",
    "kilowatt": "kw",
    "megawatt": "mw",
    "hertz": "hz",
    "kilohertz": "khz",
    "megahertz": "mhz",
    "gigahertz": "ghz",
    "volt": "v",
    "kilovolt": "kv",
    "hectopascal": "hpa mbar",
    "kilopascal": "kpa",
    "celsius": "°c ℃ ºc °_c c °",
    "fahrenheit": "°f ℉ ºf °_f f °",
    "percent": "% ％",
    "times": "x ×",
    "cent": "¢ c",
}
CURRENCIES = {
    "USD": "$ us$ usd",
    "CAD": "$ c$ ca$ cad",
    "AUD": "$ a$ au$ aud",
    "NZD": "$ nz$ nzd",
    "SGD": "$ s$ sgd",
    "HKD": "$ hk$ hkd",
    "MXN": "$ mx$ mxn",
    "EUR": "€ eur",
    "GBP": "£ gbp",
    "JPY": "¥ ￥ jpy",
    "CNY": "¥ ￥ cny rmb",
    "IDR": "rp rp. idr",
    "INR": "₹ rs rs. inr",
    "CHF": "chf",
    "BRL": "r$ brl",
    "KRW": "₩ krw",
    "SEK": "kr sek",
    "NOK": "kr nok",
    "DKK": "kr dkk",
    "PLN": "zł pln",
    "ZAR": "zar",
}
UNIT_QUALIFIERS = ")"
KEY_SCALES = {1e3: "k 000", 1e6: "m mm musd meur"}
