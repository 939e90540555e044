# Finds the package managers that could install a toolkit here.
_cuda_arch_use(data/installers facts/files facts/toolkit facts/wheels)

_cuda_arch_declare(
  installer
  [[
  name      a row of data/installers.cmake
  command   how it is called: a word, or a phrase
  releases  the toolkits that it has
  nvcc      where that will then be, with <release> and <major> to fill in
]]
)

function(_cuda_arch_find_installers out)
  _cuda_arch_table_keys(names installers)
  set(installers "")
  foreach(name IN LISTS names)
    _cuda_arch_lookup(row installers ${name} releases)
    string(REPLACE " " ";" releases "${row.releases}")
    _cuda_arch_record(
      installer installer name ${name} releases "${releases}" nvcc /usr/local/cuda-<release>/bin/nvcc
    )
    cmake_language(CALL _cuda_arch_find_${name} installer ${installer})
    _cuda_arch_unpack(installer command releases)
    if(installer.command AND installer.releases)
      list(APPEND installers ${installer})
    endif()
  endforeach()
  set(${out} "${installers}" PARENT_SCOPE)
endfunction()

# Only into an active virtual environment.
function(_cuda_arch_find_pip out installer)
  _cuda_arch_search_path(prefix VIRTUAL_ENV)
  _cuda_arch_glob(sites "${prefix}" "lib/python3*/site-packages")
  if(prefix AND sites)
    list(GET sites 0 site)
    _cuda_arch_pip_command(pip "${prefix}")
    _cuda_arch_record(installer ${installer} command ${pip} nvcc "${site}/nvidia/cu<major>/bin/nvcc")
  endif()
  set(${out} ${installer} PARENT_SCOPE)
endfunction()

# It has toolkits by version where NVIDIA's repository was added, and tells which.
function(_cuda_arch_find_apt out installer)
  _cuda_arch_find_program(apt_cache apt-cache)
  file(GLOB repository /etc/apt/sources.list.d/*cuda*)
  if(apt_cache AND repository)
    _cuda_arch_run_tool(asked "${apt_cache}" pkgnames cuda-toolkit-)
    string(REGEX MATCHALL "[0-9]+-[0-9]+" releases "${asked.output}")
    string(REPLACE - . releases "${releases}")
    _cuda_arch_record(installer ${installer} command apt releases "${releases}")
  endif()
  set(${out} ${installer} PARENT_SCOPE)
endfunction()

function(_cuda_arch_find_dnf out installer)
  _cuda_arch_find_program(dnf dnf)
  file(GLOB repository /etc/yum.repos.d/cuda*.repo)
  if(dnf AND repository)
    _cuda_arch_record(installer ${installer} command dnf)
  endif()
  set(${out} ${installer} PARENT_SCOPE)
endfunction()

function(_cuda_arch_find_winget out installer)
  _cuda_arch_find_program(winget winget)
  _cuda_arch_search_path(programs ProgramFiles)
  if(winget)
    set(nvcc "${programs}/NVIDIA GPU Computing Toolkit/CUDA/v<release>/bin/nvcc.exe")
    _cuda_arch_record(installer ${installer} command winget nvcc "${nvcc}")
  endif()
  set(${out} ${installer} PARENT_SCOPE)
endfunction()

# Into a new environment, so that none of the user's changes.
function(_cuda_arch_find_conda out installer)
  _cuda_arch_find_program(conda "conda;mamba;micromamba")
  _cuda_arch_environment(HOME)
  if(conda AND env.HOME AND NOT CMAKE_HOST_WIN32)
    get_filename_component(conda "${conda}" NAME)
    _cuda_arch_record(
      installer ${installer} command ${conda} nvcc "${env.HOME}/cuda-<release>/bin/nvcc"
    )
  endif()
  set(${out} ${installer} PARENT_SCOPE)
endfunction()

# What is known of the machine's C++ compiler where there is no toolkit to ask through, as one.
function(_cuda_arch_describe_host out compiler)
  _cuda_arch_record(toolkit toolkit)
  if(NOT compiler STREQUAL "")
    _cuda_arch_run_tool(run ${compiler} -x c++ -E identify.cu)
    _cuda_arch_read_identity(toolkit ${toolkit} "${run.output}" "" 0)
  endif()
  set(${out} ${toolkit} PARENT_SCOPE)
endfunction()
