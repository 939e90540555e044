# When a project first enables CUDA, the plan is made again with the toolchain that CMake has found.
# Until then the project is free to name another, or never to enable CUDA.
_cuda_arch_use(
  apply/announce apply/cache_entry apply/context apply/include apply/planning apply/project_facts
  apply/request apply/state apply/toolkit_hints plan/plan
)

# The context after that, with `applied` as it should now be. <was_named> tells whether the project
# or the user named the compiler, or CMake looked for one.
function(_cuda_arch_plan_at_enabling out context was_named)
  _cuda_arch_unpack(context folder applied settings outcome)
  _cuda_arch_unpack(context.settings injected optional)
  _cuda_arch_unpack(context.outcome request)
  _cuda_arch_project_variables(known)
  # For a project that includes the module, the nvcc on PATH is the user's choice. Left alone,
  # CMake prefers one that lies beside the C++ compiler.
  if(NOT was_named AND NOT context.settings.injected)
    _cuda_arch_record(known ${known} compiler "")
  endif()
  _cuda_arch_with_decided(settings ${context.settings} ${known})
  if(NOT was_named)
    _cuda_arch_record(settings ${settings} compiler_fixed FALSE)
  endif()
  _cuda_arch_survey_project(outcome ${settings} ${context.outcome.request} "${context.folder}")

  _cuda_arch_unpack(outcome toolkit)
  _cuda_arch_usable_architectures(architectures ${outcome})
  if(NOT architectures STREQUAL "")
    _cuda_arch_pin_toolchain(${outcome.toolkit} ${settings})
    _cuda_arch_help_find_toolkit(${outcome})
  elseif(NOT was_named AND NOT context.settings.optional)
    # Configure stops below. The next one would take what CMake has found for the user's choice.
    unset(CMAKE_CUDA_COMPILER CACHE)
  endif()
  _cuda_arch_normal_architectures(in_force)
  if(architectures AND in_force STREQUAL context.applied)
    _cuda_arch_guard_other_readers("${architectures}")
    set(context.applied "${architectures}")
  endif()
  _cuda_arch_record(
    context ${context} applied "${context.applied}" settings ${settings} outcome ${outcome}
  )
  _cuda_arch_adopt_context(${context})
  _cuda_arch_announce_outcome(${context})
  set(${out} ${context} PARENT_SCOPE)
endfunction()

# Has CMake use the toolchain that was judged. Later configures take it from the state, since the
# cache lacks what a project names by a normal variable.
function(_cuda_arch_pin_toolchain toolkit settings)
  _cuda_arch_unpack(toolkit toolchain)
  _cuda_arch_unpack(toolkit.toolchain command host flags)
  _cuda_arch_unpack(settings compiler_fixed host_fixed)
  foreach(part IN ITEMS command host flags)
    _cuda_arch_write_state(${part} "${toolkit.toolchain.${part}}")
  endforeach()
  if(CMAKE_GENERATOR MATCHES "Visual Studio")
    return()
  endif()
  if(NOT settings.compiler_fixed)
    set(CMAKE_CUDA_COMPILER "${toolkit.toolchain.command}" CACHE FILEPATH "CUDA compiler" FORCE)
  endif()
  if(NOT settings.host_fixed AND NOT toolkit.toolchain.host STREQUAL "")
    set(CMAKE_CUDA_HOST_COMPILER "${toolkit.toolchain.host}" CACHE FILEPATH "Host compiler" FORCE)
  endif()
endfunction()
