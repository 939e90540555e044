# One program with a Hopper-only path and a fallback. Only hopper.cu is built for 90a.
cmake_minimum_required(VERSION 3.20)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")

include(CudaArchDetect)
project(wgmma LANGUAGES CXX CUDA)

add_executable(multiply multiply.cu)

cuda_arch_select(hopper_architectures REQUIRES wgmma)
if(hopper_architectures)
  add_library(hopper OBJECT hopper.cu)
  cuda_arch_target(hopper REQUIRES wgmma)
  target_link_libraries(multiply PRIVATE hopper)
endif()

enable_testing()
cuda_arch_add_test(NAME multiply COMMAND multiply)
cuda_arch_check_binary(multiply)
