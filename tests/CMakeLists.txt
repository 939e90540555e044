# Each function test_<name> in tests/<kind>/<topic>.cmake is the test <kind>.<topic>.<name>, run by
# support/run.cmake. If it has a parameter, that names an axis, and it runs once for each value.

enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

foreach(name IN ITEMS cuda nvidia-ml)
  string(REPLACE nvidia-ml nvml source ${name})
  add_library(simulated_${source} SHARED driver/${source}.cpp)
  set_target_properties(
    simulated_${source}
    PROPERTIES
      OUTPUT_NAME ${name}
      SOVERSION 1
      LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}/driver>"
  )
endforeach()

# Users build these without warnings; here, a warning is an error.
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Werror)
find_package(Threads REQUIRED)
file(GLOB programs CONFIGURE_DEPENDS ../probe/*/main.cpp)
foreach(program IN LISTS programs)
  string(REGEX REPLACE ".*/([a-z]+)/main\\.cpp" "\\1" name "${program}")
  add_executable(strict_${name} "${program}")
  target_compile_options(strict_${name} PRIVATE ${warnings})
  target_link_libraries(strict_${name} PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
endforeach()

set(each_cmake 3.20 3.25 3.28 4.4)
set(each_toolkit 11.8 12.4 12.8 12.9 13.0 13.2 13.4 13.5)
set(each_generator Ninja Makefiles Multi-Config)
set(each_template app library linalg python)
file(STRINGS hardware/verdicts.cmake each_route REGEX "^(set\\(| +)ROUTE_")
list(TRANSFORM each_route REPLACE "^[^R]*ROUTE_([a-z_]+).*" "\\1")
foreach(axis IN ITEMS scenario project)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scenario/${axis}s.json)
  file(READ scenario/${axis}s.json cases)
  string(JSON count LENGTH "${cases}" ${axis}s)
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON id GET "${cases}" ${axis}s ${index} id)
    list(APPEND each_${axis} ${id})
  endforeach()
endforeach()

function(add_script_test name file case each)
  add_test(
    NAME ${name}
    COMMAND
      "${CMAKE_COMMAND}" "-DFILE=${file}" -DCASE=${case} -DEACH=${each}
      "-DBUILD=${CMAKE_CURRENT_BINARY_DIR}" -DNAME=${name} -P
      "${CMAKE_CURRENT_SOURCE_DIR}/support/run.cmake"
  )
  string(REGEX MATCH "^[a-z]+" kind ${name})
  set_tests_properties(
    ${name}
    PROPERTIES LABELS ${kind} SKIP_REGULAR_EXPRESSION "TEST-SKIPPED" TIMEOUT 900
  )
endfunction()

foreach(kind IN ITEMS unit scenario integration packaging hardware)
  file(GLOB files CONFIGURE_DEPENDS ${kind}/*.cmake)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    get_filename_component(topic "${file}" NAME_WE)
    file(STRINGS "${file}" heads REGEX "^ *(function\\( *)?test_")
    foreach(head IN LISTS heads)
      if(NOT head MATCHES "^function\\(test_([a-z0-9_]+)( ([a-z]+))?\\)$")
        message(FATAL_ERROR "${file} has a test that would not run: ${head}")
      endif()
      set(case ${CMAKE_MATCH_1})
      set(axis "${CMAKE_MATCH_3}")
      if(axis STREQUAL "")
        add_script_test(${kind}.${topic}.${case} "${file}" ${case} "")
      elseif(NOT each_${axis})
        message(FATAL_ERROR "${file} names an axis without values: ${head}")
      endif()
      foreach(each IN LISTS each_${axis})
        add_script_test(${kind}.${topic}.${case}.${each} "${file}" ${case} ${each})
      endforeach()
    endforeach()
  endforeach()
endforeach()

# Each folder in cpp/ holds the GoogleTest cases of one program.
find_package(GTest QUIET)
set(lacking_for_inspect "")
foreach(header IN ITEMS archive.h lz4.h zstd.h)
  find_path(FOLDER_OF_${header} ${header})
  if(NOT FOLDER_OF_${header})
    set(lacking_for_inspect ${header})
  endif()
endforeach()
include(GoogleTest)
file(GLOB folders CONFIGURE_DEPENDS cpp/*)
foreach(folder IN LISTS folders)
  get_filename_component(name "${folder}" NAME)
  set(lacking "${lacking_for_${name}}")
  if(NOT GTest_FOUND)
    set(lacking GoogleTest)
  endif()
  if(lacking STREQUAL "")
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(unit_${name} ${sources})
    target_compile_options(unit_${name} PRIVATE ${warnings})
    target_link_libraries(unit_${name} PRIVATE GTest::gtest_main ${CMAKE_DL_LIBS} Threads::Threads)
    gtest_discover_tests(
      unit_${name}
      TEST_PREFIX unit.${name}.
      DISCOVERY_TIMEOUT 60
      PROPERTIES LABELS unit
    )
  else()
    add_script_test(unit.${name} "${CMAKE_CURRENT_SOURCE_DIR}/support/cannot_build.cmake" it ${lacking})
  endif()
endforeach()

# CTest lists skipped tests, but not why. This adds the reasons to the end of its output.
set(skips "${CMAKE_CURRENT_BINARY_DIR}/skips")
file(
  WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake"
  "file(REMOVE_RECURSE [[${skips}]])\n"
  "set(CTEST_CUSTOM_POST_TEST [[\"${CMAKE_COMMAND}\" \"-DSKIPS=${skips}\" -P \"${CMAKE_CURRENT_SOURCE_DIR}/support/skips.cmake\"]])\n"
)
