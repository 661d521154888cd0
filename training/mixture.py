"""Which data the judge sees, and how much of each."""

import random
from collections.abc import Iterator
from pathlib import Path

from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.store.catalogue import MODELS
from training.examples import Example, targets
from training.generated.calculations import calculations
from training.generated.events import events
from training.generated.figures import figures
from training.generated.records import listings, tables
from training.generated.rules import rules
from training.generated.worlds import all_worlds, world_replies
from training.lessons import Lesson, lessons, size
from training.public_examples import public_examples
from training.replies import drill_replies, long_answers, real_replies, written_replies
from training.reply_examples import reply_examples, world_examples
from training.scenario_examples import mixes, removals
from training.scenario_files import Scenario, all_scenarios
from training.twins import without_evidence

# Shares of the tokens read. A name that is not one of ours is a public set.
SHARES: dict[str, dict[str, float]] = {
    "english": {
        "worlds": 13,
        "real": 29,
        "written": 32,
        "bare": 0.8,
        "drills": 4,
        "events": 2.5,
        "calculations": 0.6,
        "long": 2,
        "documents": 6,
        "scenarios": 5,
        "plain": 0.6,
        "code": 0.8,
        "removals": 0.3,
        "listings": 0.3,
        "tables": 0.1,
        "figures": 0.2,
        "rules": 0.1,
        "ragtruth-train": 2.5,
        "d2t-eval-llm": 0.8,
        "factcg-train": 0.3,
        "vitaminc": 0.4,
        "summedits-dev": 0.5,
    },
    "multilingual": {
        "other-languages": 50,
        "written": 17,
        "events": 8,
        "calculations": 2,
        "real": 10,
        "scenarios": 11,
        "plain": 2,
        "removals": 2,
    },
}
# What a run with a teacher reads besides, to keep what serves other kinds of text. Only the teacher labels these.
UNLABELLED: dict[str, float] = {
    "ragtruth-train": 6,
    "long": 4,
    "d2t-eval-llm": 2,
    "quintd": 4,
    "factcg-train": 4,
    "summedits-dev": 2,
    "wice-dev": 2,
    "expertqa": 3,
    "infotabs-train": 1,
    "vitaminc": 1,
}
UNLABELLED_MARK = "unlabelled "
_MAX_LESSONS = 2  # Of one reply. A long list teaches no more than a short one.
_LONG_SOURCES = 800  # Characters.
_GENERATED = {"listings": listings, "tables": tables, "figures": figures, "rules": rules, "events": events}
_GENERATED |= {"calculations": calculations}


def stream(model: str, data: Path, encoder: Encoder, seed: str, *, wide: bool = False) -> Iterator[tuple[str, Lesson]]:
    """Lessons without end, each with the name of its data. A `wide` stream has the unlabelled shares too."""
    shares, room = SHARES[model], MODELS[model].window
    if wide:
        shares = shares | {UNLABELLED_MARK + name: share for name, share in UNLABELLED.items()}
    draws = {
        name: _examples(name.removeprefix(UNLABELLED_MARK), data, random.Random(f"{seed} {name}")) for name in shares
    }
    rng = random.Random(seed)
    read = dict.fromkeys(shares, 0)
    while True:
        name = min(shares, key=lambda name: read[name] / shares[name])
        example = next(draws[name])
        windows = list(targets(example, encoder, room))
        mirror = example.mirror
        mirrored = list(targets(mirror, encoder, room)) if mirror and (example.bad or mirror.bad) else []
        drawn = list(lessons(windows, mirrored))
        if name.removeprefix(UNLABELLED_MARK) in ("real", "written", "long"):
            rng.shuffle(drawn)
            drawn = sorted(drawn, key=lambda lesson: all(own.claims[:, 0].all() for own in lesson))[:_MAX_LESSONS]
        for lesson in drawn:
            read[name] += size(lesson)
            yield name, lesson


def _examples(name: str, data: Path, rng: random.Random) -> Iterator[Example]:
    if name in _GENERATED:
        return _GENERATED[name](rng)
    if name == "real":
        return reply_examples([reply for reply in real_replies(data, "train") if not reply.is_dev], rng)
    if name == "worlds":
        return world_examples(world_replies([world for world in all_worlds() if not world.is_dev], rng), rng)
    if name == "bare":
        replies = [reply for reply in (*real_replies(data, "train"), *written_replies()) if not reply.is_dev]
        return (without_evidence(own, rng) for own in reply_examples(replies, rng) if own.tight)
    if name == "drills":
        return reply_examples(drill_replies(), rng)
    if name in ("written", "long"):
        replies = written_replies() if name == "written" else long_answers(data)
        return reply_examples([reply for reply in replies if not reply.is_dev], rng)
    if name not in ("scenarios", "documents", "plain", "code", "other-languages", "removals"):
        return public_examples(data, name, rng)
    kept = [scenario for scenario in all_scenarios() if not scenario.is_dev]
    if name == "removals":
        return removals([scenario for scenario in kept if _share_of(scenario) == "scenarios"], rng)
    if not (own := [scenario for scenario in kept if _share_of(scenario) == name]):
        raise ValueError(f"No scenario belongs to the share {name!r}.")
    return mixes(own, rng)


def _share_of(scenario: Scenario) -> str:
    """Plain scenarios and those with code are few and small, so each kind has a share of its own."""
    if scenario.multilingual:
        return "other-languages"
    if (prefix := scenario.id.partition("-")[0]) in ("plain", "code"):
        return prefix
    return "documents" if sum(map(len, scenario.sources)) > _LONG_SOURCES else "scenarios"
