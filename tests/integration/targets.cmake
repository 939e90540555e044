# cuda_arch_select(), cuda_arch_target() and cuda_arch_check_binary().

set(
  WGMMA
  "__global__ void fence() { asm volatile(\"wgmma.fence.sync.aligned;\"); }\nvoid launch() { fence<<<1, 128>>>(); }\n"
)

function(test_a_part_for_hopper_alone cmake)
  use_cmake(${EACH})
  use_toolkit(13.0)
  simulate(8.0 9.0 12.0)
  file(WRITE "${WORK}/source/hopper.cu" "${WGMMA}")
  file(
    WRITE "${WORK}/source/plain.cu"
    "static_assert(HOPPER_CUDA_90A && sizeof HOPPER_CUDA_ARCHITECTURES == sizeof \"90a-real\", \"\");\n${KERNEL}"
  )
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
add_library(hopper OBJECT hopper.cu)
cuda_arch_target(hopper REQUIRES wgmma)
add_library(whole STATIC plain.cu)
target_link_libraries(whole PRIVATE hopper)
enable_testing()
cuda_arch_check_binary(whole)
cuda_arch_check_binary(hopper)
]]
  )
  configure(-DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  expect_findings()
  build()
  expect_built(libwhole.a "80-real;90-real;90a-real;120")
  file(READ "${WORK}/build/compile_commands.json" commands)
  string(REGEX MATCH "\"command\": [^\n]*hopper\\.cu" command "${commands}")
  _cuda_arch_architecture_flags(flags "${command}")
  expect_equal("${flags}" "arch=compute_90a,code=sm_90a")
  run_tests()
  expect_test(cuda-arch.binary.whole Passed)
  expect_test(cuda-arch.binary.hopper Passed)
endfunction()

function(test_separable_compilation_with_every_kind_of_library)
  use_toolkit(13.0)
  simulate(8.0 9.0)
  file(WRITE "${WORK}/source/hopper.cu" "${WGMMA}")
  file(
    WRITE "${WORK}/source/main.cu"
    "void launch();\n${KERNEL}int main(int argc, char**) { if (argc > 9) launch(); }\n"
  )
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
enable_testing()
foreach(kind IN ITEMS OBJECT STATIC SHARED)
  add_library(part_${kind} ${kind} hopper.cu)
  cuda_arch_target(part_${kind} REQUIRES wgmma)
  add_executable(app_${kind} main.cu)
  target_link_libraries(app_${kind} PRIVATE part_${kind})
  cuda_arch_check_binary(app_${kind})
endforeach()
]]
  )
  configure()
  build()
  expect_no_match("${output}" "warning")
  expect_built(app_OBJECT "80-real;90-real;90a-real")
  expect_built(app_STATIC "80-real;90-real;90a-real")
  expect_built(libpart_SHARED.so 90a-real)
  run_tests()
  run(build/app_STATIC)
endfunction()

function(test_when_nothing_is_left)
  simulate(8.0)
  write_project(
    "${PLAN_ONLY}cuda_arch_select(part REQUIRES wgmma)\nmessage(STATUS \"part=<\${part}>\")
    add_library(hopper INTERFACE)\ncuda_arch_target(hopper \${NEEDS})"
  )
  configure(FAILS -DNEEDS=REQUIRES<semicolon>wgmma)
  expect_findings(feature-unavailable)
  expect_said("part=<>" "Target hopper requires wgmma, which needs 90a")
  configure(FAILS -DNEEDS=REQUIRES<semicolon>wgma)
  expect_said("did you mean wgmma?")
  configure(FAILS -DNEEDS=REQUIRE<semicolon>wgmma)
  expect_said("did you mean REQUIRES?")
endfunction()

function(test_fp8_without_a_gpu_has_machine_code_for_89)
  use_toolkit(13.0)
  simulate(LIBRARIES none)
  write_project("${APP}cuda_arch_target(app REQUIRES fp8)")
  configure()
  expect_findings()
  build()
  expect_built(app "89-real;90-real;100-real;120")
endfunction()

