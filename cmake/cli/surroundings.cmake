# What the commands take from the environment and from --gpu, in place of a project.
_cuda_arch_use(
  cli/options data/features facts/files plan/eligible plan/gpu_verdicts plan/runs_on plan/select
  plan/toolkit_fit plan/unavailable request/images request/needs request/products request/settings
  survey/settings survey/survey survey/toolchain
)

function(_cuda_arch_command_settings out front)
  _cuda_arch_read_settings(settings ${front})
  _cuda_arch_read_toolchain(settings "${settings}" "")
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# The request in <operands>, else the environment's, else auto.
function(_cuda_arch_command_request out operands)
  _cuda_arch_environment(CUDA_ARCH_DETECT_REQUEST CUDAARCHS)
  _cuda_arch_joined_words(given "${operands}")
  _cuda_arch_first_request(
    request
    REQUEST "${given}"
    CUDA_ARCH_DETECT_REQUEST "${env.CUDA_ARCH_DETECT_REQUEST}"
    CUDAARCHS "${env.CUDAARCHS}"
  )
  set(${out} ${request} PARENT_SCOPE)
endfunction()

# A machine with the GPUs that <words> name. <driver> is a machine that gives their driver, or "".
function(_cuda_arch_named_machine out words driver)
  _cuda_arch_unpack(driver driver_version driver_cuda)
  set(gpus "")
  set(findings "")
  foreach(item IN LISTS words)
    _cuda_arch_unpack(item word)
    _cuda_arch_parse_gpu(named "${item.word}")
    _cuda_arch_unpack(named gpus findings)
    list(APPEND findings ${named.findings})
    if(named.gpus)
      _cuda_arch_record(
        gpu ${named.gpus}
        driver_version "${driver.driver_version}" driver_cuda "${driver.driver_cuda}"
      )
      list(APPEND gpus ${gpu})
    endif()
  endforeach()
  if(driver STREQUAL "")
    set(driver machine)
  endif()
  _cuda_arch_record(machine ${driver} source named gpus "${gpus}" findings "${findings}")
  set(${out} ${machine} PARENT_SCOPE)
endfunction()

# This machine, whatever CUDA_ARCH_DETECT_MACHINES says, with the settings' findings among its own.
# Further arguments are device attributes to ask for.
function(_cuda_arch_this_machine out)
  _cuda_arch_command_settings(settings command)
  _cuda_arch_record(settings "${settings}" machines "")
  _cuda_arch_machine(machine "${settings}" ${ARGN})
  _cuda_arch_unpack(settings findings)
  _cuda_arch_unpack(machine findings)
  list(APPEND settings.findings ${machine.findings})
  _cuda_arch_weigh_findings(findings "${settings.findings}" "${settings}")
  _cuda_arch_record(machine "${machine}" findings "${findings}")
  set(${out} "${machine}" PARENT_SCOPE)
endfunction()

# The needs that --requires states.
function(_cuda_arch_command_needs out words)
  _cuda_arch_joined_words(text "${words}")
  _cuda_arch_table_keys(features features)
  _cuda_arch_library_names(libraries)
  set(findings "")
  _cuda_arch_parse_names(
    names findings "${text}" "${features};${libraries}" "a feature or a library"
  )
  set(required "${names}")
  list(REMOVE_ITEM required ${features})
  list(REMOVE_ITEM names ${libraries})
  _cuda_arch_requirements(required "${required}")
  _cuda_arch_record(needs needs features "${names}" required "${required}" findings "${findings}")
  set(${out} "${needs}" PARENT_SCOPE)
endfunction()

# <outcome> narrowed to the features in <needs>, or with feature-unavailable.
function(_cuda_arch_with_features out outcome needs)
  set(${out} "${outcome}" PARENT_SCOPE)
  _cuda_arch_unpack(needs features)
  _cuda_arch_unpack(outcome plan toolkit machine findings)
  if(needs.features STREQUAL "" OR outcome.plan STREQUAL "")
    return()
  endif()
  _cuda_arch_unpack(outcome.machine gpus)
  _cuda_arch_narrow(narrowed "${outcome.plan}" "${needs}" "${outcome.toolkit}")
  _cuda_arch_images(images "${narrowed}")
  _cuda_arch_gpu_kinds(kinds "${outcome.machine.gpus}")
  set(lacking "")
  foreach(gpu IN LISTS kinds)
    _cuda_arch_unpack(gpu capability)
    _cuda_arch_serving_images(serving "${images}" ${gpu.capability})
    _cuda_arch_age(age ${gpu.capability} "${outcome.toolkit}")
    _cuda_arch_suffix_needed(at_best ${gpu.capability} "${needs}" 999)
    if(at_best STREQUAL "impossible" OR (serving STREQUAL "" AND NOT age STREQUAL "old"))
      list(APPEND lacking "${gpu}")
    endif()
  endforeach()
  if(lacking OR (narrowed STREQUAL "" AND kinds STREQUAL ""))
    _cuda_arch_demands(demands ${needs} ${outcome.toolkit})
    _cuda_arch_add_finding(
      outcome.findings feature-unavailable gpu-lacks-feature
      gpus "${lacking}" toolkit ${outcome.toolkit} demands "${demands}" INSTALL use-able-gpu
    )
  endif()
  _cuda_arch_record(plan "${outcome.plan}" architectures "${narrowed}")
  _cuda_arch_record(outcome "${outcome}" plan "${plan}" findings "${outcome.findings}")
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()
