# Whether a built file holds what its plan promised, on any GPU.
_cuda_arch_use(plan/runs_on request/images)

# Errors where <binary> lacks what <architectures> promised. <partial_lists> are the lists that
# cuda_arch_select() narrowed on purpose, each with commas.
function(_cuda_arch_promise_findings out binary architectures partial_lists)
  _cuda_arch_unpack(binary file groups)
  _cuda_arch_images(promised "${architectures}")
  _cuda_arch_is_built_per_gpu(per_gpu "${binary}")
  set(findings "")
  set(kept "")
  set(short "")
  set(lacking "")
  foreach(group IN LISTS binary.groups)
    _cuda_arch_group_images(images "${group}")
    _cuda_arch_broken_promises(broken "${promised}" "${images}")
    _cuda_arch_architectures(own "${images}")
    string(REPLACE ";" "," own "${own}")
    if(broken STREQUAL "")
      list(APPEND kept "${group}")
    elseif(NOT own IN_LIST partial_lists)
      list(APPEND short "${group}")
      list(APPEND lacking ${broken})
    endif()
  endforeach()

  if(binary.groups STREQUAL "")
    _cuda_arch_add_finding(
      findings gpu-not-covered file-has-no-kernels file "${binary.file}" EDIT check-other-target
    )
  elseif(short AND NOT (per_gpu AND kept))
    _cuda_arch_group_phrases(groups "${short}")
    _cuda_arch_architectures(lacking "${lacking}")
    _cuda_arch_add_finding(
      findings gpu-not-covered promise-broken
      file "${binary.file}" promised "${architectures}" lacking "${lacking}" groups "${groups}"
      EDIT remove-own-list
    )
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# Those of the <promised> images for whose GPU <images> have nothing of the same kind.
function(_cuda_arch_broken_promises out promised images)
  set(broken "")
  foreach(promise IN LISTS promised)
    _cuda_arch_split_image(promise ${promise})
    set(capability ${promise.capability})
    set(candidates "${images}")
    # Only plain PTX reaches the future GPUs that plain PTX was promised for.
    if(promise MATCHES "[0-9]-virtual")
      list(FILTER candidates INCLUDE REGEX "[0-9]-virtual")
    else()
      string(REGEX MATCH "-.*" kind "${promise}")
      list(FILTER candidates INCLUDE REGEX "${kind}")
    endif()
    _cuda_arch_serving_images(serving "${candidates}" ${capability})
    if(serving STREQUAL "")
      list(APPEND broken ${promise})
    endif()
  endforeach()
  set(${out} "${broken}" PARENT_SCOPE)
endfunction()