function(test_check_binary_finds_one_stale_library)
  simulate(LIBRARIES none)
  file(WRITE "${WORK}/source/stale.cu" "__global__ void other() {}\n")
  file(WRITE "${WORK}/source/host.cu" "int host() { return 1; }\n")
  write_project(
    "${APP}add_library(stale OBJECT stale.cu)\nadd_library(host OBJECT host.cu)
    set_target_properties(stale host PROPERTIES CUDA_ARCHITECTURES 80-real)
    add_executable(sound main.cu)\ntarget_link_libraries(sound host)\ntarget_link_libraries(app stale)
    enable_testing()\ncuda_arch_check_binary(app)\ncuda_arch_check_binary(sound)"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=80,90)
  build()
  run_tests(FAILS)
  expect_test(cuda-arch.binary.app Failed)
  expect_test(cuda-arch.binary.sound Passed)
  expect_said("Target stale (stale.cu) has code built for \"80-real\"" "capability 9.0")
endfunction()

function(test_the_wgmma_example_builds_with_and_without_hopper)
  use_toolkit(13.0)
  simulate(LIBRARIES none)
  use_example(wgmma)
  foreach(pair IN ITEMS "8.0,9.0=80-real;90-real;90a-real" "8.0=80-real")
    string(REGEX MATCH "(.*)=(.*)" pair "${pair}")
    set(expected "${CMAKE_MATCH_2}")
    configure(-DCUDA_ARCH_DETECT_REQUEST=${CMAKE_MATCH_1} -DCMAKE_CUDA_FLAGS=-Werror=all-warnings)
    build()
    expect_built(example/multiply "${expected}")
  endforeach()
endfunction()

# A stand-in that does to the architectures what Torch's package does. hardware.tools has the real one.
function(test_the_plan_survives_torch)
  simulate(8.6)
  file(
    WRITE "${WORK}/torch/TorchConfig.cmake"
    "include(\${CMAKE_CURRENT_LIST_DIR}/Caffe2/public/cuda.cmake)\n"
  )
  file(
    WRITE "${WORK}/torch/Caffe2/public/cuda.cmake"
    [[
message(STATUS "torch=<${TORCH_CUDA_ARCH_LIST}>")
if(DEFINED CMAKE_CUDA_ARCHITECTURES)
  message(WARNING "ignored")
  set(CMAKE_CUDA_ARCHITECTURES OFF)
endif()
string(APPEND CMAKE_CUDA_FLAGS " -DFROM_TORCH -gencode arch=compute_75,code=sm_75")
]]
  )
  write_project(
    "set(CUDA_ARCH_DETECT_TORCH ON)\ninclude(CudaArchDetect)\nproject(app CUDA)\nfind_package(Torch REQUIRED)
    add_executable(app main.cu)\nmessage(STATUS \"flags=\${CMAKE_CUDA_FLAGS}\")"
  )
  set(ENV{TORCH_CUDA_ARCH_LIST} "8.0 8.6+PTX")
  configure("-DTorch_DIR=${WORK}/torch")
  expect_findings()
  expect_said("torch=<8.0;8.6+PTX>" "-DFROM_TORCH -gencode")
  unset(ENV{TORCH_CUDA_ARCH_LIST})
  configure()
  build()
  expect_built(app "80-real;86")

  # A project that takes Torch's flags out gives its sources their own.
  write_project(
    "set(CUDA_ARCH_DETECT_TORCH ON)\ninclude(CudaArchDetect)\nproject(app CUDA)\nfind_package(Torch REQUIRED)
    string(REGEX MATCH \"-gencode .*\" flag \"\${CMAKE_CUDA_FLAGS}\")\nset(CMAKE_CUDA_FLAGS \"\")
    string(REPLACE 75 90a flag \"\${flag}\")\nadd_executable(app main.cu)
    set_property(SOURCE main.cu PROPERTY COMPILE_FLAGS \"\${flag}\")"
  )
  configure()
  build()
  expect_built(app 90a-real)
endfunction()

function(test_a_gpu_with_the_feature_is_never_dropped_in_silence)
  simulate(8.6)
  write_project(
    "${PLAN_ONLY}add_library(part INTERFACE)\nadd_library(my::part ALIAS part)
    if(NEEDS)\ncuda_arch_target(my::part REQUIRES \${NEEDS})\nendif()"
  )
  configure()
  simulate(8.9)
  configure(-DNEEDS=fp8)
  expect_said("is built for 89-real")
  simulate(LIBRARIES none)
  configure()
  expect_said("is built for 89-real")

  simulate(8.9)
  configure(-DCUDA_ARCH_DETECT_REQUEST=80,90)
  expect_findings(gpu-not-covered)
  expect_said("requires fp8" "REQUEST=80,89-real,90")
  configure(-DCUDA_ARCH_DETECT_REQUEST=OFF -DCMAKE_CUDA_ARCHITECTURES=80<semicolon>89)
  expect_list("80;89")
  expect_said("is built for 89\n")
endfunction()
