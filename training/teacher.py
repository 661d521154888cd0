"""The judge as it was before a run. The new one must agree with it on documents while it learns conversations."""

import onnx
import torch
from torch import Tensor
from torch.nn import functional

from sooth_core.judges.local.encoding import Encoded
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.deberta import encoder_graph
from sooth_core.judges.local.onnx.network import Tensors
from sooth_core.judges.local.onnx.runtime import open_session
from training.model import Output, head

_TEMPERATURE = 2.0
# For each token's mean squared gap: in the last layer that computes the evidence, and in the top one.
_STATE_WEIGHTS = (0.05, 0.2)


class Teacher:
    def __init__(self, base: Tensors, tuned: Tensors) -> None:
        graph = onnx.load_from_string(encoder_graph(base, tuned))
        # The embeddings are normalised once, and each layer twice.
        ends = [node.output[0] for node in graph.graph.node if node.op_type == "LayerNormalization"][2::2]
        self._layers = network.evidence_depth(tuned) - 1, network.LAYERS - 1
        self._outputs = [ends[index] for index in self._layers]
        graph.graph.output.append(onnx.helper.make_tensor_value_info(self._outputs[0], onnx.TensorProto.FLOAT, None))
        self._session = open_session(graph.SerializeToString(), threads=1)
        self._embeddings = base[network.EMBEDDINGS]
        self._head = {name: torch.tensor(value) for name, value in tuned.items() if name.startswith("head.")}

    def loss(self, encoded: Encoded, pupil: Output) -> Tensor:
        """How far the pupil's states and logits are from the teacher's."""
        inputs = network.graph_inputs(self._embeddings[encoded.ids], encoded.features, encoded.first)
        states = list(map(torch.from_numpy, self._session.run(self._outputs, inputs)))
        claims, tokens = head(states[-1], encoded, self._head)
        gaps = [
            weight * (pupil.states[index] - own).square().mean(1).sum()
            for index, own, weight in zip(self._layers, states, _STATE_WEIGHTS, strict=True)
        ]
        # A lone logit is a choice of two, against a logit of 0.
        extras = (functional.pad(own[:, 3:, None], (0, 1)) for own in (pupil.claims, claims))
        gaps += [_gap(pupil.claims[:, :3], claims[:, :3]), 0.3 * _gap(*extras), _gap(pupil.tokens, tokens) / 10]
        return torch.stack(gaps).sum()


def _gap(pupil: Tensor, teacher: Tensor) -> Tensor:
    ours, theirs = ((own / _TEMPERATURE).log_softmax(-1) for own in (pupil, teacher))
    return _TEMPERATURE**2 * functional.kl_div(ours, theirs, reduction="sum", log_target=True)
