# PARALLEL and `cuda-arch compile`, and how both get along with compiler caches.

set(TWO "-gencode=arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=sm_90")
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
  file(COPY "${BUILD}/strict_compile" DESTINATION "${WORK}")
  file(WRITE "${WORK}/log" "")
  set(
    wait_for
    [[wait_for() { for _ in $(seq 200); do eval "$1" && return; sleep 0.05; done; exit 1; }]]
  )
  write_script(script "set -e\ncompile=./strict_compile\n${wait_for}\nexec >said 2>&1\n${script}")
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

function(test_a_source_that_has_grown_comes_back_narrower)
  make_hungry_compiler()
  set(line "CUDA_ARCH_DETECT_MEMORY=150M $compile ./hungry ${TWO}")
  shell("${line} -DMIB=5 a.cu; ${line} -DMIB=90 a.cu; ${line} -DMIB=90 a.cu")
  expect_match("${log}" "^\\+a.cu:1;-a.cu;\\+a.cu:[23];\\+a.cu:1;-a.cu;\\+a.cu:1;-a.cu$")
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
  file(WRITE "${WORK}/Makefile" "a b:\n\t+./strict_compile ./hungry ${TWO} $@.cu\n")
  shell("make -s -j2 a; make -s -j2 a b")
  list(FILTER log INCLUDE REGEX "^\\+")
  expect_match("${log}" "^\\+a.cu:2;\\+..cu:1;\\+..cu:1$")
  expect_equal("${output}" "" "Make complains of tokens that are lost.")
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
  set(line "$compile nvcc -ccbin ./g++.sh ${TWO} -c a.cu")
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
  shell("mkdir \"strict_compile.seats-$(uname -n)\"; $compile ./hungry ${TWO} a.cu")
  expect_equal("${log}" "+a.cu:1;-a.cu")
endfunction()

function(test_device_code_is_the_same toolkit)
  need_two_cores()
  use_toolkit(${EACH})
  file(WRITE "${WORK}/a.cu" "${KERNEL}")
  write_script(nvcc "echo \"+$NVCC_APPEND_FLAGS\" >>log; exec '${NVCC}' \"$@\"")
  set(line "./nvcc -allow-unsupported-compiler ${TWO} -fatbin a.cu")
  shell("${line} -o plain; $compile ${line} -o wide; cmp plain wide")
  expect_match("${log}" "^\\+;\\+ --threads=[23]$")
  expect_equal("${output}" "")
endfunction()

function(test_ccache_is_right_behind_the_launcher)
  use_ccache()
  set(flags "${TWO} -c source/main.cu -o main.o")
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
