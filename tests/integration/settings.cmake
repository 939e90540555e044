# Which request wins, what the settings do, and what the results hold.

function(test_the_request_set_last_wins cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_project("set(CUDA_ARCH_DETECT_DEFAULT 80-virtual)\n${PLAN_ONLY}")
  set(ENV{CUDAARCHS} 8.0)
  configure()
  expect_list(80-real)
  set(ENV{CUDAARCHS} 8.6)
  configure()
  expect_list(80-real)
  configure(-DCMAKE_CUDA_ARCHITECTURES=75 -DCUDA_ARCH_DETECT_REQUEST=80)
  expect_list(80)
  configure(-DCMAKE_CUDA_ARCHITECTURES=75)
  expect_list(75)
  configure()
  expect_list(75)
  configure(-DCUDA_ARCH_DETECT_REQUEST=80)
  expect_list(80)
  configure(-DCUDA_ARCH_DETECT_REQUEST=)
  expect_list(75)
  configure(-UCMAKE_CUDA_ARCHITECTURES)
  expect_list(80-real)

  unset(ENV{CUDAARCHS})
  configure_afresh()
  expect_list(80-virtual)
endfunction()

function(test_a_request_from_the_environment_outlives_it)
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  set(ENV{CUDA_ARCH_DETECT_REQUEST} "80;86")
  configure()
  unset(ENV{CUDA_ARCH_DETECT_REQUEST})
  configure()
  expect_list("80;86")
endfunction()

function(test_a_projects_own_guarded_list_is_stable)
  simulate(8.6)
  write_project(
    "if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)\nset(CMAKE_CUDA_ARCHITECTURES 80)\nendif()\n${PLAN_ONLY}"
  )
  configure()
  configure()
  expect_list(80)
  configure(-DCUDA_ARCH_DETECT_REQUEST=native)
  expect_list(86-real)
endfunction()

function(test_ignore_and_strict)
  simulate(9.0)
  write_project("${PLAN_ONLY}")
  configure(-DCUDA_ARCH_DETECT_REQUEST=8.0)
  expect_findings(gpu-not-covered)
  set(ENV{CUDA_ARCH_DETECT_STRICT} 1)
  configure(FAILS)
  expect_findings(gpu-not-covered)
  configure(-DCUDA_ARCH_DETECT_IGNORE=gpu-not-covered)
  expect_findings()
  configure(
    -DCUDA_ARCH_DETECT_IGNORE=arch-unsupported,gpu-too-new -DCUDA_ARCH_DETECT_REQUEST=90,990
  )
  expect_list("90;990")
endfunction()

function(test_all_errors_are_printed_before_it_stops)
  simulate(LIBRARIES none)
  write_project("${PLAN_ONLY}")
  configure(FAILS -DCUDA_ARCH_DETECT_REQUEST=native,banana,20)
  expect_findings(bad-request arch-unsupported no-driver)
  expect_no_match("${output}" "list=")
  read_report(report)
  expect_json("${report}" error findings 2 severity)
endfunction()

function(test_probe_off_loads_no_driver)
  simulate(8.6)
  write_project("${APP}message(STATUS \"cudart=\${CUDA_ARCH_DETECT_CUDART_VERSION}\")")
  configure(-DCUDA_ARCH_DETECT_PROBE=OFF)
  expect_findings()
  default_release(release)
  expect_said("portable" "cudart=${release}")
  file(GLOB traces "${WORK}/driver.log" "${WORK}/build/CMakeFiles/CudaArchDetect/machine-*")
  expect_equal("${traces}" "")
endfunction()

function(test_optional_and_minimum)
  simulate(7.5)
  set(usable "message(STATUS \"usable=\${CUDA_ARCH_DETECT_USABLE} \${CUDA_ARCH_DETECT_FINDINGS}\")")
  write_project(
    "set(CUDA_ARCH_DETECT_OPTIONAL ON)\nset(CUDA_ARCH_DETECT_MINIMUM 8.0)\n${PLAN_ONLY}${usable}"
  )
  configure()
  expect_said("usable=FALSE gpu-too-old")
  simulate(8.0)
  configure()
  expect_said("usable=TRUE \n")
  configure_afresh(-DCMAKE_CUDA_COMPILER=/no/such/nvcc)
  expect_said("usable=FALSE no-toolkit")
  expect_findings()

  set(ENV{CUDA_ARCH_DETECT_OPTIONAL} ON)
  write_project("${PLAN_ONLY}")
  configure_afresh(FAILS -DCMAKE_CUDA_COMPILER=/no/such/nvcc)
endfunction()

function(test_results_and_report)
  use_toolkit(13.0)
  need_libraries(cublas cusolver)
  simulate("8.6=A40" "9.0=H100" DRIVER 580.65.06 13.0)
  set(show "")
  foreach(
    name
    IN
    ITEMS
    GENCODE_FLAGS
    TORCH_LIST
    GPUS
    DRIVER_VERSION
    DRIVER_CUDA_VERSION
    TOOLKIT_VERSION
    CUDART_VERSION
    CUBLAS_VERSION
    CUSOLVER_VERSION
  )
    string(APPEND show "message(STATUS \"${name}=\${CUDA_ARCH_DETECT_${name}}\")\n")
  endforeach()
  write_project("${PLAN_ONLY}${show}")
  configure()
  expect_said(
    "GENCODE_FLAGS=-gencode=arch=compute_86,code=sm_86;-gencode=arch=compute_90,code=sm_90;-gencode=arch=compute_90,code=compute_90"
    "TORCH_LIST=8.6;9.0+PTX" "GPUS=8.6;9.0" DRIVER_VERSION=580.65.06 DRIVER_CUDA_VERSION=13.0
    TOOLKIT_VERSION=13.0. CUDART_VERSION=13.0 CUBLAS_VERSION=13. CUSOLVER_VERSION=12.
  )
  read_report(report)
  expect_json("${report}" 1 format)
  expect_json("${report}" H100 gpus 1 name)
  expect_json("${report}" 9.0 gpus 1 capability)
  expect_json("${report}" 86-real architectures 0)
  string(JSON file GET "${report}" libraries cublas file)
  expect_match("${file}" "/libcublas\\.so\\.13$")
endfunction()

function(test_slow_answers_are_kept_and_failures_are_not)
  write_project("${PLAN_ONLY}")
  foreach(
    step
    IN
    ITEMS
    8.6:1
    8.6:0
    9.0:1
    9.0:0
    "9.0;CUDA_DEVICE_ORDER:1"
    "8.0;CU_INIT;802:1"
    "8.0;CU_INIT;802:1"
    "8.0;LIBRARIES;cuda-only:1"
    "8.0;LIBRARIES;cuda-only:1"
  )
    string(REGEX MATCH "(.*):(.)" step "${step}")
    set(machine "${CMAKE_MATCH_1}")
    set(expected "${CMAKE_MATCH_2}")
    if(machine MATCHES CUDA_DEVICE_ORDER)
      set(ENV{CUDA_DEVICE_ORDER} PCI_BUS_ID)
      list(POP_BACK machine)
    endif()
    simulate(${machine})
    configure()
    count_driver_calls(calls cuInit)
    expect_equal(${calls} ${expected} "At ${step}")
  endforeach()
endfunction()

function(test_login_node)
  simulate(8.6)
  write_script(bin/sbatch "")
  set(ENV{PATH} "${WORK}/bin:$ENV{PATH}")
  write_project("${PLAN_ONLY}")
  configure()
  expect_findings()
  unset(ENV{SLURM_JOB_ID})
  configure()
  expect_findings(login-node)
  configure(-DCUDA_ARCH_DETECT_REQUEST=native)
  expect_findings()
endfunction()

function(test_the_end_of_configure_warns_of_what_will_not_build)
  simulate(8.6)
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
foreach(name fine own_list own_flags by_link by_source guarded invalid)
  add_library(${name} main.cu)
endforeach()
set_target_properties(own_list PROPERTIES CUDA_ARCHITECTURES 20)
set_target_properties(invalid PROPERTIES CUDA_ARCHITECTURES 8.6)
target_compile_options(own_flags PRIVATE -gencode arch=compute_21,code=[sm_21])
target_compile_options(guarded PRIVATE $<$<BOOL:0>:-gencode arch=compute_20,code=sm_20>)
add_library(flags INTERFACE)
target_compile_options(flags INTERFACE -arch=sm_13)
target_link_libraries(by_link flags)
file(WRITE ${CMAKE_BINARY_DIR}/other.cpp "")
target_sources(by_source PRIVATE ${CMAKE_BINARY_DIR}/other.cpp)
set_source_files_properties(${CMAKE_BINARY_DIR}/other.cpp PROPERTIES LANGUAGE CUDA COMPILE_FLAGS -arch=compute_30)
]]
  )
  configure()
  expect_said("Target own_list:" "Target own_flags:" "Target by_link:" "Target by_source:")
  expect_findings(arch-unsupported arch-unsupported arch-unsupported arch-unsupported bad-request)
  read_report(report)
  string(JSON count LENGTH "${report}" findings)
  expect_equal(${count} 5)
  configure(FAILS -DCMAKE_CUDA_FLAGS=-arch=sm_20)
  expect_findings(arch-unsupported)
  expect_said("out of the compiler's flags")
