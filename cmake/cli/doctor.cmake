# cuda-arch doctor: the machine, every toolkit with its verdict, the plan and the findings.
_cuda_arch_use(
  cli/output cli/surroundings data/libraries facts/search facts/store plan/plan plan/toolchain
  report/json report/messages survey/require survey/survey
)

_cuda_arch_table(
  platform_advice
  [[
platform  | advice
wsl       | WSL2: the driver comes from Windows. Install only the toolkit here, never a Linux driver.
jetson    | Jetson: the driver and toolkit come with JetPack, and nvidia-smi may show little or nothing.
mig       | MIG is on: CUDA sees instances, not whole GPUs. Choose one by its MIG-... name in CUDA_VISIBLE_DEVICES.
exclusive | A GPU is in exclusive or prohibited compute mode: error 46 then means busy, not badly built.
]]
)

function(_cuda_arch_doctor_command call)
  _cuda_arch_unpack(call json requires)
  _cuda_arch_ask_afresh()
  _cuda_arch_command_settings(settings command)
  _cuda_arch_command_request(request "")
  _cuda_arch_command_needs(needs "${call.requires}")
  _cuda_arch_survey(outcome "${settings}" "${request}")
  _cuda_arch_with_features(outcome "${outcome}" "${needs}")

  _cuda_arch_unpack(needs required findings)
  _cuda_arch_check_libraries(checked "${needs.required}" "${outcome}" "${settings}")
  _cuda_arch_unpack(checked libraries findings)
  _cuda_arch_unpack(outcome findings machine)
  if(checked.libraries)
    _cuda_arch_where(outcome.findings "${outcome.findings}" code NOT library-mismatch)
    _cuda_arch_record(outcome "${outcome}" libraries "${checked.libraries}")
  endif()
  list(APPEND outcome.findings ${needs.findings} ${checked.findings})
  _cuda_arch_weigh_findings(findings "${outcome.findings}" "${settings}")
  _cuda_arch_record(outcome "${outcome}" findings "${findings}")

  _cuda_arch_toolkit_verdicts(toolkits "${outcome}" "${request}" "${settings}")
  _cuda_arch_platform_advice(advice "${outcome.machine}")
  if(call.json)
    _cuda_arch_json_array(toolkits "${toolkits}" _cuda_arch_toolkit_verdict_json)
    _cuda_arch_json_strings(advice "${advice}")
    _cuda_arch_out_json(
      ${outcome} _cuda_arch_gpu_json "\"toolkits\":${toolkits},\"advice\":${advice}"
    )
  else()
    _cuda_arch_show_outcome(${outcome})
    _cuda_arch_show_toolkits("${toolkits}")
    foreach(line IN LISTS advice)
      _cuda_arch_out("\n${line}")
    endforeach()
    _cuda_arch_show_findings(out "${findings}")
    if(findings STREQUAL "")
      _cuda_arch_coloured(text out good "No problem found.")
      _cuda_arch_out("\n${text}")
    endif()
  endif()
  _cuda_arch_exit_for("${findings}")
endfunction()

_cuda_arch_declare(
  toolkit_verdict
  [[
  toolkit  one that was found
  in_use   it is the one that a build would use
  codes    the findings that count against it
]]
)

