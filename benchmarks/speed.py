"""Sooth's time for an answer, beside a model of LettuceDetect-base's shape on the same rows and threads.

python -m benchmarks.speed ROWS.jsonl[.gz]... [--sample N] [--threads N]

It needs the training extra. The peer has random weights: its time does not depend on them.
"""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.resources import in_new_process, megabytes, seconds
from benchmarks.rows import Row, read_rows
from sooth_core import Verifier
from sooth_core._utils.lru import forget
from sooth_core.judges.local.model import Model
from sooth_core.judges.local.onnx.network import LAYERS, evidence_depth
from sooth_core.judges.local.onnx.runtime import open_session, usable_cores
from sooth_core.judges.local.store.catalogue import ENGLISH, base_files

WIDTH = 768
PEER_TOKENS = 4096  # LettuceDetect reads no more.
_STARTS = {
    "import sooth_core": "import sooth_core",
    "The first verdict": "import sooth_core; sooth_core.verify('The gate is blue.', 'The gate was painted blue.')",
}


def distinct(rows: list[Row]) -> list[Row]:
    """In a seeded order, and no two that share a source or a conversation."""
    random.Random(0).shuffle(rows)
    seen: set[str] = set()
    kept = []
    for row in rows:
        if seen.isdisjoint(own := [row.conversation] if row.conversation else row.sources):
            seen.update(own)
            kept.append(row)
    return kept


def peer_text(row: Row) -> str:
    """The sources and the question. Of a conversation, each message's words and calls."""
    if not row.conversation:
        return "\n".join([*row.sources, row.question])
    parts = []
    for message in row.sources:
        parts.append(str(message.get("content") or ""))
        parts += ["{name} {arguments}".format(**call["function"]) for call in message.get("tool_calls") or ()]
    return "\n".join(filter(None, parts))


def peer(threads: int) -> Callable[[Row], None]:
    """One pass over the sources, the question and the answer. Our tokenizer counts them, as the peer's is not here."""
    import torch
    from tokenizers import Tokenizer
    from transformers import ModernBertConfig, ModernBertForTokenClassification

    torch.set_num_threads(threads)
    config = ModernBertConfig()
    model = ModernBertForTokenClassification(config).eval()
    tokenizer = Tokenizer.from_file(str(base_files(ENGLISH).tokenizer))
    tokenizer.no_truncation()

    def run(row: Row) -> None:
        ids = tokenizer.encode(peer_text(row), row.answer).ids[-PEER_TOKENS:]
        with torch.inference_mode():
            model(torch.tensor([ids]) % config.vocab_size)

    return run


def matrix_rate(threads: int, *, quantised: bool) -> float:
    """Operations a second in one large product that is all kernel, at the best of twenty runs."""
    from onnx import TensorProto

    from sooth_core.judges.local.onnx.graph import RUNTIME, Graph

    graph, shape = Graph(), (4 * WIDTH, 2 * WIDTH)
    if quantised:
        one = np.array(1, np.float32)
        output = graph.op("MatMulIntegerToFloat", "rows", np.ones(shape, np.int8), one, one, domain=RUNTIME)
    else:
        output = graph.op("MatMul", "rows", np.ones(shape, np.float32))
    kind, rows = (TensorProto.UINT8, np.uint8) if quantised else (TensorProto.FLOAT, np.float32)
    session = open_session(graph.serialise({"rows": kind}, output), threads=threads)
    inputs: dict[str, Any] = {"rows": np.ones((1024, shape[0]), rows)}
    return 2 * 1024 * shape[0] * shape[1] / min(seconds(session.run, None, inputs) for _ in range(20))


def operations(tokens: int, first: int, depth: int) -> float:
    """In the products with weights, and in attention's two products. Layers from `depth` up compute only the claims."""
    updated = depth * tokens + (LAYERS - depth) * (tokens - first)
    return 2.0 * (LAYERS * tokens * 2 * WIDTH**2 + updated * (10 * WIDTH**2 + 2 * tokens * WIDTH))


def compare(rows: Sequence[Row], threads: int) -> str:
    """The two take turns on each row, so that a busy moment slows both."""
    verifier, other = Verifier(threads=threads), peer(threads)
    verifier.warm_up()
    other(rows[0])
    passes: list[tuple[float, float]] = []
    logits = Model.logits

    def timed(model: Model, ids: Any, features: Any, first: int, claims: Any) -> Any:
        found: list[Any] = []
        took = seconds(lambda: found.append(logits(model, ids, features, first, claims)))
        passes.append((operations(len(ids), first, evidence_depth(model.tuned.tensors)), took))
        return found[0]

    ours, again, theirs = [], [], []
    with patch.object(Model, "logits", timed):
        for row in rows:
            forget()
            check = partial(verifier.verify, row.answer, row.sources, row.question or None)
            ours.append(seconds(check))
            again.append(seconds(check))
            theirs.append(seconds(other, row))
    done, spent = np.sum(passes, axis=0)
    lines = [f"| {len(rows)} rows | Median | 95th percentile | Mean |", "|---|---|---|---|"]
    figures = [np.array([*np.percentile(times, [50, 95]), np.mean(times)]) for times in (ours, theirs, again)]
    for name, own in zip(("Sooth", "The peer's shape", "Sooth, the same answer again"), figures, strict=True):
        lines.append(f"| {name} | {' | '.join(f'{value:.3f} s' for value in own)} |")
    lines.append(f"| Times the peer's speed | {' | '.join(f'{value:.2f}' for value in figures[1] / figures[0])} |")
    whole, fractional = (matrix_rate(threads, quantised=quantised) for quantised in (True, False))
    lines.append(
        f"\nThe model takes {spent / sum(ours):.0%} of the time, at {done / spent / 1e9:.0f} G operations a second: "
        f"{done / spent / whole:.0%} of this CPU's integer matrix rate ({whole / 1e9:.0f}; {fractional / 1e9:.0f} in "
        "floating point)."
    )
    return "\n".join(lines)


def peak_memory(rows: Sequence[Row], threads: int) -> float:
    verifier = Verifier(threads=threads)
    for row in rows:
        verifier.verify(row.answer, row.sources, row.question or None)
    return megabytes(peak=True)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, metavar="ROWS")
    parser.add_argument("--sample", type=int, default=60)
    parser.add_argument("--threads", type=int, default=usable_cores())
    options = parser.parse_args(argv)
    for path in options.paths:
        try:
            rows = distinct(read_rows(path))[: options.sample]
        except (OSError, ValueError) as error:
            parser.error(str(error))
        if not rows:
            parser.error(f"{path} has no rows")
        print(f"\n## {path.name}\n\n{in_new_process(compare, rows, options.threads)}")
        print(f"Sooth's peak memory: {in_new_process(peak_memory, rows, options.threads):.0f} MB\n", flush=True)
    for name, code in _STARTS.items():
        took = np.median([seconds(subprocess.check_call, [sys.executable, "-c", code]) for _ in range(5)])
        print(f"{name}, with Python's start and exit: {took:.2f} s")


if __name__ == "__main__":
    main()
