# The include leaves only documented names behind, and nothing of the project's can upset it.

set(
  INVENTORY
  [[
function(inventory _file)
  get_cmake_property(_names VARIABLES)
  list(FILTER _names EXCLUDE REGEX "^(_file|ARG.*|CMAKE_CURRENT_FUNCTION.*|CMAKE_PARENT_LIST_FILE|CMAKE_(WARN|ERROR)_DEPRECATED)$")
  set(_text "")
  foreach(_name IN LISTS _names)
    string(MD5 _hash "${${_name}}")
    string(APPEND _text "${_name} ${_hash}\n")
  endforeach()
  foreach(_name IN LISTS global_properties)
    get_property(_value GLOBAL PROPERTY ${_name})
    string(MD5 _hash "${_value}")
    string(APPEND _text "property:${_name} ${_hash}\n")
  endforeach()
  get_cmake_property(_names COMMANDS)
  list(FILTER _names EXCLUDE REGEX "^_cuda_arch_")
  list(TRANSFORM _names REPLACE ".+" "command:\\0 -\n")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE _value)
  string(REGEX MATCHALL "[^][;\n]+" _value "${_value}")
  list(SORT _value)
  string(MD5 _hash "${_value}")
  file(WRITE "${CMAKE_BINARY_DIR}/${_file}" "${_text}" ${_names} "environment ${_hash}\n")
endfunction()
macro(note_policies)
  foreach(policy IN LISTS policies)
    cmake_policy(GET ${policy} state_of_${policy})
  endforeach()
endmacro()
]]
)

function(test_only_documented_names_appear cmake)
  use_cmake(${EACH})
  simulate(8.6)
  run("${CMAKE_UNDER_TEST}" --help-policy-list)
  string(REPLACE "\n" " " policies "${stdout}")
  run("${CMAKE_UNDER_TEST}" --help-property-list)
  string(
    REGEX
    REPLACE
    "[^\n]*<[^\n]*|\n(COMMANDS|MACROS|VARIABLES|CACHE_VARIABLES)"
    ""
    properties
    "${stdout}"
  )
  # A vendored copy, since CMake reports uninitialised variables only within the project.
  file(COPY "${ROOT}/cmake" "${ROOT}/probe" DESTINATION "${WORK}/source/module")
  set(MODULE_FOLDER "${WORK}/source/module/cmake")
  set(ENV{NVCC_APPEND_FLAGS} -lineinfo)
  write_project(
    "set(policies ${policies})\nset(global_properties ${properties})\n${INVENTORY}
    note_policies()\ninventory(before)\ninclude(CudaArchDetect)\nnote_policies()\ninventory(after)
    project(app CUDA)\nadd_executable(app main.cu)\nadd_library(own main.cu)\nenable_testing()
    set_target_properties(own PROPERTIES CUDA_ARCHITECTURES 80)
    cuda_arch_select(part REQUIRES wgmma)\ncuda_arch_target(app MINIMUM 8.0)
    cuda_arch_require_libraries(cudart)\ncuda_arch_add_validation_tests()\ncuda_arch_check_binary(app)
    cuda_arch_add_test(NAME t COMMAND app SANITIZE memcheck COMPARE_DEBUG)"
  )
  configure(--warn-uninitialized)
  expect_findings()

  file(STRINGS "${WORK}/build/before" before)
  file(STRINGS "${WORK}/build/after" changed)
  list(REMOVE_ITEM changed ${before})
  list(TRANSFORM changed REPLACE " .*|^command:" "")
  expect_match("${changed}" CUDA_ARCH_DETECT_USABLE)
  file(READ "${ROOT}/docs/cmake.md" output)
  string(REPLACE "`CUDA_ARCH_DETECT_" "`" output "${output}")
  foreach(name IN LISTS changed)
    string(REGEX REPLACE "^CUDA_ARCH_DETECT_" "" name "${name}")
    expect_said("`${name}")
  endforeach()

  simulate(3.0 8.6 CU_INIT 803)
  configure(--warn-uninitialized -DCMAKE_CUDA_ARCHITECTURES=sm_86)
  expect_findings(driver-mismatch gpu-too-old)
endfunction()

function(test_the_projects_variables_cannot_upset_it)
  simulate(8.6 9.0)
  file(GLOB_RECURSE sources "${ROOT}/cmake/*.cmake")
  set(names "")
  foreach(source IN LISTS sources)
    file(READ "${source}" text)
    string(REGEX MATCHALL "(\\\${|APPEND |NOT |if\\(|AND |OR |STREQUAL )[a-z_]+" found "${text}")
    list(APPEND names ${found})
  endforeach()
  list(TRANSFORM names REPLACE ".*[ {(]" "")
  list(REMOVE_DUPLICATES names)
  list(FILTER names EXCLUDE REGEX "^_cuda_arch")
  write_project(
    "foreach(name ${names})\nset(\${name} junk CACHE STRING \"\")\nendforeach()\nproject(app NONE)
    include(CudaArchDetect)\n${SHOW}cuda_arch_select(part REQUIRES bf16 MINIMUM 9.0)\nmessage(STATUS part=\${part})"
  )
  configure()
  expect_findings()
  expect_list("86-real;90")
  expect_said(
    "part=90\n" "the plan is 86-real;90 (detected)" "Simulated GPU (8.6), Simulated GPU (9.0)"
  )
  configure()
  expect_said("the plan is 86-real;90 (detected)")
  read_report(report)
  expect_no_match("${report}" junk)
endfunction()

function(test_a_project_with_old_policies)
  use_cmake(3.25)
  simulate(8.6)
  write_project("")
  file(
    WRITE "${WORK}/source/CMakeLists.txt"
    "cmake_minimum_required(VERSION 3.1)\n${APP}cuda_arch_target(app REQUIRES bf16)"
  )
  configure()
  expect_findings()
  build()
  expect_built(app 86)
endfunction()
