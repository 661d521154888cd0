"""A number together with the way it was reached."""

from typing import NamedTuple

from sooth_core.checks.values import Value

OWN, NEAR, DISTANT = 0, 4, 5  # Ranks: stated by the claim, among the most related, and only tried after those.


class Term(NamedTuple):
    number: float
    pattern: str  # How to write it from its parts. With no parts, the text itself.
    parts: tuple["Term", ...]
    uses: int  # One bit for each value that went into it.
    rank: int  # 0 where the claim itself states all its values. The higher, the less related.
    is_rate: bool = False
    is_measure: bool = False
    held_by: tuple[int, ...] = ()
    key: str = ""  # The column that it stands in.
    is_stated: bool = False  # The answer or the question has it.

    def written(self) -> str:
        if not self.parts:
            return self.pattern
        is_sum = self.pattern == "{} + {}"
        texts = [f"({part.written()})" if part.parts and not is_sum else part.written() for part in self.parts]
        return self.pattern.format(*texts)

    def keys(self) -> frozenset[str]:
        """The columns of the values that went into it."""
        return frozenset().union(*(part.keys() for part in self.parts)) if self.parts else frozenset([self.key])

    def segments(self) -> tuple[int, ...]:
        return (*self.held_by, *(index for part in self.parts for index in part.segments()))


def term_for(value: Value, number: float, rank: int = 1) -> Term:
    return Term(number, value.text, (), 0, rank, held_by=(value.segment,), key=value.key, is_stated=value.segment < 0)
