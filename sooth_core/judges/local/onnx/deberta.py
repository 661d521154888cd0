"""DeBERTa-v3's encoder as an ONNX graph."""

from onnx import TensorProto

from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.graph import RUNTIME, Graph
from sooth_core.judges.local.onnx.network import EPSILON, HEAD_WIDTH, HEADS_AT_ONCE, LAYERS, Tensors


def encoder_graph(base: Tensors, tuned: Tensors, *, layers: int = LAYERS, quantised: bool = True) -> bytes:
    """The base with our weights merged in. It gives the states of the tokens from `first` on."""
    graph = Graph(quantised=quantised)
    name = "deberta.embeddings.LayerNorm"
    states = graph.op("LayerNormalization", "embedded", base[f"{name}.weight"], base[f"{name}.bias"], epsilon=EPSILON)
    for index in range(layers):
        if f"{index}.features" in tuned:
            states = graph.op("Add", states, graph.op("MatMul", "features", tuned[f"{index}.features"]))
        weights = network.layer_weights(base, tuned, index)
        states = _layer(graph, states, weights, network.position_tables(base, index), last=index == layers - 1)
    inputs = dict.fromkeys(("embedded", "features"), TensorProto.FLOAT)
    return graph.serialise(inputs | {"buckets": TensorProto.INT32, "first": TensorProto.INT64}, states)


def _layer(graph: Graph, states: str, weights: Tensors, tables: tuple[Floats, Floats], *, last: bool) -> str:
    """Of the last layer, only the claims' tokens are computed. The others serve as keys and values."""
    op = graph.op
    width = weights["out.bias"].size
    heads = width // HEAD_WIDTH

    def wanted(rows: str, axis: int) -> str:
        return op("Slice", rows, "first", [2**31], [axis]) if last else rows

    def by_head(rows: str, part: slice) -> list[str]:
        projected = op("Add", graph.product(rows, weights["qkv"][part]), weights["qkv.bias"][part])
        count = (part.stop - part.start) // HEAD_WIDTH
        split = op("Transpose", op("Reshape", projected, [-1, count, HEAD_WIDTH]), perm=[1, 0, 2])
        return [op("Slice", split, [at], [at + HEADS_AT_ONCE], [0]) for at in range(0, count, HEADS_AT_ONCE)]

    kept, buckets = wanted(states, 0), wanted("buckets", 1)
    if last:
        groups = by_head(kept, slice(0, width)) + by_head(states, slice(width, 3 * width))
    else:
        groups = by_head(states, slice(0, 3 * width))
    mixed = []
    for group in range(count := heads // HEADS_AT_ONCE):
        queries, keys, values = groups[group::count]
        asking, answering = (table[group * HEADS_AT_ONCE :][:HEADS_AT_ONCE] for table in tables)
        by_query = op("GatherElements", op("MatMul", queries, answering), buckets, axis=2)
        by_key = op("GatherElements", op("FusedMatMul", asking.mT, keys, transB=1, domain=RUNTIME), buckets, axis=1)
        scores = op("Add", op("Add", op("FusedMatMul", queries, keys, transB=1, domain=RUNTIME), by_query), by_key)
        mixed.append(op("MatMul", op("Softmax", scores, axis=-1), values))
    joined = op("Reshape", op("Transpose", op("Concat", *mixed, axis=0), perm=[1, 0, 2]), [-1, width])
    return graph.after_attention(kept, joined, weights, EPSILON)
