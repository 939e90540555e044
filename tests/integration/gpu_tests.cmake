# cuda_arch_add_test() on a simulated machine, and the validation tests where nothing can run.

# Each test logs when it starts and ends, and on which GPUs.
set(
  ALLOCATING
  [[
enable_testing()
function(add_logging_test name)
  set(log "echo ${name} $CUDA_VISIBLE_DEVICES >> log")
  cuda_arch_add_test(NAME ${name} COMMAND sh -c "${log}; sleep 0.3; ${log}" ${ARGN})
endfunction()
foreach(number RANGE 1 4)
  add_logging_test(whole${number})
  add_logging_test(half${number} PERCENT 50)
endforeach()
add_logging_test(pair GPUS 2)
add_logging_test(all GPUS 4)
add_logging_test(too_many GPUS 5)
]]
)

# Replays the log: no GPU is ever more than full, and every test got as many as it asked for.
function(expect_fair_shares allowed)
  file(STRINGS "${WORK}/build/log" events)
  file(REMOVE "${WORK}/build/log")
  set(running "")
  foreach(event IN LISTS events)
    string(REGEX MATCH "^(([a-z]+)[0-9]?) (.*)" event "${event}")
    set(name ${CMAKE_MATCH_1})
    set(kind ${CMAKE_MATCH_2})
    string(REPLACE "," ";" gpus "${CMAKE_MATCH_3}")
    list(REMOVE_DUPLICATES gpus)
    list(LENGTH gpus count)
    expect_match("whole1 half1 pair2 all4" "${kind}${count}")
    string(REGEX REPLACE "half" 50 share ${kind})
    string(REGEX REPLACE "[a-z]+" 100 share ${share})
    set(change +${share})
    if(name IN_LIST running)
      set(change -${share})
    endif()
    list(APPEND running ${name})
    foreach(gpu IN LISTS gpus)
      expect_match("${gpu}" "^(${allowed})$")
      math(EXPR load_${gpu} "0${load_${gpu}} ${change}")
      expect_match(${load_${gpu}} "^(0|50|100)$")
    endforeach()
  endforeach()
  expect_match("${running}" pair)
endfunction()

function(test_allocation_on_four_gpus cmake)
  use_cmake(${EACH})
  simulate(LIBRARIES none)
  write_project("${PLAN_ONLY}${ALLOCATING}")
  configure()
  run_tests()
  expect_test(whole1 Skipped)
  expect_said("Nothing was proved")

  simulate(8.6 8.6 8.6 8.6)
  run_tests(-j 16)
  expect_test(all Passed)
  expect_no_match("${output}" "Nothing was proved")
  expect_test(too_many Skipped)
  expect_fair_shares("[0-3]")

  set(ENV{CUDA_VISIBLE_DEVICES} "3,GPU-01")
  run_tests(-j 16)
  expect_test(all Skipped)
  expect_fair_shares("3|GPU-01")

  set(ENV{CUDA_ARCH_DETECT_REQUIRE_GPU} ON)
  run_tests(FAILS -R "^all$")
  expect_test(all Failed)
endfunction()

