#!/usr/bin/env bash
# Installs whatever the tests and the linters need and this machine lacks, and puts it on PATH. Source it with bash.
# Python packages go into $SOOTH_VENV, or else .venv. Programs and fonts come from apt or Homebrew.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
venv=${SOOTH_VENV:-$PWD/.venv}

has() { command -v "$1" >/dev/null; }
has_browser() { has chromium || has chromium-browser || has google-chrome; }
has_font() { has fc-list && [ -n "$(fc-list ":charset=$1")" ]; }

# The HTML report is tested in a browser, the PDF with Chinese text and emoji, the audit's workers with ps, and the
# server with a JavaScript client.
install_programs() {
  local missing=()
  if has apt-get; then
    has_browser || missing+=(chromium)
    has_font 9000 || missing+=(fontconfig fonts-noto-cjk)
    dpkg -s fonts-noto-color-emoji >/dev/null 2>&1 || missing+=(fonts-noto-color-emoji)
    has ps || missing+=(procps)
    has node || missing+=(nodejs)
    has npm || missing+=(npm)
    has shellcheck || missing+=(shellcheck)
    python3 -c "import ensurepip" 2>/dev/null || missing+=(python3-venv)
    if [ ${#missing[@]} -gt 0 ]; then
      local as_root=(env DEBIAN_FRONTEND=noninteractive)
      [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
      echo "Installing ${missing[*]}."
      "${as_root[@]}" apt-get update -qq
      "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    fi
  elif has brew; then
    for program in node shellcheck actionlint; do has "$program" || brew install "$program"; done
    has_browser || brew install --cask chromium
  elif ! has_browser || ! has node; then
    echo "Install Chromium, Node and Noto's CJK and emoji fonts: there is no apt-get or brew to do it with." >&2
    exit 1
  fi
}

# uv resolves the agent frameworks in seconds, where pip takes minutes.
install_packages() {
  [ -x "$venv/bin/python" ] || python3 -m venv "$venv"
  if ! cmp -s pyproject.toml "$venv/installed.toml"; then
    [ -x "$venv/bin/uv" ] || "$venv/bin/python" -m pip install --quiet --disable-pip-version-check uv
    "$venv/bin/uv" pip install --quiet --python "$venv/bin/python" -e ".[all,dev]"
    cp pyproject.toml "$venv/installed.toml"
  fi
}

# Debian has no actionlint. Only scripts/lint_action.sh needs it, so the tests run without.
install_actionlint() {
  if has actionlint; then
    return
  elif has micromamba; then
    micromamba create -y -q -p "$venv/actionlint" -c conda-forge actionlint
  else
    echo "actionlint is missing, and micromamba is not here to install it. The Action cannot be linted." >&2
  fi
}

export VIRTUAL_ENV=$venv PATH="$venv/bin:$PATH:$venv/actionlint/bin"
install_programs
install_packages
install_actionlint
