"""Fills the worlds with random values. training/worlds/README.md gives their format."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context

from training.generated.draws import Draws
from training.replies import Message, Reply, call_messages, from_markup
from training.scenario_files import LABELS, is_dev

FOLDER = Path(__file__).parent.parent / "worlds"
_CHOICE = re.compile(r"\[\[(.*?)\]\](?!\])", re.DOTALL)
_PASSAGES = (3, 5, 6, 7, 8, 9)  # How many of a world's make one reply.


@pass_context
def _written(context: Context, value: Any) -> Any:
    return context["write"](value)


_JINJA = Environment(undefined=StrictUndefined, finalize=_written)


@dataclass(frozen=True)
class World:
    id: str
    let: str
    says: Sequence[str]
    prompt: str = ""
    turns: Sequence[Mapping[str, str]] = ()
    documents: Sequence[str] = ()
    question: str = ""

    @property
    def is_dev(self) -> bool:
        return is_dev(self.id)


class Filling:
    """A world with one draw of its values."""

    def __init__(self, world: World, rng: random.Random) -> None:
        self._world, self._draws = world, Draws(rng)
        self._values = {name: getattr(self._draws, name) for name in dir(self._draws) if not name.startswith("_")}
        for names, expression in _assignments(world.let):
            value = expression(**self._values)
            self._values |= zip(names, value, strict=True) if len(names) > 1 else {names[0]: value}

    def passages(self) -> list[str]:
        """In the markup of the scenarios. Those that this draw leaves empty are left out."""
        return [_CHOICE.sub(_slot, text) for template in self._world.says if (text := self._spoken(template))]

    def reply(self, passages: Sequence[str]) -> Reply:
        world = self._world
        text = "".join(f"\n\n{own}\n\n" if "\n" in own or own[0] in "-*#|" else f"{own} " for own in passages)
        text = re.sub(r"\s*\n\n\s*", "\n\n", text)
        documents = list(filter(None, map(self._stored, world.documents)))
        messages = [] if documents else list(self._messages())
        return from_markup(Reply(world.id, world.id, world.id, text, messages, documents, self._spoken(world.question)))

    def _messages(self) -> Iterator[Message]:
        yield {"role": "system", "content": self._stored(self._world.prompt)}
        for at, turn in enumerate(self._world.turns):
            if "when" in turn and not _expression(turn["when"])(**self._values):
                continue
            if "call" in turn:
                name, _, arguments = self._stored(turn["call"]).partition(" ")
                yield from call_messages(f"call_{at}", name, arguments or "{}", self._stored(turn["result"]))
            elif "user" in turn:
                yield {"role": "user", "content": self._spoken(turn["user"])}
            else:
                yield {"role": "assistant", "content": self._spoken(turn["reply"])}

    def _spoken(self, template: str) -> str:
        return _template(template).render(self._values, write=self._draws.said).strip()

    def _stored(self, template: str) -> str:
        return _template(template).render(self._values, write=str).strip()


def read_worlds(path: Path) -> list[World]:
    return [World(**entry) for entry in yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)]


def all_worlds() -> list[World]:
    return [world for path in sorted(FOLDER.glob("*.yaml")) for world in read_worlds(path)]


def world_replies(worlds: Sequence[World], rng: random.Random) -> Iterator[Reply]:
    """Replies without end, each of a few passages in the order written, and each with values of its own."""
    while worlds:
        for world in rng.sample(worlds, len(worlds)):
            filling = Filling(world, rng)
            passages = filling.passages()
            chosen = rng.sample(range(len(passages)), min(len(passages), rng.choice(_PASSAGES)))
            yield filling.reply([passages[at] for at in sorted(chosen)])


def _slot(choice: re.Match[str]) -> str:
    """A wrong option that this draw made equal to a right one is left out."""
    right, *others = choice[1].split("|")
    options = dict.fromkeys(other if other[:2] in LABELS else f"C:{other}" for other in others)
    true = {right, *(option[2:] for option in options if option.startswith("S:"))}
    kept = [option for option in options if option[2:] != right and (option[:2] == "S:" or option[2:] not in true)]
    return f"{{{{{'||'.join([right, *kept])}}}}}" if kept else right


@cache
def _template(text: str) -> Template:
    return _JINJA.from_string(text)


@cache
def _expression(text: str) -> Callable[..., Any]:
    return _JINJA.compile_expression(text, undefined_to_none=False)


def _assignments(let: str) -> Iterator[tuple[list[str], Callable[..., Any]]]:
    for line in filter(str.strip, let.splitlines()):
        names, _, expression = line.partition("=")
        yield [name.strip() for name in names.split(",")], _expression(expression)
