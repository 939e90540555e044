# Times COUNT calls of the command TIMED, with twenty different selections, and the checks at the
# end of configure. It stops there, since generating thousands of targets takes CMake far longer.
cmake_minimum_required(VERSION 3.25)
include(../../../cmake/CudaArchDetect.cmake)
project(many_calls CUDA)

foreach(i RANGE 1 ${COUNT})
  add_library(t${i} OBJECT ../../../examples/hello/hello.cu)
endforeach()

set(features fp16 bf16 fp8 wgmma tma)
set(minimums 7.5 8.0 8.6 9.0)
string(TIMESTAMP start "%s%f")
foreach(i RANGE 1 ${COUNT})
  if(TIMED STREQUAL "cuda_arch_add_test")
    cuda_arch_add_test(NAME t${i} COMMAND true)
  elseif(TIMED STREQUAL "cuda_arch_check_binary")
    cuda_arch_check_binary(t${i})
  else()
    math(EXPR first "${i} % 5")
    math(EXPR second "${i} % 4")
    list(GET features ${first} feature)
    list(GET minimums ${second} minimum)
    cmake_language(
      CALL ${TIMED}
      t${i}
      REQUIRES
      ${feature}
      MINIMUM
      ${minimum}
    )
  endif()
endforeach()
_cuda_arch_finish()

string(TIMESTAMP end "%s%f")
math(EXPR added "(${end} - ${start}) / 1000")
message(FATAL_ERROR "added=${added}")
