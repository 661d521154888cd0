"""What may support an answer, in the order in which it happened."""

from dataclasses import replace
from datetime import date
from typing import Any

from sooth_core.conversation.clock import states_today, today_source
from sooth_core.conversation.failure import shows_failure
from sooth_core.conversation.prompts import first_stated_fact, only_instructs
from sooth_core.conversation.values import arguments_json, as_text
from sooth_core.source import Call, Role, Source

# Frameworks store feedback as a user's message. These words are how it is known again, so that it is never a source.
FEEDBACK_OPENING = "Your answer did not pass a check against its sources."


class Conversation:
    """Prompts, user turns, calls and documents, in order. There is no way to add what a model said."""

    def __init__(self) -> None:
        self.events: list[Source] = []
        self.turn = 0

    def add_system(self, text: str | None) -> None:
        """Adds a system prompt."""
        if text and (text := text.strip()):
            role: Role = "background" if only_instructs(text) else "gathered"
            self.events.append(Source(text, "system prompt", role=role, speaker="system", turn=self.turn))

    def add_user(self, text: str | None) -> None:
        """Adds a user's message, which starts a turn. A guard's feedback is left out."""
        if text and (text := text.partition(FEEDBACK_OPENING)[0].strip()):
            self.turn += 1
            self.events.append(Source(text, "user", role="user", speaker="user", turn=self.turn))

    def add_tool_result(self, name: str | None, arguments: Any, result: Any, *, failed: bool = False) -> None:
        """Adds a call. It failed if `failed` or its result says so."""
        text = "" if result is None else as_text(result)
        if FEEDBACK_OPENING not in text:
            call = Call(name or "tool", arguments_json(arguments), text, failed or shows_failure(text))
            self.events.append(call.as_source(self.turn))

    def add_source(self, source: Source) -> None:
        """Adds a document that has been read already."""
        self.events.append(replace(source, turn=self.turn))

    def sources(self) -> list[Source]:
        """The events as sources, after today's date unless one of them gives it."""
        sources = list(self.events)
        if not any(source.role in ("listed", "gathered") for source in sources):
            sources = _with_stated_fact(sources)
        return sources if any(map(states_today, sources)) else [today_source(date.today()), *sources]


def _with_stated_fact(sources: list[Source]) -> list[Source]:
    """Where the user's words are all there is, a fact among them counts as having sources."""
    for index, source in enumerate(sources):
        if source.speaker == "user" and (fact := first_stated_fact(source.text)):
            return [*sources[:index], replace(source, text=fact, role="gathered"), *sources[index:]]
    return sources
