# Each function test_<name> in tests/<kind>/<topic>.cmake is the test <kind>.<topic>.<name>, run by
# support/run.cmake. With the comment "each <axis>" it runs once for each value of that axis.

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
foreach(name IN ITEMS machine inspect launch)
  add_executable(strict_${name} ../probe/${name}/main.cpp)
  target_compile_options(
    strict_${name}
    PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Werror
  )
  target_link_libraries(strict_${name} PRIVATE ${CMAKE_DL_LIBS})
endforeach()

set(each_cmake 3.20 3.25 3.28 4.4)
set(each_toolkit 11.8 12.4 12.8 12.9 13.0 13.2 13.4 13.5)
set(each_generator Ninja Makefiles Multi-Config)
set(each_template app library linalg python)
file(READ scenario/scenarios.json scenarios)
string(REGEX MATCHALL "{\"id\": \"[^\"]+" each_scenario "${scenarios}")
list(TRANSFORM each_scenario REPLACE ".*\"" "")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS scenario/scenarios.json)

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
    file(STRINGS "${file}" heads REGEX "^function\\(test_")
    foreach(head IN LISTS heads)
      string(REGEX MATCH "test_([a-z0-9_]+)\\)( +# each ([a-z]+))?" head "${head}")
      set(case ${CMAKE_MATCH_1})
      set(axis "${CMAKE_MATCH_3}")
      if(axis STREQUAL "")
        add_script_test(${kind}.${topic}.${case} "${file}" ${case} "")
      endif()
      foreach(each IN LISTS each_${axis})
        add_script_test(${kind}.${topic}.${case}.${each} "${file}" ${case} ${each})
      endforeach()
    endforeach()
  endforeach()
endforeach()

# CTest lists skipped tests, but not why. This adds the reasons to the end of its output.
set(skips "${CMAKE_CURRENT_BINARY_DIR}/skips")
file(
  WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake"
  "file(REMOVE_RECURSE [[${skips}]])\n"
  "set(CTEST_CUSTOM_POST_TEST [[\"${CMAKE_COMMAND}\" \"-DSKIPS=${skips}\" -P \"${CMAKE_CURRENT_SOURCE_DIR}/support/skips.cmake\"]])\n"
)
