# Reads the versions of toolkits and drivers, as people quote them.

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
    list(JOIN _same_major ", " _same_major)
    _cuda_arch_add_finding(
      ${_findings} bad-request "\"${_text}\" is not a toolkit's version."
      FIX "give the one that nvcc --version shows, such as ${_same_major}"
    )
  endif()
  set(${_out} "${_release}" PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

# 550.54.14, R550, or a CUDA version such as 12.4 -> a record of driver_version or driver_cuda.
function(_cuda_arch_parse_driver _out _findings _text)
  set(_driver "")
  if(_text MATCHES "^[^0-9]*([1-9][0-9][0-9][0-9]?(\\.[0-9]+)*) *$")
    _cuda_arch_record(_driver "" driver_version ${CMAKE_MATCH_1})
  elseif(_text MATCHES "^[^0-9]*([1-9][0-9]?\\.[0-9]) *$")
    _cuda_arch_record(_driver "" driver_cuda "${CMAKE_MATCH_1}")
  elseif(NOT _text STREQUAL "")
    _cuda_arch_add_finding(
      ${_findings} bad-request "\"${_text}\" is not a driver's version."
      FIX "give the one that nvidia-smi shows, such as 550.54.14"
    )
  endif()
  set(${_out} "${_driver}" PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()
