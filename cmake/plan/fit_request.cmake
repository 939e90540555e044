# Checks a request against the toolkit. A user's list is refused where it cannot be built; a
# project's default is fitted.
_cuda_arch_use(data/capabilities plan/keywords plan/toolkit_fit request/images)

# <request> with its images respelled or fitted, `auto` if nothing else is left, and findings.
# <plan> gives the minimum and the CPU.
function(_cuda_arch_fit_request out request toolkit plan)
  _cuda_arch_unpack(request keywords images is_default findings)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_unpack(plan minimum)
  set(findings "${request.findings}")
  _cuda_arch_respelled(images "${request.images}" "${toolkit.targets}")

  set(keywords "")
  set(empty_keywords "")
  foreach(keyword IN LISTS request.keywords)
    set(capabilities TRUE)
    if(NOT keyword MATCHES "^(auto|native|off)")
      _cuda_arch_keyword_capabilities(capabilities ${keyword} ${plan} "${toolkit.targets}")
    endif()
    if(capabilities)
      list(APPEND keywords ${keyword})
    else()
      list(APPEND empty_keywords ${keyword})
    endif()
  endforeach()

  if(request.is_default)
    _cuda_arch_fit_to_toolkit(fitted "${images}" "${toolkit.targets}" "${plan.minimum}")
    list(REMOVE_ITEM images "" ${fitted})
    _cuda_arch_targets(dropped "${images}")
    list(APPEND dropped ${empty_keywords})
    if(dropped)
      _cuda_arch_add_finding(
        findings plan-changed default-was-fitted toolkit ${toolkit} dropped "${dropped}"
        SETTING override-default CUDA_ARCH_DETECT_REQUEST <list>
      )
    endif()
    set(images "${fitted}")
  else()
    _cuda_arch_unsupported_findings(unsupported "${images}" ${toolkit} remove-from-list)
    list(APPEND findings ${unsupported})
    foreach(keyword IN LISTS empty_keywords)
      _cuda_arch_empty_keyword_finding(empty ${keyword} "${toolkit}" "${plan.minimum}")
      list(APPEND findings "${empty}")
    endforeach()
  endif()

  if("${keywords}${images}" STREQUAL "")
    set(keywords auto)
  endif()
  if(plan.minimum GREATER 0 AND keywords MATCHES "auto|native")
    _cuda_arch_keyword_capabilities(capabilities portable ${plan} "${toolkit.targets}")
    _cuda_arch_where(refused "${findings}" code arch-unsupported)
    if(capabilities STREQUAL "" AND NOT refused)
      _cuda_arch_empty_keyword_finding(empty portable "${toolkit}" "${plan.minimum}")
      list(APPEND findings "${empty}")
    endif()
  endif()
  _cuda_arch_record(
    request ${request} keywords "${keywords}" images "${images}" findings "${findings}"
  )
  set(${out} "${request}" PARENT_SCOPE)
endfunction()

# A phrase: which toolkits have <target>, since <toolkit> has not. "" for a stranger.
function(_cuda_arch_toolkit_range out target toolkit)
  _cuda_arch_unpack(toolkit release kind)
  _cuda_arch_split_image(target ${target})
  _cuda_arch_lookup(row capabilities ${target.capability} last)
  _cuda_arch_first_toolkit(first ${target})
  set(range "")
  if(row.last AND row.last VERSION_LESS toolkit.release)
    _cuda_arch_phrase(range dropped-after release ${row.last})
  elseif(first VERSION_GREATER toolkit.release)
    _cuda_arch_phrase(range came-with release ${first})
  elseif(first AND toolkit.kind STREQUAL "clang")
    _cuda_arch_phrase(range needs-newer-clang)
  endif()
  set(${out} "${range}" PARENT_SCOPE)
endfunction()

# One arch-unsupported that names every target among <images> that the compiler lacks. <remedy> is
# remove-from-list or remove-from-flags.
function(_cuda_arch_unsupported_findings out images toolkit remedy)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_targets(missing "${images}")
  list(REMOVE_ITEM missing "" ${toolkit.targets})
  set(findings "")
  set(reasons "")
  foreach(target IN LISTS missing)
    _cuda_arch_toolkit_range(range ${target} ${toolkit})
    _cuda_arch_without_suffixes(plain ${target})
    string(REGEX REPLACE "0$" "" shorter "${plain}")
    set(nearest "")
    set(meant "")
    if(range STREQUAL "")
      _cuda_arch_phrase(range unknown-target)
      foreach(candidate IN ITEMS ${shorter} ${plain} ${plain}a)
        if(candidate IN_LIST toolkit.targets)
          set(nearest ${candidate})
        endif()
      endforeach()
    elseif("${target}0" IN_LIST toolkit.targets)
      set(meant ${target}0)
    endif()
    _cuda_arch_phrase(
      reason unsupported-target
      target ${target} reason ${range} nearest "${nearest}" meant "${meant}"
    )
    list(APPEND reasons ${reason})
  endforeach()
  if(missing)
    _cuda_arch_add_finding(
      findings arch-unsupported unsupported-targets
      toolkit ${toolkit} targets "${reasons}" available "${toolkit.targets}"
      EDIT ${remedy} targets "${missing}"
    )
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_empty_keyword_finding out keyword toolkit minimum)
  _cuda_arch_table_keys(known capabilities)
  _cuda_arch_record(plan plan minimum "${minimum}")
  _cuda_arch_keyword_capabilities(members ${keyword} ${plan} "${known}")
  # A generation's first GPU tells when it came, and its last when it went.
  set(reason "")
  foreach(member IN LISTS members)
    _cuda_arch_toolkit_range(range ${member} ${toolkit})
    _cuda_arch_unpack(range id)
    if(reason STREQUAL "" OR range.id STREQUAL "dropped-after")
      set(reason "${range}")
    endif()
  endforeach()
  list(REMOVE_ITEM minimum 0)
  set(finding "")
  _cuda_arch_add_finding(
    finding arch-unsupported empty-keyword
    toolkit ${toolkit} keyword ${keyword} reason "${reason}" minimum "${minimum}"
    EDIT ask-for-others
  )
  set(${out} ${finding} PARENT_SCOPE)
endfunction()
