# shellcheck shell=bash
# Finds Chromium for the tests and benchmarks, or installs Debian's where it has the rights.

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

# install_debian PACKAGE...: fails quietly without apt or the rights to use it.
install_debian() {
  local as_root=()
  command -v apt-get >/dev/null || return 1
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  say "Installing $*..."
  "${as_root[@]}" apt-get update >/dev/null 2>&1 || true
  quietly "Installing $*" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "$@"
}

use_chromium() {
  if [[ -z ${CHROMIUM:-} ]]; then
    find_chromium >/dev/null || install_debian chromium ||
      fail "The browser tests need Chromium: install it (sudo apt-get install chromium) or set CHROMIUM to its path."
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
}
