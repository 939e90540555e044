# PARALLEL and its MEMORY.

_cuda_arch_wording(give-memory "give a number with its unit, such as 8G or 512M")
_cuda_arch_wording(
  no-launcher "cuda-arch: nvcc runs without its launcher, since {problem}.<< See {log}.>>"
)
