# Turns the CUDA_ARCH_DETECT_* settings, as typed, into their normal form.

# <typed> is a record keyed by setting name. The result has the same fields in lower case, and
# findings for those that cannot be read.
function(_cuda_arch_parse_settings out typed)
  set(findings "")
  set(settings "")
  foreach(name IN ITEMS PROBE STRICT SELECT_TOOLKIT REQUIRE_GPU OPTIONAL TORCH)
    _cuda_arch_unpack(typed ${name})
    string(REGEX REPLACE "[ \t\r\n\"']" "" value "${typed.${name}}")
    string(TOLOWER "${value}" value)
    string(TOLOWER "${name}" key)
    if(value MATCHES "^(on|1|true|yes|y)$" OR "${name}${value}" STREQUAL "PROBE")
      string(APPEND settings "&${key}=TRUE")
    elseif(NOT value MATCHES "^(off|0|false|no|n)?$")
      _cuda_arch_add_finding(
        findings bad-request "CUDA_ARCH_DETECT_${name} is \"${typed.${name}}\"."
        FIX "set it to ON or OFF"
      )
    endif()
  endforeach()

  _cuda_arch_unpack(typed TIMEOUT MINIMUM IGNORE)
  set(timeout 30)
  if(typed.TIMEOUT MATCHES "^ *([0-9]*\\.?[0-9]+) *s? *$" AND CMAKE_MATCH_1 GREATER 0)
    set(timeout "${CMAKE_MATCH_1}")
  elseif(NOT typed.TIMEOUT STREQUAL "")
    _cuda_arch_add_finding(
      findings bad-request "CUDA_ARCH_DETECT_TIMEOUT is \"${typed.TIMEOUT}\"."
      FIX "set it to a number of seconds above 0, such as 30"
    )
  endif()

  set(minimum 0)
  if(NOT typed.MINIMUM STREQUAL "")
    _cuda_arch_parse_minimum(minimum findings "${typed.MINIMUM}" CUDA_ARCH_DETECT_MINIMUM)
  endif()

  set(ignore "")
  if(NOT typed.IGNORE STREQUAL "")
    _cuda_arch_table_keys(codes findings)
    _cuda_arch_parse_names(ignore findings "${typed.IGNORE}" "${codes}" "a finding code")
  endif()
  _cuda_arch_record(
    settings "${settings}"
    timeout ${timeout} minimum ${minimum} ignore "${ignore}" findings "${findings}"
  )
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# A lowest capability. Adds to <_findings>, and gives 0, if <text> is none.
function(_cuda_arch_parse_minimum _out _findings _text _source)
  _cuda_arch_parse_capability(_minimum "${_text}")
  if(_minimum STREQUAL "")
    set(_minimum 0)
    _cuda_arch_add_finding(
      ${_findings} bad-request "${_source} is \"${_text}\"."
      FIX "give one compute capability, such as 7.5"
    )
  endif()
  set(${_out} ${_minimum} PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

# The words of <text> that are among <known>. Adds to <_findings> for the first that is not <what>.
function(_cuda_arch_parse_names _out _findings _text _known _what)
  _cuda_arch_plain_text(_text "${_text}")
  string(REPLACE "_" "-" _text "${_text}")
  string(REGEX MATCHALL "[^ ,]+" _words "${_text}")
  set(_names "")
  foreach(_word IN LISTS _words)
    if(NOT _word IN_LIST _known)
      _cuda_arch_suggestion(_advice "${_word}" "${_known}")
      _cuda_arch_add_finding(
        ${_findings} bad-request "\"${_word}\" is not ${_what}." FIX "${_advice}"
      )
      break()
    endif()
    list(APPEND _names "${_word}")
  endforeach()
  list(REMOVE_DUPLICATES _names)
  set(${_out} "${_names}" PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()
