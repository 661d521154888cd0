"""Seeded examples about figures: ones that a later source replaces, and ones that the answer rounds.

As in records.py, the answer is drawn first, and only then is the source made to agree with it or not.
"""

import calendar
import random
from collections.abc import Iterator

from training.examples import Example
from training.generated.records import Piece, example_from, invented_name, truth

_RULES = [
    ("membership fee", "${}"),
    ("late charge", "£{}"),
    ("notice period", "{} days"),
    ("baggage limit", "{} kg"),
    ("storage quota", "{} GB"),
    ("class size", "{} pupils"),
    ("travel grant", "€{}"),
    ("session timeout", "{} minutes"),
    ("minimum order", "{} units"),
    ("deposit", "${}"),
    ("loan period", "{} weeks"),
    ("discount", "{}%"),
]
_OLD = [
    "{owner} handbook, {when}: the {rule} is {value}.",
    "Published {when}. {owner} sets a {rule} of {value}.",
    "{owner} FAQ (last edited {when}). Our {rule}: {value}.",
    "Terms of {when}. A {rule} of {value} applies at {owner}.",
]
_NEW = [
    "Notice, {when}: the {rule} changes to {value} from today.",
    "{owner} bulletin of {when}. The {rule} is now {value}.",
    "Amendment ({when}): a {rule} of {value} replaces the earlier one.",
    "Since {when}, the {rule} has been {value}.",
    "Revised in {when}. {owner}'s new {rule} is {value}; nothing else changes.",
]
_NOW = ["The {rule} is {}.", "At present the {rule} stands at {}.", "These days it's {}.", "The current {rule} is {}."]
_BEFORE = ["It used to be {}.", "Before the change it was {}.", "The old figure was {}."]
_COUNTS = [
    ("subscribers", "passengers"),
    ("visitors", "volunteers"),
    ("downloads", "reviews"),
    ("applications", "graduates"),
    ("parcels", "complaints"),
    ("trees", "households"),
]
_COUNTED = [
    "{owner} recorded {0:,} {one} and {1:,} {other} last year.",
    "Last year's totals for {owner}: {other}, {1:,}; {one}, {0:,}.",
    '{{"org": "{owner}", "period": "last year", "{one}": {0}, "{other}": {1}}}',
]
_HEDGES = {"about": (-1, 1), "roughly": (-1, 1), "some": (-1, 1), "nearly": (-1,), "just over": (1,), "over": (1,)}


def figures(rng: random.Random) -> Iterator[Example]:
    while True:
        yield rng.choice([_replaced, _replaced, _rounded])(rng)


def _replaced(rng: random.Random) -> Example:
    owner, (rule, form) = invented_name(rng), rng.choice(_RULES)
    said = [form.format(number) for number in rng.sample(range(5, 95, rng.choice([1, 5])), 2)]
    sentences: list[list[Piece]] = []
    holds = rng.random() < 0.5
    for frames, value in list(zip((_NOW, _BEFORE), said, strict=True))[: rng.choice([1, 1, 2])]:
        before, after = rng.choice(frames).replace("{rule}", rule).split("{}")
        sentences.append([before, (value, truth(holds)), after])
    year = rng.randint(2017, 2023)
    sources = [
        rng.choice(frames).format(owner=owner, rule=rule, value=value, when=f"{_month(rng)} {year + later}")
        for frames, value, later in zip(
            (_NEW, _OLD), said if holds else said[::-1], (rng.randint(1, 3), 0), strict=True
        )
    ]
    return example_from(rng.sample(sources, 2), sentences, question=f"What is the {rule} at {owner}?")


def _rounded(rng: random.Random) -> Example:
    owner, nouns, step = invented_name(rng), rng.choice(_COUNTS), rng.choice([100, 1000, 1000, 10_000])
    rounded, hedges = rng.sample(range(12, 99), 2), rng.choices(list(_HEDGES), k=2)
    exact = [
        number * step + rng.choice(_HEDGES[hedge]) * rng.randint(step // 50, step // 4)
        for number, hedge in zip(rounded, hedges, strict=True)
    ]
    holds = rng.random() < 0.5
    source = rng.choice(_COUNTED).format(*(exact if holds else exact[::-1]), owner=owner, one=nouns[0], other=nouns[1])
    sentences: list[list[Piece]] = [
        [opening, (f"{hedge} {number * step:,}", truth(holds)), f" {noun}."]
        for opening, hedge, number, noun in zip((f"{owner} had ", "There were "), hedges, rounded, nouns, strict=True)
    ]
    return example_from([source], sentences)


def _month(rng: random.Random) -> str:
    return calendar.month_name[rng.randint(1, 12)]
