# Install rules. The CPack packages, the wheel and the Conan package are all made by them.

set(home share/CudaArchDetect)
install(DIRECTORY cmake probe templates DESTINATION ${home} PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION ${home})
install(PROGRAMS bin/cuda-arch bin/cuda-arch.cmd DESTINATION bin)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/CudaArchDetect)
install(DIRECTORY docs DESTINATION share/doc/CudaArchDetect)
# `cuda-arch explain` reads this page, and container images often leave out share/doc.
install(FILES docs/findings.md DESTINATION ${home}/docs)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(
  "${PROJECT_BINARY_DIR}/CudaArchDetectConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion
  ARCH_INDEPENDENT
)
install(
  FILES
    packaging/CudaArchDetectConfig.cmake
    "${PROJECT_BINARY_DIR}/CudaArchDetectConfigVersion.cmake"
  DESTINATION share/cmake/CudaArchDetect
)

# Without these, each program is compiled where it is first needed.
if(BUILD_PROGRAMS)
  enable_language(CXX)
  find_package(Threads REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" probe/*/main.cpp)
  foreach(source IN LISTS sources)
    string(REGEX REPLACE "^probe/|/main\\.cpp$" "" name ${source})
    add_executable(program_${name} ${source})
    set_target_properties(
      program_${name}
      PROPERTIES OUTPUT_NAME ${name} MSVC_RUNTIME_LIBRARY MultiThreaded
    )
    target_compile_features(program_${name} PRIVATE cxx_std_17)
    target_compile_options(program_${name} PRIVATE "$<$<CXX_COMPILER_ID:MSVC>:/utf-8>")
    target_link_options(program_${name} PRIVATE "$<$<BOOL:${MINGW}>:-static>")
    target_link_libraries(program_${name} PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
    install(TARGETS program_${name} DESTINATION ${home}/programs OPTIONAL)
  endforeach()
endif()

set(shell_data share)
if(SKBUILD)
  # A wheel's prefix is the Python package, but man and the shells look in the environment's.
  set(shell_data "${SKBUILD_DATA_DIR}/share")
  install(DIRECTORY packaging/python/cuda_arch_detect/ DESTINATION . FILES_MATCHING PATTERN *.py)
  # An entry point in pyproject.toml names the module's folder as a package.
  install(FILES packaging/python/cuda_arch_detect/__init__.py DESTINATION ${home}/cmake)
endif()
set(generated "${PROJECT_BINARY_DIR}/shell_data")
install(
  CODE
    "execute_process(
      COMMAND [[${CMAKE_COMMAND}]] [[-DFOLDER=${generated}]] -P
        [[${CMAKE_CURRENT_LIST_DIR}/shell_data.cmake]]
      COMMAND_ERROR_IS_FATAL ANY
    )"
)
install(DIRECTORY "${generated}/" DESTINATION "${shell_data}")

include("${CMAKE_CURRENT_LIST_DIR}/cpack.cmake")
