# Keeps cuda-arch-report.json up to date with every finding of this configure, and runs the checks
# that wait for its end.

# The report describes the first project that planned, or the last plan that it made.
function(_cuda_arch_begin_report context is_dependency)
  _cuda_arch_global(owner REPORT_OWNER)
  if(NOT owner)
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _cuda_arch_queue_finish)
  endif()
  if(NOT owner OR owner STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_OWNER "${CMAKE_CURRENT_BINARY_DIR}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_MAIN_CONTEXT "${context}")
    set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_STALE TRUE)
  endif()
endfunction()

# Adds <findings> to the report and prints those that are new. Errors stop here, unless the
# project is OPTIONAL.
function(_cuda_arch_announce findings settings)
  _cuda_arch_weigh_findings(findings "${findings}" "${settings}")
  _cuda_arch_global(known FINDINGS)
  _cuda_arch_global(stale REPORT_STALE)
  set(new "${findings}")
  if(known)
    list(REMOVE_ITEM new ${known})
  endif()
  if(new OR stale)
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_FINDINGS ${new})
    _cuda_arch_write_report()
  endif()

  _cuda_arch_unpack(settings optional)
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
  set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_STALE TRUE)
endfunction()

function(_cuda_arch_write_report)
  set_property(GLOBAL PROPERTY _CUDA_ARCH_REPORT_STALE FALSE)
  _cuda_arch_global(context MAIN_CONTEXT)
  _cuda_arch_global(findings FINDINGS)
  _cuda_arch_global(more MORE_LIBRARIES)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome libraries)
  list(APPEND context.outcome.libraries ${more})
  _cuda_arch_record(
    outcome "${context.outcome}"
    findings "${findings}" libraries "${context.outcome.libraries}"
  )
  set(file "${CMAKE_BINARY_DIR}/cuda-arch-report.json")
  _cuda_arch_recall(is_current report "${outcome}")
  if(NOT is_current)
    _cuda_arch_report_json(report "${outcome}" _cuda_arch_gpu_json "")
    file(WRITE "${file}" "${report}")
    _cuda_arch_keep(report "${outcome}" TRUE "${file};${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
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

  _cuda_arch_audit(findings "${targets}" "${context}")
  _cuda_arch_announce("${findings}" "${context.settings}")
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
