"""The training loop. It keeps a checkpoint, and goes on from it when run again."""

import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.onnx.runtime import usable_cores
from sooth_core.judges.local.store.catalogue import MODELS, base_files, read_base
from training.examples import Target
from training.mixture import stream
from training.model import Model, Weights, initial_weights

BATCH_TOKENS = 2600
WARM_UP_STEPS = 15
DECAY_SHARE = 0.6  # The rate falls to nothing over this last share of the tokens.
AVERAGE = 0.975  # The released weights are a moving average.
SMOOTHING = 0.02  # Some labels are wrong.


@dataclass(frozen=True)
class Plan:
    model: str
    tuned_layers: int
    tokens: int
    seed: int = 0


def train(plan: Plan, data: Path, checkpoint: Path) -> None:
    torch.manual_seed(plan.seed)
    torch.set_num_threads(1)  # A window for each core is faster than all cores on one window.
    files = base_files(MODELS[plan.model])
    base = read_base(files)
    model = Model(base, plan.tuned_layers)
    state: dict[str, Any] = torch.load(checkpoint) if checkpoint.exists() else {"step": 0, "tokens": 0}
    weights: Weights = state.get("weights") or initial_weights(base, plan.tuned_layers)
    average: Weights = state.get("average") or {name: value.clone() for name, value in weights.items()}
    groups = [{"params": [value.requires_grad_()]} for value in weights.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    if "optimiser" in state:
        optimiser.load_state_dict(state["optimiser"])
    step, tokens = state["step"], state["tokens"]
    batches = _batches(stream(plan.model, data, Encoder(files.tokenizer), f"{plan.seed} {step}"))

    def gradients(target: Target) -> tuple[tuple[Tensor, ...], float]:
        loss, claim_loss = _loss(*model(target.encoded, weights), target)
        return torch.autograd.grad(loss, list(weights.values())), claim_loss

    losses: defaultdict[str, list[float]] = defaultdict(list)
    started, batch = time.monotonic(), next(batches)
    with ThreadPoolExecutor(usable_cores()) as pool:
        while tokens < plan.tokens:
            results, following = pool.map(gradients, [target for _, target in batch]), next(batches)
            for (name, target), (own, loss) in zip(batch, results, strict=True):
                for value, gradient in zip(weights.values(), own, strict=True):
                    value.grad = gradient if value.grad is None else value.grad.add_(gradient)
                losses[name].append(loss)
                tokens += len(target.encoded.ids)
            step, batch = step + 1, following
            pace = min(step / WARM_UP_STEPS, 1, max(0.03, (1 - tokens / plan.tokens) / DECAY_SHARE))
            for name, group in zip(weights, optimiser.param_groups, strict=True):
                group["lr"] = pace * _rate(name)
            torch.nn.utils.clip_grad_norm_(weights.values(), 1)
            optimiser.step()
            optimiser.zero_grad()
            for name, value in weights.items():
                average[name].lerp_(value.detach(), max(1 - AVERAGE, 4 / (step + 3)))
            if step % 10 == 0 or tokens >= plan.tokens:
                state = {"step": step, "tokens": tokens, "weights": weights, "average": average}
                torch.save(state | {"optimiser": optimiser.state_dict()}, partial := checkpoint.with_suffix(".part"))
                partial.replace(checkpoint)
            if step % 20 == 0:
                means = " ".join(f"{name} {np.mean(values):.2f}" for name, values in sorted(losses.items()))
                print(f"step {step}, {tokens} tokens, {time.monotonic() - started:.0f} s: {means}", flush=True)
                losses.clear()


def _rate(name: str) -> float:
    if name.endswith("features"):
        return 4e-3
    return 1e-4 if name == "head.hidden" else 5e-4 if name.startswith("head") else 8e-4


def _batches(windows: Iterator[tuple[str, Target]]) -> Iterator[list[tuple[str, Target]]]:
    """Longest first, so that the cores finish together."""
    batch: list[tuple[str, Target]] = []
    for window in windows:
        batch.append(window)
        if sum(len(target.encoded.ids) for _, target in batch) >= BATCH_TOKENS:
            yield sorted(batch, key=lambda item: -len(item[1].encoded.ids))
            batch = []


def _loss(claims: Tensor, tokens: Tensor, target: Target) -> tuple[Tensor, float]:
    """The sum over the window's claims, and the mean loss of their verdicts alone."""
    verdicts = _surprise(claims[:, :3], torch.from_numpy(target.claims))
    words = _surprise(tokens, torch.from_numpy(target.tokens))
    extras = torch.from_numpy(target.extras)
    binary = functional.binary_cross_entropy_with_logits(claims[:, 3:], extras.nan_to_num(), reduction="none")
    others = (binary * ~extras.isnan() * torch.tensor([0.4, 0.1])).sum()
    return verdicts.sum() + words.sum() / 10 + others, float(verdicts.detach().mean())


def _surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """Minus the log-probability of the allowed classes. Telling the two bad ones apart counts half."""
    logs = logits.log_softmax(-1)
    coarse = torch.cat([allowed[:, :1], allowed[:, 1:].any(1, keepdim=True).expand(-1, 2)], 1)
    exact, rough = (-logs.masked_fill(~mask, -1e4).logsumexp(-1) for mask in (allowed, coarse))
    return (exact + rough) / 2 - SMOOTHING * logs.mean(-1) * ~allowed.all(1)
