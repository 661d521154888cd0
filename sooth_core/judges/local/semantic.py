"""Finds a claim's evidence by meaning, where a long source says it in other words.

Encoding every sentence of a long source would take minutes. So word vectors, which cost almost nothing, pick the
candidates, and the sentence encoder ranks only those.
"""

import hashlib
import threading
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sooth_core._utils.lru import LRUCache
from sooth_core.evidence.ranking import Hit
from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx.runtime import open_session, usable_cores
from sooth_core.judges.local.store import cache
from sooth_core.judges.protocol import Case, Query

LONG_SOURCES = 4000  # Characters. Of shorter ones, the judge has read about half or more.
DOUBTED = 0.7  # A claim is searched for by meaning only if its support is less than this,
FEW_WORDS = 0.6  # and its best hit holds less of it than this.
CANDIDATES = 64
MIN_LIKENESS = 0.3  # A cosine. Sentences on different subjects lie near 0.1.
_SYNONYM = 0.6  # A shared word counts no more than a synonym, since the search by words has failed.
_LENGTH_PENALTY = 0.15  # A long segment has more chances of a like word.
_SEEN = 4  # The judge has read about so many of a claim's hits.
_ADDED = 3
_BATCH = 16


def is_wanted(case: Case, query: Query) -> bool:
    """Whether words alone may have missed this claim's evidence."""
    if query.is_action or (query.hits and query.hits[0].score >= FEW_WORDS):
        return False
    return sum(len(segment.plain) for segment in case.segments[:LONG_SOURCES]) > LONG_SOURCES


class _Tokens(NamedTuple):
    ids: NDArray[np.uint16]  # Of all segments, end to end.
    sizes: NDArray[np.intp]  # Of each segment.
    counts: NDArray[np.intp]  # Of each id.


class Searcher:
    def __init__(self, folder: Path, window: int, threads: int | None) -> None:
        self._session = open_session(folder / cache.GRAPH, threads=threads)
        self._words = np.load(folder / cache.EMBEDDING_TABLE, mmap_mode="r")
        self._tokenizer = Tokenizer.from_file(str(folder / cache.TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(window)
        self._recent: LRUCache[_Tokens] = LRUCache(20_000_000)  # In bytes.
        self._turns = threading.Semaphore(usable_cores())

    def widened(self, case: Case, queries: Sequence[Query]) -> list[Query | None]:
        """Each query with the closest segments in meaning among its hits, or None if the judge has read those."""
        texts = [f"{segment.context[-80:]} {segment.plain}" for segment in case.segments]
        claims = [query.claim.plain for query in queries]
        key = hashlib.blake2b("\0".join(texts).encode("utf-8", "replace")).digest()
        source = self._recent.get(key, lambda: self._tokens(texts), lambda made: sum(part.nbytes for part in made))
        vectors: dict[int, Floats] = {}
        found = []
        for query, vector in zip(queries, self.encode(claims), strict=True):
            seen = [hit.segment.index for hit in query.hits]
            pool = sorted({*seen, *self._candidates(source, query.claim.plain)})
            new = [index for index in pool if index not in vectors]
            vectors.update(zip(new, self.encode([texts[index] for index in new]), strict=True))
            likeness = {index: float(np.einsum("w,w", vectors[index], vector)) for index in pool}
            best = [at for at in sorted(pool, key=lambda at: -likeness[at])[:_ADDED] if likeness[at] >= MIN_LIKENESS]
            hits = [Hit(case.segments[index], min(likeness[index], 1.0)) for index in best]
            found.append(
                replace(query, hits=_merged(hits, query.hits[:_ADDED])) if set(best[:2]) - set(seen[:_SEEN]) else None
            )
        return found

    def encode(self, texts: Sequence[str]) -> Floats:
        """A unit vector for each text."""
        ids = [self._ids(text) for text in texts]
        order = sorted(range(len(ids)), key=lambda at: len(ids[at]))
        vectors = np.zeros((len(ids), self._words.shape[1]), np.float32)
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            padded = np.array(list(zip_longest(*(ids[at] for at in batch), fillvalue=-1))).T
            is_real = (padded >= 0).astype(np.float32)
            inputs = {"embedded": self._words[padded], "mask": (is_real[:, None, None] - 1) * 1e9}
            with self._turns:
                vectors[batch] = (self._session.run(None, inputs)[0] * is_real[..., None]).sum(1)
        return _unit(vectors)

    def _candidates(self, source: _Tokens, claim: str) -> list[int]:
        """Each word of the claim counts by how like it a segment's closest word is, and by how much it says."""
        used = np.flatnonzero(source.counts)
        theirs = np.array(self._words[used])
        centre = theirs.mean(0)
        theirs = _unit(theirs - centre)
        likeness, totals = np.zeros(len(self._words), np.float32), np.zeros(len(source.sizes))
        starts = np.cumsum(source.sizes) - source.sizes
        for word in set(self._ids(claim)[1:-1]):
            vector = np.array(self._words[word])  # The model gives short vectors to words that say little.
            weight = np.sqrt((vector**2).sum()) * np.log(1 + len(source.sizes) / (1 + source.counts[word]))
            likeness[used] = np.minimum(np.einsum("uw,w->u", theirs, _unit((vector - centre)[None])[0]), _SYNONYM)
            totals += weight * np.maximum.reduceat(likeness[source.ids], starts)
        order: list[int] = np.argsort(-totals / source.sizes**_LENGTH_PENALTY, kind="stable")[:CANDIDATES].tolist()
        return order

    def _tokens(self, texts: Sequence[str]) -> _Tokens:
        each = [np.array(self._ids(text)[1:-1] or [0], np.uint16) for text in texts]
        ids = np.concatenate(each)
        return _Tokens(ids, np.array([len(own) for own in each]), np.bincount(ids, minlength=len(self._words)))

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text.encode("utf-8", "replace").decode()).ids
        return ids


def _merged(first: Sequence[Hit], second: Sequence[Hit]) -> list[Hit]:
    """In turns, so that a contradiction that words found is still read."""
    hits: dict[int, Hit] = {}
    for hit in filter(None, chain(*zip_longest(first, second))):
        hits.setdefault(hit.segment.index, hit)
    return list(hits.values())


def _unit(vectors: Floats) -> Floats:
    vectors /= np.maximum(np.sqrt(np.einsum("sw,sw->s", vectors, vectors)), 1e-9)[:, None]
    return vectors
