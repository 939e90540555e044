# All that leans on CMake's internals. A miss costs time, and never the result.
_cuda_arch_use(apply/cache_entry apply/context apply/include facts/files plan/plan request/images)

# Whether this CMake would enable CUDA with <value>.
function(_cuda_arch_cmake_accepts out value)
  set(target "[0-9]+")
  set(words "OFF")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25.1)
    set(target "[0-9]+a?")
    set(words "OFF|all|all-major|native")
  endif()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.31.8 AND NOT CMAKE_VERSION MATCHES "^4\\.0\\.[01]($|-)")
    _cuda_arch_target_pattern(target)
  endif()
  set(${out} FALSE PARENT_SCOPE)
  if("${value};" MATCHES "^(([0-9]${target}(-real|-virtual)?;)+|(${words});)$")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# The words that this CMake takes as a target's whole list.
function(_cuda_arch_cmake_keywords out)
  set(keywords "")
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.23)
    list(APPEND keywords all all-major)
  endif()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.24)
    list(APPEND keywords native)
  endif()
  set(${out} "${keywords}" PARENT_SCOPE)
endfunction()

# Whether the user has named another compiler in this build folder. CMake then goes on with the old
# one, and at the end starts again with an empty cache.
function(_cuda_arch_compiler_is_changing out)
  get_property(changes GLOBAL PROPERTY __CMAKE_DELETE_CACHE_CHANGE_VARS_ SET)
  set(${out} ${changes} PARENT_SCOPE)
endfunction()

# Whether the cache entry <name> is still the blank one that apply/settings_cache.cmake made.
function(_cuda_arch_is_as_published out name)
  get_property(help CACHE ${name} PROPERTY HELPSTRING)
  set(${out} FALSE PARENT_SCOPE)
  if("$CACHE{${name}}" STREQUAL "" AND help MATCHES "Blank means the default")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Whether this configure or an earlier one has enabled CUDA, after which the compilers are settled.
function(_cuda_arch_cuda_was_enabled out)
  set(${out} FALSE PARENT_SCOPE)
  if(CMAKE_CUDA_COMPILER_LOADED OR DEFINED CACHE{CMAKE_CUDA_FLAGS_DEBUG})
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Sets <prefix>.exists and .value for the cache entry <name>, and tells who wrote it:
#   .typed_in   -D or a preset has set it since the last call. CMake marks that by the type and the
#               help string, which are replaced here to arm the next call
#   .by_cmake   it has the help string that CMake gives it when it enables CUDA
function(_cuda_arch_inspect_cache prefix name help)
  set(${prefix}.exists FALSE PARENT_SCOPE)
  set(${prefix}.value "" PARENT_SCOPE)
  set(${prefix}.typed_in FALSE PARENT_SCOPE)
  set(${prefix}.by_cmake FALSE PARENT_SCOPE)
  if(NOT DEFINED CACHE{${name}})
    return()
  endif()
  get_property(found CACHE ${name} PROPERTY HELPSTRING)
  get_property(type CACHE ${name} PROPERTY TYPE)
  set(${prefix}.exists TRUE PARENT_SCOPE)
  set(${prefix}.value "$CACHE{${name}}" PARENT_SCOPE)
  # From 4.4, CMake takes the help of its own variables from its manual.
  if(
    type STREQUAL "UNINITIALIZED"
    OR found MATCHES "^(No help, variable specified|Default GPU arch)"
  )
    set(${prefix}.typed_in TRUE PARENT_SCOPE)
    set_property(CACHE ${name} PROPERTY HELPSTRING "${help}")
    # With a type, a later set(... CACHE ...) cannot delete the normal variable (CMP0126).
    set_property(CACHE ${name} PROPERTY TYPE STRING)
  elseif(found STREQUAL "CUDA architectures")
    set(${prefix}.by_cmake TRUE PARENT_SCOPE)
  endif()
endfunction()

_cuda_arch_declare(
  steering
  [[
  cheap   the list that CMake's compiler checks are to see
  looked  the probe has looked for GPUs, so CMake need not
  native  what CMake would have found
]]
)

# CMake's compiler checks are built for every architecture in the list, and older versions refuse
# `a` and `f`. So they see one cheap architecture, and the list comes back when they end.
# CMake then runs a program to look for GPUs, with no time limit; it is spared that where the probe
# has already looked.
function(_cuda_arch_steer_enabling outcome settings)
  _cuda_arch_unpack(outcome machine toolkit)
  _cuda_arch_unpack(outcome.machine gpus source findings)
  _cuda_arch_unpack(outcome.toolkit kind release targets)
  _cuda_arch_unpack(settings probe flag_images)

  # 75 is the oldest target that no toolkit warns about, and PTX alone spares the assembler.
  set(cheap 75)
  if(NOT cheap IN_LIST outcome.toolkit.targets)
    string(REGEX MATCH "^[0-9]+" cheap "${outcome.toolkit.targets}")
  endif()
  if(outcome.toolkit.kind STREQUAL "nvcc" AND settings.flag_images)
    # Older versions stop if nvcc builds more than the list, so the flags are left to themselves.
    set(cheap OFF)
  elseif(outcome.toolkit.kind STREQUAL "nvcc")
    string(APPEND cheap "-virtual")
  endif()

  _cuda_arch_where(probe_failed "${outcome.machine.findings}" code probe-failed)
  set(native "")
  set(looked FALSE)
  if(outcome.machine.source STREQUAL "local" AND outcome.machine.gpus)
    _cuda_arch_pluck(native "${outcome.machine.gpus}" capability)
    list(REMOVE_DUPLICATES native)
    list(TRANSFORM native APPEND "-real")
    set(looked TRUE)
  elseif(probe_failed OR NOT settings.probe)
    set(looked TRUE)
  endif()

  _cuda_arch_record(
    steering steering cheap ${cheap} native "${native}" looked ${looked}
  )
  set_property(GLOBAL PROPERTY _CUDA_ARCH_STEERING "${steering}")
