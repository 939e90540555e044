# The target of the run-time check.
_cuda_arch_use(facts/files)

# CudaArchDetect::runtime: the header cuda_arch/runtime.hpp, told what its user is built for.
function(_cuda_arch_define_runtime_target)
  if(TARGET CudaArchDetect::runtime)
    return()
  endif()
  _cuda_arch_home(home)
  add_library(CudaArchDetect::runtime INTERFACE IMPORTED GLOBAL)
  set_target_properties(
    CudaArchDetect::runtime
    PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${home}/probe/runtime"
      INTERFACE_COMPILE_DEFINITIONS
        "CUDA_ARCH_DETECT_BUILT_FOR=\"$<JOIN:$<TARGET_PROPERTY:CUDA_ARCHITECTURES>, >\""
  )
endfunction()
