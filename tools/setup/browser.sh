# shellcheck shell=bash
# Finds the browsers for the tests and benchmarks, or installs Debian's where it has the rights.

find_chromium() {
  command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome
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
    # The shell has no window to build for each test, and takes a third less time.
    command -v chromium-headless-shell >/dev/null || install_debian chromium-headless-shell || find_chromium >/dev/null ||
      fail "The browser tests need Chromium: install it (sudo apt-get install chromium-headless-shell) or set CHROMIUM to its path."
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
}

find_firefox() {
  command -v firefox-esr || command -v firefox
}

# Firefox has WebGL only with a display, which Xvfb supplies, and with Mesa's software renderer.
use_firefox() {
  if [[ -z ${FIREFOX:-} ]]; then
    { find_firefox && command -v xvfb-run; } >/dev/null ||
      install_debian firefox-esr xvfb xauth libgl1 libegl1 libgl1-mesa-dri libpci3 ||
      fail "The browser tests need Firefox and Xvfb: install them (sudo apt-get install firefox-esr xvfb) or set FIREFOX to its path."
    FIREFOX=$(find_firefox)
  fi
  export FIREFOX
}

# WebKitGTK stands in for Safari. Only Linux has it, so elsewhere its tests are skipped.
use_webkit() {
  if [[ -z ${WEBKIT_DRIVER:-} && $(uname) == Linux ]]; then
    command -v WebKitWebDriver >/dev/null || install_debian webkit2gtk-driver ||
      fail "The browser tests need WebKit: install it (sudo apt-get install webkit2gtk-driver) or set WEBKIT_DRIVER to WebKitWebDriver's path."
    WEBKIT_DRIVER=$(command -v WebKitWebDriver)
  fi
  export WEBKIT_DRIVER
}
