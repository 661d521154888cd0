#!/usr/bin/env bash
# Lints action.yml. actionlint reads an action only through a workflow in .github/workflows, so this makes a scratch
# repository with one. It does not look into an action's steps, so they are also linted as the steps of a job.
# Needs actionlint, shellcheck and a Python with PyYAML.
set -euo pipefail
cd "$(dirname "$0")/.."
command -v shellcheck >/dev/null || { echo "shellcheck is not installed." >&2; exit 1; }

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
mkdir -p "$project/.git" "$project/.github/workflows"
cp action.yml "$project"
cp tests/cli/workflow.yml "$project/.github/workflows"
cd "$project"

python - > .github/workflows/steps.yml <<'PYTHON'
import yaml

with open("action.yml") as file:
    action = yaml.safe_load(file)
outputs = {name: output["value"] for name, output in action["outputs"].items()}
job = {"runs-on": "ubuntu-latest", "outputs": outputs, "steps": action["runs"]["steps"]}
inputs = {name: {"type": "string"} for name in action["inputs"]}
print(yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}))
PYTHON
actionlint
