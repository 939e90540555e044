# The TGZ, ZIP and DEB packages, and the source archives.

set(CPACK_GENERATOR TGZ ZIP)
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME CudaArchDetect-${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The CudaArchDetect authors")
set(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_VERBATIM_VARIABLES TRUE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_NAME cuda-arch-detect)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "CMake modules, and the cuda-arch command.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "cmake (>= 3.20), libarchive13, liblz4-1, libzstd1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "make | ninja-build")
if(BUILD_PROGRAMS)
  string(APPEND CPACK_PACKAGE_FILE_NAME "-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_STRIP_FILES TRUE)
  # The programs need a C library no older than the one that they were built with.
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
  if(libc MATCHES "[0-9.]+")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libc6 (>= ${CMAKE_MATCH_0}), libstdc++6")
  endif()
  string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", g++ | c++-compiler")
else()
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", g++ | c++-compiler")
endif()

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
