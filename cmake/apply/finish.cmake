# What waits for the end of configure, when every target is known.
_cuda_arch_use(
  apply/adjust apply/allocation apply/announce apply/audit apply/build_speed apply/cache_entry
  apply/cmake_internals apply/context apply/folders apply/known_pairs apply/runtime
  apply/selection_use apply/settings_cache apply/target_flags apply/targets apply/verify
)

# Goes to the back of the queue, behind the project's own deferred calls.
function(_cuda_arch_queue_finish)
  cmake_language(DEFER CALL _cuda_arch_finish)
endfunction()

function(_cuda_arch_finish)
  _cuda_arch_enter()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_FINISHED TRUE)
  _cuda_arch_publish_settings()
  _cuda_arch_release_held_back()
  _cuda_arch_settle_selections(ALL)
  _cuda_arch_global(main MAIN_CONTEXT)
  _cuda_arch_project_folders(folders)
  _cuda_arch_targets_in(targets "${folders}")
  _cuda_arch_undo_missed_swap("${targets}")
  _cuda_arch_restore_cache_entry("${targets}" ${main})
  _cuda_arch_keep_runtime_out_of_exports("${targets}")
  _cuda_arch_trace_links("${targets}")

  # Each target answers to its own folder's plan, and one outside all plans to the main one.
  set(contexts ${main})
  set(targets_${main} "")
  foreach(folder IN LISTS folders)
    get_directory_property(enabled DIRECTORY "${folder}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
    _cuda_arch_context_or_main(context "${folder}")
    if(NOT context IN_LIST contexts)
      list(APPEND contexts ${context})
      set(targets_${context} "")
    endif()
    if(enabled)
      _cuda_arch_targets_in(here "${folder}")
      list(APPEND targets_${context} ${here})
    endif()
  endforeach()
  foreach(context IN LISTS contexts)
    _cuda_arch_finish_context("${targets_${context}}" ${context})
  endforeach()

  _cuda_arch_finish_gpu_tests("${folders}")
  _cuda_arch_add_verification("${folders}")
  _cuda_arch_write_report()
endfunction()

# <targets> are those of <context> that are in folders where CUDA is enabled.
function(_cuda_arch_finish_context targets context)
  _cuda_arch_unpack(context settings outcome)
  _cuda_arch_unpack(context.outcome plan)
  _cuda_arch_global(is_announced ANNOUNCED_${context})
  if(NOT context.outcome.plan OR NOT is_announced)
    return()
  endif()
  _cuda_arch_group_targets(groups "${targets}")
  _cuda_arch_adjust_targets(groups "${groups}" ${context})
  _cuda_arch_audit(findings "${groups}" ${context})
  _cuda_arch_known_pair_findings(pairs "${targets}" ${context})
  list(APPEND findings ${pairs})
  _cuda_arch_announce("${findings}" ${context.settings})
  _cuda_arch_speed_up("${targets}" ${context})
  _cuda_arch_print_lists("${groups}" ${context})
endfunction()
