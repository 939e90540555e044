# The ways of packing device code that not every driver reads.
#   driver_cuda   the CUDA version of the first driver that does. For --concat, that is the version
#                 of the first toolkit that has it: a driver for 13.0 is known to refuse it
_cuda_arch_table(
  packings
  [[
packing | driver_cuda
zstd    | 12.4
concat  | 13.4
]]
)
