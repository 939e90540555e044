# PARALLEL and COMPRESS beside plain CMake with the same `portable` list, on sources of your choice.
#
#   cmake -DSUITES=build -DRUNS=1 -DSOURCES=<folder of .cu files> [-DFLAGS=<for nvcc>]
#         [-DHEAVY=<name of the file to rebuild>] [-DPARTS=rebuild;full;capped]
#         [-DBY_HAND=8x3;5x4] [-DCAP=<MiB>] -P tests/benchmarks/run.cmake
#
# The cap is a quarter of what `-j<cores> --threads=8` takes, unless CAP gives it. BY_HAND lists the
# pairs of -j and --threads to try against it. Memory is the sum of resident sizes, at its highest.

file(GLOB sources "${SOURCES}/*.cu")
if(NOT sources)
  fail("SOURCES must name a folder with .cu files.")
endif()
if(NOT DEFINED PARTS)
  set(PARTS rebuild full capped)
endif()
if(NOT DEFINED BY_HAND)
  set(BY_HAND 13x1 7x2 4x4 2x8)
endif()
if(NOT DEFINED HEAVY)
  list(GET sources 0 HEAVY)
  get_filename_component(HEAVY "${HEAVY}" NAME)
endif()

run(c++ -std=c++17 -O2 "${CMAKE_CURRENT_LIST_DIR}/peak_memory.cpp" -o peak_memory)
run("${CUDA_ARCH}" flags portable)
string(REPLACE ";" " " portable "${stdout}")
set(
  library
  "add_library(code STATIC [[${sources}]])\nstring(APPEND CMAKE_CUDA_FLAGS [[ ${FLAGS}]])"
)
write_project(plain "set(CMAKE_CUDA_ARCHITECTURES ${portable})" "${library}")
write_project(one "set(CMAKE_CUDA_ARCHITECTURES 90-real)" "${library}")
write_project(ours "set(CUDA_ARCH_DETECT_REQUEST portable)\n${INCLUDE}" "${library}")
set(on -DCUDA_ARCH_DETECT_PARALLEL=ON -DCUDA_ARCH_DETECT_COMPRESS=ON)
set(object "CMakeFiles/code.dir${SOURCES}/${HEAVY}.o")

function(start_afresh project)
  file(REMOVE_RECURSE "${WORK}/${project}/build")
  run(${CONFIGURE} -S ${project} -B ${project}/build -DCMAKE_BUILD_TYPE=Release ${ARGN})
endfunction()

# Times Ninja with the further arguments, and sets `peak`.
function(time_build label project)
  measure("${label}" sh -c "./peak_memory \"$@\" >build.log" - ninja -C ${project}/build ${ARGN})
  file(STRINGS "${WORK}/build.log" peak REGEX "^peak MiB")
  get_property(times GLOBAL PROPERTY "times of ${label}")
  list(GET times -1 time)
  message(STATUS "${label}: ${time} ms, ${peak}")
  string(REGEX MATCH "[0-9]+" peak "${peak}")
  set(peak ${peak} PARENT_SCOPE)
endfunction()

function(compare_rebuilds)
  start_afresh(plain)
  start_afresh(one)
  start_afresh(ours ${on})
  run(ninja -C ours/build "${object}")
  foreach(round RANGE 1 ${RUNS})
    foreach(project IN ITEMS plain one ours)
      file(REMOVE "${WORK}/${project}/build/${object}")
      time_build("${HEAVY} again, ${project}" ${project} "${object}")
    endforeach()
  endforeach()
endfunction()

function(compare_full_builds)
  foreach(project IN ITEMS plain ours)
    start_afresh(${project} ${on})
    time_build("first build, ${project}" ${project})
    file(SIZE "${WORK}/${project}/build/libcode.a" bytes)
    message(STATUS "objects, ${project}: ${bytes} bytes")
  endforeach()
endfunction()

function(compare_capped_builds)
  if(NOT DEFINED CAP)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    start_afresh(plain -DCMAKE_CUDA_FLAGS=--threads=8)
    time_build("plain -j${cores} --threads=8" plain -j${cores})
    math(EXPR CAP "${peak} / 4")
  endif()
  start_afresh(ours ${on} -DCUDA_ARCH_DETECT_MEMORY=${CAP}M)
  time_build("first build in ${CAP} MiB, ours" ours)
  foreach(pair IN LISTS BY_HAND)
    string(REPLACE x ";" pair ${pair})
    list(POP_FRONT pair jobs threads)
    start_afresh(plain -DCMAKE_CUDA_FLAGS=--threads=${threads})
    time_build("plain -j${jobs} --threads=${threads}" plain -j${jobs})
  endforeach()
  run(ninja -C ours/build clean)
  time_build("second build in ${CAP} MiB, ours" ours)
endfunction()

if(rebuild IN_LIST PARTS)
  compare_rebuilds()
endif()
foreach(round RANGE 1 ${RUNS})
  foreach(part IN ITEMS full capped)
    if(part IN_LIST PARTS)
      cmake_language(CALL compare_${part}_builds)
    endif()
  endforeach()
endforeach()
