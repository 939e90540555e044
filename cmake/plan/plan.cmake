# Facts and a request in, architectures and findings out.
_cuda_arch_use(
  plan/fit_request plan/gpu_verdicts plan/keywords plan/runs_on plan/toolkit_fit request/images
)

# <settings> gives the minimum, the CPU, and what was planned earlier.
function(_cuda_arch_plan out machine toolkit request settings)
  _cuda_arch_unpack(machine gpus source findings scheduler)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_unpack(settings minimum cpu earlier_basis earlier_seen injected jit)
  _cuda_arch_record(plan plan minimum "${settings.minimum}" cpu "${settings.cpu}" origin requested)
  _cuda_arch_fit_request(request ${request} ${toolkit} ${plan})
  _cuda_arch_unpack(request keywords images findings)
  _cuda_arch_gpu_kinds(kinds "${machine.gpus}")
  _cuda_arch_servable_capabilities(detected "${kinds}" "${toolkit}" "${settings.minimum}")

  if(request.keywords MATCHES "native" AND kinds STREQUAL "")
    _cuda_arch_native_needs_gpu(machine.findings "${machine.findings}")
  endif()
  string(JOIN ";" findings ${request.findings} ${machine.findings})
  _cuda_arch_record(
    plan ${plan} keywords "${request.keywords}" listed "${request.images}" detected "${detected}"
  )
  if(request.keywords MATCHES "auto|native")
    _cuda_arch_settle_detection(
      plan ${plan} "${kinds}" "${toolkit.targets}" "${settings.earlier_basis}"
    )
    _cuda_arch_unpack(plan origin)
    set(seen "${detected}")
    if(plan.origin STREQUAL "kept" OR settings.earlier_basis STREQUAL detected)
      _cuda_arch_sorted(seen "${seen};${settings.earlier_seen}")
    endif()
    _cuda_arch_record(plan ${plan} seen "${seen}")
  endif()
  if("auto" IN_LIST request.keywords AND kinds AND machine.scheduler)
    _cuda_arch_add_finding(
      findings login-node login-node scheduler "${machine.scheduler}"
      SETTING set CUDA_ARCH_DETECT_REQUEST portable
      SETTING snapshot-the-nodes CUDA_ARCH_DETECT_MACHINES <folder>
    )
  endif()

  _cuda_arch_planned_list(architectures ${plan} ${toolkit} "${settings.injected}")
  _cuda_arch_judge_gpus(
    verdict "${architectures}" "${kinds}" ${toolkit} ${machine} "${settings.minimum}"
  )
  _cuda_arch_unpack(verdict served findings)
  if(request.keywords MATCHES "auto|native" AND verdict.served STREQUAL "")
    _cuda_arch_regrade(verdict.findings "${verdict.findings}" warning error)
  endif()
  _cuda_arch_where(too_old "${verdict.findings}" code gpu-too-old)
  if(NOT too_old)
    _cuda_arch_list_minimum_finding(finding "${request.images}" "${settings.minimum}")
    list(APPEND findings ${finding})
  endif()
  if(settings.jit AND architectures AND machine.source STREQUAL "local")
    _cuda_arch_jit_finding(
      finding "${settings.jit}" "${architectures}" "${verdict.served}" ${toolkit}
    )
    list(APPEND findings ${finding})
  endif()
  list(APPEND findings ${verdict.findings})
  _cuda_arch_record(
    plan "${plan}"
    architectures "${architectures}" served "${verdict.served}" findings "${findings}"
  )
  set(${out} "${plan}" PARENT_SCOPE)
endfunction()

