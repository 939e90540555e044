# Judges a toolchain before CMake's own compiler check can bury the cause.

function(_cuda_arch_no_toolkit_finding out toolkit)
  _cuda_arch_unpack(toolkit command problem)
  list(JOIN toolkit.command " " command)
  if(command STREQUAL "")
    set(message "No CUDA toolkit was found: nvcc is not on PATH, nor in a usual place.")
  else()
    set(message "The CUDA compiler ${command} ${toolkit.problem}.")
  endif()
  set(finding "")
  if(toolkit.problem MATCHES "^has no toolset in (.*)")
    _cuda_arch_add_finding(
      finding no-toolkit
      "Visual Studio (${CMAKE_MATCH_1}) lacks the CUDA toolset that its generator needs."
      FIX "run the toolkit's installer again with Visual Studio Integration on; or configure with "
      "-T \"cuda=%CUDA_PATH%\", or with -G Ninja from a developer prompt"
    )
    set(${out} "${finding}" PARENT_SCOPE)
    return()
  endif()
  _cuda_arch_add_finding(
    finding no-toolkit "${message}"
    FIX
    "install one (https://developer.nvidia.com/cuda-downloads, or: conda install -c conda-forge "
    "cuda-toolkit), or name it with -DCMAKE_CUDA_COMPILER=<its nvcc>. The driver alone has no compiler"
  )
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# The first reason why <toolkit> cannot compile for <cpu> (or any CPU, if ""), or "".
function(_cuda_arch_toolchain_finding out toolkit cpu)
  _cuda_arch_unpack(toolkit command title host host_title host_problem cpu glibc libc_clash header)
  _cuda_arch_mixed_parts(mixed "${toolkit}")
  list(JOIN toolkit.command " " command)
  set(compiler "${toolkit.title} (${command})")
  set(host "The host compiler")
  if(NOT toolkit.host STREQUAL "")
    string(STRIP "${toolkit.host_title} (${toolkit.host})" name)
    string(APPEND host " ${name}")
  endif()
  set(name_one "configure a new build folder with -DCMAKE_CUDA_HOST_COMPILER=<its path>")

  set(finding "")
  if(NOT mixed STREQUAL "")
    _cuda_arch_add_finding(
      finding toolkit-mixed "${compiler} would use parts of another toolkit:${mixed}"
      FIX
      "take the other toolkit off PATH, CPATH and the -I flags, or install all parts in one version"
    )
  elseif(cpu AND toolkit.cpu AND NOT toolkit.cpu STREQUAL cpu)
    _cuda_arch_add_finding(
      finding host-compiler
      "${host} builds for ${toolkit.cpu}, but this cross build is for ${cpu}. nvcc does not follow "
      "CMAKE_CXX_COMPILER."
      FIX "name the cross compiler: ${name_one}"
    )
  elseif(
    toolkit.host_problem
      MATCHES
      "(cuda_runtime[a-z_]*|host_config|host_defines)\\.h'?:? +(No|file not)"
  )
    _cuda_arch_add_finding(
      finding no-toolkit "${compiler} has no runtime headers for this CPU: ${toolkit.host_problem}"
      FIX "install the toolkit's cudart development package (for a cross build, the target's)"
    )
  elseif(toolkit.host_problem MATCHES "^(.*host_config\\.h)[:(].*-- *(.*)")
    get_filename_component(header "${CMAKE_MATCH_1}" ABSOLUTE)
    string(REGEX REPLACE " *\\.? *The nvcc flag.*" "" limit "${CMAKE_MATCH_2}")
    _cuda_arch_add_finding(
      finding host-compiler "${host} is not supported by ${compiler}.\n${header} says: ${limit}"
      FIX "install a compiler within that limit, and ${name_one}"
    )
  elseif(NOT toolkit.host_problem STREQUAL "")
    _cuda_arch_add_finding(
      finding host-compiler "${host} does not work with ${compiler}: ${toolkit.host_problem}"
      FIX "install a C++ compiler that this toolkit supports, and ${name_one}"
    )
  elseif(NOT toolkit.libc_clash STREQUAL "")
    _cuda_arch_lookup(row libc_clashes ${toolkit.libc_clash} fixed_in)
    _cuda_arch_install_toolkit_advice(install "${row.fixed_in} or newer")
    _cuda_arch_add_finding(
      finding libc-conflict
      "glibc ${toolkit.glibc} and the headers of ${compiler} declare ${toolkit.libc_clash}() "
      "differently, so every compile fails with \"exception specification is incompatible\". "
      "Another host compiler will not help."
      FIX "${install}; or build in a container with an older glibc"
    )
  endif()
  set(${out} "${finding}" PARENT_SCOPE)
endfunction()

# A line for each part that belongs to another release than the compiler.
function(_cuda_arch_mixed_parts out toolkit)
  _cuda_arch_unpack(toolkit release header header_release ptxas ptxas_release cudart_file)
  set(lines "")
  if(toolkit.header_release AND NOT toolkit.header_release VERSION_EQUAL toolkit.release)
    string(APPEND lines "\nheaders of CUDA ${toolkit.header_release}: ${toolkit.header}")
  endif()
  if(toolkit.ptxas_release AND NOT toolkit.ptxas_release VERSION_EQUAL toolkit.release)
    string(APPEND lines "\nptxas of CUDA ${toolkit.ptxas_release}: ${toolkit.ptxas}")
  endif()
  # Only a full file name gives the minor version: libcudart.so.11.0 serves all of CUDA 11.
  if(toolkit.cudart_file MATCHES "\\.so\\.(([0-9]+\\.[0-9]+)\\.[0-9]+|([0-9]+)(\\.0)?)$")
    set(release "${CMAKE_MATCH_2}${CMAKE_MATCH_3}")
    string(FIND "${toolkit.release}." "${release}." at)
    if(NOT at EQUAL 0)
      string(APPEND lines "\nthe runtime library of CUDA ${release}: ${toolkit.cudart_file}")
    endif()
  endif()
  set(${out} "${lines}" PARENT_SCOPE)
endfunction()

# How much <findings> count against the toolkit that they were made with.
function(_cuda_arch_toolkit_blame out findings)
  _cuda_arch_pluck(codes "${findings}" code)
  set(blame 0)
  foreach(code IN LISTS codes)
    _cuda_arch_lookup(row findings ${code} toolkit)
    if(row.toolkit)
      math(EXPR blame "${blame} + ${row.toolkit}")
    endif()
  endforeach()
  set(${out} ${blame} PARENT_SCOPE)
endfunction()
