# CMake's own compiler check, where it fails.

function(test_it_is_told_briefly cmake)
  use_cmake(${EACH})
  simulate(8.6)
  write_project("${APP}")
  configure(FAILS -DCMAKE_CUDA_FLAGS=--no-such-flag)
  expect_said("[toolchain-broken]" "Unknown option '--no-such-flag'")
  expect_no_match("${output}" "Compiling the CUDA compiler identification")
endfunction()
