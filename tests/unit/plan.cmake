function(test_what_runs_where)
  foreach(
    case
    IN
    ITEMS
    80-real:86:TRUE
    86-real:80:FALSE
    89-real:90:FALSE
    80-virtual:120:TRUE
    90-virtual:89:FALSE
    90a-real:90:TRUE
    90a-virtual:100:FALSE
    100a-real:103:FALSE
    100f-real:107:TRUE
    100f-virtual:120:FALSE
    103f-real:100:FALSE
    120f-real:121:TRUE
    100-real:101:FALSE
    100f-real:101:FALSE
    101-real:103:FALSE
    101a-real:110:TRUE
    80-real:87:FALSE
    80-virtual:87:TRUE
    72-real:75:FALSE
    52-real:53:FALSE
    10-real:100:FALSE
    120-real:107:FALSE
    140-real:141:TRUE
  )
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case image gpu expected)
    _cuda_arch_runs_on(runs ${image} ${gpu})
    expect_equal(${runs} ${expected} "${image} on ${gpu}")
  endforeach()
  _cuda_arch_runs_on(runs 80-real 87 13.2)
  expect_equal(${runs} TRUE)
endfunction()

function(test_keywords)
  expect_plan("86-real;120" "" auto GPUS 120 86 86)
  expect_plan("80;90-real" "" "native;80" GPUS 90)
  expect_plan("86-real;90a-real;121a-real" "" native-specific GPUS 86 90 121)
  expect_plan("75-real;80-real;86-real;90-real;100-real;120" "" portable)
  expect_plan(
    "75-real;80-real;86-real;87-real;88-real;90-real;100-real;110-real;120" "" portable CPU arm
  )
  expect_plan("50-real;60-real;70-real;80-real;86-real;90" "" portable TOOLKIT 12.4)
  expect_plan("75-real;80-real;90-real;100-real;110-real;120" "" all-major)
  expect_plan(
    "75-real;80-real;86-real;87-real;88-real;89-real;90-real;100-real;103-real;110-real;120;121-real"
    "" all
  )
  expect_plan("80-real;86" "" ampere)
  expect_plan("100-real;103-real;120-real;121" "" blackwell)
  expect_plan(OFF "" OFF GPUS 90)
  expect_plan("*" "arch-unsupported error" kepler)
  expect_said("11.8 was the last")
  expect_plan("*" "arch-unsupported error" blackwell TOOLKIT 12.4)
  expect_said("needs CUDA 12.8")
endfunction()

function(test_gpus_outside_the_toolkit)
  expect_plan(90-virtual "gpu-too-new warning" native GPUS 120 TOOLKIT 12.4)
  expect_plan(120 "gpu-too-new warning" auto GPUS 121 TOOLKIT 12.8)
  expect_plan(103 "gpu-too-new warning" auto GPUS 107)
  expect_said("13.4")
  expect_plan(121-virtual "gpu-too-new warning" auto GPUS 140)
  expect_plan(101 "" auto GPUS 110 TOOLKIT 12.9)
  expect_plan(110 "" auto GPUS 101)
  expect_plan(75 "gpu-too-old warning" auto GPUS 61 70 75)
  expect_plan(80 "gpu-too-old warning" 80 GPUS 61)
  expect_plan("*" "gpu-too-old error" native GPUS 61)
endfunction()

function(test_drivers)
  expect_plan(89 "" auto GPUS 89 DRIVER 12.0 TOOLKIT 12.9)
  expect_plan(80 "ptx-too-new warning" 80 GPUS 90 DRIVER 12.8 TOOLKIT 12.9)
  expect_said("-DCUDA_ARCH_DETECT_REQUEST=80,90-real")
  expect_plan(80 "" 80 GPUS 90 DRIVER 12.5 TOOLKIT 12.6)
  expect_plan(80 "driver-too-old error" auto GPUS 80 DRIVER 12.9)
  expect_plan(80 "driver-too-old warning" 80 GPUS 80 DRIVER 12.9)
  expect_plan(75 "driver-too-old error" auto GPUS 75 DRIVER 10.1 TOOLKIT 10.2)
  expect_plan("*" "ptx-too-new error" auto GPUS 140 DRIVER 13.0 TOOLKIT 13.2)
endfunction()

function(test_a_users_list_is_only_respelled)
  expect_plan("100-virtual;100f" "" "100;100f")
  expect_plan("110a-real" "" 10.1a)
  expect_plan("*" "arch-unsupported error" "35;90f;12" TOOLKIT 12.9)
  expect_said("11.8 was the last" "did you mean 90a?" "write 120")
  expect_plan(80-real "gpu-not-covered warning" 8.0 GPUS 90 120)