endfunction()

function(_cuda_arch_watch_enabling)
  _cuda_arch_global(watching ENABLING_IS_WATCHED)
  if(NOT watching)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ENABLING_IS_WATCHED TRUE)
    variable_watch(CMAKE_CUDA_COMPILER_ID_RUN _cuda_arch_before_compiler_checks)
    variable_watch(CMAKE_CUDA_COMPILER_ID_RESULT _cuda_arch_after_compiler_run)
    variable_watch(CMAKE_CUDA_COMPILER_WORKS _cuda_arch_after_compiler_checks)
  endif()
endfunction()

# CMake has found its compiler, and is about to try it.
function(_cuda_arch_before_compiler_checks variable access value file)
  if(NOT access STREQUAL "MODIFIED_ACCESS" OR NOT file MATCHES "/CMakeDetermineCUDACompiler\\.")
    return()
  endif()
  _cuda_arch_enter()
  _cuda_arch_context_or_main(earlier "${CMAKE_CURRENT_BINARY_DIR}")
  set(was_named TRUE)
  if(CMAKE_CUDA_COMPILER_LIST STREQUAL "nvcc")
    set(was_named FALSE)
  endif()
  _cuda_arch_use(apply/enabling)
  _cuda_arch_plan_at_enabling(context ${earlier} ${was_named})
  _cuda_arch_set_results(${context})
  _cuda_arch_unpack(earlier applied)
  _cuda_arch_unpack(context applied outcome settings)
  if(NOT context.applied STREQUAL earlier.applied)
    set(CMAKE_CUDA_ARCHITECTURES "${context.applied}")
    set(CMAKE_CUDA_ARCHITECTURES "${context.applied}" PARENT_SCOPE)
  endif()
  _cuda_arch_usable_architectures(architectures ${context.outcome})
  if(architectures STREQUAL "")
    return()
  endif()

  _cuda_arch_steer_enabling(${context.outcome} ${context.settings})
  _cuda_arch_global(steering STEERING)
  _cuda_arch_unpack(steering cheap)
  # Under OFF nothing is touched: a normal variable would hide the project's own cache entry.
  if(CMAKE_CUDA_ARCHITECTURES AND architectures)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SWAPPED_OUT "${CMAKE_CUDA_ARCHITECTURES}")
    set(CMAKE_CUDA_ARCHITECTURES ${steering.cheap} PARENT_SCOPE)
    _cuda_arch_lend_second_thread(${context.outcome})
  endif()
endfunction()

# A second thread saves a twelfth of CMake's compiler checks, which is about half of what this module
# adds. It is not for flags that bring more architectures, since threads race when nvcc links those.
function(_cuda_arch_lend_second_thread outcome)
  _cuda_arch_unpack(outcome toolkit)
  _cuda_arch_unpack(outcome.toolkit kind release)
  _cuda_arch_environment(NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS CUDAFLAGS)
  _cuda_arch_values_of(
    flags CMAKE_CUDA_FLAGS CMAKE_CUDA_FLAGS_INIT CMAKE_CUDA_FLAGS_DEBUG env.CUDAFLAGS
    env.NVCC_PREPEND_FLAGS
  )
  if(
    outcome.toolkit.kind STREQUAL "nvcc"
    AND outcome.toolkit.release VERSION_GREATER_EQUAL 11.8
    AND env.NVCC_APPEND_FLAGS STREQUAL ""
    AND NOT " ${flags}" MATCHES "[ ;]--?(t|opt)|arch|code"
  )
    set(ENV{NVCC_APPEND_FLAGS} --threads=2)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_LENT_THREAD TRUE)
  endif()
endfunction()

# CMake has run the compiler, and is about to stop if that failed.
function(_cuda_arch_after_compiler_run variable access status)
  if(access STREQUAL "MODIFIED_ACCESS" AND status AND CMAKE_CUDA_COMPILER_ID_REQUIRE_SUCCESS)
    _cuda_arch_enter()
    _cuda_arch_context_or_main(context "${CMAKE_CURRENT_BINARY_DIR}")
    _cuda_arch_use(apply/failed_check)
    _cuda_arch_explain_failed_check(${context})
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
  _cuda_arch_enter()
  _cuda_arch_global(is_lent LENT_THREAD)
  if(is_lent)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_LENT_THREAD FALSE)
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
