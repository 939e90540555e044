cmake_minimum_required(VERSION 3.20...4.4)

# Through add_subdirectory() or FetchContent, all that a project gets is the module's folder.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include("${CMAKE_CURRENT_SOURCE_DIR}/cmake/offer.cmake")
  set(CMAKE_MODULE_PATH "${CMAKE_MODULE_PATH}" PARENT_SCOPE)
  return()
endif()

include(cmake/version.cmake)
_cuda_arch_version(version)
project(
  CudaArchDetect
  VERSION ${version}
  DESCRIPTION "Detects GPUs at configure time, sets the CUDA architectures, and proves the choice"
  LANGUAGES NONE
)

option(BUILD_TESTING "Build this project's tests" ON)
option(BUILD_DEMO "Build examples/hello for this machine" OFF)
option(BUILD_PROGRAMS "Install the programs built, for machines that have no compiler" OFF)

include(packaging/packaging.cmake)
enable_testing()
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(BUILD_DEMO)
  add_subdirectory(examples/hello)
endif()
