"""What may support an answer, in the order in which it happened."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from sooth_core._utils.lru import LRUCache
from sooth_core.conversation.attachments import load_attachment
from sooth_core.conversation.clock import TODAY, states_today, today_source
from sooth_core.conversation.content import Content, read_content, read_result
from sooth_core.conversation.failure import shows_failure
from sooth_core.conversation.prompts import first_stated_fact, only_instructs, pasted_material
from sooth_core.conversation.values import arguments_json
from sooth_core.errors import InputError
from sooth_core.limits import NESTING, SOURCE_BYTES, Budget
from sooth_core.loaders.objects import MIN_SOURCE_BYTES, item_sources, items_of
from sooth_core.source import Call, Role, Source

# Frameworks store feedback as a user's message. These words are how it is known again, so that it is never a source.
FEEDBACK_OPENING = "Your answer did not pass a check against its sources."
NOT_RUN = "This call was not run again"  # A guard answers a repeated call with these words, so no call was made.
# Stands for a result that was skipped. The call was still made, and an empty result would say that nothing was found.
UNREAD = "(not read)"

_MAX_FEEDBACK_PREFIX = 100  # Characters that a framework may put before feedback that it sends as a tool's result.


class _Outcome(NamedTuple):
    """What came of a call."""

    text: str
    failed: bool
    content: Content


_outcomes: LRUCache[_Outcome | None] = LRUCache(4_000_000)  # Characters. Results come again on every turn.


class Conversation:
    """Prompts, user turns, calls and documents, in order. There is no way to add what a model said.

    Adding never raises. `skipped` has a message for each thing that could not be read, and `error` says why this
    turn's answer cannot be checked, when a provider searched and handed over no text.
    """

    def __init__(self) -> None:
        self.events: list[Source] = []
        self.skipped: list[str] = []
        self.error: str | None = None
        self.turn = 0
        self.open_calls: dict[str, list[tuple[str, Any]]] = {}  # Names and arguments, by id, for results to come.
        self._limits = tuple(os.environ.get(limit.variable) for limit in (SOURCE_BYTES, NESTING))

    @property
    def question(self) -> str | None:
        """The user's last message."""
        return last_question(self.events)

    @property
    def calls(self) -> list[Call]:
        """Every call, in order."""
        return [event.call for event in self.events if event.call]

    def copy(self) -> "Conversation":
        """A conversation that can be added to without changing this one."""
        copied = Conversation()
        copied.events, copied.skipped = list(self.events), list(self.skipped)
        copied.error, copied.turn = self.error, self.turn
        copied.open_calls = {key: list(calls) for key, calls in self.open_calls.items()}
        return copied

    def add_system(self, content: Any) -> None:
        """Adds a system prompt, given as text or blocks. One that is there already is not added again."""
        found = read_content(content)
        text = found.text.partition(FEEDBACK_OPENING)[0].strip()
        if text and not any(event.speaker == "system" and event.text == text for event in self.events):
            role: Role = "background" if only_instructs(text) else "gathered"
            self.events.append(Source(text, "system prompt", role=role, speaker="system", turn=self.turn))
        self._add_attached(found)

    def add_user(self, content: Any) -> None:
        """Adds a user's message, given as text or blocks, which starts a turn. A guard's feedback is left out."""
        found = read_content(content)
        text = found.text.partition(FEEDBACK_OPENING)[0].strip()
        if text or found.documents or found.skipped:
            self.turn, self.error = self.turn + 1, None
        self._add_attached(found)
        if text:
            self.events.append(Source(text, "user", role="user", speaker="user", turn=self.turn))

    def add_tool_result(self, name: str | None, arguments: Any, result: Any, *, failed: bool = False) -> None:
        """Adds a call, whose result is text, data or blocks. It failed if `failed` or its result says so."""
        name = name or "tool"
        read = partial(_read_outcome, name, result)
        if isinstance(result, str):  # Anything else may have been changed in place.
            outcome = _outcomes.get((str(name), result, self._limits), read, partial(_weight, result))
        else:
            outcome = read()
        if outcome:
            call = Call(name, arguments_json(arguments), outcome.text, failed or outcome.failed)
            self.events.append(call.as_source(self.turn))
            self._add_attached(outcome.content)

    def add_documents(self, documents: Any) -> None:
        """Adds one document or several, in any form that `verify` takes, unless they are here already."""
        budget = Budget(SOURCE_BYTES, "The documents take")
        known = {event.text for event in self.events if event.speaker == "document"}
        for index, item in enumerate(items_of(documents)):
            try:
                budget.spend(MIN_SOURCE_BYTES)
                for source in item_sources(item, index):
                    if source.text not in known:
                        known.add(source.text)
                        self.add_source(_unnumbered(source))
                        budget.spend(0 if isinstance(documents, Collection) else len(source.text))
            except InputError as error:
                self.skip(str(error))
                if budget.left < 0:  # An iterator may never end.
                    break

    def add_file(self, data: bytes, name: str, media_type: str = "") -> None:
        """Adds the text of an attached file."""
        try:
            self.add_source(_unnumbered(load_attachment(data, name, media_type)))
        except InputError as error:
            self.skip(str(error))

    def add_source(self, source: Source) -> None:
        """Adds a source as it is, in the present turn unless it has one of its own."""
        self.events.append(replace(source, turn=self.turn) if source.turn is None else source)
        self.turn = max(self.turn, source.turn or 0)

    def skip(self, message: str) -> None:
        """Notes that something could not be read."""
        if message not in self.skipped:
            self.skipped.append(message)

    def sources(self, given: Iterable[Source] = (), *, ignore_tools: Collection[str] = ()) -> list[Source]:
        """Today's date unless the conversation states it, the `given` sources, and then the events."""
        events = (event for event in self.events if not (event.call and event.call.name in ignore_tools))
        sources = [replace(source, turn=0) if source.turn is None else source for source in (*given, *events)]
        sources = [each for source in sources for each in _with_material(source)]
        if any(source.role == "gathered" and source.speaker in ("tool", "document") for source in sources):
            # How the model numbered all these is unknown, so "[2]" no longer means the second one given.
            sources = [_unnumbered(source) for source in sources]
        elif not any(source.role in ("listed", "gathered") for source in sources):
            sources = _with_stated_fact(sources)
        dates = [source for source in sources if source.name == TODAY and source.role == "background"]
        sources = [source for source in sources if source not in dates] if dates else sources
        if any(map(states_today, sources)):
            return sources
        return [dates[0] if dates else today_source(date.today()), *sources]

    def _add_attached(self, found: Content) -> None:
        for document in found.documents:
            self.add_source(_unnumbered(document))
        for message in found.skipped:
            self.skip(message)


