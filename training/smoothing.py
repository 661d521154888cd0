"""Measures how large each channel usually is, so that the large ones can be divided down before they are rounded."""

from collections.abc import Sequence

import numpy as np
import onnx

from sooth_core.judges.local.encoding import Encoded
from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.deberta import encoder_graph
from sooth_core.judges.local.onnx.runtime import open_session

# The inputs of "qkv" and "up" gain nothing from it, and a greater power costs more in the weights than it saves.
_POWER = 0.5


def smoothing(base: network.Tensors, windows: Sequence[Encoded]) -> dict[str, Floats]:
    """A divisor for each input channel of each layer's products "out" and "down"."""
    model = onnx.load_from_string(encoder_graph(base, {}, quantised=False))
    made_by = {node.output[0]: node.op_type for node in model.graph.node}
    # "out" takes the heads once they are reshaped into one row, and "down" what GELU gives.
    products = (node.input[0] for node in model.graph.node if node.op_type == "MatMul")
    inputs = [name for name in products if made_by.get(name) in ("Reshape", "BiasGelu")]
    model.graph.output.extend(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in inputs)
    session = open_session(model.SerializeToString(), threads=None)
    seen = [
        session.run(inputs, network.graph_inputs(base[network.EMBEDDINGS][window.ids], window.features, window.first))
        for window in windows
    ]
    names = [f"{index}.{name}.smoothing" for index in range(network.LAYERS) for name in ("out", "down")]
    return {name: _divisors(np.concatenate(rows)) for name, *rows in zip(names, *seen, strict=True)}


def _divisors(rows: Floats) -> Floats:
    rows = rows / np.sqrt((rows**2).mean(1, keepdims=True))
    sizes = (rows**4).mean(0) ** 0.25
    divisors: Floats = (np.maximum(sizes / np.median(sizes), 1) ** _POWER).astype(np.float16).astype(np.float32)
    return divisors
