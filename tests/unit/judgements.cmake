function(test_cuda_errors_map_to_findings)
  foreach(
    pair
    IN
    ITEMS
    209:gpu-not-covered
    222:ptx-too-new
    98:gpu-not-covered
    200:driver-too-old
    223:jit-setting
    35:driver-too-old
    803:driver-mismatch
    46:gpu-busy
    700:validation-failed
    0:validation-failed
  )
    string(REPLACE ":" ";" pair ${pair})
    list(POP_FRONT pair error code)
    _cuda_arch_record(check check name H100 capability 90 check values error ${error})
    _cuda_arch_failed_check_finding(finding ${check} 80-real)
    describe_findings("${finding}")
    expect_equal("${findings}" "${code} error")
  endforeach()
endfunction()

function(test_the_image_that_ran_must_be_the_promised_one)
  foreach(
    case
    IN
    ITEMS
    90-real:90:ok
    90-virtual:90:no
    80-virtual:80:ok
    90a-real:90,90a:ok
    90-real:90a:no
    80-virtual:80,86:no
    75-virtual:OFF:ok
  )
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case ran promised expected)
    string(REPLACE "," ";" promised ${promised})
    _cuda_arch_record(check check name H100 capability 90)
    _cuda_arch_image_finding(finding ${check} ${ran} "${promised}" "")
    describe_findings("${finding}")
    string(REGEX REPLACE ".+" no verdict "${finding}")
    expect_match("${verdict}ok" "^${expected}")
  endforeach()
endfunction()

function(test_sanitizer_reports)
  set(
    handled
    "========= Program hit CUDA_ERROR_NOT_FOUND (error 500) on CUDA API call to cuGetProcAddress.\n"
  )
  set(fault "========= Invalid __global__ write of size 4 bytes\n")
  foreach(
    case
    IN
    ITEMS
    "clean:========= ERROR SUMMARY: 0 errors"
    "handled:${handled}${handled}========= ERROR SUMMARY: 2 errors"
    "faults:${handled}${fault}========= ERROR SUMMARY: 2 errors"
    "faults:killed"
    "unsupported:========= Error: Device not supported."
    "unsupported:========= Error: GPU debugging features are disabled"
  )
    string(REGEX MATCH "^([a-z]+):(.*)" case "${case}")
    set(expected ${CMAKE_MATCH_1})
    _cuda_arch_sanitizer_verdict(seen "${CMAKE_MATCH_2}")
    expect_equal(${seen.verdict} ${expected})
  endforeach()
endfunction()

function(test_a_newer_library_is_fine_and_an_older_one_is_not)
  foreach(case IN ITEMS 12.9.1:12.8.4:ok 12.8.3:12.8.4:ok 12.4.5:12.8.4:no 13.0.0:12.8.4:no)
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case loads header expected)
    _cuda_arch_record(library library name cublas version ${loads} header_version ${header})
    _cuda_arch_library_fault(fault ${library} 12.8)
    string(REGEX REPLACE ".+" no verdict "${fault}")
    expect_match("${verdict}ok" "^${expected}")
  endforeach()
  _cuda_arch_record(library library name cudnn version 9.1.0 header_version 9.1.0 built_for 12.4)
  _cuda_arch_library_fault(fault ${library} 13.0)
  _cuda_arch_words(text ${fault} configure)
  expect_match("${text}" "built for CUDA 12.4")
endfunction()

function(test_advice_follows_the_platform)
  foreach(pair IN ITEMS "wsl:never inside WSL2" jetson:nvidia-l4t-cuda "container:--gpus all")
    string(REPLACE ":" ";" pair "${pair}")
    list(POP_FRONT pair platform words)
    _cuda_arch_record(seen observation platform ${platform})
    _cuda_arch_no_driver_finding(finding "" ${seen})
    describe_findings(${finding})
    expect_said("${words}")
  endforeach()
  plan(auto GPUS 87 DRIVER 12.6)
  expect_said(JetPack)
endfunction()

# The remedy for <gpu> and a driver for <cuda>, with this glibc and GCC, and those installers.
function(expect_prescribed expected gpu cuda glibc gcc)
  _cuda_arch_record(gpu gpu capability ${gpu})
  _cuda_arch_record(machine machine gpus ${gpu} driver_cuda ${cuda} system linux)
  _cuda_arch_record(host toolkit glibc ${glibc} host_title "GCC ${gcc}")
  set(installers "")
  foreach(name IN LISTS ARGN)
    _cuda_arch_record(
      installer installer name ${name} command ${name} releases "12.4;12.9;13.0;13.2" nvcc /c/bin/nvcc
    )
    list(APPEND installers ${installer})
  endforeach()
  _cuda_arch_suitable_releases(releases ${machine} "")
  _cuda_arch_prescribe(prescription "${releases}" ${host} "${installers}")
  _cuda_arch_prescription_remedy(remedy ${prescription} ${host} "" "")
  _cuda_arch_pluck(phrase ${remedy} phrase)
  _cuda_arch_words(text ${phrase} configure)
  expect_match("${text}" "${expected}")
endfunction()

function(test_what_to_install_meets_every_constraint)
  expect_prescribed("sudo apt install cuda-toolkit-12-9\n" 61 13.0 2.36 12 apt conda)
  expect_prescribed("sudo dnf install cuda-toolkit-12-4\n" 86 12.6 2.34 11 dnf)
  expect_prescribed("winget install Nvidia.CUDA --version 13.0\n" 120 13.0 "0" 12 winget)
  expect_prescribed("cuda-version=12.9 'gxx<15'.*-DCMAKE_CXX_COMPILER=/c/bin/g" 70 13.0 2.41 14 apt conda)
  expect_prescribed("CUDA 12.9 in a Docker container with an older glibc" 70 13.0 2.41 14 apt)
  expect_prescribed("cuda-toolkit-13-2\n" 90 13.0 2.42 15 apt)
  expect_prescribed("install CUDA 11.4 .*and GCC 10 or older" 35 11.4 2.36 12 conda)
endfunction()
