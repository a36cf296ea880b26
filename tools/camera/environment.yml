# For training and judging the picture reader. Building and testing need none of it.
name: evodoku-camera
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu
  - numpy
  - pillow
