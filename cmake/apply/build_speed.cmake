# PARALLEL, COMPRESS and ccache, at the end of configure. The code for each is read only if in use.
_cuda_arch_use(plan/plan report/messages)

function(_cuda_arch_speed_up targets context)
  _cuda_arch_unpack(context settings outcome applied)
  _cuda_arch_unpack(context.settings parallel compress memory front)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(context.outcome.toolkit command kind)
  if(targets STREQUAL "" OR context.outcome.toolkit.kind STREQUAL "")
    return()
  endif()

  # All the text in which ccache could be named. A target inherits a folder's or the global rule.
  list(GET context.outcome.toolkit.command 0 compiler)
  get_filename_component(launchers "${compiler}" REALPATH)
  foreach(target IN LISTS targets)
    get_target_property(launcher ${target} CUDA_COMPILER_LAUNCHER)
    get_target_property(rule ${target} RULE_LAUNCH_COMPILE)
    string(APPEND launchers " ${launcher} ${rule}")
  endforeach()

  # REQUEST=OFF is how to check a project without changing it.
  _cuda_arch_usable_architectures(planned ${context.outcome})
  _cuda_arch_unpack(context.settings injected)
  if(context.settings.injected AND planned STREQUAL "OFF")
    set(launchers "")
  endif()

  set(steps "")
  if(
    context.settings.parallel
    OR NOT context.settings.memory STREQUAL ""
    OR launchers MATCHES "ccache"
  )
    list(APPEND steps launchers)
  endif()
  if(context.settings.compress)
    list(APPEND steps compression)
  elseif(
    context.applied MATCHES ";"
    AND NOT context.settings.parallel
    AND context.outcome.toolkit.kind STREQUAL "nvcc"
    AND NOT context.settings.front STREQUAL "dependency"
  )
    set(faster "faster with -DCUDA_ARCH_DETECT_PARALLEL=ON")
    set(smaller "smaller with -DCUDA_ARCH_DETECT_COMPRESS=ON")
    _cuda_arch_status("several architectures build ${faster}, and ${smaller}")
  endif()
  foreach(step IN LISTS steps)
    _cuda_arch_use(apply/${step})
    cmake_language(CALL _cuda_arch_apply_${step} "${targets}" ${context})
  endforeach()
endfunction()
