#[=[
cuda_arch_select(<var> [REQUIRES <feature>...] [MINIMUM <cc>] [ARCHITECTURES <entry>...])

Sets <var> to the part of the plan that can build such code, with `a` or `f` where a feature needs
it. It is empty if there is none, so that optional kernels can be left out.
]=]
function(cuda_arch_select variable)
  _cuda_arch_selection(selection cuda_arch_select "${ARGN}")
  _cuda_arch_unpack(selection architectures)
  set(${variable} "${selection.architectures}" PARENT_SCOPE)
endfunction()

#[=[
cuda_arch_target(<target> [REQUIRES <feature>...] [MINIMUM <cc>] [ARCHITECTURES <entry>...])

Builds <target> for what cuda_arch_select() gives; an error if that is nothing. The target and its
users get the definitions <TARGET>_CUDA_ARCHITECTURES ("90a-real") and <TARGET>_CUDA_90A (1).
]=]
function(cuda_arch_target target)
  if(NOT TARGET ${target})
    message(FATAL_ERROR "cuda_arch_target(): there is no target \"${target}\". Create it first.")
  endif()
  _cuda_arch_selection(selection cuda_arch_target "${ARGN}")
  _cuda_arch_unpack(selection architectures definitions narrowed)
  if(selection.architectures STREQUAL "")
    _cuda_arch_refuse_target(${target} "${selection}")
    return()
  endif()

  set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES "${selection.architectures}")
  string(MAKE_C_IDENTIFIER "${target}" name)
  string(TOUPPER "${name}" name)
  string(REPLACE "@" "${name}" definitions "${selection.definitions}")
  set_property(TARGET ${target} APPEND PROPERTY COMPILE_DEFINITIONS ${definitions})
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS ${definitions})

  # Its users link device code for the whole plan, where this part would be missing or clash.
  if(selection.narrowed)
    get_target_property(type ${target} TYPE)
    get_target_property(separable ${target} CUDA_SEPARABLE_COMPILATION)
    if(separable AND type STREQUAL "OBJECT_LIBRARY")
      set_property(TARGET ${target} PROPERTY CUDA_SEPARABLE_COMPILATION OFF)
    elseif(separable AND type STREQUAL "STATIC_LIBRARY")
      set_property(TARGET ${target} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    endif()
  endif()
endfunction()

# A record of architectures, needs, definitions and narrowed. Large projects repeat a few
# selections many times, so each is worked out once.
function(_cuda_arch_selection out command arguments)
  _cuda_arch_context_for(context ${command})
  string(MD5 key "${arguments}${context}")
  _cuda_arch_global(selection SELECTION_${key})
  if(NOT selection)
    _cuda_arch_make_selection(selection ${command} "${arguments}" "${context}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SELECTION_${key} "${selection}")
  endif()
  set(${out} "${selection}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_make_selection out command arguments context)
  _cuda_arch_enter()
  cmake_parse_arguments(given "" MINIMUM "REQUIRES;ARCHITECTURES" ${arguments})
  _cuda_arch_refuse_stray_arguments(${command} given "REQUIRES;MINIMUM;ARCHITECTURES")
  foreach(keyword IN ITEMS REQUIRES MINIMUM ARCHITECTURES)
    _cuda_arch_values_of(${keyword} given_${keyword})
  endforeach()
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome plan toolkit)
  _cuda_arch_parse_needs(needs "${REQUIRES}" "${MINIMUM}" "${ARCHITECTURES}" "${command}()")
  _cuda_arch_unpack(needs findings)
  _cuda_arch_announce("${needs.findings}" "${context.settings}")

  _cuda_arch_usable_architectures(planned "${context.outcome}")
  set(architectures "${planned}")
  if(planned)
    _cuda_arch_with_supported_targets(
      needs "${needs}" "${context.outcome.plan}" "${context.outcome.toolkit}"
    )
    _cuda_arch_narrow(
      architectures "${context.outcome.plan}" "${needs}" "${context.outcome.toolkit}"
    )
  endif()

  string(REPLACE ";" " " spaced "${architectures}")
  _cuda_arch_targets(targets "${architectures}")
  string(TOUPPER "${targets}" definitions)
  list(TRANSFORM definitions REPLACE "(.+)" "@_CUDA_\\1=1")
  list(PREPEND definitions "@_CUDA_ARCHITECTURES=\"${spaced}\"")
  set(narrowed FALSE)
  if(architectures AND NOT architectures STREQUAL planned)
    set(narrowed TRUE)
    _cuda_arch_note_partial_list("${architectures}")
    list(JOIN arguments " " asked)
    _cuda_arch_status("code with ${asked} is built for ${architectures}")
  endif()
  _cuda_arch_record(
    selection ""
    architectures "${architectures}" definitions "${definitions}" narrowed ${narrowed}
    needs "${needs}"
  )
  set(${out} "${selection}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_refuse_target target selection)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_target)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_unpack(selection needs)
  _cuda_arch_usable_architectures(planned "${context.outcome}")
  if(planned)
    _cuda_arch_unavailable_finding(
      finding "Target ${target}" "${selection.needs}" "${planned}" "${context.outcome.toolkit}"
    )
    _cuda_arch_announce("${finding}" "${context.settings}")
  endif()
endfunction()

# This list leaves GPUs out on purpose, which later checks must not hold against it.
function(_cuda_arch_note_partial_list architectures)
  string(MD5 hash "${architectures}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_SELECTED_${hash} TRUE)
  string(REPLACE ";" "," joined "${architectures}")
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_SELECTED_LISTS "${joined}")
endfunction()
