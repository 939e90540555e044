# Checks required libraries against an outcome's toolkit and GPUs.
_cuda_arch_use(
  facts/binary facts/libraries facts/library_files facts/store plan/binary plan/driver_findings
  plan/libraries plan/toolkit_fit
)

# An outcome with just the libraries and findings of the <required>; or "" if there is no plan.
function(_cuda_arch_check_libraries out required outcome settings)
  _cuda_arch_unpack(outcome toolkit plan)
  _cuda_arch_unpack(settings timeout probe cross libraries)
  set(${out} "" PARENT_SCOPE)
  if(outcome.plan STREQUAL "" OR required STREQUAL "")
    return()
  endif()
  _cuda_arch_pluck(names "${required}" name)
  string(JOIN ";" wanted ${settings.libraries} ${names})
  list(REMOVE_DUPLICATES wanted)
  # Those that are always reported have been found already.
  if(wanted STREQUAL settings.libraries)
    _cuda_arch_unpack(outcome libraries)
    _cuda_arch_record(found library_search libraries "${outcome.libraries}")
  else()
    _cuda_arch_start_libraries(search "${wanted}" "${outcome.toolkit}" "${settings}")
    _cuda_arch_finish_libraries(found "${search}" ${settings.timeout})
  endif()
  _cuda_arch_unpack(found libraries failure)
  _cuda_arch_required_library_findings(
    findings "${found.libraries}" "${required}" "${outcome.toolkit}"
  )
  _cuda_arch_unpack(outcome.plan served)
  if(found.failure)
    _cuda_arch_probe_finding(finding "${found.failure}" "the libraries")
    list(APPEND findings "${finding}")
  elseif(findings STREQUAL "" AND outcome.plan.served AND settings.probe)
    _cuda_arch_library_code_findings(
      findings "${found.libraries}" "${names}" "${outcome.plan.served}" "${outcome.toolkit}"
    )
  endif()
  _cuda_arch_record(checked outcome libraries "${found.libraries}" findings "${findings}")
  set(${out} "${checked}" PARENT_SCOPE)
endfunction()

# A warning for each of <names>, or what it loads, that has device code but none for a GPU.
function(_cuda_arch_library_code_findings out libraries names gpus toolkit)
  set(findings "")
  _cuda_arch_with_dependencies(names "${names}")
  _cuda_arch_toolkit_is_made_for(made_for "${gpus}" "${toolkit}")
  # Compilers carry device code only as templates.
  list(REMOVE_ITEM names cudart nvrtc nvjitlink)
  foreach(name IN LISTS names)
    _cuda_arch_library_named(library "${libraries}" ${name})
    _cuda_arch_library_is_the_toolkits(is_own "${library}" "${toolkit}")
    # A toolkit's own libraries have code for the GPUs that it was made for, and need not be opened.
    if(made_for AND is_own)
      continue()
    endif()
    _cuda_arch_library_code_file(file "${library}")
    if(file STREQUAL "")
      continue()
    endif()
    _cuda_arch_stored_answer(binary code-${name} "${file}")
    if(binary STREQUAL "")
      _cuda_arch_read_binary(binary "${file}")
      _cuda_arch_unpack(binary problem)
      if(binary.problem STREQUAL "")
        _cuda_arch_store_answer(code-${name} "${file}" "${binary}" "${file}")
      endif()
    endif()
    _cuda_arch_library_code_finding(finding ${library} "${binary}" "${gpus}")
    list(APPEND findings ${finding})
  endforeach()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
