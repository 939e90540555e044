# Plans for a project that chooses its own list, or for one that takes its parent's.
_cuda_arch_use(apply/cmake_internals apply/state plan/plan request/parse survey/survey)

# The outcome of <request> for the project in the build folder <folder>.
function(_cuda_arch_survey_project out settings request folder)
  _cuda_arch_unpack(settings torch minimum machines probe injected)
  _cuda_arch_unpack(request keywords images is_default)

  # An earlier plan only counts if it answered the same question.
  set(asker "${folder}${settings.minimum}${settings.torch}${request.is_default}")
  string(MD5 slot "${asker}")
  string(MD5 question "${request.keywords}${request.images}${settings.machines}${settings.probe}")
  _cuda_arch_read_state(question_${slot} basis_${slot} seen_${slot} architectures_${slot})
  set(earlier "")
  _cuda_arch_global(is_provisional PLANNED_${slot})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_PLANNED_${slot} TRUE)
  if(state.question_${slot} STREQUAL question)
    set(earlier "${state.architectures_${slot}}")
    _cuda_arch_record(
      settings ${settings}
      earlier_basis "${state.basis_${slot}}" earlier_seen "${state.seen_${slot}}"
    )
  endif()
  _cuda_arch_cuda_was_enabled(is_settled)
  if(is_settled)
    _cuda_arch_record(settings ${settings} compiler_fixed TRUE host_fixed TRUE)
  endif()

  _cuda_arch_survey(outcome ${settings} ${request})
  if(settings.injected)
    _cuda_arch_outcome_for_a_stranger(outcome ${outcome} ${settings})
  endif()
  _cuda_arch_usable_architectures(architectures ${outcome})
  if(NOT architectures STREQUAL "")
    _cuda_arch_unpack(outcome plan findings)
    _cuda_arch_unpack(outcome.plan basis seen)
    _cuda_arch_write_state(question_${slot} ${question})
    _cuda_arch_write_state(basis_${slot} "${outcome.plan.basis}")
    _cuda_arch_write_state(seen_${slot} "${outcome.plan.seen}")
    _cuda_arch_write_state(architectures_${slot} "${architectures}")
    if(NOT is_provisional AND NOT earlier STREQUAL "" AND NOT architectures STREQUAL earlier)
      _cuda_arch_add_finding(
        outcome.findings plan-changed architectures-changed
        before "${earlier}" after "${architectures}"
        SETTING list-all-machines CUDA_ARCH_DETECT_REQUEST "<all their GPUs>"
      )
      _cuda_arch_weigh_findings(findings "${outcome.findings}" ${settings})
      _cuda_arch_record(outcome ${outcome} findings "${findings}")
    endif()
  endif()
  set(${out} ${outcome} PARENT_SCOPE)
endfunction()

# A project that knows nothing of the module must configure as it did without. So where no plan can
# be made, its architectures are left alone, and only what CMake would fail at too is an error.
function(_cuda_arch_outcome_for_a_stranger out outcome settings)
  _cuda_arch_unpack(outcome request findings)
  _cuda_arch_unpack(outcome.request source)
  _cuda_arch_has_error(failed "${outcome.findings}")
  if(NOT failed OR outcome.request.source STREQUAL "CUDA_ARCH_DETECT_REQUEST")
    set(${out} ${outcome} PARENT_SCOPE)
    return()
  endif()
  _cuda_arch_record(off request keywords off source ${outcome.request.source})
  _cuda_arch_survey(alone ${settings} ${off})
  _cuda_arch_unpack(alone findings)
  _cuda_arch_where(mixed "${alone.findings}" code toolkit-mixed arch-unsupported)
  list(REMOVE_ITEM alone.findings "" ${mixed})
  _cuda_arch_regrade(mixed "${mixed}" error warning)
  list(APPEND alone.findings ${mixed})
  _cuda_arch_weigh_findings(findings "${alone.findings}" ${settings})
  _cuda_arch_record(outcome ${alone} request ${outcome.request} findings "${findings}")
  set(${out} ${outcome} PARENT_SCOPE)
endfunction()

# Lists that differ break device linking, so a dependency takes its parent's, and only warns.
function(_cuda_arch_survey_as_dependency out settings text)
  if(text STREQUAL "")
    set(text OFF)
  endif()
  _cuda_arch_parse_request(request "${text}" "the parent project")
  _cuda_arch_record(lenient "${settings}" compiler_fixed TRUE host_fixed TRUE minimum 0 strict "")
  _cuda_arch_survey(outcome "${lenient}" "${request}")
  _cuda_arch_unpack(outcome findings)
  _cuda_arch_regrade(findings "${outcome.findings}" error warning)
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_unpack(outcome plan)
  # CMake's own `native` has no fallback, so without a GPU nobody knows what is built.
  _cuda_arch_unpack(outcome.plan origin)
  if(outcome.plan.origin STREQUAL "fallback")
    _cuda_arch_record(outcome.plan "${outcome.plan}" architectures OFF)
  endif()
  _cuda_arch_record(outcome ${outcome} findings "${findings}" plan "${outcome.plan}")
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()
