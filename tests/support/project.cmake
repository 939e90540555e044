# Writes, configures and builds a small project in ${WORK}/source and ${WORK}/build.

set(MODULE_FOLDER "${ROOT}/cmake")
set(KERNEL "__global__ void kernel(int* out) { *out = 1; }\n")
set(MAIN "${KERNEL}int main(int argc, char**) { if (argc > 9) kernel<<<1, 1>>>(nullptr); }\n")

# Pieces of projects. The usual one plans without enabling CUDA, which takes seconds.
set(SHOW "message(STATUS \"list=<\${CMAKE_CUDA_ARCHITECTURES}>\")\n")
set(PLAN_ONLY "include(CudaArchDetect)\nproject(app NONE)\n${SHOW}")
set(APP "include(CudaArchDetect)\nproject(app CUDA)\nadd_executable(app main.cu)\n${SHOW}")

function(write_project text)
  file(WRITE "${WORK}/source/CMakeLists.txt" "cmake_minimum_required(VERSION 3.20)\n${text}\n")
  if(NOT EXISTS "${WORK}/source/main.cu")
    file(WRITE "${WORK}/source/main.cu" "${MAIN}")
  endif()
endfunction()

# These take FAILS, STATUS <n> or ANY first, and set what run() sets.
macro(configure)
  run_tool(
    "${CMAKE_UNDER_TEST};-G;${GENERATOR};-S;source;-B;build;-Werror=dev;--no-warn-unused-cli"
    ${ARGN} "-DCMAKE_MODULE_PATH=${MODULE_FOLDER}"
  )
endmacro()

macro(configure_afresh)
  file(REMOVE_RECURSE "${WORK}/build")
  configure(${ARGN})
endmacro()

macro(build)
  run_tool("${CMAKE_UNDER_TEST};--build;build;--config;Debug" ${ARGN})
endmacro()

macro(run_tests)
  run_tool("${CTEST_UNDER_TEST};--test-dir;build;-C;Debug;-V" ${ARGN})
endmacro()

macro(cuda_arch)
  set(ENV{CMAKE} "${CMAKE_UNDER_TEST}")
  run_tool("${ROOT}/bin/cuda-arch" ${ARGN})
endmacro()

# Makes examples/<name> the project.
function(use_example name)
  write_project(
    "project(outer NONE)\nenable_testing()\nadd_subdirectory(\"${ROOT}/examples/${name}\" example)"
  )
endfunction()

function(expect_list expected)
  expect_said("list=<${expected}>")
endfunction()

function(read_report out)
  file(READ "${WORK}/build/cuda-arch-report.json" report)
  set(${out} "${report}" PARENT_SCOPE)
endfunction()

# The architectures that a built file has code for, as the inspector counts them.
function(built_architectures out file)
  cuda_arch(ANY inspect "${file}" --json)
  string(JSON images GET "${stdout}" images)
  string(REGEX MATCHALL "\"(sass|ptx)\",[^}]*\"[0-9af]+\"" images "${images}")
  string(REGEX REPLACE "\"(sass|ptx)\",[^;]*\"([0-9af]+)\"" "\\2-\\1" images "${images}")
  string(REPLACE "sass" "real" images "${images}")
  string(REPLACE "ptx" "virtual" images "${images}")
  _cuda_arch_architectures(architectures "${images}")
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

function(expect_built file expected)
  if(EXISTS "${WORK}/build/Debug/${file}")
    string(PREPEND file "Debug/")
  endif()
  built_architectures(actual "build/${file}")
  expect_equal("${actual}" "${expected}" "That is what ${file} holds.")
endfunction()

# expect_test(<name> Passed|Skipped|Failed), in the output of CTest.
function(expect_test name result)
  expect_match("${output}" "Test +#[0-9]+: ${name} \\.*[ *]*${result}")
endfunction()
