# PARALLEL, COMPRESS and selections on a real GPU.

function(test_packed_code_from_parallel_builds_validates)
  need_gpu()
  write_project("${APP}enable_testing()\ncuda_arch_add_validation_tests()")
  configure(
    -DCUDA_ARCH_DETECT_PARALLEL=ON -DCUDA_ARCH_DETECT_COMPRESS=ON -DCUDA_ARCH_DETECT_REQUEST=80,auto
  )
  expect_findings()
  expect_said("device code is packed with")
  build()
  file(GLOB learnt "${WORK}/build/CMakeFiles/CudaArchDetect/compile*.history")
  expect_match("${learnt}" history)
  run_tests(-j4)
  foreach(name IN ITEMS image values cublas cusolver)
    expect_test(cuda-arch.${name} Passed)
  endforeach()
endfunction()

function(test_host_code_is_told_which_parts_are_there)
  need_gpu(90)
  foreach(part IN ITEMS older later hopper)
    file(
      WRITE "${WORK}/source/${part}.cu"
      "#include <cuda_arch/runtime.hpp>\nbool ${part}() { return cuda_arch::check_device().empty(); }\n"
    )
  endforeach()
  file(
    WRITE "${WORK}/source/main.cu"
    [[
#include <cstdio>
#include <cuda_arch/runtime.hpp>
bool older(), later(), hopper();
int main() {
  using cuda_arch::serves;
  std::printf("told %d%d%d, loads %d%d%d", serves(APP_OLDER_CUDA_GPUS, 0), serves(APP_LATER_CUDA_GPUS, 0),
              serves(APP_HOPPER_CUDA_GPUS, 0), older(), later(), hopper());
}
]]
  )
  write_project(
    "${APP}target_link_libraries(app PRIVATE CudaArchDetect::runtime)
    cuda_arch_target(app MAXIMUM 8.9 SOURCES older.cu)
    cuda_arch_target(app ARCHITECTURES 8.0+PTX SOURCES later.cu)
    cuda_arch_target(app REQUIRES wgmma SOURCES hopper.cu)"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=80-real,90 -DCUDA_ARCH_DETECT_COMPRESS=ON)
  build()
  run(build/app)
  expect_equal("${stdout}" "told 011, loads 011")
endfunction()

function(test_pytorch_builds_an_extension_through_the_launcher)
  need_gpu()
  run(ANY python3 -c "import torch")
  if(NOT status EQUAL 0)
    skip(PyTorch)
  endif()
  file(
    WRITE "${WORK}/answer.cu"
    "${KERNEL}extern \"C\" int answer() { int* out; cudaMallocHost(&out, sizeof *out); *out = 0;\n"
    "kernel<<<1, 1>>>(out); cudaDeviceSynchronize(); return *out; }\n"
  )
  file(
    WRITE "${WORK}/use.py"
    "import ctypes\nfrom torch.utils.cpp_extension import load\n"
    "path = load('answer', ['answer.cu'], build_directory=r'${WORK}', is_python_module=False)\n"
    "print(ctypes.CDLL(path).answer())\n"
  )
  set(ENV{CMAKE} "${CMAKE_UNDER_TEST}")
  set(ENV{XDG_CACHE_HOME} "${WORK}/cache")
  set(ENV{TORCH_CUDA_ARCH_LIST} "7.5 8.0+PTX")
  set(ENV{PYTORCH_NVCC} "'${ROOT}/bin/cuda-arch' compile nvcc")
  run(python3 use.py)
  expect_equal("${stdout}" 1)
  file(GLOB learnt "${WORK}/cache/cuda-arch/compile*.history")
  file(SIZE "${learnt}" size)
  expect_match(${size} "^[1-9]")
endfunction()
