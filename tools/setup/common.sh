# shellcheck shell=bash
# Sourced by every tool: moves to the project's root and defines the set-up steps.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 1
}

# quietly LABEL COMMAND...: shows the command's output only if it fails.
quietly() {
  local label=$1 log
  shift
  log=$(mktemp)
  if ! "$@" >"$log" 2>&1; then
    cat "$log" >&2
    rm -f "$log"
    fail "$label failed."
  fi
  rm -f "$log"
}

# shellcheck source=tools/setup/toolchain.sh
source tools/setup/toolchain.sh
# shellcheck source=tools/setup/sources.sh
source tools/setup/sources.sh
# shellcheck source=tools/setup/browser.sh
source tools/setup/browser.sh

# build PRESET [TARGET...]
build() {
  local preset=$1
  shift
  if [[ CMakePresets.json -nt build/$preset/build.ninja || tools/setup/sources.sh -nt build/$preset/build.ninja ]]; then # Also if it is missing.
    fetch_sources
    quietly "Configuring the $preset build" cmake --preset "$preset" "${source_options[@]+"${source_options[@]}"}"
    touch "build/$preset/build.ninja"
  fi
  cmake --build --preset "$preset" ${1:+--target "$@"} >&2
}
