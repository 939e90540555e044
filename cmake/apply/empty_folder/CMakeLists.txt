# A folder of the module's own in the user's build: see gpu_tests.cmake and debug_twin.cmake.
if(DEFINED _cuda_arch_twins_of)
  _cuda_arch_add_twin_targets("${_cuda_arch_twins_of}")
endif()
