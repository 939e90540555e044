# Defines _cuda_arch_use(), by which each file includes what it calls, and loads support/ and
# the common records, which every file may take for granted.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "CudaArchDetect needs CMake 3.20 or newer, and this is ${CMAKE_VERSION}.")
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.20...4.4)

# Includes each file once, named as in plan/runs_on. The guard is here because include_guard()
# acts only after CMake has parsed the whole file again.
function(_cuda_arch_use)
  foreach(_cuda_arch_file IN LISTS ARGN)
    get_property(_cuda_arch_is_loaded GLOBAL PROPERTY _CUDA_ARCH_LOADED_${_cuda_arch_file} SET)
    if(NOT _cuda_arch_is_loaded)
      set_property(GLOBAL PROPERTY _CUDA_ARCH_LOADED_${_cuda_arch_file} TRUE)
      include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${_cuda_arch_file}.cmake" NO_POLICY_SCOPE)
    endif()
  endforeach()
endfunction()

_cuda_arch_use(
  support/variables support/fields support/record support/table support/text support/phrase
  records/finding records/machine records/plan records/probe records/settings records/tests
  records/toolkit
)

cmake_policy(POP)
