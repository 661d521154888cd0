"""The judge in torch: a frozen base, small changes to its layers, and our head.

Products with frozen weights run in integer arithmetic, forward and backward, through the operators that production
uses. That is faster on a CPU, and the weights are trained with the rounding that they will meet.
"""

from typing import Any, NamedTuple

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
from training.attention import Attention, Buckets

RANK = 16
_DENSE = ("qkv", "out", "up", "down")
_NLI_ORDER = [0, 2, 1]  # The base models list entailment, neutral, contradiction.

Weights = dict[str, Tensor]


class Output(NamedTuple):
    claims: Tensor  # The same logits as `network.head`.
    tokens: Tensor
    states: dict[int, Tensor]  # What each tuned layer computed.


def starting_weights(base: Tensors, earlier: Tensors, first_tuned: int) -> Weights:
    """Weights that compute just what `earlier` does, with room for more tuned layers, features and rank."""
    width = base["pooler.dense.bias"].size
    weights = {name: torch.tensor(value) for name, value in earlier.items() if not is_fixed(name)}
    weights = weights or _untrained_head(base)
    for name in (f"{first_tuned}.features", "head.features"):
        weights.setdefault(name, torch.zeros(0, width))
    for name in [name for name in weights if name.endswith("features")]:
        weights[name] = functional.pad(weights[name], (0, 0, 0, len(Feature) - len(weights[name])))
    for index in range(first_tuned, LAYERS):
        layer = network.layer_weights(base, {}, index)
        for name in _DENSE:
            rows, columns = layer[name].shape
            a = weights.get(f"{index}.{name}.a", torch.zeros(0, columns))
            b = weights.get(f"{index}.{name}.b", torch.zeros(rows, 0))
            weights[f"{index}.{name}.a"] = torch.cat([a, torch.randn(RANK - len(a), columns) / columns**0.5])
            weights[f"{index}.{name}.b"] = functional.pad(b, (0, RANK - len(a)))
            if name in ("out", "down"):  # A gain for each head's channel and each neuron, and a shift of the sum.
                weights.setdefault(f"{index}.{name}.gain", torch.ones(columns))
                weights.setdefault(f"{index}.{name}.shift", torch.zeros(rows))
    return weights


def is_fixed(name: str) -> bool:
    """Whether a stored tensor describes the network, and is not learnt."""
    return name == "evidence_depth" or name.endswith(".smoothing")


def _untrained_head(base: Tensors) -> Weights:
    """It starts as the base model's NLI classifier."""
    width = base["pooler.dense.bias"].size
    classifier, bias = (torch.tensor(base[f"classifier.{part}"][_NLI_ORDER]) for part in ("weight", "bias"))
    return {
        "head.hidden": torch.tensor(base["pooler.dense.weight"]),
        "head.hidden.bias": torch.tensor(base["pooler.dense.bias"]),
        "head.token": classifier / 2,
        "head.token.bias": bias + torch.tensor([2.0, 0, 0]),
        "head.claim": functional.pad(classifier / 2, (0, width, 0, 2)),
        "head.claim.bias": functional.pad(bias, (0, 2), value=1),
    }


class _Frozen:
    """A frozen matrix, ready for products with it and with its transpose."""

    def __init__(self, weight: Floats, smoothing: Floats | None, quantised: bool) -> None:
        self._sessions = []
        for matrix, divisors in ((weight, smoothing), (weight.T, None)):
            graph = Graph(quantised=quantised)
            output = graph.product("rows", matrix, divisors)
            self._sessions.append(
                open_session(graph.serialise({"rows": TensorProto.FLOAT}, output), threads=1, arena=False)
            )

    def times(self, rows: Floats, *, backward: bool) -> Floats:
        product: Floats = self._sessions[backward].run(None, {"rows": rows})[0]
        return product


class _Product(torch.autograd.Function):
    """rows @ (frozen + b @ a).T"""

    @staticmethod
    def forward(context: Any, frozen: _Frozen, *tensors: Tensor) -> Tensor:
        rows, a, b = (own.detach().contiguous().numpy() for own in tensors)
        low, product = rows @ a.T, frozen.times(rows, backward=False)
        product += low @ b.T
        context.kept = frozen, rows, a, b, low
        return torch.from_numpy(product)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (frozen, rows, a, b, low), gradient = context.kept, gradients[0].contiguous().numpy()
        of_low, of_rows = gradient @ b, frozen.times(gradient, backward=True)
        of_rows += of_low @ a
        del context.kept
        return None, *map(torch.from_numpy, (of_rows, of_low.T @ rows, gradient.T @ low))


