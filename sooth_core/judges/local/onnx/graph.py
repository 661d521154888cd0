"""Builds ONNX graphs, with their large products in integer arithmetic.

The usual 8-bit recipe fails twice here. On CPUs without VNNI, sums of two 8-bit products overflow 16 bits, so weights
get 7 bits. And a few tokens have very large activations, so each token gets a scale of its own.

A few channels are large in every token, too. Dividing each channel by its usual size, and multiplying the weights by
it, leaves less rounding in the activations, which is the part that differs from one CPU to the next.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx.network import Tensors

_LARGEST_WEIGHT = 63
_LEAST_GELU = -0.17
RUNTIME = "com.microsoft"


class Graph:
    """Collects nodes. Arrays given as inputs become constants."""

    def __init__(self, *, quantised: bool = True) -> None:
        self._quantised = quantised
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        output = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def product(self, rows: str, weight: Floats, smoothing: Floats | None = None, *, least: float | None = None) -> str:
        """rows @ weight.T. `smoothing` has a divisor of 1 or more for each channel of `rows`.

        `least` is a negative bound that no value of `rows` is below, which saves a pass over them.
        """
        if not self._quantised:
            return self.op("MatMul", rows, weight.T)
        if smoothing is not None:
            rows, weight = self.op("Mul", rows, 1 / smoothing), weight * smoothing
        steps = np.maximum(np.abs(weight).max(axis=1), 1e-12) / _LARGEST_WEIGHT
        whole = np.round(weight / steps[:, None]).astype(np.int8)
        largest = self.op("ReduceMax", rows if least else self.op("Abs", rows), axes=[-1])
        scale = self.op("Max", largest, np.array([-least if least else 1e-20], np.float32))
        step, middle = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        small = self.op("QuantizeLinear", self.op("Div", rows, scale), step, middle)
        return self.op(
            "Mul", self.op("MatMulIntegerToFloat", small, whole.T, step, steps, middle, domain=RUNTIME), scale
        )

    def after_attention(self, states: str, mixed: str, weights: Tensors, epsilon: float) -> str:
        """The rest of a BERT layer, under the names of `network.bert_layer`."""

        def add_and_norm(rows: str, change: str, name: str) -> str:
            total = self.op("Add", rows, self.op("Add", change, weights[f"{name}.bias"]))
            gain, bias = weights[f"{name}.norm"], weights[f"{name}.norm.bias"]
            return self.op("LayerNormalization", total, gain, bias, epsilon=epsilon)

        def dense(rows: str, name: str, least: float | None = None) -> str:
            return self.product(rows, weights[name], weights.get(f"{name}.smoothing"), least=least)

        states = add_and_norm(states, dense(mixed, "out"), "out")
        wide = self.op("BiasGelu", dense(states, "up"), weights["up.bias"], domain=RUNTIME)
        return add_and_norm(states, dense(wide, "down", _LEAST_GELU), "down")

    def serialise(self, inputs: Mapping[str, int], output: str) -> bytes:
        graph = helper.make_graph(
            self._nodes,
            "sooth",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self._constants,
        )
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME, 1)]
        return bytes(helper.make_model(graph, ir_version=9, opset_imports=versions).SerializeToString())

    def _constant(self, value: Any) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else value
        self._constants.append(numpy_helper.from_array(array, f"constant_{len(self._constants)}"))
        return self._constants[-1].name
