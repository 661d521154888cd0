"""Units and currencies. A spelling that is listed twice, such as "pound", keeps both meanings."""

from sooth_core.lang.table import by_word, listed

DAY = 86400.0
YEAR = 365.25 * DAY

# For each dimension: the unit's name, its size in the dimension's base unit, and its other spellings.
UNITS: dict[str, list[tuple[str, float, str]]] = {
    "time": [
        ("nanosecond", 1e-9, "ns nanoseconds"),
        ("microsecond", 1e-6, "µs μs microseconds"),
        ("millisecond", 1e-3, "ms msec millis milliseconds millisekunden milisegundos millisecondes milidetik 毫秒"),
        ("second", 1, "s sec secs seconds sekunde sekunden segundo segundos seconde secondes detik 秒 秒钟"),
        ("minute", 60, "m min mins minutes minuten minuto minutos menit 分钟 分"),
        ("hour", 3600, "h hr hrs hours hourly std stunde stunden hora horas heure heures jam 小时 个小时"),
        (
            "day",
            DAY,
            """d days night nights nächte noches nuits tag tage tagen werktage werktagen día días jour jours hari
            天 日 个工作日""",
        ),
        ("week", 7 * DAY, "wk wks weeks woche wochen semana semanas semaine semaines minggu pekan 周 星期 个星期"),
        ("month", YEAR / 12, "mo mos months monat monate monaten mes meses mois bulan 个月"),
        ("year", YEAR, "y yr yrs years jahr jahre jahren año años ans année années tahun 年 岁 周岁"),
        ("decade", 10 * YEAR, "decades jahrzehnte décadas"),
        ("century", 100 * YEAR, "centuries"),
    ],
    "length": [
        ("nanometer", 1e-9, "nm"),
        ("millimeter", 1e-3, "mm millimeters millimetre millimetres milímetros millimètres 毫米"),
        ("centimeter", 1e-2, "cm centimeters centimetre centimetres zentimeter centímetros centimètres 厘米"),
        ("meter", 1, "m meters metre metres metern metro metros mètre mètres 米"),
        ("kilometer", 1e3, "km kms kilometers kilometre kilometres kilometern kilómetros kilomètres 公里 千米"),
        ("inch", 0.0254, 'inches in. ″ " zoll pulgadas pouces inci 英寸'),
        ("foot", 0.3048, "ft feet ′"),
        ("yard", 0.9144, "yd yds yards"),
        ("mile", 1609.344, "mi miles meilen millas 英里"),
    ],
    "area": [
        ("square meter", 1, "m² m2 sqm sq_m square_meters square_metre square_metres qm quadratmeter 平方米"),
        ("square meter", 1, "metros_cuadrados mètres_carrés meter_persegi"),
        ("square foot", 0.09290304, "ft² sqft sq_ft square_feet"),
        ("square kilometer", 1e6, "km² km2 sq_km square_kilometers square_kilometres 平方公里"),
        ("square mile", 2589988.11, "sq_mi square_miles"),
        ("hectare", 1e4, "ha hectares hektar hectáreas 公顷"),
        ("acre", 4046.8564, "acres"),
    ],
    "mass": [
        ("microgram", 1e-6, "µg μg ug mcg micrograms 微克"),
        ("milligram", 1e-3, "mg milligrams milligramm miligramos milligrammes miligram 毫克"),
        ("gram", 1, "g gr grams gramm gramos gramme grammes 克"),
        ("kilogram", 1e3, "kg kgs kilo kilos kilograms kilogramm kilogramos kilogrammes 公斤 千克"),
        ("tonne", 1e6, "t tonnes ton tons metric_tons tonnen toneladas 吨"),
        ("ounce", 28.349523, "oz ounces"),
        ("stone", 6350.29318, ""),
        ("pound", 453.59237, "lb lbs pounds"),
    ],
    "volume": [
        ("milliliter", 1e-3, "ml cc milliliters millilitre millilitres mililitros mililiter 毫升"),
        ("centiliter", 1e-2, "cl"),
        ("liter", 1, "l liters litre litres litern litro litros 升"),
        ("hectoliter", 100, "hl hectoliters hectolitre hectolitres"),
        ("cubic meter", 1e3, "m³ m3 cubic_meters cubic_metres 立方米"),
        ("teaspoon", 0.00492892, "tsp teaspoons"),
        ("tablespoon", 0.01478676, "tbsp tbs tablespoons"),
        ("fluid ounce", 0.02957353, "fl_oz fluid_ounces oz ounce ounces"),
        ("cup", 0.23658824, "cups"),
        ("pint", 0.47317647, "pints"),
        ("quart", 0.94635295, "qt quarts"),
        ("gallon", 3.78541178, "gal gallons"),
    ],
    "data": [
        ("byte", 1, "bytes"),
        ("kilobyte", 1e3, "kb kilobytes"),
        ("megabyte", 1e6, "mb m megabytes"),
        ("gigabyte", 1e9, "gb g gigabytes gigs"),
        ("terabyte", 1e12, "tb terabytes"),
        ("kibibyte", 2**10, "kib kb kilobytes"),
        ("mebibyte", 2**20, "mib mi mb megabytes"),
        ("gibibyte", 2**30, "gib gi gb gigabytes"),
        ("tebibyte", 2**40, "tib tb terabytes"),
    ],
    "data rate": [("kbps", 1e3, "kbit/s"), ("mbps", 1e6, "mbit/s mbit"), ("gbps", 1e9, "gbit/s gbit gigabit")],
    "speed": [
        ("m/s", 1, "mps meters_per_second metres_per_second"),
        ("km/h", 1 / 3.6, "kph kmh kmph km/jam kilometers_per_hour kilometres_per_hour km_per_hour"),
        ("mph", 0.44704, "miles_per_hour miles_an_hour"),
        ("knot", 0.514444, "knots kt kts kn"),
    ],
    "power": [("watt", 1, "w watts 瓦"), ("kilowatt", 1e3, "kw kilowatts 千瓦"), ("megawatt", 1e6, "mw megawatts")],
    "energy": [("wh", 1, ""), ("kwh", 1e3, "kilowatt_hours 千瓦时"), ("mwh", 1e6, "megawatt_hours"), ("gwh", 1e9, "")],
    "frequency": [("hertz", 1, "hz"), ("kilohertz", 1e3, "khz"), ("megahertz", 1e6, "mhz"), ("gigahertz", 1e9, "ghz")],
    "charge": [("mah", 1e-3, "milliamp_hours"), ("ah", 1, "amp_hours")],
    "voltage": [("volt", 1, "v volts"), ("kilovolt", 1e3, "kv")],
    "pressure": [("hectopascal", 100, "hpa mbar"), ("kilopascal", 1e3, "kpa"), ("bar", 1e5, ""), ("psi", 6894.757, "")],
    "temperature": [
        ("celsius", 1, "°c ℃ ºc °_c c degrees_celsius degrees_c grad_celsius derajat_celsius 摄氏度"),
        ("fahrenheit", 5 / 9, "°f ℉ ºf °_f f degrees_fahrenheit degrees_f 华氏度"),
        ("celsius", 1, "° degree degrees grad grados degrés derajat 度"),
        ("fahrenheit", 5 / 9, "° degree degrees"),
    ],
    "percent": [("percent", 1, "% ％ pct per_cent prozent por_ciento pour_cent persen")],
    "points": [
        ("percentage point", 1, "pp ppt percentage_points prozentpunkte prozentpunkten puntos_porcentuales 个百分点"),
        ("percentage point", 1, "points_de_pourcentage point_de_pourcentage poin_persentase"),
        ("basis point", 0.01, "bp bps basis_points basispunkte puntos_básicos points_de_base basis_poin 个基点"),
    ],
    "times": [("times", 1, "x × fold mal veces fois kali 倍")],
    "money": [("cent", 0.01, "cents minor ¢ c p pence ct céntimos centavos centimes")],
}
OFFSETS = {"fahrenheit": -160 / 9}

