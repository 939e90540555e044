# Keeps CMake's own cache entry, and CUDAARCHS, harmless to readers that lack our grammar.
_cuda_arch_use(apply/cmake_internals apply/request request/images)

_cuda_arch_declare(
  cache_entry
  [[
  absent         there was none before the include
  value          what the user had put in it
  architectures  what it holds until the end of configure
  keep           it holds that afterwards too
]]
)

# Folders outside the include's reach, and child CMakes such as check_language()'s, read the cache
# and CUDAARCHS. Until the configure ends, both hold something that CMake understands.
function(_cuda_arch_guard_other_readers architectures)
  _cuda_arch_cmake_accepts(accepted "${architectures}")
  if(NOT accepted)
    _cuda_arch_without_suffixes(architectures "${architectures}")
    _cuda_arch_images(images "${architectures}")
    _cuda_arch_architectures(architectures "${images}")
  endif()
  if(DEFINED ENV{CUDAARCHS})
    _cuda_arch_cmake_accepts(accepted "$ENV{CUDAARCHS}")
    if(NOT accepted)
      set(ENV{CUDAARCHS} "${architectures}")
    endif()
  endif()

  _cuda_arch_record(original cache_entry absent TRUE)
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    _cuda_arch_cmake_accepts(accepted "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
    if(accepted)
      return()
    endif()
    _cuda_arch_record(original cache_entry value "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
    set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "${architectures}")
  else()
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "Set by CudaArchDetect")
  endif()
  # Where CUDA is enabled ahead of the include, CMake may read the entry first next time.
  _cuda_arch_values_of(keep CMAKE_CUDA_COMPILER_LOADED)
  _cuda_arch_record(original "${original}" keep "${keep}" architectures "${architectures}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_ORIGINAL_CACHE "${original}")
  _cuda_arch_note_cache_entry()
endfunction()

# At the end of configure, gives the cache entry back to the user.
# Those of <targets> that were made ahead of the include took its text, which may be in our grammar.
function(_cuda_arch_restore_cache_entry targets context)
  _cuda_arch_global(original ORIGINAL_CACHE)
  _cuda_arch_unpack(original absent value keep architectures)
  _cuda_arch_unpack(context applied)
  if(NOT original.value STREQUAL "")
    _cuda_arch_replace_architectures("${targets}" "${original.value}" "${context.applied}")
  endif()
  get_property(_cuda_arch_cached CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE)
  if(original AND NOT original.keep AND _cuda_arch_cached STREQUAL original.architectures)
    if(original.absent)
      unset(CMAKE_CUDA_ARCHITECTURES CACHE)
    else()
      set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "${original.value}")
    endif()
  endif()
  _cuda_arch_note_cache_entry()
endfunction()

function(_cuda_arch_replace_architectures targets old new)
  foreach(target IN LISTS targets)
    get_target_property(architectures ${target} CUDA_ARCHITECTURES)
    if(architectures STREQUAL old)
      set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES "${new}")
    endif()
  endforeach()
endfunction()
