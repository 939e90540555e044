# The verdict of cuda_arch_verify against a real launch, for each way that code gets into a program.

set(
  DOUBLING
  [[
#include <cstdio>
__global__ void twice(int* x) {
#if !defined(NEEDS) || __CUDA_ARCH__ >= NEEDS
  *x *= 2;
#endif
}
int launch() {
  int value = 21, *x;
  cudaMalloc(&x, sizeof value);
  cudaMemcpy(x, &value, sizeof value, cudaMemcpyHostToDevice);
  twice<<<1, 1>>>(x);
  const int error = cudaGetLastError();
  cudaMemcpy(&value, x, sizeof value, cudaMemcpyDeviceToHost);
  std::printf("error %d, value %d\n", error, value);
  return value != 42;
}
]]
)

# Each builds k.cu into `app` with machine code for ${SM} alone, which ${FLAG} asks of nvcc.
set(
  OWN_FLAGS
  "target_sources(app PRIVATE k.cu)\nset_property(TARGET app PROPERTY CUDA_ARCHITECTURES OFF)"
)
set(
  ROUTE_own_list
  [[target_sources(app PRIVATE k.cu)
  set_property(TARGET app PROPERTY CUDA_ARCHITECTURES ${SM}-real)]]
)
set(
  ROUTE_false_condition
  "${OWN_FLAGS}"
  [[target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:${FLAG}> $<$<BOOL:0>:-arch=all>)]]
)
set(
  ROUTE_options_file
  "${OWN_FLAGS}"
  [[file(WRITE ${CMAKE_BINARY_DIR}/flags-${SM} ${FLAG})
  target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--options-file=flags-${SM}>)]]
)
set(
  ROUTE_custom_command
  [[add_custom_command(OUTPUT k.o COMMAND nvcc -c ${FLAG} ${CMAKE_SOURCE_DIR}/k.cu -o k.o)
  target_sources(app PRIVATE k.o)]]
)
set(
  ROUTE_findcuda
  [[find_package(CUDA REQUIRED)
  cuda_add_library(k k.cu OPTIONS ${FLAG})
  target_link_libraries(app k)]]
)
set(
  ROUTE_imported_static
  [[execute_process(COMMAND nvcc -lib ${FLAG} ${CMAKE_SOURCE_DIR}/k.cu -o ${CMAKE_BINARY_DIR}/k.a)
  target_link_libraries(app ${CMAKE_BINARY_DIR}/k.a CUDA::cudart_static)]]
)
set(
  ROUTE_imported_shared
  [[execute_process(
    COMMAND nvcc -shared -Xcompiler=-fPIC ${FLAG} ${CMAKE_SOURCE_DIR}/k.cu -o ${CMAKE_BINARY_DIR}/libk.so
  )
  target_link_libraries(app ${CMAKE_BINARY_DIR}/libk.so)]]
)
set(
  ROUTE_separable
  [[add_library(k k.cu)
  set_target_properties(k app PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES ${SM}-real)
  target_link_libraries(app k)]]
)
# These two add PTX, which loads on a newer GPU, but for an empty kernel or for a variable.
set(
  ROUTE_kernel_compiled_out
  [[target_sources(app PRIVATE k.cu)
  target_compile_definitions(app PRIVATE NEEDS=800)
  set_property(TARGET app PROPERTY CUDA_ARCHITECTURES ${SM} 80-real)]]
)
set(
  ROUTE_jit_disabled
  [[target_sources(app PRIVATE k.cu)
  set_property(TARGET app PROPERTY CUDA_ARCHITECTURES ${SM})]]
)

function(build_and_launch route architecture)
  list(JOIN ROUTE_${route} "\n" text)
  write_project(
    "include(CudaArchDetect)\nproject(app CXX CUDA)\nfind_package(CUDAToolkit REQUIRED)
    set(SM ${architecture})\nset(FLAG -gencode=arch=compute_${architecture},code=sm_${architecture})
    add_executable(app main.cpp)\ntarget_link_libraries(app CUDA::cudart_static)\n${text}"
  )
  configure_afresh(-Wno-error=dev -Wno-dev)
  set(told "${output}")
  build()
  string(APPEND told "${output}")
  string(REGEX MATCH "CMake Warning[^\n]*\n +\\[([-a-z]+)\\]" warning "${told}")
  set(verdict "${CMAKE_MATCH_1}")
  run(ANY build/app)
  string(STRIP "${output}" output)
  message(STATUS "${route}, built for ${architecture}: verdict \"${verdict}\"; ${output}")
  set(seen "${verdict}: ${output}" PARENT_SCOPE)
endfunction()

function(test_the_verdict_and_the_launch_agree route)
  need_gpu()
  if(GPU LESS 90)
    skip("a GPU of capability 9.0 or later")
  endif()
  file(WRITE "${WORK}/source/k.cu" "${DOUBLING}")
  file(WRITE "${WORK}/source/main.cpp" "int launch();\nint main() { return launch(); }\n")
  set(wrong "gpu-not-covered: error 209, value 21")
  if(EACH STREQUAL "kernel_compiled_out")
    set(wrong "kernel-empty: error 0, value 21")
  elseif(EACH STREQUAL "separable")
    set(wrong "gpu-not-covered: error 500, value 21")
  elseif(EACH STREQUAL "jit_disabled")
    set(ENV{CUDA_DISABLE_PTX_JIT} 1)
    set(wrong "jit-setting: error 223, value 21")
  endif()
  build_and_launch(${EACH} ${GPU})
  expect_equal("${seen}" ": error 0, value 42")
  build_and_launch(${EACH} 75)
  expect_equal("${seen}" "${wrong}")
endfunction()
