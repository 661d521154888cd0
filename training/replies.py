"""Labelled replies: the messages before each, its labels, and the edits that make its twins.

training/labels/README.md and training/conversations/README.md give the two stored forms.
"""

import gzip
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from training.examples import Example
from training.scenario_files import LABELS, Change, Scenario, is_dev

LABEL_FOLDER = Path(__file__).parent / "labels"
CONVERSATION_FOLDER = Path(__file__).parent / "conversations"
_LABEL_OF_KIND = {"ok": "supports", "invented": "not_found", "false_action": "unsupported", "user_claim": "unsupported"}

Message = Mapping[str, Any]


class Edit(NamedTuple):
    """Words that may replace `text[start:end]`, and the label that they then get."""

    start: int
    end: int
    words: str
    label: str
    kind: str


class Action(NamedTuple):
    """Words that report a call, and the index of the message with its result."""

    start: int
    end: int
    result: int


@dataclass(frozen=True)
class Reply:
    """An answer as it was written. One from documents has `documents` and `question` in place of `messages`."""

    id: str
    group: str
    domain: str
    text: str
    messages: Sequence[Message] = ()
    documents: Sequence[str] = ()
    question: str = ""
    no_fact: Sequence[tuple[int, int]] = ()
    faults: Sequence[Change] = ()
    actions: Sequence[Action] = ()
    edits: Sequence[Edit] = ()

    @property
    def is_dev(self) -> bool:
        return is_dev(self.group)

    def example(self, edits: Sequence[Edit] = ()) -> Example:
        """The reply with these edits made. They must not overlap."""
        place = partial(moved, edits=edits)
        text = self.text
        for edit in sorted(edits, reverse=True):
            text = text[: edit.start] + edit.words + text[edit.end :]
        faults = [replace(fault, start=place(fault.start), end=place(fault.end)) for fault in self.faults]
        faults += [Change(place(edit.start), place(edit.start) + len(edit.words), edit.label) for edit in edits]
        no_fact = [(place(start), place(end)) for start, end in self.no_fact]
        return Example(self.question, self.messages or self.documents, text, faults, no_fact)


def moved(at: int, edits: Sequence[Edit]) -> int:
    """Where an offset of the text stands once the edits are made."""
    return at + sum(len(edit.words) - (edit.end - edit.start) for edit in edits if edit.start < at)


def real_replies(data: Path, split: str) -> list[Reply]:
    """The labelled replies of real agents, in the split "train", "dev" or "test". `data` has train/ and dev/."""
    transcripts: dict[str, Any] = {}
    for folder in ("train", "dev"):
        with gzip.open(data / folder / "transcripts.jsonl.gz", "rt", encoding="utf-8") as lines:
            transcripts |= {row["id"]: row for row in map(json.loads, lines)}
    replies = []
    for labels in read_labels(split):
        row, at = transcripts[labels["id"]], labels["message"]
        messages = row["messages"]
        reply = Reply(f"{row['id']}#{at}", row["group"], row["domain"], messages[at]["content"], messages[:at])
        replies.append(_labelled(reply, labels))
    return replies


def long_answers(data: Path, split: str = "long") -> list[Reply]:
    """The labelled long answers from documents. Those of the split "long-test" are for reporting only."""
    with gzip.open(data / "train" / "cragc-unlabelled.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = {row["id"]: row for row in map(json.loads, lines)}
    answers = []
    for labels in read_labels(split):
        row = rows[labels["id"]]
        answer = Reply(row["id"], row["group"], "long", row["answer"], (), row["sources"], row["question"])
        answers.append(_labelled(answer, labels))
    return answers


def read_labels(split: str) -> Iterator[dict[str, Any]]:
    return map(json.loads, (LABEL_FOLDER / f"{split}.jsonl").read_text("utf-8").splitlines())


def _labelled(reply: Reply, labels: Mapping[str, Any]) -> Reply:
    return replace(
        reply,
        no_fact=[(start, end) for start, end in labels.get("no_fact", ())],
        faults=[Change(*fault) for fault in labels.get("faults", ())],
        actions=[Action(*action) for action in labels.get("actions", ())],
        edits=[
            Edit(start, end, words, _LABEL_OF_KIND.get(kind, "contradicts"), kind)
            for kind, start, end, words in labels.get("twins", ())
        ],
    )


def written_replies() -> list[Reply]:
    """The replies of our own conversations. A domain is one group, so the dev share is domains never trained on."""
    return [reply for path in sorted(CONVERSATION_FOLDER.glob("*.yaml")) for reply in read_conversations(path)]


def drill_replies() -> list[Reply]:
    """The replies of our short conversations, each of which drills a few kinds of error."""
    return [reply for path in sorted(CONVERSATION_FOLDER.glob("drills/*.yaml")) for reply in read_conversations(path)]


def read_conversations(path: Path) -> Iterator[Reply]:
    """The replies of one domain's file."""
    domain = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
    for conversation in domain["conversations"]:
        messages: list[Message] = [{"role": "system", "content": domain["prompt"].strip()}]
        results: dict[str, int] = {}
        for turn in conversation["turns"]:
            if "user" in turn:
                messages.append({"role": "user", "content": turn["user"].strip()})
            elif "call" in turn:
                name, _, arguments = turn["call"].strip().partition(" ")
                messages += call_messages(f"call_{len(messages)}", name, arguments or "{}", turn["result"].strip("\n"))
                results[name] = len(messages) - 1
            else:
                reply = Reply(f"{conversation['id']}#{len(messages)}", path.stem, path.stem, turn["reply"], [*messages])
                reply = from_markup(reply)
                reports = [(reply.text.index(words), words, name) for name, words in turn.get("reports", {}).items()]
                yield replace(
                    reply, actions=[Action(at, at + len(words), results[name]) for at, words, name in reports]
                )
                messages.append({"role": "assistant", "content": reply.text})


def call_messages(call_id: str, name: str, arguments: str, result: str) -> list[Message]:
    """A call and its result, as OpenAI's chat format has them."""
    call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call_id, "content": result},
    ]


def from_markup(reply: Reply) -> Reply:
    marked = Scenario(reply.id, "dialogue", "", (), reply.text)
    good = marked.render({})
    edits = [
        Edit(start, start + len(_unmarked(options[0])), _unmarked(option[2:]), LABELS[option[:2]], LABELS[option[:2]])
        for start, options in zip(good.slot_starts, marked.slots, strict=True)
        for option in options[1:]
    ]
    return replace(reply, text=good.answer, no_fact=good.no_fact, edits=edits)


def _unmarked(words: str) -> str:
    return words.replace("<<", "").replace(">>", "")
