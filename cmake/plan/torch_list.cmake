# Fits a list to what PyTorch's cpp_extension takes: no `f` target, and not every capability.
_cuda_arch_use(plan/runs_on request/images)

# <outcome> with such a list, and with a finding for each difference.
function(_cuda_arch_fit_to_torch out outcome)
  _cuda_arch_unpack(outcome plan toolkit findings)
  _cuda_arch_unpack(outcome.plan architectures listed detected)
  _cuda_arch_torch_architectures(
    fitted "${outcome.plan.architectures}" ${outcome.toolkit} ${outcome.plan.listed} ${outcome.plan.detected}
  )
  list(APPEND outcome.findings ${fitted.findings})
  _cuda_arch_record(plan ${outcome.plan} architectures "${fitted}")
  _cuda_arch_record(outcome ${outcome} plan ${plan} findings "${outcome.findings}")
  set(${out} ${outcome} PARENT_SCOPE)
endfunction()

# Sets <out> to such a list for <architectures>, and <out>.findings to the differences. Further
# arguments are the images and capabilities that it is an error to leave out.
function(_cuda_arch_torch_architectures out architectures toolkit)
  _cuda_arch_images(images "${architectures}")
  set(fitted "")
  set(findings "")
  foreach(image IN LISTS images)
    _cuda_arch_split_image(image ${image})
    if(image.capability EQUAL 88 OR image.capability LESS 35)
      set(severity note)
      if(image IN_LIST ARGN OR image.capability IN_LIST ARGN)
        set(severity error)
      endif()
      _cuda_arch_add_finding(
        findings arch-unsupported torch-lacks-target SEVERITY ${severity} target ${image.target}
        EDIT pass-gencode-to-torch
      )
    elseif(image.suffix STREQUAL "f")
      _cuda_arch_family_members(members ${image.target} ${toolkit})
      _cuda_arch_add_finding(
        findings arch-unsupported torch-lacks-families SEVERITY note
        target ${image.target} members "${members}" EDIT pass-gencode-to-torch
      )
      list(TRANSFORM members APPEND -real)
      list(APPEND fitted ${members})
    else()
      list(APPEND fitted ${image})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES findings)
  _cuda_arch_sorted(fitted "${fitted}")
  _cuda_arch_architectures(architectures "${fitted}")
  set(${out} "${architectures}" PARENT_SCOPE)
  set(${out}.findings "${findings}" PARENT_SCOPE)
endfunction()

# The `a` targets of <toolkit> for the GPUs that the `f` target <family> serves.
function(_cuda_arch_family_members out family toolkit)
  _cuda_arch_unpack(toolkit targets)
  set(members "")
  foreach(target IN LISTS toolkit.targets)
    if(target MATCHES "^([0-9]+)a$")
      _cuda_arch_serving_images(serving ${family}-real ${CMAKE_MATCH_1})
      if(serving)
        list(APPEND members ${target})
      endif()
    endif()
  endforeach()
  set(${out} "${members}" PARENT_SCOPE)
endfunction()
