# Records carry all data between the stages. A record is a short handle, made from its kind and its
# contents: it never changes, equal records have equal handles, and a list of them is an ordinary
# list. "" stands for no record, and its fields read as "".

# _cuda_arch_declare(<kind> <text>): each line of <text> is a field's name, and then what it holds.
# A line that is indented further continues the comment.
function(_cuda_arch_declare kind text)
  string(
    REGEX
    REPLACE
    "\n  ([a-z][-a-z_]*)  +[^ \n][^\n]*(\n    [^\n]*)*"
    "&\\1="
    blank
    "\n${text}"
  )
  string(STRIP "${blank}" blank)
  get_property(is_declared GLOBAL PROPERTY _CUDA_ARCH_RECORD_${kind} SET)
  if(is_declared OR NOT blank MATCHES "^(&[-a-z_]+=)+$")
    message(FATAL_ERROR "The record ${kind} must be declared once, with a comment on each field.")
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_RECORD_${kind} "${blank}")
  set_property(GLOBAL APPEND_STRING PROPERTY _CUDA_ARCH_RECORD_ "${blank}")
endfunction()

# _cuda_arch_record(<out> <kind or record> <field> <value>...): a new record, or a changed copy.
function(_cuda_arch_record out base)
  get_property(_cuda_arch_text GLOBAL PROPERTY "_CUDA_ARCH_RECORD_${base}")
  if(NOT DEFINED _cuda_arch_text OR NOT base MATCHES "^[a-z_]+")
    message(FATAL_ERROR "\"${base}\" is neither a record nor a declared kind.")
  endif()
  set(kind "${CMAKE_MATCH_0}")
  if(ARGC GREATER 2)
    foreach(at RANGE 3 ${ARGC} 2)
      math(EXPR before "${at} - 1")
      set(field "${ARGV${before}}")
      if(ARGV${at} MATCHES "[%&\n\r]")
        _cuda_arch_escape(ARGV${at} "${ARGV${at}}")
      endif()
      if(at EQUAL ARGC OR NOT _cuda_arch_text MATCHES "&${field}=[^&]*")
        message(FATAL_ERROR "A ${kind} has no field \"${field}\", or it was given no value.")
      endif()
      string(
        REPLACE
        "${CMAKE_MATCH_0}"
        "&${field}=${ARGV${at}}"
        _cuda_arch_text
        "${_cuda_arch_text}"
      )
    endforeach()
  endif()
  string(MD5 hash "${_cuda_arch_text}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_RECORD_${kind}~${hash} "${_cuda_arch_text}")
  set(${out} ${kind}~${hash} PARENT_SCOPE)
endfunction()

# _cuda_arch_unpack(<variable> <field>...): sets <variable>.<field> from the record in <variable>.
function(_cuda_arch_unpack _name)
  get_property(_cuda_arch_text GLOBAL PROPERTY "_CUDA_ARCH_RECORD_${${_name}}")
  set(CMAKE_MATCH_1 "")
  foreach(_field IN LISTS ARGN)
    if(_cuda_arch_text MATCHES "&${_field}=([^&%]*)(&|$)")
      set(${_name}.${_field} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    elseif(_cuda_arch_text MATCHES "&${_field}=([^&]*)")
      _cuda_arch_unescape(_value "${CMAKE_MATCH_1}")
      set(${_name}.${_field} "${_value}" PARENT_SCOPE)
    else()
      message(FATAL_ERROR "${_name} (${${_name}}) has no field \"${_field}\".")
    endif()
  endforeach()
endfunction()

# The kind of <value>, or "" if it is not one record.
function(_cuda_arch_kind_of out value)
  get_property(is_known GLOBAL PROPERTY "_CUDA_ARCH_RECORD_${value}" SET)
  set(${out} "" PARENT_SCOPE)
  if(is_known AND value MATCHES "^([a-z_]+)~")
    set(${out} ${CMAKE_MATCH_1} PARENT_SCOPE)
  endif()
endfunction()

# One field of each record in a list.
function(_cuda_arch_pluck out records field)
  set(values "")
  foreach(record IN LISTS records)
    _cuda_arch_unpack(record ${field})
    list(APPEND values "${record.${field}}")
  endforeach()
  set(${out} "${values}" PARENT_SCOPE)
endfunction()

# _cuda_arch_where(<out> <records> <field> [NOT] <value>...): those whose field has such a value.
function(_cuda_arch_where out records field)
  set(values "${ARGN}")
  set(kept "")
  set(others "")
  foreach(record IN LISTS records)
    _cuda_arch_unpack(record ${field})
    if("${record.${field}}" IN_LIST values)
      list(APPEND kept ${record})
    else()
      list(APPEND others ${record})
    endif()
  endforeach()
  if(values MATCHES "^NOT(;|$)")
    set(kept "${others}")
  endif()
  set(${out} "${kept}" PARENT_SCOPE)
endfunction()

# <value>, which may hold records, as text for another process to read.
function(_cuda_arch_serialise out value)
  _cuda_arch_escape(text "${value}")
  set(fresh "${text}")
  set(written "")
  while(fresh MATCHES "~")
    string(REGEX MATCHALL "[a-z_]+~[0-9a-f]+" handles "${fresh}")
    list(REMOVE_DUPLICATES handles)
    list(REMOVE_ITEM handles "" ${written})
    list(APPEND written ${handles})
    set(fresh "")
    foreach(handle IN LISTS handles)
      get_property(_cuda_arch_text GLOBAL PROPERTY _CUDA_ARCH_RECORD_${handle})
      if(DEFINED _cuda_arch_text)
        string(APPEND text "\n${handle} ${_cuda_arch_text}")
        string(APPEND fresh "${_cuda_arch_text}")
      endif()
    endforeach()
  endwhile()
  set(${out} "${text}\nend" PARENT_SCOPE)
endfunction()

# The value in <text>; or "" if that is cut off, or was written with other declarations.
function(_cuda_arch_deserialise out text)
  set(${out} "" PARENT_SCOPE)
  string(REGEX MATCH "^ ([^\r\n]*)(.*)" text " ${text}")
  set(rest "${CMAKE_MATCH_2}")
  _cuda_arch_unescape(value "${CMAKE_MATCH_1}")
  while(rest MATCHES "^\r?\n(([a-z_]+)~[0-9a-f]+) ([^\r\n]*)(.*)")
    set(rest "${CMAKE_MATCH_4}")
    set(handle "${CMAKE_MATCH_1}")
    set(fields "${CMAKE_MATCH_3}")
    _cuda_arch_global(declared RECORD_${CMAKE_MATCH_2})
    string(REGEX REPLACE "=[^&]*" "=" blank "${fields}")
    if(NOT blank STREQUAL declared OR rest STREQUAL "")
      return()
    endif()
    set_property(GLOBAL PROPERTY _CUDA_ARCH_RECORD_${handle} "${fields}")
  endwhile()
  if(rest MATCHES "^\r?\nend$")
    set(${out} "${value}" PARENT_SCOPE)
  endif()
endfunction()

# A record of <kind> for each line that a program sent under <topic>. With MERGED there is just one,
# which has the fields of all those lines.
function(_cuda_arch_records_in out output topic kind)
  string(REGEX MATCHALL "\ncuda-arch-fact ${topic} [^][;\\\r\n]*" lines "${output}")
  string(REPLACE "\ncuda-arch-fact ${topic} " "" lines "${lines}")
  if(ARGN STREQUAL "MERGED")
    string(REPLACE ";" "" lines "${lines}&")
  endif()
  set(records "")
  foreach(line IN LISTS lines)
    _cuda_arch_record(record ${kind})
    while(line MATCHES "^&([^=&]+)=([^&]*)(.*)")
      set(line "${CMAKE_MATCH_3}")
      set(field "${CMAKE_MATCH_1}")
      _cuda_arch_unescape(value "${CMAKE_MATCH_2}")
      _cuda_arch_record(record ${record} ${field} "${value}")
    endwhile()
    list(APPEND records ${record})
  endforeach()
  set(${out} "${records}" PARENT_SCOPE)
endfunction()

# A line under <topic> for each record, for a program to read.
function(_cuda_arch_records_as_lines out records topic)
  set(lines "")
  foreach(record IN LISTS records)
    _cuda_arch_global(text RECORD_${record})
    string(APPEND lines "cuda-arch-fact ${topic} ${text}\n")
  endforeach()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

_cuda_arch_declare(
  word
  [[
  word  any text, which in this form survives in a list
]]
)
