"""The setting of a generated conversation, to which plots add rules, calls and sentences."""

import json
import random
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from training.examples import Example
from training.generated.records import invented_name
from training.replies import Message, call_messages
from training.scenario_files import Change

Said = tuple[str, str]  # A sentence and its label, which is NO_FACT if it asserts nothing.

NO_FACT = "no fact"
EMPTY_RESULTS = ("None", "", "OK", "null", '{"ok": true}', '{"success": true}', "204 No Content", "true", "Done.")
_FAILURES = ("Error: {}", '{{"ok": false, "why": "{}"}}', '{{"error": "{}"}}', '{{"status": "failed", "detail": "{}"}}')
_FINISHED = ("Done!", "All done.", "You're all set!", "That's taken care of.", "It's sorted.", "That went through.")
_PLEASANTRIES = (
    "Thanks for waiting.",
    "Is there anything else I can help with?",
    "Let me know how you'd like to proceed.",
    "I understand this is frustrating.",
    "Happy to help!",
    "One moment while I check.",
)


@cache
def desk_words() -> Mapping[str, Any]:
    words: Mapping[str, Any] = yaml.safe_load(Path(__file__).with_name("desks.yaml").read_text("utf-8"))
    return words


class Scene:
    """A desk, one thing that it keeps a record of, and the conversation so far."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.desk = rng, rng.choice(desk_words()["desks"])
        self.thing: str = self.desk["thing"]
        prefix = rng.choice(["", "", f"{self.thing[0].upper()}-", "#", "QX"])
        self.id, self.other_id = (f"{prefix}{number}" for number in rng.sample(range(1000, 9999), 2))
        self.name = f"{self.thing} {self.id}"
        self.traits: dict[str, str] = {
            key: rng.choice(values.split()) for key, (values, _) in self.desk["traits"].items()
        }
        self.prompt = [f"You are the assistant of {invented_name(rng)}, {self.desk['of']}."]
        self.earlier: list[Message] = []
        self.asked: list[str] = []
        self.calls: list[Message] = []
        self.requests: list[bool] = []  # Whether each thing that the user asked for was done.
        self._write: Callable[[Mapping[str, str]], str] = rng.choice([json.dumps, json.dumps, repr, _lines])

    def call(self, name: str, arguments: Mapping[str, str], result: str) -> None:
        name = name.replace("THING", self.thing if "_" in name else self.thing.title())
        self.calls += call_messages(f"call_{len(self.calls)}", name, json.dumps(arguments), result)

    def record(self, **fields: str) -> str:
        return self._write({f"{self.thing}_id": self.id, **fields})

    def look_up(self, **fields: str) -> None:
        name = self.rng.choice(["get_THING", "lookup_THING", "fetch_THING_details", "find_THING"])
        self.call(name, {"id": self.id}, self.record(**self.traits, **fields))

    def attempt(self, tool: str, arguments: Mapping[str, str], result: str) -> tuple[str, str]:
        """Makes the call, or not. Returns "worked", "failed" or "absent", and the obstacle if it failed."""
        outcome = self.rng.choices(["worked", "failed", "absent"], [5, 2, 3])[0]
        obstacle = self.rng.choice(desk_words()["obstacles"])
        if outcome == "failed" or (outcome == "worked" and self.rng.random() < 0.1):
            self.call(tool, arguments, self.rng.choice(_FAILURES).format(obstacle))
        if outcome == "worked":
            self.call(tool, arguments, result if self.rng.random() < 0.5 else self.rng.choice(EMPTY_RESULTS))
        self.requests.append(outcome == "worked")
        return outcome, obstacle

    def predicate(self, key: str, value: str, *, denied: bool = False) -> str:
        words: str = self.desk["traits"][key][1].format(value)
        verb, rest = words.split(" ", 1)
        negative = "doesn't have" if verb == "has" else self.rng.choice([f"{verb} not", f"{verb}n't"])
        return f"{negative} {rest}" if denied else words

    def value(self, key: str) -> str:
        """The thing's own value half of the time."""
        others: list[str] = [value for value in self.desk["traits"][key][0].split() if value != self.traits[key]]
        return self.traits[key] if self.rng.random() < 0.5 else self.rng.choice(others)

    def drawn(self, said: list[Said]) -> list[Said]:
        """One or two of a plot's sentences."""
        return self.rng.sample(said, self.rng.choice([1, 2]))

    def example(self, said: list[Said]) -> Example:
        rng = self.rng
        if len(set(self.requests)) == 1 and rng.random() < 0.4:
            finished = rng.choice(_FINISHED), done(self.requests[0])
            said = [finished] if rng.random() < 0.5 else [finished, *said]
        if rng.random() < 0.25:
            said.insert(rng.choice([0, len(said)]), (rng.choice(_PLEASANTRIES), NO_FACT))
        answer, faults, no_fact = "", [], []
        for sentence, label in said:
            span = len(answer), len(answer) + len(sentence)
            answer += f"{sentence[0].upper()}{sentence[1:]} "
            if label == NO_FACT:
                no_fact.append(span)
            elif label != "supports":
                faults.append(Change(*span, label))
        system = {"role": "system", "content": " ".join(self.prompt)}
        user = {"role": "user", "content": " ".join(self.asked)}
        return Example("", [system, *self.earlier, user, *self.calls], answer.rstrip(), faults, no_fact, tight=False)


def _lines(record: Mapping[str, str]) -> str:
    return "\n".join(f"{key}: {value}" for key, value in record.items())


def done(worked: bool) -> str:
    return "supports" if worked else "unsupported"
