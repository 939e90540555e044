# PARALLEL and `cuda-arch compile`, and how both get along with compiler caches.

set(TWO "-c -gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=sm_90")
# `nvcc -E` does not show the line that prints.
set(
  UNSEEN_BY_CCACHE
  [[
#include <cstdio>
__global__ void kernel(int* out) { *out = 1; }
int main() {
#ifndef __CUDA_ARCH__
  std::puts("host 1");
#endif
}
]]
)

# Runs <script> with $compile as this test's own launcher. Sets `output`, and `log` to the lines that
# were written to the file of that name.
function(shell script)
  file(CREATE_LINK "${BUILD}/strict_compile" "${WORK}/launcher" SYMBOLIC)
  file(WRITE "${WORK}/log" "")
  set(
    wait_for
    [[wait_for() { for _ in $(seq 200); do eval "$1" && return; sleep 0.05; done; exit 1; }]]
  )
  write_script(script "set -e\ncompile='./launcher store'\n${wait_for}\nexec >said 2>&1\n${script}")
  run(ANY ./script)
  file(READ "${WORK}/said" output)
  expect_equal("${status}" 0 "That is the status of:\n${script}\n${output}")
  file(STRINGS "${WORK}/log" log)
  set(log "${log}" PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(need_two_cores)
  run(nproc)
  if(stdout LESS 2)
    skip("two cores")
  endif()
endfunction()

function(make_hungry_compiler)
  need_two_cores()
  run(c++ -std=c++17 "${ROOT}/tests/programs/hungry_compiler.cpp" -o hungry)
endfunction()

function(edit_source)
  file(READ "${WORK}/source/main.cu" text)
  string(REPLACE "host 1" "host 2" text "${text}")
  write_old_source("${text}")
endfunction()

# ccache does not trust a file that was written in the same second.
function(write_old_source text)
  file(WRITE "${WORK}/source/main.cu" "${text}")
  run(sleep 1.1)
endfunction()

function(use_ccache)
  need_program(ccache ccache)
  set(ENV{CCACHE_DIR} "${WORK}/ccache")
  foreach(name IN ITEMS DEPEND NODEPEND NAMESPACE DISABLE)
    unset(ENV{CCACHE_${name}})
  endforeach()
  write_old_source("${UNSEEN_BY_CCACHE}")
  file(MAKE_DIRECTORY "${WORK}/links")
  file(CREATE_LINK "${ccache}" "${WORK}/links/nvcc" SYMBOLIC)
endfunction()

function(expect_hits count)
  run(ccache --print-stats)
  expect_match("${stdout}" "\ndirect_cache_hit\t${count}\n")
endfunction()

function(test_compiles_wait_for_memory_and_learn_what_they_need)
  make_hungry_compiler()
  set(both "for name in a b; do $compile ./hungry -DMIB=100 $name.cu & done; wait")
  shell("export CUDA_ARCH_DETECT_MEMORY=400M; ${both}")
  expect_match("${log}" "^\\+..cu:1;-..cu;\\+..cu:1;-..cu$")
  shell("export CUDA_ARCH_DETECT_MEMORY=400M; ${both}")
  expect_match("${log}" "^\\+..cu:1;\\+..cu:1;-")
  shell("export CUDA_ARCH_DETECT_MEMORY=1M; ${both}")
  expect_match("${log}" "^\\+..cu:1;-..cu;\\+..cu:1;-..cu$")
endfunction()

function(test_a_full_build_holds_up_only_its_own_compiles)
  write_script(waits "echo + >>log; while [ ! -e go ]; do sleep 0.05; done")
  shell(
    [[
trap 'touch go' EXIT
one="taskset -c $(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)"
for name in a b; do $one $compile ./waits $name.cu & done
wait_for 'test -s log'
mkdir other
(cd other; timeout 20 $one ../launcher ../store true c.cu)
echo "running: $(wc -l <log)"
touch go; wait
]]
  )
  expect_said("running: 1")
  expect_equal("${log}" "+;+")
endfunction()

function(test_a_source_that_has_grown_comes_back_narrower)
  make_hungry_compiler()
  set(line "CUDA_ARCH_DETECT_MEMORY=150M $compile ./hungry ${TWO}")
  shell("${line} -DMIB=5 a.cu; ${line} -DMIB=90 a.cu; ${line} -DMIB=90 a.cu")
  expect_match("${log}" "^\\+a.cu:1;-a.cu;\\+a.cu:2;\\+a.cu:1;-a.cu;\\+a.cu:1;-a.cu$")
  expect_equal("${output}" "")
endfunction()

function(test_a_projects_own_threads_are_the_most_that_it_gets)
  make_hungry_compiler()
  shell(
    "$compile ./hungry ${TWO} --threads=1 a.cu
    CUDA_ARCH_DETECT_MEMORY=1M $compile ./hungry ${TWO} --threads=8 b.cu
    NVCC_APPEND_FLAGS=' --threads=5' $compile ./hungry ${TWO} c.cu"
  )
  list(FILTER log INCLUDE REGEX "^\\+")
  expect_equal("${log}" "+a.cu:1;+b.cu:1;+c.cu:5")
endfunction()

function(test_make_lends_its_spare_jobs_and_gets_them_back)
  make_hungry_compiler()
  need_program(make make)
  file(WRITE "${WORK}/Makefile" "a b:\n\t+./launcher store ./hungry ${TWO} $@.cu\n")
  shell("make -s -j2 a; make -s -j2 a b")
  list(FILTER log INCLUDE REGEX "^\\+")
  expect_match("${log}" "^\\+a.cu:2;\\+..cu:1;\\+..cu:1$")
  expect_equal("${output}" "" "Make complains of tokens that are lost.")
endfunction()

# nvcc's threads race when it links, which then fails now and then.
function(test_a_command_that_links_gets_no_threads_of_ours)
  make_hungry_compiler()
  string(REPLACE "-c " "" linking "${TWO}")
  shell("$compile ./hungry ${linking} a.cu; $compile ./hungry ${linking} -t2 b.cu")
  list(FILTER log INCLUDE REGEX "^\\+")
  expect_equal("${log}" "+a.cu:1;+b.cu:2")
endfunction()

function(test_output_status_and_signals_pass_through)
  write_script(fails "read -r line; echo \"$line|$1|$2\"; echo error >&2; exit 42")
  write_script(dies "kill -USR1 $$")
  write_script(waits "trap 'exit 7' TERM; echo started >&2; sleep 30 & wait")
  shell(
    [[
echo input | $compile ./fails 'a b.cu' '' >out 2>err || echo "status $?"
echo "out=$(cat out) err=$(cat err)"
$compile ./dies a.cu || echo "signal $(kill -l $?)"
$compile ./waits a.cu 2>err &
wait_for 'grep -q started err'
kill $!
wait $! || echo "trapped $?"
$compile ./absent a.cu || echo "absent $?"
CUDA_ARCH_DETECT_MEMORY=8 $compile ./fails a.cu || echo "refused $?"
]]
  )
  expect_said("status 42" "out=input|a b.cu| err=error" "signal USR1" "trapped 7" "absent 127")
  expect_said("CUDA_ARCH_DETECT_MEMORY is \"8\", which is not a size" "refused 2")
endfunction()

function(test_a_killed_launcher_leaves_nothing_held)
  need_two_cores()
  write_script(waits "echo \"+$NVCC_APPEND_FLAGS\" >>log; sleep 30 & echo $! >step; wait")
  shell(
    "mkfifo jobs; exec 3<>jobs; printf + >&3
    MAKEFLAGS='-j2 --jobserver-auth=fifo:jobs' $compile ./waits ${TWO} a.cu &
    wait_for 'test -s step'
    kill -KILL $!
    wait_for '! grep -qs \"(sleep) S\" /proc/$(cat step)/stat'
    echo \"token $(timeout 10 head -c1 <&3)\"
    CUDA_ARCH_DETECT_MEMORY=1M timeout 5 $compile true b.cu"
  )
  expect_equal("${log}" "+ --threads=2")
  expect_said("token +")
endfunction()

# The host compiler kills the step that called it, as the kernel does when memory runs out.
function(test_a_killed_compile_is_tried_again_alone)
  need_two_cores()
  file(WRITE "${WORK}/a.cu" "${KERNEL}")
  write_script(
    g++.sh
    [[
case "$* $NVCC_APPEND_FLAGS" in *CUDA_ARCH__=900*$KILL_IF*) kill -KILL $$ ;; esac
exec g++ "$@"
]]
  )
  set(line "$compile nvcc -ccbin ./g++.sh ${TWO} a.cu")
  shell("KILL_IF=--threads ${line}; test -f a.o")
  expect_said("compiling a.cu was killed, as when memory runs out. Trying it again alone.")
  shell("! KILL_IF= ${line}")
  expect_said("killed again, although it ran alone with 1 thread" "Fix: give the machine")
  file(WRITE "${WORK}/a.cu" "mistake")
  shell("! KILL_IF=nothing ${line}")
  expect_no_match("${output}" "killed")
