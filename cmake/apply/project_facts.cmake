# What the including project has decided: its place in the build, its compilers, its target CPU.
_cuda_arch_use(
  apply/cmake_internals apply/state facts/files facts/store facts/toolkit survey/toolchain
)

# The top folder of the project that this folder belongs to.
function(_cuda_arch_project_folder out)
  # Ahead of its project() call, a project's folder still shows the parent's project.
  set(project_call "^[ \t]*[pP][rR][oO][jJ][eE][cC][tT][ \t]*\\(")
  file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/CMakeLists.txt" starts_project REGEX "${project_call}")
  if(starts_project OR NOT DEFINED PROJECT_SOURCE_DIR)
    set(${out} "${CMAKE_CURRENT_SOURCE_DIR}" PARENT_SCOPE)
  else()
    set(${out} "${PROJECT_SOURCE_DIR}" PARENT_SCOPE)
  endif()
endfunction()

# The folder that added this project, if CUDA is enabled there: this is then a dependency. Else "".
function(_cuda_arch_enabling_parent out)
  set(${out} "" PARENT_SCOPE)
  if(NOT CMAKE_CUDA_COMPILER_LOADED OR CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    return()
  endif()
  _cuda_arch_project_folder(top)
  get_directory_property(parent DIRECTORY "${top}" PARENT_DIRECTORY)
  if(NOT parent STREQUAL "")
    get_directory_property(enabled DIRECTORY "${parent}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
    if(enabled)
      set(${out} "${parent}" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# What the project has `decided`, from the variables in sight.
function(_cuda_arch_project_variables out)
  set(cross FALSE)
  if(CMAKE_CROSSCOMPILING OR (NOT DEFINED PROJECT_NAME AND CMAKE_SYSTEM_NAME))
    set(cross TRUE)
  endif()
  foreach(language IN ITEMS CXX CUDA)
    set(command_${language} "")
    if(CMAKE_${language}_COMPILER)
      _cuda_arch_values_of(arguments CMAKE_${language}_COMPILER_ARG1)
      separate_arguments(arguments NATIVE_COMMAND "${arguments}")
      string(JOIN ";" command_${language} ${CMAKE_${language}_COMPILER} ${arguments})
    endif()
  endforeach()
  _cuda_arch_values_of(processor CMAKE_SYSTEM_PROCESSOR)
  _cuda_arch_values_of(host CMAKE_CUDA_HOST_COMPILER)
  _cuda_arch_values_of(flags CMAKE_CUDA_FLAGS CMAKE_CUDA_FLAGS_INIT)
  list(JOIN flags " " flags)
  _cuda_arch_values_of(architectures CMAKE_CUDA_ARCHITECTURES)
  _cuda_arch_record(
    variables decided
    cross ${cross} processor "${processor}" cxx "${command_CXX}" compiler "${command_CUDA}"
    host "${host}" flags "${flags}" architectures "${architectures}"
  )
  set(${out} "${variables}" PARENT_SCOPE)
endfunction()

# What the project will have `decided` once <file> has been read, or "" if that fails, as project()
# will then say. Toolchain files may guard against a second include, so a separate CMake reads it.
# They may read anything, so the answer is never kept.
function(_cuda_arch_read_toolchain_file out file)
  get_filename_component(path "${file}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")
  if(NOT EXISTS "${path}")
    get_filename_component(path "${file}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
  endif()
  _cuda_arch_variables_as_code(toolchain)
  _cuda_arch_scratch_path(scratch)
  file(WRITE "${scratch}/toolchain.cmake" "${toolchain}include([====[${path}]====])\n")
  execute_process(
    COMMAND
      "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}" -B "${scratch}" -S
      "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/toolchain_reader" "-DSCRATCH=${scratch}"
      "-DCMAKE_TOOLCHAIN_FILE=${scratch}/toolchain.cmake"
    OUTPUT_QUIET
    ERROR_QUIET
  )
  set(variables "")
  if(EXISTS "${scratch}/variables.txt")
    _cuda_arch_read_value(variables "${scratch}/variables.txt")
  endif()
  file(REMOVE_RECURSE "${scratch}")
  set(${out} "${variables}" PARENT_SCOPE)
endfunction()

# Code that gives another CMake the project's cache and variables, the names of its folders included.
function(_cuda_arch_variables_as_code out)
  set(code "")
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names EXCLUDE REGEX "^CMAKE_(PROJECT_|TOOLCHAIN_FILE|CUDA_ARCHITECTURES)")
  foreach(name IN LISTS names)
    get_property(type CACHE "${name}" PROPERTY TYPE)
    if(NOT type MATCHES "INTERNAL|STATIC")
      string(APPEND code "set([====[${name}]====] [====[$CACHE{${name}}]====] CACHE STRING \"\")\n")
    endif()
  endforeach()
  get_directory_property(variables VARIABLES)
  get_cmake_property(cached CACHE_VARIABLES)
  list(REMOVE_ITEM variables "" ${cached})
  list(FILTER variables INCLUDE REGEX "^[A-Z][A-Za-z0-9_]*$")
  list(FILTER variables EXCLUDE REGEX "^(CMAKE_|ARG[CNV])")
  list(APPEND variables CMAKE_SOURCE_DIR CMAKE_BINARY_DIR)
  list(APPEND variables CMAKE_CURRENT_SOURCE_DIR CMAKE_CURRENT_BINARY_DIR)
  foreach(name IN LISTS variables)
    string(APPEND code "set(${name} [====[${${name}}]====])\n")
  endforeach()
  set(${out} "${code}" PARENT_SCOPE)
endfunction()

# <settings> with cross, cpu and the toolchain; and toolchain_list, a toolchain file's own list.
function(_cuda_arch_with_project_facts out settings)
  _cuda_arch_project_variables(known)
  _cuda_arch_environment(CMAKE_TOOLCHAIN_FILE)
  _cuda_arch_values_of(files CMAKE_TOOLCHAIN_FILE env.CMAKE_TOOLCHAIN_FILE)
  set(from_file "")
  if(files AND NOT DEFINED PROJECT_NAME)
    list(GET files 0 file)
    _cuda_arch_read_toolchain_file(from_file "${file}")
    foreach(field IN ITEMS cross processor cxx compiler host flags)
      _cuda_arch_unpack(from_file ${field})
      _cuda_arch_unpack(known ${field})
      if(from_file.${field} AND NOT known.${field})
        _cuda_arch_record(known "${known}" ${field} "${from_file.${field}}")
      endif()
    endforeach()
  endif()

  _cuda_arch_unpack(from_file architectures)
  _cuda_arch_record(settings ${settings} toolchain_list "${from_file.architectures}")
  _cuda_arch_with_decided(settings ${settings} ${known})
  set(${out} ${settings} PARENT_SCOPE)
endfunction()

# <settings> with cross, cpu and the toolchain that follow from what is <known>.
function(_cuda_arch_with_decided out settings known)
  # CMake reads CUDAHOSTCXX and CUDAFLAGS only when it first enables CUDA.
  _cuda_arch_cuda_was_enabled(is_settled)
  _cuda_arch_record(known ${known} settled ${is_settled})
  if(is_settled AND NOT CMAKE_CUDA_COMPILER_LOADED)
    _cuda_arch_read_state(command host flags)
    _cuda_arch_unpack(known compiler flags)
    if(known.compiler STREQUAL "")
      _cuda_arch_record(known ${known} compiler "${state.command}")
    endif()
    if(NOT state.host STREQUAL "")
      _cuda_arch_record(known ${known} host "${state.host}")
    endif()
    _cuda_arch_toolchain_flags(given "${known.flags}")
    if(given STREQUAL "")
      _cuda_arch_record(known ${known} flags "${known.flags}${state.flags}")
    endif()
  endif()

  if(CMAKE_GENERATOR MATCHES "Visual Studio")
    _cuda_arch_values_of(instance CMAKE_GENERATOR_INSTANCE)
    _cuda_arch_values_of(toolset CMAKE_GENERATOR_TOOLSET)
    _cuda_arch_use(facts/visual_studio)
    _cuda_arch_with_visual_studio(known "${known}" "${instance}" "${toolset}")
  endif()

  _cuda_arch_unpack(known cross processor)
  set(cpu "")
  if(known.cross AND known.processor MATCHES "^(aarch64|arm|ARM)")
    set(cpu arm)
  elseif(known.cross AND known.processor MATCHES "^(x86_64|AMD64|amd64)")
    set(cpu x86)
  endif()
  _cuda_arch_record(settings ${settings} cross ${known.cross} cpu "${cpu}")
  _cuda_arch_read_toolchain(settings "${settings}" "${known}")
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()
