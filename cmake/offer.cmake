# What find_package() and add_subdirectory() do: they put this folder on the module path, so that
# include(CudaArchDetect) works, and speak up if that include never comes.

function(_cuda_arch_expect_include)
  get_property(is_offered GLOBAL PROPERTY _CUDA_ARCH_IS_OFFERED SET)
  get_property(role GLOBAL PROPERTY CMAKE_ROLE)
  if(role STREQUAL "PROJECT" AND NOT is_offered)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_IS_OFFERED TRUE)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _cuda_arch_check_for_include)
  endif()
endfunction()

function(_cuda_arch_join_module_path)
  list(FIND CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" place)
  if(place EQUAL -1)
    list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(CMAKE_MODULE_PATH "${CMAKE_MODULE_PATH}" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_arch_check_for_include)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  list(FIND languages CUDA place)
  if(COMMAND _cuda_arch_use)
    return()
  elseif(place EQUAL -1)
    message(STATUS "CudaArchDetect: not used, since nothing calls include(CudaArchDetect)")
  else()
    message(
      WARNING
      " CudaArchDetect was found but never included, so it has not chosen the architectures.\n"
      " Fix: add include(CudaArchDetect) before the first target is made."
    )
  endif()
endfunction()

_cuda_arch_expect_include()
_cuda_arch_join_module_path()
# Within a function, such as CPMAddPackage(), that change ends with the function. The folder then
# joins the module path wherever that is read.
if(DEFINED CMAKE_CURRENT_FUNCTION)
  variable_watch(CMAKE_MODULE_PATH _cuda_arch_join_module_path)
endif()
