"""DeBERTa-v3's encoder as an ONNX graph."""

import numpy as np
from onnx import TensorProto

from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.graph import RUNTIME, Graph
from sooth_core.judges.local.onnx.network import EPSILON, HEAD_WIDTH, HEADS_AT_ONCE, LAYERS, Tensors

_INPUTS = {
    "embedded": TensorProto.FLOAT,
    "features": TensorProto.FLOAT,
    "buckets": TensorProto.INT32,
    "first": TensorProto.INT64,
}


def judge_graph(base: Tensors, tuned: Tensors, *, quantised: bool = True) -> bytes:
    """The base with our weights merged in. It gives the head's hidden layer for the tokens from `first` on."""
    graph = Graph(quantised=quantised)
    rows = graph.op("Concat", _encoded(graph, base, tuned, LAYERS), _from_first(graph, "features", 0), axis=1)
    weight = np.vstack([tuned["head.hidden"].T, tuned["head.features"]])
    hidden = graph.op("Gemm", rows, weight, tuned["head.hidden.bias"])
    return graph.serialise(_INPUTS, graph.op("QuickGelu", hidden, alpha=1.702, domain=RUNTIME))


def encoder_graph(base: Tensors, tuned: Tensors, *, layers: int = LAYERS, quantised: bool = True) -> bytes:
    """The same with no head. It gives the states after so many layers."""
    graph = Graph(quantised=quantised)
    return graph.serialise(_INPUTS, _encoded(graph, base, tuned, layers))


def _encoded(graph: Graph, base: Tensors, tuned: Tensors, layers: int) -> str:
    name = "deberta.embeddings.LayerNorm"
    states = graph.op("LayerNormalization", "embedded", base[f"{name}.weight"], base[f"{name}.bias"], epsilon=EPSILON)
    depth, evidence = network.evidence_depth(tuned), None
    for index in range(layers):
        if f"{index}.features" in tuned:
            states = graph.op("Add", states, graph.op("MatMul", "features", tuned[f"{index}.features"]))
        if index == depth:
            evidence, states = graph.op("Slice", states, [0], "first", [0]), _from_first(graph, states, 0)
        weights = network.layer_weights(base, tuned, index)
        states = _layer(graph, states, evidence, weights, network.position_tables(base, index))
    return states


def _from_first(graph: Graph, rows: str, axis: int) -> str:
    return graph.op("Slice", rows, "first", [2**31], [axis])


def _layer(graph: Graph, states: str, evidence: str | None, weights: Tensors, tables: tuple[Floats, Floats]) -> str:
    """The next `states`. With `evidence`, they are the claims' alone, and the evidence only gives keys and values."""
    op = graph.op
    width = weights["out.bias"].size
    heads = width // HEAD_WIDTH

    def by_head(rows: str, part: slice) -> list[str]:
        product = graph.product(rows, weights["qkv"][part], weights.get("qkv.smoothing"))
        projected = op("Add", product, weights["qkv.bias"][part])
        count = (part.stop - part.start) // HEAD_WIDTH
        split = op("Transpose", op("Reshape", projected, [-1, count, HEAD_WIDTH]), perm=[1, 0, 2])
        return [op("Slice", split, [at], [at + HEADS_AT_ONCE], [0]) for at in range(0, count, HEADS_AT_ONCE)]

    if evidence:
        buckets = _from_first(graph, "buckets", 1)
        everything = op("Concat", evidence, states, axis=0)
        groups = by_head(states, slice(0, width)) + by_head(everything, slice(width, 3 * width))
    else:
        buckets, groups = "buckets", by_head(states, slice(0, 3 * width))
    mixed = []
    for group in range(count := heads // HEADS_AT_ONCE):
        queries, keys, values = groups[group::count]
        asking, answering = (table[group * HEADS_AT_ONCE :][:HEADS_AT_ONCE] for table in tables)
        by_query = op("GatherElements", op("MatMul", queries, answering), buckets, axis=2)
        by_key = op("GatherElements", op("FusedMatMul", asking.mT, keys, transB=1, domain=RUNTIME), buckets, axis=1)
        scores = op("Add", op("Add", op("FusedMatMul", queries, keys, transB=1, domain=RUNTIME), by_query), by_key)
        mixed.append(op("MatMul", op("Softmax", scores, axis=-1), values))
    joined = op("Reshape", op("Transpose", op("Concat", *mixed, axis=0), perm=[1, 0, 2]), [-1, width])
    return graph.after_attention(states, joined, weights, EPSILON)
