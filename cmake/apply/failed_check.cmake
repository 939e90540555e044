# CMake's compiler check has failed on a toolchain that gave no reason for doubt. This says why in a
# few lines, before CMake says it in hundreds. If a trial passes, CMake's own words are all there is.
_cuda_arch_use(apply/announce survey/reconsider)

function(_cuda_arch_explain_failed_check context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_findings_on_trial(findings ${context.outcome} ${context.settings})
  _cuda_arch_where(errors "${findings}" severity error)
  _cuda_arch_announce("${errors}" ${context.settings})
endfunction()
