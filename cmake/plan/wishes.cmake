# Judges what a target asks for by itself, outside the plan.

# A warning if <wish> (a record of list and flags), which <targets> share, will not build or will
# not run on a GPU that the plan serves; else "".
function(_cuda_arch_wish_finding out wish targets outcome)
  _cuda_arch_unpack(wish list flags)
  _cuda_arch_unpack(outcome machine toolkit plan)
  _cuda_arch_unpack(outcome.plan served)
  _cuda_arch_unpack(outcome.toolkit targets default_target)
  list(LENGTH targets count)
  list(SUBLIST targets 0 5 names)
  list(JOIN names ", " names)
  set(subject "Target ${names}")
  if(count GREATER 5)
    math(EXPR more "${count} - 5")
    set(subject "Targets ${names} and ${more} more")
  elseif(count GREATER 1)
    set(subject "Targets ${names}")
  endif()
  string(
    CONCAT
    fix
    "create the target after include(CudaArchDetect), and remove its own CUDA_ARCHITECTURES, "
    "-arch and -gencode settings; for code that needs certain GPUs, use cuda_arch_target()"
  )

  set(finding "")
  if(NOT "${wish.list};" MATCHES "^(([0-9]+[af]?(-real|-virtual)?)?;)*$|^(native|all|all-major);$")
    _cuda_arch_add_finding(
      finding bad-request SEVERITY warning
      "${subject}: CUDA_ARCHITECTURES is \"${wish.list}\", which CMake cannot build." FIX "${fix}"
    )
    set(${out} "${finding}" PARENT_SCOPE)
    return()
  endif()

  set(text "${wish.list} ${wish.flags}")
  set(reason "")
  if(text STREQUAL " ")
    set(text "${outcome.toolkit.default_target}")
    set(reason " It has no list, so it gets the compiler's default.")
  endif()
  _cuda_arch_parse_request(request "${text}" "${subject}")
  _cuda_arch_unpack(request keywords images)
  _cuda_arch_pluck(present "${outcome.plan.served}" capability)
  _cuda_arch_record(
    own "" keywords "${request.keywords}" listed "${request.images}" detected "${present}"
  )
  _cuda_arch_requested_images(images "${own}" "${outcome.toolkit.targets}")
  _cuda_arch_unsupported_findings(finding "${images}" "${outcome.toolkit}")
  _cuda_arch_unpack(outcome.machine source)
  if(text MATCHES "native" AND (present STREQUAL "" OR NOT outcome.machine.source STREQUAL "local"))
    _cuda_arch_add_finding(
      finding gpu-not-covered
      "`native` does not see the GPUs that this build is for, and builds the compiler's default."
      FIX "${fix}"
    )
  elseif(finding STREQUAL "" AND images)
    _cuda_arch_architectures(architectures "${images}")
    _cuda_arch_judge_gpus(
      verdict "${architectures}" "${outcome.plan.served}" "${outcome.toolkit}" "${outcome.machine}"
      0
    )
    _cuda_arch_unpack(verdict findings)
    set(finding "${verdict.findings}")
    list(FILTER finding EXCLUDE REGEX "&code=gpu-too-new")
  endif()

  set(findings "")
  foreach(cause IN LISTS finding)
    _cuda_arch_unpack(cause code message)
    _cuda_arch_add_finding(
      findings ${cause.code} SEVERITY warning "${subject}: ${cause.message}${reason}" FIX "${fix}"
    )
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
