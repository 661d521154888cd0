"""The judge in torch: frozen lower layers, low-rank changes to the upper ones, and our head.

Products with frozen weights run in integer arithmetic, forward and backward, through the operators that production
uses. That is faster on a CPU, and the weights are trained with the rounding that they will meet.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from onnx import TensorProto
from torch import Tensor
from torch.nn import functional

from sooth_core.judges.local.encoding import Encoded
from sooth_core.judges.local.features import Feature, Floats
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.deberta import encoder_graph
from sooth_core.judges.local.onnx.graph import Graph
from sooth_core.judges.local.onnx.network import EMBEDDINGS, EPSILON, HEAD_WIDTH, LAYERS, Tensors
from sooth_core.judges.local.onnx.runtime import open_session

RANK = 16
_DENSE = ("qkv", "out", "up", "down")
_NLI_ORDER = [0, 2, 1]  # The base models list entailment, neutral, contradiction.

Weights = dict[str, Tensor]


def initial_weights(base: Tensors, tuned_layers: int) -> Weights:
    """No change to the base, and a head that starts as its NLI classifier."""
    width = base["pooler.dense.bias"].size
    first = LAYERS - tuned_layers
    classifier, bias = (torch.tensor(base[f"classifier.{part}"][_NLI_ORDER]) for part in ("weight", "bias"))
    weights = {
        f"{first}.features": torch.zeros(len(Feature), width),
        "head.features": torch.zeros(len(Feature), width),
        "head.hidden": torch.tensor(base["pooler.dense.weight"]),
        "head.hidden.bias": torch.tensor(base["pooler.dense.bias"]),
        "head.token": classifier / 2,
        "head.token.bias": bias + torch.tensor([2.0, 0, 0]),
        "head.claim": functional.pad(classifier / 2, (0, width, 0, 2)),
        "head.claim.bias": functional.pad(bias, (0, 2), value=1),
    }
    for index in range(first, LAYERS):
        layer = network.layer_weights(base, {}, index)
        for name in _DENSE:
            rows, columns = layer[name].shape
            weights[f"{index}.{name}.a"] = torch.randn(RANK, columns) / columns**0.5
            weights[f"{index}.{name}.b"] = torch.zeros(rows, RANK)
    return weights


class _Frozen:
    """A frozen matrix, ready for products with it and with its transpose."""

    def __init__(self, weight: Floats, quantised: bool) -> None:
        self._sessions = []
        for matrix in (weight, weight.T):
            graph = Graph(quantised=quantised)
            output = graph.product("rows", matrix)
            self._sessions.append(
                open_session(graph.serialise({"rows": TensorProto.FLOAT}, output), threads=1, arena=False)
            )

    def times(self, rows: Tensor, *, backward: bool) -> Tensor:
        return torch.from_numpy(self._sessions[backward].run(None, {"rows": rows.detach().contiguous().numpy()})[0])


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, frozen: _Frozen) -> Tensor:
        context.frozen = frozen
        return frozen.times(rows, backward=False)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.frozen.times(gradients[0], backward=True), None


class _Layer:
    def __init__(self, base: Tensors, index: int, quantised: bool) -> None:
        own = network.layer_weights(base, {}, index)
        self.index = index
        self.frozen = {name: _Frozen(own[name], quantised) for name in _DENSE}
        self.fixed = {name: torch.tensor(value) for name, value in own.items() if name not in _DENSE}
        self.scales = {name: torch.tensor(network.row_scales(name, len(own[name])))[:, None] for name in _DENSE}
        self.tables = [torch.tensor(table) for table in network.position_tables(base, index)]

    def __call__(self, states: Tensor, weights: Weights, buckets: Tensor, first: int) -> Tensor:
        def dense(rows: Tensor, name: str) -> Tensor:
            low = rows @ weights[f"{self.index}.{name}.a"].T
            frozen: Tensor = _Product.apply(rows, self.frozen[name])
            change = weights[f"{self.index}.{name}.b"] * self.scales[name]
            return frozen + torch.addmm(self.fixed[f"{name}.bias"], low, change.T)

        def norm(rows: Tensor, name: str) -> Tensor:
            gain, bias = self.fixed[f"{name}.norm"], self.fixed[f"{name}.norm.bias"]
            return functional.layer_norm(rows, gain.shape, gain, bias, EPSILON)

        def by_distance(rows: Tensor, table: Tensor, distances: Tensor) -> Tensor:
            nearest, farthest = int(distances.min()), int(distances.max()) + 1
            return (rows @ table[:, :, nearest:farthest]).gather(2, (distances - nearest).expand(len(rows), -1, -1))

        queries, keys, values = (
            dense(states, "qkv").view(len(states), 3, -1, HEAD_WIDTH).permute(1, 2, 0, 3).contiguous()
        )
        queries, states, buckets = queries[:, first:], states[first:], buckets[first:]
        scores = (
            by_distance(queries, self.tables[1], buckets) + by_distance(keys, self.tables[0], buckets.T.contiguous()).mT
        )
        mixed = torch.baddbmm(scores, queries, keys.mT).softmax(-1) @ values
        states = norm(states + dense(mixed.transpose(0, 1).flatten(1), "out"), "out")
        return norm(states + dense(functional.gelu(dense(states, "up")), "down"), "down")


class Model:
    def __init__(self, base: Tensors, tuned_layers: int, *, quantised: bool = True) -> None:
        self._first = LAYERS - tuned_layers
        self._embeddings = base[EMBEDDINGS]
        self._lower = open_session(encoder_graph(base, {}, layers=self._first, quantised=quantised), threads=1)
        self._upper = [_Layer(base, index, quantised) for index in range(self._first, LAYERS)]

    def __call__(self, encoded: Encoded, weights: Weights) -> tuple[Tensor, Tensor]:
        """The same logits as `network.head`."""
        inputs = network.graph_inputs(self._embeddings[encoded.ids], encoded.features, 0)
        features = torch.from_numpy(encoded.features)
        states = torch.from_numpy(self._lower.run(None, inputs)[0]) + features @ weights[f"{self._first}.features"]
        buckets = torch.from_numpy(network.distance_buckets(len(states)).astype(np.int64))
        for layer in self._upper:
            states = layer(states, weights, buckets, encoded.first if layer is self._upper[-1] else 0)
        return _head(states, features[encoded.first :], encoded.claims, weights)


def _head(states: Tensor, features: Tensor, claims: Sequence[slice], weights: Weights) -> tuple[Tensor, Tensor]:
    hidden = states @ weights["head.hidden"].T + features @ weights["head.features"] + weights["head.hidden.bias"]
    hidden = hidden * torch.sigmoid(1.702 * hidden)
    tokens = hidden @ weights["head.token"].T + weights["head.token.bias"]
    doubt = tokens[:, 1:].logsumexp(1) - tokens[:, 0]
    pooled = [torch.cat([doubt[own].softmax(0) @ hidden[own], hidden[own].mean(0)]) for own in claims]
    return torch.stack(pooled) @ weights["head.claim"].T + weights["head.claim.bias"], tokens
