"""Whether memory stays flat while one Verifier serves many threads.

python -m benchmarks.soak [--checks N] [--threads N]

Every check is different, so each runs the model and turns the caches over.
"""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from benchmarks.resources import megabytes
from sooth_core import Verifier

_THINGS = ["ferry", "museum", "clinic", "library", "bakery", "garage", "theatre", "pool"]


def soak(verifier: Verifier, checks: int, threads: int, rounds: int = 10) -> Iterator[tuple[int, float]]:
    """After each round, the checks so far and the resident megabytes."""

    def check(number: int) -> None:
        rng = random.Random(number)
        fact = f"{rng.choice(_THINGS)} {number} had {rng.randrange(100, 9000)} visitors"
        verifier.verify(f"The {fact}.", f"The {fact}{' in all' * rng.randrange(4)}.")

    with ThreadPoolExecutor(threads) as pool:
        for done in range(1, rounds + 1):
            list(pool.map(check, range(checks * (done - 1) // rounds, checks * done // rounds)))
            yield checks * done // rounds, megabytes()


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--checks", type=int, default=10_000)
    parser.add_argument("--threads", type=int, default=16)
    options = parser.parse_args(argv)
    print("| Checks | Seconds | Resident MB |\n|---|---|---|")
    started = time.perf_counter()
    for done, memory in soak(Verifier(), options.checks, options.threads):
        print(f"| {done:,} | {time.perf_counter() - started:.0f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
