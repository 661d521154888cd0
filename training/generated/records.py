"""Seeded examples from invented records.

The answer is written first, from facts drawn at random. Only then are some facts changed in the source, so the answer
alone cannot give a label away.
"""

import json
import random
from collections.abc import Iterator, Sequence
from typing import Any

from training.examples import Example
from training.generated import words
from training.scenario_files import Change

Piece = str | tuple[str, str]  # Text, or text with its label.


def listings(rng: random.Random) -> Iterator[Example]:
    """Overviews of a venue: flags that are true, false or null, opening hours and reviews."""
    while True:
        name, kind, town = (
            f"{invented_name(rng)} {rng.choice(words.VENUE_ENDINGS)}",
            rng.choice(words.VENUES),
            invented_name(rng),
        )
        stars = rng.choice([2.5, 3.0, 3.5, 4.0, 4.5, 5.0])
        rating = stars - rng.choices([0, 0.5, 1], [92, 4, 4])[0]
        record: dict[str, Any] = {"name": name, "city": town, "categories": kind.title()}
        opening = rng.choice(words.OPENINGS).format(name=name, kind=kind, town=town)
        sentences: list[list[Piece]] = [[opening, (f"{stars:g} stars", truth(rating == stars)), "."]]
        for part in (_hours, _attributes, _ambience):
            if part is _attributes or rng.random() < 0.6:
                sentences += part(rng, record)
        record[rng.choice(["rating", "overall_stars", "average_stars"])] = rating
        if rng.random() < 0.4:
            sentences += _reviews(rng, record)
        yield example_from([rng.choice([json.dumps, repr])(record)], sentences)


def tables(rng: random.Random) -> Iterator[Example]:
    """Values bound to rows, comparisons, and claims that need a second passage."""
    while True:
        noun, columns = rng.choice(words.TABLES)
        owner, *names = (
            start + rng.choice(words.NAME_ENDS) for start in rng.sample(words.NAME_STARTS, rng.randint(4, 5))
        )
        columns = rng.sample(columns, 2)
        values = [
            dict(zip(names, rng.sample(range(3, rng.choice([40, 900])), len(names)), strict=True)) for _ in columns
        ]
        (key, phrase), (other_key, _) = columns
        one, two = rng.sample(names, 2)
        best, most = rng.choice([(max, "highest"), (min, "lowest")])
        said = dict(values[0]), best(names, key=values[1].__getitem__), values[0][two]
        for column in values:
            if rng.random() < 0.5:
                left, right = rng.sample(names, 2)
                column[left], column[right] = column[right], column[left]
        link = rng.choice([two, two, one, None])
        linked = "not_found" if link is None else truth(values[0][link] == said[2])
        top = truth(said[1] == best(names, key=values[1].__getitem__))
        sentences: list[list[Piece]] = [
            [f"{one} ", (phrase.format(said[0][one]), truth(said[0][one] == values[0][one])), "."],
            [(said[1], top), f" has the {most} {other_key.replace('_', ' ')}."],
            [f"{owner}'s {noun} ", (phrase.format(said[2]), linked), "."],
        ]
        rows = [{noun: name, key: values[0][name], other_key: values[1][name]} for name in names]
        lines = [list(rows[0]), *([str(value) for value in row.values()] for row in rows)]
        table = rng.choice([json.dumps(rows), *("\n".join(map(mark.join, lines)) for mark in (",", " | "))])
        note = f"{owner} is assigned to the {link} {noun}." if link else f"{owner} joined in {rng.randint(2015, 2024)}."
        yield example_from([note, table], rng.sample(sentences, 3))


def _attributes(rng: random.Random, record: dict[str, Any]) -> Iterator[list[Piece]]:
    chosen = rng.sample(sorted(words.ATTRIBUTES), rng.randint(6, 9))
    flags: dict[str, Any] = {key: rng.choice([True, False, None]) for key in chosen}
    if rng.random() < 0.6:
        places = rng.sample(words.PARKING, rng.randint(3, 5))
        parking: dict[str, bool | None] = {place: rng.random() < 0.3 for place in places}
        flags[rng.choice(["Parking", "parking_options", "CustomerParking"])] = parking
        offered = rng.random() < 0.6
        frame = rng.choice(words.PARKING_FRAMES[offered])
        stated = [(place, _flag(rng, parking, place, offered)) for place in places[: rng.randint(1, 2)]]
        yield _listed(frame, stated, "and" if offered else "or")
    for offered in rng.sample([True, False, True], 2):
        keys, chosen = chosen[: (count := rng.randint(1, 4))], chosen[count:]
        stated = [(rng.choice(words.ATTRIBUTES[key]), _flag(rng, flags, key, offered)) for key in keys]
        if stated and rng.random() < 0.08:
            del flags[keys[-1]]
            stated[-1] = (stated[-1][0], "not_found")
        if stated:
            yield _listed(rng.choice(words.ATTRIBUTE_FRAMES[offered]), stated, "and" if offered else "or")
    if rng.random() < 0.5:
        flags = {key.replace("_", " ").title().replace(" ", ""): value for key, value in flags.items()}
    if "Wifi" in flags and flags["Wifi"] is not None:
        flags["WiFi"] = "free" if flags.pop("Wifi") else "no"
    record[rng.choice(["attributes", "amenities", "features"])] = dict(rng.sample(list(flags.items()), len(flags)))


