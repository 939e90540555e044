# CMake's compiler check has failed on a toolchain that gave no reason for doubt. This says why in a
# few lines, before CMake says it in hundreds. If a trial passes, CMake's own words are all there is.
_cuda_arch_use(apply/announce survey/reconsider survey/survey)

function(_cuda_arch_explain_failed_check context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_unpack(context.outcome toolkit machine request)
  _cuda_arch_record(toolkit ${context.outcome.toolkit} in_doubt TRUE)
  _cuda_arch_record(settings ${context.settings} select_toolkit "")
  _cuda_arch_pluck(toolchain ${toolkit} toolchain)
  _cuda_arch_record(settings ${settings} toolchain ${toolchain})
  set(question ${context.outcome.machine} ${context.outcome.request} ${settings})
  _cuda_arch_assess(choice ${toolkit} ${question})
  _cuda_arch_reconsider(choice ${choice} ${question})
  _cuda_arch_unpack(choice findings)
  _cuda_arch_where(errors "${choice.findings}" severity error)
  _cuda_arch_announce("${errors}" ${settings})
endfunction()
