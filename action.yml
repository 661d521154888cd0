name: Sooth
description: Check a text against its sources, claim by claim, on the runner's CPU.
branding:
  icon: check-circle
  color: green

inputs:
  source:
    description: The sources, one on each line. Each is a file, a folder, a glob or a URL.
    required: true
  text:
    description: The file to check.
    required: true
  confidence:
    description: The least probability for PASS or FAIL. Empty takes the judge's own.
    default: ""
  fail-on:
    description: The mildest verdict that fails the step (review, fail or never).
    default: review
  question:
    description: The question that the text answers.
    default: ""
  profile:
    description: A profile that `sooth calibrate` wrote.
    default: ""
  ignore:
    description: Claims that never flag, one rule on each line. Each is a field, a form or a regular expression.
    default: ""

outputs:
  verdicts:
    description: The counts, as in "PASS 4, FAIL 3, REVIEW 0, UNCHECKABLE 1".
    value: ${{ steps.check.outputs.verdicts }}
  pass-count:
    description: The number of claims that passed.
    value: ${{ steps.check.outputs.pass-count }}
  fail-count:
    description: The number of claims that the sources contradict.
    value: ${{ steps.check.outputs.fail-count }}
  review-count:
    description: The number of claims that need review.
    value: ${{ steps.check.outputs.review-count }}
  uncheckable-count:
    description: The number of sentences that assert no fact.
    value: ${{ steps.check.outputs.uncheckable-count }}
  report:
    description: The absolute path of the Markdown report.
    value: ${{ steps.check.outputs.report }}
  exit-code:
    description: The command's exit code, before fail-on is applied.
    value: ${{ steps.check.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    # Sooth gets an environment of its own, so that the job's Python stays as it was. A second use finds it ready.
    - id: install
      name: Install Sooth
      shell: bash
      env:
        BASE_PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        venv="$RUNNER_TEMP/sooth-$(pwd | cksum | cut -d ' ' -f 1)"
        python="$venv/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then python="$venv/Scripts/python.exe"; fi
        if [ ! -e "$venv/ready" ]; then
          # In a container the tool cache is mounted elsewhere, so Python must be told where its library is.
          library="$(dirname "$(dirname "$BASE_PYTHON")")/lib"
          export LD_LIBRARY_PATH="$library${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
          "$BASE_PYTHON" -m venv "$venv"
          "$python" -m pip install --quiet --disable-pip-version-check --no-compile ".[pdf,docx,pptx,spreadsheets]"
          printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "$LD_LIBRARY_PATH" "$python" > "$venv/run"
          chmod +x "$venv/run"
          touch "$venv/ready"
        fi
        echo "python=$venv/run" >> "$GITHUB_OUTPUT"

    - id: before
      name: Name the model's cache
      shell: bash
      env:
        SOOTH_PYTHON: ${{ steps.install.outputs.python }}
        SOOTH_CACHE_DIR: ${{ runner.temp }}/sooth-models
      run: '"$SOOTH_PYTHON" -I -m sooth_core.cli.action_cache >> "$GITHUB_OUTPUT"'

    - id: restore
      if: steps.before.outputs.key == ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/sooth-models
        key: ${{ steps.before.outputs.fullest-key }}
        restore-keys: ${{ steps.before.outputs.prefix }}

    - id: check
      name: Check the text
      shell: bash
      env:
        SOOTH_PYTHON: ${{ steps.install.outputs.python }}
        SOOTH_CACHE_DIR: ${{ runner.temp }}/sooth-models
        HF_HUB_DISABLE_TELEMETRY: "1"
        HF_HUB_DISABLE_PROGRESS_BARS: "1"
        INPUT_SOURCE: ${{ inputs.source }}
        INPUT_TEXT: ${{ inputs.text }}
        INPUT_CONFIDENCE: ${{ inputs.confidence }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_QUESTION: ${{ inputs.question }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_IGNORE: ${{ inputs.ignore }}
      run: '"$SOOTH_PYTHON" -I -m sooth_core.cli.action'

    # actions/cache alone saves nothing when a job fails, and a gate's job often does.
    - id: after
      name: See which models were compiled
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        SOOTH_PYTHON: ${{ steps.install.outputs.python }}
        SOOTH_CACHE_DIR: ${{ runner.temp }}/sooth-models
      run: '"$SOOTH_PYTHON" -I -m sooth_core.cli.action_cache >> "$GITHUB_OUTPUT"'

    - if: >-
        !cancelled() && steps.after.outputs.key != '' &&
        steps.after.outputs.key != steps.before.outputs.key &&
        steps.after.outputs.key != steps.restore.outputs.cache-matched-key
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/sooth-models
        key: ${{ steps.after.outputs.key }}
