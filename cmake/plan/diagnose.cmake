# Makes a machine of what facts/machine.cmake observed. A machine is a record:
#   gpus                          records of name, capability, driver_version and driver_cuda
#   driver_version, driver_cuda   580.65.06 and 13.0
#   source                        local, snapshots or nowhere
#   platform, scheduler           for advice
#   findings                      why GPUs are missing or will not start

function(_cuda_arch_diagnose out seen)
  _cuda_arch_unpack(seen nvml cuda real_file kernel_version platform scheduler)
  set(nvml "${seen.nvml}")
  set(cuda "${seen.cuda}")
  _cuda_arch_unpack(nvml version items)
  _cuda_arch_unpack(cuda status version items)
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
  list(FILTER listed INCLUDE REGEX "&status=0&")
  _cuda_arch_record(driver "" driver_version "${driver_version}" driver_cuda "${reach}")
  set(gpus "")
  foreach(gpu IN LISTS listed)
    list(APPEND gpus "${gpu}${driver}")
  endforeach()

  if(nvml.items MATCHES "&mig=1")
    list(APPEND seen.platform mig)
  endif()
  if(cuda.items MATCHES "&mode=[123]")
    list(APPEND seen.platform exclusive)
  endif()
  _cuda_arch_record(seen "${seen}" platform "${seen.platform}")
  _cuda_arch_driver_finding(findings "${seen}")
  _cuda_arch_record(
    machine ""
    source local gpus "${gpus}" driver_version "${driver_version}" driver_cuda "${driver_cuda}"
    driver_file "${seen.real_file}" platform "${seen.platform}" scheduler "${seen.scheduler}"
    findings "${findings}"
  )
  set(${out} "${machine}" PARENT_SCOPE)
endfunction()

# A machine that was not looked at, for the reason given.
function(_cuda_arch_unseen_machine out reason)
  set(findings "")
  _cuda_arch_add_finding(
    findings no-device "No GPU was looked for: ${reason}."
    FIX
    "name the GPUs with -DCUDA_ARCH_DETECT_REQUEST=<list> or -DCUDA_ARCH_DETECT_MACHINES=<snapshots>"
  )
  _cuda_arch_record(machine "" source nowhere findings "${findings}")
  set(${out} "${machine}" PARENT_SCOPE)
endfunction()
