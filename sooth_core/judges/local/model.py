"""One loaded model, which reads claims against their evidence."""

import hashlib
import mmap
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sooth_core._utils.lru import LRUCache
from sooth_core.errors import CheckError
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.features import Floats, Span
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.runtime import open_session, usable_cores
from sooth_core.judges.local.spans import doubtful_spans
from sooth_core.judges.local.store import cache
from sooth_core.judges.local.store.catalogue import ModelSpec
from sooth_core.judges.local.store.tuned import Tuned
from sooth_core.judges.local.windows import Window, may_be_idle, one_for_each, pack
from sooth_core.judges.protocol import Case, Query
from sooth_core.reading.pieces import Segment

PROBE_TOLERANCE = 0.15  # In probability. Rounding moves the probe by under 0.05; an overflow flattens it.
# A claim whose log-odds of being unsupported fall between the outer two is read again, alone. Between the inner two,
# only that reading counts.
UNSURE = (0.0, 1.0, 2.5, 3.5)
IDLE = -3.5  # Log-odds, beside no evidence, of being unsupported and of asserting a fact.
_RIVALS = 4
_RIVAL_SHARE = 0.05  # Of the best hit's relevance.
_WINDOWS_KEPT = 1024  # About 2 kB each.


@dataclass(frozen=True, slots=True)
class Reading:
    logits: Floats
    doubtful: tuple[Span, ...]

    def toward(self, other: "Reading", share: float) -> "Reading":
        """A mix with `share` of the other, and the doubtful words of the one that weighs more."""
        return Reading((1 - share) * self.logits + share * other.logits, (other if share > 0.5 else self).doubtful)


class Model:
    def __init__(
        self, folder: Path, tuned: Tuned, base: ModelSpec, threads: int | None, gpu: str | None = None
    ) -> None:
        self.tuned, self._base = tuned, base
        self._session = open_session(folder / cache.GRAPH, threads=threads, gpu=gpu)
        self._embeddings = np.load(folder / cache.EMBEDDING_TABLE, mmap_mode="r")
        self._encoder = Encoder(folder / cache.TOKENIZER)
        # More passes at once than cores would end no sooner, and the runtime keeps the memory of each.
        self._turns = threading.Semaphore(1 if gpu else usable_cores())
        self._recent: LRUCache[tuple[Floats, Floats]] = LRUCache(_WINDOWS_KEPT)
        self._check_arithmetic()

    @classmethod
    def load(
        cls, base: ModelSpec, tuned: Tuned, model_dir: Path | None, threads: int | None, gpu: str | None = None
    ) -> "Model":
        """A GPU has no kernel for our integer products, so it gets the graph at full precision."""
        return cache.opened(
            lambda folder: cls(folder, tuned, base, threads, gpu), base, tuned, model_dir, quantised=not gpu
        )

    def read(self, case: Case, queries: Sequence[Query]) -> list[Reading]:
        """Claims share windows, which is fast. One that stays unsure gets a window of its own.

        That reading is the same whatever stands beside the claim. It takes over by degrees, since at a hard edge a
        CPU's rounding would choose between two readings that can be far apart.
        """
        readings: list[Reading] = []
        windows = partial(pack, case, count_tokens=self._encoder.count_tokens, room=self._base.window)
        for window in windows(queries):
            if idle := self._if_idle(window):
                readings += idle
                continue
            for query, reading in zip(window.queries, self._read(window), strict=True):
                if share := float(np.interp(network.token_doubt(reading.logits), UNSURE, (0, 1, 1, 0))):
                    reading = reading.toward(next(self._read(next(windows([query], alone=True)))), share)
                readings.append(reading)
        return readings

    def _if_idle(self, window: Window) -> list[Reading]:
        """The readings of claims that all plainly assert nothing, which takes no evidence to see. Else none."""
        if not self._base.knows_idle or window.turn is None or not all(map(may_be_idle, window.queries)):
            return []
        readings = list(self._read(window.bare()))
        return readings if all(max(network.token_doubt(own.logits), own.logits[3]) < IDLE for own in readings) else []

    def contradicting(self, case: Case, query: Query) -> Segment:
        """The hit that a contradicted claim conflicts with. The closest in words is often the one that it misquotes."""
        best = query.hits[0]
        hits = [hit for hit in query.hits[:_RIVALS] if hit.relevance >= best.relevance * _RIVAL_SHARE]
        if len(hits) == 1:
            return best.segment
        windows = one_for_each(case, query, hits, self._encoder.count_tokens)
        logits = np.array([next(self._read(window)).logits for window in windows])
        odds = logits[:, 1] - logits[:, 2] + np.log([max(hit.relevance, 1e-6) for hit in hits])
        return hits[int(odds.argmax())].segment

    def logits(self, ids: NDArray[Any], features: Floats, first: int, claims: Sequence[slice]) -> tuple[Floats, Floats]:
        with self._turns:
            (hidden,) = self._session.run(None, network.graph_inputs(self._embedded(ids), features, first))
        return network.head(hidden, claims, self.tuned.tensors)

    def _embedded(self, ids: NDArray[Any]) -> NDArray[Any]:
        """The table's pages are given back at once. Else the whole table comes to count as this process's memory."""
        rows: NDArray[Any] = self._embeddings[ids]
        if hasattr(mmap, "MADV_DONTNEED"):
            with suppress(OSError):  # A process that locks its memory cannot give any back.
                self._embeddings.base.madvise(mmap.MADV_DONTNEED)
        return rows

    def _read(self, window: Window) -> Iterator[Reading]:
        encoded = self._encoder.encode(window)
        inputs = encoded.ids, encoded.features, encoded.first, encoded.claims
        key = hashlib.blake2b(encoded.ids.tobytes() + encoded.features.tobytes() + repr(inputs[2:]).encode()).digest()
        claims, tokens = self._recent.get(key, lambda: self.logits(*inputs), lambda _: 1)
        for query, logits, own in zip(window.queries, claims, encoded.claims, strict=True):
            yield Reading(logits, doubtful_spans(query.claim, network.token_doubt(tokens[own]), encoded.places[own]))

    def _check_arithmetic(self) -> None:
        probe = self.tuned.probe
        claims = [slice(*bounds) for bounds in probe["claims"]]
        found = self.logits(probe["ids"], probe["features"], int(probe["first"][0]), claims)[0]
        gap = np.abs(network.softmax(found[:, :3]) - network.softmax(probe["logits"][:, :3])).max()
        if not gap <= PROBE_TOLERANCE:
            raise CheckError(
                f"This CPU computes the quantised model wrongly: a known probability is off by {gap:.2f}. "
                "Sooth will not judge with it. Try a newer onnxruntime or another machine."
            )