endfunction()

function(test_without_its_shared_file_the_plain_compile_runs)
  make_hungry_compiler()
  shell("mkdir \"store.seats-$(uname -n)\"; $compile ./hungry ${TWO} a.cu")
  expect_equal("${log}" "+a.cu:1;-a.cu")
endfunction()

function(test_device_code_is_the_same toolkit)
  need_two_cores()
  use_toolkit(${EACH})
  file(WRITE "${WORK}/a.cu" "${KERNEL}")
  write_script(nvcc "echo \"+$NVCC_APPEND_FLAGS\" >>log; exec '${NVCC}' \"$@\"")
  set(line "./nvcc -allow-unsupported-compiler ${TWO} -fatbin a.cu")
  shell("${line} -o plain; $compile ${line} -o wide; cmp plain wide")
  expect_match("${log}" "^\\+;\\+ --threads=2$")
  expect_equal("${output}" "")
endfunction()

function(test_ccache_is_right_behind_the_launcher)
  use_ccache()
  set(flags "${TWO} source/main.cu -o main.o")
  shell("ccache nvcc ${flags} -MD")
  edit_source()
  shell("ccache nvcc ${flags} -MD; $compile ccache nvcc ${flags} -MD; grep -q 'host 2' main.o")
  expect_hits(0)
  shell("CUDA_ARCH_DETECT_MEMORY=1M $compile links/nvcc ${flags} -MD; grep -q 'host 2' main.o")
  expect_hits(1)
  shell("$compile ccache nvcc ${flags}")
  write_old_source("${UNSEEN_BY_CCACHE}")
  shell("$compile ccache nvcc ${flags}; grep -q 'host 1' main.o; ! ls main.o.*")
