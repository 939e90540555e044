# How this project compiles, tests and packages. Include it after project().

include(GNUInstallDirs)

option(BUILD_TESTING "Build the tests" ON)
option(MY_PROJECT_SANITIZE "Run the GPU tests under compute-sanitizer too" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
# clangd reads include folders neither from nvcc's response files nor from its -isystem=.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
set(CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES OFF)

add_compile_options(
  "$<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<CONFIG:Debug>>:-G>"
  "$<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<CONFIG:RelWithDebInfo>>:-lineinfo>"
)
if(MSVC)
  # Thrust and CUB, from CUDA 13.2, refuse MSVC's traditional preprocessor.
  foreach(flag IN ITEMS /utf-8 /Zc:preprocessor)
    add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=>${flag}")
  endforeach()
endif()

# The extra arguments for cuda_arch_add_test() that the `sanitize` preset asks for.
set(MY_PROJECT_TEST_OPTIONS "")
if(MY_PROJECT_SANITIZE)
  set(MY_PROJECT_TEST_OPTIONS SANITIZE memcheck initcheck racecheck synccheck)
endif()

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  if(BUILD_TESTING)
    enable_testing()
    cuda_arch_add_validation_tests()
  endif()

  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  # A package that runs only on some GPUs says so in its name.
  if(NOT CUDA_ARCH_DETECT_REQUEST STREQUAL "portable")
    string(REGEX REPLACE "-real|-virtual" "" targets "${CMAKE_CUDA_ARCHITECTURES}")
    string(REPLACE ";" "-" targets "${targets}")
    string(APPEND CPACK_SYSTEM_NAME "-sm${targets}")
  endif()
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build/")
  set(CPACK_VERBATIM_VARIABLES TRUE)
  include(CPack)
else()
  # A project that takes this one as a dependency gets none of its tests.
  set(BUILD_TESTING OFF)
endif()
