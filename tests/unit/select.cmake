# expect_part(<architectures> <features> <minimum> <written for> <arguments of plan()>...)
function(
  expect_part
  expected
  features
  minimum
  written_for
  text
)
  plan("${text}" ${ARGN})
  _cuda_arch_parse_needs(needs "${features}" "${minimum}" "${written_for}" test)
  _cuda_arch_with_supported_targets(needs "${needs}" "${plan}" "${toolkit}")
  _cuda_arch_narrow(part "${plan}" "${needs}" "${toolkit}")
  expect_equal("${part}" "${expected}" "For ${features}${minimum}${written_for} of ${text} ${ARGN}")
endfunction()

function(test_a_feature_is_a_set_of_targets)
  expect_part(90a-real wgmma "" "" auto GPUS 80 90 120)
  expect_part("" wgmma "" "" auto GPUS 80 120)
  expect_part("" wgmma "" "" auto GPUS 90 TOOLKIT 11.8)
  expect_part(100a-real tcgen05 "" "" auto GPUS 100 120)
  expect_part(120a-real fp4-mma "" "" auto GPUS 100 120)
  expect_part("" "wgmma;tcgen05" "" "" portable)
  expect_part(90a-real "wgmma;fp8" "" "" portable)
  expect_part(101a-real tcgen05 "" "" auto GPUS 110 TOOLKIT 12.9)
endfunction()

function(test_f_where_it_serves_several)
  expect_part(100f-real tcgen05 "" "" auto GPUS 100 103)
  expect_part(100f-real tcgen05 "" "" portable)
  expect_part("100f-real;110a-real" tcgen05 "" "" portable CPU arm)
  expect_part(100a-real tcgen05 "" "" portable TOOLKIT 12.8)
  expect_part(103f-real tcgen05 "" "" auto GPUS 107)
  expect_part(100f-real tcgen05 "" "" "80;100" GPUS 103)
  expect_part(120f-real fp4-mma "" "" "120;121")
endfunction()

function(test_keywords_choose_again_and_lists_are_narrowed)
  expect_part("89-real;90-real;100-real;120" fp8 "" "" portable)
  expect_part("89-real;90-real;100-real;120" fp8 "" "" auto)
  expect_part("" fp8 "" "" "80;86")
  expect_part("90a;100f-real" fp8 "" "" "80;90a;100f-real")
  expect_part(100f tcgen05 "" "" "100;100f")
  expect_part(90-virtual fp8 "" "" auto GPUS 120 TOOLKIT 12.4)
  expect_part("" fp8 "" "" auto GPUS 89 TOOLKIT 11.7)
  expect_part("86-real;90" "" 8.6 "" auto GPUS 80 86 90)
endfunction()

function(test_code_written_for_some_targets)
  expect_part("86;90a-real" "" "" "80 90a" auto GPUS 75 86 90 120)
  expect_part(100f-real "" "" 10.0f "90;100")
  expect_part("100a-real;103a-real" "" "" "100a;103a" portable)
  expect_part(90 "" "" hopper "80;90;120")
endfunction()

function(test_a_kept_plan_gives_features_to_the_gpus_that_it_meets)
  expect_part(89-real fp8 "" "" auto GPUS 89 EARLIER 86)
  expect_part("89-real;90" fp8 "" "" auto GPUS 89 EARLIER 80 90)
  expect_part(86 bf16 "" "" auto GPUS 89 EARLIER 86)
  expect_part(100f-real tcgen05 "" "" auto GPUS 103 EARLIER 100)
endfunction()
