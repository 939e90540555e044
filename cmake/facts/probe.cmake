# Runs the probe's jobs (nvml, cuda, libraries). Each is mostly waiting, so jobs are queued and all
# run side by side when the first answer is needed.
_cuda_arch_use(facts/head_start facts/program facts/store)

function(_cuda_arch_queue_probe job)
  _cuda_arch_global(answered ANSWER_${job})
  _cuda_arch_global(arguments ARGUMENTS_${job})
  if(NOT answered OR NOT "${arguments}" STREQUAL "${ARGN}")
    set_property(GLOBAL APPEND PROPERTY _CUDA_ARCH_QUEUE ${job})
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ARGUMENTS_${job} "${ARGN}")
  endif()
endfunction()

# Has these jobs run again when they are next queued.
function(_cuda_arch_forget_probes)
  foreach(job IN LISTS ARGN)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_ANSWER_${job} "")
  endforeach()
endfunction()

# The answer to a queued job.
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
  _cuda_arch_unpack(probe path failure)
  if(probe.path STREQUAL "")
    _cuda_arch_record(unanswered answer failure "${probe.failure}")
    foreach(job IN LISTS jobs)
      set_property(GLOBAL PROPERTY _CUDA_ARCH_ANSWER_${job} ${unanswered})
    endforeach()
    return()
  endif()

  _cuda_arch_collect_head_start(output "${probe.path}")
  if(NOT output STREQUAL "")
    _cuda_arch_take_answer(nvml "${output}" 0 ${timeout} "${probe.path}")
    list(REMOVE_ITEM jobs nvml)
  endif()
  if(jobs)
    _cuda_arch_run_side_by_side("${jobs}" ${timeout} "${probe.path}")
  endif()
endfunction()

function(_cuda_arch_run_side_by_side jobs timeout program)
  set(pipeline "")
  foreach(job IN LISTS jobs)
    _cuda_arch_global(arguments ARGUMENTS_${job})
    list(APPEND pipeline COMMAND "${program}" ${job} ${arguments})
  endforeach()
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
    _cuda_arch_take_answer(${job} "${output}" "${result}" ${timeout} "${program}")
  endforeach()

  # One of the store's that never started may be damaged, so the next run builds it again.
  if(NOT output MATCHES "cuda-arch-fact" AND NOT result MATCHES "timeout")
    get_filename_component(name "${program}" NAME)
    _cuda_arch_store_path(stored "${name}")
    file(REMOVE "${stored}")
  endif()
endfunction()

# Reads the answer to <job> from what <program> printed, and from its <result>.
function(_cuda_arch_take_answer job output result timeout program)
  set(item_kind device)
  if(job STREQUAL "libraries")
    set(item_kind loaded)
  endif()
  _cuda_arch_records_in(answer "${output}" ${job} answer MERGED)
  _cuda_arch_records_in(items "${output}" ${job}-item ${item_kind})
  _cuda_arch_record(answer ${answer} items "${items}")
  _cuda_arch_unpack(answer done status error)
  set(problem "")
  if(NOT answer.done)
    _cuda_arch_probe_problem(problem ${job} "${output}" "${result}" ${timeout} "${program}")
  elseif(job STREQUAL "nvml")
    _cuda_arch_allow_head_start("${program}")
  endif()
  if(job STREQUAL "libraries")
    _cuda_arch_pluck(answer.error "${items}" error)
  elseif(job STREQUAL "cuda" AND answer.status EQUAL 2)
    set(answer.error "out of memory")
  endif()
  _cuda_arch_name_memory_limit(problem "${answer.error}")
  if(problem)
    _cuda_arch_write_log(log probe "${program} ${job}: ${result}\n${output}\n")
    _cuda_arch_record(failure failure problem ${problem} log "${log}")
    _cuda_arch_record(answer ${answer} failure ${failure})
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_ANSWER_${job} "${answer}")
endfunction()

_cuda_arch_declare(
  progress
  [[
  step  what a job was about to do
]]
)

function(_cuda_arch_probe_problem out job output result timeout program)
  _cuda_arch_records_in(last "${output}" ${job}-step progress MERGED)
  _cuda_arch_unpack(last step)
  if(result MATCHES "timeout")
    _cuda_arch_phrase(problem probe-timed-out seconds ${timeout} step "${last.step}")
  elseif(last.step STREQUAL "")
    get_filename_component(folder "${program}" DIRECTORY)
    _cuda_arch_phrase(problem probe-not-started folder "${folder}" result "${result}")
    if(result MATCHES "[Pp]ermission denied")
      _cuda_arch_phrase(problem probe-not-allowed folder "${folder}")
    endif()
    _cuda_arch_name_memory_limit(problem "${output}")
  else()
    _cuda_arch_phrase(problem probe-crashed result "${result}" step "${last.step}")
  endif()
  set(${out} ${problem} PARENT_SCOPE)
endfunction()
