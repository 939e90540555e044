# Turns the CUDA_ARCH_DETECT_* settings, as typed, into their normal form.
_cuda_arch_use(data/findings data/settings request/parse)

# <typed> is a settings record whose fields hold the text that was given.
function(_cuda_arch_parse_settings out typed)
  set(findings "")
  set(switches "")
  _cuda_arch_table_keys(names settings)
  _cuda_arch_table_column(types settings type)
  _cuda_arch_table_column(defaults settings default)
  foreach(name type default IN ZIP_LISTS names types defaults)
    if(type STREQUAL "switch")
      string(TOLOWER ${name} field)
      _cuda_arch_unpack(typed ${field})
      if(default IN_LIST names)
        set(default ${is_on_${default}})
      endif()
      _cuda_arch_parse_switch(is_on_${name} findings "${typed.${field}}" ${default} ${name})
      list(APPEND switches ${field} ${is_on_${name}})
    endif()
  endforeach()

  _cuda_arch_unpack(typed timeout minimum ignore)
  _cuda_arch_lookup(row settings TIMEOUT default)
  set(timeout ${row.default})
  if(typed.timeout MATCHES "^ *([0-9]*\\.?[0-9]+) *s? *$" AND CMAKE_MATCH_1 GREATER 0)
    set(timeout "${CMAKE_MATCH_1}")
  elseif(NOT typed.timeout STREQUAL "")
    _cuda_arch_add_finding(
      findings bad-request unreadable-value source CUDA_ARCH_DETECT_TIMEOUT text "${typed.timeout}"
      SETTING give-seconds
    )
  endif()

  set(minimum 0)
  if(NOT typed.minimum STREQUAL "")
    _cuda_arch_parse_minimum(minimum findings "${typed.minimum}" CUDA_ARCH_DETECT_MINIMUM)
  endif()

  set(ignore "")
  if(NOT typed.ignore STREQUAL "")
    _cuda_arch_table_keys(codes findings)
    _cuda_arch_parse_names(ignore findings "${typed.ignore}" "${codes}" "a finding code")
  endif()
  _cuda_arch_record(
    settings ${typed}
    ${switches} timeout ${timeout} minimum ${minimum} ignore "${ignore}" findings "${findings}"
  )
  set(${out} ${settings} PARENT_SCOPE)
endfunction()

# ON or OFF. Adds to <_findings>, and gives <_default>, if <text> is neither.
function(_cuda_arch_parse_switch _out _findings _text _default _name)
  set(${_out} ${_default} PARENT_SCOPE)
  string(REGEX REPLACE "[ \t\r\n\"']" "" _value "${_text}")
  string(TOLOWER "${_value}" _value)
  if(_value MATCHES "^(on|1|true|yes|y)$")
    set(${_out} ON PARENT_SCOPE)
  elseif(_value MATCHES "^(off|0|false|no|n)$")
    set(${_out} OFF PARENT_SCOPE)
  elseif(NOT _value STREQUAL "")
    _cuda_arch_add_finding(
      ${_findings} bad-request unreadable-value source CUDA_ARCH_DETECT_${_name} text "${_text}"
      SETTING give-on-or-off
    )
    set(${_findings} "${${_findings}}" PARENT_SCOPE)
  endif()
endfunction()

# A lowest capability. Adds to <_findings>, and gives 0, if <text> is none.
function(_cuda_arch_parse_minimum _out _findings _text _source)
  _cuda_arch_parse_capability(_minimum "${_text}")
  if(_minimum STREQUAL "")
    set(_minimum 0)
    _cuda_arch_add_finding(
      ${_findings} bad-request unreadable-value source "${_source}" text "${_text}"
      EDIT give-capability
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
        ${_findings} bad-request unknown-name text "${_word}" what "${_what}" EDIT ${_advice}
      )
      break()
    endif()
    list(APPEND _names "${_word}")
  endforeach()
  list(REMOVE_DUPLICATES _names)
  set(${_out} "${_names}" PARENT_SCOPE)
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()
