# Judges GPUs against a list of architectures, and words one finding for each cause.

# GPUs that fare alike, merged: records of capability, driver_version, driver_cuda and label.
function(_cuda_arch_gpu_kinds out gpus)
  set(keys "")
  foreach(gpu IN LISTS gpus)
    _cuda_arch_unpack(gpu name capability driver_cuda where)
    set(key "${gpu.capability}_${gpu.driver_cuda}")
    _cuda_arch_dotted(dotted ${gpu.capability})
    set(label "${gpu.name} (${dotted})")
    if(NOT gpu.where STREQUAL "")
      string(APPEND label " in ${gpu.where}")
    endif()
    if(NOT key IN_LIST keys)
      list(APPEND keys ${key})
      set(first_${key} "${gpu}")
      set(label_${key} "")
    endif()
    string(FIND "${label_${key}}" "${label}" seen)
    if(seen EQUAL -1)
      _cuda_arch_extend(label_${key} ", " "${label}")
    endif()
  endforeach()
  set(kinds "")
  foreach(key IN LISTS keys)
    _cuda_arch_record(kind "${first_${key}}" label "${label_${key}}")
    list(APPEND kinds "${kind}")
  endforeach()
  set(${out} "${kinds}" PARENT_SCOPE)
endfunction()

# The one thing that is wrong for <gpu>, as <cause> or <cause>_<what sets it apart>; or "".
function(
  _cuda_arch_gpu_trouble
  out
  architectures
  gpu
  toolkit
  system
  minimum
)
  _cuda_arch_unpack(gpu capability driver_cuda)
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_age(age ${gpu.capability} "${toolkit}")
  _cuda_arch_driver_starts(starts "${gpu}" ${toolkit.release} ${system})
  set(coverage unjudged)
  if(NOT architectures STREQUAL "OFF")
    _cuda_arch_built_images(images "${architectures}" "${toolkit}")
    _cuda_arch_ptx_version(ptx_version ${toolkit.release})
    _cuda_arch_coverage(coverage "${images}" "${ptx_version}" "${gpu}")
  endif()

  set(trouble "")
  if(gpu.capability LESS minimum AND coverage STREQUAL "nothing")
    set(trouble below-minimum)
  elseif(age STREQUAL "old")
    _cuda_arch_lookup(row capabilities ${gpu.capability} last)
    set(trouble gpu-too-old_${row.last})
  elseif(NOT starts)
    set(trouble driver-too-old_${gpu.driver_cuda})
  elseif(coverage STREQUAL "nothing")
    set(trouble gpu-not-covered)
  elseif(coverage STREQUAL "ptx-too-new")
    set(trouble ptx-too-new_${gpu.driver_cuda})
  elseif(age STREQUAL "new")
    set(trouble gpu-too-new_${gpu.capability})
  endif()
  set(${out} "${trouble}" PARENT_SCOPE)
endfunction()

# A record of served (the kinds on which the code loads) and findings. <minimum> is the project's
# floor where it shaped the list, else 0.
function(
  _cuda_arch_judge_gpus
  out
  architectures
  kinds
  toolkit
  machine
  minimum
)
  _cuda_arch_unpack(machine system platform)
  set(served "")
  set(troubles "")
  foreach(kind IN LISTS kinds)
    _cuda_arch_gpu_trouble(
      trouble "${architectures}" "${kind}" "${toolkit}" "${machine.system}" "${minimum}"
    )
    if(trouble MATCHES "^$|^gpu-too-new")
      list(APPEND served "${kind}")
    endif()
    if(trouble STREQUAL "")
      continue()
    elseif(NOT trouble IN_LIST troubles)
      list(APPEND troubles ${trouble})
      set(kinds_${trouble} "")
    endif()
    list(APPEND kinds_${trouble} "${kind}")
  endforeach()

  set(findings "")
  _cuda_arch_record(
    context "${machine}"
    architectures "${architectures}" minimum "${minimum}" toolkit "${toolkit}"
  )
  foreach(trouble IN LISTS troubles)
    string(REGEX MATCH "^[a-z-]+" cause "${trouble}")
    _cuda_arch_gpu_finding(finding ${cause} "${kinds_${trouble}}" "${context}")
    list(APPEND findings "${finding}")
  endforeach()
  _cuda_arch_record(verdict "" served "${served}" findings "${findings}")
  set(${out} "${verdict}" PARENT_SCOPE)
endfunction()
