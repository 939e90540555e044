# Makes a machine of what facts/machine.cmake observed.
_cuda_arch_use(plan/driver_findings)

function(_cuda_arch_diagnose out seen)
  _cuda_arch_unpack(seen nvml cuda real_file platform scheduler)
  set(nvml ${seen.nvml})
  set(cuda ${seen.cuda})
  _cuda_arch_unpack(nvml version items)
  _cuda_arch_unpack(cuda status version items failure)
  _cuda_arch_unpack_release(driver_cuda "${cuda.version}")
  set(driver_version "${nvml.version}")
  if(driver_version STREQUAL "" AND seen.real_file MATCHES "\\.so\\.([0-9][0-9][0-9]+\\.[0-9.]+)$")
    set(driver_version "${CMAKE_MATCH_1}")
  endif()

  # With these errors the GPUs are there, but the library that refused says little of the driver.
  set(listed "${cuda.items}")
  set(reach "${driver_cuda}")
  if(cuda.status MATCHES "^80[234]$")
    set(listed "${nvml.items}")
    if(NOT cuda.status EQUAL 802)
      set(reach "")
    endif()
  endif()
  _cuda_arch_where(listed "${listed}" status 0)
  set(gpus "")
  foreach(item IN LISTS listed)
    _cuda_arch_unpack(item name capability attributes)
    _cuda_arch_record(
      gpu gpu
      name "${item.name}" capability ${item.capability} driver_version "${driver_version}"
      driver_cuda "${reach}"
    )
    if(item.attributes)
      _cuda_arch_record(gpu ${gpu} details ${item})
    endif()
    list(APPEND gpus ${gpu})
  endforeach()

  _cuda_arch_where(divided "${nvml.items}" mig 1)
  if(divided)
    list(APPEND seen.platform mig)
  endif()
  _cuda_arch_where(exclusive "${cuda.items}" mode 1 2 3)
  if(exclusive)
    list(APPEND seen.platform exclusive)
  endif()
  _cuda_arch_record(seen ${seen} platform "${seen.platform}")
  _cuda_arch_driver_finding(findings ${seen})
  _cuda_arch_record(
    machine machine
    source local gpus "${gpus}" driver_version "${driver_version}" driver_cuda "${driver_cuda}"
    driver_file "${seen.real_file}" platform "${seen.platform}" scheduler "${seen.scheduler}"
    findings "${findings}"
  )
  if(cuda.failure)
    _cuda_arch_record(machine ${machine} is_unknown TRUE)
  endif()
  set(${out} ${machine} PARENT_SCOPE)
endfunction()

# A machine that was not looked at. <reason> is the id of a phrase.
function(_cuda_arch_unseen_machine out reason)
  _cuda_arch_phrase(reason ${reason})
  set(findings "")
  _cuda_arch_add_finding(
    findings no-device not-looked reason ${reason}
    SETTING name-the-gpus CUDA_ARCH_DETECT_REQUEST <list>
    SETTING set CUDA_ARCH_DETECT_MACHINES <snapshots>
  )
  _cuda_arch_record(machine machine source nowhere findings ${findings})
  set(${out} ${machine} PARENT_SCOPE)
endfunction()
