# The commands that `cuda-arch new` prints, which work as typed on this machine.
_cuda_arch_use(cli/output facts/files)

# <given> is the project's folder as the user wrote it, and <staged> a copy of the project.
function(_cuda_arch_show_next_steps given staged template name)
  string(REGEX REPLACE "^-" "./-" given "${given}")
  _cuda_arch_shell_word(folder "${given}")
  if(template STREQUAL "python")
    _cuda_arch_python_steps(steps ${name})
  else()
    _cuda_arch_cmake_steps(steps "${staged}")
    if(template STREQUAL "library")
      string(APPEND name _test)
    endif()
    if(CMAKE_HOST_WIN32)
      list(APPEND steps "build\\default\\Release\\${name}")
    else()
      list(APPEND steps build/default/${name})
    endif()
  endif()
  list(JOIN steps "\n  " steps)
  _cuda_arch_out("\nTo build and run it:\n\n  cd ${folder}\n  ${steps}")
endfunction()

function(_cuda_arch_python_steps out name)
  set(python python3)
  set(own_python .venv/bin/python)
  if(CMAKE_HOST_WIN32)
    set(python python)
    set(own_python ".venv\\Scripts\\python")
  endif()
  set(
    ${out}
    "${python} -m venv .venv"
    "${own_python} -m pip install ."
    "${own_python} -m ${name}"
    PARENT_SCOPE
  )
endfunction()

# The default workflow, or its steps for a CMake that is too old for workflows.
function(_cuda_arch_cmake_steps out project)
  # pipx and uvx run this command with a CMake of their own, which the user's shell cannot see.
  _cuda_arch_find_program(on_path cmake)
  set(cmake cmake)
  set(version ${CMAKE_VERSION})
  if(on_path STREQUAL "")
    _cuda_arch_shell_word(cmake "${CMAKE_COMMAND}")
  else()
    execute_process(COMMAND "${on_path}" --version OUTPUT_VARIABLE version ERROR_QUIET)
    string(REGEX MATCH "[0-9]+\\.[0-9]+" version "${version}")
  endif()
  if(version VERSION_GREATER_EQUAL 3.25)
    set(${out} "${cmake} --workflow --preset default" PARENT_SCOPE)
    return()
  endif()

  file(READ "${project}/CMakePresets.json" presets)
  string(JSON variables GET "${presets}" configurePresets 0 cacheVariables)
  string(REGEX MATCHALL "[A-Z_]+\" : \"?[A-Za-z]+" options "${variables}")
  list(TRANSFORM options REPLACE "\" : \"?" =)
  list(TRANSFORM options REPLACE "=true$" =ON)
  list(JOIN options " -D" options)
  set(
    ${out}
    "${cmake} -B build/default -D${options}"
    "${cmake} --build build/default --parallel 4"
    "${cmake} --build build/default --target test"
    PARENT_SCOPE
  )
endfunction()
