# Makes one machine of what facts/snapshots.cmake read, with a finding for each kind of trouble.

# <members> are GPUs, faults and problems, each with the count and first files of its snapshots.
function(_cuda_arch_fleet out members snapshot_count)
  set(gpus "")
  set(findings "")
  set(oldest "")
  foreach(member IN LISTS members)
    _cuda_arch_unpack(member problem fault capability driver_cuda count files names)
    if(member.problem STREQUAL "")
      list(TRANSFORM member.files REPLACE ".*/" "")
    endif()
    list(JOIN member.files ", " where)
    if(member.count GREATER 3)
      math(EXPR more "${member.count} - 3")
      string(APPEND where " and ${more} more")
    endif()

    if(NOT member.problem STREQUAL "")
      _cuda_arch_add_finding(
        findings bad-snapshot "${where} ${member.problem}."
        FIX "take it again on that machine with: cuda-arch snapshot > <name>.json"
      )
    elseif(member.capability STREQUAL "")
      if(
        NOT
          member.fault
            MATCHES
            "^(devices-hidden|stub-driver|driver-mismatch|compat-unsupported|system-not-ready|probe-failed|no-driver)$"
      )
        set(member.fault no-device)
      endif()
      _cuda_arch_add_finding(
        findings ${member.fault} "No working GPU was seen when ${where} was taken."
        FIX
        "run cuda-arch doctor on that machine, inside a job that has its GPUs, and take it again"
      )
    else()
      set(name "")
      foreach(named IN LISTS member.names)
        _cuda_arch_unpack(named name)
        _cuda_arch_extend(name " / " "${named.name}")
      endforeach()
      _cuda_arch_record(gpu "${member}" name "${name}" where "${where}" files "" names "")
      list(APPEND gpus "${gpu}")
      _cuda_arch_unpack(oldest driver_cuda)
      if(oldest.driver_cuda STREQUAL "" OR member.driver_cuda VERSION_LESS oldest.driver_cuda)
        set(oldest "${gpu}")
      endif()
    endif()
  endforeach()
  _cuda_arch_unpack(oldest driver_version driver_cuda)
  _cuda_arch_record(
    machine ""
    source snapshots snapshot_count ${snapshot_count} gpus "${gpus}" findings "${findings}"
    driver_version "${oldest.driver_version}" driver_cuda "${oldest.driver_cuda}"
  )
  set(${out} "${machine}" PARENT_SCOPE)
endfunction()
