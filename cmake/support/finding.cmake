# A finding is a record: code, severity (note, warning or error), message and remedy.

# _cuda_arch_add_finding(<list variable> <code> [SEVERITY <s>] <message part>... FIX <part>...)
function(_cuda_arch_add_finding _findings _code)
  _cuda_arch_lookup(_row findings ${_code} severity)
  set(_message "")
  set(_remedy "")
  set(_part _message)
  math(EXPR _last "${ARGC} - 1")
  foreach(_index RANGE 2 ${_last})
    if(_part STREQUAL "severity")
      set(_row.severity "${ARGV${_index}}")
      set(_part _message)
    elseif(_index EQUAL 2 AND ARGV2 STREQUAL "SEVERITY")
      set(_part severity)
    elseif(ARGV${_index} STREQUAL "FIX")
      set(_part _remedy)
    else()
      string(APPEND ${_part} "${ARGV${_index}}")
    endif()
  endforeach()
  _cuda_arch_record(
    _finding ""
    code ${_code} severity ${_row.severity} message "${_message}" remedy "${_remedy}"
  )
  list(APPEND ${_findings} "${_finding}")
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

# The findings, with each severity that matches <from> changed to <to>.
function(_cuda_arch_regrade out findings from to)
  string(REGEX REPLACE "&severity=(${from})" "&severity=${to}" findings "${findings}")
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_has_error out findings)
  set(${out} FALSE PARENT_SCOPE)
  if(findings MATCHES "&severity=error")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# The findings after the user's IGNORE and STRICT.
function(_cuda_arch_weigh_findings out findings settings)
  _cuda_arch_unpack(settings ignore strict)
  foreach(code IN LISTS settings.ignore)
    list(FILTER findings EXCLUDE REGEX "&code=${code}(&|$)")
  endforeach()
  if(settings.strict)
    _cuda_arch_regrade(findings "${findings}" warning error)
  endif()
  list(REMOVE_DUPLICATES findings)
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