endfunction()

function(test_ccache_sees_system_headers_under_mmd)
  use_ccache()
  foreach(word IN ITEMS earlier later)
    file(WRITE "${WORK}/system/word.h" "const char* word = \"${word} word\";\n")
    write_old_source("#include <word.h>\n")
    shell(
      "$compile ccache nvcc -isystem system -MMD -MF main.d -c source/main.cu -o main.o
      grep -q '${word} word' main.o"
    )
  endforeach()
endfunction()

# The host compiler notes the flags that the launcher gave nvcc.
macro(use_project_for_two_gpus)
  need_two_cores()
  simulate(8.0 9.0)
  write_project("${ARGN}\n${APP}")
  write_script(g++.sh "echo \"+$NVCC_APPEND_FLAGS\" >>'${WORK}/flags'; exec g++ \"$@\"")
  set(ENV{CUDAHOSTCXX} "${WORK}/g++.sh")
  set(ENV{CUDA_ARCH_DETECT_VERIFY} OFF)
endmacro()

function(expect_threads pattern)
  file(READ "${WORK}/flags" flags)
  file(REMOVE "${WORK}/flags")
  string(REGEX MATCH "--threads=[0-9]+" threads "${flags}")
  expect_match("${threads}" "${pattern}")
endfunction()

function(test_a_project_compiles_side_by_side)
  use_project_for_two_gpus()
  configure()
  expect_said("build faster with -DCUDA_ARCH_DETECT_PARALLEL=ON")
  configure(-DCUDA_ARCH_DETECT_PARALLEL=ON -DCUDA_ARCH_DETECT_COMPRESS=ON --warn-uninitialized)
  expect_no_match("${output}" "build faster")
  file(GLOB built "${WORK}/build/CMakeFiles/CudaArchDetect/compile-*")
  expect_equal("${built}" "" "The launcher must not delay configure.")
  file(REMOVE "${WORK}/flags")
  build()
  expect_threads("=2")
  expect_built(app "80-real;90")

  configure("-DCUDA_ARCH_DETECT_MEMORY=1 MB")
  build()
  expect_no_match("${output}" "Building")
  file(TOUCH "${WORK}/source/main.cu")
  build()
  expect_threads("^$")
  configure(FAILS -DCUDA_ARCH_DETECT_MEMORY=8)
  expect_findings(bad-request)