# A verdict for each toolkit that can be found.
function(_cuda_arch_toolkit_verdicts out outcome request settings)
  _cuda_arch_unpack(outcome machine toolkit)
  _cuda_arch_unpack(outcome.toolkit root version)
  _cuda_arch_unpack(settings toolchain toolkit_paths)
  _cuda_arch_find_toolkits(others "${settings.toolchain}" "${settings.toolkit_paths}")
  set(toolkits "")
  if(NOT outcome.toolkit.version STREQUAL "")
    set(toolkits ${outcome.toolkit})
  endif()
  _cuda_arch_toolkit_identity(in_use "${outcome.toolkit}")
  foreach(toolkit IN LISTS others)
    _cuda_arch_toolkit_identity(identity "${toolkit}")
    if(NOT identity STREQUAL in_use)
      list(APPEND toolkits "${toolkit}")
    endif()
  endforeach()

  set(verdicts "")
  foreach(toolkit IN LISTS toolkits)
    _cuda_arch_assess(choice "${toolkit}" "${outcome.machine}" "${request}" "${settings}")
    _cuda_arch_unpack(choice findings)
    set(codes "")
    foreach(finding IN LISTS choice.findings)
      _cuda_arch_toolkit_penalty(penalty "${finding}")
      if(penalty GREATER 0)
        _cuda_arch_unpack(finding code)
        list(APPEND codes ${finding.code})
      endif()
    endforeach()
    list(REMOVE_DUPLICATES codes)
    string(COMPARE EQUAL ${toolkit} ${outcome.toolkit} is_in_use)
    _cuda_arch_record(
      verdict toolkit_verdict toolkit ${toolkit} in_use ${is_in_use} codes "${codes}"
    )
    list(APPEND verdicts ${verdict})
  endforeach()
  set(${out} "${verdicts}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_toolkit_verdict_json out verdict)
  _cuda_arch_unpack(verdict toolkit codes in_use)
  _cuda_arch_toolkit_json(members ${verdict.toolkit})
  _cuda_arch_json_strings(codes "${verdict.codes}")
  set(in_use false)
  if(verdict.in_use)
    set(in_use true)
  endif()
  set(${out} "${members},\"in_use\":${in_use},\"findings\":${codes}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_platform_advice out machine)
  _cuda_arch_unpack(machine platform)
  set(advice "")
  foreach(platform IN LISTS machine.platform)
    _cuda_arch_lookup(row platform_advice ${platform} advice)
    list(APPEND advice ${row.advice})
  endforeach()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_show_outcome outcome)
  _cuda_arch_unpack(outcome machine toolkit plan libraries switched)
  _cuda_arch_unpack(outcome.machine driver_file)
  _cuda_arch_unpack(outcome.toolkit title command host host_title)
  set(rows "")
  _cuda_arch_gpus_line(gpus "${outcome.machine}")
  _cuda_arch_add_row(rows GPUs "${gpus}")
  _cuda_arch_driver_line(driver "${outcome.machine}")
  if(NOT driver STREQUAL "")
    _cuda_arch_add_row(rows Driver "${driver}" "${outcome.machine.driver_file}")
  endif()
  if(NOT outcome.toolkit.title STREQUAL "")
    list(JOIN outcome.toolkit.command " " command)
    _cuda_arch_add_row(rows Compiler "${outcome.toolkit.title}" "${command}")
    _cuda_arch_add_row(
      rows "Host compiler" "${outcome.toolkit.host_title}" "${outcome.toolkit.host}"
    )
  endif()
  foreach(library IN LISTS outcome.libraries)
    _cuda_arch_unpack(library name version file)
    _cuda_arch_lookup(row libraries ${library.name} title)
    if(NOT library.version STREQUAL "")
      _cuda_arch_add_row(rows "${row.title}" "${library.version}" "${library.file}")
    endif()
  endforeach()
  if(NOT outcome.switched STREQUAL "")
    _cuda_arch_switch_line(line "${outcome}")
    _cuda_arch_add_row(rows Toolchain "${line}")
  endif()
  _cuda_arch_usable_architectures(architectures "${outcome}")
  if(NOT architectures STREQUAL "")
    _cuda_arch_plan_line(line ${outcome})
    _cuda_arch_add_row(rows Plan "${line}")
  endif()
  _cuda_arch_out_rows("${rows}")
endfunction()

function(_cuda_arch_show_toolkits toolkits)
  set(rows "")
  foreach(item IN LISTS toolkits)
    _cuda_arch_unpack(item toolkit codes in_use)
    set(toolkit ${item.toolkit})
    _cuda_arch_unpack(toolkit version command)
    list(JOIN toolkit.command " " command)
    list(JOIN item.codes ", " verdict)
    if(verdict STREQUAL "")
      _cuda_arch_coloured(verdict out good works)
    else()
      _cuda_arch_coloured(verdict out warning "${verdict}")
    endif()
    if(item.in_use)
      string(APPEND verdict " (in use)")
    endif()
    _cuda_arch_add_row(rows "" "${toolkit.version}" "${command}" "${verdict}")
  endforeach()
  if(rows)
    _cuda_arch_out("\nToolkits")
    _cuda_arch_out_rows("${rows}")
  endif()
endfunction()
