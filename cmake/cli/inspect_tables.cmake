# Prints an answered inspection: a table for each named file, and one line for each package.
_cuda_arch_use(cli/inspect_files cli/output report/words)

function(_cuda_arch_show_inspection inspection)
  _cuda_arch_unpack(inspection subjects wants text)
  _cuda_arch_where(files "${inspection.subjects}" kind file)
  foreach(file IN LISTS files)
    _cuda_arch_show_file(${inspection} ${file})
  endforeach()
  _cuda_arch_package_table(table ${inspection})
  if(files AND NOT table STREQUAL "")
    string(PREPEND table "\n")
  endif()
  if(NOT table STREQUAL "")
    _cuda_arch_out("${table}")
  endif()
  if("sizes" IN_LIST inspection.wants)
    foreach(subject IN LISTS inspection.subjects)
      _cuda_arch_show_sizes(${inspection} ${subject})
    endforeach()
  endif()
  _cuda_arch_unpack(inspection.text word)
  if(NOT inspection.text.word STREQUAL "")
    _cuda_arch_out("\nThe kernels that would not load or run, in\n${inspection.text.word}")
  endif()
endfunction()

# Errors first, and no more than fit a screen beside the table.
function(_cuda_arch_show_gravest_findings findings)
  set(sorted "")
  foreach(severity IN ITEMS error warning note)
    _cuda_arch_where(some "${findings}" severity ${severity})
    list(APPEND sorted ${some})
  endforeach()
  list(LENGTH sorted count)
  set(most 8)
  list(SUBLIST sorted 0 ${most} sorted)
  _cuda_arch_show_findings(out "${sorted}")
  if(count GREATER most)
    math(EXPR more "${count} - ${most}")
    _cuda_arch_out("\nThere are ${more} more findings. --json lists them all.")
  endif()
endfunction()

# 1536 -> 1.5 KB
function(_cuda_arch_size_text out bytes)
  math(EXPR tenths "${bytes} * 10")
  set(text "${bytes} B")
  foreach(unit IN ITEMS KB MB GB)
    if(tenths GREATER_EQUAL 10240)
      math(EXPR tenths "(${tenths} + 512) / 1024")
      string(REGEX REPLACE "(.)$" ".\\1 ${unit}" text ${tenths})
    endif()
  endforeach()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# All subjects but the named files, as lines; "" if there are none.
function(_cuda_arch_package_table out inspection)
  _cuda_arch_unpack(inspection subjects gpus coverages)
  _cuda_arch_where(subjects "${inspection.subjects}" kind NOT file)
  list(LENGTH inspection.gpus columns)
  set(heads "")
  foreach(gpu IN LISTS inspection.gpus)
    _cuda_arch_words(head ${gpu} command)
    if(columns GREATER 2)
      string(REGEX REPLACE ".*\\(([0-9.]+)\\).*" "\\1" head "${head}")
    endif()
    list(APPEND heads "${head}")
  endforeach()
  set(excused 0)
  foreach(coverage IN LISTS inspection.coverages)
    _cuda_arch_verdict_cell(cell ${inspection} ${coverage} ${columns})
    _cuda_arch_unpack(coverage subject by_design)
    list(APPEND cells_${coverage.subject} "${cell}")
    math(EXPR excused "${excused} + ${coverage.by_design}")
  endforeach()
  set(rows "")
  _cuda_arch_add_row(rows Package Version "Device code" ${heads})
  foreach(subject IN LISTS subjects)
    _cuda_arch_unpack(subject id kind name version path files bytes containers has_unread_files)
    _cuda_arch_size_text(size ${subject.bytes})
    if(subject.kind STREQUAL "files")
      set(subject.name "${subject.files} files")
    elseif(subject.kind STREQUAL "library")
      string(REGEX REPLACE ".*/" "" subject.name "${subject.path}")
    elseif(subject.kind STREQUAL "rest")
      set(subject.name "${subject.path}")
    endif()
    if(subject.containers)
      _cuda_arch_add_row(rows "${subject.name}" "${subject.version}" ${size} ${cells_${subject.id}})
    elseif(NOT subject.has_unread_files)
      _cuda_arch_add_row(rows "${subject.name}" "${subject.version}" none)
    endif()
  endforeach()
  set(text "")
  if(rows MATCHES ";")
    _cuda_arch_aligned(text "${rows}")
    if(columns GREATER 2 AND excused)
      string(
        APPEND
        text
        "\n* leaves out containers that are by design for other GPUs: ${excused} in all"
      )
    endif()
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

_cuda_arch_table(
  verdicts
  [[
verdict | word     | words            | tone
runs    | runs     | runs             | good
partial | in part  | runs in part     | warning
fails   | fails    | does not run     | error
unknown | unknown  | cannot be judged | note
]]
)

_cuda_arch_table(
  gap_words
  [[
cause           | words
no-image        | no code for it
specific        | code for other GPUs alone
ptx-too-new     | PTX too new for the driver
packing         | packing too new for the driver
runtime-too-new | CUDA too new for the driver
empty-kernel    | empty kernels
unknown         | code of an unknown kind
private         | code in a private form
other-build     | a build for another CUDA
]]
)

# A word if there are many <columns>, else the verdict with its causes.
function(_cuda_arch_verdict_cell out inspection coverage columns)
  _cuda_arch_unpack(coverage subject gpu verdict sass ptx nothing unknown by_design allowed)
  _cuda_arch_lookup(row verdicts ${coverage.verdict} word words tone)
  if(columns GREATER 2)
    if(coverage.verdict STREQUAL "runs" AND coverage.sass EQUAL 0)
      set(row.word PTX)
    endif()
    if(coverage.by_design)
      string(APPEND row.word *)
    endif()
    set(${out} "${row.word}" PARENT_SCOPE)
    return()
  endif()
  set(details "")
  if(NOT coverage.verdict STREQUAL "runs")
    _cuda_arch_unpack(inspection gaps)
    _cuda_arch_where(gaps "${inspection.gaps}" subject ${coverage.subject})
    _cuda_arch_where(gaps "${gaps}" gpu ${coverage.gpu})
    math(
      EXPR
      total
      "${coverage.sass} + ${coverage.ptx} + ${coverage.nothing} + ${coverage.unknown}"
    )
    foreach(gap IN LISTS gaps)
      _cuda_arch_unpack(gap cause count)
      _cuda_arch_lookup(cause gap_words ${gap.cause} words)
      _cuda_arch_extend(details ", " "${cause.words} in ${gap.count} of ${total}")
    endforeach()
  elseif(coverage.ptx)
    set(details "${coverage.ptx} from PTX")
  endif()
  if(coverage.by_design)
    _cuda_arch_extend(details ", " "${coverage.by_design} for other GPUs by design")
  endif()
  if(coverage.allowed)
    _cuda_arch_extend(details ", " "${coverage.allowed} allowed")
  endif()
  # Colour would upset the width of any column but the last.
  if(columns EQUAL 1)
    _cuda_arch_coloured(row.words out ${row.tone} "${row.words}")
  endif()
  if(NOT details STREQUAL "")
    string(APPEND row.words " (${details})")
  endif()
  set(${out} "${row.words}" PARENT_SCOPE)
endfunction()
