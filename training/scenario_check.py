"""Validates scenario files: python -m training.scenario_check [FILE...]"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from training.scenario_files import Scenario, all_scenarios, read_scenarios

MAX_SHARED = 0.3  # The share of word 4-grams above which two scenarios are near-duplicates.


def markup_faults(scenario: Scenario) -> Iterator[str]:
    if scenario.answer.count("<<") != scenario.answer.count(">>"):
        yield "<< and >> do not pair up"
    variants = list(scenario.variants())
    if any(mark in variant.answer for variant in variants for mark in ("{{", "||C:", "||N:", "||S:")):
        yield "a slot is nested or not closed"
    if all(variant.label == "supports" for variant in variants):
        yield "it has no bad variant"
    if len({variant.answer for variant in variants}) < len(variants):
        yield "two variants are the same"


def near_duplicates(scenarios: Sequence[Scenario]) -> Iterator[tuple[str, str]]:
    holders: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for scenario in scenarios:
        words = re.findall(r"\w+", " ".join(scenario.sources).lower())
        grams = {tuple(words[start : start + 4]) for start in range(len(words) - 3)}
        shared = Counter(other for gram in grams for other in holders[gram])
        yield from ((scenario.id, other) for other, count in shared.items() if count > MAX_SHARED * len(grams))
        for gram in grams:
            holders[gram].append(scenario.id)


def faults(scenarios: Sequence[Scenario]) -> list[str]:
    ids = Counter(scenario.id for scenario in scenarios)
    return [
        *(f"{scenario.id}: {fault}" for scenario in scenarios for fault in markup_faults(scenario)),
        *(f"{name}: the id is used {count} times" for name, count in ids.items() if count > 1),
        *(f"{one}: nearly the same as {other}" for one, other in near_duplicates(scenarios)),
    ]


def main(paths: Sequence[str]) -> int:
    scenarios = [scenario for path in paths for scenario in read_scenarios(Path(path))] if paths else all_scenarios()
    found = faults(scenarios)
    labels = Counter(variant.label for scenario in scenarios for variant in scenario.variants())
    print(*found, f"{len(scenarios)} scenarios, answers by label: {dict(labels)}", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
