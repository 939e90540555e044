# Judges GPUs against a list of architectures, and gives one finding for each cause.
_cuda_arch_use(data/capabilities plan/gpu_findings plan/runs_on plan/toolkit_fit)

# One GPU for each capability and driver among <gpus>, which lists those that fare `alike`.
function(_cuda_arch_gpu_kinds out gpus)
  list(REMOVE_DUPLICATES gpus)
  set(keys "")
  foreach(gpu IN LISTS gpus)
    _cuda_arch_unpack(gpu name capability driver_cuda where)
    set(key "${gpu.capability}_${gpu.driver_cuda}")
    if(NOT key IN_LIST keys)
      list(APPEND keys ${key})
      set(first_${key} ${gpu})
      set(alike_${key} "")
    endif()
    _cuda_arch_record(
      named gpu name "${gpu.name}" capability ${gpu.capability} where "${gpu.where}"
    )
    list(APPEND alike_${key} ${named})
  endforeach()
  set(kinds "")
  foreach(key IN LISTS keys)
    list(REMOVE_DUPLICATES alike_${key})
    _cuda_arch_record(kind ${first_${key}} alike "${alike_${key}}")
    list(APPEND kinds ${kind})
  endforeach()
  set(${out} "${kinds}" PARENT_SCOPE)
endfunction()

# The one thing that is wrong for <gpu>, as <cause> or <cause>_<what sets it apart>; or "".
function(_cuda_arch_gpu_trouble out architectures gpu toolkit system minimum)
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
  if(gpu.capability LESS minimum)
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

_cuda_arch_declare(
  verdict
  [[
  served    the kinds of GPU on which the code loads
  findings  one for each kind of trouble
]]
)

# <minimum> is the project's lowest capability, or 0.
function(_cuda_arch_judge_gpus out architectures kinds toolkit machine minimum)
  _cuda_arch_unpack(machine system)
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
  foreach(trouble IN LISTS troubles)
    set(gpus "${kinds_${trouble}}")
    if(trouble STREQUAL "below-minimum")
      _cuda_arch_below_minimum_finding(finding "${gpus}" ${minimum})
    elseif(trouble MATCHES "^gpu-too-old")
      _cuda_arch_old_gpu_finding(finding "${gpus}" ${toolkit})
    elseif(trouble MATCHES "^driver-too-old")
      _cuda_arch_old_driver_finding(finding "${gpus}" ${toolkit} ${machine})
    elseif(trouble MATCHES "^ptx-too-new")
      _cuda_arch_new_ptx_finding(finding "${gpus}" "${architectures}" ${toolkit} ${machine})
    elseif(trouble STREQUAL "gpu-not-covered")
      _cuda_arch_uncovered_finding(finding "${gpus}" "${architectures}" ${toolkit})
    else()
      _cuda_arch_new_gpu_finding(finding "${gpus}" ${toolkit})
    endif()
    list(APPEND findings ${finding})
  endforeach()
  _cuda_arch_record(verdict verdict served "${served}" findings "${findings}")
  set(${out} "${verdict}" PARENT_SCOPE)
endfunction()

# jit-setting for those of <gpus> that <variables> leave with nothing in <architectures>, or "".
function(_cuda_arch_jit_finding out variables architectures gpus toolkit)
  _cuda_arch_built_images(images "${architectures}" ${toolkit})
  _cuda_arch_images_under_jit_setting(images "${images}" "${variables}")
  set(left_out "")
  foreach(gpu IN LISTS gpus)
    _cuda_arch_unpack(toolkit release)
    _cuda_arch_ptx_version(ptx_version ${toolkit.release})
    _cuda_arch_coverage(coverage "${images}" "${ptx_version}" ${gpu})
    if(NOT coverage MATCHES "^(sass|ptx)$")
      list(APPEND left_out ${gpu})
    endif()
  endforeach()
  set(finding "")
  if(left_out)
    _cuda_arch_add_finding(
      finding jit-setting jit-leaves-nothing
      variables "${variables}" gpus "${left_out}" architectures "${architectures}"
      VARIABLE unset-variables variables "${variables}"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()