endfunction()

function(test_a_default_is_fitted)
  expect_plan("70;80" "plan-changed note" "35;70;80" TOOLKIT 12.4 DEFAULT)
  expect_plan("80-real;90" "plan-changed note" "80-real;90-real;120" TOOLKIT 12.4 DEFAULT)
  expect_plan("100a-real" "plan-changed note" "100f-real" TOOLKIT 12.8 DEFAULT)
  expect_plan(86 "plan-changed note" "35;kepler" GPUS 86 DEFAULT)
endfunction()

function(test_minimum_is_a_floor)
  expect_plan("89-real;90-real;100-real;120" "" portable MINIMUM 89)
  expect_plan(90 "gpu-too-old warning" auto GPUS 75 90 MINIMUM 80)
  expect_said("minimum of 8.0")
  expect_plan("*" "gpu-too-old error" auto GPUS 75 MINIMUM 80)
  expect_plan(90 "plan-changed note" "75;90" MINIMUM 80 DEFAULT)
  expect_plan(75 "gpu-too-old warning" 75 GPUS 75 MINIMUM 80)
  expect_plan("75;90" "gpu-too-old warning" "75;90" MINIMUM 80)
  expect_said("take 75 out of the list")
  expect_plan("*" "arch-unsupported error" auto MINIMUM 100 TOOLKIT 12.4)
endfunction()

function(test_auto_keeps_a_plan_that_still_serves)
  expect_plan("80-real;90" "" auto GPUS 86 EARLIER 80 90)
  expect_plan(80 "" auto EARLIER 80)
  expect_plan("75-real;80-real;86-real;90-real;100-real;120" "" auto GPUS 90 EARLIER portable)
  expect_plan(90 "" auto GPUS 90 EARLIER 80)
  expect_plan(86-real "" native GPUS 86 EARLIER 80)
  expect_plan("*" "gpu-too-old error" auto GPUS 61 EARLIER 80)
endfunction()

function(test_a_driver_below_its_branchs_floor_starts_nothing)
  foreach(case IN ITEMS 450.51.06:FALSE 450.80.02:TRUE 455.23:TRUE)
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case version expected)
    _cuda_arch_record(gpu gpu driver_version ${version} driver_cuda 11.0)
    _cuda_arch_driver_starts(starts ${gpu} 11.2 linux)
    expect_equal(${starts} ${expected} ${version})
  endforeach()
endfunction()

function(test_a_kept_plan_remembers_the_gpus_that_it_has_served)
  foreach(case IN ITEMS "86:86,89" "90:90")
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case gpu expected)
    plan(auto GPUS ${gpu} EARLIER 86 SEEN 86 89)
    _cuda_arch_unpack(plan seen)
    list(JOIN plan.seen "," seen)
    expect_equal(${seen} ${expected})
  endforeach()
endfunction()

function(test_formats)
  set(list "80-real;90a;100-virtual")
  _cuda_arch_format(words torch "${list}")
  expect_equal("${words}" "8.0;9.0a+PTX;10.0+PTX")
  _cuda_arch_format(words gencode "80-real;100-virtual")
  expect_equal(
    "${words}" "-gencode=arch=compute_80,code=sm_80;-gencode=arch=compute_100,code=compute_100"
  )
  _cuda_arch_format(words clang 80-real)
  expect_equal("${words}" "--offload-arch=sm_80;--no-cuda-include-ptx=sm_80")
endfunction()

function(test_each_jit_variable_takes_one_form_away)
  _cuda_arch_images_under_jit_setting(images "80-real;80-virtual" CUDA_FORCE_PTX_JIT)
  expect_equal("${images}" 80-virtual)
  _cuda_arch_images_under_jit_setting(images "80-real;80-virtual" CUDA_DISABLE_PTX_JIT)
  expect_equal("${images}" 80-real)
endfunction()

function(test_a_gpu_at_the_minimum_is_served)
  expect_plan(80 "" auto GPUS 80 MINIMUM 80)
endfunction()

function(test_like_gpus_with_different_drivers_are_judged_apart)
  _cuda_arch_record(new gpu name GPU capability 80 driver_cuda 13.0)
  _cuda_arch_record(old ${new} driver_cuda 11.4)
  _cuda_arch_gpu_kinds(kinds "${new};${old};${new}")
  _cuda_arch_pluck(drivers "${kinds}" driver_cuda)
  expect_equal("${drivers}" "13.0;11.4")
endfunction()
