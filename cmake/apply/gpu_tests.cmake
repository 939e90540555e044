# Tests that CTest gives GPUs to.
_cuda_arch_use(apply/allocation apply/context)

#[=[
cuda_arch_add_test(NAME <name> COMMAND <command>... [GPUS <n>] [PERCENT <p>]
                   [SANITIZE <tool> [<option>...]...] [COMPARE_DEBUG [TOLERANCE <t>]]
                   [WORKING_DIRECTORY <dir>])

Adds a test that CTest gives <n> GPUs (1), or <p> percent of one, from those that the caller can
see. It is skipped where there are too few. Each SANITIZE tool (memcheck, initcheck, racecheck,
synccheck) adds the test <name>.<tool>. COMPARE_DEBUG adds <name>.compare-debug, which builds the
command's target optimised and with -G, and compares what the two print.
]=]
function(cuda_arch_add_test)
  _cuda_arch_enter()
  _cuda_arch_use(apply/arguments apply/launched_tests)
  _cuda_arch_context_for(context cuda_arch_add_test)
  set(single NAME GPUS PERCENT TOLERANCE WORKING_DIRECTORY)
  set(keywords ${single} COMMAND SANITIZE COMPARE_DEBUG)
  cmake_parse_arguments(PARSE_ARGV 0 given COMPARE_DEBUG "${single}" "COMMAND;SANITIZE")
  _cuda_arch_values_of(unparsed given_UNPARSED_ARGUMENTS)
  _cuda_arch_values_of(without_value given_KEYWORDS_MISSING_VALUES)
  _cuda_arch_refuse_stray_arguments(
    cuda_arch_add_test "${unparsed}" "${without_value}" "${keywords}"
  )

  # A list would mangle arguments with brackets, backslashes or semicolons; bracket quotes do not.
  set(arguments "")
  set(program "")
  set(keyword "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    if("${ARGV${index}}" IN_LIST keywords)
      set(keyword "${ARGV${index}}")
    elseif(keyword STREQUAL "COMMAND" AND program STREQUAL "")
      set(program "${ARGV${index}}")
    elseif(keyword STREQUAL "COMMAND")
      string(APPEND arguments " [=======[\n${ARGV${index}}]=======]")
    endif()
  endforeach()
  _cuda_arch_record(
    test gpu_test
    program "${program}" arguments "${arguments}" gpus 1 percent 100 tolerance 1e-5
    working_directory "${CMAKE_CURRENT_BINARY_DIR}"
  )
  foreach(keyword IN LISTS single)
    if(DEFINED given_${keyword})
      string(TOLOWER ${keyword} field)
      _cuda_arch_record(test ${test} ${field} "${given_${keyword}}")
    endif()
  endforeach()
  _cuda_arch_check_gpu_test(${test})

  _cuda_arch_make_allocation_folder(${context})
  _cuda_arch_program_file(file "${program}")
  _cuda_arch_launched_test(${test} "" "run;${file}")
  if(DEFINED given_SANITIZE)
    _cuda_arch_add_sanitizer_tests(${test} "${given_SANITIZE}" ${context})
  endif()
  if(given_COMPARE_DEBUG)
    _cuda_arch_unpack(test tolerance)
    _cuda_arch_use(apply/debug_twin)
    _cuda_arch_debug_twins(twins "${program}")
    _cuda_arch_launched_test(${test} .compare-debug "compare;${test.tolerance};${twins}")
  endif()
endfunction()
