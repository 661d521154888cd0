"""Turns a checkpoint into the file that ships, with a probe computed at full precision."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from sooth_core.judges.local.calibration import Calibration
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.onnx.network import Tensors
from sooth_core.judges.local.store.catalogue import MODELS, base_files, read_base
from sooth_core.judges.local.store.tuned import Tuned
from training.examples import Example, targets
from training.model import Model

# The share of a run's change that ships. Much of the change is noise, and on the dev sets a part of it beats the whole.
_KEPT = 0.55
_PROBE = Example(
    "",
    ["The mill was built in 1874 and is open on weekdays. Entry is free."],
    "You pay nothing to get in. The mill is closed on weekdays. It has a gift shop.",
)


def export(model: str, first_tuned: int, checkpoint: Path, earlier: Tensors) -> Tuned:
    """`earlier` has the weights that the run started from, if any."""
    state = torch.load(checkpoint)
    learnt = {name: _blended(name, value.detach(), earlier) for name, value in state["average"].items()}
    weights = {name: value.half().float() for name, value in sorted((learnt | state["fixed"]).items())}
    fixed = {name: weights[name].numpy() for name in state["fixed"]}
    files = base_files(MODELS[model])
    encoded = next(targets(_PROBE, Encoder(files.tokenizer))).encoded
    with torch.no_grad():
        logits = Model(read_base(files), fixed, first_tuned, quantised=False)(encoded, weights)[0]
    probe: dict[str, Any] = {
        "ids": encoded.ids,
        "features": encoded.features,
        "first": np.array([encoded.first]),
        "claims": np.array([(own.start, own.stop) for own in encoded.claims]),
        "logits": logits.numpy(),
    }
    tensors = {name: value.numpy() for name, value in weights.items()}
    fingerprint = hashlib.sha256(b"".join(value.tobytes() for value in tensors.values())).hexdigest()[:10]
    return Tuned(tensors, probe, fingerprint, Calibration())


def _blended(name: str, value: Tensor, earlier: Tensors) -> Tensor:
    """What the run added, such as more rank, started at zero. Only a first factor did not, and that stays."""
    if not earlier:
        return value
    start = value.clone() if name.endswith(".a") else torch.zeros_like(value)
    if name in earlier:
        start[tuple(map(slice, earlier[name].shape))] = torch.tensor(earlier[name])
    return start.lerp(value, _KEPT)
