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
  _cuda_arch_enabling_parent(parent)
  _cuda_arch_adopt_environment(adopted)
  _cuda_arch_disown_inherited_optional("${context}")
  _cuda_arch_include_inputs(inputs)
  _cuda_arch_normal_architectures(project_list)
  if(context AND project_list STREQUAL context.applied)
    if(DEFINED CUDA_ARCH_DETECT_USABLE AND (parent OR inputs STREQUAL context.inputs))
      return()
    endif()
    set(project_list "${context.project_list}")
  endif()

  _cuda_arch_use_store("${CMAKE_BINARY_DIR}/CMakeFiles/CudaArchDetect")
  _cuda_arch_read_settings(settings)
  _cuda_arch_with_project_facts(settings "${settings}")
  _cuda_arch_unpack(settings torch machines)
  if(settings.torch)
    _cuda_arch_load_rest()
  endif()
  if(parent)
    string(APPEND settings "&is_dependency=TRUE")
    get_directory_property(applied DIRECTORY "${parent}" DEFINITION CMAKE_CUDA_ARCHITECTURES)
    _cuda_arch_survey_as_dependency(outcome "${settings}" "${applied}")
  else()
    _cuda_arch_survey_project(outcome "${settings}" "${project_list}")
    _cuda_arch_take_effect(applied "${outcome}" "${settings}" "${adopted}")
  endif()
  if(applied STREQUAL "")
    set(applied "${project_list}")
  else()
    set(CMAKE_CUDA_ARCHITECTURES "${applied}" PARENT_SCOPE)
  endif()

  _cuda_arch_unpack(outcome findings source)
  _cuda_arch_results(results "${outcome}")
  string(REGEX MATCHALL "&[A-Z_]+" names "${results}")
  string(REPLACE "&" "" names "${names}")
  foreach(name IN LISTS names)
    _cuda_arch_unpack(results ${name})
    set(CUDA_ARCH_DETECT_${name} "${results.${name}}" PARENT_SCOPE)
  endforeach()
  if(settings.torch AND results.TORCH_LIST)
    _cuda_arch_hand_to_torch("${results.TORCH_LIST}")
    set(TORCH_CUDA_ARCH_LIST "${results.TORCH_LIST}" PARENT_SCOPE)
  endif()

  _cuda_arch_record(
    context ""
    inputs "${inputs}" applied "${applied}" project_list "${project_list}" settings "${settings}"
    outcome "${outcome}"
  )
  _cuda_arch_set_context("${context}")
  if(settings.machines)
    _cuda_arch_snapshot_files(snapshots "${settings.machines}")
    set_property(
      DIRECTORY
      APPEND
      PROPERTY CMAKE_CONFIGURE_DEPENDS ${settings.machines} ${snapshots}
    )
  endif()
  _cuda_arch_define_runtime_target()
  _cuda_arch_global(owner REPORT_OWNER)
  string(COMPARE EQUAL "${owner}" "" is_first)
  _cuda_arch_begin_report("${context}" ${results.USABLE})
  _cuda_arch_print_summary("${outcome}" "${outcome.source}")
  _cuda_arch_announce("${outcome.findings}" "${settings}")
  if(is_first)
    _cuda_arch_write_report(start)
  endif()
endfunction()

# Readies CMake for a usable plan. Gives the list to set, or "" to leave the variable alone.
function(_cuda_arch_take_effect out outcome settings adopted)
  _cuda_arch_usable_architectures(architectures "${outcome}")
  set(${out} "" PARENT_SCOPE)
  if(architectures STREQUAL "")
    return()
  endif()
  _cuda_arch_remember(environment "${adopted}&accepted=TRUE")
  if(architectures OR DEFINED CACHE{CMAKE_CUDA_ARCHITECTURES})
    _cuda_arch_guard_other_readers("${architectures}")
  endif()
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    _cuda_arch_unpack(outcome toolkit)
    _cuda_arch_pin_toolchain("${outcome.toolkit}" "${settings}")
    _cuda_arch_steer_enabling("${outcome}" "${settings}")
  endif()
  if(architectures)
    set(${out} "${architectures}" PARENT_SCOPE)
  endif()
endfunction()

# What a project may change between two includes.
function(_cuda_arch_include_inputs out)
  set(inputs "")
  foreach(
    name
    IN
    ITEMS REQUEST DEFAULT MINIMUM OPTIONAL TORCH MACHINES PROBE
  )
    _cuda_arch_values_of(value CUDA_ARCH_DETECT_${name})
    string(APPEND inputs "${value}\n")
  endforeach()
  string(MD5 inputs "${inputs}")
  set(${out} ${inputs} PARENT_SCOPE)
endfunction()

# OPTIONAL belongs to the project that set it: a project below it must say so for itself.
function(_cuda_arch_disown_inherited_optional context)
  _cuda_arch_global(watching OPTIONAL_IS_WATCHED)
  if(NOT watching)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_OPTIONAL_IS_WATCHED TRUE)
    variable_watch(CUDA_ARCH_DETECT_OPTIONAL _cuda_arch_note_who_is_optional)
  endif()
  get_directory_property(said_here _CUDA_ARCH_SETS_OPTIONAL)
  get_directory_property(included_here _CUDA_ARCH_CONTEXT)
  if(
    context
    AND NOT said_here
    AND NOT included_here
    AND NOT DEFINED CACHE{CUDA_ARCH_DETECT_OPTIONAL}
  )
    _cuda_arch_project_folder(top)
    if(top STREQUAL CMAKE_CURRENT_SOURCE_DIR)
      set(CUDA_ARCH_DETECT_OPTIONAL "" PARENT_SCOPE)
    endif()
  endif()
endfunction()

function(_cuda_arch_note_who_is_optional variable access)
  if(access STREQUAL "MODIFIED_ACCESS")
    set_property(DIRECTORY PROPERTY _CUDA_ARCH_SETS_OPTIONAL TRUE)
  endif()
endfunction()
