# Defines every stage, and does nothing else. docs/architecture.md describes them.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "CudaArchDetect needs CMake 3.20 or newer, and this is ${CMAKE_VERSION}.")
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.20...4.4)

function(_cuda_arch_load stage)
  foreach(name IN LISTS ARGN)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${stage}/${name}.cmake")
  endforeach()
endfunction()

_cuda_arch_load(. version)
_cuda_arch_load(support global record table text finding)
_cuda_arch_load(data capabilities toolkits features libraries findings products)
_cuda_arch_load(
  facts
  files store program probe machine snapshots toolkit nvcc clang search library_files libraries
  binary
)
_cuda_arch_load(request images flags parse advice products settings needs)
_cuda_arch_load(
  plan
  runs_on toolkit_fit keywords fit_request gpu_verdicts gpu_findings plan select unavailable wishes
  diagnose driver_findings fleet toolchain libraries binary promise validation
)
_cuda_arch_load(survey settings toolchain survey reconsider require)
_cuda_arch_load(report formats json messages results)
_cuda_arch_load(
  apply
  include planning state request cache_entry project_facts enable finish audit target_flags torch
  runtime arguments select require_libraries test_context validation_tests gpu_tests debug_twin
  check_binary
)

cmake_policy(POP)
