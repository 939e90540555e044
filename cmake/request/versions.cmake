# Reads the versions of toolkits and drivers, as people quote them.
_cuda_arch_use(data/toolkits)

# "V12.4.131" or "CUDA 12.4" -> 12.4. Adds to <_findings> if there is no such toolkit.
function(_cuda_arch_parse_release _out _findings _text)
  _cuda_arch_table_keys(_known toolkits)
  list(GET _known -1 _newest)
  set(_release "")
  if(_text MATCHES "^[^0-9]*([1-9][0-9]?\\.[0-9][0-9]?)($|[^0-9])")
    set(_release "${CMAKE_MATCH_1}")
  endif()
  if(NOT _text STREQUAL "" AND NOT _release IN_LIST _known AND NOT _release VERSION_GREATER _newest)
    string(REGEX MATCH "[0-9]+" _major "${_text}")
    set(_same_major "${_known}")
    list(FILTER _same_major INCLUDE REGEX "^${_major}\\.")
    if(_same_major STREQUAL "")
      set(_same_major "${_newest}")
    endif()
    _cuda_arch_add_finding(
      ${_findings} bad-request unknown-toolkit-version text "${_text}"
      EDIT give-toolkit-version examples "${_same_major}"
    )
  endif()
  set(${_out} "${_release}" PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

# 550.54.14, R550, or a CUDA version such as 12.4 -> a machine with that driver and no GPU. A
# driver's version also gives its CUDA version on <_system>.
function(_cuda_arch_parse_driver _out _findings _text _system)
  set(_version "")
  set(_cuda "")
  if(_text MATCHES "^[^0-9]*([1-9][0-9][0-9][0-9]?(\\.[0-9]+)*) *$")
    set(_version ${CMAKE_MATCH_1})
    _cuda_arch_driver_cuda_from_tables(_cuda ${_version} ${_system})
  elseif(_text MATCHES "^[^0-9]*([1-9][0-9]?\\.[0-9]) *$")
    set(_cuda ${CMAKE_MATCH_1})
  elseif(NOT _text STREQUAL "")
    _cuda_arch_add_finding(
      ${_findings} bad-request unknown-driver-version text "${_text}" EDIT give-driver-version
    )
  endif()
  _cuda_arch_record(
    _machine machine driver_version "${_version}" driver_cuda "${_cuda}" system ${_system}
  )
  set(${_out} ${_machine} PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

# The CUDA version that driver <version> reports. A bare branch, such as 535, means its newest.
function(_cuda_arch_driver_cuda_from_tables out version system)
  if(NOT version MATCHES "\\.")
    string(APPEND version ".999")
  endif()
  _cuda_arch_table_keys(releases toolkits)
  set(reported "")
  foreach(release IN LISTS releases)
    _cuda_arch_lookup(row toolkits ${release} ${system})
    if(row.${system} VERSION_LESS_EQUAL version)
      set(reported ${release})
    endif()
  endforeach()
  set(${out} "${reported}" PARENT_SCOPE)
endfunction()
