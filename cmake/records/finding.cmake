# A finding is data. report/words.cmake words it for the front that prints it.
_cuda_arch_use(data/findings)

_cuda_arch_declare(
  finding
  [[
  code      a row of data/findings.cmake
  severity  note, warning or error
  cause     a phrase
  remedies  what would mend it; any one of them will do
]]
)

_cuda_arch_declare(
  remedy
  [[
  kind    SETTING (set one of ours), VARIABLE (set or unset another), INSTALL, EDIT or RUN
  phrase  what to do. Its facts with names in capitals are the variables to set, with their values
]]
)

# _cuda_arch_add_finding(<list variable> <code> <cause> [SEVERITY <s>] [<fact> <value>]...
#                        [<kind of remedy> <remedy> [<fact> <value>]...]... [REMEDIES <list>])
# <cause> and each <remedy> are the id of a phrase, whose facts follow; or a phrase already made.
function(_cuda_arch_add_finding _findings _code _id)
  _cuda_arch_lookup(_row findings ${_code} severity)
  if(_row.severity STREQUAL "")
    message(FATAL_ERROR "${_code} is not a finding's code.")
  endif()
  set(_kind "")
  set(_facts "")
  set(_given "")
  set(_further "")
  set(ARGV${ARGC} END)
  foreach(_index RANGE 3 ${ARGC} 2)
    math(EXPR _next "${_index} + 1")
    set(_name "${ARGV${_index}}")
    if(_name STREQUAL "SEVERITY")
      set(_row.severity ${ARGV${_next}})
    elseif(_name STREQUAL "REMEDIES")
      set(_further "${ARGV${_next}}")
    elseif(NOT _name MATCHES "^(SETTING|VARIABLE|INSTALL|EDIT|RUN|END)$")
      _cuda_arch_put_field(_facts ${_name} "${ARGV${_next}}")
    else()
      _cuda_arch_kind_of(_is_made ${_id})
      if(NOT _is_made)
        _cuda_arch_record(_id phrase id ${_id} facts "${_facts}")
      endif()
      if(_kind STREQUAL "")
        set(_cause ${_id})
      else()
        _cuda_arch_add_remedy(_given ${_kind} ${_id})
      endif()
      set(_kind ${_name})
      set(_facts "")
      if(_next LESS ARGC)
        set(_id ${ARGV${_next}})
      endif()
    endif()
  endforeach()
  list(APPEND _given ${_further})
  _cuda_arch_record(
    _finding finding code ${_code} severity ${_row.severity} cause ${_cause} remedies "${_given}"
  )
  list(APPEND ${_findings} ${_finding})
  set(${_findings} "${${_findings}}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_add_remedy _remedies _kind _phrase)
  _cuda_arch_record(_remedy remedy kind ${_kind} phrase ${_phrase})
  list(APPEND ${_remedies} ${_remedy})
  set(${_remedies} "${${_remedies}}" PARENT_SCOPE)
endfunction()

# The findings, with each severity that is among <from> changed to <to>.
function(_cuda_arch_regrade out findings from to)
  set(regraded "")
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding severity)
    if(finding.severity IN_LIST from)
      _cuda_arch_record(finding ${finding} severity ${to})
    endif()
    list(APPEND regraded ${finding})
  endforeach()
  set(${out} "${regraded}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_has_error out findings)
  set(${out} 0 PARENT_SCOPE)
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding severity)
    if(finding.severity STREQUAL "error")
      set(${out} 1 PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The findings after the user's IGNORE and STRICT.
function(_cuda_arch_weigh_findings out findings settings)
  _cuda_arch_unpack(settings ignore strict)
  _cuda_arch_where(findings "${findings}" code NOT ${settings.ignore})
  if(settings.strict)
    _cuda_arch_regrade(findings "${findings}" warning error)
  endif()
  list(REMOVE_DUPLICATES findings)
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
