# The linter and type checker for Python, which tools/test creates in build/python.
name: evodoku-python
channels:
  - conda-forge
dependencies:
  - python=3.12
  - ruff=0.16
  - mypy=1.20
  - numpy=2.5
  - pillow=12
