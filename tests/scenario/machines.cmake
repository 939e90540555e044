# Runs scenarios.json: the real probe against the simulated driver, with real toolkits.

# The values of a JSON array, or the one value, at <key>...; empty if it is absent.
function(json_values out json)
  string(JSON type ERROR_VARIABLE absent TYPE "${json}" ${ARGN})
  string(JSON values ERROR_VARIABLE absent GET "${json}" ${ARGN})
  if(absent)
    set(values "")
  elseif(type STREQUAL "ARRAY")
    string(REGEX MATCHALL "\"[^\"]*\"" values "${values}")
    string(REPLACE "\"" "" values "${values}")
  endif()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

function(check_scenario body)
  file(STRINGS "${ROOT}/tests/scenario/scenarios.json" scenario REGEX "{\"id\": \"${EACH}\"")
  string(REPLACE "\\;" ";" scenario "${scenario}")
  foreach(
    key
    IN
    ITEMS
    gpus
    driver
    driver_cuda
    toolkit
    driver_libraries
    cu_init
    nvml_init
    cuda_order
    request
    project_default
  )
    json_values(${key} "${scenario}" ${key})
  endforeach()
  foreach(key IN ITEMS stops architectures sass_for runs_on findings mentions)
    json_values(${key} "${scenario}" expect ${key})
  endforeach()

  use_toolkit(${toolkit})
  string(REGEX REPLACE "([0-9]\\.[0-9]);" "\\1=" gpus "${gpus}")
  simulate(
    ${gpus} DRIVER ${driver} ${driver_cuda} CU_INIT ${cu_init} NVML_INIT ${nvml_init}
    ORDER ${cuda_order} LIBRARIES ${driver_libraries}
  )
  # CMake cannot set an empty variable in its own environment.
  foreach(variable IN ITEMS CUDA_VISIBLE_DEVICES CUDAARCHS)
    string(JSON value ERROR_VARIABLE absent GET "${scenario}" env ${variable})
    if(NOT absent)
      string(REPLACE ";" "<semicolon>" value "${value}")
      set(CMAKE_UNDER_TEST env "${variable}=${value}" "${CMAKE_UNDER_TEST}")
    endif()
  endforeach()
  set(options -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  if(NOT request STREQUAL "")
    string(REPLACE ";" "<semicolon>" request "${request}")
    list(APPEND options "-DCMAKE_CUDA_ARCHITECTURES=${request}")
  endif()
  if(stops)
    list(PREPEND options FAILS)
  endif()
  write_project("set(CUDA_ARCH_DETECT_DEFAULT \"${project_default}\")\n${body}")
  configure(${options})

  foreach(text IN LISTS mentions)
    expect_said("${text}")
  endforeach()
  foreach(code IN LISTS findings)
    expect_said("[${code}]")
  endforeach()
  if(NOT stops)
    list(REMOVE_ITEM findings no-driver no-device)
  endif()
  expect_findings(${findings})
  if(NOT stops)
    check_coverage()
  endif()
endfunction()

function(check_coverage)
  string(REGEX MATCH "list=<([^>]*)>" list "${output}")
  set(list "${CMAKE_MATCH_1}")
  if(architectures)
    expect_equal("${list}" "${architectures}")
  endif()
  _cuda_arch_images(images "${list}")
  foreach(gpu IN LISTS sass_for runs_on)
    string(REPLACE "." "" capability ${gpu})
    _cuda_arch_serving_images(serving "${images}" ${capability})
    expect_match("${serving}" ".")
    if(gpu IN_LIST sass_for)
      expect_match("${serving}" "-real")
    endif()
  endforeach()

  # What CMake would hand to nvcc is the same list.
  if(EXISTS "${WORK}/build/compile_commands.json")
    file(READ "${WORK}/build/compile_commands.json" commands)
    _cuda_arch_architecture_flags(flags "${commands}")
    _cuda_arch_parse_request(compiled "${flags}" test)
    _cuda_arch_unpack(compiled images)
    expect_equal("${compiled.images}" "${images}")
  endif()
endfunction()

function(test_checkout scenario)
  check_scenario("${APP}")
endfunction()

function(test_one_file scenario)
  cuda_arch(bundle)
  set(MODULE_FOLDER "${WORK}/vendored")
  file(WRITE "${MODULE_FOLDER}/CudaArchDetect.cmake" "${stdout}\n")
  check_scenario("${PLAN_ONLY}")
endfunction()
