# What to tell someone whose request has entries that cannot be read.

function(_cuda_arch_entry_advice out entry)
  if(entry MATCHES "^([a-z]+_)?([1-9])(\\.?x|\\.)?$")
    set(advice "write the whole capability, such as ${CMAKE_MATCH_2}0")
  elseif(entry MATCHES "^([1-9][0-9]?\\.?[0-9][af]?)[-_+]([a-z]*)$")
    set(target "${CMAKE_MATCH_1}")
    _cuda_arch_nearest(nearest "${CMAKE_MATCH_2}" "real;virtual;PTX")
    string(REGEX REPLACE "^(real|virtual)" "-\\1" nearest "${nearest}")
    string(REPLACE "PTX" "+PTX" nearest "${nearest}")
    set(advice "did you mean ${target}${nearest}?")
  elseif(entry MATCHES "^[^0-9]*0?([1-9][0-9]?)\\.([0-9])|^[^0-9]*0?(1[0-9]|[2-9])([0-9])")
    string(REGEX MATCH "[1-9].*" digits "${CMAKE_MATCH_0}")
    string(REPLACE "." "" digits "${digits}")
    set(advice "did you mean ${digits}?")
  else()
    _cuda_arch_keywords(keywords)
    _cuda_arch_suggestion(advice "${entry}" "${keywords};86;8.6+PTX;sm_86")
  endif()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_unknown_entry_findings out unknown text source)
  set(findings "")
  list(JOIN unknown " " words)
  _cuda_arch_find_product(chips "${words}")
  if(NOT chips STREQUAL "")
    _cuda_arch_pluck(capabilities "${chips}" capability)
    list(JOIN capabilities " or " capabilities)
    _cuda_arch_add_finding(
      findings bad-request "\"${text}\" in ${source} names a product, not an architecture."
      FIX "write ${capabilities} for it"
    )
    set(unknown "")
  elseif(words MATCHES "arch=compute_([0-9]+)[af]? code=[a-z]+_([0-9]+)")
    _cuda_arch_add_finding(
      findings bad-request
      "${source} asks for code ${CMAKE_MATCH_2} from the newer arch=compute_${CMAKE_MATCH_1}."
      FIX "write sm_${CMAKE_MATCH_2}"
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
      findings bad-request "\"${entry}\" in ${source} is not an architecture." FIX "${advice}"
    )
    math(EXPR shown "${shown} + 1")
    if(shown EQUAL 5)
      break()
    endif()
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
