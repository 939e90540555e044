# Reads the user's settings from CMake variables and the environment.

# The value of CUDA_ARCH_DETECT_<name>: the variable, or else the environment's.
function(_cuda_arch_user_setting out name)
  if(DEFINED CUDA_ARCH_DETECT_${name})
    set(${out} "${CUDA_ARCH_DETECT_${name}}" PARENT_SCOPE)
  else()
    _cuda_arch_environment(CUDA_ARCH_DETECT_${name})
    set(${out} "${env.CUDA_ARCH_DETECT_${name}}" PARENT_SCOPE)
  endif()
endfunction()

# Those of the variables named that are set, as a list.
function(_cuda_arch_values_of _out)
  set(_values "")
  foreach(_name IN LISTS ARGN)
    if(DEFINED ${_name})
      list(APPEND _values "${${_name}}")
    endif()
  endforeach()
  list(REMOVE_ITEM _values "")
  set(${_out} "${_values}" PARENT_SCOPE)
endfunction()

# Paths separated as in CMake or as in PATH, made absolute from the top source folder.
function(_cuda_arch_user_paths out text)
  set(paths "")
  foreach(item IN LISTS text)
    string(REGEX REPLACE "^[ \t\"']+|[ \t\r\n\"']+$" "" item "${item}")
    get_filename_component(whole "${item}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
    if(NOT EXISTS "${whole}")
      file(TO_CMAKE_PATH "${item}" item)
    endif()
    foreach(part IN LISTS item)
      get_filename_component(part "${part}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
      list(APPEND paths "${part}")
    endforeach()
  endforeach()
  set(${out} "${paths}" PARENT_SCOPE)
endfunction()

# The settings that survey/survey.cmake takes, for a build on and for this machine.
function(_cuda_arch_read_settings out)
  set(typed "")
  foreach(name IN ITEMS PROBE STRICT SELECT_TOOLKIT REQUIRE_GPU TIMEOUT IGNORE)
    _cuda_arch_user_setting(value ${name})
    _cuda_arch_record(typed "${typed}" ${name} "${value}")
  endforeach()
  foreach(name IN ITEMS MINIMUM OPTIONAL TORCH)
    _cuda_arch_values_of(value CUDA_ARCH_DETECT_${name})
    _cuda_arch_record(typed "${typed}" ${name} "${value}")
  endforeach()
  _cuda_arch_parse_settings(settings "${typed}")

  _cuda_arch_user_setting(machines MACHINES)
  _cuda_arch_user_paths(machines "${machines}")
  _cuda_arch_user_setting(toolkit_paths TOOLKIT_PATHS)
  _cuda_arch_values_of(root CUDAToolkit_ROOT)
  _cuda_arch_user_paths(toolkit_paths "${toolkit_paths};${root}")
  _cuda_arch_values_of(prefixes CUDNN_ROOT NCCL_ROOT CMAKE_PREFIX_PATH)
  set(system linux)
  if(CMAKE_HOST_WIN32)
    set(system windows)
  endif()
  _cuda_arch_record(
    settings "${settings}"
    machines "${machines}" toolkit_paths "${toolkit_paths}" prefixes "${prefixes}"
    system ${system} libraries "cudart;cublas;cusolver"
  )
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# The first of the variables named that holds a request, as a record of text, source and
# is_default; `auto` if none does.
function(_cuda_arch_first_request _out)
  set(_request "&text=auto&source=auto")
  foreach(_source IN LISTS ARGN)
    if(DEFINED ${_source} AND ${_source} MATCHES "[^ ;,\"'\t\r\n]")
      _cuda_arch_record(_request "" text "${${_source}}" source ${_source})
      if(_source STREQUAL "CUDA_ARCH_DETECT_DEFAULT")
        string(APPEND _request "&is_default=TRUE")
      endif()
      break()
    endif()
  endforeach()
  set(${_out} "${_request}" PARENT_SCOPE)
endfunction()
