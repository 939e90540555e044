# Judges a toolchain before CMake's own compiler check can bury the cause.
_cuda_arch_use(data/findings data/toolkits plan/gpu_findings)

function(_cuda_arch_no_toolkit_finding out toolkit)
  _cuda_arch_unpack(toolkit problem)
  _cuda_arch_unpack(toolkit.problem id)
  set(remedies INSTALL install-any-toolkit VARIABLE name-toolkit CMAKE_CUDA_COMPILER "<its nvcc>")
  if(toolkit.problem.id STREQUAL "no-studio-toolset")
    set(remedies INSTALL install-studio-toolset)
  endif()
  set(finding "")
  _cuda_arch_add_finding(finding no-toolkit ${toolkit.problem} ${remedies})
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# The first reason why <toolkit> cannot compile for <cpu> (or any CPU, if ""), or "".
function(_cuda_arch_toolchain_finding out toolkit cpu)
  _cuda_arch_unpack(toolkit command host host_title host_problem cpu glibc libc_clash)
  _cuda_arch_mixed_parts(mixed ${toolkit})
  _cuda_arch_phrase(compiler cuda-compiler toolkit ${toolkit} command "${toolkit.command}")
  _cuda_arch_phrase(host host-compiler title "${toolkit.host_title}" path "${toolkit.host}")
  set(name_one CMAKE_CUDA_HOST_COMPILER "<its path>")
  set(header_is_missing "(cuda_runtime[a-z_]*|host_config|host_defines)\\.h'?:? +(No|file not)")

  set(finding "")
  if(mixed)
    _cuda_arch_add_finding(
      finding toolkit-mixed mixed-parts compiler ${compiler} parts "${mixed}"
      VARIABLE remove-other-toolkit
    )
  elseif(cpu AND toolkit.cpu AND NOT toolkit.cpu STREQUAL cpu)
    _cuda_arch_add_finding(
      finding host-compiler host-for-other-cpu host ${host} builds ${toolkit.cpu} wanted ${cpu}
      VARIABLE name-cross-compiler ${name_one}
    )
  elseif(toolkit.host_problem MATCHES "${header_is_missing}")
    _cuda_arch_add_finding(
      finding no-toolkit no-runtime-headers compiler ${compiler} error "${toolkit.host_problem}"
      INSTALL install-runtime-headers
    )
  elseif(toolkit.host_problem MATCHES "^(.*host_config\\.h)[:(].*-- *(.*)")
    get_filename_component(header "${CMAKE_MATCH_1}" ABSOLUTE)
    string(REGEX REPLACE " *\\.? *The nvcc flag.*" "" limit "${CMAKE_MATCH_2}")
    _cuda_arch_add_finding(
      finding host-compiler host-unsupported
      host ${host} compiler ${compiler} header "${header}" limit "${limit}"
      INSTALL install-host-within-limit ${name_one}
    )
  elseif(NOT toolkit.host_problem STREQUAL "")
    _cuda_arch_add_finding(
      finding host-compiler host-fails
      host ${host} compiler ${compiler} error "${toolkit.host_problem}"
      INSTALL install-supported-host ${name_one}
    )
  elseif(NOT toolkit.libc_clash STREQUAL "")
    _cuda_arch_lookup(row libc_clashes ${toolkit.libc_clash} fixed_in)
    _cuda_arch_phrase(release or-newer release ${row.fixed_in})
    _cuda_arch_install_toolkit_remedy(remedies ${release})
    _cuda_arch_phrase(container use-older-glibc)
    _cuda_arch_add_remedy(remedies INSTALL ${container})
    _cuda_arch_add_finding(
      finding libc-conflict libc-conflict
      glibc ${toolkit.glibc} compiler ${compiler} function ${toolkit.libc_clash}
      REMEDIES "${remedies}"
    )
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
  # Only a full file name gives the minor version: libcudart.so.11.0 serves all of CUDA 11.
  if(toolkit.cudart_file MATCHES "\\.so\\.(([0-9]+\\.[0-9]+)\\.[0-9]+|([0-9]+)(\\.0)?)$")
    set(release "${CMAKE_MATCH_2}${CMAKE_MATCH_3}")
    string(FIND "${toolkit.release}." "${release}." at)
    if(NOT at EQUAL 0)
      _cuda_arch_phrase(phrase foreign-runtime release ${release} file "${toolkit.cudart_file}")
      list(APPEND parts ${phrase})
    endif()
  endif()
  set(${out} "${parts}" PARENT_SCOPE)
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
