"""How time and memory grow with the input, and whether buried evidence is still found.

python -m benchmarks.scale [--shapes NAME...] [--sizes CHARACTERS...]
"""

import argparse
import random
import string
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks import filler
from benchmarks.resources import in_new_process, megabytes
from sooth_core import Verifier
from sooth_core._utils.lru import forget

USUAL = 2_500  # Characters: about the median of RAGTruth's sources.
DEPTHS = (0.0, 0.5, 1.0)
_FACT = "The Harlow footbridge is 84 metres long and was painted green."
_RECORD = '{"order": "Z-7", "town": "Harlow", "status": "returned", "total_eur": 1084.5}'
_CLAIMS = ("The Harlow footbridge is 84 metres long.", "The Harlow footbridge is 97 metres long.")


class Shape(NamedTuple):
    source: Callable[[int, float], str]  # From a size, and how deep the evidence lies.
    claims: tuple[str, str] = _CLAIMS  # A right one and a wrong one.


def _prose(size: int, depth: float) -> list[str]:
    return filler.buried(_FACT, filler.prose(size), depth)


def _records(size: int, depth: float) -> str:
    return f"[{', '.join(filler.buried(_RECORD, filler.records(size // 80), depth))}]"


def _unbroken(size: int, depth: float) -> str:
    letters = "".join(random.Random(0).choices(string.ascii_letters + string.digits, k=size))
    return f"{letters[: int(size * depth)]} {_FACT} {letters[int(size * depth) :]}"


SHAPES = {
    "paragraphs": Shape(lambda size, depth: filler.paragraphs(_prose(size, depth))),
    "one paragraph": Shape(lambda size, depth: " ".join(_prose(size, depth))),
    "no full stops": Shape(lambda size, depth: " ".join(_prose(size, depth)).replace(".", "")),
    "no spaces": Shape(_unbroken),
    "JSON records": Shape(_records, ("Order Z-7 came to €1,084.50.", "Order Z-7 came to €1,048.50.")),
}


def measure(checks: Sequence[tuple[str, str]]) -> tuple[float, float, list[list[bool]]]:
    """The median seconds of a check, the peak memory beyond the loaded model's, and which claims passed."""
    verifier = Verifier()
    verifier.warm_up()
    before, times, passed = megabytes(peak=True), [], []
    for answer, source in checks:
        forget()
        started = time.perf_counter()
        report = verifier.verify(answer, source)
        times.append(time.perf_counter() - started)
        passed.append([not verdict.flagged for verdict in report.verdicts])
    return float(np.median(times)), megabytes(peak=True) - before, passed


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES), metavar="NAME")
    parser.add_argument("--sizes", type=int, nargs="+", default=[USUAL * times for times in (1, 10, 100, 320, 800)])
    options = parser.parse_args(argv)
    print("| Source | Characters | Seconds | More MB | Right at start, middle, end |\n|---|---|---|---|---|")
    for name in options.shapes:
        shape = SHAPES[name]
        for size in options.sizes:
            checks = [(" ".join(shape.claims), shape.source(size, depth)) for depth in DEPTHS]
            took, memory, passed = in_new_process(measure, checks)
            right = ", ".join("yes" if own == [True, False] else "no" for own in passed)
            print(f"| {name} | {size:,} | {took:.2f} | {memory:.0f} | {right} |", flush=True)
    print("\n| Answer | Claims | Seconds | More MB | Passed |\n|---|---|---|---|---|")
    source = filler.prose(USUAL * 10)
    for size in (800, 8_000):
        took, memory, (own,) = in_new_process(measure, [(" ".join(filler.prose(size)), filler.paragraphs(source))])
        print(f"| {size:,} characters | {len(own)} | {took:.2f} | {memory:.0f} | {sum(own)} |", flush=True)


if __name__ == "__main__":
    main()
