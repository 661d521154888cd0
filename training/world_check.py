"""Validates worlds: python -m training.world_check [FILE...] [--show N] [--only ID...]"""

import argparse
import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from training.generated.worlds import Filling, World, all_worlds, read_worlds

_DRAWS = 25
_LEFT_OVER = re.compile(
    r"\[\[|\]\]|\{\{|\}\}|<<|>>|\|\||<built-in|<bound |<generator|Decimal\(|Day\(|Person\(|Time\(|\d\.\d{7}"
)


def faults(world: World, draws: int = _DRAWS) -> Iterator[str]:
    """The first that each seeded draw shows."""
    for seed in range(draws):
        try:
            filling = Filling(world, random.Random(seed))
            reply = filling.reply(filling.passages())
            for message in reply.messages:
                for call in message.get("tool_calls", ()):
                    json.loads(call["function"]["arguments"])
        except Exception as error:  # A template can raise anything.
            yield f"{type(error).__name__}: {error}"
            continue
        if found := _LEFT_OVER.search(" ".join([reply.text, *(edit.words for edit in reply.edits)])):
            yield f"the reply has {found.string[max(0, found.start() - 30) : found.end() + 30]!r}"
        elif all(edit.label == "supports" for edit in reply.edits):
            yield "it has no wrong option"


def shown(world: World, seed: int) -> str:
    filling = Filling(world, random.Random(seed))
    reply = filling.reply(passages := filling.passages())
    lines = [f"## {world.id}, seed {seed}", *reply.documents, reply.question]
    for message in reply.messages:
        calls = ["{name} {arguments}".format(**call["function"]) for call in message.get("tool_calls", ())]
        lines.append(f"{message['role']}: {message['content'] or ' '.join(calls)}")
    return "\n".join([*filter(None, lines), *(f"> {passage}" for passage in passages), ""])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N draws of each world")
    parser.add_argument("--only", nargs="+", metavar="ID")
    options = parser.parse_args()
    worlds = [world for path in options.paths for world in read_worlds(path)] if options.paths else all_worlds()
    found = [f"{name}: the id is used twice" for name, count in Counter(own.id for own in worlds).items() if count > 1]
    for world in (world for world in worlds if not options.only or world.id in options.only):
        if fault := next(faults(world), None):
            found.append(f"{world.id}: {fault}")
        else:
            print(*(shown(world, seed) for seed in range(options.show)), sep="\n", end="")
    print(*found, f"{len(worlds)} worlds, {len(found)} with a fault", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
