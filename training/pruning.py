"""Cuts the attention heads and the neurons that do least for the time that they take.

A cut channel is held at its mean, which goes into a bias. Its worth is the mean square of what that would do to the
logits, to first order. Two heads can each seem idle because the other does their job, so the cuts come in rounds.
"""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits
from torch import Tensor

from sooth_core.judges.local.encoding import Encoded, Encoder
from sooth_core.judges.local.features import Floats
from sooth_core.judges.local.onnx import network
from sooth_core.judges.local.onnx.network import FED_BY, HEAD_WIDTH, HEADS_AT_ONCE, LAYERS, Tensors
from sooth_core.judges.local.onnx.runtime import usable_cores
from sooth_core.judges.local.store.catalogue import MODELS, base_files, read_base
from training.mixture import stream
from training.model import Model, Output, is_fixed, starting_weights

_ROUNDS = (0.32, 0.52, 0.68, 0.81, 0.92, 1.0)  # The share of the whole cut that is made by the end of each.
_WINDOWS = 200  # In each round. The first few give the means.
_FOR_MEANS = 30
_LONG = 300  # Tokens. The mixture has more short windows than users do, so shorter ones are drawn less often.
_MEMORY = 0.5  # The weight of the earlier rounds' measures, since one round's are noisy.
# Of a head ("out") and a neuron ("down"): its channels, and how many are cut at once.
_UNITS = {"out": (HEAD_WIDTH, HEADS_AT_ONCE), "down": (1, 32)}
# The time of each, in a layer that computes the evidence and in one that does not.
_TIMES = {"out": (380.0, 143.0), "down": (1.0, 0.21)}

Place = tuple[int, str]  # A layer, and the product that the channels go into.


def pruned(model: str, tuned: Tensors, data: Path, share: float) -> Tensors:
    """Weights that take `share` less time. They need training before they are used."""
    torch.set_num_threads(1)
    sys.setswitchinterval(1e-4)
    files = base_files(MODELS[model])
    base, windows = read_base(files), _windows(model, data, Encoder(files.tokenizer))
    fixed = {name: value for name, value in tuned.items() if is_fixed(name)}
    tuned = fixed | {name: value.numpy() for name, value in starting_weights(base, tuned, 0).items()}
    whole = _time(tuned)
    worth: dict[Place, Floats] = {}
    for part in _ROUNDS:
        means, found = _measure(base, tuned, list(islice(windows, _WINDOWS)))
        worth = {place: own + _MEMORY * worth.get(place, 0) for place, own in found.items()}
        for (index, name), kept in choose(worth, _times(tuned), _time(tuned) - whole * (1 - part * share)).items():
            tuned = cut(base, tuned, (index, name), np.repeat(kept, _UNITS[name][0]), means[index, name])
            worth[index, name] = worth[index, name][kept]
        print("Heads and neurons:", *(f"{len(worth[at, 'out'])}/{len(worth[at, 'down'])}" for at in range(LAYERS)))
    return tuned


def choose(
    worth: Mapping[Place, Floats], times: Mapping[Place, float], saving: float
) -> dict[Place, NDArray[np.bool_]]:
    """The units to keep, once those of least worth for their time are gone. No layer loses all of a kind."""
    groups = [
        (place, group) for place, own in worth.items() for group in own.argsort().reshape(-1, _UNITS[place[1]][1])[:-1]
    ]
    kept = {place: np.ones(len(own), np.bool_) for place, own in worth.items()}
    for place, group in sorted(groups, key=lambda item: float(worth[item[0]][item[1]].mean()) / times[item[0]]):
        if saving <= 0:
            break
        kept[place][group] = False
        saving -= len(group) * times[place]
    return kept