endfunction()

function(test_the_environment_counts_once_it_has_been_accepted)
  simulate(9.0)
  write_project("${PLAN_ONLY}")
  set(ENV{CUDAARCHS} sm_8x)
  configure(FAILS)
  set(ENV{CUDAARCHS} "80;90")
  set(ENV{CUDA_ARCH_DETECT_REQUEST} banana)
  configure(FAILS)
  unset(ENV{CUDA_ARCH_DETECT_REQUEST})
  configure()
  expect_list("80;90")
endfunction()

function(test_a_regeneration_follows_the_snapshots)
  write_project("${PLAN_ONLY}")
  set(ENV{CUDA_ARCH_DETECT_MACHINES} "${WORK}/fleet")
  foreach(gpu IN ITEMS 8.0 7.5)
    simulate(${gpu})
    cuda_arch(snapshot)
    file(WRITE "${WORK}/fleet/node.json" "${stdout}")
    simulate(9.0)
    if(gpu STREQUAL "8.0")
      configure()
      unset(ENV{CUDA_ARCH_DETECT_MACHINES})
    endif()
  endforeach()
  build()
  expect_list(75)
endfunction()

function(test_optional_and_the_audit_belong_to_each_project)
  simulate(8.6)
  write_project("project(top NONE)\nadd_subdirectory(first)\nadd_subdirectory(second)")
  file(
    WRITE "${WORK}/source/first/CMakeLists.txt"
    "set(CUDA_ARCH_DETECT_OPTIONAL ON)\nset(CUDA_ARCH_DETECT_MINIMUM 9.0)\n${PLAN_ONLY}"
    "if(NESTED)\nadd_subdirectory(inner)\nendif()"
  )
  file(WRITE "${WORK}/source/first/inner/CMakeLists.txt" "${PLAN_ONLY}")
  file(
    WRITE "${WORK}/source/second/CMakeLists.txt"
    "include(CudaArchDetect)\nproject(second CUDA)\nadd_library(own ../main.cu)\n"
    "set_target_properties(own PROPERTIES CUDA_ARCHITECTURES 20)"
  )
  configure()
  expect_findings(gpu-too-old arch-unsupported)
  read_report(report)
  expect_json("${report}" 86 architectures 0)
  configure(FAILS -DNESTED=ON)
  expect_match("${output}" "CMake Error[^\n]*\n +.gpu-too-old")
