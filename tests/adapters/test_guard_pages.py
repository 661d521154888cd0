"""Runs the snippets of the guard's page, the kit's and LangChain's, with the real verifier."""

import json

import pytest
from langchain_core.output_parsers import StrOutputParser

from sooth_core.guard.feedback import OPENING
from tests.adapters.drivers.langchain import TOOLS_BY_NAME, ScriptedModel
from tests.adapters.shop import BAD, GOOD, LOOK_UP, Offer, Script, get_price
from tests.snippets import run_snippets


class Careless(Script):
    """Looks the price up, and gives it right only once it is told off."""

    def reply(self, prompt):
        return LOOK_UP if GOOD not in prompt else GOOD if OPENING in prompt else BAD


def test_the_guards_page(capsys):
    run_snippets("docs/guard.md", generate=lambda feedback: GOOD, sources=[GOOD], chunks=[GOOD], Offer=Offer)
    assert capsys.readouterr().out == f"{GOOD} pass\n[(1, 'pass')]\n{GOOD}"


def test_the_small_adapter_retries_without_repeating_a_call_and_streams(capsys):
    function = {"name": "get_price", "arguments": json.dumps(LOOK_UP.arguments)}
    call = {"content": "I have added a voucher of 79 euros.", "tool_calls": [{"id": "1", "function": function}]}
    replies = iter([call, {"content": BAD}, {**call, "content": None}, {"content": GOOD}])
    streams, looked_up = iter([f"Thank you! {BAD}", f"Thank you! {GOOD}"]), []
    names = run_snippets(
        "docs/adapters.md",
        model=lambda messages: {"role": "assistant", **next(replies)},
        tools={"get_price": lambda product: looked_up.append(product) or get_price(product)},
        stream=lambda messages: next(streams),
    )
    assert capsys.readouterr().out == f"{GOOD}\nThank you! {GOOD}\n"
    assert looked_up == ["lamp"]
    assert "79" not in str(names["history"])


@pytest.mark.parametrize(("page", "answers"), [("docs/langchain.md", 4), ("docs/langgraph.md", 3)])
def test_each_snippet_shows_the_corrected_answer_alone(page, answers, capsys):
    model = ScriptedModel(script=Careless())
    chain = (lambda question: f"{GOOD}\n\n{question}") | model | StrOutputParser()
    run_snippets(page, model=model, tools=list(TOOLS_BY_NAME.values()), chain=chain)
    printed = capsys.readouterr().out
    assert (printed.count(GOOD), BAD in printed) == (answers, False)
