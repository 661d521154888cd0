"""English."""

FUNCTION_WORDS = (
    "the a an and or but of to in on at by for with from as is are was were be been being it its this that these "
    "those has have had will would can could should may might must do does did you your i we our they their he "
    "she his her them there which who what when where how than then so if not no also about into per each any all "
    "just only up out over s t ll ve re d m my me us here while more most some both still now"
)

# Cues: see words.py.
SEARCH_STOP_WORDS = (
    "a about after again all also am an and any are as at be because been before being both but by can could d "
    "did do does doing each for from had has have having he her here him his how i if in into is it its just ll m "
    "may me might more most much must my of on once or other our out over re s shall she should so some such t "
    "than that the their them then there these they this those through to too until up us ve very was we were "
    "what when where which while who whom why will with would you your"
)
CLAUSE_WORDS = "and but while whereas versus vs against compared though although"
YES_OR_NO = "yes no yep nope"
NEGATIONS = "not no never cannot without neither nor"
DENIALS = "n't n’t rather_than instead_of"
SUPPOSITIONS = (
    "for_example for_instance e.g. suppose imagine let's_say say, something_like example: format_like looks_like_this "
    "look_like in_the_format in_the_form hypothetical"
)
SUGGESTING = (
    "suggest suggestion recommend advise propose consider try could might perhaps maybe how_about what_about let's "
    "would_you_like want_me_to shall should i'd i_would good_idea reasonable"
)
PROPOSING = (
    "how_about what_about shall_we suggest suggested suggestion suggestions propose proposed proposal day_plan "
    "travel_plan trip_plan"
)
PROJECTING = "would projected projection implies implied extrapolating"
CHOOSING = (
    "set setting offer offering bid bidding ask asking aim aiming budget budgeting target targeting start starting "
    "wait waiting allow allowing limit limiting cap capping raise raising lower lowering increase increasing reduce "
    "reducing put putting aside alert goal"
)
INSTRUCTING = (
    "wait hold press unplug plug switch turn power leave let give allow restart reboot keep try retry check disconnect "
    "remove stay move run set"
)
PLANNING = "i_will i'll let_me i_can i_could i_need_to i_would i_am_going_to i'm_going_to we_will we'll let's"
OFFERING = "i_can i_could i'll i_will i've i_have i'd i'm_able i_am_able we_can we'll we've shall_i would_you_like"
FIRST_PERSON = "i we me my our sent created saved written wrote added drafted searched noted logged submitted"
CALL_REPORTS = "been now successfully search searching results here within"
HEARSAY = (
    "policy website your_site your_terms your_page your_ad advertised told said says promised entitled i_get i'm_owed "
    "you_owe supposed_to guarantee guaranteed i_read i_heard gives_me you_give you_offer you_charge you_allow allowed "
    "your_notes your_records your_system your_docs your_catalog your_catalogue your_brochure your_app your_colleague"
)
ATTRIBUTING = (
    "mention mentioned said told asked request requested requesting reported expected expecting saw quoted heard "
    "understand if whether unable confirm sorry"
)
WISHING = "want like need please change make set update add prefer can could should let's go_with instead"
PAST = (
    "was were had previous previously prior original originally old older earlier before formerly former from until "
    "used_to initial initially changed replaced replacing removed cancelled canceled refund refunded then ago "
    "superseded outdated archived edition version no_longer instead existing last"
)
RESULTS = (
    "total subtotal sum refund refunded charge charged due owe owed balance net new including excluding without "
    "additional difference remaining remainder average mean median overall combined together altogether all come "
    "leave left save saving extra more less fewer over short shortfall excess surplus gap cheaper increase decrease "
    "change growth grew rose fell decline up down higher lower gain drop margin ratio share proportion percentage "
    "portion account represent times adjusted would become result answer apart later earlier prorated equivalent "
    "profit debt flow capital turnover return ebitda payable lowers brings"
)
TOTALS = "total totals subtotal sum altogether"
ADDING = "total totals totaling totalling subtotal sum together combined altogether overall both plus including new"
SUBTRACTING = (
    "left leaves leaving remaining remain remainder rest difference gap more less fewer cheaper extra additional save "
    "saves saving savings short refund refunded net balance over under above below by up down after still change "
    "increase decrease higher lower longer shorter excluding without"
)
DIFFERENCES = (
    "difference differences save saves saving savings refund refunded additional extra remaining remainder more less "
    "cheaper shortfall forfeited owe"
)
OWING = "charge charged pay owe additional extra more"
REPAYING = "refund refunded save saves saving savings less cheaper credited"
OLDER = "current currently original originally old previous existing paid to_be_exchanged"
NEWER = "new replacement updated proposed"
SAMPLING = "some few top first including include includes sample example examples such_as of_the of_which key main"
ILLUSTRATING = "level levels threshold thresholds milestone milestones target targets amount amounts round"
TAKEN_OFF = "less minus discount coupon voucher promo rebate deduction"
MEASURES = {
    "total net revenue sales": "margin margins turnover dso top_line",
    "cost of sales revenue goods sold": "gross cogs dpo dio inventory_turnover",
    "operating income": "operating_margin ebit ebitda coverage",
    "depreciation amortization": "ebitda d&a",
    "net income earnings": "net_margin profit_margin roa roe return_on payout retention",
    "total assets": "roa asset_turnover",
    "total shareholders stockholders equity": "roe equity",
    "total current assets liabilities": "current_ratio working_capital quick_ratio",
    "property plant equipment": "pp&e ppe ppne fixed_asset fixed_assets",
    "purchases property equipment capital expenditures": "capex fcf free_cash_flow",
    "cash provided operating activities": "fcf free_cash_flow operating_cash_flow cash_from_operations",
    "income before tax expense provision": "tax_rate",
    "dividends paid": "payout retention",
    "accounts payable": "dpo",
    "accounts receivable": "dso",
    "inventories": "dio",
}
RISING = (
    "rose rise rises risen rising increase increased increases increasing grew grow grows grown growth growing up "
    "higher more gain gained jumped climbed recovered rebounded above larger bigger greater markup"
)
FALLING = (
    "fell fall falls fallen falling decrease decreased decreases decreasing decline declined declines drop dropped "
    "drops down lower less fewer cheaper discount off save saves saving savings cut reduction reduced shrank below "
    "smaller lost"
)
DEDUCTIONS = (
    "less minus deduct deducted deduction subtract taken discount credit refund fee charge cost expense expenditure "
    "tax paid payment spent spending purchase withdrawal debit outflow loss decrease decline fell drop down used "
    "dividend repurchase repayment coupon voucher deposit removed off promo rebate"
)
COUNTS = "count counts n num number qty quantity size id"
PERCENT_KEYS = "change yield apr apy aer fee interest growth return inflation expense spread commission delta"
LEADING = "right? correct? yes? no? isn't_it aren't_they don't_they doesn't_it is_it_true true_that confirm_that"
REPORTING = (
    "said says saying told tells stated states wrote writes noted notes reports reported according quoted quote "
    "added adds described describes calling warned warns concluded concludes explained claimed argued commented "
    "remarked called calls promised promises praised complained recalled felt mentioned mentions words declared "
    "insisted admitted reads found put"
)
NAMING = (
    "click tap select choose press pick hit open toggle enable check type enter search ask try titled entitled "
    "named labeled labelled marked known such listed shown term word phrase like called under status subject"
)
REPLYING = "reply respond answer confirm type enter say either or status reason"
LABEL_NOUNS = "button tab menu option link section page field setting box folder screen status label"
CALCULATION_WORDS = (
    "total totals totaling totalling together combined altogether overall sum comes works adds leaves leaving "
    "left remaining rest difference gap more less fewer cheaper extra save saves saving savings short average"
)
RATES = (
    "per each every apiece rate price prices cost costs unit hourly daily nightly weekly monthly yearly annual annually"
)
AVERAGES = "averag mean typical usual per_"
CODE_NAMES = "code reference coupon voucher confirmation locator checkout Code"
REMAINDERS = "the_rest remainder remaining the_other"
UNDOING = "before excluding excl. without net_ pre- original"
ASKS_AMOUNT = "how_much how_many total owe cost enough"

