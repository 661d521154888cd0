#!/usr/bin/env bash
# Runs the adapters' tests, without the model, on the lowest releases that pyproject.toml allows and on the newest.
# Give "lowest" or "newest" to run only one. It needs uv, and takes the Python in $UV_PYTHON, or else python3.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
extras=autogen,langchain,langgraph,openai-agents,pydantic-ai
for_tests=(anthropic "autogen-ext[anthropic,openai]" fastapi langchain-anthropic langchain-openai mcp pytest uvicorn)

install() {
  uv venv --quiet --clear --python "${UV_PYTHON:-python3}" "$work/venv"
  uv pip install --quiet --python "$work/venv" "${for_tests[@]}" "$@"
  uv pip freeze --quiet --python "$work/venv" | grep -E '^(autogen|crewai|langchain|langgraph|openai|pydantic-ai)(-agents|-slim)?=='
}

run_tests() {
  "$work/venv/bin/python" -m pytest -q -p tests.adapters.scripted_judge tests/adapters "$@"
}

# The oldest PydanticAI and LangGraph here allow later releases of two packages that they cannot use.
lowest() {
  grep -oE '"(autogen|autogen-agentchat|crewai|huggingface-hub|langchain|langgraph|openai-agents|pydantic-ai-slim)>=[0-9.]+' pyproject.toml |
    sed 's/"//; s/>=/==/' >"$work/lowest.txt"
  install --constraint "$work/lowest.txt" -e ".[$extras,crewai]" "anthropic<2" "langgraph-prebuilt==1.0.8"
  run_tests -k "not of_newer_releases"
}

# CrewAI would hold openai at 2, and the others with it. The ordinary tests run on its newest release.
newest() {
  install -e ".[$extras]" "pydantic-ai-slim[anthropic,openai]"
  SOOTH_DRIVERS=autogen,langchain,openai_agents,pydantic_ai run_tests --ignore tests/adapters/test_crewai.py
}

for which in ${1:-lowest newest}; do "$which"; done
