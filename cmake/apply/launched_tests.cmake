# The tests that one call of cuda_arch_add_test() makes.
_cuda_arch_use(apply/test_context report/messages request/settings)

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
