# Works out the selections that cuda_arch_select() and cuda_arch_target() ask for.
_cuda_arch_use(
  apply/announce apply/arguments apply/context plan/plan plan/select plan/served plan/unavailable
  report/formats report/messages report/words request/images request/needs request/parse
)

_cuda_arch_declare(
  selection
  [[
  architectures  the part of the plan that can build the code, perhaps none
  needs          what the code needs
  planned        the whole plan's architectures
  narrowed       the part is not the whole
  release        the toolkit's
]]
)

# Sets <out> to the selection, and <out>.own to the values of the keyword <own>, which only <command>
# has. Large projects repeat a few selections many times, so each is worked out once.
function(_cuda_arch_selection out command own arguments)
  set(keywords REQUIRES MINIMUM MAXIMUM ARCHITECTURES EXCLUDE)
  cmake_parse_arguments(
    given
    ""
    "MINIMUM;MAXIMUM"
    "REQUIRES;ARCHITECTURES;EXCLUDE;${own}"
    ${arguments}
  )
  _cuda_arch_values_of(unparsed given_UNPARSED_ARGUMENTS)
  _cuda_arch_values_of(without_value given_KEYWORDS_MISSING_VALUES)
  # What is excluded is often another selection, and that may be empty.
  list(REMOVE_ITEM without_value EXCLUDE)
  _cuda_arch_refuse_stray_arguments(${command} "${unparsed}" "${without_value}" "${keywords};${own}")
  set(conditions "")
  foreach(keyword IN LISTS keywords)
    _cuda_arch_values_of(values given_${keyword})
    if(NOT values STREQUAL "")
      list(APPEND conditions ${keyword} ${values})
    endif()
  endforeach()
  _cuda_arch_values_of(exclude given_EXCLUDE)
  _cuda_arch_take_earlier_selections(others exclude)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_JUST_READ "")

  _cuda_arch_context_for(context ${command})
  _cuda_arch_values_of(in_force CMAKE_CUDA_ARCHITECTURES)
  string(MD5 key "${command}${conditions}${others}${context}${in_force}")
  _cuda_arch_global(selection SELECTION_${key})
  if(NOT selection)
    _cuda_arch_read_needs(needs ${command} "${conditions}" "${exclude}" "${others}")
    _cuda_arch_make_selection(selection ${command} ${needs} "${conditions}" ${context})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_SELECTION_${key} ${selection})
  endif()
  _cuda_arch_values_of(values given_${own})
  set(${out} ${selection} PARENT_SCOPE)
  set(${out}.own "${values}" PARENT_SCOPE)
endfunction()

# <exclude> is what is left of EXCLUDE once the capabilities of <others> are taken out of it.
function(_cuda_arch_read_needs out command conditions exclude others)
  cmake_parse_arguments(given "" "" "REQUIRES;MINIMUM;MAXIMUM;ARCHITECTURES;EXCLUDE" ${conditions})
  foreach(keyword IN ITEMS REQUIRES MINIMUM MAXIMUM ARCHITECTURES)
    _cuda_arch_values_of(${keyword} given_${keyword})
  endforeach()
  _cuda_arch_parse_needs(needs "${REQUIRES}" "${MINIMUM}" "${ARCHITECTURES}" "${command}()")
  _cuda_arch_parse_limits(needs ${needs} "${MAXIMUM}" "${exclude}" "${command}()")
  _cuda_arch_unpack(needs excluded)
  list(APPEND needs.excluded ${others})
  _cuda_arch_record(needs ${needs} excluded "${needs.excluded}")
  set(${out} ${needs} PARENT_SCOPE)
endfunction()

function(_cuda_arch_make_selection out command needs conditions context)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome machine toolkit)
  set(toolkit "${context.outcome.toolkit}")
  _cuda_arch_unpack(toolkit release)
  _cuda_arch_unpack(needs findings)
  _cuda_arch_announce("${needs.findings}" "${context.settings}")

  _cuda_arch_plan_in_force(plan "${context.outcome}")
  _cuda_arch_unpack(plan architectures)
  set(architectures "")
  if(plan)
    _cuda_arch_with_supported_targets(needs ${needs} ${plan} ${toolkit})
    _cuda_arch_narrow(architectures ${plan} ${needs} ${toolkit})
  endif()
  if(architectures AND command STREQUAL "cuda_arch_target")
    _cuda_arch_left_out_findings(
      findings "${architectures}" ${needs} ${plan} ${toolkit} "${context.outcome.machine}"
    )
    _cuda_arch_announce("${findings}" "${context.settings}")
  endif()

  set(narrowed FALSE)
  if(architectures AND NOT architectures STREQUAL plan.architectures)
    set(narrowed TRUE)
    list(JOIN conditions " " asked)
    _cuda_arch_status("code with ${asked} is built for ${architectures}")
  endif()
  _cuda_arch_record(
    selection selection
    architectures "${architectures}" narrowed ${narrowed} needs ${needs}
    planned "${plan.architectures}" release "${toolkit.release}"
  )
  set(${out} ${selection} PARENT_SCOPE)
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

