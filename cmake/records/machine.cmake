# The machines that a build is for.

_cuda_arch_declare(
  gpu
  [[
  name            as the driver gives it
  capability      86
  driver_version  580.65.06
  driver_cuda     13.0: the CUDA version that its driver supports
  where           a phrase that names its snapshots
  alike           the GPUs that it stands for, where several fare alike (plan/gpu_verdicts.cmake)
  details         the driver's whole answer, for `cuda-arch devices`
]]
)

_cuda_arch_declare(
  machine
  [[
  gpus            those that CUDA would show
  source          local, snapshots, named (by --gpu) or nowhere
  snapshot_count  how many snapshots it was made from
  system          linux or windows
  driver_version  as a GPU's; of several, the oldest
  driver_cuda     likewise
  driver_file     the driver's library
  platform        those of wsl, jetson, container, mig and exclusive that apply
  scheduler       the submit command, on what looks like a login node
  is_unknown      the probe failed, so an empty list of GPUs means nothing
  findings        why GPUs are missing or will not start
]]
)
