# One build for every machine in machines/, made anywhere. These snapshots are made-up samples.
cmake_minimum_required(VERSION 3.20)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")

set(
  CUDA_ARCH_DETECT_MACHINES
  "${CMAKE_CURRENT_SOURCE_DIR}/machines"
  CACHE
  STRING
  "The fleet's snapshots"
)
include(CudaArchDetect)
project(fleet LANGUAGES CXX CUDA)

add_executable(job ../hello/hello.cu)
target_link_libraries(job PRIVATE CudaArchDetect::runtime)

enable_testing()
cuda_arch_check_binary(job)
cuda_arch_add_test(NAME job COMMAND job)
