"""Seeded examples that apply a rule to a case: opening days, thresholds and counts of nothing.

As in records.py, the answer is drawn first, and only then is the source made to agree with it or not.
"""

import calendar
import json
import random
from collections.abc import Iterator

from training.examples import Example
from training.generated.records import example_from, invented_name, truth

_PLACES = ["The clinic", "The help desk", "Our showroom", "The archive", "Live chat", "The depot", "The ticket office"]
_OPEN = ["is open", "is available", "operates", "is staffed", "can be reached"]
_SHUT = ["is closed", "isn't open", "is not available", "doesn't operate"]
_SCHEDULES = {
    "Monday to Friday": range(5),
    "Mon-Fri": range(5),
    "on weekdays": range(5),
    "Monday through Friday": range(5),
    "on Saturdays and Sundays": range(5, 7),
    "at weekends only": range(5, 7),
    "daily": range(7),
    "seven days a week": range(7),
    "Monday to Saturday": range(6),
    "Tuesday to Sunday": range(1, 7),
    "every day except Sunday": range(6),
}
_ASKED_DAYS = {
    **{f"on {day}s": range(at, at + 1) for at, day in enumerate(calendar.day_name)},
    **dict.fromkeys(["on weekends", "at the weekend", "over the weekend"], range(5, 7)),
    **dict.fromkeys(["on weekdays", "during the working week"], range(5)),
}
# The rule, the case, whether a larger figure qualifies, and the conclusion if it does not and if it does.
_THRESHOLDS = [
    ("Delivery is free on orders over ${}.", "basket comes to ${}", True, ("you pay for delivery", "delivery is free")),
    (
        '{{"voucher": "SPRING", "min_spend": {}}}',
        "total is ${}",
        True,
        ("the voucher won't apply", "the voucher applies"),
    ),
    (
        "Goods can be returned within {} days.",
        "purchase was {} days ago",
        False,
        ("it's too late", "you can return it"),
    ),
    ("The pass mark is {}.", "score is {}", True, ("you did not pass", "you passed")),
    ("Parcels may weigh at most {} kg.", "parcel weighs {} kg", False, ("it is too heavy", "it is within the limit")),
    ('{{"max_upload_mb": {}}}', "file is {} MB", False, ("it won't upload", "it can be uploaded")),
    ("A reward takes at least {} points.", "balance is {} points", True, ("you're short", "you can claim a reward")),
    ("Claims under £{} need no receipt.", "claim is for £{}", False, ("you need a receipt", "no receipt is needed")),
]
# A key, and what follows from a count of none and of some.
_COUNTS = [
    ("stock", ("It's out of stock.", "It's in stock.")),
    ("seats_left", ("It is sold out.", "There are still seats.")),
    ("balance_due", ("You owe nothing.", "There is still something to pay.")),
    ("failed_tests", ("No test failed.", "Some tests failed.")),
    ("free_rooms", ("It's fully booked.", "They have a room available.")),
    ("unread", ("You have no unread messages.", "You have unread messages.")),
]


def rules(rng: random.Random) -> Iterator[Example]:
    while True:
        yield rng.choice([_days, _days, _threshold, _threshold, _count])(rng, rng.random() < 0.5)


def _days(rng: random.Random, holds: bool) -> Example:
    place, (when, days), is_open = rng.choice(_PLACES), rng.choice(list(_ASKED_DAYS.items())), rng.random() < 0.7
    fitting = [name for name, own in _SCHEDULES.items() if all((day in own) == (is_open == holds) for day in days)]
    if not fitting:
        return _count(rng, holds)
    hours = rng.choice(["", f" from {rng.randint(7, 10)} am to {rng.randint(3, 8)} pm"])
    source = f"{place} {rng.choice(_OPEN)} {rng.choice(fitting)}{hours}."
    return example_from([source], [[f"{place} {rng.choice(_OPEN if is_open else _SHUT)} ", (when, truth(holds)), "."]])


def _threshold(rng: random.Random, holds: bool) -> Example:
    rule, case, larger, conclusions = rng.choice(_THRESHOLDS)
    figure, qualifies = rng.randint(25, 70), rng.random() < 0.5
    limit = 5 * (figure // 5 + rng.randint(1, 4) * (-1 if (qualifies == holds) == larger else 1))
    case, conclusion = case.format(figure), (conclusions[qualifies], truth(holds))
    opening = rng.choice([f"Your {case}, so ", f"Since your {case}, ", "In your case, "])
    return example_from([rule.format(limit)], [[opening, conclusion, "."]], question=f"My {case}. What does that mean?")


def _count(rng: random.Random, holds: bool) -> Example:
    (key, sentences), some = rng.choice(_COUNTS), rng.random() < 0.5
    count, name = rng.randint(2, 60) * (some == holds), invented_name(rng)
    call = f'get_{key}({{"name": "{name}"}}) returned:\n{count}'
    return example_from(
        [rng.choice([call, json.dumps({"name": name, key: count})])], [[(sentences[some], truth(holds))]]
    )
