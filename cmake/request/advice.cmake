# What to tell someone whose request has entries that cannot be read.
_cuda_arch_use(request/images request/parse request/products)

function(_cuda_arch_entry_advice out entry)
  _cuda_arch_target_pattern(target)
  if(entry MATCHES "^([a-z]+_)?([1-9])(\\.?x|\\.)?$")
    _cuda_arch_phrase(advice write-whole-capability example ${CMAKE_MATCH_2}0)
  elseif(entry MATCHES "^([1-9][0-9]?\\.?${target})[-_+]([a-z]*)$")
    set(target "${CMAKE_MATCH_1}")
    _cuda_arch_nearest(nearest "${CMAKE_MATCH_2}" "real;virtual;PTX")
    string(REGEX REPLACE "^(real|virtual)" "-\\1" nearest "${nearest}")
    string(REPLACE "PTX" "+PTX" nearest "${nearest}")
    _cuda_arch_phrase(advice did-you-mean nearest "${target}${nearest}")
  elseif(entry MATCHES "^[^0-9]*0?([1-9][0-9]?)\\.([0-9])|^[^0-9]*0?(1[0-9]|[2-9])([0-9])")
    string(REGEX MATCH "[1-9].*" digits "${CMAKE_MATCH_0}")
    string(REPLACE "." "" digits "${digits}")
    _cuda_arch_phrase(advice did-you-mean nearest ${digits})
  else()
    _cuda_arch_keywords(keywords)
    _cuda_arch_suggestion(advice "${entry}" "${keywords};86;8.6+PTX;sm_86")
  endif()
  set(${out} ${advice} PARENT_SCOPE)
endfunction()

function(_cuda_arch_unknown_entry_findings out unknown text source)
  set(findings "")
  list(JOIN unknown " " words)
  _cuda_arch_target_pattern(target)
  _cuda_arch_find_product(chips "${words}")
  if(NOT chips STREQUAL "")
    _cuda_arch_pluck(capabilities "${chips}" capability)
    _cuda_arch_add_finding(
      findings bad-request entry-is-product text "${text}" source "${source}"
      EDIT write-instead choices "${capabilities}"
    )
    set(unknown "")
  elseif(words MATCHES "arch=compute_(${target}) code=[a-z]+_([0-9]+)")
    _cuda_arch_add_finding(
      findings bad-request code-older-than-arch
      source "${source}" code ${CMAKE_MATCH_2} arch ${CMAKE_MATCH_1}
      EDIT write-instead choices sm_${CMAKE_MATCH_2}
    )
    set(unknown "")
  endif()
  string(TOLOWER "${text}" lower)
  set(shown 0)
  foreach(entry IN LISTS unknown)
    _cuda_arch_entry_advice(advice "${entry}")
    string(FIND "${lower}" "${entry}" start)
    if(NOT start EQUAL -1)
      string(LENGTH "${entry}" length)
      string(SUBSTRING "${text}" ${start} ${length} entry)
    endif()
    string(SUBSTRING "${entry}" 0 80 entry)
    _cuda_arch_add_finding(
      findings bad-request unknown-entry text "${entry}" source "${source}" EDIT ${advice}
    )
    math(EXPR shown "${shown} + 1")
    if(shown EQUAL 5)
      break()
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
