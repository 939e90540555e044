cmake_minimum_required(VERSION 3.20...4.4)

include(cmake/CudaArchDetect.cmake)
project(my_project VERSION 0.1.0 LANGUAGES CXX CUDA)
include(cmake/Conventions.cmake)

# With the runtime as a dependency of its own, users of the library need not enable CUDA.
find_package(CUDAToolkit REQUIRED)
add_library(my_project src/saxpy.cu)
add_library(my_project::my_project ALIAS my_project)
target_include_directories(my_project PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(
  my_project
  PRIVATE CUDA::cudart_static "$<BUILD_INTERFACE:CudaArchDetect::runtime>"
)
set_target_properties(
  my_project
  PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    POSITION_INDEPENDENT_CODE ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON
    CUDA_RUNTIME_LIBRARY None
)
include(cmake/Install.cmake)

if(BUILD_TESTING)
  add_executable(my_project_test tests/saxpy_test.cpp)
  target_link_libraries(my_project_test PRIVATE my_project::my_project)
  cuda_arch_add_test(NAME saxpy COMMAND my_project_test ${MY_PROJECT_TEST_OPTIONS})
  cuda_arch_check_binary(my_project)
  include(tests/Consumer.cmake)
endif()
