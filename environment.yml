# The toolchain. tools/setup creates it in build/env.
name: evodoku
channels:
  - conda-forge
dependencies:
  # conda-forge's Emscripten 4.0.9 cannot link at -O3: its binaryen rejects --no-stack-ir.
  - emscripten=3.1.58
  - python=3.12
  - nodejs=22
  - cmake
  - ninja
  - cxx-compiler
  - clang-format=19
  - catch2=3
  - cli11
  - nlohmann_json
  - utfcpp=4
  - zlib
  - xz
  - font-inter
  - fonttools
  - shellcheck
  - actionlint
