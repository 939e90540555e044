# What the module adds to a build, and to the configure of a project with many chained targets.

set(KERNEL "${WORK}/kernel.cu")
file(WRITE "${KERNEL}" "__global__ void k(int* x) { *x = 1; }\nint main() { k<<<1, 1>>>(0); }\n")
set(ENV{CUDA_ARCH_DETECT_REQUEST} "80;90")

# Processor time, its children's included, as bash counts it.
function(measure_processor label)
  run(bash -c "TIMEFORMAT='used %3U %3S'\ntime \"$@\"" bash ${ARGN})
  expect_said("CudaArchDetect: built 80")
  string(REGEX MATCH "used ([0-9]+)[.,]([0-9]+) ([0-9]+)[.,]([0-9]+)" used "${output}")
  math(
    EXPR
    used
    "(${CMAKE_MATCH_1} + ${CMAKE_MATCH_3}) * 1000 + 1${CMAKE_MATCH_2} + 1${CMAKE_MATCH_4} - 2000"
  )
  note_time("${label}" ${used})
endfunction()

# The program is built first, so that the step is timed by itself.
write_project(verified "${INCLUDE}" "add_executable(app \"${KERNEL}\")")
foreach(round RANGE 1 ${RUNS})
  file(REMOVE_RECURSE "${WORK}/build")
  run(${CONFIGURE} -S verified -B build)
  foreach(occasion IN ITEMS "a first build" "a relink")
    file(REMOVE "${WORK}/build/app")
    run(ninja -C build app)
    measure_processor("verifying ${occasion}, processor time" ninja -C build)
  endforeach()
endforeach()

# Each library links the one before it. -march=native looks like an architecture flag.
function(write_chain name before count)
  write_project(
    ${name}
    "${before}"
    "add_library(t0 \"${KERNEL}\")\ntarget_compile_options(t0 PUBLIC -march=native)
    foreach(i RANGE 1 ${count})
      math(EXPR previous \"\${i} - 1\")
      add_library(t\${i} \"${KERNEL}\")
      target_link_libraries(t\${i} PUBLIC t\${previous})
    endforeach()"
  )
endfunction()

write_chain(600-hard-coded "set(CMAKE_CUDA_ARCHITECTURES 80 90)" 600)
write_chain(600-module "${INCLUDE}" 600)
compare_configures(600-hard-coded 600-module)

# CMake's own generating is quadratic here, so these stop when the module's checks have ended.
foreach(count IN ITEMS 500 2000)
  write_chain(chain "${INCLUDE}" ${count})
  file(
    APPEND "${WORK}/chain/CMakeLists.txt"
    [[
    string(TIMESTAMP start "%s%f")
    _cuda_arch_finish()
    string(TIMESTAMP end "%s%f")
    math(EXPR added "(${end} - ${start}) / 1000")
    message(FATAL_ERROR "added=${added}")
    ]]
  )
  foreach(round RANGE 1 3)
    run(FAILS ${CONFIGURE} -S chain -B chain/build)
    string(REGEX MATCH "added=([0-9]+)" added "${output}")
    note_time("the checks of ${count} chained targets" ${CMAKE_MATCH_1})
  endforeach()
endforeach()
unset(ENV{CUDA_ARCH_DETECT_REQUEST})
