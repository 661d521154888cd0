"""DeBERTa's attention, with its gradient written out.

Left to torch, it takes three fifths of a step: the scores of all heads outgrow the CPU's cache, and the scores by
distance are gathered and scattered one tensor at a time. Here one head is done at once, in compiled loops.
"""

from typing import Any

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor

from sooth_core.judges.local.features import Floats

Buckets = NDArray[np.uint8]  # Of the distance from each query to each key.
_compiled = njit(nogil=True, fastmath=True)
_FAINTEST = np.float32(-40)  # Lower scores give subnormal numbers, which are slow.


class Attention(torch.autograd.Function):
    """Queries, keys and values are (head, token, width). `tables` are those of `network.position_tables`."""

    @staticmethod
    def forward(
        context: Any, queries: Tensor, keys: Tensor, values: Tensor, tables: tuple[Floats, Floats], buckets: Buckets
    ) -> Tensor:
        heads = list(zip(*(own.detach().numpy() for own in (queries, keys, values)), *tables, strict=True))
        shares, mixed = [], []
        for query, key, value, asking, answering in heads:
            scores = query @ key.T
            _add_distances(scores, query @ answering, asking.T @ key.T, buckets)
            shares.append(_normalised(np.exp(scores, out=scores)))
            mixed.append(shares[-1] @ value)
        context.kept = heads, shares, buckets
        return torch.from_numpy(np.stack(mixed))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        heads, shares, buckets = context.kept
        found = []
        for head, share, mixed in zip(heads, shares, gradients[0].contiguous().numpy(), strict=True):
            query, key, value, asking, answering = head
            scores = mixed @ value.T
            by_query, by_key = _through_softmax(scores, share, buckets, asking.shape[1])
            found.append(
                (scores @ key + by_query @ answering.T, scores.T @ query + by_key.T @ asking.T, share.T @ mixed)
            )
        del context.kept
        return *(torch.from_numpy(np.stack(own)) for own in zip(*found, strict=True)), None, None


@_compiled
def _add_distances(scores: Floats, by_query: Floats, by_key: Floats, buckets: Buckets) -> None:
    """In place. Each row's greatest score becomes 0."""
    for row in range(len(scores)):
        own, top = scores[row], np.float32(-1e30)
        for column in range(len(own)):
            bucket = buckets[row, column]
            own[column] += by_query[row, bucket] + by_key[bucket, column]
            top = max(top, own[column])
        for column in range(len(own)):
            own[column] = max(own[column] - top, _FAINTEST)


@_compiled
def _normalised(rows: Floats) -> Floats:
    for row in range(len(rows)):
        own = rows[row]
        scale = np.float32(1) / own.sum()
        for column in range(len(own)):
            own[column] *= scale
    return rows


@_compiled
def _through_softmax(gradient: Floats, shares: Floats, buckets: Buckets, count: int) -> tuple[Floats, Floats]:
    """Makes the gradient of the shares that of the scores, in place, and sums it by bucket for each query and key."""
    rows, columns = gradient.shape
    by_query, by_key = np.zeros((rows, count), np.float32), np.zeros((count, columns), np.float32)
    for row in range(rows):
        own, share, mean = gradient[row], shares[row], np.float32(0)
        for column in range(columns):
            mean += own[column] * share[column]
        for column in range(columns):
            own[column] = (own[column] - mean) * share[column]
        for column in range(columns):
            bucket = buckets[row, column]
            by_query[row, bucket] += own[column]
            by_key[bucket, column] += own[column]
    return by_query, by_key
