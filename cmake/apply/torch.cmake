# CUDA_ARCH_DETECT_TORCH. find_package(Torch) warns if CMAKE_CUDA_ARCHITECTURES is defined, turns it
# off, and puts flags for TORCH_CUDA_ARCH_LIST in CMAKE_CUDA_FLAGS, where no target can differ from
# the rest. So the list is hidden while Torch loads. The project may read those flags, so they stay
# until the end of each folder, and only then does the list take their place.
_cuda_arch_use(apply/cache_entry apply/state)

# The user's TORCH_CUDA_ARCH_LIST, which is not the one that an earlier include handed on.
function(_cuda_arch_torch_request out)
  _cuda_arch_global(handed TORCH_LIST)
  _cuda_arch_read_state(torch_list)
  if(DEFINED ENV{TORCH_CUDA_ARCH_LIST})
    set(state.torch_list "$ENV{TORCH_CUDA_ARCH_LIST}")
    _cuda_arch_write_state(torch_list "${state.torch_list}")
  endif()
  if(DEFINED TORCH_CUDA_ARCH_LIST AND NOT TORCH_CUDA_ARCH_LIST STREQUAL handed)
    set(state.torch_list "${TORCH_CUDA_ARCH_LIST}")
  endif()
  set(${out} "${state.torch_list}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_hand_to_torch torch_list)
  _cuda_arch_global(watching TORCH_LIST)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_TORCH_LIST "${torch_list}")
  if(watching STREQUAL "")
    variable_watch(TORCH_CUDA_ARCH_LIST _cuda_arch_hide_from_torch)
    variable_watch(Caffe2_FOUND _cuda_arch_recover_from_torch)
    variable_watch(Torch_FOUND _cuda_arch_recover_from_torch)
  endif()
endfunction()

_cuda_arch_declare(
  hidden_list
  [[
  architectures  the variable CMAKE_CUDA_ARCHITECTURES
  cached         its cache entry
  help           that entry's help
  flags          CMAKE_CUDA_FLAGS, before Torch added to them
]]
)

function(_cuda_arch_hide_from_torch variable access value file)
  _cuda_arch_global(hidden HIDDEN_FROM_TORCH)
  if(hidden OR NOT file MATCHES "/Caffe2/public/cuda\\.cmake$" OR NOT CMAKE_CUDA_ARCHITECTURES)
    return()
  endif()
  _cuda_arch_values_of(flags CMAKE_CUDA_FLAGS)
  _cuda_arch_record(hidden hidden_list architectures "${CMAKE_CUDA_ARCHITECTURES}" flags "${flags}")
  if(DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    get_property(help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
    _cuda_arch_record(hidden "${hidden}" cached "$CACHE{CMAKE_CUDA_ARCHITECTURES}" help "${help}")
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_HIDDEN_FROM_TORCH "${hidden}")
  unset(CMAKE_CUDA_ARCHITECTURES CACHE)
  unset(CMAKE_CUDA_ARCHITECTURES PARENT_SCOPE)
endfunction()

function(_cuda_arch_recover_from_torch variable access)
  _cuda_arch_global(hidden HIDDEN_FROM_TORCH)
  if(NOT hidden OR NOT access STREQUAL "MODIFIED_ACCESS")
    return()
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_HIDDEN_FROM_TORCH "")
  _cuda_arch_unpack(hidden architectures flags cached help)
  if(NOT hidden.cached STREQUAL "")
    set(CMAKE_CUDA_ARCHITECTURES "${hidden.cached}" CACHE STRING "${hidden.help}")
  endif()
  set(CMAKE_CUDA_ARCHITECTURES "${hidden.architectures}" PARENT_SCOPE)
  string(LENGTH "${hidden.flags}" length)
  string(SUBSTRING "${CMAKE_CUDA_FLAGS}" ${length} -1 added)
  string(REGEX MATCHALL " -gencode[ =]arch=[^ ]+" added "${added}")
  _cuda_arch_global(watching TORCH_FLAGS)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_TORCH_FLAGS "${added}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_TORCH_PLAN "${hidden.architectures}")
  if(added AND NOT watching)
    variable_watch(CMAKE_CUDA_ARCHITECTURES _cuda_arch_note_folder_with_torch)
  endif()
  _cuda_arch_note_folder_with_torch()
endfunction()

# CMake reads the list whenever it creates a target.
function(_cuda_arch_note_folder_with_torch)
  get_directory_property(is_noted _CUDA_ARCH_HAS_TORCH)
  _cuda_arch_global(is_finished FINISHED)
  if(NOT is_noted AND NOT is_finished)
    set_property(DIRECTORY PROPERTY _CUDA_ARCH_HAS_TORCH TRUE)
    cmake_language(DEFER CALL _cuda_arch_replace_torchs_flags)
  endif()
endfunction()

# A project that has taken the flags out hands them to its sources itself, often with an `a`. Its
# targets then get no list, as under Torch alone.
function(_cuda_arch_replace_torchs_flags)
  _cuda_arch_global(added TORCH_FLAGS)
  _cuda_arch_global(plan TORCH_PLAN)
  set(flags "${CMAKE_CUDA_FLAGS} ")
  foreach(flag IN LISTS added)
    string(REPLACE "${flag} " " " flags "${flags}")
  endforeach()
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  if(NOT flags STREQUAL "${CMAKE_CUDA_FLAGS} ")
    set(CMAKE_CUDA_FLAGS "${flags}" PARENT_SCOPE)
  elseif(added AND Torch_FOUND)
    _cuda_arch_replace_architectures("${targets}" "${plan}" OFF)
  endif()
endfunction()
