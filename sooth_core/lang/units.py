"""Units and currencies. A spelling that is listed twice, such as "pound", keeps both meanings."""

from sooth_core.lang.table import all_meanings, all_spellings, all_words, listed

DAY = 86400.0
YEAR = 365.25 * DAY

# For each dimension: the size of each unit in the dimension's base unit.
_SIZES: dict[str, dict[str, float]] = {
    "time": {
        "nanosecond": 1e-9,
        "microsecond": 1e-6,
        "millisecond": 1e-3,
        "second": 1,
        "minute": 60,
        "hour": 3600,
        "day": DAY,
        "week": 7 * DAY,
        "month": YEAR / 12,
        "year": YEAR,
        "decade": 10 * YEAR,
        "century": 100 * YEAR,
    },
    "length": {
        "nanometer": 1e-9,
        "millimeter": 1e-3,
        "centimeter": 1e-2,
        "meter": 1,
        "kilometer": 1e3,
        "inch": 0.0254,
        "foot": 0.3048,
        "yard": 0.9144,
        "mile": 1609.344,
    },
    "area": {
        "square meter": 1,
        "square foot": 0.09290304,
        "square kilometer": 1e6,
        "square mile": 2589988.11,
        "hectare": 1e4,
        "acre": 4046.8564,
    },
    "mass": {
        "microgram": 1e-6,
        "milligram": 1e-3,
        "gram": 1,
        "kilogram": 1e3,
        "tonne": 1e6,
        "ounce": 28.349523,
        "stone": 6350.29318,
        "pound": 453.59237,
    },
    "volume": {
        "milliliter": 1e-3,
        "centiliter": 1e-2,
        "liter": 1,
        "hectoliter": 100,
        "cubic meter": 1e3,
        "teaspoon": 0.00492892,
        "tablespoon": 0.01478676,
        "fluid ounce": 0.02957353,
        "cup": 0.23658824,
        "pint": 0.47317647,
        "quart": 0.94635295,
        "gallon": 3.78541178,
    },
    "data": {
        "byte": 1,
        "kilobyte": 1e3,
        "megabyte": 1e6,
        "gigabyte": 1e9,
        "terabyte": 1e12,
        "kibibyte": 2**10,
        "mebibyte": 2**20,
        "gibibyte": 2**30,
        "tebibyte": 2**40,
    },
    "data rate": {"kbps": 1e3, "mbps": 1e6, "gbps": 1e9},
    "speed": {"m/s": 1, "km/h": 1 / 3.6, "mph": 0.44704, "knot": 0.514444},
    "power": {"watt": 1, "kilowatt": 1e3, "megawatt": 1e6},
    "energy": {"wh": 1, "kwh": 1e3, "mwh": 1e6, "gwh": 1e9},
    "frequency": {"hertz": 1, "kilohertz": 1e3, "megahertz": 1e6, "gigahertz": 1e9},
    "charge": {"mah": 1e-3, "ah": 1},
    "voltage": {"volt": 1, "kilovolt": 1e3},
    "pressure": {"hectopascal": 100, "kilopascal": 1e3, "bar": 1e5, "psi": 6894.757},
    "temperature": {"celsius": 1, "fahrenheit": 5 / 9},
    "percent": {"percent": 1},
    "points": {"percentage point": 1, "basis point": 0.01},
    "times": {"times": 1},
    "money": {"cent": 0.01},
}
_SPELLINGS = all_spellings("UNITS")
# For each dimension: a unit's name, its size, and its other spellings.
UNITS: dict[str, list[tuple[str, float, str]]] = {
    dimension: [(name, size, _SPELLINGS.get(name, "")) for name, size in sizes.items()]
    for dimension, sizes in _SIZES.items()
}
OFFSETS = {"fahrenheit": -160 / 9}

# "$" and "¥" each stand for several currencies.
CURRENCIES: dict[str, str] = all_spellings("CURRENCIES")
# Words that may stand between a number and its unit: "5 business days".
UNIT_QUALIFIERS = all_words("UNIT_QUALIFIERS")
# What a bare number in a record may be counted in, where its key does not say.
UNSTATED_UNITS = listed("cent millisecond second minute hour day month byte meter gram")
KEY_SCALES: dict[str, float] = all_meanings("KEY_SCALES")
MONEY_KEYS = all_words("MONEY_KEYS")
# How many smaller periods make one, for "$9 a month is $108 a year".
PERIODS = {
    "year": ((12, "months"), (52, "weeks"), (365, "days")),
    "month": ((30, "days"),),
    "week": ((7, "days"),),
    "day": ((24, "hours"),),
    "hour": ((60, "minutes"),),
    "minute": ((60, "seconds"),),
}