endfunction()

function(test_a_launcher_that_will_not_build_breaks_nothing)
  use_project_for_two_gpus()
  write_script(bin/c++ "case $* in *probe/compile/*) echo 'error: broken'; exit 1 ;; esac\nexec g++ \"$@\"")
  set(ENV{PATH} "${WORK}/bin:$ENV{PATH}")
  configure(-DCUDA_ARCH_DETECT_PARALLEL=ON)
  build()
  expect_said("nvcc runs without its launcher" "error: broken")
  run(build/app)
endfunction()

# Configures with these options, and then edits what ccache would not see.
function(expect_no_stale_object)
  configure(${ARGN})
  build()
  edit_source()
  build()
  run(build/app)
  expect_equal("${stdout}" "host 2")
  configure(-DCUDA_ARCH_DETECT_PARALLEL=ON)
  run(ccache --zero-stats)
  build(--clean-first)
  expect_hits(1)
endfunction()

function(test_ccache_is_right_as_a_launcher)
  use_ccache()
  use_project_for_two_gpus()
  expect_no_stale_object(-DCMAKE_CUDA_COMPILER_LAUNCHER=ccache)
endfunction()

function(test_a_check_without_changes_leaves_ccache_alone)
  use_ccache()
  use_cmake(4.4)
  simulate(8.6)
  write_project("project(app CUDA)\nadd_executable(app main.cu)")
  configure(
    -DCMAKE_CUDA_COMPILER_LAUNCHER=ccache -DCUDA_ARCH_DETECT_REQUEST=OFF
    "-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=${ROOT}/cmake/CudaArchDetect.cmake"
  )
  build(--verbose)
  expect_said("ccache ")
  expect_no_match("${output}" CCACHE_)
endfunction()

function(test_ccache_is_right_as_a_link)
  use_ccache()
  use_project_for_two_gpus()
  set(ENV{PATH} "${WORK}/links:$ENV{PATH}")
  expect_no_stale_object()
endfunction()

function(test_ccache_is_right_as_a_rule)
  use_ccache()
  use_generator(Makefiles)
  use_project_for_two_gpus("set_property(GLOBAL PROPERTY RULE_LAUNCH_COMPILE ccache)")
  expect_no_stale_object()
endfunction()

function(test_the_command_is_the_same_launcher)
  make_hungry_compiler()
  write_script(fails "read -r line; echo \"$line|$1|$2\"; exit 42")
  set(ENV{CMAKE} "${CMAKE_UNDER_TEST}")
  set(ENV{XDG_CACHE_HOME} "${WORK}/a cache")
  shell(
    "for name in a b; do '${ROOT}/bin/cuda-arch' compile ./hungry ${TWO} $name.cu & done; wait
    echo input | '${ROOT}/bin/cuda-arch' compile ./fails 'a;[b.cu' --help || echo $?"
  )
  expect_match("${log}" "\\+a.cu:2")
  expect_match("${log}" "\\+b.cu:2")
  expect_equal("${output}" "input|a;[b.cu|--help\n42\n")
endfunction()
