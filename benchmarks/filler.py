"""Invented text and data of any size, to bury evidence in."""

import json
import random
from functools import cache
from itertools import cycle

from sooth_core.reading.sources import read_sources
from training.scenario_files import all_scenarios


@cache
def sentences() -> list[str]:
    """The prose of the English scenarios, which is on hundreds of everyday subjects."""
    english = (one for one in all_scenarios() if not one.multilingual and one.kind in ("rag", "report"))
    segments = (segment for one in english for segment in read_sources(one.sources) if not segment.fields)
    return list(
        dict.fromkeys(s.text for s in segments if s.text.endswith(".") and s.text[0].isupper() and "\n" not in s.text)
    )


def prose(size: int, seed: int = 0) -> list[str]:
    """Running sentences of about `size` characters in all. They repeat once the scenarios run out."""
    known = sentences()
    start = random.Random(seed).randrange(len(known))
    taken = []
    for sentence in cycle(known[start:] + known[:start]):
        taken.append(sentence)
        if (size := size - len(sentence) - 1) <= 0:
            break
    return taken


def records(count: int) -> list[str]:
    rng = random.Random(0)
    towns, states = ["Leeds", "Porto", "Graz", "Lyon", "Turku", "Ghent"], ["packed", "shipped", "delivered", "held"]
    return [
        json.dumps(
            {
                "order": f"A-{100000 + number}",
                "town": rng.choice(towns),
                "status": rng.choice(states),
                "total_eur": rng.randrange(500, 90000) / 100,
            }
        )
        for number in range(count)
    ]


def buried(evidence: str, filler: list[str], depth: float) -> list[str]:
    at = round(depth * len(filler))
    return [*filler[:at], evidence, *filler[at:]]


def paragraphs(pieces: list[str]) -> str:
    return "\n\n".join(" ".join(pieces[at : at + 5]) for at in range(0, len(pieces), 5))