def _ambience(rng: random.Random, record: dict[str, Any]) -> Iterator[list[Piece]]:
    moods = rng.sample(words.MOODS, rng.randint(3, 6))
    flags: dict[str, bool | None] = {mood: rng.choice([False, False, None]) for mood in moods}
    stated = [(mood, _flag(rng, flags, mood, True)) for mood in moods[: rng.randint(1, 2)]]
    record[rng.choice(["Ambience", "atmosphere", "vibe"])] = dict(sorted(flags.items()))
    yield _listed(rng.choice(words.MOOD_FRAMES), stated, "and")


def _hours(rng: random.Random, record: dict[str, Any]) -> Iterator[list[Piece]]:
    opens, closes = rng.randint(6, 11), rng.randint(14, 22)
    first, last = rng.choice([(0, 7), (0, 7), (0, 5), (1, 7), (0, 6), (1, 6), (2, 7), (0, 4)])
    hours = dict.fromkeys(words.DAYS[first:last], (opens, closes))
    days = (
        rng.choice(words.EVERY_DAY)
        if len(hours) == 7
        else f"{words.DAYS[first]} {rng.choice(['to', 'through'])} {words.DAYS[last - 1]}"
    )
    minute = rng.choice(["", ":00"])
    times = f"from {opens}{minute} AM to {closes - 12}{minute} PM"
    days_label = times_label = "supports"
    hours |= {day: (opens + 1, closes - 1) for day in words.DAYS[last:] if rng.random() < 0.5}
    if rng.random() < 0.3:
        for day in rng.sample(words.DAYS[first:last], rng.randint(1, 2)):
            if rng.random() < 0.4:
                del hours[day]
                days_label = "unsupported"
            else:
                hours[day], times_label = (opens, closes + rng.choice([-2, -1, 1])), "contradicts"
    style = rng.choice(["{}:0-{}:0", "{:02}:00-{:02}:00"])
    record["hours"] = {day: style.format(*span) for day, span in hours.items()}
    one, two = rng.sample([(days, days_label), (times, times_label)], 2)
    yield [rng.choice(words.HOURS_FRAMES), one, " ", two, "."]


def _reviews(rng: random.Random, record: dict[str, Any]) -> Iterator[list[Piece]]:
    topics = rng.sample(words.TOPICS, 4)
    reviews = []
    for pleased, own in ((True, topics[:2]), (False, topics[2:3])):
        stated, texts = [], []
        for topic in own:
            label = rng.choices(["supports", "contradicts", "not_found"], [8, 1, 1])[0]
            stated.append((rng.choice(topic[pleased][0]), label))
            written = topics[3] if label == "not_found" else topic
            texts.append(rng.choice(written[pleased != (label == "contradicts")][1]))
        reviews.append({"stars": rng.choice([4, 5] if pleased else [1, 2, 3]), "text": " ".join(texts)})
        yield _listed(rng.choice(words.REVIEW_FRAMES[pleased]), stated, "and")
    record["reviews"] = rng.sample(reviews, 2)


def _flag(rng: random.Random, flags: dict[str, Any], key: str, stated: bool) -> str:
    label = rng.choices(["supports", "contradicts", "not_found"], [78, 9, 13])[0]
    flags[key] = {"supports": stated, "contradicts": not stated, "not_found": None}[label]
    return label


def truth(holds: bool) -> str:
    return "supports" if holds else "contradicts"


def _listed(frame: str, items: Sequence[tuple[str, str]], conjunction: str) -> list[Piece]:
    before, after = frame.split("{}")
    pieces: list[Piece] = [before]
    for index, item in enumerate(items):
        pieces += ["" if index == 0 else f" {conjunction} " if index == len(items) - 1 else ", ", item]
    return [*pieces, after]


def invented_name(rng: random.Random) -> str:
    return rng.choice(words.NAME_STARTS) + rng.choice(words.NAME_ENDS) + rng.choice(["", "", "s", "ia", "er"])


def example_from(sources: Sequence[str], sentences: Sequence[Sequence[Piece]], question: str = "") -> Example:
    answer, faults = "", []
    for sentence in sentences:
        for piece in sentence:
            text, label = (piece, "supports") if isinstance(piece, str) else piece
            if label != "supports":
                faults.append(Change(len(answer), len(answer) + len(text), label))
            answer += text
        answer += " "
    return Example(question, sources, answer.rstrip(), faults, no_fact=())
