# Steers CMake while it enables CUDA. This is the only file that leans on CMake's internals.
#
# CMake's compiler checks are built for every architecture in the list, and older versions refuse
# `a` and `f`. So they see one cheap target, on two threads, and the list comes back when they end.
# CMake then runs a program to look for GPUs, with no time limit; it is spared that where the probe
# has already looked.

# Has CMake use the toolchain that was judged. Left alone, it prefers an nvcc that lies beside the
# C++ compiler to the one on PATH.
function(_cuda_arch_pin_toolchain toolkit settings)
  _cuda_arch_unpack(toolkit toolchain)
  _cuda_arch_unpack(toolkit.toolchain command host)
  _cuda_arch_unpack(settings compiler_fixed host_fixed)
  _cuda_arch_remember(host "${toolkit.toolchain.host}")
  if(CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  if(NOT settings.compiler_fixed)
    set(CMAKE_CUDA_COMPILER "${toolkit.toolchain.command}" CACHE FILEPATH "CUDA compiler" FORCE)
  endif()
  if(NOT settings.host_fixed AND NOT toolkit.toolchain.host STREQUAL "")
    set(
      CMAKE_CUDA_HOST_COMPILER
      "${toolkit.toolchain.host}"
      CACHE
      FILEPATH
      "The host compiler that nvcc calls"
      FORCE
    )
  endif()
endfunction()

function(_cuda_arch_steer_enabling outcome settings)
  _cuda_arch_unpack(outcome machine toolkit)
  _cuda_arch_unpack(outcome.machine gpus source findings)
  _cuda_arch_unpack(outcome.toolkit kind release targets)
  _cuda_arch_unpack(settings probe)

  # 75 is the oldest target that no toolkit warns about, and PTX alone spares the assembler.
  set(cheap 75)
  if(NOT cheap IN_LIST outcome.toolkit.targets)
    string(REGEX MATCH "^[0-9]+" cheap "${outcome.toolkit.targets}")
  endif()
  if(outcome.toolkit.kind STREQUAL "nvcc")
    string(APPEND cheap "-virtual")
  endif()
  set(has_threads FALSE)
  if(outcome.toolkit.kind STREQUAL "nvcc" AND outcome.toolkit.release VERSION_GREATER_EQUAL 11.8)
    set(has_threads TRUE)
  endif()

  set(native "")
  set(looked FALSE)
  if(outcome.machine.source STREQUAL "local" AND outcome.machine.gpus)
    _cuda_arch_pluck(native "${outcome.machine.gpus}" capability)
    list(REMOVE_DUPLICATES native)
    list(TRANSFORM native APPEND "-real")
    set(looked TRUE)
  elseif(outcome.machine.findings MATCHES "&code=probe-failed" OR NOT settings.probe)
    set(looked TRUE)
  endif()

  _cuda_arch_global(watching STEERING)
  _cuda_arch_record(
    steering "" cheap ${cheap} native "${native}" looked ${looked} has_threads ${has_threads}
  )
  set_property(GLOBAL PROPERTY _CUDA_ARCH_STEERING "${steering}")
  if(NOT watching)
    variable_watch(CMAKE_CUDA_COMPILER_ID_RUN _cuda_arch_before_compiler_checks)
    variable_watch(CMAKE_CUDA_COMPILER_WORKS _cuda_arch_after_compiler_checks)
  endif()
endfunction()

function(_cuda_arch_before_compiler_checks variable access value file)
  if(access STREQUAL "MODIFIED_ACCESS" AND file MATCHES "/CMakeDetermineCUDACompiler\\.cmake$")
    _cuda_arch_global(steering STEERING)
    _cuda_arch_unpack(steering cheap has_threads)
    _cuda_arch_environment(NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS CUDAFLAGS)
    _cuda_arch_values_of(
      flags CMAKE_CUDA_FLAGS CMAKE_CUDA_FLAGS_INIT env.CUDAFLAGS env.NVCC_PREPEND_FLAGS
    )
    if(
      steering.has_threads
      AND env.NVCC_APPEND_FLAGS STREQUAL ""
      AND NOT " ${flags}" MATCHES "[ ;]--?t"
    )
      set(ENV{NVCC_APPEND_FLAGS} --threads=2)
      set_property(GLOBAL PROPERTY _CUDA_ARCH_ADDED_THREADS TRUE)
    endif()
    if(CMAKE_CUDA_ARCHITECTURES)
      set_property(GLOBAL PROPERTY _CUDA_ARCH_SWAPPED_OUT "${CMAKE_CUDA_ARCHITECTURES}")
      set(CMAKE_CUDA_ARCHITECTURES ${steering.cheap} PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_cuda_arch_after_compiler_checks variable access value file)
  if(
    NOT access STREQUAL "MODIFIED_ACCESS"
    OR NOT value
    OR NOT file MATCHES "/CMakeTestCUDACompiler"
  )
    return()
  endif()
  _cuda_arch_global(added_threads ADDED_THREADS)
  if(added_threads)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ADDED_THREADS FALSE)
    unset(ENV{NVCC_APPEND_FLAGS})
  endif()
  _cuda_arch_global(architectures SWAPPED_OUT)
  if(architectures)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SWAPPED_OUT "")
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" PARENT_SCOPE)
  endif()
  _cuda_arch_global(steering STEERING)
  _cuda_arch_unpack(steering native looked)
  if(steering.looked)
    file(REMOVE "${CMAKE_PLATFORM_INFO_DIR}/CMakeDetermineCompilerABI_CUDA.bin")
    set(CMAKE_CUDA_ARCHITECTURES_NATIVE "${steering.native}" PARENT_SCOPE)
  endif()
endfunction()

# If a future CMake should skip the second hook, <targets> still get the list they were meant to.
function(_cuda_arch_undo_missed_swap targets)
  _cuda_arch_global(architectures SWAPPED_OUT)
  if(NOT architectures)
    return()
  endif()
  _cuda_arch_global(steering STEERING)
  _cuda_arch_unpack(steering cheap)
  _cuda_arch_replace_architectures("${targets}" "${steering.cheap}" "${architectures}")
endfunction()
