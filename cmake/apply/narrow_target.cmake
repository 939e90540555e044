# What cuda_arch_target() does.
_cuda_arch_use(
  apply/announce apply/context apply/parts apply/selection plan/served plan/unavailable
  request/images
)

function(_cuda_arch_narrow_target target arguments)
  _cuda_arch_enter()
  if(NOT TARGET ${target})
    message(FATAL_ERROR "cuda_arch_target(): there is no target \"${target}\". Create it first.")
  endif()
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
  endif()
  _cuda_arch_selection(selection cuda_arch_target SOURCES "${arguments}")
  _cuda_arch_unpack(selection architectures narrowed)
  if(selection.architectures STREQUAL "")
    _cuda_arch_refuse_target(${target} ${selection})
    return()
  endif()

  set(compiled ${target})
  _cuda_arch_dispatch_definitions(definitions ${selection})
  if(selection.own STREQUAL "")
    _cuda_arch_replace_definitions(${target} ${target} "${definitions}")
  else()
    _cuda_arch_add_part(compiled ${target} "${selection.own}")
    _cuda_arch_define_for_part(${target} ${compiled} "${definitions}")
  endif()
  set_property(TARGET ${compiled} PROPERTY CUDA_ARCHITECTURES "${selection.architectures}")

  # Its users link device code for the whole plan, where this part would be missing or clash.
  if(selection.narrowed)
    set_property(TARGET ${compiled} PROPERTY _CUDA_ARCH_SELECTED "${selection.architectures}")
    get_target_property(type ${compiled} TYPE)
    get_target_property(separable ${compiled} CUDA_SEPARABLE_COMPILATION)
    if(separable AND type STREQUAL "OBJECT_LIBRARY")
      set_property(TARGET ${compiled} PROPERTY CUDA_SEPARABLE_COMPILATION OFF)
    elseif(separable AND type STREQUAL "STATIC_LIBRARY")
      set_property(TARGET ${compiled} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    endif()
  endif()
endfunction()

# What host code can dispatch on, without the <NAME>_CUDA_ in front: GPUS, ARCHITECTURES and 90A.
function(_cuda_arch_dispatch_definitions out selection)
  _cuda_arch_global(definitions DEFINITIONS_${selection})
  if(NOT definitions)
    _cuda_arch_unpack(selection architectures)
    _cuda_arch_selection_capabilities(capabilities ${selection})
    _cuda_arch_capability_ranges(ranges "${capabilities}")
    string(REPLACE ";" " " spaced "${selection.architectures}")
    _cuda_arch_targets(targets "${selection.architectures}")
    string(TOUPPER "${targets}" definitions)
    list(TRANSFORM definitions APPEND =1)
    list(PREPEND definitions "GPUS=\"${ranges}\"" "ARCHITECTURES=\"${spaced}\"")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_DEFINITIONS_${selection} "${definitions}")
  endif()
  set(${out} "${definitions}" PARENT_SCOPE)
endfunction()

# Names <definitions> for the first file of <part>. As sm90/gemm.cu and sm100/gemm.cu share a name,
# a file in a folder has its GPUS under its path too, and a name that is shared stands for neither.
function(_cuda_arch_define_for_part target part definitions)
  get_target_property(sources ${part} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(generated ${target} BINARY_DIR)
  list(GET sources 0 first)
  cmake_path(IS_PREFIX generated "${first}" is_generated)
  if(is_generated)
    set(folder "${generated}")
  endif()
  file(RELATIVE_PATH path "${folder}" "${first}")
  string(REGEX REPLACE "^(\\.\\./)+|\\.[^./]*$" "" path "${path}")
  get_filename_component(name "${path}" NAME)
  foreach(variable IN ITEMS path name)
    string(MAKE_C_IDENTIFIER "${target}_${${variable}}" ${variable})
    string(TOUPPER ${${variable}} ${variable})
  endforeach()
  get_target_property(namesake ${target} _CUDA_ARCH_PART_AT_${path})
  if(namesake)
    message(
      FATAL_ERROR
      " cuda_arch_target(): ${namesake} and ${first} would both define ${path}_CUDA_GPUS.\n"
      " Fix: rename one of them, or put another file first after SOURCES."
    )
  endif()

  get_property(is_shared TARGET ${target} PROPERTY "_CUDA_ARCH_PART_NAMED_${name}" SET)
  get_property(is_owned TARGET ${target} PROPERTY "_CUDA_ARCH_PART_AT_${name}" SET)
  set_target_properties(
    ${target}
    PROPERTIES "_CUDA_ARCH_PART_NAMED_${name}" TRUE "_CUDA_ARCH_PART_AT_${path}" "${first}"
  )
  if(path STREQUAL name OR NOT (is_shared OR is_owned))
    _cuda_arch_replace_definitions(${target} ${name} "${definitions}")
  elseif(NOT is_owned)
    _cuda_arch_replace_definitions(${target} ${name} "")
  endif()
  if(NOT path STREQUAL name)
    list(FILTER definitions INCLUDE REGEX "^GPUS=")
    _cuda_arch_replace_definitions(${target} ${path} "${definitions}")
  endif()
endfunction()

# Gives <target> and its users <definitions> under <name>, in place of any earlier ones.
function(_cuda_arch_replace_definitions target name definitions)
  string(MAKE_C_IDENTIFIER "${name}_CUDA_" prefix)
  string(TOUPPER "${prefix}" prefix)
  list(TRANSFORM definitions PREPEND ${prefix})
  get_property(earlier TARGET ${target} PROPERTY _CUDA_ARCH_DEFINED_${prefix})
  set_property(TARGET ${target} PROPERTY _CUDA_ARCH_DEFINED_${prefix} "${definitions}")
  foreach(property IN ITEMS COMPILE_DEFINITIONS INTERFACE_COMPILE_DEFINITIONS)
    if(earlier)
      get_target_property(kept ${target} ${property})
      list(REMOVE_ITEM kept ${earlier})
      set_property(TARGET ${target} PROPERTY ${property} "${kept}")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY ${property} ${definitions})
  endforeach()
endfunction()

function(_cuda_arch_refuse_target target selection)
  _cuda_arch_context_for(context cuda_arch_target)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(selection needs planned)
  if(selection.planned)
    _cuda_arch_unavailable_finding(
      finding ${target} "${selection.needs}" "${selection.planned}"
      "${context.outcome.toolkit}"
    )
    _cuda_arch_announce("${finding}" "${context.settings}")
  endif()
endfunction()
