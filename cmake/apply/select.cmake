# The part of the plan for code that needs certain GPUs.
_cuda_arch_use(
  apply/arguments apply/context apply/finish plan/plan plan/select plan/unavailable report/messages
  request/images request/needs request/parse
)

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
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    set(target ${aliased})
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

_cuda_arch_declare(
  selection
  [[
  architectures  the part of the plan that can build the code, perhaps none
  needs          what the code needs
  planned        the whole plan's architectures
  narrowed       the part is not the whole
  definitions    for host code to dispatch on, with @ for the target's name
]]
)

# Large projects repeat a few selections many times, so each is worked out once.
function(_cuda_arch_selection out command arguments)
  _cuda_arch_context_of(id "${CMAKE_CURRENT_SOURCE_DIR}")
  _cuda_arch_values_of(in_force CMAKE_CUDA_ARCHITECTURES)
  string(MD5 key "${command}${arguments}${id}${in_force}")
  _cuda_arch_global(selection SELECTION_${key})
  if(NOT selection)
    _cuda_arch_context_for(context ${command})
    _cuda_arch_make_selection(selection ${command} "${arguments}" "${context}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SELECTION_${key} "${selection}")
  endif()
  set(${out} "${selection}" PARENT_SCOPE)
endfunction()

# The plan to take a part of; "" after an error. Under OFF it is made from the project's own list,
# or for the GPUs found, since a feature still needs its targets.
function(_cuda_arch_plan_in_force out outcome)
  _cuda_arch_unpack(outcome plan machine toolkit)
  _cuda_arch_usable_architectures(planned "${outcome}")
  if(planned STREQUAL "")
    set(outcome.plan "")
  elseif(planned STREQUAL "OFF")
    set(text auto)
    if(CMAKE_CUDA_ARCHITECTURES)
      set(text "${CMAKE_CUDA_ARCHITECTURES}")
    endif()
    _cuda_arch_parse_request(request "${text}" CMAKE_CUDA_ARCHITECTURES)
    _cuda_arch_unpack(outcome.plan minimum cpu)
    _cuda_arch_record(settings settings minimum "${outcome.plan.minimum}" cpu "${outcome.plan.cpu}")
    _cuda_arch_plan(outcome.plan ${outcome.machine} ${outcome.toolkit} ${request} ${settings})
  endif()
  set(${out} "${outcome.plan}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_make_selection out command arguments context)
  _cuda_arch_enter()
  cmake_parse_arguments(given "" MINIMUM "REQUIRES;ARCHITECTURES" ${arguments})
  set(keywords REQUIRES MINIMUM ARCHITECTURES)
  foreach(keyword IN LISTS keywords ITEMS UNPARSED_ARGUMENTS KEYWORDS_MISSING_VALUES)
    _cuda_arch_values_of(${keyword} given_${keyword})
  endforeach()
  _cuda_arch_refuse_stray_arguments(
    ${command} "${UNPARSED_ARGUMENTS}" "${KEYWORDS_MISSING_VALUES}" "${keywords}"
  )
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome machine toolkit)
  _cuda_arch_parse_needs(needs "${REQUIRES}" "${MINIMUM}" "${ARCHITECTURES}" "${command}()")
  _cuda_arch_unpack(needs findings)
  _cuda_arch_announce("${needs.findings}" "${context.settings}")

  _cuda_arch_plan_in_force(plan "${context.outcome}")
  _cuda_arch_unpack(plan architectures)
  set(planned "${plan.architectures}")
  set(architectures "")
  if(plan)
    _cuda_arch_with_supported_targets(needs "${needs}" "${plan}" "${context.outcome.toolkit}")
    _cuda_arch_narrow(architectures "${plan}" "${needs}" "${context.outcome.toolkit}")
  endif()
  if(architectures AND command STREQUAL "cuda_arch_target")
    _cuda_arch_left_out_findings(
      findings "${architectures}" "${needs}" "${plan}" "${context.outcome.toolkit}"
      "${context.outcome.machine}"
    )
    _cuda_arch_announce("${findings}" "${context.settings}")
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
    selection selection
    architectures "${architectures}" definitions "${definitions}" narrowed ${narrowed}
    needs "${needs}" planned "${planned}"
  )
  set(${out} "${selection}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_refuse_target target selection)
  _cuda_arch_enter()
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

# This list leaves GPUs out on purpose, which later checks must not hold against it.
function(_cuda_arch_note_partial_list architectures)
  string(MD5 hash "${architectures}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_SELECTED_${hash} TRUE)
  string(REPLACE ";" "," joined "${architectures}")
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_SELECTED_LISTS "${joined}")
endfunction()
