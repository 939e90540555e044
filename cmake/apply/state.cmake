# What a build folder remembers between configures. It is in the cache, so that it outlives
# CMakeFiles/, where facts/store.cmake keeps what can be found out again.

# Sets state.<key> for each key.
function(_cuda_arch_read_state)
  _cuda_arch_values_of(state _CUDA_ARCH_DETECT_STATE)
  foreach(key IN LISTS ARGN)
    _cuda_arch_get_field(value "${state}" ${key})
    set(state.${key} "${value}" PARENT_SCOPE)
  endforeach()
endfunction()

function(_cuda_arch_write_state key value)
  _cuda_arch_values_of(state _CUDA_ARCH_DETECT_STATE)
  _cuda_arch_put_field(state ${key} "${value}")
  set(_CUDA_ARCH_DETECT_STATE "${state}" CACHE INTERNAL "What CudaArchDetect remembers")
endfunction()
