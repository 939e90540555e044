# What to tell of the targets that apply/known_pairs.cmake found.
_cuda_arch_use(facts/files facts/trial survey/proof)

function(_cuda_arch_pair_findings out context cxx11 below_17 without_thrust)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_pluck(toolkit ${context.outcome} toolkit)
  _cuda_arch_unpack(toolkit includes host_title)
  foreach(group IN ITEMS cxx11 below_17 without_thrust)
    list(LENGTH ${group} count)
    _cuda_arch_first_few(few_${group} "${${group}}" ${count} 3)
  endforeach()
  set(findings "")
  if(NOT cxx11 STREQUAL "" AND toolkit.host_title MATCHES "^GCC (1[4-9]|[2-9][0-9])")
    _cuda_arch_cxx11_finding(findings ${toolkit} ${few_cxx11} ${context.settings})
  endif()
  if(NOT below_17 STREQUAL "" AND findings STREQUAL "")
    _cuda_arch_add_finding(
      findings library-mismatch thrust-needs-17 SEVERITY note
      targets ${few_below_17} toolkit ${toolkit} EDIT raise-standard standard 17
    )
  endif()
  _cuda_arch_first_file(thrust cccl/thrust/version.h "${toolkit.includes}")
  if(NOT without_thrust STREQUAL "" AND thrust)
    string(REGEX REPLACE "/thrust/version.h$" "" folder "${thrust}")
    _cuda_arch_add_finding(
      findings library-missing thrust-not-on-path SEVERITY note
      targets ${few_without_thrust} toolkit ${toolkit} folder "${folder}"
      EDIT add-thrust-folder folder "${folder}"
    )
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# From GCC 14 on, the C++ library's headers have a form for C++11 that nvcc may not read.
function(_cuda_arch_cxx11_finding out toolkit targets settings)
  _cuda_arch_unpack(toolkit toolchain host_title)
  _cuda_arch_record(toolchain ${toolkit.toolchain} rest -std=c++11)
  _cuda_arch_record(toolkit ${toolkit} toolchain ${toolchain})
  _cuda_arch_with_trials(toolkit ${toolkit} ${settings})
  _cuda_arch_pluck(trial ${toolkit} trial)
  _cuda_arch_unpack(trial failed error)
  set(finding "")
  if(trial.failed STREQUAL "kernel")
    _cuda_arch_add_finding(
      finding host-compiler cxx11-fails SEVERITY warning
      targets ${targets} toolkit ${toolkit} host "${toolkit.host_title}" error "${trial.error}"
      EDIT raise-standard standard 17
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# The project's C++ compiler <cxx> may need a newer C++ library than the host compiler brings.
function(_cuda_arch_unlike_cxx_finding out targets cxx context)
  set(${out} "" PARENT_SCOPE)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(context.outcome.toolkit host trial)
  _cuda_arch_unpack(context.settings cross)
  set(sources "")
  foreach(target IN LISTS targets)
    get_target_property(own ${target} SOURCES)
    list(APPEND sources "${own}")
  endforeach()
  # A toolkit that was tried has had its findings told.
  if(
    context.outcome.toolkit.trial
    OR context.settings.cross
    OR NOT sources MATCHES "\\.(cpp|cc|cxx)(>|;|$)"
  )
    return()
  endif()
  _cuda_arch_cxx_libraries_differ(differ "${cxx}" "${context.outcome.toolkit.host}")
  if(differ)
    _cuda_arch_use(survey/reconsider)
    _cuda_arch_findings_on_trial(findings ${context.outcome} ${context.settings})
    _cuda_arch_where(findings "${findings}" code host-compiler)
    set(${out} "${findings}" PARENT_SCOPE)
  endif()
endfunction()
