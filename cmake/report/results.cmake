# The result variables, as a record keyed by what follows CUDA_ARCH_DETECT_.
function(_cuda_arch_results out outcome)
  _cuda_arch_unpack(outcome machine toolkit libraries findings)
  _cuda_arch_unpack(outcome.machine gpus driver_version driver_cuda)
  _cuda_arch_unpack(outcome.toolkit version)
  _cuda_arch_usable_architectures(architectures "${outcome}")
  _cuda_arch_format(gencode gencode "${architectures}")
  _cuda_arch_format(torch torch "${architectures}")
  _cuda_arch_pluck(gpus "${outcome.machine.gpus}" capability)
  _cuda_arch_dotted(gpus "${gpus}")
  _cuda_arch_pluck(codes "${outcome.findings}" code)
  list(REMOVE_DUPLICATES codes)
  set(usable TRUE)
  if(outcome.findings MATCHES "&severity=error")
    set(usable FALSE)
  endif()
  _cuda_arch_record(
    results ""
    GENCODE_FLAGS "${gencode}" TORCH_LIST "${torch}" GPUS "${gpus}" FINDINGS "${codes}"
    DRIVER_VERSION "${outcome.machine.driver_version}" USABLE ${usable}
    DRIVER_CUDA_VERSION "${outcome.machine.driver_cuda}" TOOLKIT_VERSION
    "${outcome.toolkit.version}"
  )
  foreach(name IN ITEMS CUDART CUBLAS CUSOLVER)
    string(TOLOWER ${name} key)
    _cuda_arch_library_named(library "${outcome.libraries}" ${key})
    _cuda_arch_unpack(library version)
    _cuda_arch_record(results "${results}" ${name}_VERSION "${library.version}")
  endforeach()
  set(${out} "${results}" PARENT_SCOPE)
endfunction()
