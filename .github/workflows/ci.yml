# Lints, and runs the whole suite but for the tests that need a GPU.
name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # .ci/install needs Debian 12, root, pip and micromamba, and several toolkits' worth of disk.
    container:
      image: mambaorg/micromamba:debian12
      # The tests of full and read-only disks mount file systems of their own.
      options: --user root --privileged
      volumes: ["/mnt:/mnt"]
    env:
      CUDA_ARCH_TEST_PARTS: /mnt/parts
      MAMBA_ROOT_PREFIX: /mnt/mamba
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git python3-pip
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