# A project that knows nothing of the module may do arithmetic on the list, so there keywords give
# <plain_numbers>, which means PTX for each.
function(_cuda_arch_planned_list out plan toolkit plain_numbers)
  _cuda_arch_unpack(plan keywords listed)
  _cuda_arch_unpack(toolkit targets)
  if(plan.keywords STREQUAL "off")
    set(${out} OFF PARENT_SCOPE)
    return()
  endif()
  _cuda_arch_requested_images(images ${plan} "${toolkit.targets}")
  if(plain_numbers AND plan.listed STREQUAL "")
    _cuda_arch_targets(architectures "${images}")
  else()
    _cuda_arch_architectures(architectures "${images}")
  endif()
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# A warning if a user's list has <images> below the project's <minimum>, or "".
function(_cuda_arch_list_minimum_finding out images minimum)
  set(below "")
  foreach(image IN LISTS images)
    _cuda_arch_split_image(image ${image})
    if(image.capability LESS minimum AND NOT image.target IN_LIST below)
      list(APPEND below ${image.target})
    endif()
  endforeach()
  set(finding "")
  if(below)
    _cuda_arch_add_finding(
      finding gpu-too-old list-below-minimum targets "${below}" minimum ${minimum}
      EDIT remove-below-minimum targets "${below}"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# The capabilities among <kinds> that the toolkit and the project can still build for.
function(_cuda_arch_servable_capabilities out kinds toolkit minimum)
  _cuda_arch_pluck(capabilities "${kinds}" capability)
  _cuda_arch_sorted(capabilities "${capabilities}")
  set(servable "")
  foreach(capability IN LISTS capabilities)
    _cuda_arch_age(age ${capability} "${toolkit}")
    if(NOT age STREQUAL "old" AND NOT capability LESS minimum)
      list(APPEND servable ${capability})
    endif()
  endforeach()
  set(${out} "${servable}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_native_needs_gpu out findings)
  set(errors "")
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding cause remedies)
    _cuda_arch_phrase(cause native-needs-gpu cause ${finding.cause})
    _cuda_arch_phrase(without build-without-gpu CUDA_ARCH_DETECT_REQUEST portable)
    _cuda_arch_add_remedy(finding.remedies SETTING ${without})
    _cuda_arch_record(error ${finding} severity error cause ${cause} remedies "${finding.remedies}")
    list(APPEND errors ${error})
  endforeach()
  set(${out} "${errors}" PARENT_SCOPE)
endfunction()

# Decides what `auto` and `native` stand for this time: the earlier basis while its machine code
# still serves, else the GPUs that are visible, else every GPU.
function(_cuda_arch_settle_detection out plan kinds targets earlier)
  _cuda_arch_unpack(plan keywords detected)
  set(basis "${plan.detected}")
  set(origin detected)
  if(basis STREQUAL "")
    set(basis portable)
    set(origin fallback)
  endif()

  if(earlier AND NOT earlier STREQUAL basis AND NOT plan.keywords MATCHES "native")
    _cuda_arch_with_basis(kept "${plan}" "${earlier}")
    _cuda_arch_requested_images(images "${kept}" "${targets}")
    set(still_serves "${images}")
    if(kinds AND plan.detected STREQUAL "")
      set(still_serves FALSE)
    endif()
    foreach(capability IN LISTS plan.detected)
      _cuda_arch_serving_images(serving "${images}" ${capability})
      if(NOT serving MATCHES "-real")
        set(still_serves FALSE)
      endif()
    endforeach()
    if(still_serves)
      set(basis "${earlier}")
      set(origin kept)
    endif()
  endif()
  _cuda_arch_with_basis(plan "${plan}" "${basis}")
  _cuda_arch_record(plan "${plan}" basis "${basis}" origin ${origin})
  set(${out} "${plan}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_with_basis out plan basis)
  if(basis STREQUAL "portable")
    _cuda_arch_unpack(plan keywords)
    list(TRANSFORM plan.keywords REPLACE "^(auto|native.*)$" portable)
    _cuda_arch_record(plan "${plan}" keywords "${plan.keywords}")
  else()
    _cuda_arch_record(plan "${plan}" detected "${basis}")
  endif()
  set(${out} "${plan}" PARENT_SCOPE)
endfunction()

# The planned list, or "" if an error makes it no answer.
function(_cuda_arch_usable_architectures out outcome)
  _cuda_arch_unpack(outcome plan findings)
  _cuda_arch_unpack(outcome.plan architectures)
  _cuda_arch_has_error(failed "${outcome.findings}")
  if(failed)
    set(outcome.plan.architectures "")
  endif()
  set(${out} "${outcome.plan.architectures}" PARENT_SCOPE)
endfunction()
