# Named values as one line of text, "&name=value&name=value". It is what records are made of, and
# what travels between CMake and the C++ programs (probe/common/record.hpp).

function(_cuda_arch_escape out value)
  string(REPLACE "%" "%25" value "${value}")
  string(REPLACE "&" "%26" value "${value}")
  string(REPLACE "\n" "%0A" value "${value}")
  string(REPLACE "\r" "%0D" value "${value}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Programs also escape what CMake's lists treat specially.
function(_cuda_arch_unescape out value)
  string(REPLACE "%26" "&" value "${value}")
  string(REPLACE "%3B" ";" value "${value}")
  if(value MATCHES "%[05]")
    string(REPLACE "%5B" "[" value "${value}")
    string(REPLACE "%5D" "]" value "${value}")
    string(REPLACE "%5C" "\\" value "${value}")
    string(REPLACE "%0A" "\n" value "${value}")
    string(REPLACE "%0D" "\r" value "${value}")
  endif()
  string(REPLACE "%25" "%" value "${value}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Sets <name> in the text that <variable> holds. This is for names that cannot be declared.
function(_cuda_arch_put_field _variable _name _value)
  _cuda_arch_escape(_value "${_value}")
  string(REGEX REPLACE "&${_name}=[^&]*" "" _text "${${_variable}}")
  set(${_variable} "${_text}&${_name}=${_value}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_get_field out text name)
  set(value "")
  if(text MATCHES "&${name}=([^&]+)")
    _cuda_arch_unescape(value "${CMAKE_MATCH_1}")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_field_names out text)
  string(REGEX REPLACE "&([^=]*)=[^&]*" ";\\1" names "${text}")
  list(POP_FRONT names)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()
