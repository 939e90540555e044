# Toolkits and drivers that are not here, made from the tables so that the same planner can judge.
_cuda_arch_use(data/capabilities data/toolkits plan/gpu_verdicts plan/toolkit_fit)

# A toolkit as facts/toolkit.cmake would describe it. One from the future is like the newest.
function(_cuda_arch_toolkit_from_tables out release)
  _cuda_arch_table_keys(capabilities capabilities)
  set(targets "")
  foreach(capability IN LISTS capabilities)
    _cuda_arch_lookup(row capabilities ${capability} first last alias kind)
    # A capability with an alias and no Tegra's reason for it has no target of its own.
    if(row.last AND row.last VERSION_LESS release OR (row.alias AND NOT row.kind))
      continue()
    endif()
    foreach(target IN ITEMS ${capability} ${capability}a ${capability}f)
      _cuda_arch_first_toolkit(first ${target})
      if(first AND first VERSION_LESS_EQUAL release)
        list(APPEND targets ${target})
      endif()
    endforeach()
  endforeach()
  _cuda_arch_record(
    toolkit toolkit
    kind nvcc title "CUDA ${release}" version ${release} release ${release} targets "${targets}"
  )
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

# The toolkits that know all of <gpus>, oldest first.
function(_cuda_arch_toolkits_for out gpus)
  _cuda_arch_table_keys(releases toolkits)
  _cuda_arch_pluck(capabilities "${gpus}" capability)
  foreach(capability IN LISTS capabilities)
    _cuda_arch_lookup(row capabilities ${capability} first last alias kind)
    if(row.kind AND row.alias)
      _cuda_arch_lookup(other capabilities ${row.alias} first)
      set(row.last "")
      if(other.first VERSION_LESS row.first)
        set(row.first ${other.first})
      endif()
    endif()
    foreach(release IN LISTS releases)
      if(
        row.first STREQUAL ""
        OR release VERSION_LESS row.first
        OR (row.last AND release VERSION_GREATER row.last)
      )
        list(REMOVE_ITEM releases ${release})
      endif()
    endforeach()
  endforeach()
  set(${out} "${releases}" PARENT_SCOPE)
endfunction()

# An error for each of <gpus> that its driver has dropped, or does not know yet.
function(_cuda_arch_unknown_to_driver out gpus system)
  _cuda_arch_gpu_kinds(kinds "${gpus}")
  set(findings "")
  foreach(gpu IN LISTS kinds)
    _cuda_arch_unpack(gpu capability driver_version driver_cuda)
    _cuda_arch_lookup(row capabilities ${gpu.capability} last_driver)
    _cuda_arch_toolkits_for(fitting "${gpu}")
    string(REGEX REPLACE ";.*" "" first "${fitting}")
    _cuda_arch_lookup(paired toolkits "${first}" ${system})
    if(gpu.driver_cuda AND gpu.driver_cuda VERSION_LESS first)
      _cuda_arch_add_finding(
        findings driver-too-old driver-predates-gpu SEVERITY error
        supported ${gpu.driver_cuda} gpus ${gpu} release ${first}
        INSTALL upgrade-driver version "${paired.${system}}"
      )
    endif()
    # A branch takes its releases from the ten numbers that start with its own.
    if(row.last_driver AND gpu.driver_version MATCHES "^[0-9]+")
      math(EXPR gap "${CMAKE_MATCH_0} - ${row.last_driver}")
      if(gap GREATER_EQUAL 10)
        _cuda_arch_add_finding(
          findings gpu-too-old driver-dropped-gpu SEVERITY error
          driver ${gpu.driver_version} gpus ${gpu} branch ${row.last_driver}
          INSTALL install-branch branch ${row.last_driver}
        )
      endif()
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# The newest of the <fitting> toolkits that the driver fully supports; failing that, the closest.
function(_cuda_arch_best_release out fitting machine)
  _cuda_arch_unpack(machine driver_cuda)
  if(fitting STREQUAL "")
    _cuda_arch_table_keys(fitting toolkits)
  endif()
  list(GET fitting 0 best)
  foreach(release IN LISTS fitting)
    if(machine.driver_cuda STREQUAL "" OR release VERSION_LESS_EQUAL machine.driver_cuda)
      set(best ${release})
    endif()
  endforeach()
  set(${out} ${best} PARENT_SCOPE)
endfunction()

_cuda_arch_declare(
  partners
  [[
  first        the first toolkit that knows the GPUs
  last         the last, unless the newest still does
  oldest       the oldest driver that runs the toolkit's machine code
  paired       the oldest driver that compiles its PTX
  last_driver  the last branch of drivers that supports the GPUs
]]
)

# Which versions go together.
function(_cuda_arch_partners out outcome fitting system)
  _cuda_arch_unpack(outcome machine toolkit)
  _cuda_arch_unpack(outcome.machine gpus)
  _cuda_arch_unpack(outcome.toolkit release)
  _cuda_arch_table_keys(releases toolkits)
  list(GET releases -1 newest)
  set(first "")
  set(last "")
  if(outcome.machine.gpus AND fitting)
    list(GET fitting 0 first)
    list(GET fitting -1 last)
    string(REPLACE "${newest}" "" last "${last}")
  endif()
  set(branches "")
  foreach(gpu IN LISTS outcome.machine.gpus)
    _cuda_arch_unpack(gpu capability)
    _cuda_arch_lookup(row capabilities ${gpu.capability} last_driver)
    list(APPEND branches ${row.last_driver})
  endforeach()
  _cuda_arch_sorted(branches "${branches}")
  string(REGEX REPLACE ";.*" "" last_driver "${branches}")
  _cuda_arch_oldest_driver(oldest "${outcome.toolkit.release}" ${system})
  _cuda_arch_lookup(row toolkits "${outcome.toolkit.release}" ${system})
  _cuda_arch_record(
    partners partners
    first "${first}" last "${last}" oldest "${oldest}" paired "${row.${system}}"
    last_driver "${last_driver}"
  )
  set(${out} "${partners}" PARENT_SCOPE)
endfunction()
