# shellcheck shell=bash
# Installs the compilers and libraries into build/env, and the npm packages, then puts them on PATH.

# use_environment FILE FOLDER [STALE...]: creates the folder anew if the file has changed, without the stale ones.
use_environment() {
  local file=$1 prefix=$PWD/$2 program
  cmp -s "$file" "$prefix/.created-from" && return
  program=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "Evodoku needs micromamba, mamba or conda on PATH; see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  say "Installing $file into $2 (first run only)..."
  rm -rf "${@:2}"
  local create=(env create)
  [[ $program == *micromamba ]] && create=(create)
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true quietly "Installing $file" \
    "$program" "${create[@]}" --prefix "$prefix" --file "$file"
  cp "$file" "$prefix/.created-from"
}

use_toolchain() {
  local prefix=$PWD/build/env
  mkdir -p build
  # Builds remember the old compilers, so they go with them.
  use_environment environment.yml build/env build/native build/package build/sanitize build/web

  export CONDA_PREFIX=$prefix CMAKE_PREFIX_PATH=$prefix
  export PATH=$prefix/bin:$PWD/node_modules/.bin:$PATH
  export CXX=$prefix/bin/c++
  # conda-forge's compiler for macOS is Clang, which it ships under no other name.
  [[ $(uname) != Darwin ]] || CXX=$prefix/bin/clang++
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
