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
  folders   the project's top source and build folders
  store     the folder of its programs and answers
  compiler  the C++ compiler that builds those programs
]]
)

_cuda_arch_declare(
  verify_scope
  [[
  settings   those of the plan that some targets answer to
  outcome    that plan
  was_told   configure has printed its findings, so GPUs that it does not serve are known about
  selected   the part of it that the targets were narrowed to, or ""
  as_flags   the parts, each with commas, that their folder took from cuda_arch_select() as flags
]]
)
