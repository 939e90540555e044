# Builds the small programs under probe/ with this machine's C++ compiler, into the store. It calls
# the compiler directly, because try_compile() is slow, and fatal before project().

# <command> is the project's C++ compiler, or "" for the one that CMake would pick.
function(_cuda_arch_use_compiler command)
  if(command STREQUAL "")
    _cuda_arch_find_program(command "c++;g++;cl;clang++")
  endif()
  set_property(GLOBAL PROPERTY _CUDA_ARCH_COMPILER "${command}")
endfunction()

# Where probe/<name> is built. The name changes with its sources and the compiler.
function(_cuda_arch_program_path out name)
  _cuda_arch_global(compiler COMPILER)
  _cuda_arch_home(home)
  _cuda_arch_glob(sources "${home}/probe/${name}" "*")
  _cuda_arch_glob(shared "${home}/probe/common" "*")
  # The compiler's stamp tells apart machines that share a home folder.
  _cuda_arch_stamp(stamp "${sources};${shared};${compiler}")
  string(SUBSTRING ${stamp} 0 12 stamp)
  _cuda_arch_store_path(path "${name}-${stamp}")
  if(CMAKE_HOST_WIN32)
    string(APPEND path .exe)
  endif()
  set(${out} "${path}" PARENT_SCOPE)
endfunction()

# A record of path, or of problem and log where probe/<name>/main.cpp will not build. A third
# argument is a path that _cuda_arch_program_path() gave earlier.
function(_cuda_arch_program out name)
  _cuda_arch_global(compiler COMPILER)
  _cuda_arch_home(home)
  set(path "${ARGN}")
  if(path STREQUAL "")
    _cuda_arch_program_path(path ${name})
  endif()
  _cuda_arch_record(program "" path "${path}")
  set(${out} "${program}" PARENT_SCOPE)
  if(EXISTS "${path}")
    return()
  elseif(compiler STREQUAL "")
    _cuda_arch_record(program "" problem "there is no C++ compiler on PATH to build it with")
    set(${out} "${program}" PARENT_SCOPE)
    return()
  endif()

  _cuda_arch_scratch_path(scratch)
  get_filename_component(built "${path}" NAME)
  set(built "${scratch}/${built}")
  set(command ${compiler} "${home}/probe/${name}/main.cpp")
  if(compiler MATCHES "(^|[/;-])cl(\\.exe|\\.cmd)?(;|$)")
    list(APPEND command /nologo /std:c++17 /EHsc /utf-8 /w "/Fe${built}")
  elseif(CMAKE_HOST_WIN32)
    list(APPEND command -std=c++17 -w -static -o "${built}")
  else()
    list(APPEND command -std=c++17 -w -pipe -o "${built}" -ldl)
  endif()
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
    list(JOIN compiler " " compiler)
    _cuda_arch_first_error(reason "${output}" "${status}")
    _cuda_arch_write_log(log ${name} "${command}\n${output}\nResult: ${status}\n")
    _cuda_arch_record(program "" problem "${compiler} could not build it: ${reason}" log "${log}")
    set(${out} "${program}" PARENT_SCOPE)
  endif()
  file(REMOVE_RECURSE "${scratch}")
endfunction()

# The line of a tool's <output> that says what went wrong, or else <fallback>.
function(_cuda_arch_first_error out output fallback)
  string(REGEX REPLACE "(^|\n)#[^\n]*" "" output "${output}")
  if(output MATCHES "[^\r\n]*(error|fatal|No such file|not found)[^\r\n]*")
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

# The records that a program sent under <topic> (probe/common/record.hpp).
function(_cuda_arch_facts_in out output topic)
  string(REGEX MATCHALL "\ncuda-arch-fact ${topic} [^][;\\\r\n]*" lines "${output}")
  string(REPLACE "\ncuda-arch-fact ${topic} " "" lines "${lines}")
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()
