# Assertions. Those without a subject look at `output`, which run() sets.

function(fail text)
  string(REPLACE "\n" "\n " text " ${text}")
  message(FATAL_ERROR "${text}")
endfunction()

# Ends the test as skipped, for lack of <what>. Where everything is installed, as in CI, only a GPU
# may be lacking.
function(skip what)
  if(DEFINED ENV{CUDA_ARCH_TEST_COMPLETE} AND NOT what MATCHES "^a GPU")
    fail("CUDA_ARCH_TEST_COMPLETE is set, and this test lacks ${what}.")
  endif()
  file(WRITE "${BUILD}/skips/${NAME}" "${what}")
  file(REMOVE_RECURSE "${WORK}")
  message(FATAL_ERROR "TEST-SKIPPED for lack of ${what}")
endfunction()

function(expect_equal actual expected)
  if(NOT actual STREQUAL expected)
    fail("Expected \"${expected}\", got \"${actual}\". ${ARGN}")
  endif()
endfunction()

function(expect_match text pattern)
  if(NOT text MATCHES "${pattern}")
    fail("Expected a match of \"${pattern}\" in:\n${text}")
  endif()
endfunction()

function(expect_no_match text pattern)
  if(text MATCHES "${pattern}")
    fail("Expected no match of \"${pattern}\" in:\n${text}")
  endif()
endfunction()

# Each argument stands in `output` as it is.
function(expect_said)
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    string(FIND "${output}" "${ARGV${index}}" at)
    if(at EQUAL -1)
      fail("Expected \"${ARGV${index}}\" in:\n${output}")
    endif()
  endforeach()
endfunction()

# The warnings and errors in `output` are exactly the findings with these codes.
function(expect_findings)
  string(
    REGEX
    MATCHALL
    "(CMake (Warning|Error)[^\n]*\n +|\nwarning: |\nerror: ).[a-z-]*"
    found
    "\n${output}"
  )
  string(REGEX REPLACE "(CMake [^\n]*\n +|\nwarning: |\nerror: )\\[" "" found "${found}")
  list(SORT found)
  set(expected "${ARGN}")
  list(SORT expected)
  expect_equal("${found}" "${expected}" "These are the findings in:\n${output}")
endfunction()

# expect_json(<json> <expected> <key>...)
function(expect_json json expected)
  string(JSON actual GET "${json}" ${ARGN})
  expect_equal("${actual}" "${expected}" "That is ${ARGN} of:\n${json}")
endfunction()

# run([FAILS | STATUS <n> | ANY] <command>...) in ${WORK}. Sets stdout, status, and output (both
# streams). In an argument, "<semicolon>" stands for one.
function(run)
  set(command "${ARGN}")
  set(wanted "^0$")
  if(ARGV0 STREQUAL "STATUS")
    set(wanted "^${ARGV1}$")
    list(POP_FRONT command keyword value)
  elseif(ARGV0 MATCHES "^(FAILS|ANY)$")
    string(REPLACE "FAILS" "^[1-9]" wanted "${ARGV0}")
    string(REPLACE "ANY" "." wanted "${wanted}")
    list(POP_FRONT command)
  endif()
  string(REPLACE "<semicolon>" "\\;" command "${command}")
  execute_process(
    COMMAND ${command}
    WORKING_DIRECTORY "${WORK}"
    RESULT_VARIABLE status
    OUTPUT_VARIABLE stdout
    ERROR_VARIABLE stderr
    OUTPUT_STRIP_TRAILING_WHITESPACE
  )
  if(NOT status MATCHES "${wanted}")
    fail("${command}\nended with ${status}, not ${wanted}:\n${stdout}\n${stderr}")
  endif()
  set(status "${status}" PARENT_SCOPE)
  set(stdout "${stdout}" PARENT_SCOPE)
  set(output "${stdout}\n${stderr}" PARENT_SCOPE)
endfunction()

# run() of <command>, which goes after any FAILS, STATUS <n> or ANY among the other arguments.
function(run_tool command)
  set(arguments "${ARGN}")
  string(REGEX MATCH "^(FAILS|ANY|STATUS;[0-9]+)(;|$)" expectation "${arguments}")
  string(LENGTH "${expectation}" length)
  string(SUBSTRING "${arguments}" ${length} -1 arguments)
  run(${expectation} ${command} ${arguments})
  foreach(variable IN ITEMS status stdout output)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

function(write_script path text)
  file(WRITE "${WORK}/${path}" "#!/bin/sh\n${text}\n")
  file(CHMOD "${WORK}/${path}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()
