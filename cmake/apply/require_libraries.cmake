# The libraries that a project cannot do without.
_cuda_arch_use(apply/announce apply/context)

#[=[
cuda_arch_require_libraries(<name> [<minimum version>]...)

Stops configure unless these libraries load, fit together and are new enough. Warns if one has no
code for a GPU that was found. In an OPTIONAL project it sets CUDA_ARCH_DETECT_USABLE to FALSE
instead of stopping.
]=]
function(cuda_arch_require_libraries)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_require_libraries)
  _cuda_arch_unpack(context outcome settings)
  if(ARGC EQUAL 0)
    message(FATAL_ERROR "cuda_arch_require_libraries() needs a library's name, such as cublas.")
  endif()
  _cuda_arch_use(request/needs)
  _cuda_arch_parse_libraries(asked "${ARGN}")
  _cuda_arch_unpack(asked required findings)
  _cuda_arch_use(survey/require)
  _cuda_arch_check_libraries(checked "${asked.required}" "${context.outcome}" "${context.settings}")
  _cuda_arch_unpack(checked libraries findings)
  _cuda_arch_weigh_findings(findings "${asked.findings};${checked.findings}" "${context.settings}")
  list(REMOVE_ITEM findings "")

  _cuda_arch_pluck(codes "${findings}" code)
  list(PREPEND codes ${CUDA_ARCH_DETECT_FINDINGS})
  list(REMOVE_DUPLICATES codes)
  set(CUDA_ARCH_DETECT_FINDINGS "${codes}" PARENT_SCOPE)
  _cuda_arch_has_error(failed "${findings}")
  if(failed)
    set(CUDA_ARCH_DETECT_USABLE FALSE PARENT_SCOPE)
  endif()
  _cuda_arch_report_libraries("${checked.libraries}")
  _cuda_arch_announce("${findings}" "${context.settings}")
endfunction()
