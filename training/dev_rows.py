"""Prints scenarios that training never saw, as rows for the benchmark: python -m training.dev_rows MODEL"""

import argparse
import json
import random
from collections.abc import Iterator

from sooth_core.judges.local.store.catalogue import MODELS
from training.scenario_files import Scenario, Variant, all_scenarios

MAX_SCENARIOS = 200


def dev_answers(model: str, rng: random.Random) -> Iterator[tuple[Scenario, Variant]]:
    """Each scenario gives its good answer and one with a single error, as most bad answers have."""
    scenarios = [found for found in all_scenarios() if found.is_dev and found.multilingual == (model != "english")]
    for scenario in rng.sample(scenarios, min(len(scenarios), MAX_SCENARIOS)):
        good, *others = scenario.variants()
        yield scenario, good
        yield scenario, rng.choice([other for other in others if other.label != "supports"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    for scenario, variant in dev_answers(parser.parse_args().model, random.Random(0)):
        row = {
            "id": f"{scenario.id}-{variant.label}",
            "group": scenario.id,
            "task": scenario.language if scenario.multilingual else scenario.kind,
            "question": scenario.question,
            "sources": scenario.sources,
            "answer": variant.answer,
            "hallucinated": variant.label != "supports",
        }
        print(json.dumps(row))


if __name__ == "__main__":
    main()
