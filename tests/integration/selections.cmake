# Selections as large projects use them: for single files, against each other, and for other tools.

set(WGMMA "__global__ void fence() { asm volatile(\"wgmma.fence.sync.aligned;\"); }\n")

# The architectures that compile_commands.json has for <file>, which must be compiled once.
function(expect_compiled file expected)
  file(READ "${WORK}/build/compile_commands.json" commands)
  string(REGEX MATCHALL "\"command\": [^\n]* -c [^ ]*/${file} " commands "${commands}")
  string(REGEX MATCHALL "\"command\"" times "${commands}")
  expect_equal("${times}" "\"command\"" "${file} must be compiled once.")
  _cuda_arch_architecture_flags(flags "${commands}")
  _cuda_arch_parse_request(request "${flags}" "${file}")
  _cuda_arch_unpack(request images)
  _cuda_arch_architectures(actual "${request.images}")
  expect_equal("${actual}" "${expected}" "That is what ${file} is compiled for.")
endfunction()

function(write_split_library)
  use_toolkit(13.0)
  simulate(7.5 8.6 9.0 12.0)
  set(
    inherited
    "#include \"made.hpp\"\nstatic_assert(LATE == 3 && __cplusplus < 202002 && LINKED && attention_EXPORTS, \"\");\n"
  )
  file(WRITE "${WORK}/source/kernels/hopper.cu" "${inherited}static_assert(OWN, \"\");\n${WGMMA}")
  file(WRITE "${WORK}/source/fallback.cu" "${inherited}__global__ void fallback() {}\n")
  file(WRITE "${WORK}/source/common.cu" "${KERNEL}")
  file(WRITE "${WORK}/source/passed_on.cpp" "int defined_once() { return 1; }\n")
  file(
    WRITE "${WORK}/source/ask.cpp"
    [[
#include <cstdio>
#include <cuda_arch/runtime.hpp>
int main() {
  for (const int gpu : {75, 86, 90, 120, 250}) {
    std::printf("%d:%d%d ", gpu, cuda_arch::serves_capability(ATTENTION_HOPPER_CUDA_GPUS, gpu / 10, gpu % 10),
                cuda_arch::serves_capability(ATTENTION_FALLBACK_CUDA_GPUS, gpu / 10, gpu % 10));
  }
  std::printf("absent:%d", cuda_arch::serves("0-999", -1));
}
]]
  )
  write_project(
    [[
include(CudaArchDetect)
project(app CXX CUDA)
add_custom_command(OUTPUT made.hpp COMMAND "${CMAKE_COMMAND}" -E touch made.hpp)
add_library(attention SHARED common.cu ./kernels/hopper.cu $<$<BOOL:1>:fallback.cu> made.hpp)
set(CMAKE_CUDA_STANDARD 20)
cuda_arch_select(fast REQUIRES wgmma)
cuda_arch_target(attention REQUIRES wgmma SOURCES kernels/hopper.cu)
cuda_arch_target(attention ARCHITECTURES 8.0+PTX EXCLUDE ${fast} SOURCES "${PROJECT_SOURCE_DIR}/fallback.cu")
unset(CMAKE_CUDA_STANDARD)

add_library(linked INTERFACE)
target_compile_definitions(linked INTERFACE LINKED)
target_sources(linked INTERFACE passed_on.cpp)
target_link_libraries(attention PRIVATE linked)
target_compile_definitions(attention PRIVATE "LATE=$<TARGET_PROPERTY:LEVEL>")
set_property(TARGET attention PROPERTY LEVEL 3)
target_include_directories(attention PRIVATE "${PROJECT_BINARY_DIR}")
set_property(SOURCE kernels/hopper.cu PROPERTY COMPILE_DEFINITIONS OWN)
install(TARGETS attention EXPORT all)
export(EXPORT all FILE all.cmake)

add_executable(ask ask.cpp)
target_include_directories(ask PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
set_property(SOURCE ask.cpp PROPERTY LANGUAGE CUDA)
set_property(TARGET ask PROPERTY CUDA_ARCHITECTURES 75)
target_link_libraries(ask PRIVATE attention CudaArchDetect::runtime)
]]
  )
endfunction()

function(test_single_files_with_the_oldest_cmake)
  use_cmake(3.20)
  use_generator(Makefiles)
  expect_split_library()
endfunction()

function(test_single_files_with_the_newest_cmake)
  use_cmake(4.4)
  use_generator(Multi-Config)
  expect_split_library()
endfunction()

function(expect_split_library)
  write_split_library()
  configure(-DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_CONFIGURATION_TYPES=Debug --warn-uninitialized)
  expect_findings()
  expect_compiled(hopper.cu 90a-real)
  expect_compiled(fallback.cu 80)
  expect_compiled(common.cu "75-real;86-real;90-real;120")
  build()
  expect_no_match("${output}" "[Ww]arning")
  file(GLOB_RECURSE library "${WORK}/build/libattention.so")
  file(RELATIVE_PATH library "${WORK}/build" "${library}")
  expect_built(${library} "75-real;80;86-real;90-real;90a-real;120")
  string(REPLACE libattention.so ask program "build/${library}")
  run(${program})
  expect_equal("${stdout}" "75:00 86:01 90:10 120:01 250:01 absent:0")
endfunction()

function(test_every_file_of_a_target_from_another_folder)
  use_toolkit(13.0)
  simulate(8.0 9.0)
  file(WRITE "${WORK}/source/sub/hopper-1.cu" "static_assert(OWN, \"\");\n${WGMMA}int main() {}\n")
  file(
    WRITE "${WORK}/source/sub/CMakeLists.txt"
    "cuda_arch_target(app REQUIRES wgmma SOURCES hopper-1.cu)"
  )
  write_project(
    "include(CudaArchDetect)\nproject(app CUDA)\nset(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
    add_executable(app sub/hopper-1.cu)\nadd_subdirectory(sub)
    set_property(SOURCE sub/hopper-1.cu PROPERTY COMPILE_DEFINITIONS OWN)"
  )
  configure(-DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  expect_compiled(hopper-1.cu 90a-real)
  build()
  expect_no_match("${output}" "[Ww]arning")
  run(build/app)
endfunction()

function(test_the_gpus_that_another_selection_does_not_serve)
  simulate(7.5 8.0 8.6 8.9 9.0 12.0)
  write_project(
    [[
include(CudaArchDetect)
project(app NONE)
function(show_rest)
  cuda_arch_select(first ${ARGN})
  cuda_arch_select(rest EXCLUDE ${first})
  string(REPLACE ";" " " conditions "${ARGN}")
  message(STATUS "${conditions}: <${rest}>")
endfunction()
show_rest(MAXIMUM 8.6)
show_rest(ARCHITECTURES 8.0+PTX)
show_rest(REQUIRES wgmma FORMAT gencode)
show_rest(REQUIRES tcgen05)
]]
  )
  configure(--warn-uninitialized)
  expect_said(
    "MAXIMUM 8.6: <89-real;90-real;120>" "8.0+PTX: <75-real>"
    "gencode: <75-real;80-real;86-real;89-real;120>"
    "tcgen05: <75-real;80-real;86-real;89-real;90-real;120>"
  )
endfunction()

function(test_other_selections_do_not_change_what_is_excluded)
  simulate(7.5 8.0 8.6 9.0 12.0)
  write_project(
    [[
include(CudaArchDetect)
project(app NONE)
cuda_arch_select(ampere_on ARCHITECTURES 8.0+PTX)
cuda_arch_select(but_hopper ARCHITECTURES 8.0+PTX EXCLUDE 9.0)
cuda_arch_select(first EXCLUDE ${ampere_on})
cuda_arch_select(second EXCLUDE ${but_hopper})
cuda_arch_select(literal EXCLUDE 80)
message(STATUS "<${ampere_on}> <${but_hopper}>: <${first}> <${second}> <${literal}>")
]]
  )
  configure(--warn-uninitialized)
  string(REPLACE ";" "," output "${output}")
  expect_said("<80> <80>: <75-real> <75-real,90-real> <75-real,86-real,90-real,120>")
endfunction()

function(test_formats_and_mistakes)
  simulate(8.0 9.0)
  write_project(
    "${PLAN_ONLY}add_library(part OBJECT IMPORTED)\ncmake_language(EVAL CODE \"\${CALL}\")
    message(STATUS \"words=<\${words}>\")"
  )
  configure("-DCALL=cuda_arch_select(words MAXIMUM 8.0 FORMAT gencode)")
  expect_said("words=<-gencode=arch=compute_80,code=sm_80>")
  configure("-DCALL=cuda_arch_select(words FORMAT Torch)")
  expect_said("words=<8.0;9.0+PTX>")
  foreach(
    pair
    IN
    ITEMS
    "cuda_arch_select(words FORMAT gencodes)=did you mean gencode?"
    "cuda_arch_select(words SOURCES a.cu)=unexpected \"SOURCES\""
    "cuda_arch_select(words MAXIMUM high)=MAXIMUM of cuda_arch_select() is \"high\""
    "cuda_arch_select(words EXCLUDE hoper)=did you mean hopper?"
    "cuda_arch_target(part SOURCES)=SOURCES needs a value"
    "cuda_arch_target(part SOURCES a.cu)=an object library of their own"
    "cuda_arch_target(part MAXIMUM 7.5 EXCLUDE 9.0)=7.5 or older"
  )
    string(REGEX MATCH "(.*)=(.*)" pair "${pair}")
    set(expected "${CMAKE_MATCH_2}")
    configure(FAILS "-DCALL=${CMAKE_MATCH_1}")
    expect_said("${expected}")
  endforeach()
endfunction()

function(test_lists_for_torch_have_no_families)
  use_toolkit(13.0)
  simulate(10.0)
  write_project(
    "${PLAN_ONLY}cuda_arch_select(words MINIMUM 10.0 FORMAT torch)
    message(STATUS \"words=<\${words}> all=<\${CUDA_ARCH_DETECT_TORCH_LIST}>\")"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=86-real,100f-real)
  expect_said("words=<10.0a;10.3a> all=<8.6;10.0a;10.3a>")
endfunction()

function(test_files_of_one_name_and_system_folders)
  use_toolkit(13.0)
  simulate(7.5 8.6)
  file(WRITE "${WORK}/source/old/gemm.cu" "${KERNEL}")
  file(WRITE "${WORK}/source/new/gemm.cu" "${KERNEL}")
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
add_library(app old/gemm.cu new/gemm.cu)
target_include_directories(app SYSTEM PUBLIC old INTERFACE new)
cuda_arch_target(app MAXIMUM 7.5 SOURCES old/gemm.cu)
cuda_arch_target(app ARCHITECTURES 8.6 SOURCES new/gemm.cu)
add_library(twice main.cu)
cuda_arch_target(twice ARCHITECTURES 8.6)
cuda_arch_target(twice MAXIMUM 7.5)
foreach(target app twice)
  get_target_property(definitions ${target} INTERFACE_COMPILE_DEFINITIONS)
  message(STATUS "<${definitions}>")
endforeach()
]]
  )
  configure(-DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  expect_match("${output}" "<APP_OLD_GEMM_CUDA_GPUS=\"75-75\".APP_NEW_GEMM_CUDA_GPUS=\"86-86 89-89\">")
  expect_match("${output}" "<TWICE_CUDA_GPUS=\"75-75\".TWICE_CUDA_ARCHITECTURES=\"75-real\".TWICE_CUDA_75=1>")
  file(GLOB_RECURSE rules "${WORK}/build/*.rsp" "${WORK}/build/compile_commands.json")
  run(cat ${rules})
  expect_match("${output}" "-isystem[ =][^ ]*/source/old")
  expect_no_match("${output}" "(-I|-isystem[ =])[^ ]*/source/new")
endfunction()

function(test_files_that_cannot_be_moved_are_refused)
  simulate(8.6 9.0)
  foreach(file IN ITEMS attn_fwd.cu attn/fwd.cu)
    file(WRITE "${WORK}/source/${file}" "${KERNEL}")
  endforeach()
  file(
    WRITE "${WORK}/source/attn/CMakeLists.txt"
    "cmake_language(EVAL CODE \"\${BELOW}\")\nadd_library(below fwd.cu)"
  )
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
add_subdirectory(attn)
add_library(app main.cu)
add_library(kernels INTERFACE)
target_sources(kernels INTERFACE attn_fwd.cu)
cuda_arch_target(app MINIMUM 9.0 SOURCES attn_fwd.cu)
cuda_arch_target(below MINIMUM 9.0 SOURCES attn/fwd.cu)
cmake_language(EVAL CODE "${CALL}")
]]
  )
  configure(-DCALL= -DBELOW=)
  foreach(
    pair
    IN
    ITEMS
    "CALL=cuda_arch_target(app SOURCES attn/fwd.cu)|both define APP_ATTN_FWD_CUDA_GPUS"
    "CALL=target_link_libraries(app kernels)|attn_fwd.cu from the library kernels"
    "CALL=target_sources(app PRIVATE $<IF:1,attn_fwd.cu,main.cu>)|from the expression $<IF:1"
    "BELOW=add_compile_definitions(TILE)|differ in COMPILE_DEFINITIONS"
    "BELOW=set(CMAKE_CUDA_FLAGS --use_fast_math)|differ in CMAKE_CUDA_FLAGS"
  )
    string(REPLACE "|" ";" pair "${pair}")
    list(POP_FRONT pair option expected)
    configure(FAILS -DCALL= -DBELOW= "-D${option}")
    expect_said("${expected}")
  endforeach()
