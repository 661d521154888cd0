"""The pieces that reading produces."""

from dataclasses import dataclass
from typing import Literal

from sooth_core.report import Evidence
from sooth_core.source import Call, Role, Speaker


@dataclass(frozen=True, slots=True)
class Field:
    """One value of a record or a table row, with its key or column as the source spells it."""

    key: str
    value: str  # Without quotation marks. A list of plain values is joined by ", ".
    start: int
    end: int


# What a segment can support.
#   fact:       what it says.
#   call:       that the call was made, on these arguments, and whether it worked. No fact that the arguments state.
#   echo:       nothing. It is a result that only repeats what the model wrote in the arguments.
#   question:   what the user wants to know, and nothing that the question takes for granted.
#   condition:  that a rule has this condition, and not that it holds in this case.
#   superseded: what was so then. A later result changed it, or its document says that it is out of date.
Standing = Literal["fact", "call", "echo", "question", "condition", "superseded"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Segment:
    """One sentence, record or row of a source."""

    index: int  # Among the segments of all sources.
    source_index: int
    source: str
    role: Role = "listed"
    citation: str | None = None  # The n by which "[n]" cites its source, where that is known.
    is_cited_by_place: bool = False  # That n is only its source's place in a list, counted from 1.
    text: str  # The source's text[start:end].
    start: int
    end: int
    line: int
    page: int | None = None
    locator: str | None = None
    plain: str  # As the judge reads it: no markup, and "key: value" pairs for data.
    context: str = ""  # What it stands under: a heading, a lead-in, a table's title, the records around a nested one.
    path: str | None = None
    fields: tuple[Field, ...] = ()  # Empty for prose.
    speaker: Speaker = "document"
    turn: int | None = None  # How many messages the user had sent when this was said. None outside a conversation.
    call: Call | None = None  # The call that this is part of.
    standing: Standing = "fact"
    successor: int | None = None  # The index of the later segment that superseded it.
    replaced: frozenset[str] = frozenset()  # If that was a call: the keys that it changed. The other fields still hold.

    def standing_of(self, key: str) -> Standing:
        """What the field with this key can support."""
        return "fact" if self.replaced and key not in self.replaced else self.standing

    def as_evidence(self, score: float = 0.0) -> Evidence:
        return Evidence(
            id=f"s{self.index + 1}",
            source=self.source,
            text=self.text,
            line=self.line,
            start=self.start,
            end=self.end,
            score=score,
            path=self.path,
            page=self.page,
            locator=self.locator,
            speaker=None if self.speaker == "document" else self.speaker,
            turn=self.turn,
        )


@dataclass(frozen=True, slots=True)
class Citation:
    """A mark such as "[2]". One that lists several sources gives several of these."""

    label: str
    start: int
    end: int


Shape = Literal["sentence", "item", "heading", "header", "row", "code", "field"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """One piece of the answer. Whether it asserts a fact is for the judge to say."""

    text: str  # The answer's text[start:end], without any list marker.
    start: int
    end: int
    line: int
    shape: Shape = "sentence"
    plain: str  # As the judge reads it: no markup or citation marks, and a row's cells under their headers.
    context: str = ""  # What it needs to make sense: a lead-in, an earlier sentence or the question.
    path: str | None = None
    citations: tuple[Citation, ...] = ()
    fields: tuple[Field, ...] = ()  # The cells of a row, or the one field of a structured answer.

    @property
    def is_lead_in(self) -> bool:
        """Whether it ends in a colon, and so introduces what follows."""
        return self.text.rstrip("*_ ").endswith(":")
