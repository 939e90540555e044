# bin/cuda-arch, but for inspect and new.

function(test_explain_answers_real_reports)
  cuda_arch(explain --gpu "RTX 2080 Ti" --toolkit 10.0 --driver 410.93)
  expect_said("fits: 75\n")
  cuda_arch(STATUS 1 explain --gpu "RTX 2080 Ti" --toolkit 10.0 --driver 396.26)
  expect_findings(driver-too-old)
  expect_said("need 410.48")
  cuda_arch(STATUS 1 explain --toolkit 6.0 --requires cusolver)
  expect_findings(library-missing)
  expect_said("it came with 7.0")
  cuda_arch(STATUS 1 explain --gpu 2.1 --toolkit 9.0)
  expect_findings(gpu-too-old)
  expect_said("8.0 was the last")
  cuda_arch(STATUS 1 explain --gpu "GeForce 810M")
  expect_said("two chips" GF117M GK107M)
  cuda_arch(STATUS 1 explain --gpu 2.1 --requires managed-memory)
  expect_findings(feature-unavailable)
  expect_said("capability 3.0 or newer, whatever the toolkit")
  cuda_arch(explain --gpu "Tesla C1060" --toolkit 2.3 --requires fp64 --json)
  expect_json("${stdout}" 13 architectures 0)
  expect_json("${stdout}" 6.5 versions last_toolkit)
endfunction()

function(test_explain_from_the_oldest_to_the_newest)
  cuda_arch(explain --gpu 1.0 --toolkit 1.0)
  expect_said("fits: 10\n")
  cuda_arch(explain --gpu 2.1 --toolkit 8.0)
  expect_said("fits: 20\n")
  cuda_arch(explain --gpu VR200 --requires tcgen05)
  expect_said("fits: 107a-real" "13.4 and newer")
  cuda_arch(explain --gpu=P100 --gpu "rtx 5090" --driver R580)
  expect_said("CUDA 12.9 (the best fit)" "fits: 60-real;120")
  cuda_arch(STATUS 1 explain --gpu P100 --toolkit "V12.4.131" --driver 590.44.01)
  expect_said("the 580 branch was the last")
  cuda_arch(STATUS 1 explain --gpu A100 --toolkit 11.2 --driver 450.51.06)
  expect_said("need 450.80.02")
  cuda_arch(STATUS 1 explain --gpu "RTX 5090" --driver 535.104.05)
  expect_said("[driver-too-old]" "570.26 or newer")
  cuda_arch(STATUS 1 explain --toolkit 13.0 --driver 12.2)
  expect_findings(driver-too-old)
  cuda_arch(STATUS 1 explain --gpu H100 --toolkit 11.8 --requires wgmma)
  expect_said("CUDA 12.0 or newer")
  cuda_arch(STATUS 1 explain --gpu 8.6 --toolkit 12.7)
  expect_findings(bad-request)
endfunction()

function(test_flags) # each cmake
  use_cmake(${EACH})
  use_toolkit(12.4)
  simulate("6.1=Tesla P4")
  cuda_arch(flags --format gencode native)
  expect_equal("${output}" "-gencode=arch=compute_61,code=sm_61\n")
  cuda_arch(flags "61<semicolon>8.6" --format=torch)
  expect_equal("${output}" "6.1+PTX;8.6\n")
  cuda_arch(flags -gencode arch=compute_80,code=sm_80)
  expect_equal("${stdout}" 80-real)
  expect_findings(gpu-not-covered)
  expect_said("Fix: ask for 61-real,80-real")
  cuda_arch(flags --gpu "RTX 4090")
  expect_equal("${output}" "89\n")
  set(ENV{CUDAARCHS} pascal)
  cuda_arch(flags)
  expect_equal("${output}" "60-real;61\n")
  count_driver_calls(calls cuInit)
  expect_equal(${calls} 1)

  simulate(LIBRARIES none)
  cuda_arch(STATUS 1 flags native)
  expect_equal("${stdout}" "")
  expect_findings(no-driver)
  cuda_arch(flags --help)
  expect_said("Usage: cuda-arch flags")
endfunction()

