"""What Sooth adds late in a long conversation, and at the end of a streamed reply.

python -m benchmarks.latency ROWS.jsonl[.gz] [--sample N]

The rows need `messages`.
"""

import argparse
import json
import re
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.resources import seconds
from benchmarks.rows import Row, read_rows
from benchmarks.speed import distinct
from sooth_core import Guard, Verifier
from sooth_core._utils.lru import forget
from sooth_core.testing import ScriptedJudge

TURNS = (10, 200)
TOKENS_A_SECOND = 50
_MEASURED_TURNS = 8
_MIN_SENTENCES = 4
_TOKEN = re.compile(r"\s*\S{1,4}")


def turns(rows: Sequence[Row]) -> Iterator[list[Any]]:
    """The rows' turns without end, each from a user's message to the next. Call ids are kept apart."""
    for number, row in enumerate(cycle(rows)):
        messages = json.loads(re.sub(r'("(?:tool_call_)?id": ")', rf"\g<1>{number}-", json.dumps(row.sources)))
        starts = [at for at, message in enumerate(messages) if message["role"] == "user"]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            yield messages[start:end]


def own_time(rows: Sequence[Row]) -> str:
    """CPU time outside the model, in one conversation that is made of all the rows and checked as it grows."""
    verifier = Verifier(judge=ScriptedJudge())
    verifier.warm_up()
    messages = [message for message in rows[0].sources if message["role"] == "system"]
    times: dict[int, list[float]] = {turn: [] for turn in TURNS}
    for number, turn in enumerate(islice(turns(rows), max(TURNS)), 1):
        messages += turn
        for last in TURNS:
            if 0 <= (before := last - number) <= _MEASURED_TURNS:
                started = time.process_time()
                verifier.verify(rows[before % len(rows)].answer, messages)
                times[last].append(time.process_time() - started)
    # The first of each run reads all that came before it.
    return "\n".join(f"Turn {turn}: {np.median(own[1:]):.3f} s of CPU outside the model" for turn, own in times.items())


def streaming(rows: Sequence[Row]) -> str:
    """The wait after the last token, against a check of the whole reply. Neither finds anything cached."""
    verifier = Verifier()
    verifier.warm_up()
    guard, waits, wholes = Guard(verifier=verifier, on_flag="annotate"), [], []
    for row in rows:
        forget()
        wholes.append(seconds(verifier.verify, row.answer, row.sources))
        forget()
        tokens, started = _TOKEN.findall(row.answer), time.perf_counter()
        for _ in guard.stream(_paced(tokens, started), row.sources):
            pass
        waits.append(time.perf_counter() - started - len(tokens) / TOKENS_A_SECOND)
    return (
        f"{len(rows)} streamed replies end {np.median(waits):.3f} s after their last token, at the median. "
        f"A check of the whole reply takes {np.median(wholes):.3f} s."
    )


def _paced(tokens: Sequence[str], started: float) -> Iterator[str]:
    for number, token in enumerate(tokens, 1):
        time.sleep(max(0.0, started + number / TOKENS_A_SECOND - time.perf_counter()))
        yield token


def main(argv: Sequence[str] | None = None) -> None:
    """Prints both measures."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", type=Path, metavar="ROWS")
    parser.add_argument("--sample", type=int, default=12, help="how many replies to stream")
    options = parser.parse_args(argv)
    try:
        rows = distinct([row for row in read_rows(options.path) if row.conversation])
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not rows:
        parser.error(f"{options.path} has no rows with messages")
    print(own_time(rows), flush=True)
    long = [row for row in rows if len(re.findall(r"[.!?]\s|\n+", row.answer)) >= _MIN_SENTENCES]
    if long := long[: options.sample]:
        print(streaming(long))


if __name__ == "__main__":
    main()
