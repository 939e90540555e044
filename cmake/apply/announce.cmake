# Prints the findings of a configure, and keeps cuda-arch-report.json up to date with them.
_cuda_arch_use(
  apply/cmake_internals apply/context facts/files plan/plan plan/toolchain report/json
  report/messages
)

# Tells of the plan that an include has made. While the project may still name another toolchain,
# what counts against this one is held back; and a project that knows nothing of the module hears
# nothing unless it enables CUDA.
function(_cuda_arch_announce_plan context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_unpack(context.settings injected optional compiler_fixed)
  _cuda_arch_unpack(context.outcome findings)
  _cuda_arch_cuda_was_enabled(is_settled)
  # No toolkit mends a host compiler that is not there, and CMake stops at that before it tries any.
  _cuda_arch_values_of(host CMAKE_CUDA_HOST_COMPILER)
  set(host_is_missing FALSE)
  if(NOT host STREQUAL "" AND NOT EXISTS "${host}")
    _cuda_arch_find_program(host "${host}")
    string(COMPARE EQUAL "${host}" "" host_is_missing)
  endif()
  set(certain "")
  foreach(finding IN LISTS context.outcome.findings)
    _cuda_arch_toolkit_penalty(penalty ${finding})
    _cuda_arch_unpack(finding code)
    if(penalty EQUAL 0 OR (host_is_missing AND finding.code STREQUAL "host-compiler"))
      list(APPEND certain ${finding})
    endif()
  endforeach()
  _cuda_arch_has_error(stops "${certain}")

  if(is_settled OR stops OR context.settings.optional)
    _cuda_arch_announce_outcome(${context})
  elseif(context.settings.injected)
    _cuda_arch_write_report()
  elseif(context.settings.compiler_fixed OR certain STREQUAL context.outcome.findings)
    _cuda_arch_announce_outcome(${context})
  else()
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_HELD_BACK ${context})
  endif()
endfunction()

function(_cuda_arch_announce_outcome context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_unpack(context.outcome findings)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_ANNOUNCED_${context} TRUE)
  _cuda_arch_print_summary(${context.outcome})
  _cuda_arch_announce("${context.outcome.findings}" ${context.settings})
  _cuda_arch_global(main MAIN_CONTEXT)
  if(main STREQUAL context)
    _cuda_arch_write_report()
  endif()
endfunction()

# Tells what was held back, for each plan that has not been made again since.
function(_cuda_arch_release_held_back)
  _cuda_arch_global(contexts HELD_BACK)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_HELD_BACK "")
  foreach(context IN LISTS contexts)
    _cuda_arch_unpack(context folder)
    _cuda_arch_context_of(current "${context.folder}")
    if(current STREQUAL context)
      _cuda_arch_announce_outcome(${context})
    endif()
  endforeach()
endfunction()

# Adds <findings> to the report and prints those that are new. Errors stop here, unless the
# project is OPTIONAL.
function(_cuda_arch_announce findings settings)
  _cuda_arch_weigh_findings(findings "${findings}" ${settings})
  _cuda_arch_unpack(settings optional front)
  _cuda_arch_global(known FINDINGS)
  set(new "${findings}")
  list(REMOVE_ITEM new "" ${known})
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_FINDINGS ${new})
  _cuda_arch_has_error(stops "${new}")
  if(stops)
    _cuda_arch_write_report()
  endif()

  if(settings.optional)
    _cuda_arch_print_findings("${new}" ${settings.front} FALSE)
  else()
    # An error that an OPTIONAL project lived with still stops this one.
    _cuda_arch_where(findings "${findings}" severity error)
    list(APPEND new ${findings})
    list(REMOVE_DUPLICATES new)
    _cuda_arch_print_findings("${new}" ${settings.front} TRUE)
  endif()
endfunction()

function(_cuda_arch_report_libraries libraries)
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_MORE_LIBRARIES ${libraries})
endfunction()

# The report describes the main context, with the findings of all.
function(_cuda_arch_write_report)
  _cuda_arch_global(context MAIN_CONTEXT)
  _cuda_arch_global(findings FINDINGS)
  _cuda_arch_global(more MORE_LIBRARIES)
  _cuda_arch_unpack(context outcome settings)
  _cuda_arch_unpack(context.outcome libraries)
  _cuda_arch_unpack(context.settings front)
  _cuda_arch_usable_architectures(architectures ${context.outcome})
  list(APPEND context.outcome.libraries ${more})
  _cuda_arch_record(
    outcome ${context.outcome} findings "${findings}" libraries "${context.outcome.libraries}"
  )
  # The text is seldom new at the end, and making it again would be a tenth of a configure's time.
  _cuda_arch_global(compression COMPRESSION)
  _cuda_arch_global(written REPORTED)
  if(written STREQUAL "${outcome} ${context.settings} ${compression}")
    return()
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORTED "${outcome} ${context.settings} ${compression}")
  _cuda_arch_report_json(report ${outcome} "${architectures}" ${context.settings.front} _cuda_arch_gpu_json "")
  file(WRITE "${CMAKE_BINARY_DIR}/cuda-arch-report.json" "${report}")
endfunction()
