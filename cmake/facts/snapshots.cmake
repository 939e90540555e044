# Reads snapshots, and groups what they hold. They are JSON, and never run as code.
_cuda_arch_use(facts/files)

_cuda_arch_declare(
  fleet_group
  [[
  capability      what some snapshots have in common: this kind of GPU,
  driver_cuda     with a driver for this CUDA version;
  fault           or else this finding, or "" for no GPU at all;
  problem         or else this phrase on why they cannot be read
  driver_version  that of one such driver
  names           the first few names of such GPUs, as words
  count           how many snapshots there are
  files           the first three of them
]]
)

# The files in <places>. In a folder, a file counts if it is named *.json, starts like JSON, has a
# snapshot's members after a banner, or is empty, as a command that failed leaves it.
function(_cuda_arch_snapshot_files out places)
  set(files "")
  foreach(place IN LISTS places)
    if(NOT IS_DIRECTORY "${place}")
      list(APPEND files "${place}")
      continue()
    endif()
    _cuda_arch_snapshot_entries(found "${place}" FALSE)
    set(others "${found}")
    list(FILTER found INCLUDE REGEX "\\.[jJ][sS][oO][nN]$")
    list(FILTER others EXCLUDE REGEX "\\.[jJ][sS][oO][nN]$|\\.(md|rst|sh|py)$")
    foreach(name IN LISTS others)
      set(start "")
      if(EXISTS "${place}/${name}")
        file(STRINGS "${place}/${name}" start LIMIT_INPUT 262144)
      endif()
      if(start MATCHES "^[ \t;]*({|$)|\"cuda_version\"")
        list(APPEND found "${name}")
      endif()
    endforeach()
    if(found STREQUAL "")
      list(APPEND files "${place}")
    endif()
    list(TRANSFORM found PREPEND "${place}/")
    list(APPEND files ${found})
  endforeach()
  list(REMOVE_DUPLICATES files)
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# What lies below <folder>, through links too, but for hidden files and editors' backups.
function(_cuda_arch_snapshot_entries out folder with_folders)
  _cuda_arch_as_pattern(pattern "${folder}")
  file(
    GLOB_RECURSE found
    FOLLOW_SYMLINKS
    LIST_DIRECTORIES ${with_folders}
    RELATIVE "${folder}"
    "${pattern}/*"
  )
  list(FILTER found EXCLUDE REGEX "(^|/)\\.|~$")
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# The folders among <places>, and all those below them.
function(_cuda_arch_snapshot_folders out places)
  set(folders "")
  foreach(place IN LISTS places)
    if(IS_DIRECTORY "${place}")
      _cuda_arch_snapshot_entries(entries "${place}" TRUE)
      _cuda_arch_snapshot_entries(files "${place}" FALSE)
      list(REMOVE_ITEM entries "" ${files})
      list(TRANSFORM entries PREPEND "${place}/")
      list(APPEND folders "${place}" ${entries})
    endif()
  endforeach()
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# What the snapshot <text> adds to a fleet: a group for each distinct GPU, its fault or its problem.
function(_cuda_arch_parse_snapshot out text)
  # ssh and srun may print a banner first.
  if(text MATCHES "^[ \t\r\n]*[^{[ \t\r\n][^{]*\n[ \t]*({.*)")
    set(text "${CMAKE_MATCH_1}")
  endif()
  # The brackets make the parser refuse anything that follows the first value.
  string(JSON count ERROR_VARIABLE error LENGTH "[${text}\n]")
  string(JSON format ERROR_VARIABLE no_format GET "${text}" format)
  string(JSON gpus_type ERROR_VARIABLE ignored TYPE "${text}" gpus)
  string(JSON driver_type ERROR_VARIABLE ignored TYPE "${text}" driver)
  if(NOT text MATCHES "[^ \t\r\n]")
    _cuda_arch_unreadable_snapshot(groups snapshot-empty)
  elseif(error AND NOT no_format)
    _cuda_arch_unreadable_snapshot(groups snapshot-has-more)
  elseif(error)
    _cuda_arch_unreadable_snapshot(groups snapshot-not-json)
  elseif(format GREATER 1)
    _cuda_arch_unreadable_snapshot(groups snapshot-too-new format ${format})
  elseif(NOT format EQUAL 1 OR NOT "${count} ${gpus_type} ${driver_type}" STREQUAL "1 ARRAY OBJECT")
    _cuda_arch_unreadable_snapshot(groups snapshot-other-json)
  else()
    _cuda_arch_parse_snapshot_fields(groups "${text}")
  endif()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()

# The group of snapshots with the problem that these arguments of _cuda_arch_phrase() state.
function(_cuda_arch_unreadable_snapshot out)
  _cuda_arch_phrase(problem ${ARGN})
  _cuda_arch_record(group fleet_group problem ${problem})
  set(${out} ${group} PARENT_SCOPE)
