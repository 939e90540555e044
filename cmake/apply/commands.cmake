# The public commands, which a project gets with the include.
_cuda_arch_use(
  apply/include apply/select apply/require_libraries apply/validation_tests apply/gpu_tests
  apply/check_binary
)
