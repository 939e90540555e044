# The most exact finding for a toolchain that may not work.
_cuda_arch_use(data/toolkits facts/toolkit plan/gpu_findings)

# <mixed> are the phrases for its foreign parts. Gives "" if nothing is wrong after all.
function(_cuda_arch_toolchain_fault out toolkit cpu mixed)
  _cuda_arch_unpack(toolkit problem host_problem cpu libc_clash trial link_target)
  _cuda_arch_unpack(toolkit.trial failed)
  set(finding "")
  if(toolkit.problem)
    _cuda_arch_no_toolkit_finding(finding ${toolkit})
  elseif(toolkit.link_target AND (mixed OR toolkit.host_problem OR toolkit.trial.failed))
    _cuda_arch_toolchain_phrases(${toolkit})
    _cuda_arch_add_finding(
      finding toolchain-broken compiler-is-link compiler ${compiler}
      VARIABLE set CMAKE_CUDA_COMPILER "${toolkit.link_target}"
    )
  elseif(mixed)
    _cuda_arch_mixed_finding(finding ${toolkit} "${mixed}")
  elseif(cpu AND toolkit.cpu AND NOT toolkit.cpu STREQUAL cpu)
    _cuda_arch_toolchain_phrases(${toolkit})
    _cuda_arch_add_finding(
      finding host-compiler host-for-other-cpu host ${host} builds ${toolkit.cpu} wanted ${cpu}
      VARIABLE name-cross-compiler CMAKE_CUDA_HOST_COMPILER "<its path>"
    )
  elseif(NOT toolkit.host_problem STREQUAL "")
    _cuda_arch_preprocessor_finding(finding ${toolkit})
  elseif(NOT toolkit.libc_clash STREQUAL "")
    _cuda_arch_libc_finding(finding ${toolkit} ${toolkit.libc_clash})
  elseif(toolkit.trial.failed)
    _cuda_arch_trial_finding(finding ${toolkit})
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# Sets `compiler` and `host` to the phrases that name them.
function(_cuda_arch_toolchain_phrases toolkit)
  _cuda_arch_unpack(toolkit command host host_title)
  _cuda_arch_phrase(compiler cuda-compiler toolkit ${toolkit} command "${toolkit.command}")
  _cuda_arch_phrase(host host-compiler title "${toolkit.host_title}" path "${toolkit.host}")
  set(compiler ${compiler} PARENT_SCOPE)
  set(host ${host} PARENT_SCOPE)
endfunction()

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

function(_cuda_arch_mixed_finding out toolkit parts)
  _cuda_arch_unpack(toolkit release stray_wheels pip)
  _cuda_arch_toolchain_phrases(${toolkit})
  set(remedy VARIABLE remove-other-toolkit)
  if(toolkit.stray_wheels)
    _cuda_arch_phrase(wheels foreign-wheels wheels "${toolkit.stray_wheels}")
    list(PREPEND parts ${wheels})
    list(TRANSFORM toolkit.stray_wheels REPLACE "(.*) .*" "\"\\1==${toolkit.release}.*\"")
    # In a --target folder, an upgrade of one wheel would delete the files of the others.
    set(id pin-wheels-afresh)
    if(toolkit.pip)
      set(id pin-wheels)
    endif()
    _cuda_arch_phrase(pin ${id} pip "${toolkit.pip}" wheels "${toolkit.stray_wheels}")
    set(remedy INSTALL ${pin})
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding toolkit-mixed mixed-parts compiler ${compiler} parts "${parts}" ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_preprocessor_finding out toolkit)
  _cuda_arch_unpack(toolkit host_problem host_title newest_msvc)
  _cuda_arch_toolchain_phrases(${toolkit})
  string(REGEX MATCH "[0-9]+" version "${toolkit.host_title}")
  set(header_is_missing "(cuda_runtime[a-z_]*|host_config|host_defines)\\.h'?:? +(No|file not)")
  set(finding "")
  if(toolkit.host_problem MATCHES "${header_is_missing}")
    _cuda_arch_add_finding(
      finding no-toolkit no-runtime-headers compiler ${compiler} error "${toolkit.host_problem}"
      INSTALL install-runtime-headers
    )
  elseif(toolkit.host_problem MATCHES "Could not open output file")
    _cuda_arch_add_finding(
      finding toolchain-broken no-temporary-files compiler ${compiler}
      error "${toolkit.host_problem}" VARIABLE mend-temporary-folder
    )
  elseif(version GREATER toolkit.newest_msvc)
    string(REGEX REPLACE "^19" "14." toolset ${toolkit.newest_msvc})
    _cuda_arch_add_finding(
      finding host-compiler msvc-too-new host ${host} compiler ${compiler}
      newest ${toolkit.newest_msvc} INSTALL install-msvc-toolset toolset ${toolset}
    )
  elseif(toolkit.host_problem MATCHES "^(.*host_config\\.h)[:(].*-- *(.*)")
    get_filename_component(header "${CMAKE_MATCH_1}" ABSOLUTE)
    string(REGEX REPLACE " *\\.? *The nvcc flag.*" "" limit "${CMAKE_MATCH_2}")
    _cuda_arch_other_host_remedy(remedy ${toolkit})
    _cuda_arch_add_finding(
      finding host-compiler host-unsupported
      host ${host} compiler ${compiler} header "${header}" limit "${limit}" REMEDIES ${remedy}
    )
  else()
    _cuda_arch_host_fails_finding(finding ${toolkit} "${toolkit.host_problem}" "")
  endif()
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_other_host_remedy out toolkit)
  _cuda_arch_unpack(toolkit kind release host_title host_variable)
  _cuda_arch_host_limit(limit "${toolkit.release}" "${toolkit.host_title}")
  _cuda_arch_phrase(
    phrase install-supported-host limit "${limit}" CMAKE_CUDA_HOST_COMPILER "<its path>"
  )
  if(toolkit.kind STREQUAL "clang")
    _cuda_arch_phrase(phrase install-newer-clang CMAKE_CUDA_COMPILER "<its path>")
  endif()
  set(kind INSTALL)
  if(toolkit.host_variable)
    set(kind VARIABLE)
    _cuda_arch_phrase(phrase drop-host-variable variable ${toolkit.host_variable})
  endif()
  set(remedy "")
  _cuda_arch_add_remedy(remedy ${kind} ${phrase})
  set(${out} ${remedy} PARENT_SCOPE)