endfunction()

function(_cuda_arch_parse_snapshot_fields out text)
  string(JSON version ERROR_VARIABLE ignored GET "${text}" driver version)
  string(JSON cuda ERROR_VARIABLE ignored GET "${text}" driver cuda_version)
  string(JSON fault ERROR_VARIABLE no_fault GET "${text}" fault)
  string(JSON count LENGTH "${text}" gpus)
  set(problem "")
  if(NOT "${version} ${cuda}" MATCHES "^[0-9.]* ([0-9][0-9]?\\.[0-9][0-9]?)?$")
    set(problem snapshot-bad-driver)
  elseif(count GREATER 1024)
    set(problem snapshot-too-many-gpus count ${count} limit 1024)
  endif()
  if(no_fault)
    set(fault "")
  elseif(fault MATCHES "^(compat-unsupported|driver-mismatch)$")
    set(cuda "")
  endif()

  set(groups "")
  set(previous "")
  set(index 0)
  while(index LESS count AND problem STREQUAL "")
    string(JSON entry GET "${text}" gpus ${index})
    math(EXPR index "${index} + 1")
    if(index GREATER 1 AND entry STREQUAL previous)
      continue()
    endif()
    set(previous "${entry}")
    string(JSON name ERROR_VARIABLE no_name GET "${entry}" name)
    string(JSON capability ERROR_VARIABLE ignored GET "${entry}" capability)
    if(no_name OR NOT capability MATCHES "^([1-9][0-9]?)\\.([0-9])$")
      set(problem snapshot-bad-gpu)
    else()
      set(capability ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
      _cuda_arch_record(name word word "${name}")
      _cuda_arch_record(
        group fleet_group
        capability ${capability} driver_cuda "${cuda}" driver_version "${version}" names ${name}
      )
      list(APPEND groups ${group})
    endif()
  endwhile()
  if(problem)
    _cuda_arch_unreadable_snapshot(groups ${problem})
  elseif(NOT fault STREQUAL "" OR groups STREQUAL "")
    _cuda_arch_record(group fleet_group fault "${fault}")
    list(APPEND groups ${group})
  endif()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()

# What the snapshot <file> adds to a fleet.
function(_cuda_arch_read_snapshot out file)
  if(IS_DIRECTORY "${file}")
    _cuda_arch_unreadable_snapshot(groups snapshot-folder-empty)
  elseif(NOT EXISTS "${file}")
    _cuda_arch_unreadable_snapshot(groups snapshot-absent)
  else()
    file(SIZE "${file}" size)
    if(size GREATER 262144)
      _cuda_arch_unreadable_snapshot(groups snapshot-too-large size ${size} limit 262144)
    else()
      file(STRINGS "${file}" text NEWLINE_CONSUME ENCODING UTF-8)
      string(REPLACE "\\;" ";" text "${text}")
      # Most machines of a fleet are alike, so each distinct text is parsed once.
      string(MD5 hash "${text}")
      _cuda_arch_global(groups SNAPSHOT_${hash})
      if(groups STREQUAL "")
        _cuda_arch_parse_snapshot(groups "${text}")
        set_property(GLOBAL PROPERTY _CUDA_ARCH_SNAPSHOT_${hash} "${groups}")
      endif()
    endif()
  endif()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()

# The groups of all the snapshot <files>, for plan/fleet.cmake: one for each capability and driver,
# each fault and each problem.
function(_cuda_arch_read_snapshots out files)
  set(keys "")
  foreach(file IN LISTS files)
    _cuda_arch_read_snapshot(groups "${file}")
    set(counted "")
    foreach(group IN LISTS groups)
      _cuda_arch_unpack(group capability driver_cuda fault problem names)
      string(MD5 key "${group.capability} ${group.driver_cuda} ${group.fault} ${group.problem}")
      if(NOT key IN_LIST keys)
        list(APPEND keys ${key})
        set(count_${key} 0)
        set(files_${key} "")
        set(names_${key} "")
      endif()
      set(group_${key} ${group})
      list(LENGTH names_${key} named)
      if(named LESS 4 AND NOT group.names IN_LIST names_${key})
        list(APPEND names_${key} ${group.names})
      endif()
      if(NOT key IN_LIST counted)
        list(APPEND counted ${key})
        math(EXPR count_${key} "${count_${key}} + 1")
        if(count_${key} LESS_EQUAL 3)
          list(APPEND files_${key} "${file}")
        endif()
      endif()
    endforeach()
  endforeach()

  set(groups "")
  foreach(key IN LISTS keys)
    _cuda_arch_record(
      group ${group_${key}} count ${count_${key}} files "${files_${key}}" names "${names_${key}}"
    )
    list(APPEND groups ${group})
  endforeach()
  set(${out} "${groups}" PARENT_SCOPE)
endfunction()