def cut(base: Tensors, tuned: Tensors, place: Place, kept: NDArray[np.bool_], means: Floats) -> Tensors:
    """`kept` and `means` are of the channels that `tuned` still has."""
    index, name = place
    own, feeder = f"{index}.{name}", f"{index}.{FED_BY[name]}.b"
    matrix = network.layer_weights(base, tuned, index)[name]
    left = tuned.get(f"{own}.kept", np.ones_like(means)).copy()
    left[left > 0] = kept
    changed = {key: tuned[key][..., kept] for key in (f"{own}.a", f"{own}.gain", f"{own}.smoothing") if key in tuned}
    changed[feeder] = tuned[feeder][np.resize(kept, len(tuned[feeder]))]
    changed[f"{own}.shift"] = tuned[f"{own}.shift"] + matrix[:, ~kept] @ means[~kept]
    return {**tuned, **changed, f"{own}.kept": left}


def _windows(model: str, data: Path, encoder: Encoder) -> Iterator[Encoded]:
    rng = random.Random(0)
    windows = (rng.choice(lesson).encoded for _, lesson in stream(model, data, encoder, "pruning", wide=True))
    return (window for window in windows if rng.random() < len(window.ids) / _LONG)


def _times(tuned: Tensors) -> dict[Place, float]:
    depth = network.evidence_depth(tuned)
    return {(index, name): own[index >= depth] for index in range(LAYERS) for name, own in _TIMES.items()}


def _time(tuned: Tensors) -> float:
    return sum(
        each * len(tuned[f"{index}.{name}.gain"]) / _UNITS[name][0] for (index, name), each in _times(tuned).items()
    )


def _measure(
    base: Tensors, tuned: Tensors, windows: Sequence[Encoded]
) -> tuple[dict[Place, Floats], dict[Place, Floats]]:
    """The mean of each channel, and the worth of each unit."""
    model = Model(base, {name: value for name, value in tuned.items() if is_fixed(name)}, 0)
    weights = {name: torch.tensor(value, requires_grad=True) for name, value in tuned.items() if not is_fixed(name)}

    def sums(window: Encoded) -> dict[Place, tuple[Tensor, int]]:
        with torch.no_grad():
            return {place: (rows.sum(0), len(rows)) for place, rows in model(window, weights).channels.items()}

    def effects(window: Encoded) -> dict[Place, Floats]:
        output = model(window, weights)
        gradients = torch.autograd.grad(_probe(output), list(output.channels.values()))
        return {
            place: ((rows.detach() - means[place]) * gradient).sum(0).view(-1, _UNITS[place[1]][0]).sum(1).numpy() ** 2
            for (place, rows), gradient in zip(output.channels.items(), gradients, strict=True)
        }

    with threadpool_limits(1), ThreadPoolExecutor(usable_cores()) as pool:
        seen = list(pool.map(sums, windows[:_FOR_MEANS]))
        means = {
            place: torch.stack([own[place][0] for own in seen]).sum(0) / sum(own[place][1] for own in seen)
            for place in seen[0]
        }
        found = list(pool.map(effects, windows[_FOR_MEANS:]))
    totals = np.array([sum(values.sum() for values in own.values()) for own in found])
    shares = np.maximum(totals / np.median(totals), 1) ** -0.5  # Else a few windows would decide.
    worth = {place: shares @ np.stack([own[place] for own in found]) for place in means}
    return {place: own.numpy() for place, own in means.items()}, worth


def _probe(output: Output) -> Tensor:
    """A sum of the log-odds, each with a random sign. Those near to a change of verdict count most."""
    terms = [0.07 * output.claims[:, 3]]
    for logits, weight in ((output.claims, 1), (output.tokens, 0.1)):
        doubt = logits[:, 1:3].logsumexp(1) - logits[:, 0]
        chance = torch.sigmoid((doubt.detach() - 1) / 2.5)
        terms += [
            weight * (chance * (1 - chance)).sqrt() * doubt,
            0.15 * weight * chance * (logits[:, 1] - logits[:, 2]),
        ]
    every = torch.cat(terms)
    return every @ torch.randn(len(every)).sign()
