# The commands and their options, and the reading of a call.
_cuda_arch_use(report/words)

_cuda_arch_table(
  commands
  [[
command    | operand    | options                          | summary
doctor     |            | requires json                    | Check this machine's GPUs, driver and toolkits, and say how to fix them
devices    |            | json                             | List each GPU's properties
flags      | [REQUEST]  | format gpu                       | Print the architectures alone, for Makefiles and scripts
explain    | [CODE]     | gpu toolkit driver requires json | Explain a finding, or say whether a GPU, toolkit and driver go together
snapshot   |            |                                  | Print this machine's GPUs and driver as JSON
inspect    | PATH...    | gpu driver expect allow kernels sizes max-size json | Say whether programs, libraries and packages run on a GPU
compile    | COMMAND... |                                  | Run one nvcc command, with as many threads as cores and memory allow
validate   | [REQUEST]  | junit                            | Build and run the validation tests, with no project needed
new        | DIR        | template name                    | Create a project
bundle     | [FILE]     |                                  | Write the whole module as one file to keep in a project
completion | SHELL      |                                  | Print the script that completes these commands in a shell
]]
)

_cuda_arch_table(
  operands
  [[
operand | summary
REQUEST | What to build for: auto (the default), native, portable, or a list such as 80,90a
CODE    | A finding's code, such as gpu-too-old, or the number of a CUDA error, such as 209
PATH    | A binary, an archive such as a wheel, or a folder
COMMAND | nvcc and its arguments
DIR     | The project's folder, which is made if need be
FILE    | Where to write it, if not to standard output
SHELL   | bash, zsh or fish
]]
)

# An option without a value is a switch. One that repeats collects its values.
_cuda_arch_table(
  options
  [[
option   | value    | repeats | choices                   | summary
json     |          |         |                           | Print JSON
format   | FORMAT   |         | cmake gencode torch clang | The spelling of the answer
gpu      | GPU      | yes     |                           | A capability or a product: 8.6, "RTX 4090"
toolkit  | VERSION  |         |                           | The toolkit: 12.4
driver   | VERSION  |         |                           | The driver: 550.54.14, or the CUDA version that nvidia-smi shows
requires | NEED     | yes     |                           | A feature or library that is needed: fp8, cusolver
expect   | REQUEST  |         |                           | Fail unless every GPU in this request is served
allow    | PATTERN  | yes     |                           | Excuse the kernels whose names match
kernels  |          |         |                           | List every kernel that would not load
sizes    |          |         |                           | Show what the device code's bytes are spent on
max-size | SIZE     |         |                           | Fail if the device code is larger: 500M
junit    | FILE     |         |                           | Write the results as JUnit XML (CMake 3.21 or newer)
template | TEMPLATE |         | app library linalg python | The kind of project
name     | NAME     |         |                           | The project's name, if not the folder's
]]
)

# A call also has a field for each option: TRUE, its value, or for one that repeats, a list of words.
_cuda_arch_table_keys(options options)
list(TRANSFORM options REPLACE ".+" "  \\0  that option\n")
string(CONCAT options ${options})
_cuda_arch_declare(
  call
  "  command  a row of the table commands
  operands  its other arguments, as words
  help      --help was given
  version   --version was given
  problem   what is wrong with the call
${options}"
)

# The arguments, as words.
function(_cuda_arch_command_words out)
  set(words "")
  if(CMAKE_HOST_WIN32 AND DEFINED ENV{CUDA_ARCH_COMMAND_LINE})
    separate_arguments(given WINDOWS_COMMAND "$ENV{CUDA_ARCH_COMMAND_LINE}")
    foreach(text IN LISTS given)
      _cuda_arch_record(word word word "${text}")
      list(APPEND words "${word}")
    endforeach()
  endif()
  math(EXPR last "${CMAKE_ARGC} - 1")
  foreach(index RANGE ${last})
    if(CMAKE_ARGV${index} MATCHES "^:(.*)$")
      _cuda_arch_record(word word word "${CMAKE_MATCH_1}")
      list(APPEND words "${word}")
    endif()
  endforeach()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# The call that <words> make.
