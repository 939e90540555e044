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

# Those who use an exported target need not have the module.
function(_cuda_arch_keep_runtime_out_of_exports targets)
  foreach(target IN LISTS targets)
    get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
    if(libraries MATCHES "CudaArchDetect::runtime")
      set(optional "$<TARGET_NAME_IF_EXISTS:CudaArchDetect::runtime>")
      string(REPLACE "${optional}" CudaArchDetect::runtime libraries "${libraries}")
      string(REPLACE "$<LINK_ONLY:CudaArchDetect::runtime>" "" libraries "${libraries}")
      string(REPLACE CudaArchDetect::runtime "${optional}" libraries "${libraries}")
      set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES "${libraries}")
    endif()
  endforeach()
endfunction()
