# Runs the programs that read binaries: the verifier, which is quick to build, and the inspector.
_cuda_arch_use(facts/program facts/store records/binary)

# The job_answer of <program> (verify or inspect) to <job>, which _cuda_arch_records_as_lines() made.
function(_cuda_arch_run_job out program job)
  _cuda_arch_program(built ${program})
  _cuda_arch_unpack(built path failure)
  set(lines "")
  set(text "")
  if(NOT built.failure)
    _cuda_arch_scratch_path(file)
    file(WRITE "${file}" "${job}")
    execute_process(
      COMMAND "${built.path}" "${file}"
      RESULT_VARIABLE status
      OUTPUT_VARIABLE text
      ERROR_VARIABLE lines
      ENCODING UTF-8
    )
    file(REMOVE "${file}")
    if(NOT status EQUAL 0)
      _cuda_arch_write_log(log ${program} "${job}\n${lines}\nResult: ${status}\n")
      _cuda_arch_phrase(problem job-failed result "${status}")
      _cuda_arch_record(built.failure failure problem ${problem} log "${log}")
    endif()
  endif()
  _cuda_arch_record(text word word "${text}")
  _cuda_arch_record(answer job_answer lines "${lines}" text ${text} failure "${built.failure}")
  set(${out} ${answer} PARENT_SCOPE)
endfunction()

# The verifier's job_answer about <files>, which are job_file records, under the load_rules <rules>.
# Shared libraries are also looked for in <folders>.
function(_cuda_arch_run_verifier out rules files folders)
  set(searches "")
  foreach(folder IN LISTS folders)
    _cuda_arch_record(search job_file path "${folder}")
    list(APPEND searches ${search})
  endforeach()
  _cuda_arch_records_as_lines(gpus "${rules}" gpu)
  _cuda_arch_records_as_lines(files "${files}" file)
  _cuda_arch_records_as_lines(searches "${searches}" search)
  _cuda_arch_run_job(answer verify "${gpus}${files}${searches}")
  set(${out} ${answer} PARENT_SCOPE)
endfunction()
