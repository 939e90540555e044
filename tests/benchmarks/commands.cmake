# Each subcommand, cold (with an empty cache) and warm, and nvcc's own device query.

_cuda_arch_find_program(query __nvcc_device_query)
foreach(round RANGE 1 ${RUNS})
  foreach(
    call
    IN
    ITEMS
    flags
    "flags --format gencode all"
    doctor
    devices
    snapshot
    "explain --gpu RTX4090 --driver 550"
    "new made"
    bundle
  )
    separate_arguments(arguments UNIX_COMMAND "${call}")
    file(REMOVE_RECURSE "${WORK}/cache")
    foreach(state IN ITEMS cold warm warm warm)
      file(REMOVE_RECURSE "${WORK}/made")
      measure("${call}, ${state}" "${CUDA_ARCH}" ${arguments})
    endforeach()
  endforeach()
  if(query)
    measure("nvcc's device query" ANY "${query}")
  endif()
  if(round LESS_EQUAL 3)
    file(REMOVE_RECURSE "${WORK}/cache")
    measure("validate, cold" "${CUDA_ARCH}" validate)
  endif()
endforeach()
