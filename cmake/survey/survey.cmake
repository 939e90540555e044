# Runs the stages in order, for both fronts: facts, request, plan.
#
# <settings> has the fields of request/settings.cmake, and:
#   machines, toolkit_paths, prefixes   lists of paths
#   machine                             a machine to take in place of any other
#   cross, cpu, system                  what is built for; cpu is "" unless cross
#   toolchain                           as facts/toolkit.cmake takes it; no command if none is in use
#   compiler_fixed, host_fixed          these were named outright, and may not be switched
#   flag_images                         what the compiler's flags ask for besides
#   libraries                           the libraries to report
#   is_default, earlier                 for plan/plan.cmake
#
# The outcome is a record of machine, toolkit, plan, libraries, switched (the reason why the
# toolchain is not the one given) and findings, as the user's IGNORE and STRICT leave them.
function(_cuda_arch_survey out settings request)
  _cuda_arch_unpack(settings toolchain libraries timeout findings)
  _cuda_arch_toolkit_in_use(toolkit "${settings.toolchain}")
  # Started first, so that the libraries load while the driver starts.
  _cuda_arch_begin_reported_libraries(search "${toolkit}" "${settings}")
  _cuda_arch_machine(machine "${settings}")

  _cuda_arch_assess(choice "${toolkit}" "${machine}" "${request}" "${settings}")
  _cuda_arch_unpack(choice blame)
  # Another toolkit is no help to a Visual Studio that can use none.
  if(choice.blame GREATER 0 AND NOT toolkit MATCHES "&problem=has no toolset")
    _cuda_arch_load_rest()
    _cuda_arch_reconsider(choice "${choice}" "${machine}" "${request}" "${settings}")
  endif()
  _cuda_arch_unpack(choice toolkit plan findings switched)
  if(NOT choice.toolkit STREQUAL toolkit)
    _cuda_arch_begin_reported_libraries(search "${choice.toolkit}" "${settings}")
  endif()

  string(JOIN ";" findings ${settings.findings} ${choice.findings})
  set(found "")
  if(NOT search STREQUAL "")
    _cuda_arch_finish_libraries(found "${search}" ${settings.timeout})
  endif()
  _cuda_arch_unpack(found libraries failure)
  if(found.failure AND NOT findings MATCHES "&code=probe-failed")
    _cuda_arch_probe_finding(finding "${found.failure}" "the libraries")
    list(APPEND findings "${finding}")
  elseif(found.libraries AND NOT findings MATCHES "&code=toolkit-mixed")
    _cuda_arch_mismatch_finding(
      finding "${found.libraries}" "${settings.libraries}" warning "${choice.toolkit}"
    )
    list(APPEND findings ${finding})
  endif()
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_record(
    outcome ""
    findings "${findings}" machine "${machine}" toolkit "${choice.toolkit}" plan "${choice.plan}"
    switched "${choice.switched}" libraries "${found.libraries}"
  )
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_toolkit_in_use out toolchain)
  _cuda_arch_unpack(toolchain command problem)
  set(toolkit "${toolchain}")
  if("${toolchain.command}${toolchain.problem}" STREQUAL "")
    set(toolkit "&problem=is missing")
  elseif(toolchain.problem STREQUAL "")
    _cuda_arch_describe_toolkit(toolkit "${toolchain}")
  endif()
  _cuda_arch_record(toolkit "${toolkit}" toolchain "${toolchain}")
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
    _cuda_arch_load_rest()
    _cuda_arch_read_snapshots(fleet "${settings.machines}")
    _cuda_arch_unpack(fleet members count)
    _cuda_arch_fleet(machine "${fleet.members}" ${fleet.count})
  elseif(settings.cross)
    _cuda_arch_unseen_machine(machine "this is a cross build")
  elseif(NOT settings.probe)
    _cuda_arch_unseen_machine(machine "CUDA_ARCH_DETECT_PROBE is off")
  else()
    _cuda_arch_observe_machine(seen ${settings.timeout} ${ARGN})
    _cuda_arch_diagnose(machine "${seen}")
  endif()
  set(${out} "${machine}&system=${settings.system}" PARENT_SCOPE)
endfunction()

# How one toolkit would do: a record of toolkit, plan, findings, and the blame that falls on it.
function(_cuda_arch_assess out toolkit machine request settings)
  _cuda_arch_unpack(toolkit problem cpu)
  _cuda_arch_unpack(settings cpu minimum is_default earlier earlier_seen flag_images)
  set(plan "")
  if(toolkit.problem STREQUAL "")
    _cuda_arch_toolchain_finding(findings "${toolkit}" "${settings.cpu}")
    set(cpu ${settings.cpu} ${toolkit.cpu} unknown)
    list(GET cpu 0 cpu)
    _cuda_arch_record(
      options ""
      cpu ${cpu} minimum "${settings.minimum}" is_default "${settings.is_default}"
      earlier "${settings.earlier}" earlier_seen "${settings.earlier_seen}"
    )
    _cuda_arch_plan(plan "${machine}" "${toolkit}" "${request}" "${options}")
    _cuda_arch_unpack(plan findings)
    _cuda_arch_unsupported_findings(in_flags "${settings.flag_images}" "${toolkit}")
    string(REPLACE " out of the list" " out of the compiler's flags" in_flags "${in_flags}")
    list(APPEND findings ${plan.findings} ${in_flags})
  else()
    _cuda_arch_no_toolkit_finding(findings "${toolkit}")
    _cuda_arch_unpack(machine findings)
    _cuda_arch_unpack(request findings)
    list(APPEND findings ${request.findings} ${machine.findings})
  endif()
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_toolkit_blame(blame "${findings}")
  _cuda_arch_record(
    choice "" blame ${blame} findings "${findings}" toolkit "${toolkit}" plan "${plan}"
  )
  set(${out} "${choice}" PARENT_SCOPE)
endfunction()
