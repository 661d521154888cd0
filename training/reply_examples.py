"""Draws examples from labelled replies: mixes of their edits, and twins made by changing the conversation."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim
from training.examples import Example
from training.replies import Edit, Reply, moved
from training.swaps import swaps
from training.twins import planted, with_failed_attempt, without_success

# How often a reply is drawn, against others. The first two have many replies to a task, and those are much alike.
_DOMAIN_WEIGHT = {"airline": 0.4, "retail": 0.55}
_FACTLESS_WEIGHT = 0.35
_FAULTY_WEIGHT = 2.5  # The agents' own errors are few, and are what users meet.
_ALL_GOOD = 0.15
_BAD_CLAIM = 0.5  # The chance that a claim with bad edits gets one.
_BAD_IN_MIRROR = 0.7  # The same, in the mirror, for a claim that got none.
_UNDONE = 0.3  # Of the replies that report a call, in these it failed or was never made.
_RETRIED = 0.06
_PLANTED = 0.14
_UNAIDED = 0.1
_ALONE = 0.2  # A claim that stays unsure is decided in a window of its own.


def reply_examples(replies: Sequence[Reply], rng: random.Random) -> Iterator[Example]:
    """Examples without end. The edits seen least come first."""
    used: Counter[tuple[str, Edit]] = Counter()
    while replies:
        for reply in rng.sample(replies, len(replies)):
            if rng.random() < _weight(reply):
                yield _drawn(replace(reply, edits=[*reply.edits, *swaps(reply, rng)]), used, rng)


def world_examples(replies: Iterable[Reply], rng: random.Random) -> Iterator[Example]:
    """Each reply is drawn once, and has all the edits that it needs."""
    return (_drawn(reply, Counter(), rng) for reply in replies)


def _weight(reply: Reply) -> float:
    weight = _DOMAIN_WEIGHT.get(reply.domain, 1.0)
    if any(fault.label != "unknown" for fault in reply.faults):
        return weight * _FAULTY_WEIGHT
    return weight if reply.edits else weight * _FACTLESS_WEIGHT


def _drawn(reply: Reply, used: Counter[tuple[str, Edit]], rng: random.Random) -> Example:
    claims = read_answer(reply.text)[1]
    if reply.actions and rng.random() < _UNDONE:
        undone = without_success(reply, claims, rng)
        return replace(undone, mirror=replace(reply.example(), alone=undone.alone))
    groups = list(_by_claim(reply.edits, claims))

    def choose(are_bad: Sequence[bool]) -> list[Edit]:
        chosen: list[Edit] = []
        for edits, is_bad in zip(groups, are_bad, strict=True):
            fitting = [edit for edit in edits if (edit.label != "supports") == is_bad]
            if fitting and (is_bad or rng.random() < 0.6):
                edit = min(fitting, key=lambda edit: (used[reply.id, edit], rng.random() * _common(edit)))
                if not any(edit.start <= other.end and other.start <= edit.end for other in chosen):
                    used[reply.id, edit] += 1
                    chosen.append(edit)
        return chosen

    share = 0 if rng.random() < _ALL_GOOD else _BAD_CLAIM
    are_bad = [rng.random() < share for _ in groups]
    chosen, mirrored = choose(are_bad), choose([not is_bad and rng.random() < _BAD_IN_MIRROR for is_bad in are_bad])
    if reply.actions and rng.random() < _RETRIED:
        reply = with_failed_attempt(reply, rng)
    elif reply.messages and rng.random() < _PLANTED:
        reply = planted(reply, chosen, rng)
    example, mirror = reply.example(chosen), reply.example(mirrored)
    if rng.random() < _UNAIDED:
        example, mirror = replace(example, unaided=True), replace(mirror, unaided=True)
    if chosen and rng.random() < _ALONE:
        at = rng.choice([edit.start for edit in chosen] + [fault.start for fault in reply.faults])
        example = replace(example, alone=[moved(at, chosen) + 1])
        mirror = replace(mirror, alone=[moved(at, mirrored) + 1])
    return replace(example, mirror=mirror)


def _common(edit: Edit) -> float:
    """Most edits swap a value, which the exact checks often catch, so the other kinds go first more often."""
    return 3 if edit.kind in ("wrong_record", "wrong_value") else 1


def _by_claim(edits: Sequence[Edit], claims: Sequence[Claim]) -> Iterator[list[Edit]]:
    groups: defaultdict[int, list[Edit]] = defaultdict(list)
    for edit in edits:
        groups[max((claim.start for claim in claims if claim.start <= edit.start), default=0)].append(edit)
    yield from groups.values()