# Regular expressions: see patterns.py.
OTHER_DAY = r"\b(?:(?:next|following|previous) (?:day|morning|night)|day (?:after|before)|overnight)\b|\+ ?1\b"
CONDITIONAL = r"\b(?:if|when|unless|provided|as long as|conditions?|criteria)\b"
_MATERIAL = r"(?:context|facts|documents?|passages?|notes?|sources?|article|excerpts?|text|snippets?|search results)"
PRESENTING = (
    rf"(?m:^)[ \t#*]*<?{_MATERIAL}(?: information is below\.|\**[:>]|[ \t]*\n)"
    r"|\b(?:answer|use|using|based on|given|summari[sz]e|here (?:is|are))\b[^\n:.?]{0,60}"
    rf"\b(?:{_MATERIAL}|following|below)\b[^\n:?]{{0,200}}(?::|\.\s*\n)"
)
_OUT_OF_DATE = (
    r"(?:superseded|obsolete|outdated|out of date|archived|withdrawn|no longer (?:valid|current|in (?:effect|force)))"
)
CALLS_ITSELF_OLD = (
    rf"\bthis (?:\w+ )?(?:document|page|policy|version|article|guide|edition|notice|list) "
    rf"(?:is|was|has been) (?:now )?(?:{_OUT_OF_DATE}|deprecated|replaced)"
    rf"|(?:^[\W_]*|[(\[]|, | [-–—] |status: *){_OUT_OF_DATE}(?= (?:by|on|in|as of)\b| *(?:[)\]:.,*–—-]|$))"
)
_PARTICIPLE = (
    r"(?:\w+ed|sent|set|put|made|found|paid|done|run|ran|taken|took|given|gave|written|wrote|bought|sold|reset|split"
    r"|built|withdrawn|frozen|shut|told|got|left|held)\b"
)
_ADVERBS = r"(?:(?:\w+ly|now|also|just|already|all|both|gone ahead and|went ahead and) ){0,3}"
ACTION = (
    rf"\b(?:I|we)(?:['’]ve| have)? {_ADVERBS}{_PARTICIPLE}"
    rf"|\b(?:has|have|['’]s|['’]ve) {_ADVERBS}been {_ADVERBS}{_PARTICIPLE}"
    rf"|\b(?:is|are) (?:now|being) {_PARTICIPLE}|\bsuccessful(?:ly)?\b|\bwent through\b"
    r"|\ball (?:set|done|sorted)\b|\btaken care of\b|^\W*(?:it['’]s |that['’]s )?(?:done|sorted|\w+ed)\W*(?:[!,.–—]|$)"
)
OVER_ROWS = (
    r"\b(?:only|other|others|all|every|both|none|neither|any|no|than|most|least|first|last|next"
    r"|(?!(?:requ|inter|sugg|inv|gu|t|r|w|b)est\b)\w+est)\b"
)
RELATIVE_TIME = (
    r"\b(?:within|ago|hours?|days|weeks?|months?|past|passed|overdue|expired?|upcoming|future|recent(?:ly)?|window"
    r"|today|tomorrow|yesterday)\b"
)

