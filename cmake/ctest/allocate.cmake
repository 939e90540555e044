# Runs when CTest starts. Builds -DLAUNCHER, writes a resource file of the visible GPUs, and prints
# the commands that give each test listed in -DFOLDER its share. A test that needs more GPUs than
# there are gets none, and the launcher then exits with 77: a skip, or with REQUIRE_GPU a failure.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/prelude.cmake")
_cuda_arch_use(facts/program facts/store plan/driver_findings survey/survey)

_cuda_arch_program(launcher launch "${LAUNCHER}")
if(NOT EXISTS "${LAUNCHER}")
  _cuda_arch_unpack(launcher failure)
  _cuda_arch_probe_finding(finding ${launcher.failure} "GPU tests")
  _cuda_arch_fail_with("${finding}")
endif()

_cuda_arch_machine(machine "${settings}")
_cuda_arch_unpack(machine gpus platform)
_cuda_arch_unpack(settings require_gpu)
list(LENGTH machine.gpus count)

set(resources "")
set(id 0)
foreach(gpu IN LISTS machine.gpus)
  _cuda_arch_extend(resources "," "{\"id\":\"${id}\",\"slots\":100}")
  math(EXPR id "${id} + 1")
endforeach()
_cuda_arch_scratch_path(scratch)
_cuda_arch_store_path(spec gpus-${count}.json)
file(
  WRITE "${scratch}"
  "{\"version\":{\"major\":1,\"minor\":0},\"local\":[{\"gpus\":[${resources}]}]}"
)
file(RENAME "${scratch}" "${spec}")

set(
  script
  "if(NOT CTEST_RESOURCE_SPEC_FILE)\nset(CTEST_RESOURCE_SPEC_FILE [==[${spec}]==])\nendif()\n"
)
file(READ "${FOLDER}/tests.txt" tests)
_cuda_arch_records_in(tests "${tests}" test gpu_test)
foreach(test IN LISTS tests)
  _cuda_arch_unpack(test name gpus percent)
  if("exclusive" IN_LIST machine.platform)
    set(test.percent 100)
  endif()
  set(property "RESOURCE_GROUPS ${test.gpus},gpus:${test.percent}")
  if(test.gpus GREATER count AND settings.require_gpu)
    continue()
  elseif(test.gpus GREATER count)
    set(property "SKIP_RETURN_CODE 77")
  endif()
  string(
    APPEND
    script
    "set_tests_properties([=======[${test.name}]=======] PROPERTIES ${property})\n"
  )
endforeach()
message("${script}")