class _Layer:
    def __init__(self, base: Tensors, fixed: Tensors, index: int, quantised: bool) -> None:
        own = network.layer_weights(base, fixed, index)
        width = own["out.bias"].size
        self.index = index
        # Each product, as the rows of a stored matrix. Queries are apart, since the evidence may need none.
        self.parts = {name: (name, slice(None)) for name in _DENSE[1:]}
        self.parts |= {"queries": ("qkv", slice(width)), "keys and values": ("qkv", slice(width, None))}
        self.frozen = {
            part: _Frozen(own[name][rows], own.get(f"{name}.smoothing"), quantised)
            for part, (name, rows) in self.parts.items()
        }
        self.fixed = {name: torch.tensor(value) for name, value in own.items() if name not in _DENSE}
        self.scales = {name: torch.tensor(network.row_scales(name, len(own[name])))[:, None] for name in _DENSE}
        self.tables = network.position_tables(base, index)

    def __call__(self, everything: Tensor, weights: Weights, buckets: Buckets, first: int) -> Tensor:
        """The next states of the tokens from `first` on."""

        def dense(rows: Tensor, part: str) -> Tensor:
            name, own = self.parts[part]
            change = (weights[f"{self.index}.{name}.b"] * self.scales[name])[own]
            product: Tensor = _Product.apply(self.frozen[part], rows, weights[f"{self.index}.{name}.a"], change)
            return product + self.fixed[f"{name}.bias"][own]

        def by_head(rows: Tensor) -> Tensor:
            return rows.view(len(rows), -1, HEAD_WIDTH).transpose(0, 1).contiguous()

        def add_and_norm(rows: Tensor, channels: Tensor, name: str) -> Tensor:
            own = f"{self.index}.{name}"
            rows = rows + dense(channels * weights[f"{own}.gain"], name) + weights[f"{own}.shift"]
            gain, bias = self.fixed[f"{name}.norm"], self.fixed[f"{name}.norm.bias"]
            return functional.layer_norm(rows, gain.shape, gain, bias, EPSILON)

        states = everything[first:]
        queries = by_head(dense(states, "queries"))
        keys, values = by_head(dense(everything, "keys and values")).chunk(2)
        mixed = Attention.apply(queries, keys, values, self.tables, buckets[first:])
        states = add_and_norm(states, mixed.transpose(0, 1).flatten(1), "out")
        return add_and_norm(states, functional.gelu(dense(states, "up")), "down")


class Model:
    """`fixed` has the tensors that are not learnt. Layers from `first_tuned` up take gradients."""

    def __init__(self, base: Tensors, fixed: Tensors, first_tuned: int, *, quantised: bool = True) -> None:
        self._depth = network.evidence_depth(fixed)
        self._embeddings = base[EMBEDDINGS]
        self._lower = open_session(encoder_graph(base, fixed, layers=first_tuned, quantised=quantised), threads=1)
        self._upper = [_Layer(base, fixed, index, quantised) for index in range(first_tuned, LAYERS)]

    def __call__(self, encoded: Encoded, weights: Weights) -> Output:
        inputs = network.graph_inputs(self._embeddings[encoded.ids], encoded.features, encoded.first)
        features = torch.from_numpy(encoded.features)
        states = torch.from_numpy(self._lower.run(None, inputs)[0])
        buckets = network.distance_buckets(len(states)).astype(np.uint8, order="C")
        computed = {}
        for layer in self._upper:
            if (added := weights.get(f"{layer.index}.features")) is not None:
                states = states + features @ added
            first = 0 if layer.index < self._depth else encoded.first
            computed[layer.index] = layer(states, weights, buckets, first)
            states = torch.cat([states[:first], computed[layer.index]])
        return Output(*head(states[encoded.first :], encoded, weights), computed)


def head(states: Tensor, encoded: Encoded, weights: Weights) -> tuple[Tensor, Tensor]:
    """The logits of the claims and of their tokens, from those tokens' last states."""
    features = torch.from_numpy(encoded.features[encoded.first :])
    hidden = states @ weights["head.hidden"].T + features @ weights["head.features"] + weights["head.hidden.bias"]
    hidden = hidden * torch.sigmoid(1.702 * hidden)
    tokens = hidden @ weights["head.token"].T + weights["head.token.bias"]
    doubt = tokens[:, 1:].logsumexp(1) - tokens[:, 0]
    pooled = [torch.cat([doubt[own].softmax(0) @ hidden[own], hidden[own].mean(0)]) for own in encoded.claims]
    return torch.stack(pooled) @ weights["head.claim"].T + weights["head.claim.bias"], tokens