# The capabilities that <selection> is for.
function(_cuda_arch_selection_capabilities out selection)
  _cuda_arch_global(capabilities CAPABILITIES_${selection})
  if(NOT capabilities)
    _cuda_arch_unpack(selection architectures needs release)
    _cuda_arch_images(images "${selection.architectures}")
    _cuda_arch_capabilities_served(capabilities "${images}" ${selection.needs} ${selection.release})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_CAPABILITIES_${selection} "${capabilities}")
  endif()
  set(${out} "${capabilities}" PARENT_SCOPE)
endfunction()

# What cuda_arch_select() does. It remembers each result, since the text does not say which GPUs it
# is for: "80" may be for 8.0 to 8.6, or for every later GPU too.
function(_cuda_arch_select_words out arguments)
  _cuda_arch_enter()
  _cuda_arch_selection(selection cuda_arch_select FORMAT "${arguments}")
  _cuda_arch_unpack(selection architectures)
  string(TOLOWER "${selection.own}" format)
  if(format STREQUAL "")
    set(format cmake)
  elseif(NOT format MATCHES "^(cmake|gencode|torch)$")
    _cuda_arch_suggestion_text(advice "${format}" "cmake;gencode;torch")
    message(FATAL_ERROR " cuda_arch_select(): \"${selection.own}\" is not a FORMAT; ${advice}")
  elseif(format STREQUAL "torch" AND selection.architectures)
    _cuda_arch_context_for(context cuda_arch_select)
    _cuda_arch_unpack(context outcome)
    _cuda_arch_pluck(toolkit ${context.outcome} toolkit)
    _cuda_arch_use(plan/torch_list)
    _cuda_arch_torch_architectures(selection.architectures "${selection.architectures}" ${toolkit})
  endif()
  _cuda_arch_format(words ${format} "${selection.architectures}")
  if(NOT words STREQUAL "")
    string(REPLACE ";" " " text "${words}")
    string(MD5 hash "${text}")
    string(LENGTH "${text}" length)
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_RESULTS "${length} ${text}")
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_RESULT_${hash} ${selection})
  endif()
  set(${out} "${words}" PARENT_SCOPE)
  set(${out}.selection ${selection} PARENT_SCOPE)
  set(${out}.architectures "${selection.architectures}" PARENT_SCOPE)
  set(${out}.format ${format} PARENT_SCOPE)
endfunction()

# Takes the results of cuda_arch_select() out of the list <_entries>, longest first, and gives the
# capabilities that they are for. A text may be that of several, or a capability as well, so the
# variable that was just read decides. Without one, it has the meaning that leaves out the fewest.
function(_cuda_arch_take_earlier_selections _out _entries)
  set(${_out} "" PARENT_SCOPE)
  if("${${_entries}}" STREQUAL "")
    return()
  endif()
  string(REPLACE ";" " " rest " ${${_entries}} ")
  _cuda_arch_global(results RESULTS)
  list(REMOVE_DUPLICATES results)
  list(SORT results COMPARE NATURAL ORDER DESCENDING)
  list(TRANSFORM results REPLACE "^[0-9]+ (.*)" "\\1")
  set(taken "")
  foreach(text IN LISTS results)
    string(FIND "${rest}" " ${text} " at)
    if(at EQUAL -1)
      continue()
    endif()
    string(MD5 hash "${text}")
    _cuda_arch_global(selections RESULT_${hash})
    _cuda_arch_global(just_read JUST_READ)
    _cuda_arch_get_field(meant "${just_read}" ${hash})
    if(meant IN_LIST selections)
      set(selections ${meant})
    elseif(text MATCHES "^[0-9. ]+$")
      continue()
    endif()
    string(REPLACE " ${text} " " " rest "${rest}")
    list(REMOVE_DUPLICATES selections)
    set(pattern "[0-9]+")
    foreach(selection IN LISTS selections)
      _cuda_arch_selection_capabilities(common ${selection})
      list(FILTER common INCLUDE REGEX "^(${pattern})$")
      list(JOIN common "|" pattern)
    endforeach()
    list(APPEND taken ${common})
  endforeach()
  string(STRIP "${rest}" rest)
  set(${_entries} "${rest}" PARENT_SCOPE)
  set(${_out} "${taken}" PARENT_SCOPE)
endfunction()
