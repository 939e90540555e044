# The findings about code that a plan cannot build, or builds for too few GPUs.
_cuda_arch_use(
  data/features plan/eligible plan/gpu_findings plan/gpu_verdicts plan/select plan/toolkit_fit
  request/images
)

# A phrase for each thing that <needs> demands.
function(_cuda_arch_demands out needs toolkit)
  _cuda_arch_unpack(needs features minimum maximum supported excluded)
  _cuda_arch_unpack(toolkit release)
  set(demands "")
  foreach(feature IN LISTS needs.features)
    _cuda_arch_lookup(row features ${feature} minimum only first)
    string(REPLACE " " ";" targets "${row.only}")
    if(targets)
      list(GET targets 0 target)
      _cuda_arch_first_toolkit(row.first ${target})
    endif()
    set(id feature-needs-gpu)
    if(toolkit.release VERSION_LESS row.first)
      set(id feature-needs-toolkit)
    endif()
    _cuda_arch_phrase(
      demand ${id}
      feature ${feature} minimum "${row.minimum}" targets "${targets}" release "${row.first}"
    )
    list(APPEND demands ${demand})
  endforeach()
  if(needs.minimum GREATER 0)
    _cuda_arch_phrase(demand needs-capability minimum ${needs.minimum})
    list(APPEND demands ${demand})
  endif()
  if(NOT needs.maximum STREQUAL "")
    _cuda_arch_phrase(demand needs-at-most maximum ${needs.maximum})
    list(APPEND demands ${demand})
  endif()
  if(needs.supported)
    _cuda_arch_targets(targets "${needs.supported}")
    _cuda_arch_phrase(demand needs-one-of targets "${targets}")
    list(APPEND demands ${demand})
  endif()
  if(needs.excluded)
    _cuda_arch_phrase(demand needs-not-excluded)
    list(APPEND demands ${demand})
  endif()
  set(${out} "${demands}" PARENT_SCOPE)
endfunction()

# Why nothing in <architectures> can build what <target> needs.
function(_cuda_arch_unavailable_finding out target needs architectures toolkit)
  _cuda_arch_demands(demands ${needs} ${toolkit})
  _cuda_arch_record(widest plan keywords portable)
  _cuda_arch_narrow(possible ${widest} ${needs} ${toolkit})
  set(remedy INSTALL use-able-toolkit)
  if(possible MATCHES "^[^;]+")
    string(REPLACE ";" "," widened "${architectures};${CMAKE_MATCH_0}")
    set(remedy SETTING add-able-gpu CUDA_ARCH_DETECT_REQUEST ${widened})
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding feature-unavailable plan-lacks-feature
    target ${target} demands "${demands}" architectures "${architectures}" toolkit ${toolkit}
    ${remedy} EDIT make-code-optional
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# A warning for each cause by which <part> fails a GPU that the plan serves and that has all that
# the code needs, as when a list serves 8.9 with 80 and the code needs fp8.
function(_cuda_arch_left_out_findings out part needs plan toolkit machine)
  _cuda_arch_unpack(plan served architectures)
  _cuda_arch_unpack(toolkit release targets)
  set(able "")
  foreach(gpu IN LISTS plan.served)
    _cuda_arch_unpack(gpu capability)
    _cuda_arch_suffix_needed(needed ${gpu.capability} "${needs}" ${toolkit.release})
    if(NOT needed STREQUAL "impossible")
      list(APPEND able "${gpu}")
    endif()
  endforeach()
  _cuda_arch_judge_gpus(verdict "${part}" "${able}" "${toolkit}" "${machine}" 0)
  _cuda_arch_unpack(verdict findings)
  _cuda_arch_where(verdict.findings "${verdict.findings}" code NOT gpu-too-new)
  _cuda_arch_widened_request(widened "${plan.architectures}" "${able}" "${toolkit.targets}")
  set(findings "")
  foreach(finding IN LISTS verdict.findings)
    _cuda_arch_demands(demands ${needs} ${toolkit})
    _cuda_arch_unpack(finding code cause)
    _cuda_arch_add_finding(
      findings ${finding.code} part-leaves-gpu-out demands "${demands}" cause ${finding.cause}
      SETTING set CUDA_ARCH_DETECT_REQUEST ${widened}
    )
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
