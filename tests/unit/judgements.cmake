function(test_cuda_errors_map_to_findings)
  foreach(
    pair
    IN
    ITEMS
    209:gpu-not-covered
    222:ptx-too-new
    35:driver-too-old
    803:driver-mismatch
    46:gpu-busy
    700:validation-failed
    0:validation-failed
  )
    string(REPLACE ":" ";" pair ${pair})
    list(POP_FRONT pair error code)
    _cuda_arch_failed_check_finding(
      finding "&name=H100&capability=90&check=values&error=${error}" 80-real
    )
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
    _cuda_arch_image_finding(finding "&name=H100&capability=90" ${ran} "${promised}" "&kind=nvcc")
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
  )
    string(REGEX MATCH "^([a-z]+):(.*)" case "${case}")
    set(expected ${CMAKE_MATCH_1})
    _cuda_arch_sanitizer_verdict(seen "${CMAKE_MATCH_2}")
    expect_match("${seen}" "&verdict=${expected}&")
  endforeach()
endfunction()

function(test_a_newer_library_is_fine_and_an_older_one_is_not)
  foreach(case IN ITEMS 12.9.1:12.8.4:ok 12.8.3:12.8.4:ok 12.4.5:12.8.4:no 13.0.0:12.8.4:no)
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case loads header expected)
    _cuda_arch_library_fault(fault "&name=cublas&version=${loads}&header_version=${header}" 12.8)
    string(REGEX REPLACE ".+" no verdict "${fault}")
    expect_match("${verdict}ok" "^${expected}")
  endforeach()
  _cuda_arch_library_fault(
    fault "&name=cudnn&version=9.1.0&header_version=9.1.0&built_for=12.4" 13.0
  )
  expect_match("${fault}" "built for CUDA 12.4")
endfunction()

function(test_advice_follows_the_platform)
  _cuda_arch_no_driver_finding(finding "" "&platform=wsl")
  expect_match("${finding}" "never inside WSL2")
  _cuda_arch_no_driver_finding(finding "" "&platform=jetson")
  expect_match("${finding}" "nvidia-l4t-cuda")
  plan(auto GPUS 87 DRIVER 12.6)
  expect_said(JetPack)
endfunction()

function(test_a_library_without_code_for_the_gpu)
  _cuda_arch_record(binary "" shapes "&count=9&images=75-real 80-real")
  _cuda_arch_library_code_finding(
    finding cuDNN "${binary}" "&capability=61&label=GTX 1080;&capability=86&label=A40"
  )
  describe_findings("${finding}")
  expect_said("cuDNN has no device code that runs on GTX 1080.")
endfunction()

function(test_ptx_newer_than_the_driver_does_not_serve_a_binary)
  _cuda_arch_record(binary "" file app shapes "&count=1&ptx_version=9.2&images=80-virtual")
  _cuda_arch_binary_coverage(coverage "${binary}" "&capability=90&driver_cuda=13.0&label=H100")
  _cuda_arch_coverage_finding(finding "${binary}" "${coverage}")
  describe_findings("${finding}")
  expect_equal("${findings}" "ptx-too-new error")
endfunction()
