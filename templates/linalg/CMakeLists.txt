cmake_minimum_required(VERSION 3.20...4.4)

include(cmake/CudaArchDetect.cmake)
project(my_project VERSION 0.1.0 LANGUAGES CXX CUDA)
include(cmake/Conventions.cmake)

cuda_arch_require_libraries(cublas cusolver)
find_package(CUDAToolkit REQUIRED)

add_library(my_project_solver STATIC src/solve.cu)
target_include_directories(my_project_solver PUBLIC src)
target_link_libraries(
  my_project_solver
  PUBLIC CudaArchDetect::runtime
  PRIVATE CUDA::cublas CUDA::cusolver
)

add_executable(my_project src/main.cpp)
target_link_libraries(my_project PRIVATE my_project_solver)
install(TARGETS my_project)

if(BUILD_TESTING)
  add_executable(my_project_test tests/solve_test.cpp)
  target_link_libraries(my_project_test PRIVATE my_project_solver)
  cuda_arch_add_test(NAME solve COMMAND my_project_test ${MY_PROJECT_TEST_OPTIONS})
  cuda_arch_check_binary(my_project)
endif()
