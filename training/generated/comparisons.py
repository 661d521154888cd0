"""Plots whose claims turn on more than one line of evidence: a table of rules, a whole list, or rival rows."""

import json
from collections.abc import Iterator

from training.generated.records import invented_name, truth
from training.generated.scene import Said, Scene

_LEVELS = (("basic", "plus", "premium"), ("bronze", "silver", "gold"), ("student", "standard", "business"))
_PERKS = ("free changes", "guest passes", "free deliveries", "included seats", "spare keys", "bonus credits")
_KINDS = ("card", "device", "guest", "voucher", "address", "appointment", "licence", "contact")
_OFFERS = ("option", "plan", "slot", "quote", "room", "route")
# A key, how a value is written, and the words for the least and the most, and for less and more.
_MEASURES = (
    ("price", "${}", ("cheapest", "most expensive"), ("cheaper than", "more expensive than")),
    ("minutes", "{} minutes", ("quickest", "slowest"), ("faster than", "slower than")),
    ("distance_km", "{} km", ("nearest", "farthest"), ("closer than", "farther away than")),
    ("score", "{} points", ("lowest rated", "highest rated"), ("rated lower than", "rated higher than")),
)
_COUNTS = ("no", "one", "two", "three", "four", "five")


def allowance(scene: Scene) -> Iterator[Said]:
    """An allowance depends on the member's level and on a trait of the thing."""
    rng, thing = scene.rng, scene.thing
    levels, perk, key = rng.choice(_LEVELS), rng.choice(_PERKS), rng.choice(list(scene.traits))
    own = scene.traits[key]
    values = sorted({own, *(scene.value(key) for _ in range(4))})
    granted = {(level, value): rng.randint(2, 6) for level in levels for value in values}
    lines = [f"\n\n{perk.capitalize()}:"]
    for level in levels:
        lines.append(f"- For a {level} member:")
        lines += [f"  - {granted[level, v]} {perk} if the {thing} {scene.predicate(key, v)}" for v in values]
    scene.prompt.append("\n".join(lines) + "\n\n")
    scene.asked.append(f"How many {perk} do I get on {scene.name}?")
    scene.look_up(membership=(level := rng.choice(levels)))
    right = granted[level, own]
    stated = rng.choice([right, rng.choice([count for count in granted.values() if count != right] or [right + 1])])
    frames = ["As a {0} member whose {1} {2}, you get {3} {4}.", "Your {1} {2} and you are {0}, so it has {3} {4}."]
    frame = rng.choice([*frames, "You're entitled to {3} {4}."])
    yield frame.format(level, thing, scene.predicate(key, own), stated, perk), truth(stated == right)
    named = rng.choice([level, rng.choice(levels)])
    yield f"Our records show that you're a {named} member.", truth(named == level)


def members(scene: Scene) -> Iterator[Said]:
    """A record lists some things, and the reply counts them, or says that there are no others."""
    rng, kind = scene.rng, scene.rng.choice(_KINDS)
    plural = f"{kind}es" if kind.endswith("s") else f"{kind}s"
    *held, absent = (invented_name(rng) for _ in range(rng.choice([2, 2, 2, 3, 3, 4])))
    rows = rng.choice([held, [{"name": name, "id": f"{kind[0]}{rng.randint(100, 999)}"} for name in held]])
    scene.asked.append(f"Which {plural} are on {scene.name}?")
    if rng.random() < 0.3:
        scene.asked.append(f"I'm sure that there should be {_COUNTS[len(held) + 1]}.")
    scene.call(rng.choice(["get_THING", f"list_{plural}"]), {"id": scene.id}, json.dumps({plural: rows}))
    first = rng.choice(held)
    sole = [f"{first} is the only {kind} on your {scene.thing}.", f"I found only one {kind}: {first}."]
    sole += [f"There are no other {plural} besides {first}.", f"Your {scene.thing} lists just {first}."]
    yield rng.choice(sole), truth(len(held) == 1)
    several = [f"{first} is one of several {plural}.", f"Besides {first}, there is at least one more {kind}."]
    yield rng.choice(several), truth(len(held) > 1)
    count = rng.choice([len(held), max(1, len(held) + rng.choice([-1, 1, 2]))])
    frame = rng.choice(["I can see {} {}.", "The record confirms {} {}.", "You have {} {} in all."])
    yield frame.format(rng.choice([count, _COUNTS[count]]), plural if count > 1 else kind), truth(count == len(held))
    name, denied = rng.choice([first, absent]), rng.random() < 0.5
    yield f"{name} is {'not ' * denied}among your {plural}.", truth((name in held) != denied)


def ranks(scene: Scene) -> Iterator[Said]:
    """A search gives a few rows, and the reply compares them."""
    rng, kind = scene.rng, scene.rng.choice(_OFFERS)
    key, written, extremes, comparatives = rng.choice(_MEASURES)
    figures = {invented_name(rng): figure for figure in rng.sample(range(12, 400, 7), rng.choice([2, 3, 3]))}
    available = {name: rng.random() < 0.6 for name in figures}
    scene.asked.append(f"Which {kind}s are there?")
    rows = [{"name": name, key: figure, "available": available[name]} for name, figure in figures.items()]
    scene.call(f"search_{kind}s", {"for": scene.id}, json.dumps(rows))
    one, other = rng.sample(list(figures), 2)
    is_most = rng.random() < 0.4
    holds = figures[one] == (max if is_most else min)(figures.values())
    frame = rng.choice(["The {0} {1} is {2}.", "{2} is the {0} {1}, at {3}.", "The {0} one listed is {2} ({3})."])
    yield frame.format(extremes[is_most], kind, one, written.format(figures[one])), truth(holds)
    is_more = rng.random() < 0.5
    yield f"{one} is {comparatives[is_more]} {other}.", truth((figures[one] > figures[other]) == is_more)
    others = [available[name] for name in figures if name != one]
    yield rng.choice(
        [
            (f"Apart from {one}, every {kind} is unavailable.", truth(not any(others))),
            (f"Apart from {one}, every {kind} is available.", truth(all(others))),
            (f"{one} is the only {kind} still available.", truth(available[one] and not any(others))),
            (f"Both {one} and {other} are available.", truth(available[one] and available[other])),
            (f"At least one {kind} is still available.", truth(any(available.values()))),
        ]
    )
