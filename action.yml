name: CUDA release gate
description: Fails unless the given programs, libraries or packages load on every GPU that you expect.
inputs:
  paths:
    description: What to inspect, one file, folder or pattern on each line.
    required: true
  expect:
    description: The GPUs that must be served, as a request such as "portable" or "80;90".
    default: portable
  driver:
    description: The oldest driver that must be able to load the code, such as 525.
  max-size:
    description: The most device code that there may be, such as 500M.
runs:
  using: composite
  steps:
    # The inputs travel in the environment, so that no shell reads them as code.
    - shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        EXPECT: ${{ inputs.expect }}
        DRIVER: ${{ inputs.driver }}
        MAX_SIZE: ${{ inputs.max-size }}
      run: |
        # Unquoted, PATHS is split at the ends of lines, and its patterns are expanded.
        IFS=$'\r\n'
        "$GITHUB_ACTION_PATH/bin/cuda-arch" inspect "--expect=$EXPECT" \
          ${DRIVER:+"--driver=$DRIVER"} ${MAX_SIZE:+"--max-size=$MAX_SIZE"} -- $PATHS
