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

# What a plain include on a healthy machine does without. Every configure would pay for reading it,
# so the survey and the fronts call this when they leave that path.
function(_cuda_arch_load_rest)
  if(COMMAND _cuda_arch_reconsider)
    return()
  endif()
  _cuda_arch_load(data features)
  _cuda_arch_load(facts snapshots search binary)
  _cuda_arch_load(plan select unavailable wishes fleet binary promise validation)
  _cuda_arch_load(survey reconsider)
  _cuda_arch_load(apply target_flags torch arguments test_context debug_twin)
endfunction()

_cuda_arch_load(. version)
_cuda_arch_load(support global record table text finding)
_cuda_arch_load(data capabilities toolkits libraries findings products)
_cuda_arch_load(facts files store program probe machine toolkit nvcc clang library_files libraries)
_cuda_arch_load(request images flags parse advice products settings needs)
_cuda_arch_load(
  plan
  runs_on toolkit_fit keywords fit_request gpu_verdicts gpu_findings plan diagnose driver_findings
  toolchain libraries
)
_cuda_arch_load(survey settings toolchain survey require)
_cuda_arch_load(report formats json messages results)
_cuda_arch_load(
  apply
  include planning state request cache_entry project_facts enable finish audit runtime select
  require_libraries validation_tests gpu_tests check_binary
)

cmake_policy(POP)
