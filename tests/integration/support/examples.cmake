# Holds the manual's printed examples to what the product prints. In an example, "..." stands for
# anything, and white space does not count. With CUDA_ARCH_TEST_REWRITE set in the environment, an
# example that differs is replaced in its page.

# Takes the first fenced block off the variable <_text>. Sets `fence` to the words after its
# backticks, or "" if there is none, and `block` to its lines.
function(take_block _text)
  set(fence "" PARENT_SCOPE)
  if("${${_text}}" MATCHES "\n```([a-z][^\n]*)\n(.*)")
    set(fence "${CMAKE_MATCH_1}" PARENT_SCOPE)
    string(FIND "${CMAKE_MATCH_2}" "```" end)
    string(SUBSTRING "${CMAKE_MATCH_2}" 0 ${end} block)
    string(SUBSTRING "${CMAKE_MATCH_2}" ${end} -1 after)
    set(block "${block}" PARENT_SCOPE)
    set(${_text} "${after}" PARENT_SCOPE)
  endif()
endfunction()

# <text> as it would read on an ordinary machine, whose user is called "you".
function(as_a_reader_sees out text)
  string(REPLACE "${NVCC}" /usr/local/cuda/bin/nvcc text "${text}")
  string(REPLACE "${BUILD}/driver/" /usr/lib/x86_64-linux-gnu/ text "${text}")
  string(REPLACE "${WORK}" /home/you text "${text}")
  string(STRIP "${text}" text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(fits_example out printed shown)
  string(REGEX REPLACE "[ \n]+" " " printed "${printed}")
  string(REGEX REPLACE "[ \n]+" " " shown "${shown}")
  string(STRIP "${shown}" shown)
  string(REGEX REPLACE "[][\\^$.*+?|()]" "\\\\\\0" pattern "${shown}")
  string(REGEX REPLACE "( ?\\\\\\.\\\\\\.\\\\\\. ?)+" ".*" pattern "${pattern}")
  set(${out} FALSE PARENT_SCOPE)
  if(printed MATCHES "^${pattern}$")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# <text> in lines of at most 100 columns, where it has spaces to break at.
function(folded out text)
  string(REPEAT "[^\n]" 101 too_long)
  while(text MATCHES "(^|\n)(${too_long})")
    set(line "${CMAKE_MATCH_2}")
    if(NOT line MATCHES "^( *[^ ].*) ([^ ]*)$")
      break()
    endif()
    string(REPLACE "${line}" "${CMAKE_MATCH_1}\n  ${CMAKE_MATCH_2}" text "${text}")
  endwhile()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# In <page>, <shown> follows <lead>, and is what the product printed.
function(expect_example page lead shown printed)
  as_a_reader_sees(printed "${printed}")
  fits_example(fits "${printed}" "${shown}")
  if(fits)
    return()
  elseif(NOT DEFINED ENV{CUDA_ARCH_TEST_REWRITE})
    fail("${page} shows:\n${lead}${shown}\nThe product prints:\n${printed}")
  endif()
  folded(printed "${printed}")
  file(READ "${ROOT}/${page}" text)
  string(REPLACE "${lead}${shown}" "${lead}${printed}\n" text "${text}")
  file(WRITE "${ROOT}/${page}" "${text}")
endfunction()

# Builds <name>.o from <code>, for the architectures that follow.
function(compile_sample name code)
  file(WRITE "${WORK}/${name}.cu" "${code}\n")
  _cuda_arch_format(flags gencode "${ARGN}")
  run("${NVCC}" ${flags} -Xcompiler=-fPIC -c ${name}.cu)
endfunction()

# ~/demo.whl, with machine code for 8.0 and 9.0 and no PTX.
function(make_sample_wheel)
  compile_sample(scale "__global__ void scale(float* x) { *x *= 2; }" 80-real 90-real)
  compile_sample(shift "__global__ void shift(float* x, float y) { *x = x[1] + y; }" 80-real 90-real)
  file(MAKE_DIRECTORY "${WORK}/demo")
  run(g++ -shared scale.o shift.o -o demo/_core.so)
  file(WRITE "${WORK}/demo-1.0.dist-info/METADATA" "Name: demo\nVersion: 1.0\n")
  file(WRITE "${WORK}/demo-1.0.dist-info/RECORD" "demo/_core.so,,\n")
  run("${CMAKE_COMMAND}" -E tar cf demo.whl --format=zip demo demo-1.0.dist-info)
endfunction()

# The examples show its version, and the sizes of its code.
macro(use_the_examples_toolkit)
  use_toolkit(13.0)
  run("${NVCC}" --version)
  if(NOT output MATCHES "V13\\.0\\.88")
    skip("nvcc 13.0.88")
  endif()
endmacro()

# The machine of the examples, unless they say otherwise. Arguments are as for simulate().
function(simulate_the_examples_machine)
  simulate("9.0=NVIDIA H100 80GB HBM3" DRIVER 580.65.06 13.0 ${ARGN})
endfunction()
