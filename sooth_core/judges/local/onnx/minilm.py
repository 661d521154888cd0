"""The sentence encoder all-MiniLM-L6-v2 as an ONNX graph."""

import numpy as np
from onnx import TensorProto

from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.graph import RUNTIME, Graph
from sooth_core.judges.local.onnx.network import Tensors

WORDS = "embeddings.word_embeddings.weight"
_LAYERS, _HEADS, _EPSILON = 6, 12, 1e-12


def sentence_graph(base: Tensors) -> bytes:
    """It takes a batch of embedded tokens and a mask to add to attention scores, and gives each token's state."""
    graph = Graph()
    op = graph.op
    width = base[WORDS].shape[1]
    places = base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0]
    states = op("Add", "embedded", op("Slice", places, [0], op("Shape", "embedded", start=1, end=2), [0]))
    gain, bias = base["embeddings.LayerNorm.weight"], base["embeddings.LayerNorm.bias"]
    states = op("LayerNormalization", states, gain, bias, epsilon=_EPSILON)
    for index in range(_LAYERS):
        scale = np.float32((width // _HEADS) ** -0.5)
        weights = network.bert_layer(base, f"encoder.layer.{index}.", "", scale)
        projected = op("Add", graph.product(states, weights["qkv"]), weights["qkv.bias"])
        split = op("Transpose", op("Reshape", projected, [0, 0, 3 * _HEADS, -1]), perm=[0, 2, 1, 3])
        queries, keys, values = (op("Slice", split, [at * _HEADS], [(at + 1) * _HEADS], [1]) for at in range(3))
        scores = op("Add", op("FusedMatMul", queries, keys, transB=1, domain=RUNTIME), "mask")
        mixed = op("Transpose", op("MatMul", op("Softmax", scores, axis=-1), values), perm=[0, 2, 1, 3])
        states = graph.after_attention(states, op("Reshape", mixed, [0, 0, width]), weights, _EPSILON)
    return graph.serialise(dict.fromkeys(("embedded", "mask"), TensorProto.FLOAT), states)
