# NVML is asked at every configure, and its answer is mostly waiting. So where the last configure
# got one, the probe asks in the background while CMake reads this module. The answer is as fresh
# as any other, and if there is none, facts/probe.cmake asks in the usual way.
_cuda_arch_use(facts/files)

# Their path, less its end: .txt allows a head start, .log is its output, .lock says that it runs.
function(_cuda_arch_head_start_files out)
  set(${out} "${CMAKE_BINARY_DIR}/CMakeFiles/cuda-arch-head-start" PARENT_SCOPE)
endfunction()

function(_cuda_arch_begin_head_start)
  _cuda_arch_head_start_files(start)
  if(NOT EXISTS "${start}.txt")
    return()
  endif()
  file(READ "${start}.txt" probe)
  file(REMOVE "${start}.txt" "${start}.log")
  # Either setting may rule out loading the driver, and it is too early to understand them.
  set(names CUDA_ARCH_DETECT_PROBE CUDA_ARCH_DETECT_MACHINES)
  _cuda_arch_environment(${names})
  list(TRANSFORM names PREPEND env. OUTPUT_VARIABLE exported)
  _cuda_arch_values_of(given ${names} ${exported})
  if(given STREQUAL "")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_HEAD_START "${probe}")
    execute_process(
      COMMAND "${probe}" nvml "${start}.lock"
      RESULT_VARIABLE unused
      OUTPUT_FILE "${start}.log"
      ERROR_FILE "${start}.log"
    )
  endif()
endfunction()

# What <probe> has said in the background, if it ran to its end; else "". It is given only once.
function(_cuda_arch_collect_head_start out probe)
  set(${out} "" PARENT_SCOPE)
  _cuda_arch_global(started HEAD_START)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_HEAD_START "")
  _cuda_arch_head_start_files(start)
  if(started STREQUAL probe AND EXISTS "${start}.log")
    file(LOCK "${start}.lock" GUARD FUNCTION RESULT_VARIABLE unused)
    file(READ "${start}.log" output)
    if(output MATCHES "\ncuda-arch-fact nvml &done=1")
      set(${out} "${output}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# Lets the next configure start <probe> early.
function(_cuda_arch_allow_head_start probe)
  if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_SCRIPT_MODE_FILE)
    _cuda_arch_head_start_files(start)
    file(WRITE "${start}.txt" "${probe}")
  endif()
endfunction()
