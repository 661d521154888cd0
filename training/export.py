"""Turns a checkpoint into the file that ships, with a probe computed at full precision."""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sooth_core.judges.local.calibration import Calibration
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.store.catalogue import MODELS, base_files, read_base
from sooth_core.judges.local.store.tuned import Tuned
from training.examples import Example, targets
from training.model import Model

# The share of a run's change that ships. With no teacher much of it is noise, and a part of it beats the whole.
_KEPT = 0.55
_PROBE = Example(
    "",
    ["The mill was built in 1874 and is open on weekdays. Entry is free."],
    "You pay nothing to get in. The mill is closed on weekdays. It has a gift shop.",
)


def export(model: str, first_tuned: int, checkpoint: Path) -> Tuned:
    state = torch.load(checkpoint)
    start = state["start"] or state["average"]  # A run from the base model, or with a teacher, is kept whole.
    learnt = {name: start[name].lerp(value.detach(), _KEPT) for name, value in state["average"].items()}
    weights = {name: value.half().float() for name, value in sorted((learnt | state["fixed"]).items())}
    fixed = {name: weights[name].numpy() for name in state["fixed"]}
    files = base_files(MODELS[model])
    encoded = next(targets(_PROBE, Encoder(files.tokenizer))).encoded
    with torch.no_grad():
        logits = Model(read_base(files), fixed, first_tuned, quantised=False)(encoded, weights).claims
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
