# The global property _CUDA_ARCH_<name>, or "". By itself, get_property() would unset <out>, and so
# uncover any cache entry of the project's that has the same name.
function(_cuda_arch_global out name)
  get_property(_cuda_arch_value GLOBAL PROPERTY _CUDA_ARCH_${name})
  set(${out} "" PARENT_SCOPE)
  if(DEFINED _cuda_arch_value)
    set(${out} "${_cuda_arch_value}" PARENT_SCOPE)
  endif()
endfunction()
