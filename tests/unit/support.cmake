# Records, tables and wording.

# Runs <code> in a CMake of its own, which must stop with <words>.
function(expect_fatal code words)
  file(
    WRITE "${WORK}/code.cmake"
    "cmake_minimum_required(VERSION 3.20)\ninclude([[${ROOT}/cmake/load.cmake]])\n"
    "_cuda_arch_use(records/machine data/capabilities report/words)\n${code}"
  )
  run(FAILS "${CMAKE_COMMAND}" -P code.cmake)
  expect_said("${words}")
endfunction()

function(test_what_is_not_declared_is_fatal)
  expect_fatal("_cuda_arch_record(x gpu colour red)" "no field \"colour\"")
  expect_fatal("_cuda_arch_record(x gpu name)" "no field \"name\"")
  expect_fatal("_cuda_arch_record(x gpus name red)" "neither a record nor")
  expect_fatal("_cuda_arch_record(x gpu)\n_cuda_arch_unpack(x gpus)" "no field \"gpus\"")
  expect_fatal("set(x \"\")\n_cuda_arch_unpack(x colour)" "no field \"colour\"")
  expect_fatal("_cuda_arch_declare(bare \"  field\n\")" "with a comment")
  expect_fatal("_cuda_arch_lookup(x capabilities 86 colour)" "column \"colour\"")
  expect_fatal("_cuda_arch_lookup(x capabilities 999 colour)" "column \"colour\"")
  expect_fatal("_cuda_arch_table_keys(x colours)" "no table colours")
  expect_fatal("_cuda_arch_phrase(x did-you-mean)\n_cuda_arch_words(x \${x} command)" "no fact")
endfunction()

function(test_records_keep_any_text_between_processes)
  set(text "a;b [c \\ \${d} \"e\" %3B &f=g\r\né {x} <<~\\")
  _cuda_arch_record(inner gpu name "${text}")
  _cuda_arch_record(outer machine gpus "${inner};${inner}")
  _cuda_arch_use_store("${WORK}")
  _cuda_arch_write_value("${WORK}/value" ${outer})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_RECORD_${inner})
  _cuda_arch_read_value(again "${WORK}/value")
  _cuda_arch_unpack(again gpus)
  list(GET again.gpus 1 second)
  _cuda_arch_words(words ${second} command)
  expect_equal("${words}" "${text}")

  file(READ "${WORK}/value" whole)
  string(REPLACE "&alike=" "&unlike=" of_another_version "${whole}")
  string(REGEX REPLACE ".....$" "" cut_off "${whole}")
  foreach(damaged IN ITEMS of_another_version cut_off)
    _cuda_arch_deserialise(value "${${damaged}}")
    expect_equal("${value}" "" ${damaged})
  endforeach()
endfunction()

function(test_a_fix_is_worded_for_its_front)
  _cuda_arch_phrase(request set CUDA_ARCH_DETECT_REQUEST 80,90)
  _cuda_arch_phrase(compiler set CMAKE_CUDA_COMPILER "/a b/nvcc")
  set(option "configure a new build folder with '-DCMAKE_CUDA_COMPILER=/a b/nvcc'")
  foreach(
    case
    IN
    ITEMS
    "request|configure|configure with -DCUDA_ARCH_DETECT_REQUEST=80,90"
    "request|command|export CUDA_ARCH_DETECT_REQUEST=80,90"
    "request|flags|ask for 80,90"
    "compiler|configure|${option}"
    "compiler|flags|export CUDACXX='/a b/nvcc'"
    "compiler|workflow|${option} (for cmake --workflow: export CUDACXX='/a b/nvcc', and add --fresh)"
  )
    string(REPLACE "|" ";" case "${case}")
    list(POP_FRONT case phrase front expected)
    _cuda_arch_words(text ${${phrase}} ${front})
    expect_equal("${text}" "${expected}")
  endforeach()
endfunction()

# A phrase that a rare fault needs must not be found missing by the user who has that fault.
function(test_every_phrase_has_its_wording)
  _cuda_arch_use_wording()
  file(GLOB_RECURSE sources "${ROOT}/cmake/*.cmake")
  set(word "[ \n]+[a-z][-a-z]+[ \n)]")
  set(other "[ \n]*[^ \n$]+")
  set(count 0)
  foreach(source IN LISTS sources)
    file(READ "${source}" text)
    string(REGEX REPLACE "\n *#[^\n]*|\\[\\[[^]]*\\]\\]" "" text "\n${text}")
    string(
      REGEX
      MATCHALL
      "(_add_finding\\(${other} ${other}|_arch_phrase\\(${other}| (SETTING|VARIABLE|INSTALL|EDIT|RUN))${word}"
      uses
      "${text}"
    )
    foreach(use IN LISTS uses)
      string(REGEX MATCH "([-a-z]+).$" id "${use}")
      _cuda_arch_global(wording WORDING_${CMAKE_MATCH_1})
      expect_match("${wording}:${use} in ${source}" "^[^:]")
      math(EXPR count "${count} + 1")
    endforeach()
  endforeach()
  expect_match(${count} "^[1-9][0-9][0-9]")
endfunction()
