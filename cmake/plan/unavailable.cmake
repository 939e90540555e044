# The wording of feature-unavailable.

# "fp8, which needs capability 8.9 or newer, whatever the toolkit; one of 80, 90a"
function(_cuda_arch_demands_text out needs toolkit)
  _cuda_arch_unpack(needs features minimum supported)
  _cuda_arch_unpack(toolkit release)
  set(demands "")
  foreach(feature IN LISTS needs.features)
    _cuda_arch_lookup(row features ${feature} minimum only first)
    _cuda_arch_dotted(dotted "${row.minimum}")
    set(demand "capability ${dotted} or newer")
    if(row.only MATCHES "^[0-9]+[af]")
      _cuda_arch_first_toolkit(row.first ${CMAKE_MATCH_0})
      string(REPLACE " " " or " demand "${row.only}")
    endif()
    if(toolkit.release VERSION_LESS row.first)
      string(APPEND demand ", and CUDA ${row.first} or newer")
    else()
      string(APPEND demand ", whatever the toolkit")
    endif()
    _cuda_arch_extend(demands "; " "${feature}, which needs ${demand}")
  endforeach()
  if(needs.minimum GREATER 0)
    _cuda_arch_dotted(dotted ${needs.minimum})
    _cuda_arch_extend(demands "; " "capability ${dotted} or newer")
  endif()
  if(needs.supported)
    list(JOIN needs.supported ", " supported)
    _cuda_arch_extend(demands "; " "one of ${supported}")
  endif()
  set(${out} "${demands}" PARENT_SCOPE)
endfunction()

# Why nothing in <architectures> can build what <subject> needs.
function(
  _cuda_arch_unavailable_finding
  out
  subject
  needs
  architectures
  toolkit
)
  _cuda_arch_unpack(toolkit title)
  _cuda_arch_demands_text(demands "${needs}" "${toolkit}")
  _cuda_arch_narrow(possible "&keywords=portable" "${needs}" "${toolkit}")
  set(fix "use a toolkit that can build it")
  if(possible MATCHES "^[^;]+")
    string(REPLACE ";" "," widened "${architectures};${CMAKE_MATCH_0}")
    set(fix "build for a GPU that has it too, with -DCUDA_ARCH_DETECT_REQUEST=${widened}")
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding feature-unavailable
    "${subject} requires ${demands}. Nothing in \"${architectures}\" (${toolkit.title}) has that."
    FIX "${fix}; or leave the code out where cuda_arch_select() comes back empty"
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# A warning for each cause by which <part> fails a GPU that the plan serves and that has all that
# the code needs, as when a list serves 8.9 with 80 and the code needs fp8.
function(
  _cuda_arch_left_out_findings
  out
  part
  needs
  plan
  toolkit
  machine
)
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
  list(FILTER verdict.findings EXCLUDE REGEX "&code=gpu-too-new")
  _cuda_arch_widened_request(widened "${plan.architectures}" "${able}" "${toolkit.targets}")
  set(findings "")
  foreach(finding IN LISTS verdict.findings)
    _cuda_arch_demands_text(demands "${needs}" "${toolkit}")
    _cuda_arch_unpack(finding code message)
    _cuda_arch_add_finding(
      findings ${finding.code} "Some code requires ${demands}. ${finding.message}"
      FIX "configure with ${widened}"
    )
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
