# Judges what a validation program reported (probe/validate/harness.cuh).

# The finding for a check that failed: that of its CUDA error, where that has one.
function(_cuda_arch_failed_check_finding out check promised)
  _cuda_arch_unpack(check name capability check detail error)
  _cuda_arch_dotted(dotted "${check.capability}")
  _cuda_arch_lookup(row cuda_errors "${check.error}" finding meaning remedy)
  set(message "${check.check} failed on ${check.name} (${dotted}): ${check.detail}")
  if(row.finding STREQUAL "")
    set(row.finding validation-failed)
    set(row.remedy "run cuda-arch doctor; if it finds nothing, suspect the driver or the GPU")
  else()
    string(APPEND message "\nThat is error ${check.error}: ${row.meaning}.")
  endif()
  if(row.finding MATCHES "gpu-not-covered|ptx-too-new")
    string(APPEND message " The program was built for \"${promised}\".")
  elseif(row.finding STREQUAL "gpu-busy")
    string(APPEND message " The build is not at fault.")
  endif()
  set(finding "")
  _cuda_arch_add_finding(finding ${row.finding} SEVERITY error "${message}" FIX "${row.remedy}")
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# "90a machine code" or "80 PTX, compiled at start"
function(_cuda_arch_image_text out images)
  string(REPLACE "-real" " machine code" text "${images}")
  string(REPLACE "-virtual" " PTX, compiled at start" text "${text}")
  string(REPLACE ";" " or " text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# An error unless <image>, which ran for <check>, is one that <promised> gives its GPU; else "".
function(_cuda_arch_image_finding out check image promised toolkit)
  _cuda_arch_unpack(check name capability)
  _cuda_arch_built_images(images "${promised}" "${toolkit}")
  # It ran, so this driver is as lenient as any.
  _cuda_arch_serving_images(expected "${images}" ${check.capability} 999)
  set(finding "")
  if(NOT promised STREQUAL "OFF" AND NOT image IN_LIST expected)
    _cuda_arch_dotted(dotted "${check.capability}")
    _cuda_arch_image_text(ran "${image}")
    _cuda_arch_image_text(expected "${expected}")
    if(expected STREQUAL "")
      set(expected nothing)
    endif()
    _cuda_arch_add_finding(
      finding validation-failed
      "${check.name} (${dotted}) ran ${ran}, but the plan \"${promised}\" promised ${expected}."
      FIX "remove other settings of CMAKE_CUDA_ARCHITECTURES, any -arch or -gencode in "
      "CMAKE_CUDA_FLAGS and NVCC_APPEND_FLAGS, and CUDA_FORCE_PTX_JIT"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# What compute-sanitizer's <output> amounts to: a record of verdict (clean, handled, faults or
# unsupported) and count. Libraries try calls that may fail, and handle the errors themselves.
function(_cuda_arch_sanitizer_verdict out output)
  string(REGEX MATCHALL "========= Program hit " handled "${output}")
  list(LENGTH handled count)
  if(output MATCHES "Device not supported|Failed to initialize WDDM")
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
  set(${out} "&verdict=${verdict}&count=${count}" PARENT_SCOPE)
endfunction()
