# Builds the wheel with no GPU.
name: CI
on: [push, pull_request]
jobs:
  wheel:
    runs-on: ubuntu-latest
    container: nvidia/cuda:13.0.2-devel-ubuntu24.04
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y cmake python3-dev python3-venv
      - run: python3 -m venv /opt/venv && echo /opt/venv/bin >> "$GITHUB_PATH"
      - run: pip install nanobind
      - run: cmake --workflow --preset portable
      - run: pip wheel --no-deps --wheel-dir dist .
      # The release gate: stop unless the wheel loads on every current GPU.
      - run: cmake -P cmake/CudaArchDetect.cmake build/tools
      - run: build/tools/bin/cuda-arch inspect dist/*.whl --expect portable
      - uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: dist/*.whl
