"""The training loop. It keeps a checkpoint, and goes on from it when run again."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor
from torch.nn import functional

from benchmarks.measures import auroc
from sooth_core.judges.local.encoding import Encoder
from sooth_core.judges.local.onnx.network import Tensors
from sooth_core.judges.local.onnx.runtime import usable_cores
from sooth_core.judges.local.store.catalogue import MODELS, base_files, read_base
from training.examples import Target
from training.lessons import Lesson, size, twins
from training.mixture import UNLABELLED_MARK, stream
from training.model import Model, Output, Weights, starting_weights
from training.smoothing import smoothing
from training.teacher import Teacher

BATCH_TOKENS = 4500
SIZED_WINDOWS = 8  # The sizes of the channels are measured on so many.
WARM_UP_STEPS = 15
DECAY_SHARE = 0.6  # The rate falls to nothing over this last share of the tokens.
AVERAGE = 0.98  # The released weights are a moving average.
SMOOTHING = 0.02  # Some labels are wrong.
LEARNT = 2.8  # A window whose claims are all right by these log-odds has little to teach, and skips the backward pass.
MARGIN = 2.0  # In log-odds, by which a bad claim should be more doubted than its good twin.
PAIR_WEIGHT = 0.5
TAUGHT_PACE = 2.0  # With a teacher to hold the model, steps can be longer.
REPORT_STEPS = 60

Seen = tuple[bool, float]  # Whether a claim is bad, and the log-odds that the model gave that.


@dataclass(frozen=True)
class Plan:
    model: str
    first_tuned: int  # The lowest layer that is tuned.
    evidence_depth: int  # See `network.evidence_depth`.
    tokens: int
    seed: int = 0
    is_taught: bool = False  # Whether the earlier weights are the teacher on unlabelled documents.


def train(plan: Plan, data: Path, checkpoint: Path, earlier: Tensors) -> None:
    """Goes on from the checkpoint if there is one, and else from the `earlier` weights, which may be empty."""
    torch.manual_seed(plan.seed)
    torch.set_num_threads(1)  # A window for each core is faster than all cores on one window.
    sys.setswitchinterval(1e-4)  # Else each of its many small products waits while the next batch is drawn.
    files = base_files(MODELS[plan.model])
    base, encoder = read_base(files), Encoder(files.tokenizer)
    teacher = Teacher(base, earlier) if plan.is_taught and earlier else None
    if checkpoint.exists():
        state: dict[str, Any] = torch.load(checkpoint)
    else:
        sample = [lesson[0].encoded for _, lesson in islice(stream(plan.model, data, encoder, "sizes"), SIZED_WINDOWS)]
        sizes = {name: torch.tensor(value) for name, value in smoothing(base, sample).items()}
        start = starting_weights(base, earlier, plan.first_tuned)
        state = {"step": 0, "tokens": 0, "fixed": sizes, "start": start if earlier and not teacher else None}
        state["weights"] = {name: value.clone() for name, value in start.items()}
    fixed = state["fixed"] | {"evidence_depth": torch.tensor([float(plan.evidence_depth)])}
    model = Model(base, {name: value.numpy() for name, value in fixed.items()}, plan.first_tuned)
    weights: Weights = state["weights"]
    average: Weights = state.get("average") or {name: value.clone() for name, value in weights.items()}
    groups = [{"params": [value.requires_grad_()]} for value in weights.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    if "optimiser" in state:
        optimiser.load_state_dict(state["optimiser"])
    step, tokens = state["step"], state["tokens"]
    batches = _batches(stream(plan.model, data, encoder, f"{plan.seed} {step}", wide=bool(teacher)))

    def gradients(name: str, lesson: Lesson) -> tuple[tuple[Tensor, ...], list[Seen], float]:
        outputs = [model(target.encoded, weights) for target in lesson]
        seen: list[Seen] = []
        if teacher and name.startswith(UNLABELLED_MARK):
            losses = [teacher.loss(target.encoded, output) for target, output in zip(lesson, outputs, strict=True)]
            gap = sum(loss.item() for loss in losses)
        else:
            (losses, seen), gap = _label_losses(lesson, outputs), 0.0
        return torch.autograd.grad(torch.stack(losses).sum(), list(weights.values())) if losses else (), seen, gap

    results_by_data: defaultdict[str, list[Seen]] = defaultdict(list)
    gaps: list[float] = []
    started, batch = time.monotonic(), next(batches)
    with threadpool_limits(1), ThreadPoolExecutor(usable_cores()) as pool:
        while tokens < plan.tokens:
            results, following = pool.map(gradients, *zip(*batch, strict=True)), next(batches)
            for (name, lesson), (own, seen, gap) in zip(batch, results, strict=True):
                for value, gradient in zip(weights.values(), own, strict=False):
                    value.grad = gradient if value.grad is None else value.grad.add_(gradient)
                results_by_data[name] += seen
                gaps.append(gap)
                tokens += size(lesson)
            step, batch = step + 1, following
            pace = min(step / WARM_UP_STEPS, 1, max(0.03, (1 - tokens / plan.tokens) / DECAY_SHARE))
            for name, group in zip(weights, optimiser.param_groups, strict=True):
                group["lr"] = pace * _rate(name, is_taught=bool(teacher))
            torch.nn.utils.clip_grad_norm_(weights.values(), 1)
            optimiser.step()
            optimiser.zero_grad()
            for name, value in weights.items():
                average[name].lerp_(value.detach(), max(1 - AVERAGE, 4 / (step + 3)))
            if step % 10 == 0 or tokens >= plan.tokens:
                state |= {"step": step, "tokens": tokens, "weights": weights, "average": average, "fixed": fixed}
                torch.save(state | {"optimiser": optimiser.state_dict()}, partial := checkpoint.with_suffix(".part"))
                partial.replace(checkpoint)
            if step % REPORT_STEPS == 0:
                curve = f"loss against the teacher {np.mean(gaps):.3f}, " * bool(teacher) + _curve(results_by_data)
                print(f"step {step}, {tokens} tokens, {time.monotonic() - started:.0f} s: {curve}", flush=True)
                results_by_data.clear()
                gaps.clear()


def _curve(results: Mapping[str, list[Seen]]) -> str:
    """The AUROC by claim of each kind of data. A claim is scored before it is learnt from."""
    columns = {name: np.array(seen).T for name, seen in sorted(results.items()) if len(seen) >= 60}
    return ", ".join(f"{name} {auroc(bad > 0, doubts):.3f}" for name, (bad, doubts) in columns.items())


def _rate(name: str, *, is_taught: bool) -> float:
    if name.endswith("features"):
        return 2e-3
    if name.startswith("head."):
        return 5e-5 if name == "head.hidden" else 2e-4
    return (1e-3 if name.endswith("gain") else 2e-4) * (TAUGHT_PACE if is_taught else 1)


def _batches(lessons: Iterator[tuple[str, Lesson]]) -> Iterator[list[tuple[str, Lesson]]]:
    """The longest come first, so that the cores end together."""
    batch = []
    for named in lessons:
        batch.append(named)
        if sum(size(lesson) for _, lesson in batch) >= BATCH_TOKENS:
            yield sorted(batch, key=lambda item: -size(item[1]))
            batch = []


def _label_losses(lesson: Lesson, outputs: Sequence[Output]) -> tuple[list[Tensor], list[Seen]]:
    losses, seen, doubts = [], [], []
    for target, output in zip(lesson, outputs, strict=True):
        doubt = output.claims[:, 1:3].logsumexp(1) - output.claims[:, 0]
        own = [(not may[0], odds) for may, odds in zip(target.claims, doubt.tolist(), strict=True) if not may.all()]
        is_learnt = all((odds if is_bad else -odds) > LEARNT for is_bad, odds in own)
        losses += [] if is_learnt else [_loss(output.claims, output.tokens, target)]
        doubts.append(doubt.detach() if is_learnt else doubt)
        seen += own
    return [*losses, *_pair_losses(lesson, doubts)] if losses else [], seen


def _pair_losses(lesson: Lesson, doubts: Sequence[Tensor]) -> Iterator[Tensor]:
    """Twins share their style and their evidence, so only the wrong words can set them apart."""
    for (ours, bad), (theirs, good) in twins(lesson):
        yield PAIR_WEIGHT * functional.softplus(MARGIN - doubts[ours][bad] + doubts[theirs][good])


def _loss(claims: Tensor, tokens: Tensor, target: Target) -> Tensor:
    """The sum over the window's claims."""
    verdicts = _surprise(claims[:, :3], torch.from_numpy(target.claims))
    words = _surprise(tokens, torch.from_numpy(target.tokens))
    extras = torch.from_numpy(target.extras)
    binary = functional.binary_cross_entropy_with_logits(claims[:, 3:], extras.nan_to_num(), reduction="none")
    others = (binary * ~extras.isnan() * torch.tensor([0.4, 0.1])).sum()
    return verdicts.sum() + words.sum() / 10 + others


def _surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """Minus the log-probability of the allowed classes. Telling the two bad ones apart counts half."""
    logs = logits.log_softmax(-1)
    coarse = torch.cat([allowed[:, :1], allowed[:, 1:].any(1, keepdim=True).expand(-1, 2)], 1)
    exact, rough = (-logs.masked_fill(~mask, -1e4).logsumexp(-1) for mask in (allowed, coarse))
    return (exact + rough) / 2 - SMOOTHING * logs.mean(-1) * ~allowed.all(1)
