# shellcheck shell=bash
# Installs the compilers and libraries into build/env, and the npm packages, then puts them on PATH.

create_environment() {
  local prefix=$1 program
  program=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "Evodoku needs micromamba, mamba or conda on PATH; see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  say "Installing the toolchain into build/env (first run only)..."
  # Builds remember the old compilers, so they go with them.
  rm -rf "$prefix" build/native build/sanitize build/web
  local create=(env create)
  [[ $program == *micromamba ]] && create=(create)
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true quietly "Installing the toolchain" \
    "$program" "${create[@]}" --prefix "$prefix" --file environment.yml
  cp environment.yml "$prefix/.created-from"
}

use_toolchain() {
  local prefix=$PWD/build/env
  mkdir -p build
  cmp -s environment.yml "$prefix/.created-from" || create_environment "$prefix"

  export CONDA_PREFIX=$prefix CMAKE_PREFIX_PATH=$prefix
  export PATH=$prefix/bin:$PWD/node_modules/.bin:$PATH
  export CXX=$prefix/bin/c++
  # Settings of another Emscripten on this machine must not leak into ours.
  unset EM_CONFIG EM_CACHE EMSDK EMSDK_PYTHON EMSDK_NODE
  EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
  export EMSCRIPTEN

  if ! cmp -s package-lock.json node_modules/.installed-from; then
    say "Installing the npm packages..."
    quietly "Installing the npm packages" npm ci
    cp package-lock.json node_modules/.installed-from
  fi
}
