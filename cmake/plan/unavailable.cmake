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
    set(
      fix
      "build for a GPU that has it too, with -DCUDA_ARCH_DETECT_REQUEST=auto,${CMAKE_MATCH_0}"
    )
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding feature-unavailable
    "${subject} requires ${demands}. Nothing in \"${architectures}\" (${toolkit.title}) has that."
    FIX "${fix}; or leave the code out where cuda_arch_select() comes back empty"
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
