# Plans for a project that chooses its own list, or for one that takes its parent's.
_cuda_arch_use(
  apply/cmake_internals apply/request apply/state plan/plan request/parse survey/survey
)

function(_cuda_arch_survey_project out settings project_list adopted)
  _cuda_arch_unpack(settings torch toolchain_list minimum machines probe)
  if(project_list STREQUAL "" AND NOT DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    set(project_list "${settings.toolchain_list}")
  endif()
  _cuda_arch_project_request(request "${project_list}" ${adopted} ${settings.torch})
  _cuda_arch_unpack(request keywords images is_default)

  # An earlier plan only counts if it answered the same question.
  set(asker "${CMAKE_CURRENT_BINARY_DIR}${settings.minimum}${settings.torch}${request.is_default}")
  string(MD5 slot "${asker}")
  string(MD5 question "${request.keywords}${request.images}${settings.machines}${settings.probe}")
  _cuda_arch_read_state(question_${slot} basis_${slot} seen_${slot} architectures_${slot})
  set(earlier "")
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
  _cuda_arch_usable_architectures(architectures ${outcome})
  if(NOT architectures STREQUAL "")
    _cuda_arch_unpack(outcome plan findings)
    _cuda_arch_unpack(outcome.plan basis seen)
    _cuda_arch_write_state(question_${slot} ${question})
    _cuda_arch_write_state(basis_${slot} "${outcome.plan.basis}")
    _cuda_arch_write_state(seen_${slot} "${outcome.plan.seen}")
    _cuda_arch_write_state(architectures_${slot} "${architectures}")
    if(NOT earlier STREQUAL "" AND NOT architectures STREQUAL earlier)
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
