# Builds the small programs under probe/ with this machine's C++ compiler, into the store. It calls
# the compiler directly, because try_compile() is slow, and fatal before project().
_cuda_arch_use(facts/files facts/store)

_cuda_arch_declare(
  program
  [[
  path     where it is, or "" if it would not build
  failure  why it would not
]]
)

# <command> is the project's C++ compiler, or "" for the one that CMake would pick.
function(_cuda_arch_use_compiler command)
  _cuda_arch_find_program(plain "c++;g++;cl;clang++")
  if(command STREQUAL "")
    set(command "${plain}")
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_COMPILER "${command}")
  set_property(GLOBAL PROPERTY _CUDA_ARCH_PLAIN_COMPILER "${plain}")
endfunction()

# Where probe/<name> is built. The name changes with its sources and the compiler.
function(_cuda_arch_program_path out name)
  _cuda_arch_home(home)
  # Packages bring them built, for machines without a compiler.
  _cuda_arch_find_program(shipped ${name} "${home}/programs")
  if(shipped)
    set(${out} "${shipped}" PARENT_SCOPE)
    return()
  endif()
  # The machine probe is looked for at every configure, and includes only from these two folders.
  set(folders "*")
  if(name STREQUAL "machine")
    set(folders machine common)
  endif()
  set(sources "")
  foreach(folder IN LISTS folders)
    _cuda_arch_glob(found "${home}/probe" "${folder}/*.?pp")
    list(APPEND sources ${found})
  endforeach()
  # The compiler's stamp tells apart machines that share a home folder.
  _cuda_arch_global(compiler PLAIN_COMPILER)
  if(compiler STREQUAL "")
    _cuda_arch_global(compiler COMPILER)
  endif()
  _cuda_arch_stamp(stamp "${sources};${compiler}")
  string(SUBSTRING ${stamp} 0 12 stamp)
  _cuda_arch_store_path(path "${name}-${stamp}")
  if(CMAKE_HOST_WIN32)
    string(APPEND path .exe)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# The program probe/<name>/main.cpp, built if need be. A third argument is a path that
# _cuda_arch_program_path() gave earlier.
function(_cuda_arch_program out name)
  set(path "${ARGN}")
  if(path STREQUAL "")
    _cuda_arch_program_path(path ${name})
  endif()
  set(failure "")
  if(NOT EXISTS "${path}")
    _cuda_arch_build_program(failure ${name} "${path}")
  endif()
  if(failure)
    set(path "")
  endif()
  _cuda_arch_record(program program path "${path}" failure "${failure}")
  set(${out} ${program} PARENT_SCOPE)
endfunction()

# The command with which <compiler> makes the program <built> of probe/<name>.
function(_cuda_arch_program_command out compiler name built)
  _cuda_arch_home(home)
  # A static program cannot load the driver.
  list(FILTER compiler EXCLUDE REGEX "^--?static(-pie)?$")
  set(command ${compiler} "${home}/probe/${name}/main.cpp")
  if(compiler MATCHES "(^|[/;-])cl(\\.exe|\\.cmd)?(;|$)")
    list(APPEND command /nologo /std:c++17 /EHsc /utf-8 /w "/Fe${built}")
  elseif(CMAKE_HOST_WIN32)
    list(APPEND command -std=c++17 -w -static -o "${built}")
  else()
    list(APPEND command -std=c++17 -w -o "${built}" -ldl -lpthread)
  endif()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Builds probe/<name> at <path>. Gives the failure, or "". The machine's plain compiler goes first:
# the project's may be nvcc, or a wrapper that adds flags, but may also be the only one with C++17.
function(_cuda_arch_build_program out name path)
  _cuda_arch_global(plain PLAIN_COMPILER)
  _cuda_arch_global(projects COMPILER)
  _cuda_arch_phrase(problem no-cxx-compiler)
  _cuda_arch_record(failure failure problem ${problem})
  if(NOT plain STREQUAL "")
    _cuda_arch_build_program_with(failure "${plain}" ${name} "${path}")
  endif()
  if(failure AND NOT projects STREQUAL "" AND NOT projects STREQUAL plain)
    _cuda_arch_build_program_with(failure "${projects}" ${name} "${path}")
  endif()
  set(${out} "${failure}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_build_program_with out compiler name path)
  set(failure "")
  _cuda_arch_scratch_path(scratch)
  get_filename_component(built "${path}" NAME)
  set(built "${scratch}/${built}")
  _cuda_arch_program_command(command "${compiler}" ${name} "${built}")
  file(MAKE_DIRECTORY "${scratch}")
  execute_process(
    COMMAND ${command}
    WORKING_DIRECTORY "${scratch}"
    TIMEOUT 300
    RESULT_VARIABLE status
    OUTPUT_VARIABLE output
    ERROR_VARIABLE output
  )
  if(status EQUAL 0 AND EXISTS "${built}")
    file(RENAME "${built}" "${path}")
  else()
    list(JOIN command " " command)
    _cuda_arch_first_error(reason "${output}" "${status}")
    _cuda_arch_write_log(log ${name} "${command}\n${output}\nResult: ${status}\n")
    _cuda_arch_phrase(problem program-not-built compiler "${compiler}" reason "${reason}")
    _cuda_arch_name_memory_limit(problem "${output}")
    _cuda_arch_record(failure failure problem ${problem} log "${log}")
  endif()
  file(REMOVE_RECURSE "${scratch}")
  set(${out} "${failure}" PARENT_SCOPE)
endfunction()

# The line of a tool's <output> that says what went wrong, or else <fallback>.
function(_cuda_arch_first_error out output fallback)
  string(REGEX REPLACE "(^|\n)#[^\n]*" "" output "${output}")
  if(
    output MATCHES "[^\r\n]*(error|fatal|No such file|not found|cannot find|undefined ref)[^\r\n]*"
  )
    set(fallback "${CMAKE_MATCH_0}")
  elseif(output MATCHES "[^\r\n]+")
    set(fallback "${CMAKE_MATCH_0}")
  endif()
  string(SUBSTRING "${fallback}" 0 400 fallback)
  set(${out} "${fallback}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_write_log out name text)
  _cuda_arch_store_path(log "${name}.log")
  file(WRITE "${log}" "${text}")
  set(${out} "${log}" PARENT_SCOPE)
endfunction()

# Changes the phrase in <_problem> if <_output> tells of a lack of memory, and `ulimit -v` is set.
function(_cuda_arch_name_memory_limit _problem _output)
  set(_signs "memory exhausted|[Oo]ut of memory|annot allocate|bad_alloc|failed to map segment")
  if(_output MATCHES "${_signs}" AND EXISTS /proc/self/limits)
    file(STRINGS /proc/self/limits _limit REGEX "^Max address space +[0-9]")
    if(_limit MATCHES "[0-9]+")
      math(EXPR _megabytes "${CMAKE_MATCH_0} / 1048576")
      _cuda_arch_phrase(_phrase address-space-limited megabytes ${_megabytes})
      set(${_problem} ${_phrase} PARENT_SCOPE)
    endif()
  endif()
endfunction()
