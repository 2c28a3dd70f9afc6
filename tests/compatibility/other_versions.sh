#!/usr/bin/env bash
# Runs the quick tests on the lowest declared dependencies, and on Python 3.13.
# Usage: other_versions.sh [lowest] [3.13]. Everything is installed into a temporary folder.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export UV_COMPILE_BYTECODE=0
unset PYTHONDONTWRITEBYTECODE

python_of() {
  uv python find --system --no-project "$1" 2>/dev/null && return
  micromamba create --quiet --yes --prefix "$scratch/python-$1" -c conda-forge "python=$1" >&2
  echo "$scratch/python-$1/bin/python"
}

install_lowest() {
  uv venv --quiet --python "$(python_of 3.11)" "$1"
  uv pip install --quiet --python "$1" --resolution lowest-direct --all-extras -r pyproject.toml
  # The tests' own tools may be of any version that leaves these as they are.
  uv pip freeze --quiet --python "$1" >"$scratch/lowest.txt"
  uv pip install --quiet --python "$1" --constraints "$scratch/lowest.txt" --group dev -e .
  "$1/bin/python" -m tests.compatibility.lower_bounds
}

install_3.13() {
  UV_PROJECT_ENVIRONMENT="$1" uv sync --quiet --locked --python "$(python_of 3.13)"
}

[ $# -gt 0 ] || set -- lowest 3.13
for check in "$@"; do
  printf '\n== %s (at %d s)\n' "$check" "$SECONDS"
  "install_$check" "$scratch/$check"
  "$scratch/$check/bin/python" --version
  # With an empty cache, this environment's py-rattler has to install Valkey.
  XDG_CACHE_HOME="$scratch/cache-$check" "$scratch/$check/bin/pytest" -q @tests/compatibility/quick.txt
done
printf '\n== Passed (at %d s)\n' "$SECONDS"