# Dates and times: see calendar.py.
MONTHS = {
    1: "january",
    2: "february",
    3: "march",
    4: "april",
    5: "may",
    6: "june",
    7: "july",
    8: "august",
    9: "september",
    10: "october",
    11: "november",
    12: "december",
}
SHORT_MONTHS = {
    1: "jan",
    2: "feb",
    3: "mar",
    4: "apr",
    6: "jun",
    7: "jul",
    8: "aug",
    9: "sep sept",
    10: "oct",
    11: "nov",
    12: "dec",
}
DOUBTFUL_MONTHS = "may march august april june"
BEFORE_MONTH = "in of by since until till from to through for last next this early late mid and than"
WEEKDAYS = {
    0: "monday mondays",
    1: "tuesday tuesdays",
    2: "wednesday wednesdays",
    3: "thursday thursdays",
    4: "friday fridays",
    5: "saturday saturdays",
    6: "sunday sundays",
}
SHORT_WEEKDAYS = {0: "mon", 1: "tue tues", 2: "wed", 3: "thu thur thurs", 4: "fri", 5: "sat", 6: "sun"}
WEEKDAY_KEYS = {0: "mo", 1: "tu", 2: "we", 3: "th", 4: "fr", 5: "sa", 6: "su"}
NOW = "today current now date:"
OPENING = "open opens opening hours available staffed daily weekdays weekends"
ALL_DAY = "around_the_clock round_the_clock day_and_night"
MONTH_ENDS = "last_day_of end_of_the_month end_of_that_month end_of_month month-end month_end"
QUARTER_WORDS = "quarter"
QUARTER_ORDINALS = {1: "first 1st", 2: "second 2nd", 3: "third 3rd", 4: "fourth 4th"}
RELATIVE_DAYS = {-1: "yesterday", 0: "today tonight", 1: "tomorrow", 2: "day_after_tomorrow"}
MORNING = "am a.m. a.m a._m. in_the_morning"
AFTERNOON = "pm p.m. p.m p._m. in_the_afternoon in_the_evening at_night"
NAMED_TIMES = {0: "midnight", 12: "noon midday"}
CLOCK_AFTER = "o'clock o’clock"
ZONES = "eastern pacific local zone"
TIMESTAMP_KEYS = """at time timestamp ts date dt created updated modified mtime ctime published posted sent due deadline
    expires expiry exp start end epoch sunrise sunset"""
