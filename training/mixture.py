"""Which data the judge sees, and how much of each."""

import random
from collections.abc import Iterator
from pathlib import Path

from sooth_core.judges.local.encoding import Encoder
from training.examples import Example, Target, targets
from training.generated import listings, tables
from training.generated_figures import figures
from training.generated_rules import rules
from training.public_examples import public_examples
from training.scenario_examples import mixes, removals
from training.scenario_files import Scenario, all_scenarios

# Shares of the tokens read. A name that is not one of ours is a public set.
SHARES: dict[str, dict[str, float]] = {
    "english": {
        "scenarios": 55,
        "plain": 8,
        "removals": 2,
        "listings": 5,
        "tables": 1.5,
        "figures": 1.5,
        "rules": 1.5,
        "ragtruth-train": 17,
        "quintd": 1.5,
        "factcg-train": 4,
        "infotabs-train": 2,
        "vitaminc": 3,
        "summedits-dev": 3,
        "wice-dev": 2,
    },
    "multilingual": {"other-languages": 55, "scenarios": 38, "plain": 4, "removals": 3},
}
_GENERATED = {"listings": listings, "tables": tables, "figures": figures, "rules": rules}


def stream(model: str, data: Path, encoder: Encoder, seed: str) -> Iterator[tuple[str, Target]]:
    """Windows without end, each with the name of its data."""
    shares = SHARES[model]
    draws = {name: _examples(name, data, random.Random(f"{seed} {name}")) for name in shares}
    read = dict.fromkeys(shares, 0)
    while True:
        name = min(shares, key=lambda name: read[name] / shares[name])
        for target in targets(next(draws[name]), encoder):
            read[name] += len(target.encoded.ids)
            yield name, target


def _examples(name: str, data: Path, rng: random.Random) -> Iterator[Example]:
    if name in _GENERATED:
        return _GENERATED[name](rng)
    if name not in ("scenarios", "plain", "other-languages", "removals"):
        return public_examples(data, name, rng)
    kept = [scenario for scenario in all_scenarios() if not scenario.is_dev]
    if name == "removals":
        return removals([scenario for scenario in kept if _share_of(scenario) == "scenarios"], rng)
    return mixes([scenario for scenario in kept if _share_of(scenario) == name], rng)


def _share_of(scenario: Scenario) -> str:
    """The plain scenarios are tiny, and users least forgive errors on their like, so they have a share of their own."""
    return "other-languages" if scenario.multilingual else "plain" if scenario.id.startswith("plain-") else "scenarios"
