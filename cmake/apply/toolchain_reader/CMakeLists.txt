# Configured on the side, to learn what a toolchain file sets before the user's project() reads it.
cmake_minimum_required(VERSION 3.20...4.4)
project(ToolchainReader LANGUAGES NONE)

include("${CMAKE_CURRENT_LIST_DIR}/../../load.cmake")
_cuda_arch_use(apply/project_facts facts/store)
_cuda_arch_project_variables(variables)
_cuda_arch_use_store("${CMAKE_BINARY_DIR}")
_cuda_arch_write_value("${CMAKE_BINARY_DIR}/variables.txt" ${variables})
