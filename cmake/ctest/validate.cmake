# One validation test: -DGROUP names its checks in -DPROGRAM, and -DPROMISED is the plan. Without a
# program, -DABSENT says why.
cmake_minimum_required(VERSION 3.20...4.4)
include("${CMAKE_CURRENT_LIST_DIR}/prelude.cmake")

# Sets `output`, and `checks` to the program's reports. Arguments go before the program.
function(run_program)
  execute_process(
    COMMAND ${ARGN} "${PROGRAM}" ${GROUP}
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
    ENCODING UTF-8
  )
  _cuda_arch_facts_in(checks "${output}" check)
  set(checks "${checks}" PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
  set(status "${status}" PARENT_SCOPE)
endfunction()

# CUDA did not start: skips if there is no GPU, and fails with the cause if there is one.
function(explain_no_start start)
  _cuda_arch_unpack(start error detail)
  _cuda_arch_machine(machine "${settings}")
  _cuda_arch_unpack(machine gpus findings)
  _cuda_arch_unpack(settings require_gpu)
  if(NOT machine.gpus AND NOT settings.require_gpu AND NOT machine.findings MATCHES "mismatch")
    _cuda_arch_finding_text(text "${machine.findings}")
    message("Skipped: there is no GPU to run on.\n${text}")
    return()
  endif()
  _cuda_arch_gpu_kinds(kinds "${machine.gpus}")
  _cuda_arch_judge_gpus(verdict OFF "${kinds}" "${toolkit}" "${machine}" 0)
  _cuda_arch_unpack(verdict findings)
  string(JOIN ";" findings ${machine.findings} ${verdict.findings})
  if(NOT findings)
    list(GET machine.gpus 0 gpu)
    _cuda_arch_failed_check_finding(findings "${start}&check=starting CUDA${gpu}" "${promised}")
  endif()
  _cuda_arch_fail_with("${findings}")
endfunction()

# Sets `checks` and `findings` for the image test. A kernel cannot tell that it was compiled at
# start, so the program first runs with that forbidden; what only runs afterwards was compiled.
function(check_images)
  set(after "${checks}")
  set(ENV{CUDA_DISABLE_PTX_JIT} 1)
  set(ENV{CUDA_CACHE_DISABLE} 1)
  run_program()
  set(judged "")
  set(findings "")
  foreach(check IN LISTS after)
    _cuda_arch_unpack(check gpu result detail)
    if(check.result STREQUAL "passed")
      set(image ${check.detail}-virtual)
      if(checks MATCHES "&gpu=${check.gpu}&[^;]*&result=passed")
        set(image ${check.detail}-real)
      endif()
      _cuda_arch_image_finding(finding "${check}" ${image} "${promised}" "${toolkit}")
      _cuda_arch_image_text(text ${image})
      _cuda_arch_record(check "${check}" detail "ran ${text}")
      if(finding)
        list(APPEND findings "${finding}")
        _cuda_arch_record(check "${check}" result "not as planned")
      endif()
    endif()
    list(APPEND judged "${check}")
  endforeach()
  set(checks "${judged}" PARENT_SCOPE)
  set(findings "${findings}" PARENT_SCOPE)
endfunction()

# Sets `findings`, or `skip_reason`, from a run under compute-sanitizer.
function(check_sanitizer)
  _cuda_arch_find_sanitizer(sanitizer "${toolkit}")
  if(sanitizer STREQUAL "")
    set(skip_reason "compute-sanitizer is not installed" PARENT_SCOPE)
    return()
  endif()
  run_program("${sanitizer}" --tool memcheck --print-limit 0)
  _cuda_arch_sanitizer_verdict(seen "${output}")
  _cuda_arch_unpack(seen verdict count)
  set(findings "")
  if(seen.verdict STREQUAL "unsupported")
    set(skip_reason "compute-sanitizer does not support this GPU or system" PARENT_SCOPE)
  elseif(seen.verdict STREQUAL "faults" OR NOT checks OR checks MATCHES "&result=failed")
    message("${output}")
    _cuda_arch_add_finding(
      findings validation-failed "compute-sanitizer reports a fault while the handles are created."
      FIX "run cuda-arch doctor, and check that the libraries and the sanitizer are of one toolkit"
    )
  elseif(seen.verdict STREQUAL "handled")
    message(
      "compute-sanitizer saw no memory fault. It lists ${seen.count} API error(s), which the "
      "libraries raise and handle themselves inside calls such as cublasCreate. They are not a "
      "version mismatch; --report-api-errors no hides them."
    )
  else()
    message("compute-sanitizer reports nothing.")
  endif()
  set(findings "${findings}" PARENT_SCOPE)
endfunction()

_cuda_arch_unpack(settings cross)
if(settings.cross)
  set(ABSENT "this is a cross build")
endif()
if(DEFINED ABSENT)
  message("Skipped: ${ABSENT}.")
  return()
endif()

string(REPLACE "," ";" promised "${PROMISED}")
set(findings "")
set(skip_reason "")
run_program()
_cuda_arch_facts_in(start "${output}" start)
if(NOT output MATCHES "cuda-arch-fact end ")
  set(code validation-failed)
  if(output MATCHES "shared librar|symbol lookup")
    set(code library-mismatch)
  endif()
  _cuda_arch_add_finding(
    findings ${code} "${PROGRAM} did not run to its end (${status}).\n${output}"
    FIX "build it, if that has not been done; otherwise run cuda-arch doctor"
  )
elseif(NOT start MATCHES "&error=0&")
  explain_no_start("${start}")
  return()
elseif(GROUP STREQUAL "image")
  check_images()
elseif(GROUP STREQUAL "sanitizer" AND NOT checks MATCHES "&result=failed")
  check_sanitizer()
endif()

foreach(check IN LISTS checks)
  _cuda_arch_unpack(check gpu name check result detail)
  message("GPU ${check.gpu}, ${check.name}: ${check.check} ${check.result}: ${check.detail}")
  if(check.result STREQUAL "failed")
    _cuda_arch_failed_check_finding(finding "${check}" "${promised}")
    list(APPEND findings "${finding}")
  endif()
endforeach()
_cuda_arch_fail_with("${findings}")
if(NOT skip_reason STREQUAL "")
  message("Skipped: ${skip_reason}.")
elseif(NOT checks MATCHES "&result=passed")
  message("Skipped: no GPU here gets this feature from the plan.")
endif()
