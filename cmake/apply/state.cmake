# What the module remembers.
#
# Between configures: one record in the cache entry _CUDA_ARCH_DETECT_STATE, so that it outlives
# CMakeFiles/ and goes with the cache.
#
# Within a configure: a context for each folder that included the module, and so for those below.
# It is a record of outcome, settings, inputs and project_list.

# Sets state.<key> for each key.
macro(_cuda_arch_recall_state)
  _cuda_arch_values_of(state _CUDA_ARCH_DETECT_STATE)
  _cuda_arch_unpack(state ${ARGN})
endmacro()

function(_cuda_arch_remember key value)
  _cuda_arch_recall_state()
  _cuda_arch_record(state "${state}" ${key} "${value}")
  set(_CUDA_ARCH_DETECT_STATE "${state}" CACHE INTERNAL "What CudaArchDetect remembers")
endfunction()

function(_cuda_arch_set_context context)
  string(MD5 id "${context}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_CONTEXT_${id} "${context}")
  set_property(DIRECTORY PROPERTY _CUDA_ARCH_CONTEXT ${id})
endfunction()

# What names the context of <folder>, or "" if the module was not included there or above.
function(_cuda_arch_context_id out folder)
  set(id "")
  while(NOT folder STREQUAL "" AND id STREQUAL "")
    get_directory_property(id DIRECTORY "${folder}" _CUDA_ARCH_CONTEXT)
    get_directory_property(folder DIRECTORY "${folder}" PARENT_DIRECTORY)
  endwhile()
  set(${out} "${id}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_context_of out folder)
  _cuda_arch_context_id(id "${folder}")
  _cuda_arch_global(context CONTEXT_${id})
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

# The context for a public command, which is no use without one.
function(_cuda_arch_context_for out command)
  _cuda_arch_context_of(context "${CMAKE_CURRENT_SOURCE_DIR}")
  if(context STREQUAL "")
    message(
      FATAL_ERROR
      "${command}() needs include(CudaArchDetect) first, in this folder or above."
    )
  endif()
  set(${out} "${context}" PARENT_SCOPE)
endfunction()

# Regular expressions leave unmatched groups unset, which --warn-uninitialized would report. Every
# entry from the user's code starts with this.
macro(_cuda_arch_enter)
  string(REGEX MATCH "(.)(.)(.)(.)(.)" _cuda_arch_groups "12345")
endmacro()
