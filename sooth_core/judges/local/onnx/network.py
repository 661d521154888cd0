"""The arithmetic of DeBERTa-v3 and of our head that is done outside the ONNX graph."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sooth_core.judges.local.features import Floats

Tensors = Mapping[str, Floats]

LAYERS = 12
HEAD_WIDTH = 64
HEADS_AT_ONCE = 2  # The attention scores of so few stay in the CPU's cache.
EPSILON = 1e-7
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"

_SCORE_SCALE = np.float32((3 * HEAD_WIDTH) ** -0.5)  # Attention sums three kinds of score.
_EXACT = 128  # In the base model, distances up to this have a bucket each. Greater ones share buckets on a log scale.
_BUCKETS = 512
# Its tables change slowly with distance, so we merge its buckets into a quarter as many. That moves a logit by a tenth
# as much as integer arithmetic does.
_NEAR = 24  # Distances up to this keep a bucket each.
_GROWTH = 1.07  # Beyond them, each bucket starts this much farther out than the last.
_DENSE = {"out": "attention.output.dense", "up": "intermediate.dense", "down": "output.dense"}
_NORMS = {"out": "attention.output.LayerNorm", "down": "output.LayerNorm"}


def bert_layer(base: Tensors, prefix: str, suffix: str, score_scale: np.float32) -> dict[str, Floats]:
    """One layer under short names, with queries, keys and values fused. `suffix` ends those three's stored names."""
    weights = {}
    for ours, theirs in (("", ".weight"), (".bias", ".bias")):
        names = (f"{prefix}attention.self.{part}{suffix}{theirs}" for part in ("query", "key", "value"))
        query, key, value = (base[name] for name in names)
        weights[f"qkv{ours}"] = np.concatenate([query * score_scale, key, value])
        weights |= {f"{name}{ours}": base[f"{prefix}{path}{theirs}"] for name, path in _DENSE.items()}
        weights |= {f"{name}.norm{ours}": base[f"{prefix}{path}{theirs}"] for name, path in _NORMS.items()}
    return weights


def layer_weights(base: Tensors, tuned: Tensors, index: int) -> dict[str, Floats]:
    """One layer of DeBERTa, with our changes merged in."""
    weights = bert_layer(base, f"deberta.encoder.layer.{index}.", "_proj", _SCORE_SCALE)
    for name in ("qkv", *_DENSE):
        if f"{index}.{name}.a" in tuned:
            change = np.einsum("or,ri->oi", tuned[f"{index}.{name}.b"], tuned[f"{index}.{name}.a"])
            weights[name] = weights[name] + change * row_scales(name, len(change))[:, None]
        if f"{index}.{name}.gain" in tuned:
            weights[name] = weights[name] * tuned[f"{index}.{name}.gain"]
            weights[f"{name}.bias"] = weights[f"{name}.bias"] + tuned[f"{index}.{name}.shift"]
        if f"{index}.{name}.smoothing" in tuned:
            weights[f"{name}.smoothing"] = tuned[f"{index}.{name}.smoothing"]
    return weights


def evidence_depth(tuned: Tensors) -> int:
    """How many layers compute the evidence's tokens. In those above, the claims read them as they then stand."""
    return int(tuned["evidence_depth"][0]) if "evidence_depth" in tuned else LAYERS - 1


def row_scales(name: str, rows: int) -> Floats:
    """The scale of attention scores is folded into the queries, so a change to them is scaled too."""
    return np.where((name == "qkv") & (np.arange(rows) < rows // 3), _SCORE_SCALE, np.float32(1))


def position_tables(base: Tensors, index: int) -> tuple[Floats, Floats]:
    """The queries and the keys of all distances, as (head, width, bucket). Tuning leaves them alone."""
    table = base["deberta.encoder.rel_embeddings.weight"]
    table = (table - table.mean(-1, keepdims=True)) / np.sqrt(table.var(-1, keepdims=True) + EPSILON)
    table = table * base["deberta.encoder.LayerNorm.weight"] + base["deberta.encoder.LayerNorm.bias"]
    weights, width, merged = layer_weights(base, {}, index), table.shape[1], _merged_buckets()
    means = np.stack([table[merged == bucket].mean(0) for bucket in range(merged.max() + 1)])
    projected = np.einsum("bi,oi->bo", means, weights["qkv"][: 2 * width]) + weights["qkv.bias"][: 2 * width]
    queries, keys = np.ascontiguousarray(projected.reshape(len(means), 2, -1, HEAD_WIDTH).transpose(1, 2, 3, 0))
    return queries, keys


def distance_buckets(tokens: int) -> NDArray[np.int32]:
    """The bucket of the distance from each token to each other, as a read-only view."""
    distances = np.arange(tokens - 1, -tokens, -1)
    far = np.log(np.maximum(np.abs(distances), _EXACT) / _EXACT) / np.log((_BUCKETS - 1) / _EXACT)
    signed = np.where(
        np.abs(distances) <= _EXACT, distances, (np.ceil(far * (_EXACT - 1)) + _EXACT) * np.sign(distances)
    )
    buckets = _merged_buckets()[np.clip(signed + _BUCKETS // 2, 0, _BUCKETS - 1).astype(np.int32)]
    return sliding_window_view(buckets, tokens)[::-1]


@cache
def _merged_buckets() -> NDArray[np.int32]:
    """Our bucket for each of the base model's."""
    outward, start = [0], 0.0
    for bucket in range(1, _BUCKETS // 2 + 1):
        distance = min(bucket, _EXACT) * ((_BUCKETS - 1) / _EXACT) ** (max(bucket - _EXACT, 0) / (_EXACT - 1))
        is_new = bucket <= _NEAR or distance >= start * _GROWTH
        outward.append(outward[-1] + is_new)
        start = distance if is_new else start
    return np.array([-bucket for bucket in outward[:0:-1]] + outward[:-1], np.int32) + outward[-1]


def graph_inputs(embedded: NDArray[Any], features: Floats, first: int) -> dict[str, NDArray[Any]]:
    return {
        "embedded": embedded.astype(np.float32),
        "features": features,
        "buckets": np.repeat(distance_buckets(len(embedded))[None], HEADS_AT_ONCE, axis=0),
        "first": np.array([first], np.int64),
    }


def head(hidden: Floats, claims: Sequence[slice], tuned: Tensors) -> tuple[Floats, Floats]:
    """Logits for each claim (supports, contradicts, not found, checkable, details) and each token (the first three).

    `hidden` is the head's hidden layer. A claim is summed up twice: evenly, and with most weight on its most doubtful
    tokens.
    """
    tokens = np.einsum("tw,ow->to", hidden, tuned["head.token"]) + tuned["head.token.bias"]
    doubt = token_doubt(tokens)
    pooled = [np.r_[np.einsum("t,tw->w", softmax(doubt[own]), hidden[own]), hidden[own].mean(0)] for own in claims]
    return np.einsum("cw,ow->co", pooled, tuned["head.claim"]) + tuned["head.claim.bias"], tokens


def token_doubt(logits: Floats) -> Floats:
    """The log-odds against "supports"."""
    doubt: Floats = np.logaddexp(logits[..., 1], logits[..., 2]) - logits[..., 0]
    return doubt


def sigmoid(values: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(0.5 * values)


def softmax(values: Floats) -> Floats:
    raised: Floats = np.exp(values - values.max(-1, keepdims=True))
    raised /= raised.sum(-1, keepdims=True)
    return raised