function(test_doctor)
  simulate("8.6=A40" FAULT exclusive DRIVER 900.10 20.0)
  set(ENV{WSL_DISTRO_NAME} Ubuntu)
  cuda_arch(doctor)
  expect_match(
    "${output}"
    "GPUs +A40 \\(8.6\\)\nDriver +900.10 .*\nPlan +86 \\(detected\\).*works \\(in use\\)"
  )
  expect_said("No problem found." "exclusive or prohibited compute mode" "WSL2")
  cuda_arch(doctor --json)
  expect_json("${stdout}" 86 architectures 0)
  expect_json("${stdout}" ON toolkits 0 in_use)
  count_driver_calls(calls cuInit)
  expect_equal(${calls} 2 "The doctor always asks afresh.")
  cuda_arch(STATUS 1 doctor --requires fp8)
  expect_findings(feature-unavailable)
endfunction()

function(test_without_a_toolkit)
  simulate("8.6=A40" "9.0=H100" ORDER reversed)
  set(ENV{CUDACXX} /no/nvcc)
  cuda_arch(STATUS 1 doctor)
  expect_findings(no-toolkit)
  expect_said("A40 (8.6)")
  cuda_arch(devices)
  expect_match(
    "${output}" "GPU 0: H100\n +Compute capability +9.0.*8192 MiB.*Multiprocessors +48.*GPU 1: A40"
  )
  cuda_arch(devices --json)
  expect_json("${stdout}" 32 gpus 1 warp_size)
  simulate(LIBRARIES none)
  cuda_arch(devices)
  expect_said("0 GPU(s)" "[no-driver]")
endfunction()

function(test_wrong_calls)
  foreach(
    case
    IN
    ITEMS
      "doctr:did you mean doctor?"
      "doctor --jsno:did you mean --json?"
      ":a command is needed"
      "flags --format gencod:did you mean gencode?"
      "flags --format:needs a value"
      "inspect:FILE is missing"
      "explain --gpu RTX 4090:quote a value"
      "doctor --json=1:takes no value"
      "new a --template pyton:did you mean python?"
      "explain:give --gpu"
  )
    string(REGEX MATCH "(.*):(.*)" case "${case}")
    set(words "${CMAKE_MATCH_2}")
    separate_arguments(arguments UNIX_COMMAND "${CMAKE_MATCH_1}")
    cuda_arch(STATUS 2 ${arguments})
    expect_said("${words}")
    expect_equal("${stdout}" "")
  endforeach()
endfunction()

function(test_help_and_version_work_everywhere) # each cmake
  use_cmake(${EACH})
  _cuda_arch_version(version)
  foreach(
    command
    IN
    ITEMS "" doctor devices flags explain snapshot inspect validate new bundle
  )
    cuda_arch(${command} --help)
    expect_match("${stdout}" "^Usage: cuda-arch ${command}")
    cuda_arch(${command} --version)
    expect_equal("${stdout}" "cuda-arch ${version}")
  endforeach()
endfunction()

function(test_colour_only_on_a_terminal)
  need_program(script script)
  string(ASCII 27 escape)
  set(ENV{TERM} xterm)
  unset(ENV{NO_COLOR})
  set(command "'${ROOT}/bin/cuda-arch' explain --gpu 8.6")
  run("${script}" -qec "${command}" /dev/null)
  expect_said("${escape}[32mfits")
  cuda_arch(explain --gpu 8.6)
  expect_no_match("${output}" "${escape}")
  set(ENV{NO_COLOR} 1)
  run("${script}" -qec "${command}" /dev/null)
  expect_no_match("${output}" "${escape}")
endfunction()

function(test_validate_proves_nothing_without_a_gpu)
  use_cmake(4.4)
  simulate(LIBRARIES none)
  cuda_arch(validate 86 --junit results.xml)
  expect_said("Nothing was proved")
  file(READ "${WORK}/results.xml" output)
  expect_said("tests=\"14\"" "skipped=\"14\"")
  cuda_arch(STATUS 1 validate native)
  expect_findings(no-driver)
endfunction()

function(test_a_slow_cmake_wrapper_is_called_once)
  simulate(8.6)
  write_script(wrapper "echo called >> '${WORK}/calls'\nexec '${CMAKE_COMMAND}' \"$@\"")
  run(touch -t 202001010000 wrapper)
  set(CMAKE_UNDER_TEST "${WORK}/wrapper")
  cuda_arch(flags)
  cuda_arch(flags)
  expect_equal("${stdout}" 86)
  file(STRINGS "${WORK}/calls" calls)
  expect_equal("${calls}" called)
endfunction()
