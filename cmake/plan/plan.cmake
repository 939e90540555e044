# Facts and a request in, architectures and findings out.
#
# <options>: minimum, cpu (arm or x86), is_default (the request is the project's), and earlier and
# earlier_seen (the `basis` and `seen` of the last plan in this build folder).
#
# The plan is a record:
#   architectures   the concrete list, or OFF
#   origin          detected, kept, fallback or requested
#   basis           what `auto` was planned for: capabilities, or portable
#   seen            the capabilities that this basis has served, over all configures
#   served          the kinds of GPU on which the code loads
#   keywords, detected, listed, minimum, cpu   what select.cmake needs to choose again
#   findings
function(_cuda_arch_plan out machine toolkit request options)
  _cuda_arch_unpack(machine gpus findings scheduler)
  _cuda_arch_unpack(toolkit targets)
  _cuda_arch_unpack(options minimum cpu is_default earlier earlier_seen)
  _cuda_arch_fit_request(request "${request}" "${toolkit}" "${options}")
  _cuda_arch_unpack(request keywords images findings)
  _cuda_arch_gpu_kinds(kinds "${machine.gpus}")
  _cuda_arch_servable_capabilities(detected "${kinds}" "${toolkit}" "${options.minimum}")

  if(request.keywords MATCHES "native" AND kinds STREQUAL "")
    _cuda_arch_native_needs_gpu(machine.findings "${machine.findings}")
  endif()
  string(JOIN ";" findings ${request.findings} ${machine.findings})
  _cuda_arch_record(
    plan ""
    keywords "${request.keywords}" listed "${request.images}" detected "${detected}"
    minimum "${options.minimum}" cpu "${options.cpu}" origin requested
  )
  if(request.keywords MATCHES "auto|native")
    _cuda_arch_settle_detection(plan "${plan}" "${kinds}" "${toolkit.targets}" "${options.earlier}")
    set(seen "${detected}")
    if(plan MATCHES "&origin=kept" OR options.earlier STREQUAL detected)
      _cuda_arch_sorted(seen "${seen};${options.earlier_seen}")
    endif()
    _cuda_arch_record(plan "${plan}" seen "${seen}")
  endif()
  if("auto" IN_LIST request.keywords AND kinds AND machine.scheduler)
    _cuda_arch_add_finding(
      findings login-node
      "This looks like a login node (${machine.scheduler} is here, and this is not a job), so its "
      "GPUs may not be those of the compute nodes."
      FIX "configure with -DCUDA_ARCH_DETECT_REQUEST=portable, or with "
      "-DCUDA_ARCH_DETECT_MACHINES=<folder> after running cuda-arch snapshot on the nodes"
    )
  endif()

  if(request.keywords STREQUAL "off")
    set(architectures OFF)
  else()
    _cuda_arch_requested_images(images "${plan}" "${toolkit.targets}")
    _cuda_arch_architectures(architectures "${images}")
  endif()
  set(floor 0)
  if(request.keywords OR options.is_default)
    set(floor "${options.minimum}")
  endif()
  _cuda_arch_judge_gpus(verdict "${architectures}" "${kinds}" "${toolkit}" "${machine}" "${floor}")
  _cuda_arch_unpack(verdict served findings)
  if(request.keywords MATCHES "auto|native" AND verdict.served STREQUAL "")
    _cuda_arch_regrade(verdict.findings "${verdict.findings}" warning error)
  endif()
  list(APPEND findings ${verdict.findings})
  _cuda_arch_record(
    plan "${plan}"
    architectures "${architectures}" served "${verdict.served}" findings "${findings}"
  )
  set(${out} "${plan}" PARENT_SCOPE)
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
    _cuda_arch_unpack(finding code message remedy)
    _cuda_arch_add_finding(
      errors ${finding.code} SEVERITY error "${finding.message}\n`native` needs a GPU to look at."
      FIX
      "${finding.remedy}\nTo build without one, configure with -DCUDA_ARCH_DETECT_REQUEST=portable"
    )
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
