# Install rules and packages. Nothing here is compiled: the C++ is built where it is used.

set(home share/CudaArchDetect)
install(DIRECTORY cmake probe templates DESTINATION ${home} PATTERN __pycache__ EXCLUDE)
install(FILES LICENSE DESTINATION ${home})
install(PROGRAMS bin/cuda-arch bin/cuda-arch.cmd DESTINATION bin)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/CudaArchDetect)
install(DIRECTORY docs DESTINATION share/doc/CudaArchDetect)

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

set(CPACK_GENERATOR TGZ ZIP)
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME CudaArchDetect-${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The CudaArchDetect authors")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_VERBATIM_VARIABLES TRUE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_NAME cuda-arch-detect)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "cmake (>= 3.20), g++ | c++-compiler, make | ninja-build")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "CMake modules, and the cuda-arch command.")
set(CPACK_SOURCE_GENERATOR TGZ ZIP)

# Patterns match whole paths, so they are anchored: the checkout may itself lie in a build folder.
string(
  REGEX
  REPLACE
  "([][+.*?^$()|\\])"
  "\\\\\\1"
  folders
  "${PROJECT_SOURCE_DIR};${PROJECT_BINARY_DIR}"
)
list(GET folders 0 source)
list(GET folders 1 binary)
set(
  CPACK_SOURCE_IGNORE_FILES
  "^${source}/(\\.git|build|CMakeUserPresets\\.json)(/|$)"
  "^${binary}(/|$)"
)
include(CPack)
