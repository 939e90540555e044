# Installs the library so that find_package(my_project) gives my_project::my_project.
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/my_project")
install(TARGETS my_project EXPORT my_project INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT my_project NAMESPACE my_project:: FILE targets.cmake DESTINATION "${package_folder}")

write_basic_package_version_file(my_project-config-version.cmake COMPATIBILITY SameMajorVersion)
install(
  FILES cmake/my_project-config.cmake "${PROJECT_BINARY_DIR}/my_project-config-version.cmake"
  DESTINATION "${package_folder}"
)
