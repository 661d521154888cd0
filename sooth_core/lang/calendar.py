"""The names of months, weekdays, quarters and times of day."""

from sooth_core.lang.table import all_meanings, all_words

MONTHS: dict[str, int] = all_meanings("MONTHS")
SHORT_MONTHS: dict[str, int] = all_meanings("SHORT_MONTHS")
# Also ordinary words or names, so alone they are months only after a word such as "in".
DOUBTFUL_MONTHS = all_words("DOUBTFUL_MONTHS")
BEFORE_MONTH = all_words("BEFORE_MONTH")
WEEKDAYS: dict[str, int] = all_meanings("WEEKDAYS")
SHORT_WEEKDAYS: dict[str, int] = all_meanings("SHORT_WEEKDAYS")
WEEKDAY_KEYS: dict[str, int] = all_meanings("WEEKDAY_KEYS")
# After one of these, or under such a key, "08-22" is a range of hours.
OPENING = all_words("OPENING")
# After one of these, a date in the system prompt is today's.
NOW = all_words("NOW")
ALL_DAY = all_words("ALL_DAY")
MONTH_ENDS = all_words("MONTH_ENDS")
QUARTER_WORDS = all_words("QUARTER_WORDS")
QUARTER_ORDINALS: dict[str, int] = all_meanings("QUARTER_ORDINALS")
RELATIVE_DAYS: dict[str, int] = all_meanings("RELATIVE_DAYS")
MORNING = all_words("MORNING")
AFTERNOON = all_words("AFTERNOON")
NAMED_TIMES: dict[str, int] = all_meanings("NAMED_TIMES")
CLOCK_BEFORE = all_words("CLOCK_BEFORE")
FRENCH_CLOCK_BEFORE = all_words("BEFORE_HOUR")
CLOCK_AFTER = all_words("CLOCK_AFTER")
ZONES = all_words("ZONES")
# A key with one of these words may hold seconds since 1970.
TIMESTAMP_KEYS = all_words("TIMESTAMP_KEYS")
WORKDAYS = all_words("WORKDAYS")
# With one of these, a limit may be told by the day beside it: "until 9 June" is also "from 10 June".
DAY_EDGES = all_words("DAY_EDGES")
CLOCK_PARTS: dict[str, int] = all_meanings("CLOCK_PARTS")
HOURS: dict[str, int] = all_meanings("HOURS")
