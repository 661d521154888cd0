"""What a prompt holds: only instructions, facts, or material that the user hands over to be answered from."""

import re

from sooth_core.lang.patterns import PRESENTING

# A sentence that gives the model a role or a manner and names nothing, as in a framework's default prompt.
_INSTRUCTION = re.compile(
    r"(?i:you are an?|you're an?|be|answer|reply|respond|help|solve|use|keep)"
    r"(?: (?:[a-z'-]++|[A-Z]{2,}+)){0,12}(?:[.!\n]\s*|$)"
)
_REQUEST = re.compile(
    r"(?:please|tell|explain|give|list|write|describe|find|show|name|what|who|when|how)\b[^:]*$", re.I
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_OWN_CASE = re.compile(r"\b(?:I|(?i:my|your))\b")
_CLOSING_QUESTION = re.compile(r"\s*(?:(?i:question|query):[^\n]*|[^.!?\n]*\?)\s*(?i:answer:)?\s*\Z")
_TAIL = 600  # Characters in which a closing question is looked for.
_PASTED_WORDS = 40  # A message this long brings its own material, such as a text to summarise.


def only_instructs(system_prompt: str) -> bool:
    """Whether a system prompt sets a role or a manner, and nothing else."""
    return not _INSTRUCTION.sub("", system_prompt).strip()


def pasted_material(message: str) -> str | None:
    """The text that a message hands over to be answered from, without the question after it."""
    found = PRESENTING.search(message)
    if not found or _OWN_CASE.search(found[0].replace("my question", "")):
        return None
    material = message[found.end() :]
    if question := _CLOSING_QUESTION.search(material, max(0, len(material) - _TAIL)):
        material = material[: question.start()]
    return material.strip() or None


def first_stated_fact(message: str) -> str | None:
    """The first sentence in which a user tells rather than asks, if there is one."""
    sentences = filter(None, map(str.strip, _SENTENCE_END.split(message)))
    statements = [sentence for sentence in sentences if not sentence.endswith(("?", "？"))]
    if sum(len(statement.split()) for statement in statements) >= _PASTED_WORDS:
        return statements[0]
    return next((text for text in statements if any(map(str.isdigit, text)) and not _REQUEST.match(text)), None)
