# Keeps cuda-arch-report.json up to date with every finding of this configure, and runs the checks
# that wait for its end.
_cuda_arch_use(
  apply/audit apply/cache_entry apply/check_binary apply/cmake_internals plan/plan report/json
  report/messages
)

# The report describes the first folder with a usable plan, and the last plan that it made.
function(_cuda_arch_begin_report context is_usable)
  _cuda_arch_global(owner REPORT_OWNER)
  _cuda_arch_global(was_usable REPORT_IS_USABLE)
  if(NOT owner)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _cuda_arch_queue_finish)
  endif()
  if(NOT was_usable OR owner STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_OWNER "${CMAKE_CURRENT_BINARY_DIR}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_IS_USABLE ${is_usable})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_MAIN_CONTEXT "${context}")
  endif()
endfunction()

# Adds <findings> to the report and prints those that are new. Errors stop here, unless the
# project is OPTIONAL.
function(_cuda_arch_announce findings settings)
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_unpack(settings optional front)
  _cuda_arch_global(known FINDINGS)
  set(new "${findings}")
  if(known)
    list(REMOVE_ITEM new ${known})
  endif()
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
  _cuda_arch_report_json(
    report ${outcome} "${architectures}" ${context.settings.front} _cuda_arch_gpu_json ""
  )
  file(WRITE "${CMAKE_BINARY_DIR}/cuda-arch-report.json" "${report}")
endfunction()

# Goes to the back of the queue, behind the project's own deferred calls.
function(_cuda_arch_queue_finish)
  cmake_language(DEFER CALL _cuda_arch_finish)
endfunction()

function(_cuda_arch_finish)
  _cuda_arch_enter()
  _cuda_arch_global(context MAIN_CONTEXT)
  _cuda_arch_unpack(context settings applied)
  _cuda_arch_targets_below(targets "${CMAKE_SOURCE_DIR}")
  _cuda_arch_undo_missed_swap("${targets}")

  # Targets made ahead of the include took the cache's text, which may be in our grammar.
  _cuda_arch_global(original ORIGINAL_CACHE)
  _cuda_arch_unpack(original value)
  if(NOT original.value STREQUAL "")
    _cuda_arch_replace_architectures("${targets}" "${original.value}" "${context.applied}")
  endif()
  _cuda_arch_restore_cache_entry()
  _cuda_arch_save_partial_lists()

  _cuda_arch_audit_by_context(findings "${targets}" "${context}")
  _cuda_arch_announce("${findings}" "${context.settings}")
  _cuda_arch_write_report()
endfunction()

# The targets in <folder> and below, where CUDA is enabled.
function(_cuda_arch_targets_below out folder)
  get_directory_property(enabled DIRECTORY "${folder}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  set(targets "")
  if(enabled)
    get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  endif()
  list(REMOVE_DUPLICATES children)
  foreach(child IN LISTS children)
    _cuda_arch_targets_below(below "${child}")
    list(APPEND targets ${below})
  endforeach()
  set(${out} "${targets}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_replace_architectures targets old new)
  foreach(target IN LISTS targets)
    get_target_property(architectures ${target} CUDA_ARCHITECTURES)
    if(architectures STREQUAL old)
      set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES "${new}")
    endif()
  endforeach()
endfunction()
