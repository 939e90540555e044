# The JSON of the report file, of --json and of snapshots. Values are built compactly, and CMake's
# own writer does the layout and the escaping of control and non-ASCII characters.
_cuda_arch_use(report/words)

function(_cuda_arch_json_string out text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

# _cuda_arch_json_members(<out> <key> <text>...): members without braces; "" becomes null.
function(_cuda_arch_json_members out)
  set(members "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 2 ${last} 2)
    math(EXPR key "${index} - 1")
    set(value null)
    if(NOT ARGV${index} STREQUAL "")
      _cuda_arch_json_string(value "${ARGV${index}}")
    endif()
    string(APPEND members ",\"${ARGV${key}}\":${value}")
  endforeach()
  string(SUBSTRING "${members}" 1 -1 members)
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_json_strings out values)
  set(${out} "[]" PARENT_SCOPE)
  if(NOT values STREQUAL "")
    _cuda_arch_json_string(items "${values}")
    string(REPLACE ";" "\",\"" items "${items}")
    set(${out} "[${items}]" PARENT_SCOPE)
  endif()
endfunction()

# An array with one object for each record; the function <writer> gives its members, and
# gets any further arguments too.
function(_cuda_arch_json_array out records writer)
  set(items "")
  foreach(record IN LISTS records)
    cmake_language(CALL ${writer} members "${record}" ${ARGN})
    _cuda_arch_extend(items "," "{${members}}")
  endforeach()
  set(${out} "[${items}]" PARENT_SCOPE)
endfunction()

function(_cuda_arch_json_document out members)
  string(JSON text GET "[{\"format\":1,${members}}]" 0)
  string(REGEX REPLACE "(\n *\"[a-z0-9_]+\") : [\n ]*" "\\1: " text "${text}")
  set(${out} "${text}\n" PARENT_SCOPE)
endfunction()

function(_cuda_arch_gpu_json out gpu)
  _cuda_arch_unpack(gpu name capability)
  _cuda_arch_dotted(capability "${gpu.capability}")
  _cuda_arch_json_string(name "${gpu.name}")
  set(${out} "\"name\":${name},\"capability\":\"${capability}\"" PARENT_SCOPE)
endfunction()

function(_cuda_arch_finding_json out finding front)
  _cuda_arch_unpack(finding code severity)
  _cuda_arch_finding_words(finding ${finding} ${front})
  _cuda_arch_json_members(
    members
    code ${finding.code} severity ${finding.severity} message "${finding.message}"
    remedy "${finding.remedy}"
  )
  set(${out} "${members}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_toolkit_json out toolkit)
  _cuda_arch_unpack(toolkit version command title root host targets)
  list(JOIN toolkit.command " " command)
  _cuda_arch_json_members(
    members
    version "${toolkit.version}" title "${toolkit.title}" compiler "${command}"
    root "${toolkit.root}" host_compiler "${toolkit.host}"
  )
  _cuda_arch_json_strings(targets "${toolkit.targets}")
  set(${out} "${members},\"targets\":${targets}" PARENT_SCOPE)
endfunction()

# The members gpus and driver. <gpu_writer> is _cuda_arch_gpu_json, or one that says more.
function(_cuda_arch_machine_json out machine gpu_writer)
  _cuda_arch_unpack(machine gpus driver_version driver_cuda)
  _cuda_arch_json_array(gpus "${machine.gpus}" ${gpu_writer})
  _cuda_arch_json_members(
    driver version "${machine.driver_version}" cuda_version "${machine.driver_cuda}"
  )
  set(${out} "\"gpus\":${gpus},\"driver\":{${driver}}" PARENT_SCOPE)
endfunction()

# The report on an outcome, worded for <front>. <more> holds further members, or is "".
function(_cuda_arch_report_json out outcome architectures front gpu_writer more)
  _cuda_arch_unpack(outcome machine toolkit libraries findings)
  _cuda_arch_machine_json(members "${outcome.machine}" ${gpu_writer})

  set(toolkit null)
  _cuda_arch_unpack(outcome.toolkit version)
  if(NOT outcome.toolkit.version STREQUAL "")
    _cuda_arch_toolkit_json(toolkit "${outcome.toolkit}")
    set(toolkit "{${toolkit}}")
  endif()

  set(libraries "")
  foreach(library IN LISTS outcome.libraries)
    _cuda_arch_unpack(library name version file header_version)
    if(NOT "${library.version}${library.file}" STREQUAL "")
      _cuda_arch_json_members(
        fields
        version "${library.version}" file "${library.file}"
        header_version "${library.header_version}"
      )
      _cuda_arch_extend(libraries "," "\"${library.name}\":{${fields}}")
    endif()
  endforeach()

  _cuda_arch_json_strings(architectures "${architectures}")
  _cuda_arch_json_array(findings "${outcome.findings}" _cuda_arch_finding_json ${front})
  string(APPEND members ",\"toolkit\":${toolkit},\"libraries\":{${libraries}}")
  string(APPEND members ",\"architectures\":${architectures},\"findings\":${findings}")
  # What COMPRESS chose, at the end of configure.
  _cuda_arch_global(compression COMPRESSION)
  if(compression)
    _cuda_arch_unpack(compression format driver_cuda)
    _cuda_arch_json_members(
      fields format ${compression.format} driver_cuda_version ${compression.driver_cuda}
    )
    string(APPEND members ",\"compression\":{${fields}}")
  endif()
  if(NOT more STREQUAL "")
    string(APPEND members ",${more}")
  endif()
  _cuda_arch_json_document(report "${members}")
  set(${out} "${report}" PARENT_SCOPE)
endfunction()
