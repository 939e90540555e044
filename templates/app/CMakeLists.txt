cmake_minimum_required(VERSION 3.20...4.4)

include(cmake/CudaArchDetect.cmake)
project(my_project VERSION 0.1.0 LANGUAGES CXX CUDA)
include(cmake/Conventions.cmake)

add_library(my_project_kernels STATIC src/saxpy.cu)
target_include_directories(my_project_kernels PUBLIC include)
target_link_libraries(my_project_kernels PUBLIC CudaArchDetect::runtime)

add_executable(my_project src/main.cpp)
target_link_libraries(my_project PRIVATE my_project_kernels)
install(TARGETS my_project)

if(BUILD_TESTING)
  add_executable(my_project_test tests/saxpy_test.cpp)
  target_link_libraries(my_project_test PRIVATE my_project_kernels)
  cuda_arch_add_test(NAME saxpy COMMAND my_project_test ${MY_PROJECT_TEST_OPTIONS})
  cuda_arch_check_binary(my_project)
endif()
