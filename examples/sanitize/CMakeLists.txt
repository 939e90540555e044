# A kernel under compute-sanitizer. -DPLANT_BUGS=ON adds an uninitialised read and a race.
cmake_minimum_required(VERSION 3.20)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")

include(CudaArchDetect)
project(sanitize LANGUAGES CXX CUDA)

option(PLANT_BUGS "Build the kernel with its two bugs" OFF)
add_executable(reverse reverse.cu)
target_compile_definitions(reverse PRIVATE PLANT_BUGS=$<BOOL:${PLANT_BUGS}>)

enable_testing()
cuda_arch_add_test(
  NAME reverse
  COMMAND reverse
  PERCENT 25
  SANITIZE memcheck initcheck racecheck synccheck
  COMPARE_DEBUG
)