WORKDAYS = "business working"
DAY_EDGES = "before after until through from last_day expire eve next_day previous"
CLOCK_PARTS = {30: "half", 15: "quarter", 5: "five", 10: "ten", 20: "twenty", 25: "twenty-five"}
HOURS = {
    1: "one",
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    11: "eleven",
    12: "twelve",
}

# Numbers: see numerals.py.
SCALES = {
    1e2: "hundred",
    1e3: "thousand thousands grand",
    1e5: "lakh lakhs",
    1e6: "mn mln million millions",
    1e7: "crore crores",
    1e9: "bn bln billion billions",
    1e12: "tn trillion trillions",
}
MONEY_SCALES = {1e9: "b"}
JOINER = "and"
ARTICLES = "a an"
PER = "per"
POINTS = "points"
ORDINALS = {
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
COUNTED_IN_ORDER = (
    "day night week month year season term time round attempt try party option way reason person user poster "
    "reviewer customer child dose location site straight consecutive"
)
DENOMINATORS = {
    2: "half",
    3: "third thirds",
    4: "quarter quarters fourths",
    5: "fifth fifths",
    10: "tenth tenths",
}
HALVES = "half"
NUMBER_NOUNS = {
    (12, ""): "dozen",
    (2, "times"): "twice double doubled doubles",
    (3, "times"): "thrice triple tripled",
    (50, "percent"): "halve halved halves halving",
    (1, "hour"): "hourly",
    (1, "day"): "daily nightly",
    (1, "week"): "weekly",
    (2, "week"): "fortnight fortnightly biweekly",
    (1, "month"): "monthly",
    (3, "month"): "quarterly",
    (1, "year"): "yearly annual annually",
}
AND_A_PART = {0.5: "and_a_half", 0.25: "and_a_quarter"}
RANGE_WORDS = "to through or and"
COMPARISONS = "versus vs vs. against compared_with compared_to from up_from down_from to"
OUT_OF = "in out_of of of_the out_of_every in_every on_every for_every"
HEDGES_BEFORE = {
    "about": "about around roughly approximately approx approx. circa ca. c. estimated close_to near some or_so",
    "nearly": "nearly almost just_under a_little_under slightly_under just_shy_of just_below just_short_of",
    "over": (
        "over more_than above greater_than exceeding exceeds exceed exceeded in_excess_of upwards_of beyond "
        "longer_than higher_than older_than larger_than past topped topping surpassed surpassing"
    ),
    "at least": "at_least minimum_of minimum no_less_than no_fewer_than not_less_than",
    "under": "under less_than fewer_than below shorter_than lower_than short_of younger_than",
    "up to": (
        "up_to at_most maximum_of maximum max no_more_than not_more_than as_much_as as_many_as as_high_as within"
    ),
}
HEDGES_AFTER = {
    "about": "or_so ish",
    "at least": "odd or_more or_higher or_above or_older or_over and_up and_over and_above plus",
    "up to": "or_less or_fewer or_lower or_younger or_under or_below and_under",
}
MINUS = "minus negative"
POINTERS = (
    "step steps passage passages source sources document documents doc chunk chunks option point item note tip "
    "part method example reference paragraph excerpt snippet context result"
)
VAGUE = "o oh hundreds thousands millions billions"

# Units: see units.py.
UNITS = {
    "nanosecond": "nanoseconds",
    "microsecond": "microseconds",
    "millisecond": "msec millis milliseconds",
    "second": "sec secs seconds",
    "minute": "mins minutes",
    "hour": "hr hrs hours hourly",
    "day": "days night nights",
    "week": "wk wks weeks",
    "month": "mo mos months",
    "year": "yr yrs years",
    "decade": "decades",
    "century": "centuries",
    "millimeter": "millimeters millimetre millimetres",
    "centimeter": "centimeters centimetre centimetres",
    "meter": "meters metre metres",
    "kilometer": "kms kilometers kilometre kilometres",
    "inch": "inches in.",
    "foot": "ft feet",
    "yard": "yd yds yards",
    "mile": "mi miles",
    "square meter": "sqm sq_m square_meters square_metre square_metres",
    "square foot": "sqft sq_ft square_feet",
    "square kilometer": "sq_km square_kilometers square_kilometres",
    "square mile": "sq_mi square_miles",
    "hectare": "hectares",
    "acre": "acres",
    "microgram": "mcg micrograms",
    "milligram": "milligrams",
    "gram": "gr grams",
    "kilogram": "kgs kilo kilos kilograms",
    "tonne": "tonnes ton tons metric_tons",
    "ounce": "oz ounces",
    "pound": "lb lbs pounds",
    "milliliter": "milliliters millilitre millilitres",
    "liter": "liters litre litres",
    "hectoliter": "hectoliters hectolitre hectolitres",
    "cubic meter": "cubic_meters cubic_metres",
    "teaspoon": "tsp teaspoons",
    "tablespoon": "tbsp tbs tablespoons",
    "fluid ounce": "fl_oz fluid_ounces oz ounce ounces",
    "cup": "cups",
    "pint": "pints",
    "quart": "qt quarts",
    "gallon": "gal gallons",
    "byte": "bytes",
    "kilobyte": "kilobytes",
    "megabyte": "megabytes",
    "gigabyte": "gigabytes gigs",
    "terabyte": "terabytes",
    "kibibyte": "kilobytes",
    "mebibyte": "mi megabytes",
    "gibibyte": "gigabytes",
    "tebibyte": "terabytes",
    "gbps": "gigabit",
    "m/s": "mps meters_per_second metres_per_second",
    "km/h": "kph kmh kmph kilometers_per_hour kilometres_per_hour km_per_hour",
    "mph": "miles_per_hour miles_an_hour",
    "knot": "knots kt kts kn",
    "watt": "watts",
    "kilowatt": "kilowatts",
    "megawatt": "megawatts",
    "kwh": "kilowatt_hours",
    "mwh": "megawatt_hours",
    "mah": "milliamp_hours",
    "ah": "amp_hours",
    "volt": "volts",
    "celsius": "degrees_celsius degrees_c degree degrees",
    "fahrenheit": "degrees_fahrenheit degrees_f degree degrees",
    "percent": "pct per_cent",
    "percentage point": "pp ppt percentage_points",
    "basis point": "bp bps basis_points",
    "times": "fold",
    "cent": "cents minor p pence ct",
}
CURRENCIES = {
    "USD": "dollar dollars us_dollars bucks",
    "CAD": "dollar dollars canadian_dollars",
    "AUD": "dollar dollars australian_dollars",
    "NZD": "dollar dollars",
    "SGD": "dollar dollars",
    "HKD": "dollar dollars",
    "MXN": "peso pesos",
    "EUR": "euro euros",
    "GBP": "pound pounds quid",
    "JPY": "yen",
    "CNY": "yuan",
    "INR": "rupee rupees",
    "CHF": "franc francs",
    "BRL": "reais",
    "SEK": "kronor",
    "NOK": "kroner",
    "DKK": "kroner",
    "ZAR": "rand",
}
UNIT_QUALIFIERS = (
    "business working calendar full more extra additional consecutive straight further whole paid unpaid sick "
    "vacation unused remaining free clear short long of us u.s."
)
KEY_SCALES = {1e3: "thousand thousands 000s", 1e6: "mn million millions", 1e9: "bn billion billions"}
MONEY_KEYS = "price cost amount fee fare balance subtotal revenue salary charge refund"
