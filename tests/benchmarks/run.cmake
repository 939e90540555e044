# Times the module and the command against their peers, side by side, on this machine as it is.
#
#   cmake [-DSUITES=configure;portable;commands;scale;verify;inspect] [-DRUNS=5] [-DPEER=<project>]
#         -P tests/benchmarks/run.cmake
#
# PEER is one more project folder for the configure suite. The scratch folder is build/benchmarks.
cmake_minimum_required(VERSION 3.25...4.4)

get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(WORK "${ROOT}/build/benchmarks")
file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")
include("${ROOT}/cmake/load.cmake")
_cuda_arch_use(facts/files)
include("${ROOT}/tests/support/expect.cmake")
set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
set(ENV{CMAKE} "${CMAKE_COMMAND}")
set(CUDA_ARCH "${ROOT}/bin/cuda-arch")
set(CONFIGURE "${CMAKE_COMMAND}" -G Ninja)
if(NOT DEFINED RUNS)
  set(RUNS 5)
endif()
if(NOT DEFINED SUITES)
  set(SUITES configure portable commands scale verify inspect)
endif()

function(note_time label milliseconds)
  set_property(GLOBAL APPEND PROPERTY labels "${label}")
  set_property(GLOBAL APPEND PROPERTY "times of ${label}" ${milliseconds})
endfunction()

# Runs a command as run() does, and adds its time to those of <label>.
function(measure label)
  string(TIMESTAMP start "%s%f")
  run(${ARGN})
  string(TIMESTAMP end "%s%f")
  math(EXPR elapsed "(${end} - ${start}) / 1000")
  note_time("${label}" ${elapsed})
endfunction()

function(print_medians title)
  message(STATUS "${title}: median (least to most), in ms")
  get_property(labels GLOBAL PROPERTY labels)
  list(REMOVE_DUPLICATES labels)
  foreach(label IN LISTS labels)
    get_property(times GLOBAL PROPERTY "times of ${label}")
    list(SORT times COMPARE NATURAL)
    list(LENGTH times count)
    math(EXPR middle "${count} / 2")
    list(GET times ${middle} 0 -1 shown)
    list(POP_FRONT shown median least most)
    message(STATUS "  ${label}: ${median} (${least} to ${most})")
    set_property(GLOBAL PROPERTY "times of ${label}" "")
  endforeach()
  set_property(GLOBAL PROPERTY labels "")
endfunction()

function(write_project name before after)
  file(
    WRITE "${WORK}/${name}/CMakeLists.txt"
    "cmake_minimum_required(VERSION 3.24)\n${before}\nproject(timed CXX CUDA)\n${after}\n"
  )
endfunction()

# Interleaves the projects, so that drift falls on all alike. Each starts from an empty folder.
function(compare_configures)
  foreach(round RANGE 1 ${RUNS})
    foreach(name IN LISTS ARGN)
      file(REMOVE_RECURSE "${WORK}/build")
      measure("${name}, first" ${CONFIGURE} -S ${name} -B build)
      foreach(again RANGE 2)
        measure("${name}, second" ${CONFIGURE} -S ${name} -B build)
      endforeach()
    endforeach()
  endforeach()
endfunction()

set(INCLUDE "include(\"${ROOT}/cmake/CudaArchDetect.cmake\")")
foreach(suite IN LISTS SUITES)
  include("${CMAKE_CURRENT_LIST_DIR}/${suite}.cmake")
  print_medians(${suite})
endforeach()
file(REMOVE_RECURSE "${WORK}")
