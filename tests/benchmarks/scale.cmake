# Many snapshots, and many calls of each CMake command.

function(write_snapshots count)
  set(capabilities 7.5 8.0 8.6 8.9 9.0 10.0 12.0)
  foreach(number RANGE 1 ${count})
    math(EXPR kind "${number} % 7")
    list(GET capabilities ${kind} capability)
    string(REPEAT ",{\"name\": \"GPU ${kind}\", \"capability\": \"${capability}\"}" 8 gpus)
    string(SUBSTRING "${gpus}" 1 -1 gpus)
    # A driver version of its own keeps any two files from being alike, which is the slow case.
    file(
      WRITE "${WORK}/fleet-${count}/node-${number}.json"
      "{\"format\": 1, \"driver\": {\"version\": \"900.${number}\", \"cuda_version\": \"20.0\"}, \"gpus\": [${gpus}]}"
    )
  endforeach()
endfunction()

foreach(count IN ITEMS 10 1000 10000)
  write_snapshots(${count})
  set(ENV{CUDA_ARCH_DETECT_MACHINES} "${WORK}/fleet-${count}")
  foreach(round RANGE 1 3)
    measure("${count} snapshots" "${CUDA_ARCH}" flags)
  endforeach()
endforeach()
set(ENV{CUDA_ARCH_DETECT_MACHINES} "${WORK}/fleet-10")

foreach(
  command
  IN
  ITEMS
  cuda_arch_target
  cuda_arch_select
  cuda_arch_add_test
  cuda_arch_check_binary
)
  foreach(count IN ITEMS 1000 10000)
    foreach(round RANGE 1 3)
      run(
        FAILS ${CONFIGURE} -S "${CMAKE_CURRENT_LIST_DIR}/many_calls" -B calls -DTIMED=${command}
        -DCOUNT=${count}
      )
      expect_match("${output}" "added=[0-9]+")
      string(REGEX MATCH "added=([0-9]+)" added "${output}")
      note_time("${count} x ${command}()" ${CMAKE_MATCH_1})
    endforeach()
  endforeach()
endforeach()
unset(ENV{CUDA_ARCH_DETECT_MACHINES})
