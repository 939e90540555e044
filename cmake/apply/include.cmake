# What include(CudaArchDetect) does.

function(_cuda_arch_include)
  get_property(in_try_compile GLOBAL PROPERTY IN_TRY_COMPILE)
  if(in_try_compile)
    return()
  elseif(CMAKE_SCRIPT_MODE_FILE)
    message(FATAL_ERROR "CudaArchDetect is for projects. In scripts, run: cuda-arch flags")
  endif()
  _cuda_arch_enter()
  _cuda_arch_context_of(context "${CMAKE_CURRENT_SOURCE_DIR}")
  _cuda_arch_unpack(context inputs applied project_list)
  _cuda_arch_is_dependency(is_dependency)
  _cuda_arch_include_inputs(inputs)
  _cuda_arch_normal_architectures(project_list)
  if(context AND project_list STREQUAL context.applied)
    if(DEFINED CUDA_ARCH_DETECT_USABLE AND (is_dependency OR inputs STREQUAL context.inputs))
      return()
    endif()
    set(project_list "${context.project_list}")
  endif()

  _cuda_arch_use_store("${CMAKE_BINARY_DIR}/CMakeFiles/CudaArchDetect")
  _cuda_arch_read_settings(settings)
  _cuda_arch_with_project_facts(settings "${settings}")
  if(is_dependency)
    _cuda_arch_survey_as_dependency(outcome "${settings}")
  else()
    _cuda_arch_survey_project(outcome "${settings}" "${project_list}")
  endif()
  _cuda_arch_unpack(outcome findings source toolkit)
  _cuda_arch_unpack(settings optional torch machines)
  _cuda_arch_usable_architectures(architectures "${outcome}")

  set(applied "${project_list}")
  if(NOT is_dependency AND NOT architectures STREQUAL "")
    set(applied "${architectures}")
    _cuda_arch_guard_other_readers("${architectures}")
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" PARENT_SCOPE)
    if(NOT CMAKE_CUDA_COMPILER_LOADED)
      _cuda_arch_pin_toolchain("${outcome.toolkit}" "${settings}")
      _cuda_arch_steer_enabling("${outcome}" "${settings}")
    endif()
  endif()
  if(settings.torch AND architectures)
    _cuda_arch_hand_to_torch(torch_list "${architectures}")
    set(TORCH_CUDA_ARCH_LIST "${torch_list}" PARENT_SCOPE)
  endif()
  _cuda_arch_results(results "${outcome}")
  string(REGEX MATCHALL "&[A-Z_]+" names "${results}")
  string(REPLACE "&" "" names "${names}")
  foreach(name IN LISTS names)
    _cuda_arch_unpack(results ${name})
    set(CUDA_ARCH_DETECT_${name} "${results.${name}}" PARENT_SCOPE)
  endforeach()

  _cuda_arch_record(
    context ""
    inputs "${inputs}" applied "${applied}" project_list "${project_list}" settings "${settings}"
    outcome "${outcome}"
  )
  set_property(DIRECTORY PROPERTY _CUDA_ARCH_CONTEXT "${context}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${settings.machines})
  _cuda_arch_define_runtime_target()
  _cuda_arch_begin_report("${context}" "${is_dependency}")
  _cuda_arch_print_summary("${outcome}" "${outcome.source}")
  _cuda_arch_announce("${outcome.findings}" "${settings}")
endfunction()

# What a project may change between two includes.
function(_cuda_arch_include_inputs out)
  set(inputs "")
  foreach(
    name
    IN
    ITEMS REQUEST DEFAULT MINIMUM OPTIONAL TORCH MACHINES
  )
    _cuda_arch_values_of(value CUDA_ARCH_DETECT_${name})
    string(APPEND inputs "${value}\n")
  endforeach()
  string(MD5 inputs "${inputs}")
  set(${out} ${inputs} PARENT_SCOPE)
endfunction()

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
    MD5 slot
    "${CMAKE_CURRENT_BINARY_DIR}${settings.minimum}${settings.torch}${asked.is_default}"
  )
  string(MD5 question "${request}${settings.machines}${settings.probe}")
  _cuda_arch_recall_state(plan_${slot})
  set(earlier "${state.plan_${slot}}")
  if(NOT earlier MATCHES "&question=${question}")
    set(earlier "")
  endif()
  _cuda_arch_unpack(earlier basis architectures)
  _cuda_arch_record(
    settings "${settings}" earlier "${earlier.basis}" is_default "${asked.is_default}"
  )
  if(CMAKE_CUDA_COMPILER_LOADED OR DEFINED CACHE{CMAKE_CUDA_FLAGS_DEBUG})
    _cuda_arch_record(settings "${settings}" compiler_fixed TRUE host_fixed TRUE)
  endif()

  _cuda_arch_survey(outcome "${settings}" "${request}")
  _cuda_arch_usable_architectures(architectures "${outcome}")
  if(NOT architectures STREQUAL "")
    _cuda_arch_unpack(outcome plan findings)
    _cuda_arch_unpack(outcome.plan basis)
    _cuda_arch_record(
      now ""
      question ${question} basis "${outcome.plan.basis}" architectures "${architectures}"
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
function(_cuda_arch_survey_as_dependency out settings)
  _cuda_arch_values_of(text CMAKE_CUDA_ARCHITECTURES)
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
    findings "${findings}" plan "${outcome.plan}" judged "${text}" source "from the parent project"
  )
  set(${out} "${outcome}" PARENT_SCOPE)
endfunction()

# The result variables, as a record keyed by what follows CUDA_ARCH_DETECT_.
function(_cuda_arch_results out outcome)
  _cuda_arch_unpack(outcome machine toolkit libraries findings)
  _cuda_arch_unpack(outcome.machine gpus driver_version driver_cuda)
  _cuda_arch_unpack(outcome.toolkit version)
  _cuda_arch_usable_architectures(architectures "${outcome}")
  _cuda_arch_format(gencode gencode "${architectures}")
  _cuda_arch_format(torch torch "${architectures}")
  _cuda_arch_pluck(gpus "${outcome.machine.gpus}" capability)
  _cuda_arch_dotted(gpus "${gpus}")
  _cuda_arch_pluck(codes "${outcome.findings}" code)
  list(REMOVE_DUPLICATES codes)
  set(usable TRUE)
  if(outcome.findings MATCHES "&severity=error")
    set(usable FALSE)
  endif()
  _cuda_arch_record(
    results ""
    GENCODE_FLAGS "${gencode}" TORCH_LIST "${torch}" GPUS "${gpus}" FINDINGS "${codes}"
    DRIVER_VERSION "${outcome.machine.driver_version}" USABLE ${usable}
    DRIVER_CUDA_VERSION "${outcome.machine.driver_cuda}" TOOLKIT_VERSION
    "${outcome.toolkit.version}"
  )
  foreach(name IN ITEMS CUDART CUBLAS CUSOLVER)
    string(TOLOWER ${name} key)
    _cuda_arch_library_named(library "${outcome.libraries}" ${key})
    _cuda_arch_unpack(library version)
    _cuda_arch_record(results "${results}" ${name}_VERSION "${library.version}")
  endforeach()
  set(${out} "${results}" PARENT_SCOPE)
endfunction()