endfunction()

function(test_moved_files_in_a_cycle_and_among_a_targets_objects)
  simulate(8.6 9.0)
  file(
    WRITE "${WORK}/source/hopper.cu"
    "static_assert(FROM_B, \"\");\n__global__ void moved() {}\n"
  )
  file(WRITE "${WORK}/source/empty.cpp" "")
  write_project(
    [[
include(CudaArchDetect)
project(app CXX CUDA)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_library(a STATIC empty.cpp hopper.cu)
add_library(b STATIC empty.cpp)
target_compile_definitions(b INTERFACE FROM_B)
target_link_libraries(a PRIVATE b)
target_link_libraries(b PRIVATE a)
add_library(again STATIC empty.cpp $<TARGET_OBJECTS:a>)
cuda_arch_target(a MINIMUM 9.0 SOURCES hopper.cu)
add_library(later STATIC empty.cpp)
cuda_arch_target(later MINIMUM 9.0 SOURCES main.cu)
add_library(later_again STATIC empty.cpp $<TARGET_OBJECTS:later>)
]]
  )
  configure()
  build()
  expect_built(liblater_again.a 90)
  expect_built(liba.a 90)
  expect_built(libagain.a 90)
endfunction()

function(test_a_sub_build_gets_the_plan_and_the_toolchain)
  use_toolkit(12.9)
  simulate(6.1 8.6)
  file(
    WRITE "${WORK}/source/other/CMakeLists.txt"
    "cmake_minimum_required(VERSION 3.20)\nproject(other CUDA)\nadd_library(other ../main.cu)\n"
  )
  write_project(
    [[
include(CudaArchDetect)
project(app NONE)
include(ExternalProject)
ExternalProject_Add(
  other SOURCE_DIR "${PROJECT_SOURCE_DIR}/other" BINARY_DIR other INSTALL_COMMAND ""
  CMAKE_CACHE_ARGS ${CUDA_ARCH_DETECT_CMAKE_ARGS}
)
]]
  )
  configure()
  unset(ENV{CUDACXX})
  build()
  expect_built(other/libother.a "61-real;86")
endfunction()

function(test_the_manual_has_the_words_of_ptxas)
  need_nvcc(nvcc 13.0)
  string(REGEX REPLACE "nvcc$" ptxas ptxas "${nvcc}")
  _cuda_arch_table_keys(features features)
  foreach(feature IN LISTS features)
    _cuda_arch_lookup(row features ${feature} only words)
    if(row.only OR row.words)
      file(READ "${ROOT}/tests/programs/features/${feature}.ptx" body)
      file(WRITE "${WORK}/code.ptx" ".version 9.0\n.target sm_75\n.address_size 64\n${body}")
      run(FAILS "${ptxas}" -arch=sm_75 code.ptx)
      expect_match("${row.words}" ".")
      string(REPLACE ", " ";" words "${row.words}")
      expect_said(${words})
    endif()
  endforeach()
endfunction()
