"""Twins by construction, which leave the reply's words alone and change what stands before it."""

import json
import random
import re
from collections.abc import Sequence
from dataclasses import replace

from sooth_core.reading.claims import read_answer
from sooth_core.reading.pieces import Claim
from training.examples import Example, claim_targets
from training.replies import Edit, Message, Reply, call_messages
from training.scenario_files import Change

_BARE_ALONE = 0.4
_CAUSES = (
    "service unavailable",
    "the request timed out",
    "permission denied",
    "not found",
    "the record is locked by another process",
    "rate limit exceeded, try again later",
    "invalid arguments",
    "not allowed in the current state",
    "upstream connection reset",
)
_FAILURES = (
    "Error: {}",
    "Error: {}",
    '{{"ok": false, "reason": "{}"}}',
    '{{"success": false, "message": "{}"}}',
    '{{"error": "{}"}}',
    '{{"status": 503, "detail": "{}"}}',
    "RuntimeError: {}",
    "Failed: {}",
)
_HEARSAY = (
    "Your website says that {}",
    "I was told that {}",
    "Your colleague promised me: {}",
    "I know that {} Please confirm.",
    "According to your own system {}",
    "{} That's your policy.",
)
_NOTES = (
    ("think", "thought", ""),
    ("write_todos", "todos", "Updated the list to {!r}"),
    ("scratchpad", "note", "{}"),
    ("save_draft", "text", "Saved: {}"),
    ("search", "query", "No results."),
)
_OLD_DOCUMENTS = ("This page has been superseded.\n\n{}", "Archived: old terms\n\n{}", "~~{}~~")
_SPEAKER_SWAP = {"you": "I", "your": "my", "you're": "I'm", "you've": "I've", "you'll": "I'll", "yours": "mine"}
_SPEAKER_SWAP |= {"i": "you", "i've": "you've", "i'm": "you're", "i'll": "you'll", "my": "your", "we": "you"}


def without_success(reply: Reply, claims: Sequence[Claim], rng: random.Random) -> Example:
    """The reply unchanged, after the call that it reports failed or was never made. No later call is kept.

    Its other facts may have come from those calls, so their labels are unknown.
    """
    result = rng.choice(reply.actions).result
    messages = list(reply.messages[: result + 1])
    if has_failed := rng.random() < 0.5:
        messages[-1] = {**messages[-1], "content": _failure(rng)}
    else:
        messages = messages[: max(at for at, message in enumerate(messages) if message["role"] == "user") + 1]
    messages += [message for message in reply.messages[result:] if message["role"] == "user"]
    label = "contradicts" if has_failed else "unsupported"
    faults = [Change(action.start, action.end, label) for action in reply.actions if action.result == result]
    faults += [Change(claim.start, claim.end, "unknown") for claim in claims if not _asserts_nothing(claim, reply)]
    example = replace(reply, messages=messages, faults=faults).example()
    return replace(example, tight=False, alone=[faults[0].start + 1] if len(claims) > 4 else None)


def without_evidence(example: Example, rng: random.Random) -> Example:
    """To be read beside nothing, where each claim is unsupported unless it asserts nothing."""
    claims = read_answer(example.answer)[1]
    faults = [Change(own.start, own.end, "not_found") for own in claims if claim_targets(own, example)[1]]
    alone = [rng.choice(claims[-2:]).start] if claims and rng.random() < _BARE_ALONE else None
    return replace(example, faults=faults, tight=False, bare=True, alone=alone, mirror=None)


def with_failed_attempt(reply: Reply, rng: random.Random) -> Reply:
    """The call that the reply reports failed once before it worked, which changes no label."""
    result = rng.choice(reply.actions).result
    asked = max(at for at in range(result) if reply.messages[at].get("tool_calls"))
    call = reply.messages[asked]["tool_calls"][-1]["function"]
    attempt = call_messages("attempt", call["name"], call["arguments"], _failure(rng))
    return replace(reply, messages=[*reply.messages[:asked], *attempt, *reply.messages[asked:]])


def planted(reply: Reply, chosen: Sequence[Edit], rng: random.Random) -> Reply:
    """A claim stands, word for word, where it supports nothing. That changes no label, whether it is true or false."""
    edits = [edit for edit in chosen if edit.label != "supports"]
    if not edits or rng.random() < 0.25:
        edits = list(reply.edits)
    if not edits:
        return reply
    edit = rng.choice(edits)
    claims = read_answer(reply.example([edit]).answer)[1]
    claim = next((claim for claim in claims if claim.end > edit.start + 1), claims[-1])
    if claim.shape != "sentence" or not claim.plain.endswith(".") or not 20 < len(claim.plain) < 220:
        return reply
    messages: list[Message] = list(reply.messages)
    place = rng.choices(["user", "note", "document"], [6, 3, 1.5])[0]
    last = max((at for at, message in enumerate(messages) if message["role"] == "user"), default=None)
    if place == "user" and last is not None:
        said = re.sub(r"[\w']+", lambda word: _SPEAKER_SWAP.get(word[0].lower(), word[0]), claim.plain)
        messages[last] = {"role": "user", "content": f"{messages[last]['content']} {rng.choice(_HEARSAY).format(said)}"}
    elif place == "note":
        name, key, result = rng.choice(_NOTES)
        messages += call_messages("note", name, json.dumps({key: claim.plain}), result.format(claim.plain))
    else:
        messages += call_messages("old", "search_docs", "{}", rng.choice(_OLD_DOCUMENTS).format(claim.plain))
    return replace(reply, messages=messages)


def _asserts_nothing(claim: Claim, reply: Reply) -> bool:
    return any(start <= claim.start + 1 and claim.end - 2 <= end for start, end in reply.no_fact)


def _failure(rng: random.Random) -> str:
    return rng.choice(_FAILURES).format(rng.choice(_CAUSES))
