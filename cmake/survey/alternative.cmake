# Makes a remedy of a toolchain that is on this machine and does better.
_cuda_arch_use(plan/toolchain)

# The findings of <choice>; those that <better> is free of now name it as their remedy.
function(_cuda_arch_name_alternative out choice better settings)
  _cuda_arch_unpack(choice findings toolkit)
  _cuda_arch_unpack(better findings toolkit)
  _cuda_arch_unpack(settings host_in_environment front)
  _cuda_arch_unpack(choice.toolkit toolchain stray_wheels)
  _cuda_arch_unpack(better.toolkit toolchain host_title cxx trial)
  set(old "${choice.toolkit.toolchain}")
  set(new "${better.toolkit.toolchain}")
  _cuda_arch_unpack(old command host nvcc)
  _cuda_arch_unpack(new command host nvcc)

  set(variables "")
  if(new.nvcc AND NOT new.nvcc STREQUAL old.nvcc)
    string(REGEX REPLACE "/bin/[^/]+$" "" root "${new.nvcc}")
    list(APPEND variables CUDAToolkit_ROOT "${root}")
  elseif(NOT new.command STREQUAL old.command)
    list(APPEND variables CMAKE_CUDA_COMPILER "${new.command}")
  endif()
  set(host "")
  set(unset "")
  if(NOT new.host STREQUAL old.host)
    list(APPEND variables CMAKE_CUDA_HOST_COMPILER "${new.host}")
    set(host "${better.toolkit.host_title}")
    if(settings.host_in_environment AND NOT settings.front MATCHES "command|flags")
      set(unset CUDAHOSTCXX)
    endif()
  endif()
  if(better.toolkit.cxx)
    list(APPEND variables CMAKE_CXX_COMPILER "${better.toolkit.cxx}")
  endif()
  _cuda_arch_phrase(
    switch use-other-toolchain
    toolkit ${better.toolkit} tried "${better.toolkit.trial}" host "${host}" unset "${unset}" ${variables}
  )

  _cuda_arch_pluck(remaining "${better.findings}" code)
  set(findings "")
  foreach(finding IN LISTS choice.findings)
    _cuda_arch_unpack(finding code remedies)
    _cuda_arch_toolkit_penalty(penalty "${finding}")
    if(penalty GREATER 0 AND NOT finding.code IN_LIST remaining)
      # These have a remedy that needs no other toolkit, which stays.
      if(
        NOT finding.code MATCHES "^(ptx-too-new|arch-unsupported)$"
        AND NOT (finding.code STREQUAL "toolkit-mixed" AND choice.toolkit.stray_wheels)
      )
        set(finding.remedies "")
      endif()
      _cuda_arch_add_remedy(finding.remedies VARIABLE ${switch})
      _cuda_arch_record(finding ${finding} remedies "${finding.remedies}")
    endif()
    list(APPEND findings "${finding}")
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
