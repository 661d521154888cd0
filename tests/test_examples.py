"""Runs every example, and the Python snippets of the README and the adapters' pages, with the real verifier.

A page's snippets run in order in one namespace. It holds what a reader would bring (`model`, `tools`, `agent`)
for the framework that the page last imported.
"""

import re
import runpy

import pytest
from langchain_core.output_parsers import StrOutputParser
from langgraph.graph import START, MessagesState, StateGraph

from sooth_core import Guard
from tests.adapters.drivers import autogen, crewai, langchain, openai_agents, pydantic_ai
from tests.adapters.shop import GOOD, LOOK_UP, QUESTION, TOOLS, Offer, Script
from tests.snippets import ROOT, snippets

ADAPTER_PAGES = [f"docs/{name}.md" for name in ("crewai", "pydantic-ai", "autogen", "openai-agents")]


class Diligent(Script):
    """Looks the price up, and then gives it."""

    def reply(self, prompt):
        self.prompts.append(prompt)
        return GOOD if GOOD in prompt else LOOK_UP


def for_langchain():
    model, tools = langchain.ScriptedModel(script=Diligent()), list(langchain.TOOLS_BY_NAME.values())
    graph = StateGraph(MessagesState).add_node("agent", lambda state: {"messages": [model.invoke(state["messages"])]})
    chain = (lambda question: {"product": "lamp"}) | tools[0] | model | StrOutputParser()
    return {"model": model, "tools": tools, "graph": graph.add_edge(START, "agent"), "chain": chain}


def for_crewai():
    agent = crewai.clerk(Diligent())
    return {"llm": agent.llm, "tools": agent.tools, "agent": agent, "Task": crewai.Task}


def for_pydantic_ai():
    script = Diligent()
    return {"model": pydantic_ai.scripted_model(script), "tools": TOOLS, "agent": pydantic_ai.build_agent(script)}


def for_autogen():
    user = autogen.ConversableAgent("user", human_input_mode="NEVER", function_map={"get_price": TOOLS[0]})
    client = autogen.ScriptedClient(Diligent())
    return {"agent": autogen.classic_agent(Diligent()), "user": user, "client": client, "tools": TOOLS}


def for_openai_agents():
    agent = openai_agents.build_agent(Diligent())
    return {"model": agent.model, "tools": agent.tools, "agent": agent}


FRAMEWORKS = {
    "sooth_langchain": for_langchain,
    "sooth_langgraph": for_langchain,
    "sooth_crewai": for_crewai,
    "sooth_pydantic_ai": for_pydantic_ai,
    "sooth_autogen": for_autogen,
    "sooth_openai_agents": for_openai_agents,
}


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.py")), ids=lambda path: path.name)
def test_the_example_catches_a_wrong_answer_and_corrects_it(example, capsys):
    runpy.run_path(str(example), run_name="__main__")
    printed = capsys.readouterr().out
    assert re.findall(r"^Attempt \d: (\w+)", printed, re.MULTILINE) == ["retry", "pass"]
    assert "The person gets: Items can be returned within 30 days." in printed


@pytest.mark.parametrize("page", ["README.md", "docs/running.md", *ADAPTER_PAGES])
def test_the_pages_snippets_run(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {"guard": Guard(), "question": QUESTION, "answer": GOOD, "sources": [GOOD], "chunks": [GOOD]}
    names |= {"generate": lambda feedback: GOOD, "Offer": Offer}
    framework = None
    for snippet in snippets(page):
        imported = next((name for name in FRAMEWORKS if f"from {name} import" in snippet.code), framework)
        if imported != framework:
            framework = imported
            names |= FRAMEWORKS[framework]()
        snippet.run(names)
    if page in ADAPTER_PAGES:
        assert GOOD in capsys.readouterr().out
