# Which cuda-arch, CMake and system are answering, so that pasted output is a whole bug report.
_cuda_arch_use(report/json version)

# "cuda-arch 0.2.0, CMake 3.25.1, Debian GNU/Linux 12 (bookworm), Linux 6.1.0 x86_64"
function(_cuda_arch_about_line out)
  _cuda_arch_version(version)
  _cuda_arch_system_title(system)
  set(${out} "cuda-arch ${version}, CMake ${CMAKE_VERSION}, ${system}" PARENT_SCOPE)
endfunction()

# The same as the JSON member "about".
function(_cuda_arch_about_json out)
  _cuda_arch_version(version)
  _cuda_arch_system_title(system)
  _cuda_arch_json_members(members version ${version} cmake ${CMAKE_VERSION} system "${system}")
  set(${out} "\"about\":{${members}}" PARENT_SCOPE)
endfunction()

function(_cuda_arch_system_title out)
  cmake_host_system_information(RESULT title QUERY OS_NAME OS_RELEASE OS_PLATFORM)
  list(JOIN title " " title)
  if(EXISTS /etc/os-release)
    file(STRINGS /etc/os-release line REGEX "^PRETTY_NAME=")
    if(line MATCHES "=\"?([^\"]+)")
      string(PREPEND title "${CMAKE_MATCH_1}, ")
    endif()
  endif()
  set(${out} "${title}" PARENT_SCOPE)
endfunction()
