# Runs the stages in order, for both fronts: facts, request, plan.
_cuda_arch_use(
  facts/libraries facts/machine facts/toolkit plan/diagnose plan/driver_findings plan/fit_request
  plan/libraries plan/plan plan/toolchain
)

_cuda_arch_declare(
  choice
  [[
  toolkit   one that could be used
  plan      what it would build
  findings  what would be wrong
  penalty   how much those count against the toolkit
  switched  a phrase: why it was taken in place of the one that was given
]]
)

# The outcome of <request>.
function(_cuda_arch_survey out settings request)
  _cuda_arch_unpack(settings toolchain libraries timeout findings front flags_runtime)
  _cuda_arch_toolkit_in_use(toolkit "${settings.toolchain}")
  # Started first, so that the libraries load while the driver starts.
  _cuda_arch_begin_reported_libraries(search "${toolkit}" "${settings}")
  _cuda_arch_machine(machine "${settings}")

  _cuda_arch_assess(choice "${toolkit}" "${machine}" "${request}" "${settings}")
  _cuda_arch_unpack(choice penalty)
  _cuda_arch_unpack(toolkit in_doubt)
  # `doctor` takes nothing on trust. A healthy configure does not even read this code.
  if(choice.penalty GREATER 0 OR toolkit.in_doubt OR settings.front STREQUAL "command")
    _cuda_arch_use(survey/reconsider)
    _cuda_arch_reconsider(choice ${choice} ${machine} ${request} ${settings})
  endif()
  _cuda_arch_unpack(choice toolkit plan findings switched)
  if(NOT choice.switched STREQUAL "")
    _cuda_arch_begin_reported_libraries(search "${choice.toolkit}" "${settings}")
  endif()

  _cuda_arch_link_flags_finding(linking "${settings.flags_runtime}" ${choice.toolkit})
  string(JOIN ";" findings ${settings.findings} ${choice.findings} ${linking})
  set(found "")
  if(NOT search STREQUAL "")
    _cuda_arch_finish_libraries(found "${search}" ${settings.timeout})
  endif()
  _cuda_arch_unpack(found libraries failure)
  _cuda_arch_pluck(codes "${findings}" code)
  if(found.failure AND NOT "probe-failed" IN_LIST codes)
    _cuda_arch_probe_finding(finding "${found.failure}" "the libraries")
    list(APPEND findings "${finding}")
  elseif(found.libraries AND NOT "toolkit-mixed" IN_LIST codes)
    _cuda_arch_mismatch_finding(
      finding "${found.libraries}" "${settings.libraries}" warning "${choice.toolkit}"
    )
    list(APPEND findings ${finding})
  endif()
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_record(
    outcome outcome
    request ${request} findings "${findings}" machine "${machine}" toolkit "${choice.toolkit}" plan "${choice.plan}"
    switched "${choice.switched}" libraries "${found.libraries}"
  )
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_toolkit_in_use out toolchain)
  _cuda_arch_unpack(toolchain command problem)
  if("${toolchain.command}${toolchain.problem}" STREQUAL "")
    _cuda_arch_phrase(toolchain.problem no-compiler)
  endif()
  if(toolchain.problem)
    _cuda_arch_record(
      toolkit toolkit toolchain ${toolchain} command "${toolchain.command}" problem ${toolchain.problem}
    )
  else()
    _cuda_arch_describe_toolkit(toolkit "${toolchain}")
  endif()
  set(${out} "${toolkit}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_begin_reported_libraries out toolkit settings)
  _cuda_arch_unpack(toolkit problem)
  _cuda_arch_unpack(settings libraries)
  set(search "")
  if(settings.libraries AND toolkit.problem STREQUAL "")
    _cuda_arch_start_libraries(search "${settings.libraries}" "${toolkit}" "${settings}")
  endif()
  set(${out} "${search}" PARENT_SCOPE)
endfunction()

# The machine to build for. Further arguments are device attributes to ask the local driver for.
function(_cuda_arch_machine out settings)
  _cuda_arch_unpack(settings machine machines cross probe timeout system)
  if(NOT settings.machine STREQUAL "")
    set(machine "${settings.machine}")
  elseif(NOT settings.machines STREQUAL "")
    _cuda_arch_use(facts/snapshots)
    _cuda_arch_snapshot_files(files "${settings.machines}")
    _cuda_arch_read_snapshots(groups "${files}")
    list(LENGTH files count)
    _cuda_arch_use(plan/fleet)
    _cuda_arch_fleet(machine "${groups}" ${count})
  elseif(settings.cross)
    _cuda_arch_unseen_machine(machine cross-build)
  elseif(NOT settings.probe)
    _cuda_arch_unseen_machine(machine probe-is-off)
  else()
    _cuda_arch_observe_machine(seen ${settings.timeout} ${ARGN})
    _cuda_arch_diagnose(machine "${seen}")
  endif()
  _cuda_arch_record(machine ${machine} system ${settings.system})
  set(${out} ${machine} PARENT_SCOPE)
endfunction()

# How one toolkit would do, as a choice.
function(_cuda_arch_assess out toolkit machine request settings)
  _cuda_arch_unpack(toolkit problem cpu)
  _cuda_arch_unpack(settings cpu flag_images)
  set(plan "")
  _cuda_arch_toolchain_finding(findings "${toolkit}" "${settings.cpu}")
  if(toolkit.problem STREQUAL "")
    set(cpu ${settings.cpu} ${toolkit.cpu} unknown)
    list(GET cpu 0 cpu)
    _cuda_arch_record(settings ${settings} cpu ${cpu})
    _cuda_arch_plan(plan ${machine} ${toolkit} ${request} ${settings})
    _cuda_arch_unpack(plan findings)
    _cuda_arch_unsupported_findings(in_flags "${settings.flag_images}" ${toolkit} remove-from-flags)
    list(APPEND findings ${plan.findings} ${in_flags})
  else()
    _cuda_arch_unpack(machine findings)
    _cuda_arch_unpack(request findings)
    list(APPEND findings ${request.findings} ${machine.findings})
  endif()
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_toolkit_penalty(penalty "${findings}")
  _cuda_arch_record(
    choice choice penalty ${penalty} findings "${findings}" toolkit "${toolkit}" plan "${plan}"
  )
  set(${out} "${choice}" PARENT_SCOPE)
endfunction()