function(test_arguments_and_status_pass_through generator)
  use_generator(${EACH})
  simulate(8.6)
  file(
    WRITE "${WORK}/source/part/CMakeLists.txt"
    "cuda_arch_add_test(NAME fails COMMAND sh -c \"exit 3\")"
  )
  write_project(
    "${PLAN_ONLY}enable_testing()\nadd_subdirectory(part)
    cuda_arch_add_test(NAME words COMMAND printf <%s> \"a;b\" \"\" \"c d\" [[\${e}]] $<1:f>)
    cuda_arch_add_test(NAME odd COMMAND printf <%s> [ x [[dir\\]] y)
    cuda_arch_add_test(NAME early COMMAND late made later)
    add_executable(late IMPORTED GLOBAL)\nset_property(TARGET late PROPERTY IMPORTED_LOCATION /bin/echo)
    cuda_arch_add_test(NAME absent COMMAND no-such-program)"
  )
  configure()
  run_tests(FAILS)
  expect_said("<a;b><><c d><\${e}><f>" "Cannot start no-such-program")
  expect_said("<[><x><dir\\><y>" ": made later")
  expect_test(fails Failed)
endfunction()

function(test_beside_a_projects_own_resources)
  use_cmake(4.4)
  simulate(8.6 8.6)
  file(
    WRITE "${WORK}/source/ports.json"
    [[{"version": {"major": 1, "minor": 0}, "local": [{"ports": [{"id": "7"}]}]}]]
  )
  write_project(
    "${PLAN_ONLY}enable_testing()\nadd_subdirectory(own)
    cuda_arch_add_test(NAME ours COMMAND sh -c \"echo got $CUDA_VISIBLE_DEVICES\" GPUS 2)"
  )
  file(
    WRITE "${WORK}/source/own/CMakeLists.txt"
    [[
add_test(NAME theirs COMMAND sh -c "echo port $CTEST_RESOURCE_GROUP_0_PORTS")
set_tests_properties(theirs PROPERTIES RESOURCE_GROUPS ports:1)
if(GENERATED)
  add_test(NAME generate COMMAND true)
  set_tests_properties(generate PROPERTIES FIXTURES_SETUP spec GENERATED_RESOURCE_SPEC_FILE ${CMAKE_SOURCE_DIR}/ports.json)
  set_tests_properties(theirs PROPERTIES FIXTURES_REQUIRED spec)
endif()
]]
  )
  configure()
  run_tests(--resource-spec-file "${WORK}/source/ports.json")
  expect_said("got 0,1" "port id:7")
  run_tests()
  expect_said("got 0,1")
  configure(-DGENERATED=ON)
  run_tests()
  expect_said("got 0,1" "port id:7")
endfunction()

function(test_a_sanitizer_gets_its_own_options)
  simulate(8.6)
  write_script(bin/compute-sanitizer "echo \"ran $*\"")
  set(ENV{PATH} "${WORK}/bin:$ENV{PATH}")
  use_toolkit(12.9)
  write_project(
    "${PLAN_ONLY}enable_testing()
    cuda_arch_add_test(NAME t COMMAND app SANITIZE --quiet memcheck --leak-check full racecheck)"
  )
  configure()
  run_tests(-R check)
  expect_said(
    "ran --tool memcheck --error-exitcode 1 --quiet --leak-check full --report-api-errors explicit app"
    "ran --tool racecheck --error-exitcode 1 --quiet app"
  )
endfunction()

function(test_wrong_arguments)
  simulate(8.6)
  write_project("${PLAN_ONLY}cuda_arch_add_test(NAME t \${WORDS} COMMAND true)")
  foreach(
    case
    IN
    ITEMS
    "GPUS,two:whole number"
    "PERCENT,0:from 1 to 100"
    "GPUS,2,PERCENT,50:share of one GPU"
    "SANITIZE,racechek:did you mean racecheck?"
    "COMPARE_DEBUG:executable target"
  )
    string(REGEX MATCH "(.*):(.*)" case "${case}")
    set(words "${CMAKE_MATCH_2}")
    string(REPLACE "," "<semicolon>" arguments "${CMAKE_MATCH_1}")
    configure(FAILS -DWORDS=${arguments})
    expect_said("${words}")
  endforeach()
endfunction()

function(test_compare_debug)
  simulate(8.6)
  file(
    WRITE "${WORK}/source/main.cu"
    [[
#include <cstdio>
int main(int, char** argv) {
#ifdef __CUDACC_DEBUG__
  std::printf("%s\n%s\n", GREETING, argv[2]);
#else
  std::printf("%s\n%s\n", GREETING, argv[1]);
#endif
}
]]
  )
  write_project(
    [[
include(CudaArchDetect)
project(app CUDA)
string(APPEND CMAKE_CUDA_FLAGS " -G")
add_executable(app $<$<BOOL:1>:main.cu>)
target_compile_options(app PRIVATE "SHELL:-g -G")
set_target_properties(app PROPERTIES COMPILE_FLAGS -G)
enable_testing()
cuda_arch_add_test(NAME close COMMAND app "x=1.000001, 2e3" "x=1.000002, 2000.001" COMPARE_DEBUG)
cuda_arch_add_test(NAME far COMMAND app "x=1.25" "x=1.26" COMPARE_DEBUG)
cuda_arch_add_test(NAME allowed COMMAND app "x=1.25" "x=1.26" COMPARE_DEBUG TOLERANCE 0.01)
cuda_arch_add_test(NAME counts COMMAND app 1000000 1000001 COMPARE_DEBUG)
cuda_arch_add_test(NAME nan COMMAND app nan 1.0 COMPARE_DEBUG)
target_compile_definitions(app PRIVATE GREETING="hello")
]]
  )
  configure()
  build()
  run_tests(FAILS)
  expect_test(close.compare-debug Passed)
  expect_test(allowed.compare-debug Passed)
  foreach(name IN ITEMS far counts nan)
    expect_test(${name}.compare-debug Failed)
  endforeach()
  expect_said("line 2" "optimised: x=1.25" "with -G:   x=1.26")
endfunction()

function(test_validation_never_passes_without_a_gpu toolkit)
  use_toolkit(${EACH})
  simulate(LIBRARIES none)
  use_example(hello)
  configure(
    -DCUDA_ARCH_DETECT_REQUEST=7.5,9.0
    "-DCMAKE_CUDA_FLAGS=-Werror=all-warnings -Xcompiler=-Wall,-Wextra,-Werror"
  )
  expect_said("cudart ${EACH}")
  build()
  run_tests(-E binary)
  expect_no_match("${output}" "Passed")
  expect_test(cuda-arch.image Skipped)
  expect_said("[no-driver]")

  # The run-time check, with no driver to ask.
  run(FAILS build/example/hello)
  expect_said(
    "built with CUDA ${EACH} for the architectures \"75-real 90-real\", and no NVIDIA driver was found"
  )

  set(ENV{CUDA_ARCH_DETECT_REQUIRE_GPU} 1)
  run_tests(FAILS -R image)
  unset(ENV{CUDA_ARCH_DETECT_REQUIRE_GPU})
  simulate(9.0 CU_INIT 803)
  run_tests(FAILS -R values)
  expect_said("[driver-mismatch]")
endfunction()

function(test_the_run_time_check_words_each_error)
  write_project("${APP}target_link_libraries(app CudaArchDetect::runtime)")
  file(COPY "${ROOT}/tests/programs/explain_errors.cu" DESTINATION "${WORK}/source")
  file(RENAME "${WORK}/source/explain_errors.cu" "${WORK}/source/main.cu")
  simulate(8.6 DRIVER 470.82 11.4)
  configure(-DCUDA_ARCH_DETECT_REQUEST=86 -DCUDA_ARCH_DETECT_IGNORE=driver-too-old)
  build()
  run(build/app)
  expect_match(
    "${output}" "\"86\", and the driver supports only CUDA 11.4 \\(error 35\\). Fix: upgrade"
  )
  expect_match("${output}" "none of that runs on [^\n]*209[^\n]*Fix: rebuild")
  expect_match("${output}" "none of that runs on [^\n]*error 98.*cannot read its device code")
  expect_match("${output}" "turned off \\(error 223\\). Fix: unset CUDA_DISABLE_PTX_JIT")
  expect_match("${output}" "needs its PTX compiled[^\n]*222[^\n]*Fix: upgrade")
  expect_match("${output}" "does not match the kernel's driver \\(error 803\\). Fix: reboot")
endfunction()
