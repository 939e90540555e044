# Reads properties and variables that may not be set.

# The global property _CUDA_ARCH_<name>, or "". By itself, get_property() would unset <out>, and so
# uncover any cache entry of the project's that has the same name.
macro(_cuda_arch_global out name)
  get_property(_cuda_arch_value GLOBAL PROPERTY _CUDA_ARCH_${name})
  string(APPEND _cuda_arch_value "")
  set(${out} "${_cuda_arch_value}")
endmacro()

# Those of the variables named that are set, as a list.
function(_cuda_arch_values_of _out)
  set(_values "")
  foreach(_name IN LISTS ARGN)
    if(DEFINED ${_name})
      list(APPEND _values "${${_name}}")
    endif()
  endforeach()
  list(REMOVE_ITEM _values "")
  set(${_out} "${_values}" PARENT_SCOPE)
endfunction()

# Every entry from the user's code starts with this. With no depth set, CMake searches the cache and
# the environment for one at each command. And regular expressions leave unmatched groups unset,
# which --warn-uninitialized would report.
macro(_cuda_arch_enter)
  set(CMAKE_MAXIMUM_RECURSION_DEPTH 10000)
  string(REGEX MATCH "(.)(.)(.)(.)(.)" _cuda_arch_groups "12345")
endmacro()
