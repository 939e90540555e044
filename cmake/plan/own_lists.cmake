# Judges the lists and flags that targets have of their own, as far as that is certain.
_cuda_arch_use(plan/fit_request plan/toolkit_fit request/images request/parse)

_cuda_arch_declare(
  target_group
  [[
  targets      some that have CUDA sources
  list         their CUDA_ARCHITECTURES, or "" if that is off
  flags        their architecture flags, with the word "unsure" where there may be more
  is_adjusted  the list is the one image of the plan that such a target can be built for
]]
)

function(_cuda_arch_group_flag_images out group)
  _cuda_arch_unpack(group flags)
  string(REPLACE "unsure" "" flags "${group.flags}")
  _cuda_arch_parse_request(request "${flags}" flags)
  _cuda_arch_pluck(images ${request} images)
  set(${out} "${images}" PARENT_SCOPE)
endfunction()

# Warnings for what CMake or nvcc will refuse in <group>. This CMake knows the <keywords>.
function(_cuda_arch_own_list_findings out group keywords outcome)
  _cuda_arch_unpack(group list targets)
  _cuda_arch_unpack(outcome machine toolkit)
  _cuda_arch_unpack(outcome.machine gpus source)
  _cuda_arch_target_pattern(target)
  set(causes "")
  set(listed "")
  if(group.list STREQUAL "native" AND group.list IN_LIST keywords)
    if(NOT outcome.machine.gpus OR NOT outcome.machine.source STREQUAL "local")
      _cuda_arch_add_finding(causes gpu-not-covered native-sees-nothing EDIT follow-the-plan)
    endif()
  elseif("${group.list};" MATCHES "^((${target}(-real|-virtual)?)?;)*$")
    _cuda_arch_images(listed "${group.list}")
  elseif(NOT group.list IN_LIST keywords AND NOT group.list MATCHES "\\$<")
    _cuda_arch_add_finding(
      causes bad-request list-not-cmakes list "${group.list}" version ${CMAKE_VERSION}
      EDIT follow-the-plan
    )
  endif()

  _cuda_arch_group_flag_images(flagged ${group})
  _cuda_arch_unsupported_findings(in_list "${listed}" ${outcome.toolkit} remove-from-list)
  _cuda_arch_unsupported_findings(in_flags "${flagged}" ${outcome.toolkit} remove-from-flags)
  list(APPEND causes ${in_list} ${in_flags})
  _cuda_arch_shadowed_images(shadowed "${listed};${flagged}")
  if(shadowed)
    _cuda_arch_targets(shadowed "${shadowed}")
    _cuda_arch_add_finding(
      causes arch-unsupported plain-beside-family targets "${shadowed}"
      EDIT keep-the-family targets "${shadowed}"
    )
  endif()

  list(LENGTH group.targets count)
  _cuda_arch_first_few(names "${group.targets}" ${count} 5)
  list(REMOVE_ITEM count 1)
  set(findings "")
  foreach(finding IN LISTS causes)
    _cuda_arch_unpack(finding cause)
    _cuda_arch_phrase(cause of-targets several "${count}" targets ${names} cause ${finding.cause})
    _cuda_arch_record(finding ${finding} severity warning cause ${cause})
    list(APPEND findings ${finding})
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
