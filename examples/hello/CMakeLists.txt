# One kernel, built for whatever is in this machine, with the tests that prove it.
cmake_minimum_required(VERSION 3.20)
list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")

include(CudaArchDetect)
project(hello LANGUAGES CXX CUDA)

add_executable(hello hello.cu)
target_link_libraries(hello PRIVATE CudaArchDetect::runtime)

enable_testing()
cuda_arch_add_test(NAME hello COMMAND hello)
cuda_arch_check_binary(hello)
cuda_arch_add_validation_tests()
