"""Each adapter needs its own framework and no other. A fresh process is the only way to see that."""

import subprocess
import sys

PROGRAM = """
import sys

for name in sys.argv[1].split():
    sys.modules[name] = None  # Importing it now fails as if it were not installed.
for statement in sys.argv[2:]:
    try:
        exec(statement)
        print("imported")
    except ImportError as error:
        print(str(error).rpartition(": ")[2])
"""
OTHERS = "agents autogen autogen_agentchat crewai langchain langgraph pydantic_ai"


def results(missing, *statements):
    command = [sys.executable, "-c", PROGRAM, missing, *statements]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def test_the_core_needs_no_framework_and_each_adapter_names_its_extra():
    extras = ["autogen", "crewai", "langchain", "langgraph", "openai-agents", "pydantic-ai"]
    imports = [f"import sooth_{extra.replace('-', '_')}" for extra in extras]
    printed = results(f"{OTHERS} langchain_core opentelemetry", "from sooth_core import Guard", *imports)
    assert printed == ["imported", *(f"pip install 'sooth-core[{extra}]'" for extra in extras)]


def test_guarded_needs_only_langchain_core():
    printed = results(OTHERS, "from sooth_langchain import guarded", "from sooth_langchain import SoothMiddleware")
    assert printed == ["imported", "pip install 'sooth-core[langchain]'"]


def test_langgraph_and_agentchat_need_no_sibling():
    statements = [
        "import sooth_langgraph",
        "from sooth_autogen import GuardedAgent",
        "from sooth_autogen import attach",
    ]
    assert results("langchain autogen", *statements) == ["imported", "imported", "pip install 'sooth-core[autogen]'"]
