# cuda-arch validate: configures, builds and runs the validation tests in a folder that then goes.
_cuda_arch_use(cli/help cli/options cli/output facts/files)

function(_cuda_arch_validate_command call)
  _cuda_arch_unpack(call operands junit)
  set(build "${WORK}/build")
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  set(test_options --output-on-failure --parallel 8)
  if(NOT call.junit STREQUAL "")
    if(CMAKE_VERSION VERSION_LESS 3.21)
      _cuda_arch_wrong_call(validate "--junit needs CMake 3.21 or newer")
      return()
    endif()
    get_filename_component(junit "${call.junit}" ABSOLUTE)
    list(APPEND test_options --output-junit "${junit}")
  endif()
  if(call.operands)
    _cuda_arch_joined_words(request "${call.operands}")
    set(ENV{CUDA_ARCH_DETECT_REQUEST} "${request}")
  endif()
  _cuda_arch_find_program(ninja ninja)
  set(generator "")
  if(ninja)
    set(generator -G Ninja)
  endif()

  message(STATUS "Configuring")
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" ${generator} -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/validation_project" -B
      "${build}" -DCUDA_ARCH_DETECT_MACHINES=
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
  )
  string(REGEX MATCHALL "-- CudaArchDetect: [^\n]*(\n  [^\n]*)*\n" lines "${output}")
  string(REPLACE "\n;" "\n" lines "${lines}")
  string(REGEX REPLACE "^-- |\n$" "" lines "${lines}")
  message(STATUS "${lines}")

  if(status EQUAL 0)
    message(STATUS "Building")
    execute_process(
      COMMAND "${CMAKE_COMMAND}" --build "${build}" --config Debug --parallel ${cores}
      RESULT_VARIABLE status
    )
  endif()
  if(status EQUAL 0)
    message(STATUS "Running")
    execute_process(
      COMMAND "${CMAKE_CTEST_COMMAND}" -C Debug ${test_options}
      WORKING_DIRECTORY "${build}"
      RESULT_VARIABLE status
    )
    _cuda_arch_show_validation_log("${build}/Testing/Temporary/LastTest.log")
  endif()
  if(status EQUAL 0)
    _cuda_arch_exit(0)
  else()
    _cuda_arch_exit(1)
  endif()
endfunction()

# What each check saw, which CTest shows only for failures.
function(_cuda_arch_show_validation_log log)
  file(READ "${log}" text)
  string(REGEX REPLACE "[][;]" "" text "${text}")
  string(REGEX MATCHALL "\n(GPU [0-9]+, |Skipped: |compute-sanitizer )[^\n]*" lines "${text}")
  list(REMOVE_DUPLICATES lines)
  list(SORT lines)
  list(JOIN lines "" lines)
  _cuda_arch_out("${lines}")
  if(NOT lines MATCHES " passed: ")
    _cuda_arch_out("\nNothing was proved.")
  endif()
endfunction()
