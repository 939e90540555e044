# Words phrases and findings for a front:
#   configure    CMake, where a setting is a -D option
#   workflow     the same in a project with presets, since `cmake --workflow` takes no -D
#   dependency   the same below a parent project, which chooses the architectures
#   command      cuda-arch, where a setting is an environment variable
#   flags        the same, but the request is an argument
_cuda_arch_use(data/libraries facts/files)

# _cuda_arch_wording(<id> <text>...). In the text:
#   {fact}        is the fact's value, with commas between the items of a list of records
#   {fact|how}    is its items as _cuda_arch_fact_words() joins them
#   {set}         says how to set the phrase's variables on this front
#   <<text>>      is left out if a fact within it is empty
function(_cuda_arch_wording id)
  get_property(is_worded GLOBAL PROPERTY _CUDA_ARCH_WORDING_${id} SET)
  if(is_worded)
    message(FATAL_ERROR "The phrase ${id} is worded twice.")
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "")
  string(CONCAT text ${given_UNPARSED_ARGUMENTS})
  set_property(GLOBAL PROPERTY _CUDA_ARCH_WORDING_${id} "${text}")
endfunction()

# A phrase, GPU, toolkit or library in words.
function(_cuda_arch_words out record front)
  _cuda_arch_kind_of(kind "${record}")
  if(kind STREQUAL "phrase")
    _cuda_arch_phrase_words(text ${record} ${front})
  elseif(kind STREQUAL "gpu")
    _cuda_arch_unpack(record name capability where alike)
    _cuda_arch_phrase(
      label gpu name "${record.name}" capability "${record.capability}" where "${record.where}"
    )
    if(record.alike)
      set(label "${record.alike}")
    endif()
    _cuda_arch_fact_words(text "${label}" "" ${front})
  elseif(kind STREQUAL "library")
    _cuda_arch_unpack(record name version file)
    _cuda_arch_lookup(row libraries ${record.name} title)
    _cuda_arch_phrase(
      label library title "${row.title}" version "${record.version}" file "${record.file}"
    )
    _cuda_arch_phrase_words(text ${label} ${front})
  elseif(kind STREQUAL "toolkit")
    _cuda_arch_unpack(record title)
    set(text "${record.title}")
  else()
    set(text "${record}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_phrase_words out phrase front)
  _cuda_arch_use_wording()
  _cuda_arch_unpack(phrase id)
  _cuda_arch_global(rest WORDING_${phrase.id})
  if(rest STREQUAL "")
    message(FATAL_ERROR "The phrase ${phrase.id} has no wording.")
  endif()
  set(text "")
  set(is_whole TRUE)
  # From the end, so that what a fact holds is never read as wording.
  while(rest MATCHES "^(.*)(<<|>>|{([a-z_]+)\\|?([a-z]*)})(.*)")
    set(rest "${CMAKE_MATCH_1}")
    set(mark "${CMAKE_MATCH_2}")
    set(name "${CMAKE_MATCH_3}")
    set(how "${CMAKE_MATCH_4}")
    string(PREPEND text "${CMAKE_MATCH_5}")
    if(mark STREQUAL ">>")
      set(without "${text}")
      set(is_whole TRUE)
    elseif(mark STREQUAL "<<")
      if(NOT is_whole)
        set(text "${without}")
      endif()
    elseif(name STREQUAL "set")
      _cuda_arch_setting_words(value ${phrase} ${front})
      string(PREPEND text "${value}")
    else()
      _cuda_arch_fact(value ${phrase} ${name})
      if(value STREQUAL "")
        set(is_whole FALSE)
      endif()
      _cuda_arch_fact_words(value "${value}" "${how}" ${front})
      string(PREPEND text "${value}")
    endif()
  endwhile()
  set(${out} "${rest}${text}" PARENT_SCOPE)
endfunction()

# The wording is a table like those in data/, but a run with nothing to tell does not read it.
function(_cuda_arch_use_wording)
  _cuda_arch_global(is_read WORDING_IS_READ)
  if(NOT is_read)
    set_property(GLOBAL PROPERTY _CUDA_ARCH_WORDING_IS_READ TRUE)
    _cuda_arch_files_below(files "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/wording")
    list(FILTER files INCLUDE REGEX "^[a-z_]+\\.cmake$")
    list(TRANSFORM files REPLACE "(.+)\\.cmake" "report/wording/\\1")
    _cuda_arch_use(${files})
  endif()
endfunction()

# <how> is commas, and, or, semicolons, spaces or lines, to join a list; dotted, for capabilities;
# shell, for a word of a command; or when, which prints nothing and serves as a condition.
function(_cuda_arch_fact_words out value how front)
  set(between_ ", ")
  set(between_commas ", ")
  set(between_dotted ", ")
  set(between_and " and ")
  set(between_or " or ")
  set(between_semicolons "; ")
  set(between_spaces " ")
  set(between_lines "\n")
  string(REGEX MATCH "^[^;]+" first "${value}")
  _cuda_arch_kind_of(kind "${first}")
  if(how STREQUAL "when")
    set(value "")
  elseif(how STREQUAL "shell")
    _cuda_arch_shell_word(value "${value}")
  elseif(kind OR NOT how STREQUAL "")
    if(how STREQUAL "dotted")
      _cuda_arch_dotted(value "${value}")
    endif()
    set(items "${value}")
    set(value "")
    foreach(item IN LISTS items)
      _cuda_arch_words(text "${item}" ${front})
      _cuda_arch_extend(value "${between_${how}}" "${text}")
    endforeach()
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# What the environment calls CMake's variables. CMake reads these only in a new build folder.
_cuda_arch_table(
  toolchain_variables
  [[
variable                 | in_environment
CMAKE_CUDA_COMPILER      | CUDACXX
CMAKE_CUDA_HOST_COMPILER | CUDAHOSTCXX
CMAKE_CXX_COMPILER       | CXX
CMAKE_CUDA_FLAGS         | CUDAFLAGS
CUDAToolkit_ROOT         | CUDAToolkit_ROOT
]]
)

# "configure with -DNAME=value", or "export NAME=value", for the variables of <phrase>.
function(_cuda_arch_setting_words out phrase front)
  _cuda_arch_unpack(phrase facts)
  _cuda_arch_field_names(names "${phrase.facts}")
  list(FILTER names INCLUDE REGEX "^[A-Z]")
  set(define "configure with")
  set(export export)
  set(afresh "")
  foreach(name IN LISTS names)
    _cuda_arch_fact(value ${phrase} ${name})
    if(name STREQUAL "CUDA_ARCH_DETECT_REQUEST" AND front STREQUAL "flags")
      set(${out} "ask for ${value}" PARENT_SCOPE)
      return()
    elseif(name STREQUAL "CUDA_ARCH_DETECT_REQUEST" AND front STREQUAL "dependency")
      set(name CMAKE_CUDA_ARCHITECTURES)
      string(REPLACE "," ";" value "${value}")
      string(REGEX REPLACE "portable|auto" all-major value "${value}")
    endif()
    _cuda_arch_lookup(row toolchain_variables ${name} in_environment)
    if(row.in_environment STREQUAL "")
      set(row.in_environment ${name})
    elseif(afresh STREQUAL "")
      set(afresh ", and add --fresh")
    endif()
    set(option "-D${name}=${value}")
    if(NOT value MATCHES "^<.*>$")
      _cuda_arch_shell_word(option "${option}")
      _cuda_arch_shell_word(value "${value}")
    endif()
    string(APPEND define " ${option}")
    string(APPEND export " ${row.in_environment}=${value}")
  endforeach()
  if(CMAKE_HOST_WIN32)
    string(
      REGEX
      REPLACE
      " ([A-Za-z_]+)=\"?([^\"=]*)\"?( |$)"
      " & set \"\\1=\\2\"\\3"
      export
      "${export}"
    )
    string(REGEX REPLACE "^export & " "" export "${export}")
  endif()
  if(NOT afresh STREQUAL "")
    string(REGEX REPLACE "^configure" "configure a new build folder" define "${define}")
  endif()
  if(front MATCHES "command|flags")
    set(${out} "${export}" PARENT_SCOPE)
  elseif(front STREQUAL "workflow")
    set(${out} "${define} (for cmake --workflow: ${export}${afresh})" PARENT_SCOPE)
  else()
    set(${out} "${define}" PARENT_SCOPE)
  endif()
endfunction()

# What to tell someone who typed <word> in place of one of <candidates>.
function(_cuda_arch_suggestion_text out word candidates)
  _cuda_arch_suggestion(advice "${word}" "${candidates}")
  _cuda_arch_words(text ${advice} command)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Sets <prefix>.message and <prefix>.remedy.
function(_cuda_arch_finding_words prefix finding front)
  _cuda_arch_unpack(finding cause remedies)
  _cuda_arch_words(message ${finding.cause} ${front})
  set(remedies "")
  foreach(remedy IN LISTS finding.remedies)
    _cuda_arch_unpack(remedy phrase)
    _cuda_arch_words(text ${remedy.phrase} ${front})
    _cuda_arch_extend(remedies "\nOr: " "${text}")
  endforeach()
  set(${prefix}.message "${message}" PARENT_SCOPE)
  set(${prefix}.remedy "${remedies}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_finding_text out finding front)
  _cuda_arch_unpack(finding code)
  _cuda_arch_finding_words(words ${finding} ${front})
  string(REPLACE "\n" "\n  " text "[${finding.code}] ${words.message}\nFix: ${words.remedy}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()
