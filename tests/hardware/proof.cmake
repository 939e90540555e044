# What only a real GPU can show.

function(test_the_demo_validates)
  need_gpu()
  run("${CMAKE_COMMAND}" -S "${ROOT}" --preset demo -B build)
  expect_findings()
  build(--parallel 4)
  run_tests()
  foreach(name IN ITEMS hello cuda-arch.image cuda-arch.values cuda-arch.cublas cuda-arch.cusolver)
    expect_test(${name} Passed)
  endforeach()
  expect_said("ran ${GPU} machine code")
endfunction()

function(test_a_wrong_list_fails_with_its_cause)
  need_gpu(90)
  cuda_arch(STATUS 1 validate 80-real)
  expect_test(cuda-arch.image Failed)
  expect_said("[gpu-not-covered] image failed" "error 209" "built for \"80-real\"")
endfunction()

function(test_the_image_test_tells_how_the_code_ran)
  need_gpu(90)
  write_project("${APP}enable_testing()\ncuda_arch_add_validation_tests()")
  foreach(
    case
    IN
    ITEMS
    "90a=90a machine code"
    "90-virtual=90 PTX, compiled at start"
    "80=80 PTX, compiled at start"
    "90=90 machine code"
  )
    string(REGEX MATCH "(.*)=(.*)" case "${case}")
    set(words "${CMAKE_MATCH_2}")
    configure(-DCUDA_ARCH_DETECT_REQUEST=${CMAKE_MATCH_1})
    build(--target cuda_arch_validate_kernels)
    run_tests(-R image)
    expect_said("passed: ran ${words}")
  endforeach()
  set(ENV{CUDA_FORCE_PTX_JIT} 1)
  run_tests(FAILS -R image)
  expect_said("ran 90 PTX, compiled at start, but the plan \"90\" promised 90 machine code")
endfunction()

function(test_planner_inspector_and_launch_agree)
  need_gpu(90)
  use_toolkit(13.0)
  set(failures 0)
  foreach(
    list
    IN
    ITEMS
    90-real
    90a-real
    90-virtual
    90a-virtual
    75-virtual
    89
    80-real,90-real
    80,100-real
    75-real
    80-real
    89-real
    100-real
    100-virtual
    100f
    86-real,120
    rdc:80
    rdc:80-real
    rdc:90-real
  )
    set(separable "")
    if(list MATCHES "^rdc:(.*)")
      set(list ${CMAKE_MATCH_1})
      set(separable -rdc=true)
    endif()
    cuda_arch(flags --format gencode ${list})
    string(REGEX MATCH "gpu-not-covered" planner "${output}")
    separate_arguments(flags UNIX_COMMAND "${stdout}")
    run(
      "${NVCC}" ${flags} ${separable} "-I${ROOT}/probe/runtime" "${ROOT}/examples/hello/hello.cu" -o
      hello
    )
    cuda_arch(ANY inspect hello)
    set(inspector ${status})
    run(ANY ./hello)
    message(STATUS "${separable} ${list}: ${output}")
    expect_equal(${inspector} ${status} "That is the inspector against the launch, for ${list}.")
    if(planner)
      expect_match("${output}" "none of that runs on .* \\(9.0\\) \\(error (209|500)\\)")
      math(EXPR failures "${failures} + 1")
    else()
      expect_equal(${status} 0 "The planner accepted ${list}.")
    endif()
  endforeach()
  expect_equal(${failures} 8)
endfunction()

function(test_the_wgmma_example_takes_its_fast_path)
  need_gpu(90)
  use_example(wgmma)
  configure()
  build()
  run_tests()
  expect_said("wgmma path: 0 wrong values")
  configure(-DCUDA_ARCH_DETECT_REQUEST=80)
  build()
  run_tests()
  expect_said("fallback path: 0 wrong values")
endfunction()

function(test_planted_bugs_are_caught)
  need_gpu()
  need_program(sanitizer compute-sanitizer)
  use_example(sanitize)
  configure(-DPLANT_BUGS=ON)
  build()
  run_tests(FAILS)
  expect_test(reverse.initcheck Failed)
  expect_test(reverse.racecheck Failed)
  expect_test(reverse.memcheck Passed)
  configure(-DPLANT_BUGS=OFF)
  build()
  run_tests()
  expect_no_match("${output}" Skipped)
endfunction()

function(test_separable_parts_run)
  need_gpu(90)
  write_project(
    "include(CudaArchDetect)\nproject(app CUDA)\nset(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\nenable_testing()
    foreach(kind IN ITEMS OBJECT STATIC SHARED)
      add_library(hopper_\${kind} \${kind} \"${ROOT}/examples/wgmma/hopper.cu\")
      cuda_arch_target(hopper_\${kind} REQUIRES wgmma)
      add_executable(\${kind} \"${ROOT}/examples/wgmma/multiply.cu\")
      target_compile_definitions(\${kind} PRIVATE HOPPER_CUDA_90A)
      target_link_libraries(\${kind} hopper_\${kind})
      cuda_arch_add_test(NAME \${kind} COMMAND \${kind})
    endforeach()"
  )
  configure(-DCUDA_ARCH_DETECT_REQUEST=80,90)
  build()
  run_tests()
  expect_match("${output}" "wgmma path: 0 wrong.*wgmma path: 0 wrong.*wgmma path: 0 wrong")
endfunction()
