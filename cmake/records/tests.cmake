# What configure hands to the scripts that run when the tests do.

_cuda_arch_declare(
  gpu_test
  [[
  name               the test's
  program            a file or a target
  arguments          the program's, as CMake code
  working_directory  where it runs
  gpus               how many it needs
  percent            the share of one that it needs
  tolerance          by how much numbers may differ under COMPARE_DEBUG
]]
)

_cuda_arch_declare(
  script_context
  [[
  settings  those of the configure
  toolkit   the one that was used
  store     the folder of its programs and answers
  compiler  the C++ compiler that builds those programs
]]
)
