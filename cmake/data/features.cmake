# Device features. One with a minimum builds for every target from that capability on. One with
# `only` needs an `a` or `f` target, and exists on the GPUs that those targets run on.
#   first    the first toolkit that assembles it for all those targets, where they are older
#   before   the minimum with toolkits older than that; if empty, they lack it altogether
_cuda_arch_table(
  features
  [[
feature             | minimum | only           | first | before
fp64                | 13      |                |       |
managed-memory      | 30      |                | 6.0   |
dynamic-parallelism | 35      |                |       |
fp16                | 53      |                |       |
cooperative-launch  | 60      |                | 9.0   |
dp4a                | 61      |                |       |
tensor-cores        | 70      |                |       |
bf16                | 80      |                |       |
tf32                | 80      |                |       |
cp-async            | 80      |                |       |
fp8                 | 89      |                | 12.1  | 90
clusters            | 90      |                |       |
tma                 | 90      |                | 12.0  |
wgmma               |         | 90a            |       |
tcgen05             |         | 100f 101f 110f |       |
fp4-mma             |         | 120f           |       |
]]
)
