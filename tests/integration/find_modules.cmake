# Toolkits that CMake's find modules do not understand, and settings that clash with a toolchain.

set(WHEELS wheels-13.0/lib/python3.12/site-packages/nvidia/cu13)

function(test_nvidias_wheels cmake)
  use_cmake(${EACH})
  need_part(root ${WHEELS} "NVIDIA's wheels")
  set(ENV{CUDACXX} "${root}/bin/nvcc")
  simulate(8.6)
  write_project(
    "${APP}find_package(CUDAToolkit REQUIRED)\ntarget_link_libraries(app CUDA::curand)
    target_link_options(app PRIVATE LINKER:--trace)\nmessage(STATUS \"runtime=\${CUDA_CUDART}\")"
  )
  configure()
  expect_findings()
  expect_said("runtime=${root}/lib/libcudart.so.13")
  build()
  expect_said("${root}/lib/libcurand.so.10" "${root}/lib/libcudart_static.a")
  expect_no_match("${output}" "/usr/local/[^\n]*libcu")
endfunction()

function(test_a_project_without_cuda_gets_no_hints)
  need_part(root ${WHEELS} "NVIDIA's wheels")
  set(ENV{CUDACXX} "${root}/bin/nvcc")
  simulate(8.6)
  set(find "project(app CXX)\nfind_package(CUDAToolkit)\nmessage(STATUS \"<\${CUDA_CUDART}>\")")
  write_project("${find}")
  configure()
  string(REGEX MATCH "<[^\n]*>" alone "${output}")
  write_project("include(CudaArchDetect)\n${find}")
  configure_afresh()
  expect_said("${alone}")
endfunction()

# Torch's find module is a copy of this one.
function(test_findcuda_under_conda)
  use_cmake(3.25)
  put_toolkit_on_path(12.9)
  simulate(8.6)
  write_project("${APP}find_package(CUDA REQUIRED)\nmessage(STATUS \"<\${CUDA_INCLUDE_DIRS}>\")")
  configure(-DCUDA_USE_STATIC_CUDA_RUNTIME=OFF "-DCUDA_TOOLKIT_ROOT_DIR=${PARTS}/cuda-12.9")
  expect_said("<${PARTS}/cuda-12.9/targets/x86_64-linux/include>")
endfunction()

function(test_findcuda_under_wheels)
  use_cmake(3.25)
  need_part(root ${WHEELS} "NVIDIA's wheels")
  set(ENV{CUDACXX} "${root}/bin/nvcc")
  simulate(8.6)
  write_project("${APP}find_package(CUDA REQUIRED)\nmessage(STATUS \"<\${CUDA_LIBRARIES}>\")")
  configure(-DCUDA_USE_STATIC_CUDA_RUNTIME=OFF "-DCUDA_TOOLKIT_ROOT_DIR=${root}")
  expect_said("<${root}/lib/libcudart.so.13>")
endfunction()

function(test_cxx11_with_the_headers_of_gcc_14)
  need_part(environment conda-12.9 "conda's CUDA 12.9 with GCC 14")
  set(ENV{CUDACXX} "${environment}/bin/nvcc")
  set(ENV{CUDAHOSTCXX} "${environment}/bin/g++")
  simulate(8.6)
  write_project("${APP}set_target_properties(app PROPERTIES CUDA_STANDARD \${STANDARD})")
  configure(-DSTANDARD=11)
  expect_findings(host-compiler)
  expect_said("app asks for C++11")
  build(FAILS)
  configure(-DSTANDARD=17)
  expect_no_match("${output}" "\\[")
  build()
endfunction()

function(test_the_thrust_of_cuda_13)
  use_toolkit(13.0)
  use_cmake(3.28)
  simulate(8.6)
  file(WRITE "${WORK}/source/host.cpp" "#include <thrust/version.h>\n")
  write_project(
    "${APP}enable_language(CXX)\nfind_package(CUDAToolkit)\nadd_library(host host.cpp)
    target_link_libraries(host CUDA::cudart)\ntarget_include_directories(host PRIVATE \${MORE})
    set_target_properties(app PROPERTIES CUDA_STANDARD \${STANDARD})"
  )
  configure(-DSTANDARD=14)
  expect_findings()
  expect_said("app asks for a standard below C++17" "The C++ files of host cannot include Thrust")
  string(REGEX MATCH "PRIVATE \"([^\"]*)" folder "${output}")
  set(folder "${CMAKE_MATCH_1}")
  build(FAILS --target host)
  configure(-DSTANDARD=17 "-DMORE=${folder}")
  expect_no_match("${output}" Thrust)
  build(--target host)
endfunction()

function(test_cudnn_for_windows_has_its_own_folders)
  set(CMAKE_HOST_WIN32 TRUE)
  foreach(file IN ITEMS include/cudnn_version.h lib/x64/cudnn.lib bin/cudnn64_9.dll)
    file(WRITE "${WORK}/cudnn/${file}" "#define CUDNN_MAJOR 9\n")
  endforeach()
  _cuda_arch_record(toolkit toolkit release 12.4)
  _cuda_arch_library_places(places ${toolkit} "${WORK}/cudnn")
  _cuda_arch_locate_library(library cudnn ${toolkit} ${places})
  _cuda_arch_unpack(library link_file soname)
  expect_equal("${library.link_file} ${library.soname}" "${WORK}/cudnn/lib/x64/cudnn.lib cudnn64_9.dll")
endfunction()

function(test_visual_studios_version_and_compiler)
  _cuda_arch_record(nothing decided)
  _cuda_arch_use_store("${WORK}")
  set(ENV{ProgramFiles} "${WORK}")
  foreach(tools IN ITEMS 2022:14.29.1 2022:14.39.5 2022:14.44.3 18:14.50.7)
    string(REPLACE ":" "/Community/VC/Tools/MSVC/" tools "${WORK}/Microsoft Visual Studio/${tools}")
    file(WRITE "${tools}/bin/Hostx64/x64/cl.exe" "")
    file(MAKE_DIRECTORY "${tools}/../../../../MSBuild")
  endforeach()
  foreach(
    case
    IN
    ITEMS
    "18 2026::14.50"
    "17 2022::14.44"
    "17 2022:v143,version=14.39:14.39"
    "17 2022:v142:14.29"
  )
    string(REGEX MATCH "(.*):(.*):(.*)" case "${case}")
    set(CMAKE_GENERATOR "Visual Studio ${CMAKE_MATCH_1}")
    set(expected ${CMAKE_MATCH_3})
    _cuda_arch_with_visual_studio(known ${nothing} "" "${CMAKE_MATCH_2}")
    _cuda_arch_unpack(known host cxx)
    expect_match("${known.host}" "/MSVC/${expected}")
    file(READ "${known.cxx}" wrapper)
    expect_match("${wrapper}" "-vcvars_ver=${expected}")
  endforeach()
endfunction()

# The error is cl's form of it, and the header is CUDA 12.1's own.
function(test_an_msvc_past_the_limit_in_the_header)
  need_part(header cuda-12.1/targets/x86_64-linux/include/crt/host_config.h "CUDA 12.1")
  _cuda_arch_record(toolkit toolkit title "nvcc 12.1" release 12.1)
  _cuda_arch_read_identity(
    toolkit ${toolkit} "cuda_arch_host MSVC 1940\n"
    "${header}(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version!" 2
  )
  _cuda_arch_toolchain_finding(finding ${toolkit} "")
  describe_findings(${finding})
  expect_said("MSVC 1940 is too new" "takes MSVC 1939 at most" "-T version=14.39")
endfunction()
