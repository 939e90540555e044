# Installs the library, builds a separate project against that copy, and runs it.
set(prefix "${PROJECT_BINARY_DIR}/installed")
set(consumer "${PROJECT_BINARY_DIR}/consumer")

add_test(
  NAME consumer.install
  COMMAND
    "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --config "$<CONFIG>" --prefix "${prefix}"
)
add_test(
  NAME consumer.build
  COMMAND
    "${CMAKE_CTEST_COMMAND}" -C "$<CONFIG>" --build-and-test "${CMAKE_CURRENT_LIST_DIR}/consumer"
    "${consumer}" --build-generator "${CMAKE_GENERATOR}" --build-options
    "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
    "-DCUDAToolkit_ROOT=${CUDAToolkit_BIN_DIR}/.."
)
cuda_arch_add_test(NAME consumer.run COMMAND "${consumer}/consumer")

set_tests_properties(consumer.install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(consumer.build PROPERTIES FIXTURES_REQUIRED installed FIXTURES_SETUP consumer)
set_tests_properties(consumer.run PROPERTIES FIXTURES_REQUIRED consumer)
