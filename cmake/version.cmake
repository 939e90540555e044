# The version of CudaArchDetect.

function(_cuda_arch_version out)
  set(${out} 0.2.0 PARENT_SCOPE)
endfunction()