endfunction()

function(_cuda_arch_host_fails_finding out toolkit error log)
  _cuda_arch_unpack(toolkit kind release host_title asked_host)
  _cuda_arch_toolchain_phrases(${toolkit})
  _cuda_arch_host_limit(limit "${toolkit.release}" "${toolkit.host_title}")
  _cuda_arch_other_host_remedy(remedy ${toolkit})
  set(cause host-fails)
  if(toolkit.kind STREQUAL "clang")
    set(cause clang-fails)
  endif()
  set(finding "")
  _cuda_arch_add_finding(
    finding host-compiler ${cause} host ${host} compiler ${compiler} error "${error}" log "${log}"
    limit "${limit}" asked "${toolkit.asked_host}" REMEDIES ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_libc_finding out toolkit function)
  _cuda_arch_unpack(toolkit release glibc)
  _cuda_arch_toolchain_phrases(${toolkit})
  _cuda_arch_lookup(row libc_clashes ${function} fixed_in)
  _cuda_arch_phrase(release or-newer release "${row.fixed_in}")
  if(row.fixed_in STREQUAL "")
    _cuda_arch_phrase(release newer-than release ${toolkit.release})
  endif()
  _cuda_arch_install_toolkit_remedy(remedies ${release})
  _cuda_arch_phrase(container use-older-glibc)
  _cuda_arch_add_remedy(remedies INSTALL ${container})
  set(finding "")
  _cuda_arch_add_finding(
    finding libc-conflict libc-conflict
    glibc "${toolkit.glibc}" compiler ${compiler} function ${function} REMEDIES "${remedies}"
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

function(_cuda_arch_trial_finding out toolkit)
  _cuda_arch_unpack(toolkit trial stray_wheels)
  set(trial ${toolkit.trial})
  _cuda_arch_unpack(trial failed error log cxx problem)
  _cuda_arch_toolchain_phrases(${toolkit})
  _cuda_arch_phrase(error first-error error "${trial.error}" log "${trial.log}")
  set(broken toolchain-broken kernel-not-built compiler ${compiler} error ${error})
  set(finding "")
  if(trial.problem)
    _cuda_arch_add_finding(finding ${broken} problem ${trial.problem} RUN lift-memory-limit)
  elseif(trial.failed STREQUAL "cxx")
    # A project may have no C++ code, or none that needs the newer library.
    _cuda_arch_add_finding(
      finding host-compiler host-unlike-cxx SEVERITY warning host ${host} cxx "${trial.cxx}"
      error ${error} VARIABLE use-one-compiler
    )
  elseif(trial.error MATCHES "cannot find -lcuda(rt_static|devrt)")
    _cuda_arch_add_finding(finding ${broken} problem "" INSTALL install-static-runtime)
  elseif(trial.error MATCHES "cannot (execute|find) [^ a-z]*(as|ld)[^ a-z]*(:|$)")
    _cuda_arch_add_finding(finding ${broken} problem "" INSTALL install-binutils)
  elseif(toolkit.stray_wheels OR trial.error MATCHES "Unsupported \\.version|macro .__cudaLaunch")
    _cuda_arch_mixed_finding(finding ${toolkit} ${error})
  elseif(trial.error MATCHES "exception specification is incompatible[^\"]*\"([a-z0-9_]+)\"")
    _cuda_arch_libc_finding(finding ${toolkit} ${CMAKE_MATCH_1})
  elseif(trial.error MATCHES "/(c\\+\\+|clang|gcc|MSVC)/[^ ]*[(:][0-9]+|host_config")
    _cuda_arch_host_fails_finding(finding ${toolkit} "${trial.error}" "${trial.log}")
  else()
    _cuda_arch_add_finding(finding ${broken} problem "" INSTALL mend-toolchain)
  endif()
  set(${out} ${finding} PARENT_SCOPE)
endfunction()
