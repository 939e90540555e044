# Configured on the side, to learn what a toolchain file sets before the user's project() reads it.
cmake_minimum_required(VERSION 3.20...4.4)
set(path_before "$ENV{PATH}")
project(ToolchainReader LANGUAGES NONE)

include("${CMAKE_CURRENT_LIST_DIR}/../../load.cmake")
_cuda_arch_use(apply/project_facts facts/files facts/store)
# The file may also choose the compiler through the environment.
if(NOT CMAKE_CUDA_COMPILER AND NOT "$ENV{CUDACXX}" STREQUAL "")
  _cuda_arch_split_command(CMAKE_CUDA_COMPILER "$ENV{CUDACXX}")
elseif(NOT CMAKE_CUDA_COMPILER AND NOT "$ENV{PATH}" STREQUAL path_before)
  _cuda_arch_find_program(CMAKE_CUDA_COMPILER nvcc)
endif()
_cuda_arch_project_variables(variables)
_cuda_arch_use_store("${SCRATCH}")
_cuda_arch_write_value("${SCRATCH}/variables.txt" ${variables})