endfunction()

function(test_settings_are_in_the_cache_and_hide_nothing cmake)
  use_cmake(${cmake})
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  configure(-LH)
  expect_match("${output}" "// Make warnings errors[^\n]*\nCUDA_ARCH_DETECT_STRICT:STRING=\n")
  file(STRINGS "${WORK}/build/CMakeCache.txt" choices REGEX "DETECT_REQUEST-STRINGS")
  expect_match("${choices}" "native.*portable")
  set(ENV{CUDA_ARCH_DETECT_REQUEST} 80)
  configure()
  expect_list(80)

  # As ccmake and IDEs save it.
  file(READ "${WORK}/build/CMakeCache.txt" cache)
  string(REPLACE "_REQUEST:STRING=\n" "_REQUEST:STRING=75\n" cache "${cache}")
  file(WRITE "${WORK}/build/CMakeCache.txt" "${cache}")
  configure()
  expect_list(75)
  configure(-DCUDA_ARCH_DETECT_REQUEST=)
  configure()
  expect_list(86)
endfunction()

function(test_a_toolchain_file_is_read_again)
  need_nvcc(older 12.9)
  simulate(8.6)
  file(WRITE "${WORK}/source/tc.cmake" "include(\${CMAKE_SOURCE_DIR}/site.cmake)")
  write_project("${PLAN_ONLY}")
  foreach(line IN ITEMS "" "set(CMAKE_CUDA_COMPILER ${older})")
    file(WRITE "${WORK}/source/site.cmake" "${line}")
    configure(-DCMAKE_TOOLCHAIN_FILE=tc.cmake)
  endforeach()
  expect_said("nvcc 12.9")
