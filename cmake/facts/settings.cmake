# Reads the user's settings and choice of compilers from CMake variables and the environment.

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
  foreach(
    name
    IN
    ITEMS PROBE STRICT SELECT_TOOLKIT REQUIRE_GPU TIMEOUT IGNORE
  )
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

# <settings> with the toolchain that CMake would use, and whether it was named outright. Also
# picks the compiler that builds the probe. <known> is a record of what the project has decided:
# cxx, compiler, host and flags, and settled if CMake will no longer look at the environment.
function(_cuda_arch_read_toolchain out settings known)
  _cuda_arch_unpack(known cxx compiler host flags settled problem)
  _cuda_arch_unpack(settings cross)
  _cuda_arch_environment(CXX CUDACXX CUDAHOSTCXX CUDAFLAGS)
  _cuda_arch_environment(NVCC_CCBIN NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS)
  if(settings.cross)
    set(known.cxx "")
  elseif(known.cxx STREQUAL "")
    _cuda_arch_split_command(known.cxx "${env.CXX}")
  endif()
  _cuda_arch_use_compiler("${known.cxx}")

  set(command "${known.compiler}")
  if(command STREQUAL "")
    _cuda_arch_split_command(command "${env.CUDACXX}")
  endif()
  set(toolchain "")
  set(compiler_fixed TRUE)
  if(command STREQUAL "")
    set(compiler_fixed FALSE)
    _cuda_arch_find_program(command nvcc)
  else()
    list(POP_FRONT command name)
    _cuda_arch_find_program(program "${name}")
    if(program STREQUAL "")
      set(program "${name}")
      set(toolchain "&problem=does not exist")
      if(IS_DIRECTORY "${name}")
        set(toolchain "&problem=is a folder, not nvcc itself")
      endif()
    endif()
    list(PREPEND command "${program}")
  endif()

  if(NOT known.problem STREQUAL "")
    _cuda_arch_record(toolchain "" problem "${known.problem}")
  endif()

  set(host "${known.host}")
  set(flags "${known.flags}")
  set(host_in_environment FALSE)
  if(NOT known.settled)
    if(NOT "${env.CUDAHOSTCXX}" STREQUAL "")
      _cuda_arch_split_command(host "${env.CUDAHOSTCXX}")
      list(GET host 0 host)
      set(host_in_environment TRUE)
    endif()
    string(PREPEND flags "${env.CUDAFLAGS} ")
  endif()
  _cuda_arch_architecture_flags(asked "${flags} ${env.NVCC_PREPEND_FLAGS} ${env.NVCC_APPEND_FLAGS}")
  if(NOT asked STREQUAL "")
    _cuda_arch_parse_request(asked "${asked}" "the compiler's flags")
    _cuda_arch_unpack(asked images)
    _cuda_arch_record(settings "${settings}" flag_images "${asked.images}")
  endif()
  _cuda_arch_toolchain_flags(flags "${flags}")
  set(quoted "")
  foreach(flag IN LISTS flags)
    string(APPEND quoted " \"${flag}\"")
  endforeach()
  set(host_fixed FALSE)
  if(
    NOT "${host}${env.NVCC_CCBIN}" STREQUAL ""
    OR "${quoted}${env.NVCC_PREPEND_FLAGS}${env.NVCC_APPEND_FLAGS}" MATCHES "ccbin|compiler-bindir"
  )
    set(host_fixed TRUE)
  endif()

  _cuda_arch_record(toolchain "${toolchain}" command "${command}" flags "${quoted}")
  if(command MATCHES "clang[^/]*$")
    _cuda_arch_clang_toolkit(nvcc)
    _cuda_arch_record(toolchain "${toolchain}" nvcc "${nvcc}")
  else()
    _cuda_arch_record(toolchain "${toolchain}" host "${host}")
  endif()
  _cuda_arch_record(
    settings "${settings}"
    toolchain "${toolchain}" compiler_fixed ${compiler_fixed} host_fixed ${host_fixed}
    host_in_environment ${host_in_environment}
  )
  set(${out} "${settings}" PARENT_SCOPE)
endfunction()

# The nvcc whose toolkit CMake gives to clang.
function(_cuda_arch_clang_toolkit out)
  _cuda_arch_values_of(roots CUDAToolkit_ROOT)
  foreach(variable IN ITEMS CUDAToolkit_ROOT CUDA_PATH)
    _cuda_arch_search_path(named ${variable})
    list(APPEND roots ${named})
  endforeach()
  list(TRANSFORM roots APPEND /bin)
  _cuda_arch_search_path(folders PATH)
  _cuda_arch_find_program(nvcc nvcc ${roots} ${folders} /usr/local/cuda/bin)
  set(${out} "${nvcc}" PARENT_SCOPE)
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
