cmake_minimum_required(VERSION 3.20...4.4)

# A wheel may be installed anywhere, so the GPU of the machine that builds it must not shape it.
if(SKBUILD_STATE STREQUAL "wheel")
  set(CUDA_ARCH_DETECT_DEFAULT portable)
endif()
include(cmake/CudaArchDetect.cmake)
project(my_project VERSION 0.1.0 LANGUAGES CXX CUDA)
include(cmake/Conventions.cmake)

find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(
  COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_folder
  OUTPUT_STRIP_TRAILING_WHITESPACE
  ERROR_QUIET
)
find_package(nanobind CONFIG QUIET HINTS "${nanobind_folder}")
if(NOT nanobind_FOUND)
  message(FATAL_ERROR " nanobind is missing. Fix: ${Python_EXECUTABLE} -m pip install nanobind")
endif()

nanobind_add_module(_core src/bindings.cpp src/saxpy.cu)
target_include_directories(_core PRIVATE include)
target_link_libraries(_core PRIVATE CudaArchDetect::runtime)

# The build folder holds the whole package, so that the tests can import it from there.
set(package "${PROJECT_BINARY_DIR}/python/my_project")
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>")
foreach(file IN ITEMS __init__.py __main__.py _core.pyi py.typed)
  configure_file(python/my_project/${file} "${package}/${file}" COPYONLY)
  install(FILES python/my_project/${file} DESTINATION my_project)
endforeach()
install(TARGETS _core LIBRARY DESTINATION my_project)

if(BUILD_TESTING)
  cuda_arch_add_test(
    NAME saxpy
    COMMAND "${Python_EXECUTABLE}" -m unittest discover -s "${PROJECT_SOURCE_DIR}/tests"
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/python"
    ${MY_PROJECT_TEST_OPTIONS}
  )
  cuda_arch_check_binary(_core)
endif()
