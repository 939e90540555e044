# Puts PARALLEL's launcher, and what ccache needs to be right, in front of targets' CUDA compiles.
_cuda_arch_use(apply/announce facts/files facts/launcher report/messages)

function(_cuda_arch_apply_launchers targets context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(context.outcome.toolkit command kind)
  _cuda_arch_parallel_launcher(parallel ${context.settings})
  list(GET context.outcome.toolkit.command 0 compiler)
  get_filename_component(compiler "${compiler}" REALPATH)

  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "INTERFACE|UTILITY")
      continue()
    endif()
    get_target_property(launcher ${target} CUDA_COMPILER_LAUNCHER)
    get_target_property(rule ${target} RULE_LAUNCH_COMPILE)
    get_target_property(sources ${target} SOURCES)
    if(NOT launcher)
      set(launcher "")
    endif()
    set(ahead "")
    if(context.outcome.toolkit.kind STREQUAL "nvcc")
      _cuda_arch_ccache_launcher(ahead "${rule} ${launcher} ${compiler}")
    endif()
    list(APPEND ahead ${parallel})
    if(NOT rule MATCHES "ccache")
      list(PREPEND launcher ${ahead})
      set_property(TARGET ${target} PROPERTY CUDA_COMPILER_LAUNCHER "${launcher}")
    elseif(sources MATCHES "\\.cu(>|;|$)")
      # The rule comes first on the command line, and a cache must be followed by the compiler.
      list(REVERSE ahead)
      foreach(word IN LISTS ahead)
        _cuda_arch_shell_word(word "${word}")
        string(PREPEND rule "${word} ")
      endforeach()
      set_property(TARGET ${target} PROPERTY RULE_LAUNCH_COMPILE "${rule}")
    endif()
  endforeach()
endfunction()

# The words that start the launcher; none if PARALLEL is off or cannot work.
function(_cuda_arch_parallel_launcher out settings)
  _cuda_arch_unpack(settings parallel memory)
  set(${out} "" PARENT_SCOPE)
  string(REPLACE " " "" size "${settings.memory}")
  string(TOUPPER "${size}" size)
  if(NOT size MATCHES "^$|^[0-9]*\\.?[0-9]+[KMGT]I?B?$" OR size MATCHES "^[0.]+[KMGT]")
    set(findings "")
    _cuda_arch_add_finding(
      findings bad-request unreadable-value source CUDA_ARCH_DETECT_MEMORY text "${settings.memory}"
      SETTING give-memory
    )
    _cuda_arch_announce("${findings}" ${settings})
  elseif(NOT settings.parallel)
    return()
  elseif(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    _cuda_arch_launcher_script(script parallel.sh "${size}")
    set(${out} sh "${script}" PARENT_SCOPE)
  else()
    _cuda_arch_status("PARALLEL has no effect, since it works only on Linux")
  endif()
endfunction()

# The words that make ccache right, if <chain> has it and does not choose a mode itself.
# probe/compile/cache.hpp says why, and does the same for `cuda-arch compile`.
function(_cuda_arch_ccache_launcher out chain)
  _cuda_arch_environment(CCACHE_NODEPEND CCACHE_NAMESPACE)
  set(${out} "" PARENT_SCOPE)
  if(
    " ${chain} " MATCHES "[ /\\;:\"']ccache(\\.exe)?[ ;\"'>]"
    AND NOT chain MATCHES "CCACHE_(NO)?DEPEND"
    AND env.CCACHE_NODEPEND STREQUAL ""
  )
    set(namespace "CCACHE_NAMESPACE=${env.CCACHE_NAMESPACE}cuda-depend")
    set(${out} "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1 "${namespace}" PARENT_SCOPE)
  endif()
endfunction()
