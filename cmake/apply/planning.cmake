# Plans for a project that chooses its own list, or for one that takes its parent's.

function(_cuda_arch_survey_project out settings project_list)
  _cuda_arch_unpack(settings torch toolchain_list minimum machines probe)
  if(project_list STREQUAL "" AND NOT DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    set(project_list "${settings.toolchain_list}")
  endif()
  _cuda_arch_project_request(asked "${project_list}" "${settings.torch}")
  _cuda_arch_unpack(asked text source is_default)
  _cuda_arch_parse_request(request "${asked.text}" ${asked.source})

  # An earlier plan only counts if it answered the same question.
  string(
    MD5
    slot
    "${CMAKE_CURRENT_BINARY_DIR}${settings.minimum}${settings.torch}${asked.is_default}"
  )
  string(MD5 question "${request}${settings.machines}${settings.probe}")
  _cuda_arch_recall_state(plan_${slot})
  set(earlier "${state.plan_${slot}}")
  if(NOT earlier MATCHES "&question=${question}")
    set(earlier "")
  endif()
  _cuda_arch_unpack(earlier basis seen architectures)
  _cuda_arch_record(
    settings "${settings}"
    earlier "${earlier.basis}" earlier_seen "${earlier.seen}" is_default "${asked.is_default}"
  )
  if(CMAKE_CUDA_COMPILER_LOADED OR DEFINED CACHE{CMAKE_CUDA_FLAGS_DEBUG})
    _cuda_arch_record(settings "${settings}" compiler_fixed TRUE host_fixed TRUE)
  endif()

  _cuda_arch_survey(outcome "${settings}" "${request}")
  _cuda_arch_usable_architectures(architectures "${outcome}")
  if(NOT architectures STREQUAL "")
    _cuda_arch_unpack(outcome plan findings)
    _cuda_arch_unpack(outcome.plan basis seen)
    _cuda_arch_record(
      now ""
      question ${question} basis "${outcome.plan.basis}" seen "${outcome.plan.seen}"
      architectures "${architectures}"
    )
    _cuda_arch_remember(plan_${slot} "${now}")
    if(earlier AND NOT architectures STREQUAL earlier.architectures)
      _cuda_arch_add_finding(
        outcome.findings plan-changed
        "The architectures changed from \"${earlier.architectures}\" to \"${architectures}\", so "
        "device code will be rebuilt."
        FIX "to build once for several machines, list them all in CUDA_ARCH_DETECT_REQUEST"
      )
      _cuda_arch_weigh_findings(findings "${outcome.findings}" "${settings}")
      _cuda_arch_record(outcome "${outcome}" findings "${findings}")
    endif()
  endif()
  _cuda_arch_record(outcome "${outcome}" source "from ${asked.source}")
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()

# Lists that differ break device linking, so a dependency takes its parent's, and only warns.
function(_cuda_arch_survey_as_dependency out settings text)
  if(text STREQUAL "")
    set(text OFF)
  endif()
  _cuda_arch_parse_request(request "${text}" "the parent project's CMAKE_CUDA_ARCHITECTURES")
  _cuda_arch_record(lenient "${settings}" compiler_fixed TRUE host_fixed TRUE minimum 0 strict "")
  _cuda_arch_survey(outcome "${lenient}" "${request}")
  _cuda_arch_unpack(outcome findings)
  _cuda_arch_regrade(findings "${outcome.findings}" error warning)
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_unpack(outcome plan)
  # CMake's own `native` has no fallback, so without a GPU nobody knows what is built.
  if(outcome.plan MATCHES "&origin=fallback")
    _cuda_arch_record(outcome.plan "${outcome.plan}" architectures OFF)
  endif()
  _cuda_arch_record(
    outcome "${outcome}"
    findings "${findings}" plan "${outcome.plan}" source "from the parent project"
  )
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()
