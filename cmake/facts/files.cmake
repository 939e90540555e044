# Finding and fingerprinting files, without the cache entries that find_program() would leave.

# A folder's own name may hold glob characters.
function(_cuda_arch_as_pattern out folder)
  string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
  set(${out} "${pattern}" PARENT_SCOPE)
endfunction()

# Matches of <pattern> in <folder>.
function(_cuda_arch_glob out folder pattern)
  _cuda_arch_as_pattern(folder "${folder}")
  file(GLOB found "${folder}/${pattern}")
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Sets env.<name> for each environment variable named, to "" if it is unset.
function(_cuda_arch_environment)
  foreach(name IN LISTS ARGN)
    set(env.${name} "" PARENT_SCOPE)
    if(DEFINED ENV{${name}})
      set(env.${name} "$ENV{${name}}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The folders in an environment variable such as PATH.
function(_cuda_arch_search_path out variable)
  _cuda_arch_environment(${variable})
  file(TO_CMAKE_PATH "${env.${variable}}" folders)
  list(REMOVE_ITEM folders "")
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# The environment variable in which the loader looks for libraries.
function(_cuda_arch_library_path_variable out)
  set(${out} LD_LIBRARY_PATH PARENT_SCOPE)
  if(CMAKE_HOST_WIN32)
    set(${out} PATH PARENT_SCOPE)
  endif()
endfunction()

# The first file with one of <names> in one of <folders>, or "".
function(_cuda_arch_first_file out names folders)
  foreach(name IN LISTS names)
    foreach(folder IN LISTS folders)
      if(EXISTS "${folder}/${name}" AND NOT IS_DIRECTORY "${folder}/${name}")
        set(${out} "${folder}/${name}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  set(${out} "" PARENT_SCOPE)
endfunction()

# The first of <names> on PATH, or in the folders given after it; a name may be a whole path.
function(_cuda_arch_find_program out names)
  set(folders "${ARGN}")
  if(folders STREQUAL "")
    _cuda_arch_search_path(folders PATH)
  endif()
  if(CMAKE_HOST_WIN32)
    file(TO_CMAKE_PATH "${names}" names)
    list(TRANSFORM names REPLACE "\\.[eE][xX][eE]$" "")
    list(TRANSFORM names APPEND ".exe")
  endif()
  if(names MATCHES "/")
    get_filename_component(folders "${names}" DIRECTORY)
    get_filename_component(folders "${folders}" ABSOLUTE)
    get_filename_component(names "${names}" NAME)
  endif()
  _cuda_arch_first_file(found "${names}" "${folders}")
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# A command from the environment, such as CXX="ccache g++ -m64", as a list.
function(_cuda_arch_split_command out text)
  string(STRIP "${text}" command)
  if(NOT EXISTS "${command}")
    separate_arguments(command NATIVE_COMMAND "${command}")
  endif()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Changes when one of <files> appears, goes, is rewritten or leads elsewhere.
function(_cuda_arch_stamp out files)
  set(stamp "")
  foreach(file IN LISTS files)
    if(EXISTS "${file}")
      get_filename_component(real "${file}" REALPATH)
      file(TIMESTAMP "${real}" time "%s" UTC)
      set(size "")
      if(NOT IS_DIRECTORY "${real}")
        file(SIZE "${real}" size)
      endif()
      string(APPEND stamp "${file} ${real} ${time} ${size}\n")
    endif()
  endforeach()
  string(MD5 stamp "${stamp}")
  set(${out} ${stamp} PARENT_SCOPE)
endfunction()

# The folder that holds this module's cmake/ and probe/.
function(_cuda_arch_home out)
  get_filename_component(home "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.." ABSOLUTE)
  set(${out} "${home}" PARENT_SCOPE)
endfunction()

# The files below <folder>, relative to it.
function(_cuda_arch_files_below out folder)
  _cuda_arch_as_pattern(pattern "${folder}")
  file(GLOB_RECURSE files RELATIVE "${folder}" "${pattern}/*")
  set(${out} "${files}" PARENT_SCOPE)
endfunction()
