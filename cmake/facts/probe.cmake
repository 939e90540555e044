# Runs the probe's jobs (nvml, cuda, libraries). Each is mostly waiting, so jobs are queued and all
# run side by side when the first answer is needed.

function(_cuda_arch_queue_probe job)
  _cuda_arch_global(answered ANSWER_${job})
  _cuda_arch_global(arguments ARGUMENTS_${job})
  if(NOT answered OR NOT "${arguments}" STREQUAL "${ARGN}")
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_QUEUE ${job})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ARGUMENTS_${job} "${ARGN}")
  endif()
endfunction()

# The answer to a queued job: its facts, with items, and with problem and log if it did not finish.
function(_cuda_arch_await_probe out job timeout)
  _cuda_arch_global(jobs QUEUE)
  if(job IN_LIST jobs)
    list(REMOVE_DUPLICATES jobs)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_QUEUE "")
    _cuda_arch_run_probes("${jobs}" ${timeout})
  endif()
  _cuda_arch_global(answer ANSWER_${job})
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_run_probes jobs timeout)
  _cuda_arch_program(probe machine)
  _cuda_arch_unpack(probe path)
  set(pipeline "")
  foreach(job IN LISTS jobs)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ANSWER_${job} "${probe}&unbuilt=TRUE")
    _cuda_arch_global(arguments ARGUMENTS_${job})
    list(APPEND pipeline COMMAND "${probe.path}" ${job} ${arguments})
  endforeach()
  if(probe.path STREQUAL "")
    return()
  endif()

  execute_process(
    ${pipeline}
    TIMEOUT ${timeout}
    RESULTS_VARIABLE results
    OUTPUT_QUIET
    ERROR_VARIABLE output
    ENCODING UTF-8
  )
  foreach(job IN LISTS jobs)
    # A time-out, or a failure to start, gives one result for the whole pipeline.
    if(NOT results STREQUAL "")
      list(POP_FRONT results result)
    endif()
    _cuda_arch_facts_in(facts "${output}" ${job})
    _cuda_arch_facts_in(items "${output}" ${job}-item)
    list(JOIN facts "" facts)
    _cuda_arch_record(answer "${facts}" items "${items}")
    if(NOT facts MATCHES "&done=1")
      _cuda_arch_probe_problem(problem ${job} "${output}" "${result}" ${timeout})
      _cuda_arch_write_log(log probe "${probe.path}: ${problem}\n${output}\n")
      _cuda_arch_record(answer "${answer}" problem "${problem}" log "${log}")
      # A program that never started may be damaged, so the next run builds it again.
      if(NOT output MATCHES "cuda-arch-fact" AND NOT result MATCHES "timeout")
        file(REMOVE "${probe.path}")
      endif()
    endif()
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ANSWER_${job} "${answer}")
  endforeach()
endfunction()

function(_cuda_arch_probe_problem out job output result timeout)
  _cuda_arch_facts_in(steps "${output}" ${job}-step)
  set(last "")
  if(steps)
    list(POP_BACK steps last)
  endif()
  _cuda_arch_unpack(last step)
  if(result MATCHES "timeout")
    set(${out} "it gave no answer within ${timeout} s (last step: ${last.step})" PARENT_SCOPE)
  elseif(last.step STREQUAL "")
    _cuda_arch_store_path(folder "")
    set(${out} "it could not be started from ${folder} (${result})" PARENT_SCOPE)
  else()
    set(${out} "it crashed (${result}; last step: ${last.step})" PARENT_SCOPE)
  endif()
endfunction()