# "$" and "¥" each stand for several currencies.
CURRENCIES = {
    "USD": "$ us$ usd dollar dollars us_dollars bucks dólar dólares dolar 美元",
    "CAD": "$ c$ ca$ cad dollar dollars canadian_dollars",
    "AUD": "$ a$ au$ aud dollar dollars australian_dollars",
    "NZD": "$ nz$ nzd dollar dollars",
    "SGD": "$ s$ sgd dollar dollars",
    "HKD": "$ hk$ hkd dollar dollars 港元",
    "MXN": "$ mx$ mxn peso pesos",
    "EUR": "€ eur euro euros 欧元",
    "GBP": "£ gbp pound pounds quid 英镑",
    "JPY": "¥ ￥ jpy yen 日元 円",
    "CNY": "¥ ￥ cny rmb yuan 元 块 人民币",
    "IDR": "rp rp. idr rupiah",
    "INR": "₹ rs rs. inr rupee rupees",
    "CHF": "chf franc francs franken",
    "BRL": "r$ brl reais",
    "KRW": "₩ krw",
    "SEK": "kr sek kronor",
    "NOK": "kr nok kroner",
    "DKK": "kr dkk kroner",
    "PLN": "zł pln",
    "ZAR": "zar rand",
}
# Words that may stand between a number and its unit: "5 business days".
UNIT_QUALIFIERS = listed(
    """business working calendar full more extra additional consecutive straight further whole paid unpaid sick vacation
    unused remaining free clear short long weitere de of us u.s. )"""
)
# What a bare number in a record may be counted in, where its key does not say.
UNSTATED_UNITS = listed("cent millisecond second minute hour day month byte meter gram")
KEY_SCALES = by_word(
    {
        1e3: "k thousand thousands 000 000s ribu tsd teur",
        1e4: "万",
        1e6: "m mn mm million millions juta mio millones musd meur",
        1e8: "亿",
        1e9: "bn billion billions miliar mrd",
    }
)
MONEY_KEYS = listed("price cost amount fee fare balance subtotal revenue salary charge refund")
# How many smaller periods make one, for "$9 a month is $108 a year".
PERIODS = {
    "year": ((12, "months"), (52, "weeks"), (365, "days")),
    "month": ((30, "days"),),
    "week": ((7, "days"),),
    "day": ((24, "hours"),),
    "hour": ((60, "minutes"),),
    "minute": ((60, "seconds"),),
}
