# What the commands print. A script can choose neither its exit status nor plain standard output,
# so both go to files that the launcher picks up.
_cuda_arch_use(facts/files plan/plan report/annotations report/json report/words)

function(_cuda_arch_out text)
  if(NOT text MATCHES "\n$")
    string(APPEND text "\n")
  endif()
  _cuda_arch_append_whole("${WORK}/output" "${text}")
endfunction()

# Adds <text> to a file under WORK, or stops. CMake misses a full disk if the text is short.
function(_cuda_arch_append_whole path text)
  set(before 0)
  if(EXISTS "${path}")
    file(SIZE "${path}" before)
  endif()
  file(APPEND "${path}" "${text}")
  file(SIZE "${path}" after)
  string(LENGTH "${text}" length)
  math(EXPR written "${after} - ${before}")
  if(written LESS length)
    message(
      FATAL_ERROR
      " cuda-arch could not write to ${STORE}: the disk is full, or a quota is used up.\n"
      " Fix: free some space, or set XDG_CACHE_HOME to a folder on another disk."
    )
  endif()
endfunction()

# The JSON report on <outcome>. report/json.cmake describes the other arguments.
function(_cuda_arch_out_json outcome gpu_writer more)
  _cuda_arch_usable_architectures(architectures ${outcome})
  _cuda_arch_report_json(text ${outcome} "${architectures}" command ${gpu_writer} "${more}")
  _cuda_arch_out("${text}")
endfunction()

function(_cuda_arch_exit status)
  file(REMOVE "${WORK}/status")
  _cuda_arch_append_whole("${WORK}/status" "${status}\n")
endfunction()

# Ends a command whose whole result is <findings>.
function(_cuda_arch_exit_for findings)
  _cuda_arch_annotate("${findings}" command)
  _cuda_arch_has_error(failed "${findings}")
  if(failed)
    _cuda_arch_exit(1)
  else()
    _cuda_arch_exit(0)
  endif()
endfunction()

# <text> in the colour of <tone> (good, note, warning, error), if <stream> is a terminal.
function(_cuda_arch_coloured out stream tone text)
  _cuda_arch_environment(NO_COLOR TERM)
  if(TERMINAL MATCHES "${stream}" AND env.NO_COLOR STREQUAL "" AND NOT env.TERM STREQUAL "dumb")
    string(REGEX MATCH "${tone}=([0-9]+)" code "good=32 note=36 warning=33 error=31")
    string(ASCII 27 escape)
    set(text "${escape}[${CMAKE_MATCH_1}m${text}${escape}[0m")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Each finding as a paragraph, on <stream>: out or err. A third argument is another front.
function(_cuda_arch_show_findings stream findings)
  set(fronts ${ARGN} command)
  list(GET fronts 0 front)
  foreach(finding IN LISTS findings)
    _cuda_arch_unpack(finding severity)
    _cuda_arch_finding_text(text ${finding} ${front})
    _cuda_arch_coloured(severity ${stream} ${finding.severity} "${finding.severity}:")
    if(stream STREQUAL "out")
      _cuda_arch_out("\n${severity} ${text}")
    else()
      message("${severity} ${text}")
    endif()
  endforeach()
endfunction()

_cuda_arch_declare(
  row
  [[
  cells  as words
]]
)

# _cuda_arch_add_row(<list variable> <cell>...)
function(_cuda_arch_add_row _rows)
  set(_cells "")
  math(EXPR _last "${ARGC} - 1")
  foreach(_index RANGE 1 ${_last})
    _cuda_arch_record(_cell word word "${ARGV${_index}}")
    list(APPEND _cells ${_cell})
  endforeach()
  _cuda_arch_record(_row row cells "${_cells}")
  list(APPEND ${_rows} ${_row})
  set(${_rows} "${${_rows}}" PARENT_SCOPE)
endfunction()

# The rows as lines, in columns. A row's last cell may be as wide as it likes.
function(_cuda_arch_aligned out rows)
  foreach(pass IN ITEMS measure print)
    set(lines "")
    foreach(row IN LISTS rows)
      _cuda_arch_unpack(row cells)
      list(LENGTH row.cells last)
      set(line "")
      foreach(index RANGE 1 ${last})
        list(POP_FRONT row.cells cell)
        _cuda_arch_unpack(cell word)
        string(APPEND line "${cell.word}")
        string(LENGTH "${cell.word}" length)
        if(index EQUAL last)
          break()
        elseif(pass STREQUAL "print")
          math(EXPR gap "${width_${index}} - ${length} + 2")
          string(REPEAT " " ${gap} gap)
          string(APPEND line "${gap}")
        elseif(NOT width_${index} GREATER_EQUAL length)
          set(width_${index} ${length})
        endif()
      endforeach()
      string(REGEX REPLACE " +$" "" line "${line}")
      _cuda_arch_extend(lines "\n" "${line}")
    endforeach()
  endforeach()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_out_rows rows)
  _cuda_arch_aligned(text "${rows}")
  _cuda_arch_out("${text}")
endfunction()
