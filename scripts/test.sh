#!/usr/bin/env bash
# Installs what the tests need, and runs them. Arguments go to pytest.
set -euo pipefail
# shellcheck source=scripts/install_dev.sh
source "$(dirname "$0")/install_dev.sh"
exec pytest "$@"
