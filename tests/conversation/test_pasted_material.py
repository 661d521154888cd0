"""Material that a user's message presents supports an answer. The user's own assertion does not."""

import pytest

from sooth_core import verify

FACT = "The lamp costs 45 euros."


def flags(message):
    messages = [{"role": "user", "content": message}]
    return [not verify(answer, messages).ok for answer in (FACT, "The lamp costs 54 euros.")]


@pytest.mark.parametrize(
    "message",
    [
        f"Answer from these facts: {FACT}",
        f"Context:\n{FACT} It is brass.\n\nQuestion: What does the lamp cost?\nAnswer:",
        f"<context>\n{FACT}\n</context>\nWhat does the lamp cost?",
        f"Use the following pieces of context to answer the question at the end.\n\n{FACT}\n\nQuestion: How much?",
    ],
)
def test_presented_material_is_a_source(message):
    assert flags(message) == [False, True]


def test_a_pasted_document_needs_no_introduction():
    assert flags(f"Brass lamp, 40 cm\n\n{FACT} It takes one bulb. It ships in two days.\n\nHow much?") == [False, True]


@pytest.mark.parametrize(
    "message",
    [
        f"I was told this. {FACT} Confirm it.",
        f"Based on your notes: {FACT}",
        f"Your catalogue lists it: {FACT}",
        f"{FACT} Your colleague said so.",
    ],
)
def test_what_the_user_asserts_is_none(message):
    assert flags(message) == [True, True]
