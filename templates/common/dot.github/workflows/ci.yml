# Builds with no GPU. Tests that need one are reported as skipped.
name: CI
on: [push, pull_request]
jobs:
  package:
    runs-on: ubuntu-latest
    container: nvidia/cuda:13.0.2-devel-ubuntu24.04
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y cmake
      - run: cmake --workflow --preset package
      # The release gate: stop unless the package loads on every current GPU.
      - run: cmake -P cmake/CudaArchDetect.cmake build/tools
      - run: build/tools/bin/cuda-arch inspect build/portable/packages/*.tar.gz --expect portable
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/portable/packages/my_project*
