# Judges what a target asks for by itself, outside the plan.
_cuda_arch_use(plan/fit_request plan/gpu_verdicts plan/keywords request/images request/parse)

_cuda_arch_declare(
  own_list
  [[
  list   a target's CUDA_ARCHITECTURES
  flags  its flags that choose architectures
]]
)

# A warning if <own>, which <targets> share, will not build or will not run on a GPU that the plan
# serves; else "".
function(_cuda_arch_own_list_findings out own targets outcome)
  _cuda_arch_unpack(own list flags)
  _cuda_arch_unpack(outcome machine toolkit plan)
  _cuda_arch_unpack(outcome.plan served)
  _cuda_arch_unpack(outcome.toolkit targets default_target)
  _cuda_arch_unpack(outcome.machine source)
  _cuda_arch_target_pattern(target)
  set(text "${own.list} ${own.flags}")
  if(text STREQUAL " ")
    set(text "${outcome.toolkit.default_target}")
  endif()
  _cuda_arch_parse_request(request "${text}" CUDA_ARCHITECTURES)
  _cuda_arch_unpack(request keywords images)
  _cuda_arch_pluck(present "${outcome.plan.served}" capability)
  _cuda_arch_record(
    plan plan keywords "${request.keywords}" listed "${request.images}" detected "${present}"
  )
  _cuda_arch_requested_images(images ${plan} "${outcome.toolkit.targets}")
  _cuda_arch_unsupported_findings(causes "${images}" ${outcome.toolkit} remove-from-list)
  if(NOT "${own.list};" MATCHES "^((${target}(-real|-virtual)?)?;)*$|^(native|all|all-major);$")
    set(causes "")
    _cuda_arch_add_finding(causes bad-request list-not-cmakes list "${own.list}")
  elseif(text MATCHES "native" AND NOT (present AND outcome.machine.source STREQUAL "local"))
    _cuda_arch_add_finding(causes gpu-not-covered native-sees-nothing)
  elseif(causes STREQUAL "" AND images)
    _cuda_arch_architectures(architectures "${images}")
    _cuda_arch_judge_gpus(
      verdict "${architectures}" "${outcome.plan.served}" ${outcome.toolkit} ${outcome.machine} 0
    )
    _cuda_arch_unpack(verdict findings)
    _cuda_arch_where(causes "${verdict.findings}" code NOT gpu-too-new)
  endif()

  list(LENGTH targets count)
  _cuda_arch_first_few(names "${targets}" ${count} 5)
  list(REMOVE_ITEM count 1)
  set(findings "")
  foreach(finding IN LISTS causes)
    _cuda_arch_unpack(finding code cause)
    _cuda_arch_add_finding(
      findings ${finding.code} of-targets SEVERITY warning
      several "${count}" targets ${names} cause ${finding.cause} EDIT follow-the-plan
    )
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
