# Device features. One with a minimum builds for every target from that capability on. One with
# `only` needs an `a` or `f` target, and exists on the GPUs that those targets run on.
#   first    the first toolkit that assembles it for all those targets, where they are older
#   words    what ptxas names when it refuses the feature, by which users find it in the manual
_cuda_arch_table(
  features
  [[
feature             | minimum | only                    | first | words
fp64                | 13      |                         |       |
managed-memory      | 30      |                         | 6.0   |
dynamic-parallelism | 35      |                         |       |
fp16                | 53      |                         |       |
cooperative-launch  | 60      |                         | 9.0   |
dp4a                | 61      |                         |       |
tensor-cores        | 70      |                         |       |
bf16                | 80      |                         |       | .bf16
tf32                | 80      |                         |       | .tf32
cp-async            | 80      |                         |       | cp.async
fp8                 | 89      |                         | 12.4  | .e4m3, mma with FP8 floating point type
clusters            | 90      |                         |       | barrier.cluster
tma                 | 90      |                         | 12.0  | cp.async.bulk
wgmma               |         | 90a                     |       | wgmma.fence, wgmma.commit_group
setmaxnreg          |         | 90a 100f 101f 110f 120f |       | setmaxnreg.inc, setmaxnreg.dec
tcgen05             |         | 100f 101f 110f          |       | tcgen05., .cta_group::1
fp4                 |         | 100f 101f 110f 120f     |       | cvt with .e2m1x2
fp4-mma             |         | 120f                    |       | mma with block scale, .block_scale, .kind::mxf4, .scale_vec::2X, .kind::f8f6f4
]]
)
