# Keeps cuda-arch-report.json up to date with every finding of this configure, and runs the checks
# that wait for its end.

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
  _cuda_arch_unpack(settings optional is_dependency)
  if(settings.is_dependency)
    _cuda_arch_reword_remedies(findings "${findings}" dependency)
  endif()
  _cuda_arch_global(known FINDINGS)

  set(new "${findings}")
  if(known)
    list(REMOVE_ITEM new ${known})
  endif()
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_FINDINGS ${new})
  if(new MATCHES "&severity=error")
    _cuda_arch_write_report(end)
  endif()

  if(settings.optional)
    _cuda_arch_print_findings("${new}" FALSE)
  else()
    # An error that an OPTIONAL project lived with still stops this one.
    list(FILTER findings INCLUDE REGEX "&severity=error")
    list(APPEND new ${findings})
    list(REMOVE_DUPLICATES new)
    _cuda_arch_print_findings("${new}" TRUE)
  endif()
endfunction()

function(_cuda_arch_report_libraries libraries)
  set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_MORE_LIBRARIES ${libraries})
endfunction()

# The report is written after the include, for the project's own use, and at the end. At each such
# <moment> that is skipped if there is nothing new since the same moment of the last configure.
function(_cuda_arch_write_report moment)
  _cuda_arch_global(context MAIN_CONTEXT)
  _cuda_arch_global(findings FINDINGS)
  _cuda_arch_global(more MORE_LIBRARIES)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome libraries)
  list(APPEND context.outcome.libraries ${more})
  _cuda_arch_record(
    outcome "${context.outcome}"
    all_findings "${findings}" libraries "${context.outcome.libraries}"
  )
  set(file "${CMAKE_BINARY_DIR}/cuda-arch-report.json")
  set(watched "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  if(moment STREQUAL "end")
    list(APPEND watched "${file}")
  endif()
  _cuda_arch_recall(is_current report-${moment} "${outcome}")
  if(NOT is_current OR NOT EXISTS "${file}")
    _cuda_arch_report_json(report "${outcome}" _cuda_arch_gpu_json "")
    file(WRITE "${file}" "${report}")
    _cuda_arch_keep(report-${moment} "${outcome}" TRUE "${watched}")
    if(moment STREQUAL "start")
      _cuda_arch_forget(report-end)
    endif()
  endif()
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
  _cuda_arch_write_report(end)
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
