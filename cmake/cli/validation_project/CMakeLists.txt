# The project that `cuda-arch validate` builds.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/../../CudaArchDetect.cmake")
project(CudaArchValidation LANGUAGES CUDA)
enable_testing()
cuda_arch_add_validation_tests()
