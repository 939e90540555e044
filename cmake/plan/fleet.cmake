# Makes one machine of what facts/snapshots.cmake read, with a finding for each kind of trouble.

function(_cuda_arch_fleet out groups snapshot_count)
  set(gpus "")
  set(findings "")
  set(oldest "")
  set(faults devices-hidden stub-driver driver-mismatch compat-unsupported system-not-ready)
  list(APPEND faults probe-failed no-driver)
  foreach(group IN LISTS groups)
    _cuda_arch_unpack(group problem fault capability driver_version driver_cuda count files names)
    if(group.problem STREQUAL "")
      list(TRANSFORM group.files REPLACE ".*/" "")
    endif()
    _cuda_arch_first_few(where "${group.files}" ${group.count} 3)

    if(group.problem)
      _cuda_arch_add_finding(
        findings bad-snapshot bad-snapshot files ${where} problem ${group.problem}
        RUN take-snapshot-again
      )
    elseif(group.capability STREQUAL "")
      if(NOT group.fault IN_LIST faults)
        set(group.fault no-device)
      endif()
      _cuda_arch_add_finding(
        findings ${group.fault} snapshot-saw-no-gpu files ${where} RUN diagnose-that-machine
      )
    else()
      set(name "")
      foreach(named IN LISTS group.names)
        _cuda_arch_unpack(named word)
        _cuda_arch_extend(name " / " "${named.word}")
      endforeach()
      _cuda_arch_record(
        gpu gpu
        name "${name}" capability ${group.capability} where ${where}
        driver_version "${group.driver_version}" driver_cuda "${group.driver_cuda}"
      )
      list(APPEND gpus ${gpu})
      _cuda_arch_unpack(oldest driver_cuda)
      if(oldest.driver_cuda STREQUAL "" OR group.driver_cuda VERSION_LESS oldest.driver_cuda)
        set(oldest ${gpu})
      endif()
    endif()
  endforeach()
  _cuda_arch_unpack(oldest driver_version driver_cuda)
  _cuda_arch_record(
    machine machine
    source snapshots snapshot_count ${snapshot_count} gpus "${gpus}" findings "${findings}"
    driver_version "${oldest.driver_version}" driver_cuda "${oldest.driver_cuda}"
  )
  set(${out} ${machine} PARENT_SCOPE)
endfunction()