function(_cuda_arch_parse_command out words)
  _cuda_arch_table_keys(commands commands)
  list(POP_FRONT words first)
  _cuda_arch_unpack(first word)
  if(first.word STREQUAL "help" AND words)
    list(POP_FRONT words first)
    _cuda_arch_unpack(first word)
    _cuda_arch_record(help word word --help)
    list(APPEND words ${help})
  endif()
  if(first.word MATCHES "^(--help|-h|help)$")
    _cuda_arch_record(call call help TRUE)
  elseif(first.word MATCHES "^(--version|-V)$")
    _cuda_arch_record(call call version TRUE)
  elseif(first.word STREQUAL "")
    _cuda_arch_record(call call problem "a command is needed")
  elseif(first.word IN_LIST commands)
    _cuda_arch_parse_options(call ${first.word} "${words}")
  else()
    _cuda_arch_suggestion_text(advice "${first.word}" "${commands}")
    _cuda_arch_record(call call problem "\"${first.word}\" is not a command; ${advice}")
  endif()
  set(${out} "${call}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_parse_options out command words)
  _cuda_arch_lookup(row commands ${command} operand options)
  string(REPLACE " " ";" known "${row.options}")
  _cuda_arch_record(call call command ${command})
  set(operands "")
  while(words)
    list(POP_FRONT words next)
    _cuda_arch_unpack(next word)
    if(next.word STREQUAL "--" OR (operands AND row.operand STREQUAL "COMMAND..."))
      if(NOT next.word STREQUAL "--")
        list(APPEND operands ${next})
      endif()
      list(APPEND operands ${words})
      break()
    elseif(next.word MATCHES "^(-h|--(help|version))$")
      string(REGEX REPLACE "^-h$|^--help$" help field "${next.word}")
      string(REPLACE "--" "" field ${field})
      _cuda_arch_record(call call command ${command} ${field} TRUE)
      set(${out} ${call} PARENT_SCOPE)
      return()
    elseif(next.word MATCHES "^--?([a-z][-a-z]*)(=(.*))?$" AND CMAKE_MATCH_1 IN_LIST known)
      set(option "${CMAKE_MATCH_1}")
      _cuda_arch_record(value word word "${CMAKE_MATCH_3}")
      _cuda_arch_lookup(kind options ${option} value)
      list(SUBLIST words 0 1 following)
      _cuda_arch_unpack(following word)
      if(kind.value AND NOT next.word MATCHES "=" AND words AND NOT following.word MATCHES "^--")
        list(POP_FRONT words value)
      endif()
      _cuda_arch_with_option(call "${call}" ${option} "${value}")
    elseif(
      next.word MATCHES "^-."
      AND NOT "${row.operand}${next.word}" MATCHES "REQUEST.*(arch|code|ptx)"
    )
      list(TRANSFORM known PREPEND "--" OUTPUT_VARIABLE spelled)
      _cuda_arch_suggestion_text(advice "${next.word}" "--help;${spelled}")
      _cuda_arch_record(call "${call}" problem "\"${next.word}\" is not an option here; ${advice}")
    else()
      list(APPEND operands "${next}")
    endif()
  endwhile()

  list(LENGTH operands count)
  _cuda_arch_unpack(call problem)
  if(NOT call.problem STREQUAL "")
    set(operands "")
  elseif(count EQUAL 0 AND row.operand MATCHES "^[A-Z]+")
    _cuda_arch_record(call "${call}" problem "${CMAKE_MATCH_0} is missing")
  elseif(
    (count GREATER 0 AND row.operand STREQUAL "")
    OR (count GREATER 1 AND row.operand MATCHES "DIR|FILE|SHELL")
  )
    list(POP_BACK operands extra)
    _cuda_arch_unpack(extra word)
    _cuda_arch_record(
      call "${call}" problem "\"${extra.word}\" is unexpected; quote a value that has spaces"
    )
  endif()
  _cuda_arch_record(call "${call}" operands "${operands}")
  set(${out} "${call}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_with_option out call option value)
  _cuda_arch_lookup(row options ${option} value repeats choices)
  _cuda_arch_unpack(value word)
  string(REPLACE " " ";" choices "${row.choices}")
  string(TOLOWER "${value.word}" choice)
  if(row.value STREQUAL "" AND NOT value.word STREQUAL "")
    _cuda_arch_record(call "${call}" problem "--${option} takes no value")
  elseif(row.value STREQUAL "")
    _cuda_arch_record(call "${call}" ${option} TRUE)
  elseif(value.word STREQUAL "")
    _cuda_arch_record(call "${call}" problem "--${option} needs a value")
  elseif(row.repeats)
    _cuda_arch_unpack(call ${option})
    list(APPEND call.${option} "${value}")
    _cuda_arch_record(call "${call}" ${option} "${call.${option}}")
  elseif(NOT choices)
    _cuda_arch_record(call "${call}" ${option} "${value.word}")
  elseif(choice IN_LIST choices)
    _cuda_arch_record(call "${call}" ${option} "${choice}")
  else()
    _cuda_arch_suggestion_text(advice "${choice}" "${choices}")
    _cuda_arch_record(call "${call}" problem "\"${value.word}\" is not a ${option}; ${advice}")
  endif()
  set(${out} "${call}" PARENT_SCOPE)
endfunction()

# Words as one text, with spaces between.
function(_cuda_arch_joined_words out words)
  set(text "")
  foreach(item IN LISTS words)
    _cuda_arch_unpack(item word)
    _cuda_arch_extend(text " " "${item.word}")
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
