# clang-tidy, which tools/test creates in build/tidy. From version 21 on it leaves system headers alone
# and so takes half the time, but beside Emscripten it would replace that one's compiler.
name: evodoku-tidy
channels:
  - conda-forge
dependencies:
  - clang-tools=22
  - clang-22
