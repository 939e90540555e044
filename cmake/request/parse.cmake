# Turns any accepted spelling of a request into its normal form.
_cuda_arch_use(data/capabilities request/advice request/flags request/images)

function(_cuda_arch_generations out)
  _cuda_arch_table_column(generations capabilities generation)
  _cuda_arch_sorted(generations "${generations}")
  set(${out} "${generations}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_keywords out)
  _cuda_arch_generations(generations)
  set(${out} auto native native-specific portable all all-major off ${generations} PARENT_SCOPE)
endfunction()

# Lower case, with what editors and web pages substitute undone, and quotes and brackets gone.
function(_cuda_arch_plain_text out text)
  string(TOLOWER "${text}" text)
  # These are patterns over UTF-8 bytes; 91 and 93 are the brackets of a class, and 124 is a bar.
  string(ASCII 194 160 124 239 188 91 140 155 93 wide_separators)
  string(ASCII 226 128 91 139 152 153 156 157 93 124 239 187 191 curly_quotes_and_invisibles)
  string(ASCII 226 128 91 144 145 147 148 93 124 226 136 146 dashes)
  string(REGEX REPLACE "[;\t\r\n]|${wide_separators}" " " text "${text}")
  string(REGEX REPLACE "[][\"'`\\]|${curly_quotes_and_invisibles}" "" text "${text}")
  string(REGEX REPLACE "${dashes}" "-" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Torch's own names as ours. Its 8.6(8.0) is machine code for 8.6, made from the PTX for 8.0.
function(_cuda_arch_without_torch_spellings out text)
  set(names kepler+tesla maxwell+tegra volta+tegra ampere+tegra blackwell+tegra)
  set(capabilities 3.7 5.3 7.2 8.7 10.1)
  foreach(name capability IN ZIP_LISTS names capabilities)
    string(REPLACE ${name} ${capability} text "${text}")
  endforeach()
  string(REGEX REPLACE "([ ,])common([ ,])" "\\1portable\\2" text " ${text} ")
  string(REGEX REPLACE "([0-9]\\.[0-9][a-z]?)\\([0-9]+\\.[0-9]\\)" "\\1" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# The images of one entry, or "" if it names none: 86, 90a-real, 8.6+ptx, sm_86, compute_86.
function(_cuda_arch_entry_images out entry)
  set(number "([1-9][0-9]?)(\\.?)([0-9][a-z]?)")
  set(${out} "" PARENT_SCOPE)
  if(NOT entry MATCHES "^(sm[-_]?|lto_|compute[-_]?)?${number}(-real|-virtual|\\+ptx)?$")
    return()
  endif()
  set(target "${CMAKE_MATCH_2}${CMAKE_MATCH_4}")
  _cuda_arch_split_image(named ${target})
  if(named.target STREQUAL "" OR entry MATCHES "^(sm|lto).*-virtual$|^compute.*-real$")
    return()
  elseif(entry MATCHES "-virtual$|^compute")
    set(${out} ${target}-virtual PARENT_SCOPE)
  elseif(entry MATCHES "\\+ptx$" OR entry STREQUAL target)
    set(${out} ${target}-real ${target}-virtual PARENT_SCOPE)
  else()
    set(${out} ${target}-real PARENT_SCOPE)
  endif()
endfunction()

# <source> says where <text> came from, for messages.
function(_cuda_arch_parse_request out text source)
  set(keywords "")
  set(images "")
  set(findings "")
  string(LENGTH "${text}" length)
  if(length GREATER 8192)
    _cuda_arch_add_finding(
      findings bad-request request-too-long source "${source}" length ${length} limit 8192
      EDIT shorten-request
    )
    set(text "")
  endif()

  _cuda_arch_plain_text(plain "${text}")
  string(REGEX REPLACE " *\\+ *ptx" "+ptx" plain "${plain}")
  if(plain MATCHES "common|\\+te|\\(")
    _cuda_arch_without_torch_spellings(plain "${plain}")
  endif()
  if(plain MATCHES "arch")
    _cuda_arch_flags_as_entries(plain "${plain}")
  endif()
  set(decimal_comma "([ ,_](1?[0-9]),([0-9][a-z]?))([ ,+-])")
  if(" ${plain} " MATCHES "${decimal_comma}")
    _cuda_arch_add_finding(
      findings bad-request decimal-comma text ${CMAKE_MATCH_2},${CMAKE_MATCH_3} source "${source}"
      EDIT write-instead choices ${CMAKE_MATCH_2}.${CMAKE_MATCH_3}
    )
    set(plain "")
  endif()

  _cuda_arch_keywords(known)
  set(unknown "")
  string(REGEX MATCHALL "[^ ,]+" entries "${plain}")
  list(REMOVE_DUPLICATES entries)
  foreach(entry IN LISTS entries)
    string(REGEX REPLACE "^(false|no|0)$" "off" entry "${entry}")
    string(REGEX REPLACE "^([a-z]+)\\+ptx$" "\\1" keyword "${entry}")
    string(REGEX REPLACE "^(ada-)?lovelace$" "ada" keyword "${keyword}")
    string(REPLACE "_" "-" keyword "${keyword}")
    _cuda_arch_entry_images(named "${entry}")
    if(named)
      list(APPEND images ${named})
    elseif(keyword IN_LIST known AND NOT entry STREQUAL "native+ptx")
      list(APPEND keywords ${keyword})
    else()
      list(APPEND unknown "${entry}")
    endif()
  endforeach()
  _cuda_arch_sorted(keywords "${keywords}")
  _cuda_arch_sorted(images "${images}")

  if(NOT unknown STREQUAL "")
    _cuda_arch_unknown_entry_findings(findings "${unknown}" "${text}" "${source}")
  elseif("off" IN_LIST keywords AND NOT "${keywords}${images}" STREQUAL "off")
    _cuda_arch_add_finding(findings bad-request off-is-mixed source "${source}" EDIT give-off-alone)
    list(REMOVE_ITEM keywords off)
  endif()
  _cuda_arch_record(
    request request
    keywords "${keywords}" images "${images}" source "${source}" findings "${findings}"
  )
  set(${out} "${request}" PARENT_SCOPE)
endfunction()

# One capability in any spelling (8.6, 86, sm_86) -> 86, or "" if <text> is not that.
function(_cuda_arch_parse_capability out text)
  _cuda_arch_plain_text(text "${text}")
  string(STRIP "${text}" text)
  _cuda_arch_entry_images(images "${text}")
  set(${out} "" PARENT_SCOPE)
  if(images MATCHES "^[0-9]+")
    set(${out} "${CMAKE_MATCH_0}" PARENT_SCOPE)
  endif()
endfunction()