def last_question(sources: Sequence[Source]) -> str | None:
    """The user's last message, if the sources are a conversation's."""
    said = (source for source in reversed(sources) if source.speaker == "user" and source.role == "user")
    return next((source.text for source in said), None)


def _read_outcome(tool: str, result: Any) -> _Outcome | None:
    """None for a guard's own words."""
    try:
        found = read_result(result, f"The result of {tool}")
    except InputError as error:
        found = Content(skipped=[str(error)])
    text = found.text
    if any(own in text[: _MAX_FEEDBACK_PREFIX + len(own)] for own in (FEEDBACK_OPENING, NOT_RUN)):
        return None
    failed = found.failed or shows_failure(text)
    if not text and found.documents:
        text = "\n".join(document.name for document in found.documents)
    elif not text and found.skipped:
        text = UNREAD
    return _Outcome(text, failed, found)


def _weight(result: str, outcome: _Outcome | None) -> int:
    documents = outcome.content.documents if outcome else []
    return len(result) + sum(len(document.text) for document in documents) + 200


def _unnumbered(source: Source) -> Source:
    return replace(source, role="gathered") if source.role == "listed" else source


def _with_material(source: Source) -> list[Source]:
    """Material in a user's message is a document, as an attachment is. The user's own assertions are not."""
    if source.speaker == "user" and (material := pasted_material(source.text)):
        return [Source(material, "pasted text", role="gathered", turn=source.turn), source]
    return [source]


def _with_stated_fact(sources: list[Source]) -> list[Source]:
    """Where the user's words are all there is, a fact among them counts as having sources."""
    for index, source in enumerate(sources):
        if source.speaker == "user" and (fact := first_stated_fact(source.text)):
            return [*sources[:index], replace(source, text=fact, role="gathered"), *sources[index:]]
    return sources