endfunction()

function(test_the_report_is_current_right_after_the_include)
  simulate(8.6)
  write_project(
    "${PLAN_ONLY}file(READ \${CMAKE_BINARY_DIR}/cuda-arch-report.json report)
    string(JSON first GET \"\${report}\" architectures 0)\nmessage(STATUS first=\${first})"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=86)
  configure(FAILS -DCUDA_ARCH_DETECT_REQUEST=banana)
  configure(-DCUDA_ARCH_DETECT_REQUEST=86)
  expect_said(first=86)
endfunction()

function(test_a_head_start_asks_nvml_once_and_sees_the_present_machine cmake)
  use_cmake(${EACH})
  write_project("${PLAN_ONLY}")
  simulate(8.6)
  configure()
  count_driver_calls(calls nvmlInit)
  simulate(9.0 FAULT nvml-slow)
  configure()
  expect_said("the plan is 90")
  count_driver_calls(calls nvmlInit)
  expect_equal(${calls} 1)
  file(READ "${WORK}/build/CMakeFiles/cuda-arch-head-start.log" answer)
  expect_match("${answer}" "capability=90")
endfunction()

function(test_a_head_start_that_hangs_is_reported_as_any_hang)
  write_project("${PLAN_ONLY}")
  simulate(8.6)
  configure()
  simulate(8.6 FAULT nvml-hang)
  configure(-DCUDA_ARCH_DETECT_TIMEOUT=5)
  expect_said("[probe-failed]" "last step: nvmlInit")
endfunction()

function(test_no_head_start_once_the_driver_is_ruled_out)
  simulate(8.6)
  write_project("${PLAN_ONLY}")
  set(names CUDA_ARCH_DETECT_PROBE CUDA_ARCH_DETECT_MACHINES)
  set(values OFF "${ROOT}/examples/fleet/machines")
  foreach(name value IN ZIP_LISTS names values)
    foreach(route IN ITEMS cache environment)
      configure_afresh()
      count_driver_calls(calls nvmlInit)
      if(route STREQUAL "cache")
        configure("-D${name}=${value}")
      else()
        set(ENV{${name}} "${value}")
        configure()
        unset(ENV{${name}})
      endif()
      # The build folder remembers the setting.
      configure()
      count_driver_calls(calls nvmlInit)
      expect_equal(${calls} 0 "${name} from the ${route}")
    endforeach()
  endforeach()
endfunction()
