# Tests that CTest gives GPUs to.
_cuda_arch_use(
  apply/allocation apply/arguments apply/context apply/test_context report/messages request/settings
)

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

function(_cuda_arch_check_gpu_test test)
  _cuda_arch_unpack(test name program gpus percent tolerance)
  if(test.name STREQUAL "" OR test.program STREQUAL "")
    set(problem "NAME and COMMAND are needed")
  elseif(NOT test.gpus MATCHES "^[1-9][0-9]?[0-9]?$")
    set(problem "GPUS is \"${test.gpus}\", and must be a whole number from 1 to 999")
  elseif(NOT test.percent MATCHES "^([1-9][0-9]?|100)$")
    set(problem "PERCENT is \"${test.percent}\", and must be a whole number from 1 to 100")
  elseif(test.gpus GREATER 1 AND test.percent LESS 100)
    set(problem "PERCENT is a share of one GPU; CTest could put all ${test.gpus} on the same")
  elseif(NOT test.tolerance MATCHES "^[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?$")
    set(problem "TOLERANCE is \"${test.tolerance}\", and must be a number such as 1e-5")
  else()
    return()
  endif()
  message(FATAL_ERROR " cuda_arch_add_test(): ${problem}.")
endfunction()

# As with add_test(), the program may be a target, even one that is yet to be made.
function(_cuda_arch_program_file out program)
  if(program MATCHES "^[-A-Za-z0-9_.+:]+$")
    set(exists "$<TARGET_EXISTS:${program}>")
    set(program "$<${exists}:$<TARGET_FILE:${program}>>$<$<NOT:${exists}>:${program}>")
  endif()
  set(${out} "${program}" PARENT_SCOPE)
endfunction()

# <words> are tools, each followed by any options of compute-sanitizer's for it. Options ahead of the
# first tool are for all.
function(_cuda_arch_add_sanitizer_tests test words context)
  set(findings "")
  set(known memcheck initcheck racecheck synccheck)
  set(tools "")
  set(named all)
  foreach(name IN LISTS known named)
    set(options_${name} "")
  endforeach()
  set(previous "")
  foreach(word IN LISTS words)
    if(word MATCHES "^-" OR (previous MATCHES "^-[^=]*$" AND NOT word IN_LIST known))
      foreach(name IN LISTS named)
        list(APPEND options_${name} "${word}")
      endforeach()
    else()
      _cuda_arch_parse_names(named findings "${word}" "${known}" "a sanitizer tool")
      list(APPEND tools ${named})
    endif()
    set(previous "${word}")
  endforeach()
  list(REMOVE_DUPLICATES tools)
  _cuda_arch_print_findings("${findings}" configure TRUE)
  _cuda_arch_unpack(test name program)
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome toolkit)
  _cuda_arch_program_file(file "${test.program}")
  _cuda_arch_find_sanitizer(sanitizer ${context.outcome.toolkit})
  foreach(tool IN LISTS tools)
    if(sanitizer STREQUAL "")
      add_test(
        NAME "${test.name}.${tool}"
        COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: compute-sanitizer is not installed."
      )
      set_tests_properties("${test.name}.${tool}" PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
    else()
      set(options ${options_all} ${options_${tool}})
      # From 2026.1 it would count as errors the driver's remarks on calls that were handled.
      if(tool STREQUAL "memcheck" AND NOT options MATCHES "--report-api-errors")
        list(APPEND options --report-api-errors explicit)
      endif()
      set(command "${sanitizer}" --tool ${tool} --error-exitcode 1 ${options})
      _cuda_arch_launched_test(${test} .${tool} "run;${command};${file}")
    endif()
  endforeach()
endfunction()

# Adds <test>, with <suffix> after its name. It runs the launcher with <words>, and its arguments.
function(_cuda_arch_launched_test test suffix words)
  _cuda_arch_unpack(test name gpus percent working_directory arguments)
  get_directory_property(launcher _CUDA_ARCH_LAUNCHER)
  cmake_language(
    EVAL CODE
      "add_test(NAME \"\${test.name}\${suffix}\" WORKING_DIRECTORY \"\${test.working_directory}\"
      COMMAND \"\${launcher}\" \${test.gpus} \${words} ${test.arguments})"
  )
  _cuda_arch_record(
    need gpu_test name "${test.name}${suffix}" gpus ${test.gpus} percent ${test.percent}
  )
  _cuda_arch_records_as_lines(line ${need} test)
  file(APPEND "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/cuda-arch-allocation/tests.txt" "${line}")
endfunction()
