# Judges what a validation program reported (probe/validate/harness.cuh).
_cuda_arch_use(data/cuda_errors plan/driver_findings plan/runs_on plan/toolkit_fit request/images)

_cuda_arch_declare(
  check
  [[
  gpu         the GPU's number
  name        its name
  capability  its capability
  check       what was tried
  result      passed, skipped or failed
  detail      what was seen
  error       CUDA's error number, or 0
]]
)

function(_cuda_arch_checked_gpu out check)
  _cuda_arch_unpack(check name capability)
  _cuda_arch_record(gpu gpu name "${check.name}" capability "${check.capability}")
  set(${out} ${gpu} PARENT_SCOPE)
endfunction()

# The finding for a check that failed: that of its CUDA error, where that has one.
function(_cuda_arch_failed_check_finding out check promised)
  _cuda_arch_unpack(check check detail error)
  _cuda_arch_checked_gpu(gpu ${check})
  _cuda_arch_lookup(row cuda_errors "${check.error}" finding)
  set(meaning "")
  set(remedy RUN suspect-the-machine)
  if(row.finding STREQUAL "")
    set(row.finding validation-failed)
  else()
    _cuda_arch_phrase(meaning error-${check.error})
    _cuda_arch_error_remedy(usual ${check.error})
    set(remedy REMEDIES ${usual})
  endif()
  if(NOT row.finding MATCHES "gpu-not-covered|ptx-too-new|jit-setting")
    set(promised "")
  endif()
  string(REGEX MATCH "gpu-busy" busy ${row.finding})
  set(finding "")
  _cuda_arch_add_finding(
    finding ${row.finding} check-failed SEVERITY error
    check "${check.check}" gpu ${gpu} detail "${check.detail}" error "${check.error}"
    meaning "${meaning}" promised "${promised}" busy "${busy}" ${remedy}
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()

# A phrase for each of <images>, such as "90a machine code".
function(_cuda_arch_image_phrases out images)
  set(phrases "")
  foreach(image IN LISTS images)
    _cuda_arch_split_image(image ${image})
    _cuda_arch_phrase(phrase image-${image.form} target ${image.target})
    list(APPEND phrases ${phrase})
  endforeach()
  if(phrases STREQUAL "")
    _cuda_arch_phrase(phrases no-image)
  endif()
  set(${out} "${phrases}" PARENT_SCOPE)
endfunction()

# An error unless <image>, which ran for <check>, is one that <promised> gives its GPU; else "".
function(_cuda_arch_image_finding out check image promised toolkit)
  set(${out} "" PARENT_SCOPE)
  if(promised STREQUAL "OFF")
    return()
  endif()
  _cuda_arch_unpack(check capability)
  _cuda_arch_built_images(images "${promised}" "${toolkit}")
  # It ran, so this driver is as lenient as any.
  _cuda_arch_serving_images(expected "${images}" ${check.capability} 999)
  set(finding "")
  if(NOT image IN_LIST expected)
    _cuda_arch_checked_gpu(gpu ${check})
    _cuda_arch_image_phrases(ran ${image})
    _cuda_arch_image_phrases(expected "${expected}")
    _cuda_arch_add_finding(
      finding validation-failed other-image-ran
      gpu ${gpu} ran ${ran} promised "${promised}" expected "${expected}" EDIT remove-stray-flags
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# What compute-sanitizer's <output> amounts to: <prefix>.verdict (clean, handled, faults or
# unsupported) and .count. Libraries try calls that may fail, and handle the errors themselves.
function(_cuda_arch_sanitizer_verdict prefix output)
  string(REGEX MATCHALL "========= Program hit " handled "${output}")
  list(LENGTH handled count)
  if(
    output MATCHES "Device not supported|Failed to initialize WDDM|debugging features are disabled"
  )
    set(verdict unsupported)
  elseif(NOT output MATCHES "ERROR SUMMARY: ([0-9]+) error")
    set(verdict faults)
  elseif(CMAKE_MATCH_1 GREATER count)
    set(verdict faults)
    math(EXPR count "${CMAKE_MATCH_1} - ${count}")
  elseif(count GREATER 0)
    set(verdict handled)
  else()
    set(verdict clean)
  endif()
  set(${prefix}.verdict ${verdict} PARENT_SCOPE)
  set(${prefix}.count ${count} PARENT_SCOPE)
endfunction()
