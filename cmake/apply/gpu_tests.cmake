#[=[
cuda_arch_add_test(NAME <name> COMMAND <command>... [GPUS <n>] [PERCENT <p>]
                   [SANITIZE <tool>...] [COMPARE_DEBUG [TOLERANCE <t>]] [WORKING_DIRECTORY <dir>])

Adds a test that CTest gives <n> GPUs (1), or <p> percent of one, from those that the caller can
see. It is skipped where there are too few. Each SANITIZE tool (memcheck, initcheck, racecheck,
synccheck) adds the test <name>.<tool>. COMPARE_DEBUG adds <name>.compare-debug, which builds the
command's target optimised and with -G, and compares what the two print.
]=]
function(cuda_arch_add_test)
  _cuda_arch_enter()
  _cuda_arch_context_for(context cuda_arch_add_test)
  _cuda_arch_load_rest()
  set(single NAME GPUS PERCENT TOLERANCE WORKING_DIRECTORY)
  cmake_parse_arguments(PARSE_ARGV 0 given COMPARE_DEBUG "${single}" "COMMAND;SANITIZE")
  set(keywords ${single} COMMAND SANITIZE COMPARE_DEBUG)
  _cuda_arch_refuse_stray_arguments(cuda_arch_add_test given "${keywords}")
  foreach(default IN ITEMS NAME= GPUS=1 PERCENT=100 TOLERANCE=1e-5 SANITIZE=)
    string(REGEX MATCH "^([A-Z]+)=(.*)" default "${default}")
    if(NOT DEFINED given_${CMAKE_MATCH_1})
      set(given_${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  if(NOT DEFINED given_WORKING_DIRECTORY)
    set(given_WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  _cuda_arch_check_test_arguments(tools)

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
  # As with add_test(), the program may be a target, even one that is yet to be made.
  set(file "${program}")
  if(program MATCHES "^[-A-Za-z0-9_.+:]+$")
    set(exists "$<TARGET_EXISTS:${program}>")
    set(file "$<${exists}:$<TARGET_FILE:${program}>>$<$<NOT:${exists}>:${program}>")
  endif()
  set(type "")
  if(TARGET "${program}")
    get_target_property(type "${program}" TYPE)
  endif()

  _cuda_arch_allocation_folder(folder "${context}")
  _cuda_arch_launched_test("${given_NAME}" "run;${file}")
  _cuda_arch_unpack(context outcome)
  _cuda_arch_unpack(context.outcome toolkit)
  foreach(tool IN LISTS tools)
    _cuda_arch_find_sanitizer(sanitizer "${context.outcome.toolkit}")
    if(sanitizer STREQUAL "")
      add_test(
        NAME "${given_NAME}.${tool}"
        COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: compute-sanitizer is not installed."
      )
      set_tests_properties("${given_NAME}.${tool}" PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped: ")
    else()
      _cuda_arch_launched_test(
        "${given_NAME}.${tool}" "run;${sanitizer};--tool;${tool};--error-exitcode;1;${file}"
      )
    endif()
  endforeach()
  if(given_COMPARE_DEBUG)
    if(NOT type STREQUAL "EXECUTABLE")
      message(
        FATAL_ERROR
        "COMPARE_DEBUG needs the command to be an existing executable target: ${program}"
      )
    endif()
    _cuda_arch_debug_twins(twins "${program}")
    _cuda_arch_launched_test("${given_NAME}.compare-debug" "compare;${given_TOLERANCE};${twins}")
  endif()
endfunction()

# Checks the caller's given_* variables, and gives the sanitizer tools among them.
function(_cuda_arch_check_test_arguments out)
  set(findings "")
  set(known memcheck initcheck racecheck synccheck)
  _cuda_arch_parse_names(tools findings "${given_SANITIZE}" "${known}" "a sanitizer tool")
  _cuda_arch_print_findings("${findings}" TRUE)
  if(given_NAME STREQUAL "" OR NOT DEFINED given_COMMAND)
    set(problem "NAME and COMMAND are needed")
  elseif(NOT given_GPUS MATCHES "^[1-9][0-9]?[0-9]?$")
    set(problem "GPUS is \"${given_GPUS}\", and must be a whole number from 1 to 999")
  elseif(NOT given_PERCENT MATCHES "^([1-9][0-9]?|100)$")
    set(problem "PERCENT is \"${given_PERCENT}\", and must be a whole number from 1 to 100")
  elseif(given_GPUS GREATER 1 AND given_PERCENT LESS 100)
    set(
      problem
      "PERCENT is a share of one GPU; CTest could put all ${given_GPUS} shares on the same"
    )
  elseif(NOT given_TOLERANCE MATCHES "^[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?$")
    set(problem "TOLERANCE is \"${given_TOLERANCE}\", and must be a number such as 1e-5")
  else()
    set(${out} "${tools}" PARENT_SCOPE)
    return()
  endif()
  message(FATAL_ERROR " cuda_arch_add_test(): ${problem}.")
endfunction()

# Adds <name>, which runs the launcher with <words> and then the caller's `arguments`.
function(_cuda_arch_launched_test name words)
  get_directory_property(launcher _CUDA_ARCH_LAUNCHER)
  cmake_language(
    EVAL CODE
      "add_test(NAME \"\${name}\" WORKING_DIRECTORY \"\${given_WORKING_DIRECTORY}\"
      COMMAND \"\${launcher}\" \${given_GPUS} \${words} ${arguments})"
  )
  _cuda_arch_record(need "" name "${name}" gpus ${given_GPUS} percent ${given_PERCENT})
  file(APPEND "${folder}/tests.txt" "${need};")
endfunction()

# GPUs are counted when CTest starts, since the build may have been configured elsewhere. CTest
# reads a folder's tests before its subfolders, so a subfolder's script can then give them their
# resources. This makes that subfolder, once for each folder with GPU tests.
function(_cuda_arch_allocation_folder out context)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/cuda-arch-allocation")
  set(${out} "${folder}" PARENT_SCOPE)
  get_directory_property(made _CUDA_ARCH_LAUNCHER)
  if(made)
    return()
  endif()
  _cuda_arch_program_path(launcher launch)
  set_directory_properties(PROPERTIES _CUDA_ARCH_LAUNCHER "${launcher}")
  file(WRITE "${folder}/tests.txt" "")
  _cuda_arch_test_command(
    command allocate "${context}" "-DFOLDER=${folder}" "-DLAUNCHER=${launcher}"
  )
  list(JOIN command "]==] [==[" command)
  file(
    WRITE "${folder}/start.cmake"
    "execute_process(COMMAND [==[${command}]==] RESULT_VARIABLE failed ERROR_VARIABLE script)\n"
    "if(failed)\n  message(FATAL_ERROR \"\${script}\")\nendif()\n"
    "cmake_language(EVAL CODE \"\${script}\")\n"
  )
  add_subdirectory("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/empty_folder" "${folder}")
  set_property(DIRECTORY "${folder}" PROPERTY TEST_INCLUDE_FILES "${folder}/start.cmake")
endfunction()
