# Judges a toolchain before CMake's own compiler check can bury the cause.
_cuda_arch_use(data/findings)

# The first reason why <toolkit> cannot compile for <cpu> (or any CPU, if ""), or "".
function(_cuda_arch_toolchain_finding out toolkit cpu)
  _cuda_arch_unpack(toolkit problem host_problem libc_clash cpu trial)
  _cuda_arch_mixed_parts(mixed ${toolkit})
  set(
    faults
    "${toolkit.problem}${toolkit.host_problem}${toolkit.libc_clash}${toolkit.trial}${mixed}"
  )
  set(finding "")
  if(NOT faults STREQUAL "" OR (cpu AND NOT toolkit.cpu STREQUAL cpu))
    _cuda_arch_use(plan/toolchain_fault)
    _cuda_arch_toolchain_fault(finding ${toolkit} "${cpu}" "${mixed}")
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# A phrase for each part that belongs to another release than the compiler.
function(_cuda_arch_mixed_parts out toolkit)
  _cuda_arch_unpack(toolkit release header header_release ptxas ptxas_release cudart_file)
  set(parts "")
  foreach(part IN ITEMS header ptxas)
    set(release "${toolkit.${part}_release}")
    if(release AND NOT release VERSION_EQUAL toolkit.release)
      _cuda_arch_phrase(phrase foreign-${part} release ${release} file "${toolkit.${part}}")
      list(APPEND parts ${phrase})
    endif()
  endforeach()
  _cuda_arch_foreign_runtime(runtime "${toolkit.cudart_file}" "${toolkit.release}")
  list(APPEND parts ${runtime})
  set(${out} "${parts}" PARENT_SCOPE)
endfunction()

# A phrase if the runtime library <file> is not of <own_release>, or "".
function(_cuda_arch_foreign_runtime out file own_release)
  set(phrase "")
  # Only a full file name gives the minor version: libcudart.so.11.0 serves all of CUDA 11.
  if(file MATCHES "\\.so\\.(([0-9]+\\.[0-9]+)\\.[0-9]+|([0-9]+)(\\.0)?)$")
    set(release "${CMAKE_MATCH_2}${CMAKE_MATCH_3}")
    string(FIND "${own_release}." "${release}." at)
    if(NOT at EQUAL 0)
      _cuda_arch_phrase(phrase foreign-runtime release ${release} file "${file}")
    endif()
  endif()
  set(${out} "${phrase}" PARENT_SCOPE)
endfunction()

# A warning if the linker's flags lead to a <runtime> that is not that of <toolkit>, or "". Such a
# program links, and then needs that other release's driver.
function(_cuda_arch_link_flags_finding out runtime toolkit)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_foreign_runtime(foreign "${runtime}" "${toolkit.release}")
  set(finding "")
  if(foreign AND toolkit.release)
    _cuda_arch_add_finding(
      finding toolkit-mixed links-other-runtime SEVERITY warning
      toolkit ${toolkit} runtime ${foreign} VARIABLE mend-link-flags
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# LDFLAGS, if a move to <release> must unset it because it leads to another <runtime>; or "".
function(_cuda_arch_link_flags_in_the_way out runtime release)
  _cuda_arch_foreign_runtime(foreign "${runtime}" ${release})
  set(${out} "" PARENT_SCOPE)
  if(foreign)
    set(${out} LDFLAGS PARENT_SCOPE)
  endif()
endfunction()

# How much <findings> count against the toolkit that they were made with.
function(_cuda_arch_toolkit_penalty out findings)
  _cuda_arch_pluck(codes "${findings}" code)
  set(penalty 0)
  foreach(code IN LISTS codes)
    _cuda_arch_lookup(row findings ${code} penalty)
    if(row.penalty)
      math(EXPR penalty "${penalty} + ${row.penalty}")
    endif()
  endforeach()
  set(${out} ${penalty} PARENT_SCOPE)
endfunction()
