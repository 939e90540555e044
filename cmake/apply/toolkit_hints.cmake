# Helps CMake's and Torch's find modules with toolkits whose layout they do not know. Each hint
# takes effect only where the module has itself settled on such a toolkit.
_cuda_arch_use(facts/files)

function(_cuda_arch_help_find_toolkit outcome)
  _cuda_arch_unpack(outcome toolkit)
  _cuda_arch_unpack(outcome.toolkit unnamed_folder)
  # nvcc adds its own -L flags to this variable, and CMake links with what nvcc says that it uses.
  set(flag "")
  if(NOT outcome.toolkit.unnamed_folder STREQUAL "")
    set(flag "\"-L${outcome.toolkit.unnamed_folder}\"")
  endif()
  _cuda_arch_hint(LIBRARIES "${flag}")

  _cuda_arch_global(watching FINDING_IS_WATCHED)
  if(NOT watching)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_FINDING_IS_WATCHED TRUE)
    variable_watch(CUDAToolkit_BIN_DIR _cuda_arch_name_versioned_libraries)
    variable_watch(CUDA_TOOLKIT_TARGET_DIR _cuda_arch_name_target_folder)
    variable_watch(CUDA_TOOLKIT_INCLUDE _cuda_arch_name_versioned_libraries)
  endif()
endfunction()

# Sets an environment variable for this configure, unless the user has.
function(_cuda_arch_hint name value)
  _cuda_arch_global(earlier HINT_${name})
  set(current "${earlier}")
  if(DEFINED ENV{${name}})
    set(current "$ENV{${name}}")
  endif()
  if(current STREQUAL earlier)
    set(ENV{${name}} "${value}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_HINT_${name} "${value}")
  endif()
endfunction()

# A project that knows nothing of the module is left as it was until it enables CUDA. Torch enables
# it after it has looked.
macro(_cuda_arch_return_unless_cuda_is_used)
  _cuda_arch_global(context MAIN_CONTEXT)
  _cuda_arch_unpack(context settings)
  _cuda_arch_unpack(context.settings injected)
  if(
    NOT value
    OR
      (context.settings.injected AND NOT CMAKE_CUDA_COMPILER_LOADED AND NOT file MATCHES "/Caffe2/")
  )
    return()
  endif()
endmacro()

# FindCUDA, which Torch uses, misses conda's headers below the toolkit <value>, and then tries these.
function(_cuda_arch_name_target_folder variable access value file)
  _cuda_arch_return_unless_cuda_is_used()
  _cuda_arch_glob(folders "${value}" "targets/*/include")
  if(folders MATCHES "^([^;]*)/include$")
    _cuda_arch_hint(CUDA_INC_PATH "${CMAKE_MATCH_1}")
    _cuda_arch_hint(CUDA_LIB_PATH "${CMAKE_MATCH_1}")
  endif()
endfunction()

# NVIDIA's wheels have libcublas.so.13 and no libcublas.so, so the find modules would miss it, and
# perhaps take another toolkit's. They keep what is already in their cache entries. <value> is the
# bin or include folder that one has settled on.
function(_cuda_arch_name_versioned_libraries variable access value file)
  _cuda_arch_return_unless_cuda_is_used()
  _cuda_arch_global(done LIBRARIES_OF)
  if(value STREQUAL done)
    return()
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_LIBRARIES_OF "${value}")
  get_filename_component(folder "${value}/../lib" ABSOLUTE)
  if(EXISTS "${folder}/libcudart.so" OR NOT EXISTS "${folder}/libcudart_static.a")
    return()
  endif()
  _cuda_arch_glob(files "${folder}" "lib*.so.*")
  foreach(library IN LISTS files)
    string(REGEX REPLACE "^.*/lib([^/]+)\\.so\\.[^/]*$" "CUDA_\\1_LIBRARY" entries "${library}")
    if(entries STREQUAL "CUDA_cudart_LIBRARY")
      list(APPEND entries CUDA_CUDART CUDA_CUDART_LIBRARY)
    endif()
    foreach(entry IN LISTS entries)
      if(NOT ${entry})
        set(${entry} "${library}" CACHE FILEPATH "Path to a library." FORCE)
        mark_as_advanced(${entry})
      endif()
    endforeach()
  endforeach()
endfunction()
