"""Writes what the judge that ships says at full precision: python -m training.reference

It uses the transformers implementation of DeBERTa, so the tests compare our graph with one that we did not write.
"""

import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoModel

from sooth_core.judges.local.encoding import Encoded, Encoder
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.store.catalogue import MODELS, ModelSpec, base_files
from sooth_core.judges.local.store.tuned import Tuned
from training.examples import targets
from training.scenario_examples import example_of
from training.scenario_files import all_scenarios

REFERENCE = Path(__file__).parent.parent / "tests" / "judges" / "local" / "reference.json"
_WINDOWS = 10
_MODULES = {"out": "attention.output.dense", "up": "intermediate.dense", "down": "output.dense"}


def outputs(base: ModelSpec) -> list[dict[str, object]]:
    tuned, files = Tuned.load(base.tuned_weights).tensors, base_files(base)
    model = AutoModel.from_pretrained(
        base.repository, revision=base.revision, dtype=torch.float32, use_kernels=False
    ).eval()
    encoder = Encoder(files.tokenizer)
    current: list[Encoded] = []
    for index, layer in enumerate(model.encoder.layer):
        if f"{index}.qkv.a" in tuned:
            _tune(layer, index, tuned, current)
        if index >= network.evidence_depth(tuned):
            layer.register_forward_hook(partial(_keep_evidence, current))
    scenarios = [one for one in all_scenarios() if one.is_dev and one.multilingual == (base.name != "english")]
    rows = []
    for scenario in scenarios[:: len(scenarios) // _WINDOWS][:_WINDOWS]:
        current[:] = [encoded := next(targets(example_of(scenario, [*scenario.variants()][-1]), encoder)).encoded]
        with torch.no_grad():
            states = model(torch.tensor(encoded.ids)[None]).last_hidden_state[0, encoded.first :].numpy()
        hidden = states @ tuned["head.hidden"].T + encoded.features[encoded.first :] @ tuned["head.features"]
        hidden += tuned["head.hidden.bias"]
        logits = network.head(hidden * network.sigmoid(1.702 * hidden), encoded.claims, tuned)[0]
        features = np.round(encoded.features, 4)
        rows.append(
            {
                "ids": encoded.ids.tolist(),
                "features": [
                    [int(token), int(column), round(float(features[token, column]), 4)]
                    for token, column in np.argwhere(features)
                ],
                "first": encoded.first,
                "claims": [(own.start, own.stop) for own in encoded.claims],
                "probabilities": network.softmax(logits[:, :3]).astype(float).round(4).tolist(),
            }
        )
    return rows


def _keep_evidence(current: list[Encoded], _: torch.nn.Module, inputs: Any, output: Any) -> Any:
    """Makes a layer leave the evidence's tokens as it found them."""
    first = current[0].first
    return torch.cat([inputs[0][:, :first], output[0][:, first:]], 1), *output[1:]


def _tune(layer: torch.nn.Module, index: int, tuned: network.Tensors, current: list[Encoded]) -> None:
    def change(name: str) -> torch.Tensor:
        return torch.tensor(tuned[f"{index}.{name}.b"] @ tuned[f"{index}.{name}.a"])

    for name, path in _MODULES.items():
        module = layer.get_submodule(path)
        module.weight.data += change(name)
        if (gain := tuned.get(f"{index}.{name}.gain")) is not None:
            module.weight.data *= torch.tensor(gain)
            module.bias.data += torch.tensor(tuned[f"{index}.{name}.shift"])
    # These three also project the table of distances, which tuning leaves alone. Its length tells it from the tokens.
    for part, own in zip(("query", "key", "value"), change("qkv").chunk(3), strict=True):
        layer.get_submodule(f"attention.self.{part}_proj").register_forward_hook(
            lambda _, inputs, output, own=own: output + inputs[0] @ own.T * (output.shape[1] == len(current[0].ids))
        )
    if (added := tuned.get(f"{index}.features")) is not None:
        layer.register_forward_pre_hook(
            lambda _, inputs: (inputs[0] + torch.tensor(current[0].features @ added), *inputs[1:])
        )


if __name__ == "__main__":
    REFERENCE.write_text(
        json.dumps({name: outputs(base) for name, base in MODELS.items()}, separators=(",", ":")) + "\n"
    )
